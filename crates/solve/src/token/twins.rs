//! The games that use up vertices, on boards with many twins.
//!
//! Twins have the same neighbours, apart from each other, so only the number of them that are open
//! matters. Classes that are twins in their turn are interchangeable, so their counts are sorted.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::Measure;
use graphgames_rules::token::{Game, Position};
use smallvec::SmallVec;

use crate::{Budget, Pace, Stop, Table};

/// With more positions than this, zones and matchings are the better hope.
const MOST_POSITIONS: f64 = (1 << 26) as f64;

/// How many vertices of each class are open. The last entry is the head's class: the first of its
/// kind with that count.
type Counts = SmallVec<[u16; 12]>;

/// Classes that a symmetry of the counts can exchange.
struct Kind {
    classes: Range<usize>,
    /// Whether the vertices of one class are joined.
    is_clique: bool,
    /// The kinds whose other classes a move leads to.
    exits: Vec<usize>,
}

pub(super) struct Twins {
    class_of: Vec<usize>,
    sizes: Vec<u16>,
    kind_of: Vec<usize>,
    kinds: Vec<Kind>,
    measure: Measure,
    /// Whether a move may also close a cycle, as in `mac`.
    closes: bool,
    known: Table<Counts, u32>,
}

/// A position whose options are being searched.
struct Frame {
    counts: Counts,
    /// The classes still to move to.
    pending: SmallVec<[u16; 12]>,
    options: SmallVec<[u32; 6]>,
}

/// The classes of twins of one `colour` in a simple graph. Hashes only suggest them.
fn classes<C: Hash + Eq>(
    graph: &Graph,
    colour: impl Fn(Vertex) -> C,
    budget: &Budget,
) -> Result<Vec<Vec<Vertex>>, Stop> {
    let arcs = graph.edges().iter().map(|(u, v)| (v.0, u.0));
    let reversed = graph.is_directed().then(|| Graph::directed(graph.order(), arcs));
    let ways = Vec::from_iter([graph].into_iter().chain(&reversed));
    let are_twins = |u, v| {
        let agree = |way: &&Graph| {
            let others = |own, twin| way.neighbours(own).iter().filter(move |&&w| w != twin);
            others(u, v).eq(others(v, u))
        };
        graph.has_edge(u, v) == graph.has_edge(v, u) && ways.iter().all(agree)
    };
    let (mut found, mut places) = (Vec::<Vec<Vertex>>::new(), HashMap::default());
    let (hasher, mut pace) = (FixedState::default(), Pace::default());
    for v in graph.vertices() {
        pace.step(8 * graph.degree(v), budget)?;
        let hash = |vertices: &[Vertex], way: usize| {
            vertices.iter().fold(0, |sum, w| hasher.hash_one((w, way)) ^ sum)
        };
        let open = (0..ways.len()).fold(0, |sum, way| sum ^ hash(ways[way].neighbours(v), way));
        let closed = (0..ways.len()).fold(open, |sum, way| sum ^ hash(&[v], way));
        let keys = [(colour(v), false, open), (colour(v), true, closed)];
        let mut alike = keys.iter().filter_map(|key| places.get(key).copied());
        match alike.find(|&place: &usize| are_twins(found[place][0], v)) {
            Some(place) => found[place].push(v),
            None => {
                places.extend(keys.map(|key| (key, found.len())));
                found.push(vec![v]);
            }
        }
    }
    Ok(found)
}

/// How many sorted lists of counts lie below these ascending `sizes`.
fn sorted_lists(sizes: &[u16]) -> f64 {
    let mut ending_in = vec![1.0];
    for &size in sizes {
        ending_in.resize(usize::from(size) + 1, 0.0);
        (1..ending_in.len()).for_each(|count| ending_in[count] += ending_in[count - 1]);
    }
    ending_in.iter().sum()
}

impl Twins {
    /// The search by counts, if the game allows it and the board has so many twins that it pays.
    pub fn new(
        game: Game,
        graph: &Graph,
        measure: Measure,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        // The other values of `mac` are settled within a few moves on such boards.
        let closes = game == Game::Mac;
        if game.uses_up_edges() || closes && measure != Measure::Nimber {
            return Ok(None);
        }
        let graph = &*graph.simple();
        let members = classes(graph, |_| (), budget)?;
        if members.len() == graph.order() {
            return Ok(None);
        }
        let mut first_class = vec![0; graph.order()];
        for (class, members) in (0..).zip(&members) {
            members.iter().for_each(|v| first_class[v.index()] = class);
        }
        let is_first = |v: &Vertex| members[first_class[v.index()] as usize][0] == *v;
        let arcs = graph.edges().iter().filter(|(u, v)| is_first(u) && is_first(v));
        let arcs = arcs.map(|(u, v)| (first_class[u.index()], first_class[v.index()]));
        let quotient = &Graph::new(members.len(), arcs, graph.is_directed());
        let of = |class: Vertex| &members[class.index()];
        let is_clique = |class| matches!(of(class)[..], [u, v, ..] if graph.has_edge(u, v));
        // Where a move can close a cycle, the shut vertices matter too.
        let mut sorted =
            classes(quotient, |c| (is_clique(c), closes.then(|| of(c).len())), budget)?;
        let (mut class_of, mut sizes, mut kind_of) = (vec![0; graph.order()], vec![], vec![]);
        let mut kinds = Vec::new();
        for (kind, alike) in sorted.iter_mut().enumerate() {
            alike.sort_by_key(|&class| of(class).len());
            for &class in alike.iter() {
                of(class).iter().for_each(|v| class_of[v.index()] = sizes.len());
                sizes.push(of(class).len() as u16);
                kind_of.push(kind);
            }
            let classes = sizes.len() - alike.len()..sizes.len();
            kinds.push(Kind { classes, is_clique: is_clique(alike[0]), exits: Vec::new() });
        }
        for (kind, alike) in kinds.iter_mut().zip(&sorted) {
            let next = quotient.neighbours(alike[0]).iter();
            kind.exits.extend(next.map(|&class| kind_of[class_of[of(class)[0].index()]]));
            kind.exits.sort_unstable();
            kind.exits.dedup();
        }
        let lists: f64 =
            kinds.iter().map(|kind| sorted_lists(&sizes[kind.classes.clone()])).product();
        let known = Table::default();
        let pays = lists * kinds.len() as f64 <= MOST_POSITIONS;
        Ok(pays.then_some(Self { class_of, sizes, kind_of, kinds, measure, closes, known }))
    }

    /// The value of `position`, in which the game is not over. The positions searched are added to
    /// `nodes`.
    pub fn value(
        &self,
        position: &Position,
        nodes: &mut u64,
        budget: &Budget,
    ) -> Result<u32, Stop> {
        let mut counts = Counts::from_slice(&self.sizes);
        position.line().iter().for_each(|v| counts[self.class_of[v.index()]] -= 1);
        let head = self.class_of[position.head().index()];
        let count = counts[head];
        self.kinds.iter().for_each(|kind| counts[kind.classes.clone()].sort_unstable());
        let mut alike = self.kinds[self.kind_of[head]].classes.clone();
        counts.push(alike.find(|&class| counts[class] == count).expect("it was sorted") as u16);

        let bytes = 3 * size_of::<Counts>() + if counts.spilled() { 2 * counts.len() } else { 0 };
        let room =
            budget.beside(self.class_of.len() * (size_of::<Frame>() + 4 * counts.len()))?.memory;
        let (mut line, mut pace) = (vec![self.enter(counts)], Pace::default());
        loop {
            pace.step(64 + self.sizes.len(), budget)?;
            let frame = line.last_mut().expect("the first position is left last");
            let is_cut = self.measure != Measure::Nimber
                && frame.options.last().is_some_and(|&value| self.measure.regret(value) == 0);
            if let Some(class) = frame.pending.pop().filter(|_| !is_cut) {
                let next = self.play(&frame.counts, class.into());
                match self.known.get(&next) {
                    Some(value) => frame.options.push(value),
                    None => line.push(self.enter(next)),
                }
                continue;
            }
            let Frame { counts, options, .. } = line.pop().expect("it was just seen");
            let value = self.measure.combine(&options);
            self.known.insert(counts, value, bytes, room);
            *nodes += 1;
            if nodes.is_multiple_of(1024) {
                budget.spend(1024)?;
            }
            match line.last_mut() {
                Some(frame) => frame.options.push(value),
                None => return Ok(value),
            }
        }
    }

    fn enter(&self, counts: Counts) -> Frame {
        let head = usize::from(counts[self.sizes.len()]);
        let Kind { is_clique, exits, .. } = &self.kinds[self.kind_of[head]];
        let others = exits.iter().flat_map(|&kind| self.kinds[kind].classes.clone());
        let around = others.filter(|&class| class != head).chain(is_clique.then_some(head));
        let (mut pending, mut shut, mut last) = (SmallVec::new(), 0, None);
        for class in around {
            shut += (self.sizes[class] - counts[class]).saturating_sub((class == head).into());
            let option = Some((self.kind_of[class], counts[class]));
            if counts[class] > 0 && std::mem::replace(&mut last, option) != option {
                pending.push(class as u16);
            }
        }
        // One shut neighbour is where the token came from.
        let closing = (self.closes && shut >= 2).then(|| self.measure.combine(&[]));
        Frame { counts, pending, options: closing.into_iter().collect() }
    }

    /// Takes from the first class of its kind that has that count, which keeps the counts sorted.
    fn play(&self, counts: &Counts, class: usize) -> Counts {
        let (mut next, alike) = (counts.clone(), &self.kinds[self.kind_of[class]].classes);
        let first = |next: &Counts, count| {
            alike.start + next[alike.clone()].partition_point(|&other| other < count)
        };
        next[first(counts, counts[class])] -= 1;
        next[self.sizes.len()] = first(&next, counts[class] - 1) as u16;
        next
    }
}
