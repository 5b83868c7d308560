//! Each step of a witness, checked by scoring the colourings that it speaks of.

use std::collections::HashSet;
use std::sync::Arc;

use graphgames_board::{Board, Graph, Vertex};
use graphgames_rules::colouring::{Game, Player, Position};
use graphgames_solve::Budget;
use graphgames_solve::colouring::{Reason, Solver, Witness};

use crate::{games, random_multigraph, wander};

fn bit(v: Vertex) -> u128 {
    1 << v.0
}

/// The unions of `base` with one of each pair of `options`: all of them, or a seeded sample of 32.
fn unions(base: u128, options: impl IntoIterator<Item = [u128; 2]>) -> Vec<u128> {
    let options: Vec<_> = options.into_iter().collect();
    let mut rng = fastrand::Rng::with_seed(base as u64);
    let union = |first_five: u128| {
        let picks = rng.u128(..) << 5 | first_five;
        options
            .iter()
            .enumerate()
            .fold(base, |set, (index, pair)| set | pair[(picks >> index & 1) as usize])
    };
    (0..1 << options.len().min(5)).map(union).collect()
}

struct Audit<'a> {
    graph: &'a Graph,
    /// A game that scores colourings as the one in question does, and allows any move.
    game: Game,
    /// Alice's first move in `lcs-connected`.
    root: Option<Vertex>,
    k: u32,
    seen: HashSet<*const Witness>,
    /// How often each kind of reason came up.
    kinds: &'a mut [u32; 5],
}

impl Audit<'_> {
    fn vertices(&self, set: u128) -> impl Iterator<Item = Vertex> + use<> {
        self.graph.vertices().filter(move |&v| set & bit(v) != 0)
    }

    /// Whether `player` wins with `own` against all the rest.
    fn wins(&self, player: Player, own: u128) -> bool {
        let mut position = Position::new(&self.game, self.graph);
        for v in self.graph.vertices() {
            if (position.mover() == player) != (own & bit(v) != 0) {
                position.skip();
            }
            // A terminal is red already.
            position.play(v).ok();
        }
        (position.score() >= self.k) == (player == Player::Alice)
    }

    /// The moves that the loser may make at the witness's position.
    fn legal(&self, witness: &Witness) -> u128 {
        let Some(root) = self.root.filter(|_| witness.winner == Player::Bob) else {
            return witness.carrier;
        };
        let red = !(witness.own | witness.carrier);
        let spread = |near: u128, _| {
            let around = self.vertices(near & red).flat_map(|v| self.graph.neighbours(v));
            around.fold(near, |near, &w| near | bit(w))
        };
        self.graph.vertices().fold(bit(root), spread) & witness.carrier
    }

    fn assert_dominates(&self, witness: &Witness, better: Vertex, worse: Vertex) {
        let both = bit(better) | bit(worse);
        assert!(better != worse && witness.carrier & both == both);
        for own in unions(witness.own, self.vertices(witness.carrier ^ both).map(|v| [0, bit(v)])) {
            assert!(
                self.wins(witness.winner, own | bit(better))
                    >= self.wins(witness.winner, own | bit(worse))
            );
        }
    }

    fn assert_pairing(&self, witness: &Witness, pairs: &[(Vertex, Vertex)], pieces: &[u128]) {
        let piece = |v| pieces.iter().position(|piece| piece & bit(v) != 0);
        let is_cut = |&&(u, v): &&_| piece(u).zip(piece(v)).is_some_and(|(a, b)| a != b);
        let cut: HashSet<_> =
            self.graph.edges().iter().filter(is_cut).map(|&(u, v)| (u.min(v), u.max(v))).collect();
        let mut options: Vec<_> =
            pairs.iter().chain(&cut).map(|&(u, v)| [bit(u), bit(v)]).collect();
        if let Game::AnchoredLcs(anchors) = &self.game {
            let joins = anchors.iter().flat_map(|&u| anchors.iter().map(move |&v| (u, v)));
            let joins = joins.filter(|&(u, v)| u < v && is_cut(&&(u, v)) && !cut.contains(&(u, v)));
            options.extend(joins.map(|(u, v)| [bit(u), bit(v)]));
        }
        let paired = options.iter().flatten().fold(0, |all, one| all | one);
        assert_eq!((paired & witness.carrier).count_ones() as usize, 2 * options.len());
        for piece in pieces {
            let inner: Vec<_> = self.vertices(piece & witness.carrier & !paired).collect();
            options.extend(inner.chunks_exact(2).map(|pair| [bit(pair[0]), bit(pair[1])]));
        }
        assert!(
            unions(witness.own, options).into_iter().all(|own| self.wins(witness.winner, own)),
            "{witness:?}"
        );
    }

    fn check(&mut self, witness: &Arc<Witness>) {
        if !self.seen.insert(Arc::as_ptr(witness)) {
            return;
        }
        let Witness { winner, own, carrier, .. } = **witness;
        assert_eq!(own & carrier, 0);
        let zone = |part: &Witness| part.own | part.carrier;
        let (kind, parts) = match &witness.reason {
            Reason::Pairing { pairs, pieces } => {
                self.assert_pairing(witness, pairs, pieces);
                (0, Vec::new())
            }
            Reason::Threats { threats, dominated } => {
                for threat in threats {
                    assert!(
                        zone(threat) & !zone(witness) == 0 && (threat.own & !own).count_ones() <= 1
                    );
                }
                let spoil_all =
                    threats.iter().fold(self.legal(witness), |all, threat| all & zone(threat));
                for v in self.vertices(spoil_all) {
                    let &(_, better) = dominated.iter().find(|pair| pair.0 == v).unwrap();
                    assert_eq!(spoil_all & bit(better), 0);
                    self.assert_dominates(witness, better, v);
                }
                assert!(!threats.is_empty());
                (1, threats.iter().collect())
            }
            Reason::Twins { needed, twin, rest } => {
                assert_eq!(zone(rest) & (bit(*twin) | !zone(witness)), 0);
                assert_eq!(rest.own & !own, bit(*needed));
                self.assert_dominates(witness, *twin, *needed);
                (2, vec![rest])
            }
            Reason::Sides { side, inside, outside } => {
                let near = self.vertices(*side).flat_map(|v| self.graph.neighbours(v));
                let near = near.fold(*side, |near, &v| near | bit(v));
                assert_eq!((&self.game, winner, near & !side & !own), (&Game::Lcs, Player::Bob, 0));
                for (part, region) in [(inside, *side), (outside, !near)] {
                    assert_eq!(region & (part.own & !own | zone(part) & !zone(witness)), 0);
                }
                (4, vec![inside, outside])
            }
            Reason::Image { automorphism, of } => {
                let map = |set| self.vertices(set).map(|v| bit(automorphism.image(v))).sum();
                assert_eq!((map(of.own), map(of.carrier)), (own, carrier));
                assert!(self.root.is_none_or(|root| automorphism.image(root) == root));
                (3, vec![of])
            }
        };
        self.kinds[kind] += 1;
        for part in parts {
            assert_eq!(part.winner, winner);
            self.check(part);
        }
    }
}

/// Audits the proofs of both bounds at `position`.
fn audit(position: &Position, budget: &Budget, kinds: &mut [u32; 5]) {
    let (game, graph) = (position.game(), position.graph());
    let has = |player| graph.vertices().filter(move |&v| position.colour(v) == Some(player));
    let first = position.line().iter().flatten().find(|&&v| has(Player::Alice).any(|red| red == v));
    let root = first.copied().filter(|_| *game == Game::LcsConnected);
    let mut solver = Solver::with_witnesses(game, graph).unwrap();
    let score = solver.value(position, 0..=u32::MAX, budget).lower;
    for (k, winner) in [(score, Player::Alice), (score + 1, Player::Bob)] {
        let Some(witness) = solver.witness(position, k, budget).unwrap() else {
            let top = matches!(
                (game, k),
                (Game::LcsScoring, 3)
                    | (Game::Domination | Game::ConnectedDomination | Game::Hex(..), 2)
            );
            assert!(k == 0 || top || (*game == Game::LcsConnected && root.is_none()));
            continue;
        };
        let [own, theirs] =
            [winner, winner.other()].map(|player| has(player).map(bit).sum::<u128>());
        assert_eq!((witness.winner, (witness.own | witness.carrier) & theirs), (winner, 0));
        assert!((witness.own & !own).count_ones() <= u32::from(position.mover() == winner));
        let game = root.map_or(game.clone(), |root| Game::AnchoredLcs(vec![root]));
        Audit { graph, game, root, k, seen: HashSet::new(), kinds }.check(&witness);
    }
}

#[test]
fn every_step_of_a_witness_holds() {
    let rng = &mut fastrand::Rng::with_seed(5);
    let named = ["petersen", "grid(3,4)", "gp(7,2)", "torus(3,5)"]
        .map(|board| Board::parse(board).unwrap().graph().clone());
    let random: Vec<_> = (0..70).map(|index| random_multigraph(rng, 8 + index % 7)).collect();
    let mut kinds = [0; 5];
    for graph in named.into_iter().chain(random) {
        for game in games(rng, &graph) {
            let budget = Budget {
                threads: rng.usize(1..=2),
                memory: 1 << rng.u32(10..24),
                ..Budget::default()
            };
            let mut position = Position::new(&game, &graph);
            for _ in 0..3 {
                audit(&position, &budget, &mut kinds);
                wander(rng, &mut position);
            }
        }
    }
    let apart = Board::parse("union(gp(9,2),gp(9,2),frucht)").unwrap();
    audit(&Position::new(&Game::Lcs, apart.graph()), &Budget::default(), &mut kinds);
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}
