//! `graphgames kernel`.

use serde_json::{Value, json};

use crate::common::run;

/// The exit status and the objects printed, without their times.
fn objects(arguments: &str, input: &str) -> (i32, Vec<Value>) {
    let ran = run(&format!("kernel {arguments} --json"), input);
    let object = |line| {
        let mut object: Value = serde_json::from_str(line).unwrap();
        assert!(object.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
        object
    };
    (ran.status, ran.out.lines().map(object).collect())
}

#[test]
fn shows_the_kernel_and_its_graph() {
    let found = run("kernel path(5) --start 2", "");
    let expected = "\
path(5) has an even kernel through 2.
Kernel B, 3 vertices: 0, 2, 4
Neighbours W, 2 vertices: 1, 3
Even kernel graph, 4 edges
  0: 1
  2: 1, 3
  4: 3
";
    assert_eq!((found.status, found.out.as_str()), (0, expected));
    let none = run("kernel triangular(5)", "");
    assert_eq!((none.status, &*none.out), (0, "triangular(5) has no even kernel through (0,0).\n"));
}

#[test]
fn json_has_a_list_or_null() {
    let found = json!({
        "board": "path(3)", "start": "0", "status": "solved",
        "kernel": ["0", "2"], "white": ["1"], "kernel_edges": [["0", "1"], ["2", "1"]],
    });
    assert_eq!(objects("path(3)", ""), (0, vec![found]));
    let none = json!({"board": "path(3)", "start": "1", "status": "solved", "kernel": null});
    assert_eq!(objects("path(3) --start 1", ""), (0, vec![none]));
}

#[test]
fn parallel_edges_count() {
    let (_, answers) = objects("- --keep-parallel", "a b\na b\n");
    assert_eq!(answers[0]["kernel_edges"], json!([["a", "b"], ["a", "b"]]));
}

#[test]
fn a_stream_gets_an_answer_for_each_graph() {
    let (status, answers) = objects("-", "Bw\nCl\n@\n");
    let kernels: Vec<_> = answers.iter().map(|answer| &answer["kernel"]).collect();
    assert_eq!((status, json!(kernels)), (0, json!([null, ["0", "2"], ["0"]])));
    assert_eq!(run("kernel -", "Bw\nCl\n@\n").out.split("\n\n").count(), 3);
}

#[test]
fn a_limit_never_reads_as_no_kernel() {
    for (limit, stopped) in [("--time 1us", "time"), ("--memory 64K", "memory")] {
        let unknown = json!({
            "board": "triangular(200)", "start": "(0,0)", "status": "unknown", "stopped": stopped,
        });
        assert_eq!(objects(&format!("triangular(200) {limit}"), ""), (3, vec![unknown]));
        let plain = run(&format!("kernel triangular(200) {limit}"), "");
        assert!(plain.out.contains(&format!("is unknown: the {stopped} ran out")), "{}", plain.out);
    }
}

#[test]
fn refuses_what_has_no_kernels_defined() {
    for (arguments, input, cause) in [
        ("directed_cycle(4)", "", "is a digraph"),
        ("-", "a b\nb b\n", "has a loop at b"),
        ("- --format graph6", "?\n", "has no vertices"),
        ("path(3) --start nowhere", "", "nowhere"),
        ("path(3) --game aac", "", "matchings decide it"),
        ("path(3) --game lcs", "", "has no token"),
        ("path(3) --game mak", "", "did you mean `mac`"),
        ("path(3) --game rel", "", "is played on a group"),
        ("torus(2,3) --game mac", "", "parallel edges"),
        ("directed_cycle(4) --game mac", "", "digraphs"),
    ] {
        let refused = run(&format!("kernel {arguments}"), input);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn names_cannot_steer_the_terminal() {
    let shown = run("kernel -", "a\u{202e}x b\u{202e}x\nb\u{202e}x c\n").out;
    assert!(shown.contains("Kernel B") && !shown.contains('\u{202e}'), "{shown:?}");
}

#[test]
fn the_game_chooses_the_kind_of_kernel() {
    let expected = "\
cyclic(4) has a cycle kernel through e.
Kernel B, 2 vertices: e, a^2
Neighbours W, 2 vertices: a, a^-1
Cycle kernel graph, 4 edges
  e: a, a^-1
  a^2: a, a^-1
";
    assert_eq!(run("kernel cyclic(4) --game rel", "").out, expected);
    assert_eq!(
        run("kernel cycle(5) --game mac", "").out,
        "cycle(5) has no cycle kernel through 0.\n"
    );
    for game in ["feedback", "edge-geography"] {
        let (_, mut plain) = objects("torus(4,6)", "");
        plain[0]["game"] = game.into();
        assert_eq!(objects(&format!("torus(4,6) --game {game}"), ""), (0, plain));
    }
    let (status, open) = objects("grid(300,300) --game mac --time 1us", "");
    assert_eq!((status, &open[0]["stopped"], open[0].get("kernel")), (3, &json!("time"), None));
}
