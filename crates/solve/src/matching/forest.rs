//! Edmonds's alternating forest, with the labels of Gabow (*An efficient implementation of Edmonds'
//! algorithm for maximum matching on graphs*) and blossoms in a union-find structure.
//!
//! A phase grows a tree from every unmatched vertex at once, breadth first. Two trees that meet are
//! augmented and then *spent*, while the others go on, so a phase finds many disjoint paths. A
//! vertex is outer exactly when an alternating path of even length joins it to its root.

use graphgames_graph::{Graph, Vertex};

use crate::{Budget, Pace, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Unreached,
    Inner,
    Outer,
    Removed,
}

/// How the even path from an outer vertex to its root goes on after the vertex's mate.
#[derive(Clone, Copy)]
enum Continuation {
    Root,
    /// By this outer vertex.
    Via(Vertex),
    /// Round the blossom that this edge closed.
    Bridge(Vertex, Vertex),
}

/// What is known of an outer vertex.
#[derive(Clone, Copy)]
struct Outer {
    root: Vertex,
    /// Towards the base of its blossom.
    link: Vertex,
    continuation: Continuation,
}

pub(super) struct Forest<'g> {
    graph: &'g Graph,
    mates: Vec<Option<Vertex>>,
    labels: Vec<Label>,
    outers: Vec<Outer>,
    /// The outer vertices, in the order of their labelling.
    queue: Vec<Vertex>,
    /// The bases passed by the latest search for a common base carry its `stamp`.
    stamps: Vec<u64>,
    stamp: u64,
    pace: Pace,
}

impl<'g> Forest<'g> {
    pub fn new(graph: &'g Graph, mates: Vec<Option<Vertex>>, removed: &[Vertex]) -> Self {
        let mut labels = vec![Label::Unreached; graph.order()];
        for v in removed {
            labels[v.index()] = Label::Removed;
        }
        let outers =
            graph.vertices().map(|v| Outer { root: v, link: v, continuation: Continuation::Root });
        let (queue, stamps) = (Vec::with_capacity(graph.order()), vec![0; graph.order()]);
        let pace = Pace::eager();
        Self { graph, mates, labels, outers: outers.collect(), queue, stamps, stamp: 0, pace }
    }

    pub fn graph(&self) -> &'g Graph {
        self.graph
    }

    pub fn label(&self, v: Vertex) -> Label {
        self.labels[v.index()]
    }

    pub fn mate(&self, v: Vertex) -> Option<Vertex> {
        self.mates[v.index()]
    }

    /// The pairs of a maximum matching of the graph without `gone`.
    pub fn pairs_without(&self, gone: Vertex) -> Vec<(u32, u32)> {
        let mut mates = self.mates.clone();
        if self.is_outer(gone) {
            rematch(&self.outers, &mut mates, vec![(gone, gone)]);
        }
        let pairs = self.graph.vertices().zip(mates).filter_map(|(v, mate)| Some((v, mate?)));
        pairs.filter(|&(v, w)| v < w && v != gone && w != gone).map(|(v, w)| (v.0, w.0)).collect()
    }

    /// Takes the forest down, and removes exactly the vertices that are not kept.
    pub fn keep_only(&mut self, is_kept: impl Fn(Vertex) -> bool) {
        for v in self.graph.vertices() {
            self.labels[v.index()] = if is_kept(v) { Label::Unreached } else { Label::Removed };
            self.mates[v.index()].take_if(|&mut mate| !is_kept(v) || !is_kept(mate));
        }
    }

    /// The outer vertices of one tree, from a removed `root` at which no augmenting path begins.
    pub fn lone_tree(&mut self, root: Vertex) -> &[Vertex] {
        self.queue.clear();
        self.make_outer(root, root, Continuation::Root);
        let mut next = 0;
        while let Some(&v) = self.queue.get(next) {
            self.scan(v);
            next += 1;
        }
        &self.queue
    }

    /// Grows a fresh forest, and says whether that enlarged the matching.
    pub fn augment_phase(&mut self, budget: &Budget) -> Result<bool, Stop> {
        self.queue.clear();
        for v in self.graph.vertices() {
            if self.label(v) != Label::Removed {
                self.labels[v.index()] = Label::Unreached;
                if self.mate(v).is_none() {
                    self.make_outer(v, v, Continuation::Root);
                }
            }
        }
        let (mut next, mut augmented) = (0, false);
        while let Some(&v) = self.queue.get(next) {
            self.pace.step(4 + self.graph.degree(v), budget)?;
            augmented |= self.scan(v);
            next += 1;
        }
        Ok(augmented)
    }

    /// Those unreached `candidates` that some maximum matching misses once the unreached `gone` is
    /// removed: the outer vertices of one more tree, grown from its mate and then taken down again.
    pub fn missable_without(
        &mut self,
        gone: Vertex,
        mut candidates: Vec<Vertex>,
        budget: &Budget,
    ) -> Result<Vec<Vertex>, Stop> {
        let root = self.mate(gone).expect("unreached vertices are matched");
        self.labels[gone.index()] = Label::Removed;
        self.mates[root.index()] = None;
        self.queue.clear();
        self.make_outer(root, root, Continuation::Root);
        let (mut next, mut reached, mut spent) = (0, 0, Ok(()));
        while next < self.queue.len() && reached < candidates.len() && spent.is_ok() {
            spent = self.pace.step(4 + self.graph.degree(self.queue[next]), budget);
            self.scan(self.queue[next]);
            next += 1;
            reached += candidates[reached..].iter().take_while(|&&w| self.is_outer(w)).count();
        }
        candidates.retain(|&w| self.is_outer(w));
        self.mates[root.index()] = Some(gone);
        for &v in &self.queue {
            for w in self.mates[v.index()].into_iter().chain([v]) {
                self.labels[w.index()] = Label::Unreached;
            }
        }
        spent.map(|()| candidates)
    }

    /// Follows the edges of the outer vertex `v`, and says whether one of them augmented.
    fn scan(&mut self, v: Vertex) -> bool {
        let Some(root) = self.live_root(v) else { return false };
        for &w in self.graph.neighbours(v) {
            match self.label(w) {
                Label::Unreached => {
                    self.labels[w.index()] = Label::Inner;
                    let mate = self.mate(w).expect("unmatched vertices are roots");
                    self.make_outer(mate, root, Continuation::Via(v));
                }
                Label::Outer => match self.live_root(w) {
                    Some(other) if other == root => self.shrink(v, w),
                    Some(_) => {
                        rematch(&self.outers, &mut self.mates, vec![(v, w), (w, v)]);
                        return true;
                    }
                    None => {}
                },
                Label::Inner | Label::Removed => {}
            }
        }
        false
    }

    fn is_outer(&self, v: Vertex) -> bool {
        self.label(v) == Label::Outer
    }

    /// The root of the outer vertex `v`, unless its tree is spent.
    fn live_root(&self, v: Vertex) -> Option<Vertex> {
        Some(self.outers[v.index()].root).filter(|&root| self.mate(root).is_none())
    }

    fn make_outer(&mut self, v: Vertex, root: Vertex, continuation: Continuation) {
        self.labels[v.index()] = Label::Outer;
        self.outers[v.index()] = Outer { root, link: v, continuation };
        self.queue.push(v);
    }

    fn base(&mut self, mut v: Vertex) -> Vertex {
        while self.outers[v.index()].link != v {
            let skip = self.outers[self.outers[v.index()].link.index()].link;
            self.outers[v.index()].link = skip;
            v = skip;
        }
        v
    }

    /// The next base on the way from `base` to its root.
    fn base_above(&mut self, base: Vertex) -> Option<Vertex> {
        match self.outers[base.index()].continuation {
            Continuation::Via(v) => Some(self.base(v)),
            Continuation::Root | Continuation::Bridge(..) => None,
        }
    }

    /// Shrinks the blossom that the edge `vw` closes, which makes its inner vertices outer.
    fn shrink(&mut self, v: Vertex, w: Vertex) {
        let ends = [self.base(v), self.base(w)];
        if ends[0] == ends[1] {
            return;
        }
        let top = self.common_base(ends);
        for mut base in ends {
            while base != top {
                let inner = self.mate(base).expect("only the root is unmatched");
                let above = self.base_above(base).expect("the top lies above");
                self.make_outer(inner, self.outers[v.index()].root, Continuation::Bridge(v, w));
                self.outers[inner.index()].link = top;
                self.outers[base.index()].link = top;
                base = above;
            }
        }
    }

    /// Climbs from both ends in turn, so that the work is proportional to the blossom.
    fn common_base(&mut self, ends: [Vertex; 2]) -> Vertex {
        self.stamp += 1;
        let mut climbers = ends.map(Some);
        loop {
            if let Some(base) = climbers[0] {
                if std::mem::replace(&mut self.stamps[base.index()], self.stamp) == self.stamp {
                    return base;
                }
                climbers[0] = self.base_above(base);
            }
            climbers.swap(0, 1);
        }
    }
}

/// For each pending pair, gives the outer vertex `v` the mate `w`, and flips its path to the root.
fn rematch(outers: &[Outer], mates: &mut [Option<Vertex>], mut pending: Vec<(Vertex, Vertex)>) {
    while let Some((v, w)) = pending.pop() {
        let old = mates[v.index()].replace(w);
        let Some(old) = old.filter(|&old| mates[old.index()] == Some(v)) else { continue };
        match outers[v.index()].continuation {
            Continuation::Via(next) => {
                mates[old.index()] = Some(next);
                pending.push((next, old));
            }
            Continuation::Bridge(x, y) => pending.extend([(x, y), (y, x)]),
            Continuation::Root => {}
        }
    }
}
