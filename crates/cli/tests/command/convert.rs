//! `graphgames convert`.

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
