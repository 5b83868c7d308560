//! Lemmas 7 and 12 to 15: facts that rest on earlier ones, and the positions that they cover.

use graphgames_rules::colouring::{Game, Player};

use super::arena::{Arena, Set, Zone, image, members, within};
use super::position::{Colouring, RED};
use super::{Bits, Fact, Facts, Reason};
use crate::Checked;

impl Facts {
    /// Checks that `winner` wins `at`, where Alice's aim is a score of `aim`.
    pub(super) fn check(&self, at: &Colouring, winner: Player, aim: u32) -> Checked {
        let arena = Arena::new(at, winner, aim)?;
        ensure!(arena.game == at.game || winner == Player::Bob, "Alice's first move is due");
        self.symmetries.iter().try_for_each(|symmetry| arena.check_symmetry(symmetry))?;
        let mut zones = Vec::with_capacity(self.facts.len());
        for (index, fact) in self.facts.iter().enumerate() {
            let zone = self.check_fact(&arena, &zones, fact);
            zones.push(zone.map_err(|flaw| format!("fact {index}: {flaw}"))?);
        }
        let zone = zones.last().ok_or("there is no fact")?;
        let has = |player| {
            let vertices = members(arena.all).filter(|&v| at.colours[v] == Some(player));
            vertices.fold(0, |set: Set, v| set | 1 << v)
        };
        let lacking = (zone.own & !has(winner)).count_ones();
        ensure!(
            zone.all() & has(winner.other()) == 0 && lacking <= u32::from(at.mover == winner),
            "the position is outside the last fact's zone"
        );
        Ok(())
    }

    fn check_fact(&self, arena: &Arena, earlier: &[Zone], fact: &Fact) -> Checked<Zone> {
        let zone @ Zone { own, carrier } = Zone { own: fact.own.0, carrier: fact.carrier.0 };
        ensure!(own & carrier == 0 && within(zone.all(), arena.all), "its sets are no zone");
        if (arena.game, arena.winner) == (&Game::LcsConnected, Player::Alice) {
            let connected = arena.reach(arena.named & own, own);
            ensure!(within(own | arena.named, connected), "red is not connected to the root");
        }
        // An earlier fact whose zone, as far as `region` goes, is inside this one, and what it lacks.
        let cite = |number: u32, region: Set| {
            let cited = *earlier.get(number as usize).ok_or_else(|| not_earlier(number))?;
            ensure!(within(cited.all() & region, zone.all()), "fact {number} needs a wider zone");
            Ok((cited.all(), cited.own & region & !own))
        };
        match fact.by {
            Reason::Pairing { ref pairs, ref pieces } => {
                arena.check_pairing(zone, pairs, pieces)?
            }
            Reason::Threats { ref facts, ref dominated } => {
                ensure!(!facts.is_empty(), "it names no threat");
                let mut spoilers = legal_moves(arena, zone);
                for &number in facts {
                    let (needed, lacking) = cite(number, arena.all)?;
                    ensure!(lacking.count_ones() <= 1, "fact {number} is no threat");
                    spoilers &= needed;
                }
                check_spoilers(arena, zone, spoilers, dominated)?;
            }
            Reason::Twins { fact, needed, twin } => {
                arena.check_domination(zone, twin, needed)?;
                let (used, lacking) = cite(fact, arena.all)?;
                ensure!(
                    lacking == 1 << needed && used & 1 << twin == 0,
                    "fact {fact} needs more than one of the twins"
                );
            }
            Reason::Sides { side: Bits(side), inside, outside } => {
                ensure!(
                    (arena.game, arena.winner) == (&Game::Lcs, Player::Bob),
                    "sides prove nothing of this bound in this game"
                );
                let near = arena.closed(side & arena.all);
                ensure!(within(near & !side, own), "the wall is not blue");
                let lacking = cite(inside, side)?.1 | cite(outside, !near)?.1;
                ensure!(lacking == 0, "a side lacks a blue vertex");
            }
            Reason::Image(number, symmetry) => {
                let of = earlier.get(number as usize).ok_or_else(|| not_earlier(number))?;
                let map = self.symmetries.get(symmetry as usize).ok_or("it cites no symmetry")?;
                ensure!(
                    (image(of.own, map), image(of.carrier, map)) == (own, carrier),
                    "it is not the image of fact {number}"
                );
            }
        }
        Ok(zone)
    }
}

fn not_earlier(number: u32) -> String {
    format!("it cites fact {number}, which is not earlier")
}

/// The loser's moves in the position of `zone`.
fn legal_moves(arena: &Arena, zone: Zone) -> Set {
    match arena.game {
        Game::LcsConnected if arena.winner == Player::Bob => {
            zone.carrier & arena.reach(arena.named, !zone.all())
        }
        Game::Lcs
        | Game::AnchoredLcs(_)
        | Game::LcsConnected
        | Game::LcsScoring
        | Game::Domination
        | Game::ConnectedDomination
        | Game::Hex(..) => zone.carrier,
    }
}

/// Checks that each move which spoils every threat is dominated by one that does not.
fn check_spoilers(arena: &Arena, zone: Zone, spoilers: Set, dominated: &[(u32, u32)]) -> Checked {
    let mut open = spoilers;
    for &(worse, better) in dominated {
        arena.check_domination(zone, better, worse)?;
        if spoilers & 1 << better == 0 {
            open &= !(1 << worse);
        }
    }
    ensure!(open == 0, "the move to vertex {} has no reply", open.trailing_zeros());
    Ok(())
}

/// Checks that `winner` wins `lcs-connected` from the start, by the facts after each first move.
pub(super) fn check_openings(
    at: &Colouring,
    winner: Player,
    aim: u32,
    moves: &[(u32, Facts)],
    symmetries: &[Vec<u32>],
) -> Checked {
    ensure!(at.root.is_none(), "the first move has been made");
    let (arena, mut covered) = (Arena::new(at, winner, aim)?, 0);
    for (root, facts) in moves {
        covered |= arena.vertex(*root)?;
        let mut next = Colouring { mover: Player::Bob, root: Some(*root), ..at.clone() };
        next.colours[*root as usize] = RED;
        facts.check(&next, winner, aim).map_err(|flaw| format!("after vertex {root}: {flaw}"))?;
    }
    symmetries.iter().try_for_each(|symmetry| arena.check_symmetry(symmetry))?;
    let mut fresh = covered;
    while fresh != 0 {
        fresh = symmetries.iter().fold(0, |all, symmetry| all | image(fresh, symmetry)) & !covered;
        covered |= fresh;
    }
    ensure!(covered != 0, "Alice's first move is due");
    ensure!(
        winner == Player::Alice || covered == arena.all,
        "the move to vertex {} has no reply",
        covered.trailing_ones()
    );
    Ok(())
}
