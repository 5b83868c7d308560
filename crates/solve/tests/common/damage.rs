//! Random damage to a certificate.

use fastrand::Rng;
use serde_json::Value;

/// Changes, drops, repeats or moves one random part.
/// `reword` gives the text that replaces a string.
pub fn damage(rng: &mut Rng, value: &mut Value, reword: fn(&mut Rng, &str) -> String) {
    match value {
        Value::Object(fields) => {
            let field = rng.choice(fields.values_mut()).unwrap();
            damage(rng, field, reword);
        }
        Value::Array(items) if items.is_empty() => items.push(rng.u32(..4).into()),
        Value::Array(items) => {
            let (at, other) = (rng.usize(..items.len()), rng.usize(..items.len()));
            match rng.u8(..8) {
                0 | 1 => drop(items.remove(at)),
                2 => items.push(items[at].clone()),
                3 => items.swap(at, other),
                _ => damage(rng, &mut items[at], reword),
            }
        }
        Value::Number(_) => {
            *value =
                if rng.u8(..16) == 0 { u32::MAX } else { rng.u32(..12) % rng.u32(3..=12) }.into()
        }
        Value::Bool(flag) => *flag ^= true,
        Value::String(text) => *text = reword(rng, text),
        Value::Null => {}
    }
}
