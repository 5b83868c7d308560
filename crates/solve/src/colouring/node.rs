//! What the search knows at one position: the moves worth trying, and the threats against them.
//!
//! A *threat* is a fact of the waiting player that lacks one vertex. The mover must play in the
//! zone of every threat, and has lost when no such move is left.

use graphgames_board::Vertex;

use super::MAX_ORDER;
use super::fact::{Fact, State, Zone};
use super::goal::{Choice, Goal};
use super::set::{Set, Word};
use super::store::{Entry, Store};
use super::witness::Reason;

/// Nodes are reused, to spare the allocations.
#[derive(Default)]
pub struct Node<W> {
    /// The legal moves, the most promising first.
    choices: Vec<Choice<W>>,
    /// The legal moves without the dominated ones.
    candidates: Set<W>,
    threats: Vec<Fact<W>>,
    /// The vertices in the zone of every threat.
    urgent: Set<W>,
    /// For each player and vertex, the facts that lack only it and one other.
    prospects: [Vec<u32>; 2],
    close: Vec<Entry<W>>,
}

impl<W: Word> Node<W> {
    /// Starts on `state` with what `store` knows of it, and returns the answer if that is there.
    pub fn recall(&mut self, state: State<W>, store: &mut Store<W>) -> Option<Fact<W>> {
        self.threats.clear();
        self.urgent = state.free;
        for winner in [state.mover, state.mover.other()] {
            let close = |entry: &&Entry<W>| (entry.own & state.free).rest().rest().is_empty();
            self.close.clear();
            self.close.extend(store.unspoilt(winner, state).iter().filter(close));
            let prospects = &mut self.prospects[winner as usize];
            prospects.clear();
            prospects.resize(MAX_ORDER.min(8 * size_of::<W>()), 0);
            let mut answer = None;
            for &entry in &self.close {
                let lacking = entry.own & state.free;
                if !lacking.rest().is_empty() {
                    lacking.iter().for_each(|v| prospects[v] += 1);
                } else if lacking.is_empty() || winner == state.mover {
                    let cost =
                        2 * ((entry.all & state.free).len() + entry.own.len()) + entry.all.len();
                    answer = answer.filter(|&(least, _)| least <= cost).or(Some((cost, entry)));
                } else {
                    self.urgent &= entry.all;
                    self.threats.push(store.fact(winner, entry));
                }
            }
            if let Some((_, entry)) = answer {
                return Some(store.fact(winner, entry));
            }
        }
        None
    }

    /// Lists and orders the moves.
    pub fn survey(&mut self, state: State<W>, goal: &dyn Goal<W>) {
        self.choices.clear();
        goal.choices(state, &mut self.choices);
        self.candidates = self.choices.iter().map(|choice| choice.vertex).collect();
        for choice in &mut self.choices {
            // A vertex that would make many threats, for either player, is worth taking.
            let bonus = |prospects: &Vec<u32>| {
                u64::from(1 + prospects[choice.vertex]).saturating_pow(3).ilog2()
            };
            choice.promise += self.prospects.iter().map(bonus).sum::<u32>() as i32;
            if choice.dominators.meets(self.candidates) {
                self.candidates -= Set::of(choice.vertex);
            }
        }
        self.choices.sort_unstable_by_key(|choice| (-choice.promise, choice.vertex));
    }

    /// Two vertices that dominate each other.
    pub fn twins(&self) -> Option<(usize, usize)> {
        let dominated = || self.choices.iter().filter(|choice| !choice.dominators.is_empty());
        dominated().find_map(|a| {
            let twin =
                dominated().find(|b| a.dominators.has(b.vertex) && b.dominators.has(a.vertex));
            Some((a.vertex, twin?.vertex))
        })
    }

    /// The moves that may still win, the most promising first.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        let open = self.candidates & self.urgent;
        self.choices.iter().map(|choice| choice.vertex).filter(move |&v| open.has(v))
    }

    pub fn threaten(&mut self, threat: Fact<W>) {
        self.urgent &= threat.zone.all();
        self.threats.push(threat);
    }

    /// The fact that the mover loses, once no move is left: a union of few and small threats.
    pub fn concede(&self, state: State<W>, goal: &dyn Goal<W>) -> Fact<W> {
        let winner = state.mover.other();
        let mut zone = goal.confinement(state);
        let mut common = state.free | state.of(winner);
        let mut threats = Vec::new();
        while common.meets(self.candidates) {
            let threat = self.best_threat(common & self.candidates, zone);
            let (own, all) = (threat.zone.own - state.free, threat.zone.all());
            zone = zone.and(own, all);
            common &= all - own;
            threats.extend(threat.witness.clone());
        }
        // A vertex in every carrier would be the loser's way out, unless it is taken or dominated.
        zone = zone.and(common - state.free, Set::empty());
        let mut dominated = Vec::new();
        for choice in self.choices.iter().filter(|choice| common.has(choice.vertex)) {
            let tried = choice.dominators & self.candidates;
            let better =
                (tried & zone.carrier).first().or(tried.first()).expect("domination is transitive");
            zone = zone.and(goal.support(state, winner, better, choice.vertex), Set::of(better));
            if !threats.is_empty() {
                dominated.push((Vertex(choice.vertex as u32), Vertex(better as u32)));
            }
        }
        Fact::new(
            winner,
            zone,
            (!threats.is_empty()).then_some(Reason::Threats { threats, dominated }),
        )
    }

    /// The threat that refutes most of `moves` for each vertex that it adds to `zone`.
    fn best_threat(&self, moves: Set<W>, zone: Zone<W>) -> &Fact<W> {
        let worth = |threat: &&Fact<W>| {
            let all = threat.zone.all();
            ((moves - all).len() << 16) / (1 + (all - zone.all()).len())
        };
        self.threats.iter().max_by_key(worth).expect("each candidate was refuted")
    }
}
