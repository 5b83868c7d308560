//! Files that are ambiguous, cut short, contradictory or too large.

use graphgames_board::ErrorKind;
use graphgames_formats::Format;

use crate::{AUTO, options, read, samples};

/// The file, the line at fault (or 0), and words of the cause.
pub const REFUSALS: &[(&[u8], u64, &str)] = &[
    (b"\n  \n# nothing\n", 0, "no graph"),
    (b">>graph6<<\n", 0, "no graph"),
    (b"a b\nb \xc3\xa9\nb caf\xe9\n", 2, "mixes"),
    (b"\xff\xfea\0 \0b\0\n\0b\0 \0c", 2, "UTF-16"),
    (b"a b\n\0\0", 2, "NUL"),
    (b"\x1f\x8b\x08\0", 0, "gzip data is cut short"),
    (b"BZh91AY", 0, "compressed"),
    (b"PK\x03\x04", 0, "workbook"),
    (b"Dh\nDhc\n", 1, "too short"),
    (b"Dhcc\n", 1, "too long"),
    (b"Dhd\n", 1, "padding"),
    (b"&BP\n", 1, "digraph6 string is too short"),
    (b":M`ESwCjGtyGaeqhj_\n", 1, "cut short"),
    (b":DaQi~~~\n", 1, "not padding"),
    (b"Dhc 5\nDyG 3\n", 1, "graph6 with a number"),
    (b"1 IheA@GUAo\n2 EFz_\n", 1, "graph6 with a number"),
    (b"IheA@GUAo Petersen\nC~ K4\n", 1, "graph6 with a number"),
    (b"id,graph6\n1,C~\n2,EFz_\n", 1, "graph6 with a number"),
    (b"0,1\na,b\nb,c\n", 1, "titles of the columns"),
    (b"My graph\np edge 3 1\ne 1 4\n", 3, "outside"),
    (b"My title\ngraph {\n a -> b }\n", 3, "->"),
    (b"*Vertices 2\n", 1, "cut short"),
    (b"*Vertices 2\n*Edges\n1 2\n*Arcs\n2 1\n", 5, "mixed"),
    (b"*Vertices 2\n*Edges\n1 3\n", 3, "outside"),
    (b"Graph 1:\n1 : 2 3\n2 : 1 3\n", 1, "cut short"),
    (b"3 bc,ca,a\n", 1, "only one of its ends"),
    (b"[ Group((1,2)\n", 1, "never closed"),
    (b"a,b\n\"c,d\ne,f\n", 2, "never closed"),
    (b"a=1 b\n", 1, "does not look like a vertex name"),
    (b"0 1\n0 2 3\n", 2, "3 columns, and line 1 has 2"),
    (b"a b\na New York\n", 2, "has more"),
    (b"from,to\na,b,c\n", 2, "has more"),
    (b"from,to,weight\na,,3\n", 2, "second name is missing"),
    (b"a,b\n,c\n", 2, "first name is missing"),
    (b"a b 1\na c 0\n", 2, "weight of 0"),
    (b"0,5,6\n1,6,7\n2,7,7\n3,5,7\n", 1, "row numbers"),
    (b"0 1 2\n1 3 4\n", 1, "no line of its own"),
    (b"0,1\n1,2\n2 3\n", 3, "separated differently"),
    (b"0 1\n1 2\n2,3\n", 3, "separated differently"),
    (b"#3,a\na,b\n", 1, "could be a comment"),
    (b"from,to\n#REF!,2\n", 2, "could be a comment"),
    (b"0,1#0,3#\n", 1, "`#`"),
    (b"a b\n\"b c\n", 2, "never closed"),
    (b"0 1\n1 2\n2", 3, "cut short"),
    (b"(0, 1), (1, 2)\n", 1, "list of two edges"),
    (b"4 3\n1 2\n2 3\n3 4\n", 1, "count"),
    (b"4\n0 1\n1 2\n2 3\n", 1, "count"),
    (b"4\n3\n0 1\n1 2\n2 3\n", 1, "count"),
    (b"3 3 3\n1 2 1\n1 3 1\n2 3 1\n", 1, "count"),
    (b"from,to\n-,-\n0,1\n1,2\n", 2, "title"),
    (b"1 ann\n2 bob\n#\n1 2\n", 1, "labels"),
    (b"Person Friend\n0 1\n1 2\n", 1, "title"),
    (b"0 1\n1 2\nEND\n", 3, "title"),
    (b"from,to\na,b\nfrom,to\nc,d\n", 3, "title"),
    (b"Source,Target,Type\na,b,Directed\nb,c,Undirected\n", 3, "mixed"),
    (b"Adjacency_Listing\n0,1#2,#\n", 2, "not an edge"),
    (b"e 1 2\ne 2 3\n", 1, "header"),
    (b"p max 3 1\n1 2 0\n", 1, "not a kind of graph"),
    (b"p edge 3 1\ne 1 2\ne 2 3\n", 1, "promises 1 edges"),
    (b"p edge 3 2\ne 1 2\ne 2\n", 3, "expected an edge"),
    (b"1: 2 3\n2: 1 3\n", 1, "`1` lists `3` but is not listed back"),
    (b"1: 2\n2: 1\n2: 1\n", 3, "twice"),
    (b"1: 2\n2: 1\n\nNumber of Edges: 2\n", 4, "says 2 edges"),
    (b"Graph 1, order 3.\n0 : 1;\n1 : 0;\n", 3, "cut short"),
    (b"Graph 1, order 2.\n0 : 1;\n1 : ;\n", 3, "upper triangle"),
    (b"0 1 1\n1 0 1\n", 1, "not square"),
    (b"0 1 1\n1 0 1\n1 1 0\n1 1 1\n", 4, "not square"),
    (b"0 1 1\n1 0\n1 1 0\n", 2, "2 entries"),
    (b"2 -1 -1\n-1 2 -1\n-1 -1 2\n", 1, "neither 0 nor 1"),
    (b",a,b\nx,0,1\ny,1,0\n", 2, "no column of that name"),
    (b",a,b\na,0,1\na,1,0\n", 3, "twice"),
    (b"%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n", 2, "promises 2"),
    (b"%%MatrixMarket matrix coordinate pattern general\n2 3 0\n", 2, "not square"),
    (b"%%MatrixMarket matrix coordinate complex hermitian\n", 1, "banner"),
    (b"[[0, 1], [1, 0]]\n", 1, "2 by 2"),
    (b"[[1, 3], [0, 2], [1, 3], [0, 2]]\n", 1, "neighbours"),
    (b"[[0, 1, 1],\n [1, 0]\n, [1, 1, 0]]", 2, "not a row"),
    (b"[[0, 1, ..., 1]]", 1, "expected a name"),
    (b"{1 <-> 2,\n 2 -> 3}", 2, "mixed"),
    (b"{1 -> {2, 3}}", 1, "not an edge"),
    (b"[(1, 2), ('1', 3)]", 1, "quotation marks"),
    (b"{0: [(1, 5)], 1: []}", 1, "weights"),
    (b"{'nodes': [1, 2], 'edges': [(1, 2)]}", 1, "not a vertex with"),
    (b"Graph[{1, 2},\n{1 <-> 3}]", 2, "not among the vertices"),
    (b"graph {\n a -> b\n}\n", 2, "`--`, not `->`"),
    (b"graph {\n a -- 1b\n}\n", 2, "double quotes"),
    (b"graph {\n a -- b /* c\n}\n", 2, "never closed"),
    (b"graph { subgraph s {a}\n b -- subgraph s {} }", 2, "used before"),
    (b"graph [\n node [ id 1\n node [ id 2 ] ] ]", 3, "missing"),
    (b"graph [ node [ id 1 ]\n node [ id 1 ] ]", 2, "twice"),
    (b"graph [ node [ id 1 ]\n edge [ source 1 target 2 ] ]", 2, "not among"),
    (b"<graphml><graph>\n<hyperedge/></graph></graphml>", 2, "`hyperedge`"),
    (b"<graphml><graph><node id='a'>\n<graph/></node></graph></graphml>", 2, "`graph`"),
    (b"<!DOCTYPE g [<!ENTITY a 'b'>]>\n<graphml><graph><node id='&a;'/>", 2, "malformed"),
    (b"<?xml version='1.0'?>\n<gexf/>", 1, "GEXF"),
    (b"{\"nodes\": [1, 2],\n\"links\": [{\"source\": 0, \"target\": 1}]}", 2, "not among"),
    (b"{\"nodes\": [], \"links\": [],\n\"edges\": []}", 2, "duplicate"),
    (b"# a group\nGroup([ (1,1\\\n2),\n (1,2)(2,3) ])\n", 4, "point 2 repeats"),
    (b"Group((1,2)) file(\"x\")\n", 1, "nothing more"),
];

#[test]
fn each_refusal_names_its_line_and_cause() {
    let wrong = REFUSALS.iter().filter_map(|&(bytes, line, words)| {
        let text = String::from_utf8_lossy(bytes);
        let [Err(error)] = &read(bytes, AUTO)[..] else {
            return Some(format!("{text:?} was read"));
        };
        let placed = (error.file(), error.line().unwrap_or(0)) == (Some("input"), line);
        (!placed || !error.message().contains(words)).then(|| format!("{text:?}: {error}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!("metis".parse::<Format>().unwrap_err().help().unwrap().contains("dimacs"));
    assert!(read("graph { a -- b }", options("directed"))[0].is_err());
}

/// In these formats the end is marked, so no part of a file may pass for a smaller graph.
#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let marked = ["dot_", "gml_", "graphml_", "json_", "sage_", "mathematica_", "matrix_python"];
    for (bytes, row) in samples::all() {
        if marked.iter().any(|prefix| row[0].starts_with(prefix)) {
            let opened = bytes.iter().position(|byte| b"{[<".contains(byte)).unwrap();
            for end in opened + 2..bytes.trim_ascii_end().len() {
                assert!(read(&bytes[..end], AUTO).last().unwrap().is_err(), "{} at {end}", row[0]);
            }
        }
    }
}

#[test]
fn huge_sizes_and_deep_nesting_are_refused_at_once() {
    let many = |prefix| (0..9000).map(|v| format!("{prefix}{v} ")).collect::<String>();
    for text in [
        "~~~~~~~~".to_owned(),
        ":~~~~~~~~".to_owned(),
        "&~~~~~~~~".to_owned(),
        "p edge 99999999999999999999999 1".to_owned(),
        "p edge 5 999999999999".to_owned(),
        "Graph 1, order 4000000000.".to_owned(),
        "%%MatrixMarket matrix array real general\n4000000000 4000000000".to_owned(),
        format!("graph {{ {{{}}} -- {{{}}} }}", many("u"), many("v")),
        format!("graph {}", "{ ".repeat(100_000)),
        format!("graph [ {}", "a [ ".repeat(100_000)),
        "[ ".repeat(100_000),
    ] {
        let error = read(&text, AUTO).remove(0).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
    for text in [
        format!("<graphml><desc>{}", "<a>".repeat(100_000)),
        format!("{{\"links\": [], \"nodes\": [{}{}]}}", "[".repeat(100_000), "]".repeat(100_000)),
    ] {
        assert!(read(&text, AUTO)[0].is_err());
    }
}
