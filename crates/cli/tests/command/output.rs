//! What the commands print, plain and as JSON.

use serde_json::{Value, json};

use crate::common::run;

fn succeed(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    let out = succeed(&format!("{arguments} --json"), input);
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The plain output, without its last line of method and time.
fn plain(arguments: &str) -> String {
    succeed(arguments, "").trim_end().rsplit_once("\n(").unwrap().0.to_owned()
}

#[test]
fn json_has_exactly_the_fields_that_apply() {
    let mut answer = objects("solve MAC path(4) --start 1 --value length --moves", "").remove(0);
    let fields = answer.as_object_mut().unwrap();
    assert!(fields.remove("seconds").unwrap().is_f64() && fields.remove("nodes").unwrap().is_u64());
    let moves = json!([
        {"move": "0", "winner": 1, "length": 1},
        {"move": "2", "winner": 2, "length": 2},
    ]);
    let expected = json!({
        "game": "mac", "board": "path(4)", "start": "1", "status": "solved", "method": "search",
        "winner": 1, "length": 1, "best": "0", "moves": moves,
    });
    assert_eq!(answer, expected);
}

#[test]
fn relator_games_speak_in_letters_and_words() {
    let answer = &objects("solve rel dihedral(5) --after rs r --value length", "")[0];
    assert_eq!((&answer["after"], &answer["position"]), (&json!(["r", "s", "r"]), &json!("s")));
    assert_eq!(
        plain("solve rel dihedral(5) --after rs r --value length"),
        "rel on dihedral(5) from e, after r s r (at s)\n\
         Player 2 wins in 4 moves. A winning move is s."
    );
}

#[test]
fn plain_answers() {
    assert_eq!(
        plain("solve aac path(4) --start 1 --moves"),
        "aac on path(4) from 1\nPlayer 1 wins. A winning move is 0.\n  \
         0  Player 1 wins\n  2  Player 2 wins"
    );
    assert!(plain("solve mac cycle(4)").ends_with("Player 2 wins. Every move of Player 1 loses."));
    assert!(plain("solve mac cycle(3) --after 1 2 0").ends_with("1 wins. The game is over."));
    assert!(plain("solve aac complete(1) --players 5").contains("Player 5 wins"));
}

#[test]
fn a_table_of_starts() {
    let table = "mac on standard input from every start
  start  winner    nimber  best move
  1      Player 1  1       2
  2      Player 1  1       1
  7      Player 2  0       -
Player 1 wins from 2 of 3 starts; Player 2 from 1.
(search";
    let out = succeed("solve mac - --start all --value nimber", "1 2\n7\n");
    assert!(out.starts_with(table), "{out}");
}

#[test]
fn a_stream_gives_its_results_in_order() {
    let answers = objects("solve mac - --start all", "A_\nBw\n");
    let places: Vec<_> = answers.iter().map(|a| json!([a["board"], a["start"]])).collect();
    let expected = json!([["A_", "0"], ["A_", "1"], ["Bw", "0"], ["Bw", "1"], ["Bw", "2"]]);
    assert_eq!(json!(places), expected);
}

#[test]
fn edge_lists_as_arcs_and_with_parallel_edges() {
    let winner = |options, edges| objects(options, edges)[0]["winner"].clone();
    assert_eq!(winner("solve edge-geography - --start b", "a b\n"), 1);
    assert_eq!(winner("solve edge-geography - --start b --directed", "a b\n"), 2);
    assert_eq!(winner("solve feedback - --keep-parallel", "a b\na b\n"), 2);
    let merged = run("solve feedback -", "a b\na b\n");
    assert!(merged.out.contains("Player 1 wins") && merged.err.contains("--keep-parallel"));
}

#[test]
fn info() {
    let expected = json!({
        "board": "dihedral(3)", "vertices": 6, "edges": 9, "directed": false,
        "degrees": [3, 3, 3, 3, 3, 3], "simple": true, "connected": true, "bipartite": false,
        "eulerian": false, "generators": ["r", "s"],
    });
    assert_eq!(objects("info dihedral(3)", ""), [expected]);
    let digraph = &objects("info - --directed", "a b\na c\n")[0];
    assert_eq!(json!([digraph["degrees"], digraph["in_degrees"]]), json!([[2, 0, 0], [1, 1, 0]]));
    let wheel = succeed("info wheel(5)", "");
    assert!(wheel.contains("5: u, v0, v1, v2, v3") && wheel.contains("4, 3 (4 times)"), "{wheel}");
}

#[test]
fn control_characters_in_names_are_escaped() {
    let name = "a\u{202e}b";
    let edges = format!("{name} c\nc d\nd {name}\n");
    let commands = ["solve mac - --start all --moves", "solve mac - --start z", "info -"];
    for arguments in commands.into_iter().chain(["solve mac - --json", "solve \u{1b}\u{9b} -"]) {
        let run = run(arguments, &edges);
        let shown = run.out + &run.err;
        assert!(
            !shown.is_empty() && !shown.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{shown:?}"
        );
    }
    assert_eq!(objects("solve mac -", &edges)[0]["start"], name);
}

#[test]
fn completions_and_manual_pages_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").out;
        assert!(script.contains("census") && script.contains("count-by"), "{shell}");
    }
    assert!(run("manual", "").out.contains(".TH graphgames 1"));
    let pages = format!("{}/man-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    assert_eq!(run(&format!("manual -o {pages}"), "").status, 0);
    let sweep = std::fs::read_to_string(format!("{pages}/graphgames-sweep.1")).unwrap();
    assert!(sweep.contains(r"\-\-expect"));
    std::fs::remove_dir_all(pages).unwrap();
}

#[test]
fn every_command_has_examples_that_it_accepts() {
    for command in graphgames_cli::command().get_subcommands_mut() {
        let call = format!("graphgames {}", command.get_name());
        for help in [command.render_help(), command.render_long_help()] {
            assert!(help.to_string().contains("\nExample"), "{call}");
        }
        let examples = command.get_after_help().unwrap().to_string();
        assert!(examples.contains(&call), "{call}");
        for (at, _) in examples.match_indices(&call) {
            let words = shlex::Shlex::new(examples[at..].lines().next().unwrap());
            let words = words.take_while(|word| !["|", ">", "&&"].contains(&word.as_str()));
            graphgames_cli::command().try_get_matches_from(words).map(drop).unwrap();
        }
    }
}
