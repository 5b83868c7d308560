//! What a search for a kernel gives back.

use std::collections::BTreeSet;

use graphgames_board::Board;
use graphgames_graph::Vertex;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{Game, Status, Stop};

/// The answer of [`kernel`](crate::kernel()). It serialises as `graphgames kernel --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KernelAnswer {
    /// The game, if the request names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The board's name.
    pub board: String,
    /// The vertex that the kernel must contain.
    pub start: String,
    /// What was established.
    #[serde(flatten)]
    pub outcome: KernelOutcome,
    /// The time that it took.
    pub seconds: f64,
}

/// Whether there is a kernel through the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KernelOutcome {
    /// There is, and this is one.
    Found(Kernel),
    /// There is none.
    Absent,
    /// A limit ended the search first.
    Unknown(Stop),
}

/// A kernel with its kernel graph, which is connected. Names are in the board's order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kernel {
    /// The kernel, B.
    pub black: Vec<String>,
    /// Its neighbours, W.
    pub white: Vec<String>,
    /// The edges, each from B to W. Parallel edges are repeated.
    pub edges: Vec<(String, String)>,
}

impl Kernel {
    pub(super) fn of(board: &Board, black: &[Vertex]) -> Self {
        let name = |&v: &Vertex| board.vertex_name(v);
        let edges = |b| board.graph().neighbours(b).iter().map(move |w| (name(&b), name(w)));
        let white = BTreeSet::from_iter(black.iter().flat_map(|&b| board.graph().neighbours(b)));
        Self {
            black: black.iter().map(name).collect(),
            white: white.into_iter().map(name).collect(),
            edges: black.iter().copied().flat_map(edges).collect(),
        }
    }
}

/// A null `kernel` means that there is none, so an unknown outcome has no such key.
impl Serialize for KernelOutcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let known = !matches!(self, Self::Unknown(_));
        map.serialize_entry("status", if known { &Status::Solved } else { &Status::Unknown })?;
        match self {
            Self::Found(kernel) => {
                map.serialize_entry("kernel", &kernel.black)?;
                map.serialize_entry("white", &kernel.white)?;
                map.serialize_entry("kernel_edges", &kernel.edges)?;
            }
            Self::Absent => map.serialize_entry("kernel", &())?,
            Self::Unknown(stop) => map.serialize_entry("stopped", stop)?,
        }
        map.end()
    }
}
