//! What the search needs to know of a game, once the score in question is fixed.

mod contact;
mod domination;
mod hex;
mod scoring;
mod sets;
mod size;

use graphgames_graph::Vertex;
use graphgames_rules::colouring::{Game, Player};

use super::fact::{BitPosition, Zone};
use super::graph::BitGraph;
use super::pairing::Pairing;
use super::set::{Set, Word};

/// Whether Alice reaches `score`, which is at least 1 and no more than the game can give.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Aim {
    pub score: u32,
    /// In `lcs-connected`, a vertex of her component. Without it the aim is that of `lcs`.
    pub root: Option<usize>,
}

/// A legal move.
#[derive(Clone, Copy)]
pub struct Move<W> {
    pub vertex: usize,
    /// The other uncoloured vertices that are as good for both players.
    pub dominators: Set<W>,
    /// The search tries higher ones first.
    pub priority: i32,
}

/// A Maker-Breaker game: more red never hurts Alice, and more blue never hurts Bob.
pub trait Goal<W: Word>: Sync {
    /// The zone of a pairing by which its player wins moving second, if its effort finds one. It is
    /// left in `pairing`, which starts empty. Where the game is over, its winner must get one.
    fn pair(&self, pos: BitPosition<W>, pairing: &mut Pairing<W>) -> Option<Zone<W>>;

    /// Lists the mover's options.
    fn options(&self, pos: BitPosition<W>, options: &mut Vec<Move<W>>);

    /// The vertices of `winner` without which `better` might no longer dominate `worse`.
    fn support(
        &self,
        _pos: BitPosition<W>,
        _winner: Player,
        _better: usize,
        _worse: usize,
    ) -> Set<W> {
        Set::empty()
    }

    /// A part of the board that the mover wins or loses in regardless of the rest, and where one win
    /// is enough, if both are worth a search.
    fn side(&self, _pos: BitPosition<W>) -> Option<Set<W>> {
        None
    }

    /// The opponent's vertices that keep a [side](Self::side) apart.
    fn wall(&self, _pos: BitPosition<W>, _side: Set<W>) -> Set<W> {
        Set::empty()
    }

    /// A number of vertices without which Alice cannot win, whatever Bob does.
    fn needs(&self, _pos: BitPosition<W>) -> u32 {
        0
    }

    /// The terminals, in a game that a player wins by joining them.
    fn terminals(&self) -> Option<[usize; 2]> {
        None
    }

    /// Whether it pays to look, in each threat, for a vertex as good as the one that it lacks.
    fn has_many_twins(&self) -> bool {
        false
    }

    /// What a proof against every move needs in order to keep the legal moves as they are.
    fn confinement(&self, _pos: BitPosition<W>) -> Zone<W> {
        Zone::default()
    }
}

/// The set of these vertices.
fn set_of<W: Word>(vertices: &[Vertex]) -> Set<W> {
    vertices.iter().map(|v| v.index()).collect()
}

/// The board on which the goals of `game` are played.
pub fn board<W: Word>(game: &Game, graph: &graphgames_graph::Graph) -> BitGraph<W> {
    if let Some((sets, _)) = game.sets(graph) {
        return BitGraph::of_sets(sets);
    }
    match game {
        // Joining the anchors makes one component of all those that count.
        Game::AnchoredLcs(anchors) => BitGraph::new(graph, set_of(anchors), set_of(anchors)),
        Game::Hex(s, t) => BitGraph::between(graph, [s.index(), t.index()]),
        _ => BitGraph::new(graph, Set::empty(), Set::empty()),
    }
}

pub fn new<'b, W: Word>(game: &Game, board: &'b BitGraph<W>, aim: Aim) -> Box<dyn Goal<W> + 'b> {
    let Aim { score, root } = aim;
    match game {
        Game::Lcs | Game::LcsConnected => Box::new(size::Size {
            board,
            score,
            anchors: root.map(Set::of),
            connected: root.is_some(),
        }),
        Game::AnchoredLcs(anchors) => {
            Box::new(size::Size { board, score, anchors: Some(set_of(anchors)), connected: false })
        }
        Game::MakerBreaker(_) => Box::new(sets::Sets { sets: &board.sets, builder: Player::Alice }),
        Game::TotalDomination => Box::new(sets::Sets { sets: &board.sets, builder: Player::Bob }),
        Game::LcsScoring => Box::new(scoring::Scoring { board, draw_suffices: score == 1 }),
        Game::Domination => Box::new(domination::Domination { board }),
        Game::ConnectedDomination => Box::new(domination::ConnectedDomination { board }),
        Game::Hex(s, t) => Box::new(hex::Hex { board, terminals: [s.index(), t.index()] }),
    }
}
