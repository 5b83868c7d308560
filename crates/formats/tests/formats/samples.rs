//! The files in `tests/files`, whose right readings are in `expected.tsv` there.

use std::io::BufReader;

use graphgames_board::{Board, Result};
use graphgames_formats::Boards;

use crate::common::names;
use crate::{AUTO, edges, file, read};

/// Each file with its row of `expected.tsv`.
pub fn all() -> Vec<(Vec<u8>, Vec<String>)> {
    let table = String::from_utf8(file("expected.tsv")).unwrap();
    let row = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    table.lines().skip(1).map(row).map(|row| (file(&row[0]), row)).collect()
}

/// The line and some words of each refusal.
const REFUSALS: &[(&str, u64, &str)] = &[
    ("g6_truncated.g6", 2, "12 vertices need 11 data characters, and it has 8"),
    ("g6_bad_character.g6", 1, "'0' in column 4"),
    ("s6_incremental_first.s6", 1, "no graph comes before"),
    ("d6_old_plus.d6", 1, "obsolete"),
    ("dimacs_vertex_zero.col", 4, "vertex 0 is outside 1..4"),
    ("dimacs_cut_short.col", 1, "promises 9 edges, and the file has 4"),
    ("matrix_or_edges_2x2.txt", 1, "2 by 2"),
    ("graphml_mixed.graphml", 6, "mixed"),
    ("empty.txt", 0, "no graph"),
    ("group_infinite.txt", 1, "infinite"),
    ("group_overlapping_cycles.g", 1, "point 2 repeats"),
    ("group_pc_names_only.g", 1, "permutation"),
    ("group_dihedral_ambiguous.txt", 1, "order"),
];

#[test]
fn each_file_gives_its_reading() {
    for (bytes, row) in all() {
        let name = &row[0];
        let boards = match read(bytes, AUTO).into_iter().collect::<Result<Vec<_>>>() {
            Ok(boards) => boards,
            Err(error) => {
                assert_eq!(row[1], "refuse", "{name}: {error}");
                let (_, line, words) = REFUSALS.iter().find(|known| known.0 == name).unwrap();
                let said = format!("{error} {}", error.help().unwrap_or_default());
                assert!(
                    said.contains(words) && error.line().unwrap_or(0) == *line,
                    "{name}: {said}"
                );
                continue;
            }
        };
        let graph = boards[0].graph();
        let mut degrees = graph.degrees();
        degrees.sort_unstable_by(|a, b| b.cmp(a));
        let degrees = degrees.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let (count, order, size) = (boards.len(), graph.order(), graph.size());
        let found = match boards[0].group() {
            Some(group) => format!("ok 0 {} - - -", group.order()),
            None if graph.is_directed() => format!("ok {count} {order} {size} yes -"),
            None => format!("ok {count} {order} {size} no {degrees}"),
        };
        assert_eq!(found, row[1..7].join(" "), "{name}");
    }
}

#[test]
fn what_counts_do_not_show() {
    let boards = |name| read(file(name), AUTO).into_iter().map(Result::unwrap).collect::<Vec<_>>();
    let sizes: Vec<_> = boards("s6_incremental.s6").iter().map(|b| b.graph().size()).collect();
    assert_eq!(sizes, [18, 17, 19]);
    for (name, expected) in [
        ("edges_windows1252.csv", "été forêt île côte"),
        ("edges_utf16_tabs.txt", "α β ε γ δ ζ η"),
        ("dot_groups_subgraph.gv", "a b c d e far end lone"),
        ("matrix_labels.csv", "A B C D E"),
        ("adjlist_colon_clean.lst", "1 2 3 4 5 6"),
        (
            "edges_awkward_names.csv",
            "café north gate #3 the \"hub\" (0,1) 01 =SUM(1) <b>x</b> NA 1 v'",
        ),
    ] {
        assert_eq!(names(&boards(name)[0]), expected);
    }
    assert_eq!(edges(&boards("matrix_asymmetric.txt")[0]), "0>1 0>2 1>2 2>3 3>0");
    assert_eq!(edges(&boards("json_links_by_index.json")[0]), "w-x x-y y-z");
}

#[test]
fn a_file_reads_the_same_however_it_is_saved() {
    let summary = |boards: Vec<Result<Board>>| -> Vec<_> {
        boards.into_iter().map(|board| board.ok().map(|b| (names(&b), edges(&b)))).collect()
    };
    for (bytes, row) in all().into_iter().filter(|sample| sample.1[1] == "ok") {
        let Ok(text) = str::from_utf8(&bytes) else { continue };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let expected = summary(read(&bytes, AUTO));
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\n \n{}\n\n", text.replace('\n', " \n").replace("\\ \n", "\\\n")).into_bytes(),
            format!("```text\n{text}\n```\n").into_bytes(),
            format!("# a remark\n{text}").into_bytes(),
            format!("{}{text}", "# a long remark\n".repeat(10_000)).into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ] {
            let start = String::from_utf8_lossy(&saved[..saved.len().min(30)]);
            assert_eq!(summary(read(&saved, AUTO)), expected, "{}: {start:?}", row[0]);
        }
        let trickle = Boards::from_reader(BufReader::with_capacity(1, &*bytes), "pipe", AUTO);
        assert_eq!(summary(trickle.collect()), expected, "{}", row[0]);
    }
}
