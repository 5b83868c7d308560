//! What the positions of the token games add.

use graphgames_board::Group;
use graphgames_graph::Vertex;
use graphgames_rules::token::{self as rules, Game as Rules, Illegal};

use super::{Ending, Position, Step};
use crate::ask::Setting;
use crate::ask::words::listed;

/// The appeal of a move that wins at once. A move to a dead vertex has the opposite.
const CLOSES: i64 = i64::MAX;

impl Position {
    /// A move that wins at once, by closing a cycle or returning to the start.
    #[doc(hidden)]
    pub fn closing(&self) -> Option<&Step> {
        self.legal.iter().find(|step| step.appeal == CLOSES)
    }

    /// The vertices that the token has stood on, from the start.
    pub(crate) fn line(&self) -> Vec<usize> {
        self.start.into_iter().chain(self.after.iter().map(|step| step.vertex)).collect()
    }
}

pub(super) fn describe(position: &mut Position, setting: &Setting, game: &mut rules::Position) {
    for (step, edge) in position.after.iter_mut().zip(game.trail()) {
        step.edge = Some(edge.index());
    }
    position.word = setting.letters.map(|group| spell(group, game.line()));
    if let Some(plain) = position.ending.take() {
        position.ending = Some(ending(plain, position, setting, game));
        return;
    }
    position.dead = dead(game);
    for step in &mut position.legal {
        let look = |next: &mut rules::Position| (next.trail().last().copied(), next.is_closed());
        let (edge, closes) = game.after(Vertex(step.vertex as u32), look);
        let dead = position.dead.binary_search(&step.vertex).is_ok();
        step.edge = edge.map(|edge| edge.index());
        step.appeal = CLOSES * (i64::from(closes) - i64::from(dead));
    }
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

fn ending(plain: Ending, position: &Position, setting: &Setting, game: &rules::Position) -> Ending {
    let winner = plain.winner.expect("the last player to move wins");
    let [last, stuck] = [winner, position.mover].map(|player| position.name(player));
    let (head, plies) = (game.head(), game.trail().len());
    let name = |v: Vertex| setting.board.vertex_name(v);
    let since = |v: Vertex| game.line().iter().position(|&w| w == v).unwrap_or(plies);
    let cycle = game.is_closed().then(|| plies - since(head));
    let mut closers = game.graph().neighbours(head).to_vec();
    closers.retain(|&to| game.game() == Rules::Aac && game.check(to) == Err(Illegal::Visited));
    closers.sort_by_key(|&to| std::cmp::Reverse(since(to)));
    let relators: Vec<_> = match setting.letters {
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
    Ending { cycle, relator: relators.into_iter().next(), how, ..plain }
}

/// The word that a walk spells.
fn spell(group: &Group, walk: &[Vertex]) -> String {
    let letters = walk.windows(2).filter_map(|step| group.letter(step[0], step[1]));
    group.spell(&letters.collect::<Vec<_>>())
}
