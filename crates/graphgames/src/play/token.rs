//! The positions of the token games.

use graphgames_board::{Board, Edge, Group, Vertex};
use graphgames_rules::token::{self as rules, Game as Rules, Illegal};

use super::words::{listed, outcome};
use super::{Ending, Position, Step};
use crate::token::{Question, play};
use crate::{Error, Request};

/// The appeal of a move that wins at once. A move to a dead vertex has the opposite.
const CLOSES: i64 = i64::MAX;

impl Position {
    /// A move that wins at once, by closing a cycle or returning to the start.
    pub(crate) fn closing(&self) -> Option<&Step> {
        self.legal.iter().find(|step| step.appeal == CLOSES)
    }

    /// The vertices that the token has stood on, from the start.
    pub(crate) fn line(&self) -> Vec<usize> {
        self.start.into_iter().chain(self.after.iter().map(|step| step.vertex)).collect()
    }
}

pub(super) fn describe(
    position: &mut Position,
    board: &Board,
    request: &Request,
) -> Result<(), Error> {
    let question = Question::new(board, request)?;
    let mut game = play(&question)?;
    let (line, head) = (game.line().to_vec(), game.head());
    let step = |from: Vertex, to: Vertex, edge: Edge, appeal| Step {
        name: question.move_name(from, to),
        vertex: to.index(),
        edge: Some(edge.index()),
        appeal,
    };
    position.start = Some(line[0].index());
    position.after =
        line.windows(2).zip(game.trail()).map(|(s, &edge)| step(s[0], s[1], edge, 0)).collect();
    position.mover = game.trail().len() as u32 % position.players + 1;
    position.word = question.letters.map(|group| spell(group, &line));
    let mut moves = game.moves();
    if moves.is_empty() {
        position.ending = Some(ending(position, &question, &game));
        return Ok(());
    }
    position.dead = dead(&game);
    moves.sort_by_cached_key(|&to| question.move_order(head, to));
    for to in moves {
        let (edge, closes) =
            game.after(to, |next| (next.trail()[line.len() - 1], next.is_closed()));
        let dead = position.dead.binary_search(&to.index()).is_ok();
        let appeal = CLOSES * (i64::from(closes) - i64::from(dead));
        position.legal.push(step(head, to, edge, appeal));
    }
    Ok(())
}

/// The vertices that are dead to enter, in order.
fn dead(game: &rules::Position) -> Vec<usize> {
    let (graph, line, head) = (game.graph(), game.line(), game.head());
    let mut ways_back = vec![0; graph.order()];
    let mut needed = 1;
    match game.game() {
        Rules::Mac => {
            let left = &line[..line.len() - 1];
            left.iter().flat_map(|&v| graph.neighbours(v)).for_each(|w| ways_back[w.index()] += 1);
            line.iter().for_each(|v| ways_back[v.index()] = 0);
        }
        Rules::Feedback => {
            // Only the first move has used an edge at the start, or is about to use one.
            let unused =
                graph.exits(line[0]).filter(|(_, edge)| game.trail().first() != Some(edge));
            unused.for_each(|(w, _)| ways_back[w.index()] += 1);
            ways_back[head.index()] = 0;
            needed += usize::from(head == line[0]);
        }
        Rules::Aac | Rules::EdgeGeography | Rules::VertexGeography => {}
    }
    (0..graph.order()).filter(|&v| ways_back[v] >= needed).collect()
}

fn ending(position: &Position, question: &Question, game: &rules::Position) -> Ending {
    let winner = (position.mover + position.players - 2) % position.players + 1;
    let mut podium: Vec<_> = (1..=position.players).filter(|_| position.players > 2).collect();
    podium.sort_by_key(|&player| position.place(player, winner));
    let [last, stuck] = [winner, position.mover].map(|player| position.name(player));
    let (head, plies) = (game.head(), game.trail().len());
    let name = |v: Vertex| question.board.vertex_name(v);
    let since = |v: Vertex| game.line().iter().position(|&w| w == v).unwrap_or(plies);
    let cycle = game.is_closed().then(|| plies - since(head));
    let mut closers = game.graph().neighbours(head).to_vec();
    closers.retain(|&to| game.game() == Rules::Aac && game.check(to) == Err(Illegal::Visited));
    closers.sort_by_key(|&to| std::cmp::Reverse(since(to)));
    let relators: Vec<_> = match question.letters {
        Some(group) if game.is_closed() => vec![spell(group, &game.line()[since(head)..])],
        Some(group) => {
            let closed = |&to: &Vertex| spell(group, &[&game.line()[since(to)..], &[to]].concat());
            closers.iter().map(closed).collect()
        }
        None => Vec::new(),
    };
    let how = match (cycle, relators.first()) {
        (Some(_), Some(relator)) => format!("{last} completed the relator {relator}."),
        (Some(_), None) if game.game() == Rules::Feedback => {
            format!("{last} returned to the start, {}.", name(head))
        }
        (Some(length), None) => {
            format!("{last} closed a cycle of length {length} at {}.", name(head))
        }
        (None, Some(_)) => {
            format!("{stuck} can only complete a relator: {}.", listed(&relators, "or"))
        }
        (None, None) if closers.is_empty() => format!("{stuck} has no move from {}.", name(head)),
        (None, None) => format!("Every move of {stuck} from {} would close a cycle.", name(head)),
    };
    let (result, relator) = (outcome(position.game, winner), relators.into_iter().next());
    Ending { winner: Some(winner), score: None, podium, cycle, relator, result, how }
}

/// The word that a walk spells.
fn spell(group: &Group, walk: &[Vertex]) -> String {
    let letters = walk.windows(2).filter_map(|step| group.letter(step[0], step[1]));
    group.spell(&letters.collect::<Vec<_>>())
}
