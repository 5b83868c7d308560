//! Every token game in one shape.
//!
//! The token sits on a *head*, and each *cell* is open or shut. A move needs one cell open, shuts a
//! set of cells, and carries the token on. The player who cannot move loses.

use graphgames_board::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};

use super::bits::Bits;
use super::zone::Zone;

/// What the cells are, and which of them a move shuts besides the one that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Vertices; no others.
    Vertices,
    /// Vertices; the head and its neighbours. In `mac` a step next to an older vertex lets the next
    /// player close a cycle, so the path stays chordless. This keeps every value but the nimber.
    Chordless,
    /// Edges; no others.
    Edges,
    /// Edges; no others. A move to this start of `feedback` leads to a head with no moves.
    EdgesHome(Vertex),
    /// Edges. The move from this start of `feedback` shuts the edges at the start and at its other
    /// neighbours, since whoever enters one of those loses. This keeps only the outcome.
    EdgesAway(Vertex),
}

impl Rule {
    pub fn new(position: &Position, measure: Measure) -> Self {
        let start = position.line()[0];
        match (position.game(), measure) {
            (Game::Mac, Measure::Nimber) | (Game::Aac | Game::VertexGeography, _) => Self::Vertices,
            (Game::Mac, _) => Self::Chordless,
            (Game::EdgeGeography, _) => Self::Edges,
            (Game::Feedback, Measure::Outcome) => Self::EdgesAway(start),
            (Game::Feedback, _) => Self::EdgesHome(start),
        }
    }

    pub fn cells_are_edges(self) -> bool {
        !matches!(self, Self::Vertices | Self::Chordless)
    }

    pub fn cells(self, graph: &Graph) -> usize {
        if self.cells_are_edges() { graph.size() } else { graph.order() }
    }

    /// The vertex that the rule singles out, which a symmetry must fix.
    pub fn home(self) -> Option<Vertex> {
        match self {
            Self::EdgesHome(start) | Self::EdgesAway(start) => Some(start),
            _ => None,
        }
    }
}

/// A position of the arena.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot<const W: usize> {
    pub head: u32,
    pub open: Bits<W>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub to: u32,
    pub need: u32,
}

pub(super) struct Arena<'g, const W: usize> {
    pub graph: &'g Graph,
    pub rule: Rule,
    pub measure: Measure,
    /// For each head, the cells that its moves need.
    pub needs: Vec<Bits<W>>,
    /// In `mac`, a head with a second shut neighbour besides the one it came from has a further
    /// option of this value: closing a cycle or, where the path is chordless, letting the next
    /// player close one.
    crowded: Option<u32>,
}

impl<'g, const W: usize> Arena<'g, W> {
    pub fn new(game: Game, graph: &'g Graph, rule: Rule, measure: Measure) -> Self {
        let closed = measure.combine(&[]);
        let crowded = match (game, measure) {
            (Game::Mac, Measure::Nimber) => Some(closed),
            (Game::Mac, Measure::Length | Measure::Seat { .. }) => Some(measure.combine(&[closed])),
            _ => None,
        };
        let mut arena = Self { graph, rule, measure, needs: Vec::new(), crowded };
        let needs = graph.vertices().map(|v| arena.exits(v.0).map(|step| step.need).collect());
        arena.needs = needs.chain([Bits::EMPTY]).collect();
        arena
    }

    /// The vertices, and one more head that has no moves.
    pub fn heads(&self) -> usize {
        self.needs.len()
    }

    pub fn cells(&self) -> usize {
        self.rule.cells(self.graph)
    }

    /// The spot of a position where no move closes a cycle or returns to the start, unless the
    /// rule is literal.
    pub fn spot(&self, position: &Position) -> Spot<W> {
        let mut open: Bits<W> = (0..self.cells() as u32).collect();
        let head = position.head().0;
        if self.rule.cells_are_edges() {
            position.trail().iter().for_each(|edge| open.remove(edge.0));
        } else {
            position.line().iter().for_each(|v| open.remove(v.0));
        }
        match self.rule {
            Rule::Chordless => {
                for older in &position.line()[..position.trail().len()] {
                    open = open - self.needs[older.index()];
                }
            }
            // An opening along a doubled edge loses at once, so it is no move.
            Rule::EdgesAway(start) if head == start.0 => {
                let doubled =
                    |step: &Move| self.exits(head).filter(|other| other.to == step.to).count() > 1;
                self.exits(head).filter(doubled).for_each(|step| open.remove(step.need));
            }
            Rule::EdgesAway(start) => {
                open = open - self.edges_near(start.0, |step| open.has(step.need));
            }
            _ => {}
        }
        Spot { head, open }
    }

    /// The moves from `spot`, one for each set of parallel edges.
    #[inline]
    pub fn moves(&self, spot: &Spot<W>) -> impl Iterator<Item = Move> {
        let mut last = u32::MAX;
        self.exits(spot.head).filter(move |step| {
            spot.open.has(step.need) && std::mem::replace(&mut last, step.to) != step.to
        })
    }

    /// How many edges lead on from `spot`.
    #[inline]
    pub fn mobility(&self, spot: &Spot<W>) -> u32 {
        self.exits(spot.head).map(|step| u32::from(spot.open.has(step.need))).sum()
    }

    /// The value of the option at `spot` that is no move of the arena, if it has one.
    #[inline]
    pub fn extra_option(&self, spot: &Spot<W>) -> Option<u32> {
        self.crowded.filter(|_| (self.needs[spot.head as usize] - spot.open).len() >= 2)
    }

    #[inline]
    pub fn play(&self, spot: &Spot<W>, step: Move) -> Spot<W> {
        Spot { head: step.to, open: self.after(spot.head, step, spot.open) }
    }

    /// What the zone of the position after `step` asks of the position before it.
    #[inline]
    pub fn lift(&self, head: u32, step: Move, child: &Zone<W>) -> Zone<W> {
        Zone { open: child.open, shut: self.after(head, step, child.shut) }
    }

    /// The zone of a value that `step` settles, whatever the other moves are.
    #[inline]
    pub fn by_move(&self, head: u32, step: Move, child: &Zone<W>) -> Zone<W> {
        let mut zone = self.lift(head, step, child);
        zone.open.insert(step.need);
        zone
    }

    /// What a value that rests on all moves asks of the moves themselves: that no other appears and,
    /// unless it is a plain loss, that none goes. Parallel edges must stay for one to stand for all.
    #[inline]
    pub fn frame(&self, spot: &Spot<W>) -> Zone<W> {
        let mut zone = Zone::fixing(self.needs[spot.head as usize], &spot.open);
        if self.measure == Measure::Outcome
            && self.moves(spot).count() as u32 == self.mobility(spot)
        {
            zone.open = Bits::EMPTY;
        }
        zone
    }

    /// `cells` without those that `step` from `head` shuts.
    #[inline]
    fn after(&self, head: u32, step: Move, mut cells: Bits<W>) -> Bits<W> {
        cells.remove(step.need);
        match self.rule {
            Rule::Chordless => {
                cells.remove(head);
                cells - self.needs[head as usize]
            }
            Rule::EdgesAway(start) if head == start.0 => {
                cells - self.edges_near(head, |other| other != step)
            }
            _ => cells,
        }
    }

    /// The edges at `start` and at the far ends of those of them that `leads_back`.
    #[cold]
    fn edges_near(&self, start: u32, leads_back: impl Fn(Move) -> bool) -> Bits<W> {
        let back = self.exits(start).filter(|&step| leads_back(step));
        back.fold(self.needs[start as usize], |edges, step| edges | self.needs[step.to as usize])
    }

    /// The moves of a head that is a vertex, open or not.
    #[inline]
    fn exits(&self, head: u32) -> impl Iterator<Item = Move> {
        let end = self.graph.order() as u32;
        let home = if let Rule::EdgesHome(start) = self.rule { start.0 } else { end };
        let edges = self.rule.cells_are_edges();
        self.graph.exits(Vertex(head)).map(move |(to, edge)| Move {
            to: if to.0 == home { end } else { to.0 },
            need: if edges { edge.0 } else { to.0 },
        })
    }
}
