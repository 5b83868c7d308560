//! Checking and damaging the samples.

use serde_json::Value;

/// The number of certificates in `file`, or the first flaw.
pub fn check(file: &[u8]) -> Result<usize, String> {
    graphgames_proof::read(file).map(|read| read?.check().map(|_| 1)).sum()
}

/// Asserts the complaint about `sample` once the part at `pointer` is `value`. In the pointer,
/// `~` stands for a token game's witness, and `@` for a colouring game's claim.
#[track_caller]
pub fn assert_flaw(sample: &str, pointer: &str, value: Value, complaint: &str) {
    let mut damaged: Value = serde_json::from_str(sample).unwrap();
    let pointer = pointer.replace("/~", "/claim/token/witness").replace("/@", "/claim/colouring");
    *damaged.pointer_mut(&pointer).unwrap() = value;
    let flaw = check(&serde_json::to_vec_pretty(&damaged).unwrap()).unwrap_err();
    assert!(flaw.contains(complaint), "{flaw}");
}
