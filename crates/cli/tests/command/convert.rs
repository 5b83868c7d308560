//! `graphgames convert`.

use std::fs;

use crate::common::run;

#[test]
fn a_stream_is_converted_and_a_loss_is_noted_once() {
    let converted = run("convert - --to graph6", "graph { a -- b }\ngraph { a -- b -- c }\n");
    assert_eq!((converted.status, &*converted.out), (0, "A_\nBg\n"));
    assert_eq!(converted.err.matches("has no names").count(), 1);
}

#[test]
fn an_edge_list_reads_back_without_options() {
    let written = run("convert - --to edges --directed --keep-parallel", "a b\na b\n");
    assert_eq!(run("convert - --to dot", &written.out).out.matches("\"a\" -> \"b\"").count(), 2);
}

#[test]
fn a_refusal_leaves_the_file_alone_and_earlier_boards_are_kept() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let path = format!("{folder}/converted.g6");
    let convert = |board: &str, input: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_graphgames"));
        command.args(["convert", board, "--to", "graph6", "-o", &path]).write_stdin(input);
        (command.output().unwrap().status.code(), fs::read_to_string(&path).unwrap())
    };
    assert_eq!(convert("path(2)", ""), (Some(0), "A_\n".to_owned()));
    assert_eq!(convert("torus(2,3)", ""), (Some(2), "A_\n".to_owned()));
    assert_eq!(convert(&path, ""), (Some(2), "A_\n".to_owned()));
    assert_eq!(convert("-", "Bg\nB\n"), (Some(2), "Bg\n".to_owned()));
}
