//! Checks each fact about a ring, assuming those that it cites (lemmas 22 to 25).

use std::collections::{HashMap, HashSet};

use graphgames_board::ring::{Ring, Site};
use graphgames_graph::Vertex;
use graphgames_rules::token::Game;

use super::pattern::{OPEN, Pattern, SHUT};
use super::ring::{RingBoard, RingGame};
use super::{Fact, Reason, matching};
use crate::Checked;

/// The most graphs that are kept for reuse.
const KEPT_BOARDS: usize = 256;

/// Facts that have been verified.
pub struct CheckedFacts<'a> {
    pub(super) rules: RingGame<'a>,
    pub(super) facts: &'a [Fact],
    pub(super) patterns: Vec<Pattern<'a>>,
    /// Whether each is an even kernel with no member next to its head.
    apart: Vec<bool>,
}

/// The ring's graphs, by their number of columns.
struct Boards<'a>(RingGame<'a>, HashMap<usize, RingBoard>);

impl Boards<'_> {
    fn get(&mut self, columns: usize) -> &RingBoard {
        if self.1.len() > KEPT_BOARDS {
            self.1.clear();
        }
        self.1.entry(columns).or_insert_with(|| self.0.board(columns))
    }
}

impl<'a> CheckedFacts<'a> {
    /// Verifies facts about `game` on the graphs of `ring`.
    pub fn check(game: Game, ring: &'a Ring, facts: &'a [Fact]) -> Result<Self, String> {
        Self::check_while(game, ring, facts, || true)
    }

    /// [`Self::check`], which fails once `go_on` refuses the next fact.
    pub fn check_while(
        game: Game,
        ring: &'a Ring,
        facts: &'a [Fact],
        go_on: impl Fn() -> bool,
    ) -> Result<Self, String> {
        let rules = RingGame { game, ring };
        let numbered = |number| move |flaw| format!("fact {number}: {flaw}");
        let pattern = |(fact, number)| Pattern::of(rules, fact).map_err(numbered(number));
        let patterns = facts.iter().zip(0..).map(pattern).collect::<Checked<_>>()?;
        let mut checked = Self { rules, facts, patterns, apart: Vec::new() };
        let mut boards = Boards(rules, HashMap::new());
        for (number, fact) in facts.iter().enumerate() {
            ensure!(go_on(), "the check was called off");
            let apart = checked.fact(&checked.patterns[number], &fact.by, &mut boards);
            checked.apart.push(apart.map_err(numbered(number))?);
        }
        Ok(checked)
    }

    /// Checks that the `cited` facts cover a pattern, and that in each the mover `wins` or loses.
    pub(super) fn cover(&self, pattern: &Pattern, cited: &[u32], wins: bool) -> Checked {
        let cite = |&number: &u32| {
            let fact =
                self.facts.get(number as usize).ok_or(format!("there is no fact {number}"))?;
            ensure!(
                matches!(fact.by, Reason::Move(..)) == wins,
                "fact {number} has the other winner"
            );
            Ok(&self.patterns[number as usize])
        };
        pattern.covered_by(&cited.iter().map(cite).collect::<Checked<Vec<_>>>()?)
    }

    /// Whether a fact that [covers](Self::cover) also holds before the first move of `feedback`.
    pub(super) fn opens_feedback(&self, number: u32) -> bool {
        self.apart[number as usize]
    }

    fn fact(&self, pattern: &Pattern, reason: &Reason, boards: &mut Boards) -> Checked<bool> {
        ensure!(pattern.is_clear(pattern.head, 0), "the token is in a block");
        match reason {
            Reason::Move(cell, cited) => {
                let mut moves = moves(pattern, boards.get(pattern.columns))?;
                let next = moves.find(|(needed, _)| {
                    *needed == *cell as usize && pattern.cells[*needed] == OPEN
                });
                self.cover(&next.ok_or(format!("no open move has cell {cell}"))?.1, cited, false)?;
            }
            Reason::Cases(cited) => {
                // From a hub the token can jump into a block.
                let at_hub = matches!(self.rules.ring.locate(pattern.head).1, Site::Hub(_));
                let split =
                    (0..pattern.blocks.len()).filter(|_| at_hub).map(|block| pattern.split(block));
                for pattern in split.chain([pattern.clone()]) {
                    for (cell, next) in moves(&pattern, boards.get(pattern.columns))? {
                        let covered = self.cover(&next, cited, true);
                        covered.map_err(|flaw| format!("the move with cell {cell}: {flaw}"))?;
                    }
                }
            }
            _ => return self.strategy(pattern, reason, boards),
        }
        Ok(false)
    }

    /// Checks a kernel or a matching on enough instances to show every neighbourhood.
    fn strategy(&self, pattern: &Pattern, reason: &Reason, boards: &mut Boards) -> Checked<bool> {
        let enough = |length: usize| (2 * self.rules.ring.reach()).div_ceil(length) + 2;
        let blocks = pattern.blocks.iter().enumerate();
        let counts =
            blocks.flat_map(|(i, block)| (0..=enough(block.len())).map(move |copies| (i, copies)));
        let mut apart = matches!(reason, Reason::EvenKernel(_));
        for (block, copies) in counts.chain(pattern.blocks.is_empty().then_some((0, 1))) {
            let instance = pattern.instance(block, copies);
            let (board, cells) = (boards.get(instance.word.len()), instance.cells(pattern));
            let (head, state) =
                (instance.copy(pattern.head)?, |cell: usize| cells[board.cells[cell]]);
            let copies_of = |written: &[u32]| {
                let written = HashSet::<u32>::from_iter(written.iter().copied());
                let members =
                    board.graph.vertices().filter(|&v| written.contains(&instance.original(v).0));
                Vec::from_iter(members.map(|v| v.0))
            };
            let zone = match reason {
                Reason::CycleKernel(others) => {
                    board.arena().cycle_kernel(head.0, &copies_of(others))?
                }
                Reason::EvenKernel(others) => {
                    let (others, shut) =
                        (copies_of(others), (0..board.cells.len()).filter(|&i| state(i) == SHUT));
                    apart &= others.iter().all(|&v| !board.graph.has_edge(head, Vertex(v)));
                    let shut = Vec::from_iter(shut.map(|i| i as u32));
                    board.arena().even_kernel(head.0, &others, &shut)?
                }
                Reason::Matching { pairs, members } => {
                    matching::check(self.rules, &instance, board, &cells, head, pairs, members)?;
                    continue;
                }
                Reason::Move(..) | Reason::Cases(_) => unreachable!("these cite facts"),
            };
            ensure!(
                zone.open.ones().all(|cell| state(cell) == OPEN)
                    && zone.shut.ones().all(|cell| state(cell) == SHUT),
                "it is no kernel on a ring of {} columns",
                instance.word.len()
            );
        }
        Ok(apart)
    }
}

/// Each move that may be open and ends in no block, with the cell that it needs.
pub(super) fn moves<'a>(
    pattern: &Pattern<'a>,
    board: &RingBoard,
) -> Checked<impl Iterator<Item = (usize, Pattern<'a>)>> {
    ensure!(
        pattern.is_clear(pattern.head, pattern.rules.ring.reach()),
        "the gap between the token and a block is too short"
    );
    let possible = |&(to, cell): &(Vertex, usize)| {
        pattern.cells[board.cells[cell]] != SHUT && pattern.is_clear(to, 0)
    };
    Ok(board.arena().exits(pattern.head).filter(possible).map(|(head, cell)| {
        let mut next = Pattern { head, ..pattern.clone() };
        let shut = board.arena().shut_by(pattern.head, cell);
        shut.for_each(|shut| next.cells[board.cells[shut]] = SHUT);
        (board.cells[cell], next)
    }))
}
