//! The lemmas of the games in which the *builder* wants all of some set, and the *blocker* a vertex of each.

use graphgames_graph::Graph;
use graphgames_rules::colouring::{Game, Player};

use super::set::{Set, Zone, image, set_of, within};

/// A set that lacks k vertices weighs 2^-k. This stands for 1, and smaller weights are rounded up.
pub const WHOLE: u64 = 1 << 40;

/// The weight of a set that lacks so many vertices.
pub fn weight(lacking: u32) -> u64 {
    WHOLE.unbounded_shr(lacking).max(1)
}

#[derive(Default)]
pub struct Sets {
    /// In ascending order.
    all: Vec<Set>,
    winner_builds: bool,
}

impl Sets {
    pub fn new(game: &Game, graph: &Graph, winner: Player) -> Self {
        let Some((sets, builder)) = game.sets(graph) else { return Self::default() };
        let mut all =
            Vec::from_iter(sets.sets().iter().map(|set| set_of(set.iter().map(|v| v.index()))));
        all.sort_unstable();
        Self { all, winner_builds: winner == builder }
    }

    /// The sets that have no vertex of the blocker in the position of `zone`.
    fn open(&self, zone: Zone) -> impl Iterator<Item = Set> {
        let blocked = if self.winner_builds { !zone.all() } else { zone.own };
        self.all.iter().copied().filter(move |&set| set & blocked == 0)
    }

    /// Lemma 27.
    pub fn are_won(&self, zone: Zone, pairs: &[Set]) -> bool {
        if self.winner_builds {
            return self.all.iter().any(|&set| within(set, zone.own));
        }
        let unpaired = pairs.iter().fold(zone.carrier, |set, &pair| set & !pair);
        let left = self.open(zone).filter(|&set| !pairs.iter().any(|&pair| within(pair, set)));
        left.map(|set| weight((set & unpaired).count_ones())).fold(0, u64::saturating_add)
            < WHOLE / 2
    }

    /// Lemma 11: each open set through `v` holds another open set, once `u` stands in for `v`.
    pub fn dominates(&self, zone: Zone, u: Set, v: Set) -> bool {
        let open = Vec::from_iter(self.open(zone).map(|set| set & zone.carrier));
        let mut through = open.iter().filter(|&&set| set & (u | v) == v);
        through.all(|&set| open.iter().any(|&other| within(other, set & !v | u)))
    }

    /// Lemma 14: the vertices of the open sets on each side, unless one is on both or the builder has won.
    pub fn sides(&self, zone: Zone, side: Set) -> Option<[Set; 2]> {
        let mut regions = [Set::ZERO; 2];
        for set in self.open(zone) {
            let mut places = [side, !side].into_iter();
            regions[places.position(|place| within(set & zone.carrier, place))?] |= set;
        }
        (!self.winner_builds).then_some(regions)
    }

    pub fn are_kept_by(&self, symmetry: &[u32]) -> bool {
        self.all.iter().all(|&set| self.all.binary_search(&image(set, symmetry)).is_ok())
    }
}
