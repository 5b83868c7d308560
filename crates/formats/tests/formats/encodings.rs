//! Names outside ASCII, however few they are and wherever they come.

use std::io::{BufReader, Read};

use encoding_rs::WINDOWS_1252;
use graphgames_formats::{Boards, decode};

use crate::streams::{Endless, Stalled};
use crate::{AUTO, read};

/// A comment that is longer than what is read at once.
fn filler() -> String {
    format!("# {}\n", "x".repeat(200_000))
}

#[test]
fn one_accented_name_is_enough() {
    let filler = filler();
    for name in ["café", "Tromsø", "Niño", "Gießen", "Forlì", "Århus", "Ö", "£5", "d’Or"]
    {
        for text in [format!("b,{name}"), format!("{filler}b,{name}\n")] {
            for (bytes, is_guess) in
                [(text.as_bytes(), false), (&WINDOWS_1252.encode(&text).0, true)]
            {
                assert_eq!(decode(bytes).unwrap(), text);
                let board = read(bytes, AUTO).remove(0).unwrap();
                assert!(board.vertex(name).is_ok(), "{name}");
                assert_eq!(board.notes().join(" ").contains("Windows-1252"), is_guess);
            }
        }
    }
}

#[test]
fn a_late_change_of_encoding_is_refused_with_its_line() {
    let filler = filler();
    let [utf8, legacy] = ["a café\n".as_bytes(), b"a caf\xe9\n"];
    for (first, last) in [(utf8, legacy), (legacy, utf8)] {
        let bytes = [first, filler.as_bytes(), last].concat();
        assert_eq!(read(&bytes, AUTO).remove(0).unwrap_err().line(), Some(3));
        assert!(decode(&bytes).is_err());
    }
}

#[test]
fn a_byte_order_mark_does_not_stop_a_stream() {
    for (mark, line) in [(&b"\xef\xbb\xbf"[..], &b"Bw\n"[..]), (b"\xff\xfe", b"B\0w\0\n\0")] {
        let endless = BufReader::new(mark.chain(Endless(line)));
        assert_eq!(Boards::from_reader(endless, "pipe", AUTO).take(9).flatten().count(), 9);
        let stalled = BufReader::new(mark.chain(line).chain(Stalled));
        assert!(Boards::from_reader(stalled, "pipe", AUTO).next().unwrap().is_ok());
    }
}
