//! What the cells of a game are.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};

/// What the cells are, and which of them a move shuts besides the one that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Vertices; no others.
    Vertices,
    /// Vertices; the head and its neighbours. In `mac` a step next to an older vertex lets the next
    /// player close a cycle, so the path stays chordless. This keeps every value but the nimber.
    Chordless,
    /// The cells of [`Self::Chordless`], and then those of [`Self::Vertices`], for `mac` beside a heap.
    /// Closing a cycle loses while the heap lasts, so the game is played on the second cells until
    /// it is empty. Only a head whose first cell is open is safe to empty it on.
    ChordlessWithHeap,
    /// Edges; no others.
    Edges,
    /// Edges; no others. A move to this start of `feedback` leads to a head with no moves.
    Feedback(Vertex),
    /// Edges. The move from this start of `feedback` shuts the edges at the start and at its other
    /// neighbours, since whoever enters one of those loses. This keeps only the outcome.
    FeedbackOutcome(Vertex),
}

impl Rule {
    /// The rule for `measure`, found with a [clock](super::clock) or from all options.
    pub fn new(position: &Position, measure: Measure, clocked: bool) -> Self {
        let start = position.line()[0];
        match (position.game(), measure) {
            (Game::Mac, Measure::Nimber) if clocked => Self::ChordlessWithHeap,
            (Game::Mac, Measure::Nimber) | (Game::Aac | Game::VertexGeography, _) => Self::Vertices,
            (Game::Mac, _) => Self::Chordless,
            (Game::EdgeGeography, _) => Self::Edges,
            (Game::Feedback, Measure::Outcome) => Self::FeedbackOutcome(start),
            (Game::Feedback, _) => Self::Feedback(start),
        }
    }

    pub fn cells_are_edges(self) -> bool {
        !matches!(self, Self::Vertices | Self::Chordless | Self::ChordlessWithHeap)
    }

    pub fn cells(self, graph: &Graph) -> usize {
        match self {
            Self::Vertices | Self::Chordless => graph.order(),
            Self::ChordlessWithHeap => 2 * graph.order(),
            Self::Edges | Self::Feedback(_) | Self::FeedbackOutcome(_) => graph.size(),
        }
    }

    /// The vertex that the rule singles out, which a symmetry must fix.
    pub fn start(self) -> Option<Vertex> {
        match self {
            Self::Feedback(start) | Self::FeedbackOutcome(start) => Some(start),
            _ => None,
        }
    }
}
