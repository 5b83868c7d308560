//! Lemmas 7 and 12 to 15: facts that rest on earlier ones, and the positions that they cover.

use graphgames_rules::colouring::{Game, Player};

use super::arena::Arena;
use super::position::Colouring;
use super::set::{Set, Zone, image, within};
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
        let has = |player| at.having(Some(player));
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
            Reason::Links(ref links) => arena.check_links(zone, links)?,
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
                    lacking == Set::ONE << needed && used & Set::ONE << twin == 0,
                    "fact {fact} needs more than one of the twins"
                );
            }
            Reason::Sides { side: Bits(side), inside, outside } => {
                let regions = sides(arena, zone, side & arena.all);
                let [within, without] = regions.ok_or("these sides prove nothing here")?;
                let lacking = cite(inside, within)?.1 | cite(outside, without)?.1;
                ensure!(lacking == 0, "a side lacks a vertex of the winner");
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

/// The hypothesis of Lemma 14: the vertices that the fact for each side must answer for.
fn sides(arena: &Arena, zone: Zone, side: Set) -> Option<[Set; 2]> {
    let near = arena.closed(side);
    match arena.game {
        Game::Lcs => {
            (arena.winner == Player::Bob && within(near & !side, zone.own)).then_some([side, !near])
        }
        Game::MakerBreaker(_) | Game::TotalDomination => arena.sets.sides(zone, side),
        Game::AnchoredLcs(_)
        | Game::LcsConnected
        | Game::LcsScoring
        | Game::Domination
        | Game::ConnectedDomination
        | Game::Hex(..) => None,
    }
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
        | Game::MakerBreaker(_)
        | Game::TotalDomination
        | Game::Hex(..) => zone.carrier,
    }
}

/// Checks that each move which spoils every threat is dominated by one that does not.
fn check_spoilers(arena: &Arena, zone: Zone, spoilers: Set, dominated: &[(u32, u32)]) -> Checked {
    let mut open = spoilers;
    for &(worse, better) in dominated {
        arena.check_domination(zone, better, worse)?;
        if spoilers & Set::ONE << better == 0 {
            open &= !(Set::ONE << worse);
        }
    }
    ensure!(open == 0, "the move to vertex {} has no reply", open.trailing_zeros());
    Ok(())
}
