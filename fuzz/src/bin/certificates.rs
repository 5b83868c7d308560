//! Certificates of boards and of families, through the reader and the checker.
#![no_main]

use graphgames_board::limits::confined;
use graphgames_fuzz::VERTICES;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| confined(VERTICES, || {
    for entry in graphgames_proof::read(bytes).flatten() {
        entry.check().ok();
    }
}));
