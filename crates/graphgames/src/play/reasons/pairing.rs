//! Pairings, read from the certificate of a colouring position whose proof needs no case split.

use graphgames_graph::Graph;
use graphgames_proof::Claim;
use graphgames_proof::colouring::{
    Bits, Bound, Facts, Reason as Step, Set, Witness, members, set_of,
};
use graphgames_rules::Scale;
use graphgames_solve::colouring::MAX_ORDER;

use super::{Reason, graph, step_to};
use crate::play::Position;
use crate::{Error, Game, Proof, Stop, solve};

type Pairs = Vec<[usize; 2]>;

pub(super) fn find(position: &Position) -> Result<(Vec<Reason>, Option<Stop>), Error> {
    if graph(position).order() > MAX_ORDER {
        return Ok((Vec::new(), Some(Stop::Size)));
    }
    let mut request = position.request().clone().proof(true);
    // The theorems' witnesses are no pairings.
    request.theorems = false;
    let answer = solve(position.board(), &request)?;
    let mut found = Vec::new();
    if let Some(Claim::Colouring(claim)) = answer.proof.as_ref().and_then(Proof::claim) {
        let bounds = (1..).zip([&claim.lower, &claim.upper]);
        found
            .extend(bounds.filter_map(|(player, bound)| reason(position, player, bound.as_ref()?)));
    }
    Ok((found, answer.stopped))
}

fn reason(position: &Position, player: u32, bound: &Bound) -> Option<Reason> {
    let facts = match &bound.witness {
        Witness::Facts(facts) => facts,
        Witness::Openings { moves, .. } if player == 1 => &moves.first()?.1,
        _ => return None,
    };
    let mut owned = set_of(position.taken(player));
    // A fact may lack one vertex of the player to move, who takes it now.
    let first = members(facts.facts.last()?.own.0 & !owned).next();
    owned |= set_of(first);
    let [mut pairs, mut fillers] = unfold(position, facts, facts.facts.len() - 1)?;
    for list in [&mut pairs, &mut fillers] {
        list.retain(|pair| pair.iter().all(|&v| owned >> v & 1 == 0));
    }
    let first = first.and_then(|v| step_to(position, v as u32));
    let aim = match (position.game.scale(), player, bound.score) {
        (Scale::Score, 1, score) => format!("scores at least {score}"),
        (Scale::Score, _, score) => format!("holds the score to {score}"),
        (Scale::Lead, _, 1) => "gets at least a draw".to_owned(),
        _ => "wins".to_owned(),
    };
    let (fillers, pairs) = (fillers.len(), [pairs, fillers].concat());
    let method =
        if pairs.is_empty() { "playing anywhere" } else { "answering each move in its pair" };
    Some(Reason { pairs, fillers, ..Reason::new(position, player, first, &aim, method) })
}

/// The pairs and the fillers of a fact that rests on one pairing, by Lemmas 8 to 10, 13 and 15 of
/// `docs/proofs.md`.
fn unfold(position: &Position, facts: &Facts, number: usize) -> Option<[Pairs; 2]> {
    let fact = &facts.facts[number];
    match &fact.by {
        Step::Pairing { pairs, pieces } => {
            let mut pairs = Vec::from_iter(pairs.iter().map(|&(u, v)| [u as usize, v as usize]));
            pairs.extend(cut(graph(position), pieces));
            let unpaired = fact.carrier.0 & !set_of(pairs.iter().flatten().copied());
            // The rest of such a carrier is played by weights, and not in pairs.
            if unpaired != 0 && [Game::MakerBreaker, Game::TotalDomination].contains(&position.game)
            {
                return None;
            }
            let counts = position.game.scale() != Scale::Goal;
            let shared = pieces.iter().filter(|_| counts).map(|piece| piece.0 & unpaired);
            Some([pairs, shared.flat_map(|set| pair_up(graph(position), set)).collect()])
        }
        &Step::Twins { fact, needed, twin } => {
            let [mut pairs, fillers] = unfold(position, facts, fact as usize)?;
            pairs.push([needed as usize, twin as usize]);
            Some([pairs, fillers])
        }
        &Step::Image(fact, symmetry) => {
            let mut lists = unfold(position, facts, fact as usize)?;
            let images = &facts.symmetries[symmetry as usize];
            lists.iter_mut().flatten().flatten().for_each(|v| *v = images[*v] as usize);
            Some(lists)
        }
        _ => None,
    }
}

fn links(graph: &Graph) -> impl Iterator<Item = [usize; 2]> {
    Vec::from_iter(graph.simple().edges().iter().map(|(u, v)| [u.index(), v.index()])).into_iter()
}

/// The edges between different pieces.
fn cut(graph: &Graph, pieces: &[Bits]) -> Pairs {
    let piece = |v: usize| pieces.iter().position(|piece| piece.0 >> v & 1 == 1);
    links(graph).filter(|&[u, v]| piece(u).zip(piece(v)).is_some_and(|(a, b)| a != b)).collect()
}

/// Pairs of all but at most one of the set, along edges where that is easy.
fn pair_up(graph: &Graph, mut set: Set) -> Pairs {
    let take = |&[u, v]: &[usize; 2]| {
        let both = set_of([u, v]);
        let free = set & both == both;
        set &= if free { !both } else { Set::MAX };
        free
    };
    let mut pairs = Vec::from_iter(links(graph).filter(take));
    pairs.extend(Vec::from_iter(members(set)).chunks_exact(2).map(|pair| [pair[0], pair[1]]));
    pairs
}
