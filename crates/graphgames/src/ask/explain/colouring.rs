//! The argument for the bounds of a colouring game.

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_proof::colouring::{Bound, Claim, Threat, Witness, set_of};
use graphgames_rules::Scale;

use super::document::{Block, Case, numbered};
use super::part::{Part, Side};
use super::text::{Text, say};
use super::{CASES, Writer, threats};
use crate::Game;

/// Adds the proof of a claim that has been verified.
pub(super) fn argue(writer: &mut Writer, board: &Board, claim: &Claim) {
    let game: Game = claim.game.parse().expect("the checker knows the game");
    let mut owned = if claim.first.is_some() { [1, 0] } else { [0, 1] }.map(|first| {
        Vec::from_iter(claim.after.iter().skip(first).step_by(2).copied().map(Vertex))
    });
    owned[0].extend(claim.terminals.into_iter().flatten().map(Vertex));
    let (vertices, is_anchored) = (board.graph().vertices().collect(), claim.anchor.is_some());
    let terminals = set_of(claim.terminals.into_iter().flatten().map(|v| v as usize));
    let is_alices_turn = claim.first.is_some() == (claim.after.len() % 2 == 1);
    let part =
        Part { board, game, vertices, owned: &owned, is_alices_turn, is_anchored, terminals };
    if claim.is_over(board) {
        return writer.say(say!("The game is over, and its result can be read off the board."));
    }
    for (is_alice, bound) in [(true, &claim.lower), (false, &claim.upper)] {
        let is_needed =
            |_: &&Bound| claim.winner.is_none_or(|winner| winner != 1 + u32::from(is_alice));
        let Some(bound) = bound.as_ref().filter(is_needed) else { continue };
        let side = Side { is_alice, score: bound.score };
        let player = side.player();
        let title = say!("{player} can @.", side.aim(&part));
        let case = argument(writer, &part, is_alice, bound, "");
        writer.blocks.push(Block::Argument(title, case));
    }
}

/// The argument for a bound, as the case with this number.
fn argument(writer: &mut Writer, part: &Part, is_alice: bool, bound: &Bound, number: &str) -> Case {
    let (side, score) = (Side { is_alice, score: bound.score }, bound.score);
    let player = side.player();
    Case::leaf(match &bound.witness {
        Witness::Count if is_alice => say!("No result is worse for her."),
        Witness::Count if part.game.scale() == Scale::Score => {
            say!("Alice gets no more vertices than that.")
        }
        Witness::Count => say!("No result is worse for him."),
        Witness::Facts(facts) => return threats::argue(writer, part, side, facts, None, number),
        Witness::Openings { moves, .. } if is_alice => {
            let (root, facts) = &moves[0];
            return threats::argue(writer, part, side, facts, Some(*root), number)
                .after(part.seize(*root));
        }
        Witness::Openings { moves, symmetries } => {
            let mut case = |((root, facts), place): (&(u32, _), usize)| {
                threats::argue(writer, part, side, facts, None, &numbered(number, place))
                    .after(part.seize(*root))
            };
            let lead = if symmetries.is_empty() { "These" } else { "Up to symmetry, these" };
            return Case {
                text: say!("{lead} are Alice's first moves."),
                cases: moves.iter().zip(1..).map(&mut case).collect(),
            };
        }
        Witness::Moves { moves, symmetries } => {
            let (mover, is_own) =
                (Side { is_alice: part.is_alices_turn, ..side }, is_alice == part.is_alices_turn);
            let mut case = |((v, witness), place): (&(u32, Witness), usize)| {
                let mut owned = part.owned.clone();
                owned[usize::from(!mover.is_alice)].push(part.vertices[*v as usize]);
                let (vertices, is_alices_turn) = (part.vertices.clone(), !mover.is_alice);
                let inner = Part { vertices, owned: &owned, is_alices_turn, ..*part };
                let (bound, own) =
                    (Bound { score, witness: witness.clone() }, numbered(number, place));
                let mover = mover.player();
                argument(writer, &inner, is_alice, &bound, if is_own { number } else { &own })
                    .after(say!("{mover} takes @.", part.name(*v)))
            };
            if is_own {
                return case((&moves[0], 1));
            }
            let lead = if symmetries.is_empty() { "These" } else { "Up to symmetry, these" };
            let mover = mover.player();
            return Case {
                text: say!("{lead} are {mover}'s first moves."),
                cases: moves.iter().zip(1..).map(&mut case).collect(),
            };
        }
        Witness::Part { vertices, bound } => {
            let lead = say!(
                "{player} keeps to @, and takes a move elsewhere for a pass.",
                part.set(vertices.iter().copied())
            );
            if part.game != Game::Lcs {
                return Case::leaf(
                    lead.then(&say!("The certificate has the strategy that fills a set there.")),
                );
            }
            let vertices = vertices.iter().map(|&v| part.vertices[v as usize]).collect();
            return argument(writer, &Part { vertices, ..*part }, true, bound, number).after(lead);
        }
        Witness::Pieces(pieces) => say!(
            "Bob cuts the board into the pieces @. No vertex has two edges to other pieces. He pairs the ends \
             of each such edge, and the other free vertices within their pieces. So each red component stays \
             in one piece, and has at most {score} vertices.",
            Text::list(pieces.iter().map(|piece| part.set(piece.iter().copied())), " and ")
        ),
        Witness::Pairs(pairs) if pairs.is_empty() => say!("The opponent has no way left to win."),
        Witness::Pairs(pairs) => say!(
            "{player} answers each move within its pair: @. Each set that the opponent could still win with \
             holds a pair.",
            Text::list(pairs.iter().map(|&(u, v)| part.set([u, v])), " and ")
        ),
        Witness::Components(parts) if parts.len() > CASES => writer.too_long(parts.len()),
        Witness::Components(parts) => {
            let found = part.board.graph().components();
            let case = |(own, place): (&graphgames_proof::colouring::ComponentBound, usize)| {
                let home = |v: &Vertex| found.of[v.index()] == found.of[own.vertex as usize];
                let inner = Part {
                    vertices: part.vertices.iter().copied().filter(home).collect(),
                    is_alices_turn: !own.bob_starts,
                    ..*part
                };
                let (first, aim) = (
                    if own.bob_starts { "Bob" } else { "Alice" },
                    Side { score: own.bound.score, ..side }.aim(&inner),
                );
                let lead = say!(
                    "In the component of @, with {first} moving first, {player} can @.",
                    part.name(own.vertex),
                    aim
                );
                argument(writer, &inner, is_alice, &own.bound, &numbered(number, place)).after(lead)
            };
            let text = match is_alice {
                true => say!(
                    "Alice keeps to one component: if need be, one that Bob's first move has left alone."
                ),
                false => say!(
                    "Bob answers each move in its component. In one that is not listed she gets at most half of \
                     the free vertices, rounded up."
                ),
            };
            return Case { text, cases: parts.iter().zip(1..).map(case).collect() };
        }
        Witness::Star(centre) => {
            say!(
                "@ She then takes its neighbours for as long as any are free, and gets her half.",
                part.seize(*centre)
            )
        }
        Witness::Degrees(root) => say!(
            "@ Call a free vertex far if it has no red neighbour. Each far vertex has so many free neighbours \
             that one is not far, and she takes that. The far vertices become fewer faster than Bob can take \
             their neighbours, so red stays connected to the end.",
            part.seize(*root)
        ),
        Witness::DominatingSet(threats) => {
            let lead = say!(
                "Alice colours a connected dominating set, and whatever she takes after that joins it."
            );
            return dominating(part, threats, &mut { CASES }).map_or_else(
                || Case::leaf(lead.clone().then(&writer.too_long(threats.len()))),
                |case| case.after(lead.clone()),
            );
        }
        Witness::MatchedSpider(legs) => say!(
            "The graph is a matched spider with the clique @. A red vertex of the clique brings its leg within \
             reach, so both players take the clique first: vertices with a red leg, then a free one, then a blue \
             one. After that each takes half of the head and of the legs of red vertices, which gives {score}.",
            part.set(legs.iter().map(|leg| leg.1))
        ),
        Witness::PseudoSpider { s, k, anchored } => {
            let mut body = Vec::from_iter(s.iter().chain(k).map(|&v| part.vertices[v as usize]));
            body.sort_unstable();
            let is_free = |v: &Vertex| {
                body.binary_search(v).is_err() && !part.owned.iter().any(|own| own.contains(v))
            };
            let head = Vec::from_iter(part.vertices.iter().copied().filter(is_free));
            let odd = head.last().filter(|_| head.len() % 2 == 1);
            let spare =
                odd.map(|&z| say!(", but for @, which joins K", Text::vertex(part.board, z)));
            let inner = Part {
                vertices: body.iter().chain(odd).copied().collect(),
                is_anchored: true,
                ..*part
            };
            let lead = say!(
                "Outside S = @ and K = @, each vertex is joined to all of K and to none of S. {player} pairs those \
                 vertices@, and plays a second game on S and K, in which the red components that meet K count. \
                 There {player} can @.",
                part.set(s.iter().copied()),
                part.set(k.iter().copied()),
                spare.unwrap_or_default(),
                Side { score: anchored.score, ..side }.aim(&inner),
            );
            return argument(writer, &inner, is_alice, anchored, number).after(lead);
        }
    })
}

/// Alice's choice among threats, unless there are more than `room`.
fn dominating(part: &Part, threats: &[Threat], room: &mut usize) -> Option<Case> {
    *room = room.checked_sub(threats.len())?;
    let case = |threat: &Threat| {
        Some(dominating(part, &threat.next, room)?.after(part.seize(threat.vertex)))
    };
    let mut cases = threats.iter().map(case).collect::<Option<Vec<_>>>()?;
    Some(match cases.len() {
        0 => Case::leaf(say!("Red is now connected and dominating.")),
        1 => cases.remove(0),
        _ => Case {
            text: say!("No vertex occurs in all of these lines, so Bob's move leaves her one."),
            cases,
        },
    })
}
