//! `graphgames draw`. DOT shows the marks most plainly, so most tests read that.

use std::fs;
use std::path::Path;

use crate::common::run;

fn dot(arguments: &str) -> String {
    let run = run(&format!("draw {arguments} --to dot"), "");
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

/// The vertices and edges, as DOT names them, whose attributes have this text.
fn marked<'a>(dot: &'a str, mark: &str) -> Vec<&'a str> {
    let statements = dot.lines().filter_map(|line| line.trim().split_once(" [pos"));
    statements.filter(|(_, attributes)| attributes.contains(mark)).map(|(what, _)| what).collect()
}

const BOLD: &str = "penwidth=3.6";
const BLACK: &str = "fillcolor=\"#1F2328\"";

#[test]
fn a_line_follows_the_moves_and_then_best_play() {
    let line = dot("cycle(5) --game mac --after 4");
    assert_eq!(marked(&line, BOLD), ["1 -- 0", "2 -- 1", "3 -- 2", "4 -- 3", "0 -- 4"]);
    assert_eq!(marked(&line, "label=\"5\""), ["1 -- 0"]);
    assert!(line.contains("after move 1 Player 1 wins"));
    assert_eq!(marked(&dot("cycle(5) --game mac --after 4 --show position"), BOLD), ["0 -- 4"]);
    assert_eq!(marked(&dot("prism(3) --game mac --value length"), BOLD).len(), 5);
    let colouring = dot("grid(3,4) --game lcs");
    assert!(colouring.contains("the score is 5") && colouring.contains("component has 5 vertices"));
    assert_eq!(marked(&colouring, "square").len(), 6);
}

#[test]
fn the_starts_differ_in_shape() {
    assert_eq!(marked(&dot("path(5) --game aac --start all"), "square"), ["0", "2", "4"]);
    assert_eq!(marked(&dot("path(3) --game aac --show starts --value length"), "[2]"), ["0", "2"]);
}

#[test]
fn reasons_are_marked() {
    assert_eq!(marked(&dot("path(5) --show matching --start 2"), BOLD), ["0 -- 1", "3 -- 4"]);
    assert_eq!(marked(&dot("path(5) --show kernel"), BLACK), ["0", "2", "4"]);
    let won = dot("path(4) --game edge-geography --show kernel");
    assert!(
        marked(&won, BLACK) == ["1", "3"] && won.contains("Player 1 wins by playing 1 and then")
    );
    assert_eq!(marked(&dot("cycle(6) --game mac --show kernel"), BLACK), ["0", "2", "4"]);
    let pairing = dot("cycle(12) --show pairing");
    assert!(pairing.contains("Bob holds the score to 2") && marked(&pairing, BOLD).len() >= 5);
    let none = run("draw feedback_gk(2) --show kernel", "");
    assert!(
        none.status == 0
            && none.err.contains("No even kernel")
            && none.out.contains("No even kernel")
    );
}

#[test]
fn a_tree_has_one_move_of_the_winner_and_all_of_the_loser() {
    // Player 2 wins, so the levels have 1, 3, 3, 6 and 6 nodes.
    let tree = dot("petersen --game mac --show tree --depth 4");
    assert_eq!((marked(&tree, "tooltip").len(), marked(&tree, BOLD).len()), (19, 9));
}

#[test]
fn a_limit_gives_a_figure_that_says_unknown() {
    for view in ["line", "tree"] {
        let arguments = format!("draw triangular(13) --game feedback --value length --show {view}");
        let run = run(&format!("{arguments} --time 20ms"), "");
        assert!(run.status == 3 && run.out.contains("is unknown: the time ran out"), "{}", run.err);
    }
}

#[test]
fn files_are_named_by_format_and_number() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("draw");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let draw = |name: &str| run(&format!("draw - -o {}", folder.join(name).display()), "Bw\nCF\n");
    assert_eq!(draw("g{}.tex").status, 0);
    assert!(fs::read_to_string(folder.join("g2.tex")).unwrap().contains("\\coordinate (v3)"));
    let one = draw("one.SVG");
    assert!(one.status == 2 && one.err.contains("only the first board"));
    assert!(fs::read_to_string(folder.join("one.SVG")).unwrap().starts_with("<svg"));
    let board = folder.join("board.dot").display().to_string();
    fs::write(&board, "graph { a -- b }").unwrap();
    assert_eq!(run(&format!("draw {board} -o {board}"), "").status, 2);
    assert_eq!(fs::read_to_string(&board).unwrap(), "graph { a -- b }");
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, message) in [
        ("petersen -o a.png", "end the name with .svg"),
        ("petersen -o no/such/a.svg", "directory does not exist"),
        ("petersen --to pdf", "no figure format"),
        ("petersen --start 3", "need a game"),
        ("petersen --show tree", "need a game"),
        ("petersen --show kernal", "did you mean `kernel`"),
        ("petersen --game mac --show matching", "show a kernel instead"),
        ("petersen --game mac --show tree --start all", "leave --show out"),
        ("petersen --game mac --depth 2", "only a strategy tree"),
        ("petersen --game mac --show kernel --players 3", "two players"),
        ("petersen --game lcs --start all", "no start"),
        ("directed_cycle(3) --game edge-geography --show kernel", "on a digraph"),
        ("complete(12) --game aac --show tree --depth 11", "over 1000 nodes"),
        ("grid(200,200) --game mac", "too large to draw"),
    ] {
        let run = run(&format!("draw {arguments}"), "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(message),
            "{arguments}: {}",
            run.err
        );
    }
}

#[test]
fn the_picture_in_the_readme_is_what_its_command_draws() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let command =
        readme.lines().find_map(|line| line.strip_prefix("graphgames draw")?.split_once(" -o "));
    let (arguments, file) = command.unwrap();
    let drawn = run(&format!("draw{}", arguments.replace('\'', "")), "").out;
    assert!(drawn == fs::read_to_string(root.join(file)).unwrap(), "run the command again");
}
