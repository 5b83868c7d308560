//! Every token game in one shape.
//!
//! The token sits on a *head*, and each *cell* is open or shut. A move needs one cell open, shuts a
//! set of cells, and carries the token on. A *pass* lowers the [counter](super::clock) instead. The
//! player who can do neither loses.

use std::ops::Range;

use graphgames_board::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};

use super::bits::Bits;
use super::clock::{Clock, Counts};
use super::rule::Rule;
use super::zone::{Fact, Zone};

/// A pass to count c is written as a move that needs this plus c, which is no cell.
const PASS: u32 = 1 << 16;

/// A position of the arena.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot<const W: usize> {
    pub head: u32,
    pub count: u16,
    pub open: Bits<W>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub to: u32,
    pub need: u32,
}

impl Move {
    #[inline]
    pub fn is_pass(self) -> bool {
        self.need >= PASS
    }
}

pub(super) struct Arena<'g, const W: usize> {
    pub graph: &'g Graph,
    pub rule: Rule,
    pub clock: Clock,
    /// What the search finds. With a clock that is the outcome.
    pub measure: Measure,
    /// For each head, the cells that its moves need. [`Rule::Twofold`] has a second list after it.
    pub needs: Vec<Bits<W>>,
    /// In `mac`, a head with a second shut neighbour besides the one it came from has a further
    /// option of this value: closing a cycle or, where the path is chordless, letting the next
    /// player close one.
    crowded: Option<u32>,
}

impl<'g, const W: usize> Arena<'g, W> {
    pub fn new(game: Game, graph: &'g Graph, rule: Rule, measure: Measure, clocked: bool) -> Self {
        let clock = if clocked { Clock::of(measure) } else { Clock::None };
        let measure = if clock == Clock::None { measure } else { Measure::Outcome };
        let closed = measure.combine(&[]);
        let crowded = match (game, measure) {
            (Game::Mac, Measure::Nimber) => Some(closed),
            (Game::Mac, Measure::Length | Measure::Seat { .. }) => Some(measure.combine(&[closed])),
            _ => None,
        };
        let mut arena = Self { graph, rule, clock, measure, needs: Vec::new(), crowded };
        for count in 0..=u16::from(rule == Rule::Twofold) {
            for head in 0..arena.heads() as u32 {
                arena.needs.push(arena.exits(head, count).map(|step| step.need).collect());
            }
        }
        arena
    }

    /// The vertices, and one more head that has no moves.
    pub fn heads(&self) -> usize {
        self.graph.order() + 1
    }

    pub fn cells(&self) -> usize {
        self.rule.cells(self.graph)
    }

    /// The spot of a position where no move closes a cycle or returns to the start, unless the
    /// rule is literal or the heap is not empty.
    pub fn spot(&self, position: &Position, count: u16) -> Spot<W> {
        let mut open: Bits<W> = (0..self.cells() as u32).collect();
        let head = position.head().0;
        if self.rule == Rule::Twofold {
            let second = |v: Vertex| v.0 + self.graph.order() as u32;
            open.remove(second(position.line()[0]));
            for pair in position.line().windows(2) {
                open = self.after(pair[0].0, Move { to: pair[1].0, need: second(pair[1]) }, open);
            }
        } else if self.rule.cells_are_edges() {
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
                let exits = || self.exits(head, 0);
                let doubled = |step: &Move| exits().filter(|other| other.to == step.to).count() > 1;
                exits().filter(doubled).for_each(|step| open.remove(step.need));
            }
            Rule::EdgesAway(start) => {
                open = open - self.edges_near(start.0, |step| open.has(step.need));
            }
            _ => {}
        }
        Spot { head, count, open }
    }

    /// The passes from `spot`, and then its moves, one for each set of parallel edges.
    #[inline]
    pub fn moves(&self, spot: &Spot<W>) -> impl Iterator<Item = Move> {
        let pass = |count| Move { to: spot.head, need: PASS + u32::from(count) };
        self.passes(spot).map(pass).chain(self.steps(spot))
    }

    /// How many edges and passes lead on from `spot`.
    #[inline]
    pub fn mobility(&self, spot: &Spot<W>) -> u32 {
        self.open_exits(spot) + self.passes(spot).len() as u32
    }

    /// The [mobility](Self::mobility) after `step`, which is not the opening of `feedback`.
    #[inline]
    pub fn replies(&self, spot: &Spot<W>, step: Move) -> u32 {
        if self.clock != Clock::None || self.rule == Rule::Chordless {
            return self.mobility(&self.play(spot, step));
        }
        let open = |next: &Move| next.need != step.need && spot.open.has(next.need);
        self.exits(step.to, 0).map(|next| u32::from(open(&next))).sum()
    }

    /// The fact of `spot`, if the game is over there.
    #[inline]
    pub fn end(&self, spot: &Spot<W>) -> Option<Fact<W>> {
        if self.clock == Clock::Countdown && spot.count == 0 {
            return Some(Fact::new(Zone { counts: Counts::only(0), ..Zone::ANY }, 0, 0));
        }
        (!self.needed(spot).meets(&spot.open) && self.passes(spot).is_empty()).then(|| {
            Fact::new(self.frame(spot), self.measure.combine(self.extra_option(spot).as_slice()), 0)
        })
    }

    /// The value of the option at `spot` that is no move of the arena, if it has one.
    #[inline]
    pub fn extra_option(&self, spot: &Spot<W>) -> Option<u32> {
        self.crowded.filter(|_| (*self.needed(spot) - spot.open).len() >= 2)
    }

    #[inline(always)]
    pub fn play(&self, spot: &Spot<W>, step: Move) -> Spot<W> {
        let count =
            if step.is_pass() { (step.need - PASS) as u16 } else { self.clock.tick(spot.count) };
        Spot { head: step.to, count, open: self.after(spot.head, step, spot.open) }
    }

    /// What the zone of the position after `step` asks of the position before it.
    #[inline]
    pub fn lift(&self, head: u32, step: Move, child: &Zone<W>) -> Zone<W> {
        let (shut, counts) = (self.after(head, step, child.shut), self.clock.lift(child.counts));
        Zone { open: child.open, shut, counts }
    }

    /// The zone of a value that `step` settles, whatever the other moves are.
    #[inline]
    pub fn by_move(&self, head: u32, step: Move, child: &Zone<W>) -> Zone<W> {
        let mut zone = self.lift(head, step, child);
        if !step.is_pass() {
            zone.open.insert(step.need);
        } else if self.empties_twofold(step) {
            zone.open.insert(head);
        }
        zone
    }

    /// What a value that rests on all moves asks of the moves themselves: that no other appears and,
    /// unless it is a plain loss, that none goes. Parallel edges must stay for one to stand for all.
    #[inline]
    pub fn frame(&self, spot: &Spot<W>) -> Zone<W> {
        let mut zone = Zone::fixing(*self.needed(spot), &spot.open);
        if self.measure == Measure::Outcome
            && self.steps(spot).count() as u32 == self.open_exits(spot)
        {
            zone.open = Bits::EMPTY;
        }
        zone.counts = match self.clock {
            Clock::Heap => Counts::only(spot.count),
            Clock::Countdown if spot.count % 2 == 1 => {
                Counts::from(if self.can_delay(spot.head) { 3 } else { 1 })
            }
            Clock::Countdown | Clock::None => Counts::ANY,
        };
        if self.rule == Rule::Twofold && self.passes(spot).start > 0 {
            zone.shut.insert(spot.head);
        }
        zone
    }

    /// The counts that a pass can leave.
    #[inline]
    fn passes(&self, spot: &Spot<W>) -> Range<u16> {
        match self.clock {
            Clock::None => 0..0,
            Clock::Heap if self.rule == Rule::Twofold && !spot.open.has(spot.head) => {
                spot.count.min(1)..spot.count
            }
            Clock::Heap => 0..spot.count,
            Clock::Countdown => 0..u16::from(spot.count == 1 && self.can_delay(spot.head)),
        }
    }

    /// Whether the mover has a legal move at `head` whatever is shut, if only one that lets the other
    /// player close a cycle. Against a countdown's last tick that is enough, and counts as a pass.
    #[inline]
    fn can_delay(&self, head: u32) -> bool {
        self.rule == Rule::Chordless && self.graph.degree(Vertex(head)) >= 2
    }

    #[inline]
    fn empties_twofold(&self, step: Move) -> bool {
        step.need == PASS && self.rule == Rule::Twofold
    }

    #[inline]
    fn steps(&self, spot: &Spot<W>) -> impl Iterator<Item = Move> {
        let mut last = u32::MAX;
        self.exits(spot.head, spot.count).filter(move |step| {
            spot.open.has(step.need) && std::mem::replace(&mut last, step.to) != step.to
        })
    }

    #[inline]
    fn open_exits(&self, spot: &Spot<W>) -> u32 {
        self.exits(spot.head, spot.count).map(|step| u32::from(spot.open.has(step.need))).sum()
    }

    #[inline]
    fn needed(&self, spot: &Spot<W>) -> &Bits<W> {
        &self.needs[self.layer(spot.count) * self.heads() + spot.head as usize]
    }

    /// Which of the two sets of cells of [`Rule::Twofold`] the game is played on.
    #[inline]
    fn layer(&self, count: u16) -> usize {
        usize::from(count > 0 && self.rule == Rule::Twofold)
    }

    /// `cells` without those that `step` from `head` shuts.
    #[inline(always)]
    fn after(&self, head: u32, step: Move, mut cells: Bits<W>) -> Bits<W> {
        if step.is_pass() {
            if self.empties_twofold(step) {
                cells.remove(head);
            }
            return cells;
        }
        cells.remove(step.need);
        match self.rule {
            Rule::Chordless => {
                cells.remove(head);
                cells - self.needs[head as usize]
            }
            Rule::Twofold => {
                let mut around = self.needs[head as usize];
                around.remove(step.to);
                around.insert(head);
                cells - around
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
        let back = self.exits(start, 0).filter(|&step| leads_back(step));
        back.fold(self.needs[start as usize], |edges, step| edges | self.needs[step.to as usize])
    }

    /// The moves of a head, open or not.
    #[inline(always)]
    fn exits(&self, head: u32, count: u16) -> impl Iterator<Item = Move> + use<'g, W> {
        let end = self.graph.order() as u32;
        let home = if let Rule::EdgesHome(start) = self.rule { start.0 } else { end };
        let (edges, first) = (self.rule.cells_are_edges(), self.layer(count) as u32 * end);
        let exits = self.graph.exits(Vertex(head.min(end - 1)));
        exits.take(if head == end { 0 } else { usize::MAX }).map(move |(to, edge)| Move {
            to: if to.0 == home { end } else { to.0 },
            need: if edges { edge.0 } else { first + to.0 },
        })
    }
}
