//! The facts about one head, found by the positions that lie in their zones.

use std::sync::Arc;

use super::cells::Cells;

/// The facts in a leaf, beyond which it is split.
const LEAF: usize = 32;

/// Who wins a zone.
#[derive(Debug)]
pub(super) struct Fact {
    /// Whether the prover does.
    pub proved: bool,
    /// As the winner sees it.
    pub zone: Cells,
    /// The cases and kernels in its proof, written out as a tree.
    pub cost: u32,
    /// Whether the proof takes for granted that the prover wins on a longer ring.
    pub assumes: bool,
    /// The members of its kernel, the head first, if that is the proof.
    pub kernel: Option<Box<[u32]>>,
}

impl Fact {
    pub fn new(proved: bool, zone: Cells) -> Self {
        Self { proved, zone, cost: 0, assumes: false, kernel: None }
    }
}

/// A tree that parts the facts by whether they need one bit.
pub(super) enum Store {
    Leaf { zones: Vec<u64>, facts: Vec<Arc<Fact>> },
    Fork { bit: usize, sides: Box<[Store; 2]> },
}

impl Default for Store {
    fn default() -> Self {
        Self::Leaf { zones: Vec::new(), facts: Vec::new() }
    }
}

fn has(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

impl Store {
    pub fn insert(&mut self, fact: Arc<Fact>) {
        let (zones, facts) = match self {
            Self::Fork { bit, sides } => {
                return sides[usize::from(has(&fact.zone.0, *bit))].insert(fact);
            }
            Self::Leaf { zones, facts } => (zones, facts),
        };
        zones.extend(&fact.zone.0);
        let bits = 64 * fact.zone.0.len();
        facts.push(fact);
        if facts.len() % LEAF != 0 {
            return;
        }
        let needing = |bit| zones.chunks(bits / 64).filter(|zone| has(zone, bit)).count();
        let fairest = (0..bits).map(|bit| ((2 * needing(bit)).abs_diff(facts.len()), bit)).min();
        if let Some((_, bit)) = fairest.filter(|&(imbalance, _)| imbalance < facts.len()) {
            let facts = std::mem::take(facts);
            *self = Self::Fork { bit, sides: Box::default() };
            facts.into_iter().for_each(|fact| self.insert(fact));
        }
    }

    /// The first fact whose zone has the position, and that is `wanted`.
    pub fn find(
        &self,
        view: &Cells,
        wanted: &mut impl FnMut(&Arc<Fact>) -> bool,
    ) -> Option<&Arc<Fact>> {
        match self {
            Self::Leaf { zones, facts } => {
                let mut zones = zones.chunks(view.0.len().max(1)).zip(facts);
                zones.find(|(zone, fact)| view.meets(zone) && wanted(fact)).map(|(_, fact)| fact)
            }
            Self::Fork { bit, sides } => {
                let needing = has(&view.0, *bit).then(|| sides[1].find(view, wanted)).flatten();
                needing.or_else(|| sides[0].find(view, wanted))
            }
        }
    }

    /// Drops the facts that take something for granted.
    pub fn drop_assumptions(&mut self) {
        match self {
            Self::Fork { sides, .. } => sides.iter_mut().for_each(Self::drop_assumptions),
            Self::Leaf { zones, facts } => {
                facts.retain(|fact| !fact.assumes);
                *zones = facts.iter().flat_map(|fact| fact.zone.0.iter().copied()).collect();
            }
        }
    }
}
