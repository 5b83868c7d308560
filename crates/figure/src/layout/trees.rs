//! Trees: each leaf has a slot of its own, and each parent stands over the middle of its children.

use std::f64::consts::TAU;

use graphgames_graph::Graph;

use super::{Layout, distances, neighbours};
use crate::plane::{point, polar};

/// The most leaves that stand in a row.
const ROW: usize = 16;
/// The most levels below the root. A deeper tree is mostly paths, which stress draws better.
const LEVELS: u32 = 8;

/// A rooted tree, with the depth and the slot of each vertex.
struct Levels {
    depths: Vec<u32>,
    slots: Vec<f64>,
    leaves: usize,
    height: u32,
}

/// The tree in levels below vertex 0.
pub(crate) fn hanging(tree: &Graph) -> Layout {
    Levels::new(tree, 0).rows()
}

/// The tree from its centre, in rows or in rings, unless it is too deep.
pub(super) fn centred(tree: &Graph) -> Option<Layout> {
    let furthest = |depths: &[u32]| (0..depths.len()).max_by_key(|&v| depths[v]);
    let from_one = distances(tree, furthest(&distances(tree, 0))?);
    let from_other = distances(tree, furthest(&from_one)?);
    let levels =
        Levels::new(tree, (0..tree.order()).min_by_key(|&v| from_one[v].max(from_other[v]))?);
    let round = levels.height == 1 || levels.leaves > ROW;
    (levels.height <= LEVELS).then(|| if round { levels.rings() } else { levels.rows() })
}

impl Levels {
    fn new(tree: &Graph, root: usize) -> Self {
        let depths = distances(tree, root);
        let children = |v: usize| {
            let depths = &depths;
            neighbours(tree, v).filter(move |&w| depths[w] > depths[v])
        };
        let (mut slots, mut leaves) = (vec![0.0; tree.order()], 0);
        let (mut stack, mut parents) = (vec![root], Vec::new());
        while let Some(v) = stack.pop() {
            match children(v).next().zip(children(v).next_back()) {
                Some((first, last)) => parents.push((v, first, last)),
                None => (slots[v], leaves) = (leaves as f64, leaves + 1),
            }
            stack.extend(children(v).rev());
        }
        for (v, first, last) in parents.into_iter().rev() {
            slots[v] = f64::midpoint(slots[first], slots[last]);
        }
        let height = depths.iter().copied().max().unwrap_or(0);
        Self { depths, slots, leaves, height }
    }

    /// Levels are further apart where their edges reach further sideways.
    fn rows(&self) -> Layout {
        let step = (0.2 * self.leaves as f64 / f64::from(self.height.max(1))).max(1.1);
        let places = self.slots.iter().zip(&self.depths);
        places.map(|(&slot, &depth)| point(slot, f64::from(depth) * step)).collect()
    }

    fn rings(&self) -> Layout {
        let (leaves, height) = (self.leaves as f64, f64::from(self.height));
        // Slots on one level are at least 1 apart, but those near the root are usually much more.
        let needed = |depth| {
            let level = self.slots.iter().zip(&self.depths).filter(|place| *place.1 == depth);
            let mut slots = Vec::from_iter(level.map(|place| *place.0));
            slots.sort_by(f64::total_cmp);
            slots.push(slots[0] + leaves);
            let gap = slots.windows(2).map(|pair| pair[1] - pair[0]).fold(leaves, f64::min);
            (leaves / gap / TAU).max(f64::from(depth) * (leaves / TAU / height).max(1.2))
        };
        let mut radii = vec![0.0];
        for depth in 1..=self.height {
            radii.push(needed(depth).max(radii[radii.len() - 1] + 1.2));
        }
        let places = self.slots.iter().zip(&self.depths);
        places.map(|(slot, &depth)| polar(radii[depth as usize], slot / leaves)).collect()
    }
}
