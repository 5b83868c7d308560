//! What other programs in the field write. `tests/files/field/expected.tsv` has the right readings.

use std::io::{BufReader, Write};

use graphgames_board::{Board, Result};
use graphgames_formats::{Boards, Format, ReadOptions};

use crate::common::names;
use crate::{AUTO, edges, file, one, options, read, samples, write};

/// Each file with its row: the outcome, the counts, and words of which a refusal or note has one.
pub fn all() -> Vec<(Vec<u8>, Vec<String>)> {
    let table = String::from_utf8(file("field/expected.tsv")).unwrap();
    let row = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    table.lines().skip(1).map(row).map(|row| (file(&format!("field/{}", row[0])), row)).collect()
}

fn boards(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Vec<Board>> {
    read(bytes, options).into_iter().collect()
}

fn is_right(boards: &[Board], row: &[String]) -> bool {
    let graph = boards[0].graph();
    let mut degrees = graph.degrees();
    degrees.sort_unstable_by(|a, b| b.cmp(a));
    let degrees = degrees.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    [boards.len(), graph.order(), graph.size()].map(|count| count.to_string()) == row[2..5]
        && (row[5] == "-" || row[5] == degrees)
        && graph.is_directed() == row[7].contains("a digraph")
}

#[test]
fn each_file_is_read_or_named_and_no_advice_leads_astray() {
    let wrong = all().into_iter().filter_map(|(bytes, row)| {
        let is_named = |said: &str| row[6].split('|').any(|w| said.contains(&w.replace('?', "")));
        let (fits, said) = match boards(&bytes, AUTO) {
            Ok(boards) => {
                let notes = boards[0].notes().join("; ");
                let noted = row[1] == "refuse or note" && is_named(&notes);
                (noted || is_right(&boards, &row), format!("{} ({notes})", edges(&boards[0])))
            }
            Err(error) => {
                let said = format!("{error}; {}", error.help().unwrap_or_default());
                let is_safe = |format: Format| {
                    let forced = boards(&bytes, options(format.name()));
                    !said.contains("--format") || forced.map_or(true, |b| is_right(&b, &row))
                };
                let advised = error.help().is_some() && Format::all().all(is_safe);
                (row[1] != "read" && is_named(&said) && advised, said)
            }
        };
        (!fits).then(|| format!("{}: {said}", row[0]))
    });
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_changes_nothing_unless_it_is_cut() {
    let summary = |boards: Vec<Result<Board>>| {
        Vec::from_iter(boards.into_iter().map(|board| board.ok().map(|b| (names(&b), edges(&b)))))
    };
    let files = all().into_iter().chain(samples::all());
    for (bytes, row) in files.filter(|file| file.1[0] != "group_infinite.txt") {
        let packed = gzip(&bytes);
        let trickle = Boards::from_reader(BufReader::with_capacity(1, &*packed), "pipe", AUTO);
        assert_eq!(summary(trickle.collect()), summary(read(&bytes, AUTO)), "{}", row[0]);
        assert!(boards(&packed[..packed.len() - 5], AUTO).is_err(), "{}", row[0]);
    }
    assert_eq!(boards([gzip(b"C~\n"), gzip(b"Dhc\n")].concat(), AUTO).unwrap().len(), 2);
}

#[test]
fn planar_code() {
    let code = |header: &str, bytes: &[u8]| boards([header.as_bytes(), bytes].concat(), AUTO);
    let with_loop = code(">>planar_code<<", &[2, 1, 1, 2, 2, 0, 1, 1, 0]).unwrap();
    assert_eq!(edges(&with_loop[0]), "1-1 1-2 1-2");
    let wide = [0, 2, 0, 2, 0, 0, 0, 1, 0, 0, 0];
    assert_eq!(edges(&code(">>planar_code le<<", &wide).unwrap()[0]), "1-2");
    for (bytes, cause) in [
        (&wide[..], "which comes first"),
        (&[2, 2, 0, 1, 0, 2, 2, 0], "graph 2 of the planar code is cut short"),
        (&[2, 2, 0, 0], "only one of its ends"),
        (&[2, 1, 0, 2, 0], "only one of its ends"),
        (&[2, 3, 0, 0], "lists vertex 3"),
    ] {
        assert!(code(">>planar_code<<", bytes).unwrap_err().message().contains(cause), "{cause}");
    }
    assert_eq!(edges(&boards([2, 2, 0, 1, 0], options("planar_code")).unwrap()[0]), "1-2");
}

#[test]
fn several_groups_are_named_by_their_expressions() {
    let text = "dihedral(4)\n\nGroup([ (1,2,3),\n (1,2) ]); quaternion # two\n\
                [ Sym( [ 1 .. 3 ] ), Group([ (1,2), () ]) ]\n\
                F := FreeGroup(\"x\");; x := F.1;;\nG := F / [ x^2*F.1 ];\n\
                Finitely presented group < a | a^5 >\n";
    let found = boards(text, AUTO).unwrap();
    let found = Vec::from_iter(found.iter().map(|b| (b.name(), b.group().unwrap().order())));
    let expected = [
        ("dihedral(4)", 8),
        ("Group([ (1,2,3), (1,2) ])", 6),
        ("quaternion", 8),
        ("symmetric(3)", 6),
        ("Group([ (1,2)])", 2),
        ("<x | x^2*x >", 3),
        ("< a | a^5 >", 5),
    ];
    assert_eq!(found, expected);
    assert_eq!(one("Group((1,2))\n", AUTO).name(), "input");
    assert_eq!(one("cyclic(3)\n", AUTO).name(), "cyclic(3)");
    assert_eq!(edges(&one("path(1) path(2)\n", AUTO)), "path(1)-path(2)");
}

#[test]
fn each_board_knows_its_first_line() {
    for (text, expected) in [
        ("# two\nC~\n\nDhc\n", [2, 4]),
        ("A title here\np edge 1 0\n\np edge 1 0\n", [2, 4]),
        ("010\n101\n010\n\n010\n101\n010\n", [1, 5]),
        ("\ngraph {\n a }\ngraph { b }", [2, 4]),
        ("{\"links\": []}\n\n{\"links\": []}", [1, 3]),
        ("['C~',\n 'Dhc']", [1, 2]),
        ("Group((1,2),\n(2,3))\n\ncyclic(3)\n", [1, 4]),
        ("*Vertices 1\n*Edges\n*Vertices 1\n*Edges\n", [1, 3]),
    ] {
        let mut boards = Boards::from_reader(text.as_bytes(), "input", AUTO);
        let unfit = || graphgames_board::Error::value("unfit");
        let lines = [(); 2].map(|()| boards.next().unwrap().unwrap().locate(unfit()).line());
        assert_eq!(lines, expected.map(Some), "{text:?}");
    }
}

#[test]
fn dot_labels_a_name_that_graphviz_would_replace() {
    assert!(write(&one("b %a\n", AUTO), "dot").unwrap().contains("\"%a\" [label=\"%a\"]"));
}
