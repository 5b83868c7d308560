//! The engine for games that have none of their own: depth-first search with a table of values.
//!
//! The table holds whole keys, so a hit is exact. It is emptied when it is full.

use graphgames_graph::Vertex;
use graphgames_rules::{Key, Measure, State};

use crate::{Budget, Stop, Table};

/// Values the positions of one game on one board, each with the help of the earlier ones.
pub struct Solver {
    measure: Measure,
    table: Table<Key, u32>,
    nodes: u64,
}

/// A position on the line that is being searched, with the values of its first moves.
struct Node {
    key: Key,
    moves: Vec<Vertex>,
    values: Vec<u32>,
    /// What the line holds up to here, with as much again for the state's own history.
    bytes: usize,
}

impl Solver {
    /// A solver for scores, or in an impartial game for this measure.
    pub fn new(measure: Measure) -> Self {
        Self { measure, table: Table::default(), nodes: 0 }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The value of `state`, which is left as it was.
    pub fn value(&mut self, state: &mut dyn State, budget: &Budget) -> Result<u32, Stop> {
        let mut line = Vec::new();
        let value = self.search(state, &mut line, budget);
        line.iter().for_each(|_| state.undo());
        value
    }

    /// Whether no other move can change the value of `state`, once one leads to `option`.
    pub fn is_decisive(measure: Measure, state: &dyn State, option: u32) -> bool {
        state.turn().is_none() && measure != Measure::Nimber && measure.regret(option) == 0
    }

    /// Each node of `line` has one move made on `state`.
    fn search(
        &mut self,
        state: &mut dyn State,
        line: &mut Vec<Node>,
        budget: &Budget,
    ) -> Result<u32, Stop> {
        loop {
            let key = state.key();
            let mut node = match self.table.get(&key) {
                Some(&value) => {
                    let Some(mut parent) = line.pop() else { return Ok(value) };
                    state.undo();
                    parent.values.push(value);
                    parent
                }
                None => {
                    self.nodes += 1;
                    budget.spend(1)?;
                    let (moves, below) = (state.moves(), line.last().map_or(0, |node| node.bytes));
                    let bytes = below + key.bytes() + 4 * size_of_val(&*moves);
                    Node { key, moves, values: Vec::new(), bytes }
                }
            };
            let room = budget.memory.checked_sub(node.bytes).ok_or(Stop::Memory)?;
            let decided = |&last: &u32| Self::is_decisive(self.measure, state, last);
            if node.values.last().is_some_and(decided) {
                node.moves.clear();
            }
            if let Some(&v) = node.moves.get(node.values.len()) {
                state.make(v);
                line.push(node);
                continue;
            }
            let bytes = node.key.bytes();
            self.table.insert(node.key, state.combine(self.measure, &node.values), bytes, room);
        }
    }
}
