//! Files, with their format guessed and with options drawn from their length.
#![no_main]

use graphgames_board::limits::confined;
use graphgames_formats::{Boards, Format, ReadOptions, Writer};
use graphgames_fuzz::{VERTICES, check_error};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| confined(VERTICES, || {
    let draw = bytes.len();
    let format = Format::all().nth(draw / 4 % Format::all().count());
    let drawn = ReadOptions { format, directed: draw % 4 == 1, keep_parallel: draw % 4 == 2 };
    for options in [ReadOptions::default(), drawn] {
        for board in Boards::from_reader(bytes, "input", options).take(20) {
            let Ok(board) = board.inspect_err(check_error) else { break };
            let mut writer = Writer::new(["edges", "dot", "graphml"][draw % 3]).unwrap();
            let counts = |board: &graphgames_board::Board| {
                (board.graph().order(), board.graph().size(), board.graph().is_directed())
            };
            if board.graph().order() < 50
                && let Ok(written) = writer.write(&board)
            {
                let again = Boards::from_reader(written.text.as_bytes(), "", Default::default());
                assert_eq!(counts(&again.single().unwrap()), counts(&board));
            }
        }
    }
}));
