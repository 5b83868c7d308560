//! The referee: values by trying every line of play, for small boards only.

use foldhash::HashMap;

use crate::{Key, Measure, State};

/// Remembers the positions that it has valued, so it serves one game on one graph.
#[derive(Debug, Default)]
pub struct Referee {
    measure: Measure,
    values: HashMap<Key, u32>,
}

impl Referee {
    /// A referee that values impartial games by this measure.
    pub fn new(measure: Measure) -> Self {
        Self { measure, values: HashMap::default() }
    }

    /// The value of `state`, which is left as it was.
    pub fn value(&mut self, state: &mut dyn State) -> u32 {
        let key = state.key();
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let mut options = Vec::new();
        for v in state.moves() {
            state.make(v);
            options.push(self.value(state));
            state.undo();
        }
        let value = state.combine(self.measure, &options);
        self.values.insert(key, value);
        value
    }
}

/// [`Referee::value`] by a fresh referee.
pub fn value(state: &mut dyn State, measure: Measure) -> u32 {
    Referee::new(measure).value(state)
}
