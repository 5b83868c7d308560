//! What the positions of the colouring games add.

use graphgames_graph::Vertex;
use graphgames_rules::Scale;
use graphgames_rules::colouring::{self as rules, Game as Rules, Player};

use super::Position;
use crate::ask::words::counted;

pub(super) fn describe(position: &mut Position, game: &rules::Position) {
    for step in &mut position.legal {
        step.appeal = game.appeal(Vertex(step.vertex as u32));
    }
    let (vertices, standing) = standing(game);
    position.counted = vertices.iter().map(|v| v.index()).collect();
    if let Some(ending) = &mut position.ending {
        let is_full = game.graph().vertices().all(|v| game.colour(v).is_some());
        let stuck = match game.turns().limit() {
            _ if is_full => "",
            Some(_) => "The moves have run out. ",
            None => "Alice cannot colour next to red. ",
        };
        ending.how = format!("{stuck}{standing}");
    }
    let decided = decided(position, game).filter(|_| position.ending.is_none());
    position.standing = Some(match decided.map(|winner| position.name(winner)) {
        Some(winner) => format!("{standing} The game is decided: {winner} wins, whatever follows."),
        None => standing,
    });
}

/// What `maker-maker` adds.
pub(super) fn describe_race(position: &mut Position) {
    let Some(winner) = position.ending.as_ref().and_then(|ending| ending.winner) else { return };
    let (board, taken) = (&position.board.0, position.taken(winner.max(1)));
    let opposing =
        board.puzzle().and_then(|puzzle| puzzle.opposing.clone()).filter(|_| winner == 2);
    let sets = opposing.unwrap_or_else(|| board.winning_sets());
    let whole = sets.sets().iter().find(|set| set.iter().all(|v| taken.contains(&v.index())));
    position.counted = whole.into_iter().flatten().map(|v| v.index()).collect();
    let who = if winner == 0 { "Neither player".to_owned() } else { position.name(winner) };
    position.ending.iter_mut().for_each(|ending| ending.how = format!("{who} has a whole set."));
}

/// The winner, if Alice has reached her goal or would miss it with every free vertex.
fn decided(position: &Position, game: &rules::Position) -> Option<u32> {
    let goal = (position.game.scale() == Scale::Goal).then_some(1);
    let goal = goal.or(position.request.question.at_least)?;
    let [least, most] = game.extremes();
    (least >= goal).then_some(1).or((most < goal).then_some(2))
}

/// The vertices that count so far, and what they achieve.
fn standing(game: &rules::Position) -> (Vec<Vertex>, String) {
    let largest = |player| game.components(player).into_iter().max_by_key(Vec::len);
    let [red, blue] = [Player::Alice, Player::Bob].map(|p| largest(p).unwrap_or_default());
    let meeting = |set: &[Vertex]| {
        let parts = game.components(Player::Alice).into_iter();
        parts.filter(|part| part.iter().any(|v| set.contains(v))).flatten().collect::<Vec<_>>()
    };
    let order = |vertices: &[Vertex]| counted(vertices.len(), "vertex", "vertices");
    let achieved = |[yes, no]: [&str; 2]| if game.score() == 1 { yes } else { no }.to_owned();
    match game.game() {
        Rules::Lcs | Rules::LcsConnected => {
            let sentence = format!("The largest red component has {}.", order(&red));
            (red, sentence)
        }
        Rules::AnchoredLcs(anchor) => {
            let anchored = meeting(anchor);
            let sentence = format!("The red components at the anchor have {}.", order(&anchored));
            (anchored, sentence)
        }
        Rules::LcsScoring => {
            let (red_order, blue_order) = (order(&red), blue.len());
            let sentence = format!(
                "The largest red component has {red_order}, and the largest blue one {blue_order}."
            );
            ([red, blue].concat(), sentence)
        }
        Rules::Domination => {
            (Vec::new(), achieved(["Red dominates the board.", "Red does not dominate the board."]))
        }
        Rules::TotalDomination => (
            Vec::new(),
            achieved(["Every vertex has a red neighbour.", "Some vertex has no red neighbour."]),
        ),
        Rules::MakerBreaker(_) => (
            game.red_set().unwrap_or_default().to_vec(),
            achieved(["A set is all red.", "No set is all red."]),
        ),
        Rules::ConnectedDomination => (
            Vec::new(),
            achieved([
                "A red component dominates the board.",
                "No red component dominates the board.",
            ]),
        ),
        &Rules::Hex(s, t) => (
            meeting(&[s, t]),
            achieved(["Red joins the terminals.", "Red does not join the terminals."]),
        ),
    }
}
