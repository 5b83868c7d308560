//! The referee: scores by trying every colouring, for boards of up to about 13 vertices.

use std::collections::HashMap;

use super::{Player, Position};

/// Remembers the positions that it has valued, so it serves one game on one graph.
#[derive(Debug, Default)]
pub struct Referee(HashMap<(Vec<Option<Player>>, Player), u32>);

impl Referee {
    /// The final score under best play from `position`, which is left as it was.
    pub fn value(&mut self, position: &mut Position) -> u32 {
        let key = (position.colours.clone(), position.mover());
        if let Some(&value) = self.0.get(&key) {
            return value;
        }
        let options = position.moves().into_iter().map(|v| {
            position.play(v).expect("a listed move is legal");
            let option = self.value(position);
            position.undo();
            option
        });
        let best = if key.1 == Player::Alice { options.max() } else { options.min() };
        let value = best.unwrap_or_else(|| position.score());
        self.0.insert(key, value);
        value
    }
}

/// [`Referee::value`] by a fresh referee.
pub fn value(position: &mut Position) -> u32 {
    Referee::default().value(position)
}
