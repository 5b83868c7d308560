//! The facts of a colouring game, as cases that end in pairings.
//!
//! Of the threats that a fact lists, only a few cheap ones that answer every move are told.

use std::collections::HashMap;

use graphgames_proof::colouring::{self, Bits, Facts, Link, Reason, Set};

use super::document::{Case, numbered};
use super::lemmas::Lemma;
use super::part::{Part, Side};
use super::text::{Text, say};
use super::{CASES, Writer};
use crate::Game;

struct Teller<'a> {
    part: &'a Part<'a>,
    side: Side,
    facts: &'a Facts,
    /// The cases of each fact, written out as a tree.
    costs: Vec<f64>,
    /// Where each fact was told, and under which map.
    told: HashMap<u32, (String, Vec<u32>)>,
    room: usize,
    /// What the pairings that were told take for granted.
    lemmas: Vec<Lemma>,
}

/// The argument of verified facts, as the case with this number. The winner has just taken `root`.
pub(super) fn argue(
    writer: &mut Writer,
    part: &Part,
    side: Side,
    facts: &Facts,
    root: Option<u32>,
    number: &str,
) -> Case {
    let mut teller = Teller {
        part,
        side,
        facts,
        costs: Vec::new(),
        told: HashMap::new(),
        room: CASES,
        lemmas: Vec::new(),
    };
    for (fact, number) in facts.facts.iter().zip(0..) {
        let cited = match fact.by {
            Reason::Pairing { .. } | Reason::Links(_) => Vec::new(),
            Reason::Threats { .. } => {
                teller.answers(number).into_iter().map(|answer| answer.0).collect()
            }
            Reason::Twins { fact, .. } | Reason::Image(fact, _) => vec![fact],
            Reason::Sides { inside, outside, .. } => vec![inside, outside],
        };
        teller.costs.push(
            (1.0 + cited.iter().map(|&fact| teller.costs[fact as usize]).sum::<f64>()).min(1e100),
        );
    }
    let (last, identity) =
        (facts.facts.len() as u32 - 1, Vec::from_iter(0..part.vertices.len() as u32));
    let lacking = members(teller.own(last)).find(|&v| !part.has(side, v) && Some(v) != root);
    let player = side.player();
    let first = lacking.map(|v| say!("{player} takes @.", part.name(v))).unwrap_or_default();
    let case = teller.tell(last, &identity, number);
    writer.lemmas.extend(teller.lemmas.iter().filter(|_| case.is_some()));
    case.unwrap_or_else(|| Case::leaf(writer.too_long(facts.facts.len()))).after(first)
}

fn members(set: Set) -> impl Iterator<Item = u32> {
    colouring::members(set).map(|v| v as u32)
}

impl Teller<'_> {
    fn own(&self, number: u32) -> Set {
        self.facts.facts[number as usize].own.0
    }

    fn zone(&self, number: u32) -> Set {
        self.own(number) | self.facts.facts[number as usize].carrier.0
    }

    /// A few of a fact's threats that leave no more moves unanswered than all do, each with the
    /// moves that it answers. The last answers all others.
    fn answers(&self, number: u32) -> Vec<(u32, Set)> {
        let fact = &self.facts.facts[number as usize];
        let Reason::Threats { facts, .. } = &fact.by else { return Vec::new() };
        let spoilers = facts.iter().fold(fact.carrier.0, |set, &threat| set & self.zone(threat));
        let (mut left, mut chosen) = (fact.carrier.0 & !spoilers, Vec::new());
        while chosen.is_empty() || left != 0 {
            let price = |&threat: &u32| {
                self.costs[threat as usize] / f64::from((left & !self.zone(threat)).count_ones())
            };
            let best = *facts
                .iter()
                .min_by(|a, b| price(a).total_cmp(&price(b)))
                .expect("it names a threat");
            chosen.push(best);
            left &= self.zone(best);
        }
        for place in (0..chosen.len()).rev() {
            let others = chosen.iter().enumerate().filter(|other| other.0 != place);
            if chosen.len() > 1
                && others.fold(fact.carrier.0, |set, other| set & self.zone(*other.1)) == spoilers
            {
                chosen.remove(place);
            }
        }
        chosen.sort_by_key(|&threat| self.zone(threat).count_ones());
        let mut left = fact.carrier.0;
        let mut answers = Vec::from_iter(chosen.into_iter().map(|threat| {
            let answered = left & !self.zone(threat);
            left &= !answered;
            (threat, answered)
        }));
        answers.rotate_left(1);
        answers
    }

    /// The argument of a fact under a map, as the case with this number, unless there is no room.
    fn tell(&mut self, number: u32, map: &[u32], case: &str) -> Option<Case> {
        let (part, fact) = (self.part, &self.facts.facts[number as usize]);
        let (player, opponent) = (self.side.player(), self.side.opponent());
        let name = |v: u32| part.name(map[v as usize]);
        let set = |set: Set| {
            let mut images = Vec::from_iter(members(set).map(|v| map[v as usize]));
            images.sort_unstable();
            part.set(images)
        };
        if let Some((earlier, under)) = self.told.get(&number) {
            let how = if members(self.zone(number)).all(|v| under[v as usize] == map[v as usize]) {
                ""
            } else {
                ", by symmetry"
            };
            return Some(Case::leaf(say!("Go on as in case {earlier}{how}.")));
        }
        self.room = self.room.checked_sub(1)?;
        if !matches!(fact.by, Reason::Image(..) | Reason::Pairing { .. }) && !case.is_empty() {
            self.told.insert(number, (case.to_owned(), map.to_vec()));
        }
        match &fact.by {
            &Reason::Image(of, symmetry) => {
                let composed =
                    self.facts.symmetries[symmetry as usize].iter().map(|&v| map[v as usize]);
                self.tell(of, &Vec::from_iter(composed), case)
            }
            Reason::Pairing { pairs, pieces } => {
                let unpaired = fact.carrier.0
                    & !colouring::set_of(pairs.iter().flat_map(|&(u, v)| [u as usize, v as usize]));
                let pairs =
                    Vec::from_iter(pairs.iter().map(|&(u, v)| Text::set([name(u), name(v)])));
                let pieces = Vec::from_iter(pieces.iter().map(|piece| set(piece.0)));
                let own = (fact.own.0 != 0).then(|| say!("{player} has @.", set(fact.own.0)));
                let rest = (unpaired != 0).then(|| set(unpaired));
                Some(Case::leaf(own.unwrap_or_default().then(&self.pairing(pairs, pieces, rest))))
            }
            Reason::Links(links) => {
                self.lemmas.extend(
                    [Lemma::Links].into_iter().chain((!self.side.is_alice).then_some(Lemma::Banks)),
                );
                let known = colouring::connections(links, fact.own.0 | part.terminals).ok()?;
                let is_told = |&(place, (link, _)): &(usize, (&Link, _))| {
                    matches!(link, Link::Either(_)) || place + 1 == links.len()
                };
                let told =
                    links.iter().zip(known).enumerate().filter(is_told).map(|(_, (_, link))| {
                        say!(
                            "@ to @ within @",
                            name(link.ends[0]),
                            name(link.ends[1]),
                            set(link.carrier)
                        )
                    });
                let own = (fact.own.0 != 0).then(|| say!("{player} has @.", set(fact.own.0)));
                Some(Case::leaf(
                    own.unwrap_or_default()
                        .then(&say!("{player} links @.", Text::list(told, ", and then "))),
                ))
            }
            &Reason::Twins { fact, needed, twin } => {
                let (needed, twin) = (name(needed), name(twin));
                let lead = say!(
                    "{player} pairs @ with @, which is as good, and plays on as if holding @.",
                    needed,
                    twin,
                    needed
                );
                let rest = self.tell(fact, map, &numbered(case, 1))?;
                Some(Case { text: lead, cases: vec![rest] })
            }
            &Reason::Sides { side: Bits(side), inside, outside } => {
                let wall = match part.game {
                    Game::Lcs => say!("Blue walls @ off", set(side)),
                    _ => say!("No open set leads out of @", set(side)),
                };
                let text = say!("@, and {player} answers each move on its side of the wall.", wall);
                let inside = self.tell(inside, map, &numbered(case, 1))?.after(say!("Inside:"));
                let outside = self.tell(outside, map, &numbered(case, 2))?.after(say!("Outside:"));
                Some(Case { text, cases: vec![inside, outside] })
            }
            Reason::Threats { dominated, .. } => {
                let (answers, mut cases) = (self.answers(number), Vec::new());
                for (&(threat, moves), place) in answers.iter().zip(1..) {
                    let condition = match (place == answers.len(), place) {
                        (true, 1) => say!("Whatever {opponent} takes"),
                        (true, _) => say!("Otherwise"),
                        (false, _) => say!(
                            "If {opponent} takes @",
                            Text::list(members(moves).map(name), " or ")
                        ),
                    };
                    let lead = match members(self.own(threat) & !fact.own.0).next() {
                        Some(v) => say!("@, {player} takes @.", condition, name(v)),
                        None => say!("@, {player} needs no reply.", condition),
                    };
                    cases.push(self.tell(threat, map, &numbered(case, place))?.after(lead));
                }
                let worse = dominated.iter().map(|&(worse, better)| {
                    say!("@ is no better than @", name(worse), name(better))
                });
                let aside = (!dominated.is_empty())
                    .then(|| say!("For {opponent}, @.", Text::list(worse, " and ")));
                Some(Case {
                    text: aside.unwrap_or_default().then(&say!("Consider {opponent}'s move.")),
                    cases,
                })
            }
        }
    }

    /// How a pairing wins, with the `rest` of its carrier.
    fn pairing(&mut self, pairs: Vec<Text>, pieces: Vec<Text>, rest: Option<Text>) -> Text {
        let (Side { is_alice, score }, game) = (self.side, self.part.game);
        let player = self.side.player();
        let pairing = (!pairs.is_empty())
            .then(|| say!("{player} follows the pairing @.", Text::list(pairs, ", ")));
        self.lemmas.extend((!pieces.is_empty()).then_some(Lemma::Pieces));
        let cut = (!pieces.is_empty()).then(|| say!("The pieces are @.", Text::list(pieces, ", ")));
        let sets = if game == Game::MakerBreaker { "set" } else { "neighbourhood" };
        let result = match (game, is_alice) {
            (Game::MakerBreaker, true) => say!("That includes a whole set."),
            (Game::TotalDomination, false) => {
                say!("That includes all the neighbours of some vertex.")
            }
            (Game::MakerBreaker | Game::TotalDomination, _) => match rest {
                None => say!("That blocks every {sets}."),
                Some(rest) => {
                    self.lemmas.push(Lemma::Weights);
                    say!("On @, the {sets}s that this leaves open weigh less than a half.", rest)
                }
            },
            (Game::LcsScoring, _) if score == 1 => {
                say!("None gives a larger component than {player}'s.")
            }
            (Game::LcsScoring, _) => say!("None gives as large a component as {player}'s."),
            (Game::Domination, true) => say!("Red then dominates the graph."),
            (Game::Domination, false) => say!("That includes a vertex and all its neighbours."),
            (Game::ConnectedDomination, true) => {
                say!("One red component then dominates the graph.")
            }
            (Game::ConnectedDomination, false) => say!("None dominates the graph."),
            (Game::Hex, true) => say!("Red then joins the terminals."),
            (Game::Hex, false) => say!("None has both terminals."),
            (_, true) if self.part.is_anchored => say!("At least {score} red vertices then count."),
            (_, true) => say!("A red component then has at least {score} vertices."),
            (Game::Lcs, false) if !self.part.is_anchored => {
                say!("None gives Alice more than {score}.")
            }
            (_, false) => say!("None that counts gives Alice more than {score}."),
        };
        pairing.unwrap_or_default().then(&cut.unwrap_or_default()).then(&result)
    }
}
