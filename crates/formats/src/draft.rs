//! A graph as a file gives it, piece by piece.

use foldhash::fast::RandomState;
use graphgames_board::{Error, Labels, Puzzle, Result, excerpt, limits};
use graphgames_graph::{Graph, Hypergraph};
use indexmap::IndexSet;

/// A graph that has been read.
pub(crate) struct Found {
    pub graph: Graph,
    pub names: Labels,
    /// What a hypergraph has in place of edges.
    pub sets: Option<(Hypergraph, Option<Puzzle>)>,
    pub notes: Vec<String>,
    /// The byte at which it begins, in a file that is read whole.
    pub start: usize,
}

/// What becomes of an edge that is given again.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeats {
    Keep,
    KeepWithNote,
    Merge,
    MergeWithNote,
}

impl Found {
    pub fn new(mut graph: Graph, names: Labels, repeats: Repeats) -> Self {
        let count = match repeats {
            Repeats::Keep => 0,
            _ => graph.repeats(),
        };
        let (what, how) =
            if graph.is_directed() { ("arc", "") } else { ("edge", " (either way round)") };
        let repeated = || match count {
            1 => format!("1 {what} repeats an earlier one{how}"),
            _ => format!("{count} {what}s repeat an earlier one{how}"),
        };
        let note = match repeats {
            Repeats::KeepWithNote if count > 0 => {
                Some(format!("{}; parallels are kept, and simple(...) merges them", repeated()))
            }
            Repeats::MergeWithNote if count > 0 => {
                Some(format!("{}; each counts once, unless --keep-parallel is given", repeated()))
            }
            _ => None,
        };
        if count > 0 && repeats != Repeats::KeepWithNote {
            let (order, directed) = (graph.order(), graph.is_directed());
            let edges: Vec<_> = graph.without_repeats().collect();
            drop(graph);
            graph = Graph::new(order, edges, directed);
        }
        Self { graph, names, sets: None, notes: note.into_iter().collect(), start: 0 }
    }

    pub fn hypergraph(order: usize, names: Labels, sets: SetList, puzzle: Option<Puzzle>) -> Self {
        let (given, sets) = (sets.sets.len(), Hypergraph::new(order, sets.sets));
        let repeats = given - sets.sets().len();
        let note = (repeats > 0)
            .then(|| format!("{repeats} of the sets repeat earlier ones, and count once"));
        let bare = Self::new(Graph::undirected(order, []), names, Repeats::Keep);
        Self { sets: Some((sets, puzzle)), ..bare }.noting(note)
    }

    pub fn starting_at(self, start: usize) -> Self {
        Self { start, ..self }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Names the vertices by their labels, if each has one of its own.
    pub fn labelled(mut self, labels: Vec<Option<Box<str>>>) -> Self {
        let distinct: IndexSet<_, RandomState> = labels.into_iter().flatten().collect();
        if distinct.len() == self.graph.order() {
            self.names = Labels::Listed(distinct.into_iter().collect());
        } else if !distinct.is_empty() {
            self.notes.push("labels are missing or repeated, so the ids are the names".to_owned());
        }
        self
    }
}

/// The sets of a hypergraph, within the limits.
#[derive(Default)]
pub(crate) struct SetList {
    pub sets: Vec<Vec<u32>>,
    members: usize,
}

impl SetList {
    pub fn push(&mut self, mut set: Vec<u32>) -> Result<()> {
        set.sort_unstable();
        if set.is_empty() || set.windows(2).any(|pair| pair[0] == pair[1]) {
            let fault = if set.is_empty() { "is empty" } else { "has a member twice" };
            return Err(Error::value(format!("this set {fault}")));
        }
        self.members += set.len();
        self.sets.push(set);
        limits::check_sets(self.sets.len() as u128, self.members as u128)
    }
}

/// Records whether an edge is an arc, which must be the same for all.
pub(crate) fn orient(so_far: &mut Option<bool>, directed: bool) -> Result<()> {
    if *so_far.get_or_insert(directed) == directed {
        return Ok(());
    }
    Err(Error::value("directed and undirected edges are mixed")
        .with_help("a board is a graph or a digraph; give an undirected edge as two arcs"))
}

/// Adds an edge, within the limit.
pub(crate) fn push_edge(edges: &mut Vec<(u32, u32)>, u: u32, v: u32) -> Result<()> {
    limits::check(edges.len() as u128 + 1, limits::EDGES, "edges")?;
    edges.push((u, v));
    Ok(())
}

/// Named vertices and their edges. Some formats declare vertices apart from mentioning them.
#[derive(Default)]
pub(crate) struct Draft {
    /// In order of first mention.
    pub names: IndexSet<Box<str>, RandomState>,
    /// For names that are small numbers, one more than the vertex. It spares large files most hashing.
    by_number: Vec<u32>,
    mentions: usize,
    /// The line or byte where each vertex is declared, or else first mentioned.
    pub places: Vec<u64>,
    /// For each vertex, how many were declared before it.
    ranks: Vec<Option<u32>>,
    declared: u32,
    pub edges: Vec<(u32, u32)>,
}

impl Draft {
    pub fn vertex(&mut self, name: &str, place: u64) -> Result<u32> {
        self.mentions += 1;
        let room = (4 * self.mentions).min(limits::EDGES);
        let small = |&number: &usize| number <= room && !name.starts_with(['0', '+']);
        let number = name.parse().ok().filter(small);
        if let Some(v) = number.and_then(|number| self.by_number.get(number)?.checked_sub(1)) {
            return Ok(v);
        }
        let v = match self.names.get_index_of(name) {
            Some(v) => v,
            None => {
                limits::check_graph(self.names.len() as u128 + 1, 0)?;
                self.places.push(place);
                self.ranks.push(None);
                self.names.insert_full(name.into()).0
            }
        } as u32;
        if let Some(number) = number {
            self.by_number.resize(self.by_number.len().max(number + 1), 0);
            self.by_number[number] = v + 1;
        }
        Ok(v)
    }

    /// A vertex where the file introduces it, which it may do only once.
    pub fn declare(&mut self, name: &str, place: u64) -> Result<u32> {
        let v = self.vertex(name, place)?;
        if self.ranks[v as usize].replace(self.declared).is_some() {
            return Err(Error::value(format!("the vertex {} is given twice", excerpt(name))));
        }
        self.places[v as usize] = place;
        self.declared += 1;
        Ok(v)
    }

    pub fn join(&mut self, from: &str, to: &str, place: u64) -> Result<()> {
        let (u, v) = (self.vertex(from, place)?, self.vertex(to, place)?);
        push_edge(&mut self.edges, u, v)
    }

    pub fn name(&self, v: u32) -> &str {
        &self.names[v as usize]
    }

    /// The name and place of the first vertex that is mentioned but not declared.
    pub fn undeclared(&self) -> Option<(String, u64)> {
        let v = self.ranks.iter().position(Option::is_none)?;
        Some((excerpt(&self.names[v]), self.places[v]))
    }

    /// Refuses an edge to a vertex that the file does not list. Places must be bytes.
    pub fn check_declared(&self) -> Result<()> {
        self.undeclared().map_or(Ok(()), |(name, place)| {
            let message = format!("an edge ends at {name}, which is not among the vertices");
            Err(Error::value(message).at(place as usize..place as usize + 1))
        })
    }

    /// The declared vertices come first, in that order, and then the rest.
    pub fn finish(mut self, directed: bool, repeats: Repeats) -> Found {
        let mut spare = self.declared..;
        let ranks = self.ranks.into_iter().filter_map(|rank| rank.or_else(|| spare.next()));
        let ranks: Vec<_> = ranks.collect();
        let mut names = vec![Box::default(); ranks.len()];
        for (name, &rank) in self.names.into_iter().zip(&ranks) {
            names[rank as usize] = name;
        }
        if !ranks.is_sorted() {
            for (u, v) in &mut self.edges {
                (*u, *v) = (ranks[*u as usize], ranks[*v as usize]);
            }
        }
        Found::new(Graph::new(names.len(), self.edges, directed), Labels::Listed(names), repeats)
    }
}
