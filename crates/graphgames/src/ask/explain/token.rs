//! The argument for a token game on one board.

use graphgames_board::Board;
use graphgames_graph::{Vertex, symmetry};
use graphgames_proof::token::{Claim, Fact, Line, Loss, Witness, shut_cells};
use graphgames_rules::token::Position;
use graphgames_solve::{Budget, ring};

use super::Writer;
use super::document::Case;
use super::lemmas::Lemma;
use super::play::Play;
use super::text::{Text, say};
use crate::Game;

/// The most vertices of a board whose symmetries are sought after each move.
const SYMMETRIC: usize = 4_096;

struct Walk<'a> {
    board: &'a Board,
    witness: &'a Witness,
    letters: bool,
    /// The cases that may still be written.
    room: usize,
    /// Whether to stop after the first replies.
    is_brief: bool,
    lemmas: Vec<Lemma>,
}

/// The argument for a claim that has been verified, in at most `room` cases.
pub(super) fn argue(writer: &mut Writer, board: &Board, claim: &Claim, room: usize) -> Case {
    let game: Game = claim.game.parse().expect("the checker knows the game");
    let rules = game.token().expect("the checker has played it");
    let mut position = Position::new(rules, board.graph(), Vertex(claim.start));
    claim
        .after
        .iter()
        .for_each(|&to| position.play(Vertex(to)).expect("the checker has played it"));
    let simpler = simpler(board, claim, &position);
    let letters = game.entry().has_letters();
    let walk = |witness, is_brief| {
        let mut walk = Walk { board, witness, letters, room, is_brief, lemmas: Vec::new() };
        let play = walk.lines(&mut position.clone())?;
        Some((walk.room, play, walk.lemmas))
    };
    let whole = [Some(&claim.witness), simpler.as_ref()]
        .into_iter()
        .flatten()
        .filter_map(|witness| walk(witness, false));
    let whole = whole.max_by_key(|walked| walked.0);
    let opening =
        if whole.is_none() { writer.too_long(claim.witness.facts.len()) } else { Text::default() };
    let Some((_, play, lemmas)) = whole.or_else(|| walk(&claim.witness, true)) else {
        return Case::leaf(opening);
    };
    writer.lemmas.extend(lemmas);
    play.words(claim.winner, letters).after(opening)
}

/// A witness with the fewest cases, if the search finds one and the checker accepts it.
fn simpler(board: &Board, claim: &Claim, position: &Position) -> Option<Witness> {
    claim.witness.facts.first()?;
    let mover_wins = claim.after.len() % 2 + 1 == claim.winner as usize;
    let witness = ring::simplest(position, mover_wins, &Budget::default())?;
    let simpler = Claim { game: claim.game.clone(), after: claim.after.clone(), witness, ..*claim };
    simpler.check(board).ok().map(|()| simpler.witness)
}

impl Walk<'_> {
    fn name(&self, v: u32) -> Text {
        Text::vertex(self.board, Vertex(v))
    }

    fn step(&self, from: Vertex, to: Vertex) -> Text {
        let group = self.board.group().filter(|_| self.letters);
        let letter = group.and_then(|group| Some(group.letter_name(group.letter(from, to)?)));
        letter.map_or_else(|| self.name(to.0), |letter| Text::name(self.board, &letter))
    }

    fn lines(&mut self, position: &mut Position) -> Option<Play> {
        let lines = &self.witness.lines;
        if let [line @ Line { moves, .. }] = &lines[..]
            && moves.len() < 2
        {
            return self.line(position, line, 0);
        }
        let firsts = Vec::from_iter(lines.iter().map(|line| Vertex(line.moves[0])));
        self.cases(position, &firsts, true, &mut |walk, position, place| {
            walk.line(position, &lines[place], 1)
        })
    }

    /// The rest of a line, of which so many moves have been made.
    fn line(&mut self, position: &mut Position, line: &Line, made: usize) -> Option<Play> {
        if let Some(to) = line.moves.get(made).copied().map(Vertex) {
            let step = self.step(position.head(), to);
            return Some(Play::after(
                step,
                position.after(to, |next| self.line(next, line, made + 1))?,
            ));
        }
        match &line.loss {
            _ if position.is_closed() => Some(Play::Ends(say!("That wins at once."))),
            Loss::Stuck => Some(Play::stuck()),
            &Loss::Fact(fact, symmetry) => {
                self.fact(position, fact, &self.compose(None, symmetry), true)
            }
            Loss::Matching { pairs, barrier } => {
                Some(Play::Ends(self.matching(position, pairs, barrier)))
            }
        }
    }

    fn matching(&mut self, position: &Position, pairs: &[(u32, u32)], barrier: &[u32]) -> Text {
        self.lemmas.push(Lemma::Matching);
        let edges = Text::set(pairs.iter().map(|&(u, v)| say!("@–@", self.name(u), self.name(v))));
        let missed = position.graph().order() - position.trail().len() - 2 * pairs.len();
        let (odd, set) = (missed + barrier.len(), Text::set(barrier.iter().map(|&v| self.name(v))));
        let reason = match missed {
            1 => say!("It covers every unvisited vertex."),
            _ => say!(
                "It misses {missed} vertices, the token's among them. No matching misses fewer, since without @ \
                 those in play form {odd} odd components.",
                set
            ),
        };
        say!("Follow the matching @. @", edges, reason)
    }

    /// The witness's symmetry with this number, and then `outer`.
    fn compose(&self, outer: Option<&[u32]>, number: u32) -> Vec<u32> {
        let inner = (number as usize).checked_sub(1).map(|index| &self.witness.symmetries[index]);
        let image = |v: u32| inner.map_or(v, |images| images[v as usize]);
        (0..self.board.graph().order() as u32)
            .map(image)
            .map(|v| outer.map_or(v, |map| map[v as usize]))
            .collect()
    }

    /// The loss of `position`, by a fact under this map.
    fn fact(
        &mut self,
        position: &mut Position,
        number: u32,
        map: &[u32],
        is_first: bool,
    ) -> Option<Play> {
        let (graph, fact) = (self.board.graph(), &self.witness.facts[number as usize]);
        let (head, moves) = match fact {
            Fact::Replies { .. } if self.is_brief && !is_first => {
                return Some(Play::Ends(Text::default()));
            }
            Fact::Replies { head, moves } => (*head, moves),
            Fact::CycleKernel { others, .. } if others.is_empty() => return Some(Play::stuck()),
            Fact::CycleKernel { head, others } | Fact::EvenKernel { head, others, .. } => {
                let is_cycle = matches!(fact, Fact::CycleKernel { .. });
                self.lemmas.push(if is_cycle { Lemma::CycleKernel } else { Lemma::EvenKernel });
                let mut members =
                    Vec::from_iter(others.iter().chain([head]).map(|&v| map[v as usize]));
                members.sort_unstable();
                members.dedup();
                return Some(Play::Ends(say!(
                    "Follow the kernel @.",
                    Text::set(members.into_iter().map(|v| self.name(v)))
                )));
            }
        };
        let uses_edges = position.game().uses_up_edges();
        let target = |from: u32, cell: u32| match uses_edges {
            true => {
                graph.exits(Vertex(from)).find(|exit| exit.1.0 == cell).expect("it is verified").0.0
            }
            false => cell,
        };
        let mut answers = Vec::from_iter(moves.iter().map(|&[cell, reply, fact, symmetry]| {
            let middle = target(head, cell);
            ([middle, target(middle, reply)].map(|v| Vertex(map[v as usize])), fact, symmetry)
        }));
        answers.sort_by_key(|answer| answer.0[0]);
        answers.dedup_by_key(|answer| answer.0[0]);
        answers.retain(|&([to, reply], ..)| {
            position.check(to).is_ok() && position.after(to, |next| next.check(reply).is_ok())
        });
        let firsts = Vec::from_iter(answers.iter().map(|answer| answer.0[0]));
        self.cases(position, &firsts, graph.order() <= SYMMETRIC, &mut |walk, position, place| {
            let ([to, reply], fact, symmetry) = answers[place];
            let map = walk.compose(Some(map), symmetry);
            let next = position.after(reply, |next| walk.fact(next, fact, &map, false))?;
            Some(Play::after(walk.step(to, reply), next))
        })
    }

    /// Those of the loser's `moves` that do not lose at once, up to symmetry, each with its `answer`.
    fn cases(
        &mut self,
        position: &mut Position,
        moves: &[Vertex],
        by_symmetry: bool,
        answer: &mut dyn FnMut(&mut Self, &mut Position, usize) -> Option<Play>,
    ) -> Option<Play> {
        let (graph, head) = (position.graph(), position.head());
        let mut places = Vec::from_iter(0..moves.len());
        places.retain(|&place| position.after(moves[place], |next| shut_cells(next).is_some()));
        let count = places.len();
        if by_symmetry && count > 1 {
            let orbits =
                symmetry::orbits(graph.order(), &symmetry::generators(graph, position.line()));
            let mut seen = std::collections::HashSet::new();
            places.retain(|&place| seen.insert(orbits.representative(moves[place])));
        }
        self.room = self.room.checked_sub(places.len())?;
        let by_symmetry = places.len() < count;
        let case = |place: usize| {
            Some((
                self.step(head, moves[place]),
                position.after(moves[place], |next| answer(self, next, place))?,
            ))
        };
        Some(Play::Cases {
            moves: places.into_iter().map(case).collect::<Option<_>>()?,
            by_symmetry,
        })
    }
}
