//! What the general engine is told of a colouring, for the turns that the tuned engine does not take.
//! An extra vertex never hurts its owner, in any order of turns.

use graphgames_graph::symmetry::{self, Permutation};
use graphgames_graph::{Hypergraph, Vertex};

use super::{Game, Position};
use crate::{Key, Player, Scale};

/// The most automorphisms under which a position is looked up, and the most vertices that have any.
const SYMMETRIES: usize = 64;
const SYMMETRIC_ORDER: usize = 1 << 10;

/// Some automorphisms of a game.
#[derive(Clone, Debug)]
pub(crate) struct Symmetries(Vec<Permutation>);

impl Symmetries {
    pub fn new(order: usize, generators: &[Permutation]) -> Self {
        Self(symmetry::elements(order, generators, SYMMETRIES))
    }

    pub(super) fn of(position: &Position) -> Self {
        let (graph, order) = (position.graph, position.graph.order());
        let generators = match (position.game, &position.sets) {
            _ if order > SYMMETRIC_ORDER => Vec::new(),
            (_, Some((sets, _))) => sets.generators(&[]),
            (Game::AnchoredLcs(anchors), _) => symmetry::generators(graph, anchors),
            (&Game::Hex(s, t), _) => symmetry::generators(graph, &[s, t]),
            _ => symmetry::generators(graph, &[]),
        };
        Self::new(order, &generators)
    }

    /// The least key among the position's images.
    pub fn least(&self, position: &Position) -> Key {
        self.0.iter().map(|map| position.image(|v| map.image(v))).min().unwrap_or_default()
    }
}

impl Position<'_> {
    /// The sets that `player` may still complete, each with the number of vertices that they lack.
    pub(crate) fn open_sets<'a>(
        &'a self,
        sets: &'a Hypergraph,
        player: Player,
    ) -> impl Iterator<Item = (&'a [Vertex], usize)> {
        let count = move |lacking, &v: &Vertex| match self.colour(v) {
            None => Some(lacking + 1),
            Some(owner) => (owner == player).then_some(lacking),
        };
        sets.sets().iter().filter_map(move |set| Some((&set[..], set.iter().try_fold(0, count)?)))
    }

    /// The moves by how near their sets are to being completed, by the players who want them. A move
    /// in no open set is left out, unless all are.
    pub(crate) fn by_potential(
        &self,
        mut moves: Vec<Vertex>,
        wanted: &[(&Hypergraph, Player)],
    ) -> Vec<Vertex> {
        let mut weights = vec![0u64; self.graph.order()];
        for &(sets, player) in wanted {
            for (set, lacking) in self.open_sets(sets, player) {
                let wins = lacking == 1 && player == self.mover();
                let weight = 1 << if wins { 40 } else { 32usize.saturating_sub(3 * lacking) };
                set.iter().for_each(|v| weights[v.index()] += weight);
            }
        }
        moves.sort_by_key(|v| std::cmp::Reverse(weights[v.index()]));
        moves.truncate(moves.partition_point(|v| weights[v.index()] > 0).max(1));
        moves
    }

    /// Both players want the vertices where red can grow: next to red, with free neighbours.
    pub fn appeal(&self, v: Vertex) -> i64 {
        let worth =
            |&w: &Vertex| self.colour(w).map_or(1, |owner| 3 * i64::from(owner == Player::Alice));
        self.graph.neighbours(v).iter().map(worth).sum()
    }

    pub(super) fn by_promise(&self) -> Vec<Vertex> {
        let mut moves = self.moves();
        if let Some((sets, builder)) = &self.sets {
            return self.by_potential(moves, &[(sets, *builder)]);
        }
        moves.sort_by_cached_key(|&v| -self.appeal(v));
        moves
    }

    /// The scores if Bob, and if Alice, got every free vertex.
    pub fn extremes(&self) -> [u32; 2] {
        let [lower, upper] = [Player::Bob, Player::Alice].map(|player| {
            let colours = self.colours.iter().map(|colour| colour.or(Some(player))).collect();
            let (line, turns, first_moves, symmetries) = Default::default();
            let (game, graph, sets) = (self.game, self.graph, self.sets.clone());
            Position { game, graph, colours, line, turns, first_moves, sets, symmetries }.score()
        });
        let red = self.colours.iter().filter(|&&colour| colour == Some(Player::Alice)).count();
        let most = (self.game.scale() == Scale::Score).then(|| red + self.share(Player::Alice));
        [lower, most.map_or(upper, |most| upper.min(most as u32))]
    }
}
