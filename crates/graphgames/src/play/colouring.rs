//! What the positions of the colouring games add.

use graphgames_graph::Vertex;
use graphgames_rules::Scale;
use graphgames_rules::colouring::{self as rules, Game as Rules, Player};

use super::Position;
use crate::ask::words::counted;

pub(super) fn describe(position: &mut Position, game: &rules::Position) {
    for step in &mut position.legal {
        step.appeal = appeal(game, Vertex(step.vertex as u32));
    }
    let (vertices, standing) = standing(game);
    position.counted = vertices.iter().map(|v| v.index()).collect();
    if let Some(ending) = &mut position.ending {
        let stuck = position.after.len() + position.terminals.len() < game.graph().order();
        let stuck = if stuck { "Alice cannot colour next to red. " } else { "" };
        ending.how = format!("{stuck}{standing}");
    }
    let decided = decided(position, game).filter(|_| position.ending.is_none());
    position.standing = Some(match decided.map(|winner| position.name(winner)) {
        Some(winner) => format!("{standing} The game is decided: {winner} wins, whatever follows."),
        None => standing,
    });
}

/// The winner, if Alice has reached her goal or would miss it with every free vertex.
fn decided(position: &Position, game: &rules::Position) -> Option<u32> {
    let goal = (position.game.scale() == Scale::Goal).then_some(1);
    let goal = goal.or(position.request.question.at_least)?;
    let free = if *game.game() == Rules::LcsConnected { &Rules::Lcs } else { game.game() };
    let mut utmost = rules::Position::new(free, game.graph());
    for v in game.graph().vertices().filter(|&v| game.colour(v) != Some(Player::Bob)) {
        // A terminal is red already.
        if utmost.play(v).is_ok() {
            utmost.skip();
        }
    }
    (game.score() >= goal).then_some(1).or((utmost.score() < goal).then_some(2))
}

/// Both players want the vertices where red can grow: next to red, with free neighbours.
fn appeal(game: &rules::Position, v: Vertex) -> i64 {
    let worth = |&w: &Vertex| match game.colour(w) {
        Some(Player::Alice) => 3,
        Some(Player::Bob) => 0,
        None => 1,
    };
    game.graph().neighbours(v).iter().map(worth).sum()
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
