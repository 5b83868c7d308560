//! The dialects of each format, with the names and edges that they stand for.

use crate::common::names;
use crate::{AUTO, edges, one, options, read};

/// Options, text, the names in order, the edges, and words of the notes if there are any.
pub type Reading = [&'static str; 5];

#[rustfmt::skip]
const EDGE_LISTS: &[Reading] = &[
    ["", "1 2\n2 3\n3 1\n", "1 2 3", "1-2 1-3 2-3", ""],
    ["", "# a path\n\n  a\tb  \nb\t\tc # last\nlone", "a b c lone", "a-b b-c", ""],
    ["", "alice\nbob carol\ncarol alice\n", "alice bob carol", "alice-carol bob-carol", ""],
    ["", "Bo\nAl Cy\nCy Bo\n", "Bo Al Cy", "Al-Cy Bo-Cy", ""],
    ["", "Bo\nAl Cy\n", "Bo Al Cy", "Al-Cy", "component of its own"],
    ["", "c\np q\nc e\n", "c p q e", "c-e p-q", ""],
    ["", "% note\n0, 1\n1,2,\n,,\n", "0 1 2", "0-1 1-2", ""],
    ["", "0 1\n1\t2\n2\t3\n", "0 1 2 3", "0-1 1-2 2-3", ""],
    ["", "(0, 0) (0, 1)\n(0, 1) (1, 1)\n", "(0, 0) (0, 1) (1, 1)", "(0, 0)-(0, 1) (0, 1)-(1, 1)", ""],
    ["", "\"a b\",\"the \"\"#1\"\"\"\n", "a b the \"#1\"", "a b-the \"#1\"", ""],
    ["", "New York,Los Angeles\nReno,New York\nFar Off,\n", "New York Los Angeles Reno Far Off", "Los Angeles-New York New York-Reno", ""],
    ["", "a, b\tc\nc\td\n", "a, b c d", "a, b-c c-d", ""],
    ["", "sep=;\na;b\nb;c\n", "a b c", "a-b b-c", ""],
    ["", "0 1 {'a': 'x y', 'b': 2}\n1 2 {}\n", "0 1 2", "0-1 1-2", ""],
    ["", "x x\nx y\nx x\n", "x y", "x-x x-y", "1 edge repeats"],
    ["", "a b\nb a\na b\n", "a b", "a-b", "2 edges repeat"],
    ["parallel", "a b\nb a\na b\n", "a b", "a-b a-b a-b", ""],
    ["directed", "a b\nb a\na b\n", "a b", "a>b b>a", "1 arc repeats"],
    ["directed parallel", "a b\nb a\na b\n", "a b", "a>b a>b b>a", ""],
    ["", "0 1 2.5\n1 2 1e-3\n", "0 1 2", "0-1 1-2", "weights"],
    ["", "1 2 7\n1 3 1\n2 3 4\n3 4 1\n", "1 2 3 4", "1-2 1-3 2-3 3-4", "weights"],
    ["", "a;b;0,5\nb;c;2\n", "a b c", "a-b b-c", "weights"],
    ["", "Source;Target\n0;1\n1;0\n", "0 1", "0-1", "column titles"],
    ["", "node1 node2\n0 1\n1 2\n", "0 1 2", "0-1 1-2", "column titles"],
    ["", "u,v\n0,1\n1,2\n", "0 1 2", "0-1 1-2", "column titles"],
    ["", "who,whom,weight\na,b,2\n", "a b", "a-b", "column titles"],
    ["", "node1 node2\nnode2 node3\n", "node1 node2 node3", "node1-node2 node2-node3", ""],
    ["", ",source,target,kind\n0,a,b,old friend\n1,b,c,\n", "a b c", "a-b b-c", "ignored"],
    ["directed", "To,From\na,b\n", "b a", "b>a", "column titles"],
    ["", "Source,Target,Type,Id\na,b,Directed,0\n", "a b", "a>b", "column titles"],
    ["", "Roads of the north,\nExported 2024,\n,\nfrom,to\na,b\n", "a b", "a-b", "line 2, `Exported 2024`, was skipped"],
    ["", "A path of three\n0 1\n1 2\n", "0 1 2", "0-1 1-2", "skipped as a title"],
    ["", "My graph\nann bob\n", "My graph ann bob", "My-graph ann-bob", "component of its own"],
    ["", "Cubic graphs\nC~\n", "0 1 2 3", "0-1 0-2 0-3 1-2 1-3 2-3", "skipped as a title"],
    ["", "My graph\np edge 3 2\ne 1 2\ne 2 3\n", "1 2 3", "1-2 2-3", "skipped as a title"],
    ["dimacs", "My graph\np edge 2 1\ne 1 2\n", "1 2", "1-2", "skipped as a title"],
    ["", "My graph\n1: 2 3\n2: 1\n3: 1\n", "1 2 3", "1-2 1-3", "skipped as a title"],
    ["", "My title\ngraph{a--b}", "a b", "a-b", "skipped as a title"],
    ["", "\"V1\",\"V2\"\n\"a\",\"b\"\n", "a b", "a-b", "column titles"],
    ["", "u,v\nann,bob\n", "ann bob", "ann-bob", "column titles"],
    ["", ",0,1\n0,a,b\n1,b,c\n2,c,a\n", "a b c", "a-b a-c b-c", "column titles"],
    ["", "# Directed graph\n1 2\n", "1 2", "1-2", "--directed"],
    ["", "{\"0\":[1,2],\"1\":[0],\"2\":[0]}", "0 1 2", "0-1 0-2", ""],
    ["", "1 2\n01 2\n", "1 2 01", "01-2 1-2", "`1` and `01` are different"],
    ["", "Bob ann\nann bob\n", "Bob ann bob", "Bob-ann ann-bob", "`bob` and `Bob` are different"],
    ["", "0 1\n1 2\n2 NaN\n", "0 1 2 NaN", "0-1 1-2 2-NaN", "most names are numbers"],
    ["", "#source,target\na,b\n", "a b", "a-b", ""],
    ["", "from,to\n#3,a\nb,#3\n", "#3 a b", "#3-a #3-b", "column titles"],
    ["", "from,to\nR&amp;,b\nb,\n", "R&amp; b", "R&amp;-b", "line 3, `b`, has no second name"],
    ["csv", "#3,a\na,Room #4\n", "#3 a Room #4", "#3-a Room #4-a", ""],
    ["", "from,to,remark\n\"New\nYork\",b,\"x\n\ny\"\nb,c,\n", "New York b c", "New York-b b-c", "line break"],
    ["", "a - b\nb-c\n", "a b c", "a-b b-c", ""],
    ["", "Source,Target,Type\na,b,Non orienté\n", "a b", "a-b", "column titles"],
    ["", "# a path\n1 2\n# more\n2 3\n", "1 2 3", "1-2 2-3", ""],
    ["", "# 1\n1 2\n# 2\n2 3\n", "1 2 3", "1-2 2-3", ""],
    ["", "*Network x\n*vertices 3\n1 \"a b\" 0.1\n2 c\n3 d\n*Arcs\n*Edgeslist\n1 2 3\n", "a b c d", "a b-c a b-d", ""],
    ["", "*Vertices 2\n*Matrix\n0 1\n1 0\n", "1 2", "1-2", ""],
    ["", "*Vertices 3\n*Arcs\n2 1 0.5\n", "1 2 3", "2>1", "weights"],
    ["edges", "0 1\n1 0\n", "0 1", "0-1", "repeats"],
    ["edges", "3 2\n2 1\n1 3\n", "3 2 1", "1-2 1-3 2-3", ""],
    ["edges", "Dhc\n", "Dhc", "", ""],
    ["edges", "a,b,friend\n", "a b", "a-b", "ignored"],
    ["", "Adjacency_Listing\n10,2#2,0\n#0,10#\n", "0 2 10", "0-10 0-2 10-2", ""],
    ["", "c x\nP COL 3 2\nE 1 2\ne 2 1\n", "1 2 3", "1-2", "repeats"],
    ["", "p edge 2 1\nn 1 5\ne 1 2\ne 2 1\n", "1 2", "1-2", "weights"],
    ["parallel", "p edge 2 2\ne 1 2\ne 2 1\n", "1 2", "1-2 1-2", ""],
    ["", "p sp 2 1\na 2 1 9\n", "1 2", "2>1", "weights"],
];

#[rustfmt::skip]
const LISTS_AND_MATRICES: &[Reading] = &[
    ["", "a d c\nb c\nc\nd\n", "a b c d", "a-c a-d b-c", "one end only"],
    ["directed", "a b c\nb a\nc\n", "a b c", "a>b a>c b>a", ""],
    ["", "0 1 3\n1 0 2\n2 1 3\n3 0 2\n", "0 1 2 3", "0-1 0-3 1-2 2-3", ""],
    ["adjacency", "0 1 2\n1 3 4\n", "0 1 2 3 4", "0-1 0-2 1-3 1-4", ""],
    ["", "a: b, c\n\nb: [a]\nc: a;\nd:\n", "a b c d", "a-b a-c", ""],
    ["", "0:1 2\n1:0\n2:0 2\n", "0 1 2", "0-1 0-2 2-2", ""],
    ["", "2\n  0 : 1;\n  1 : 0;\n", "0 1", "0-1", ""],
    ["", "Graph 1, order 2.\n  1 : ;\n  2 :\n 1;\n", "1 2", "2>1", ""],
    ["", "0.0e+00 1.0e+00 0\n1 0 1.\n0 1 1\n", "0 1 2", "0-1 1-2 2-2", ""],
    ["", "010\n101\n010\n", "0 1 2", "0-1 1-2", ""],
    ["", "3\n0,1,0,\n1,0,1,\n0,1,0,\n", "0 1 2", "0-1 1-2", ""],
    ["", "The path\n0 1 0\n1 0 1\n0 1 0\n", "0 1 2", "0-1 1-2", "title"],
    ["", "\ta\tb\nb\t1\t\na\t\t1\n", "a b", "a-b", ""],
    ["", ",0,1\n0,0,1\n1,1,0\n", "0 1", "0-1", ""],
    ["", "   1  2  3\n1  0  1  0\n2  1  0  0\n3  0  0  0\n", "1 2 3", "1-2", ""],
    ["", "name;x y;z\nx y;FALSE;TRUE\nz;TRUE;FALSE\n", "x y z", "x y-z", ""],
    ["", "a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "a b c", "a-b b-c", ""],
    ["", "a 0 1 0\nb 1 0 1\nc 0 1 0\n", "a b c", "a-b b-c", ""],
    ["", "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    1    0    1\n[3,]    0    1    0\n", "1 2 3", "1-2 2-3", ""],
    ["", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,0,1\n\"3\",0,1,0\n", "V1 V2 V3", "V1-V2 V2-V3", ""],
    ["", "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 1 0 1\n\"3\" 0 1 0\n", "V1 V2 V3", "V1-V2 V2-V3", ""],
    ["", "0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "0 1 2", "0-1 1-2", ""],
    ["directed", "0 1 0\n1 0 0\n0 0 0\n", "0 1 2", "0>1 1>0", ""],
    ["matrix", "0 1\n1 0\n", "0 1", "0-1", ""],
    ["matrix", "0 2.5\n2.5 0\n", "0 1", "0-1", "whatever its value"],
    ["matrix parallel", "0 2\n2 0\n", "0 1", "0-1 0-1", ""],
    ["", "%%matrixmarket MATRIX coordinate real general\n2 2 2\n1 2 1.0\n2 2 0\n", "1 2", "1>2", "not symmetric"],
    ["", "%%MatrixMarket matrix array integer symmetric\n2 2\n0\n1\n1\n", "1 2", "1-2 2-2", ""],
];

#[rustfmt::skip]
const DOCUMENTS: &[Reading] = &[
    ["", "[(0, 1), (1, 'a b', None)]", "0 1 a b", "0-1 1-a b", ""],
    ["", "G = nx.DiGraph([((0, 0), (0, 1), {'w': 2})])", "(0,0) (0,1)", "(0,0)>(0,1)", "ignored"],
    ["", "(0, 1)\n(1, 2)\n", "0 1 2", "0-1 1-2", ""],
    ["", "Graph([[0, 1, 2], [(0, 1)]])", "0 1 2", "0-1", ""],
    ["", "Graph({0: [1, 1], 1: [0, 0, 2]}, multiedges=True)", "0 1 2", "0-1 0-1 1-2", ""],
    ["", "{\"a\": {\"b\": {}}, \"b\": {\"a\": {}}, 'caf\\u00e9': []}", "a b café", "a-b", ""],
    ["", "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]", "0 1 2", "0-1 1-2", ""],
    ["", "[0 1 0]\n[1 0 1]\n[0 1 0]\n", "0 1 2", "0-1 1-2", ""],
    ["", "matrix(ZZ, [[0, 1], [1, 0]])", "0 1", "0-1", ""],
    ["", "{{1, 2}, {2, 3}}", "1 2 3", "1-2 2-3", ""],
    ["", "(* x *) g = Graph[{c, b, a}, {a \\[UndirectedEdge] b}, VertexLabels -> \"Name\"];", "c b a", "a-b", ""],
    ["", "{DirectedEdge[v[1], 2], 2 -> v[1]}", "v[1] 2", "2>v[1] v[1]>2", ""],
    ["", "Graph[{1 -> 2}, DirectedEdges -> False]", "1 2", "1-2", ""],
    ["", "Graph(n=3, edges=[(1, 0)], directed=True)", "1 0 2", "1>0", ""],
    ["", "[ [ 2 ], [ 1, 3 ], [ 2 ] ]", "1 2 3", "1-2 2-3", "--format sets"],
    ["", "graph [ node [ id 0 label \"G&ouml;del &amp; &yuml;\" ] ]", "Gödel & ÿ", "", ""],
    ["", "{\"nodes\": [{\"id\": \"\\\"NaN\", \"w\": -Infinity}], \"links\": []}", "\"NaN", "", ""],
    ["", "a -> b\nb->c\n", "a b c", "a>b b>c", ""],
    ["", "DiGraph{{a b a}->{c}->d,e[x=<<b>--</b>>;y=1]-1.5}", "a b c d e -1.5", "a>c b>c c>d c>e", ""],
    ["", "graph { a -- b; b -- a [style=invis] }", "a b", "a-b a-b", "parallels are kept"],
    ["", "graph { \"a\\\"\" + \"b\\\nc\" -- \"\\\\\" }", "a\"bc \\\\", "\\\\-a\"bc", ""],
    ["", "GRAPH [ Directed 1 edge [ source 7 target 5 g [ x 1 ] ]\nnode [ id 5 label \"&#233;\" ] node [ id 7 label \"]\" ] ]", "é ]", "]>é", ""],
    ["", "graph [ node [ id 1 label \"a\" ] node [ id 2 label \"a\" ] ]", "1 2", "", "labels"],
    ["", "<graphml><graph edgedefault='directed'><edge source='b' target='&lt;'/><node id='&lt;'/><node id='b'/></graph></graphml>", "< b", "b><", ""],
    ["", "<graphml><key id='k' attr.name='name'/><graph><node id='n0'><data key='k'>A&amp;B</data></node></graph></graphml>", "A&B", "", ""],
    ["", "{\"nodes\": [{\"name\": \"a\"}, {\"name\": \"b\"}], \"links\": [{\"source\": 1, \"target\": 0}]}", "a b", "a-b", "positions"],
    ["", "{\"directed\": true, \"nodes\": [{\"id\": [0, 1]}, 2], \"edges\": [[2, [0,1]]]}", "(0,1) 2", "2>(0,1)", ""],
];

pub fn all() -> impl Iterator<Item = &'static Reading> {
    [EDGE_LISTS, LISTS_AND_MATRICES, DOCUMENTS].into_iter().flatten()
}

#[test]
fn each_dialect_gives_its_graph() {
    let wrong = all().filter_map(|&[words, text, vertices, ends, note]| {
        let found = match &read(text, options(words))[..] {
            [Ok(board)] => [names(board), edges(board), board.notes().join("; ")],
            other => {
                return Some(format!(
                    "{text:?}: {:?}",
                    other.last()?.as_ref().map(|_| other.len())
                ));
            }
        };
        let noted = found[2].contains(note) && found[2].is_empty() == note.is_empty();
        (found[..2] != [vertices, ends] || !noted).then(|| format!("{text:?}: {found:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn long_files_are_read_past_their_heads() {
    let lines = |line: fn(u32) -> String| (0..20_000).map(line).collect::<String>();
    let lone_names_first = lines(|v| format!("v{v}\n")) + &lines(|v| format!("v{v} v{}\n", v / 2));
    let matrix = (0..300).map(|i| (0..300).map(move |j| if i + j == 299 { "1 " } else { "0 " }));
    for (text, order, size) in [
        (lone_names_first, 20_000, 20_000),
        (lines(|v| format!("{v},{},0.5\n", v + 1)), 20_001, 20_000),
        (format!("[{}]", lines(|v| format!("({v},{}),", v + 1))), 20_001, 20_000),
        (matrix.map(|row| row.collect::<String>() + "\n").collect(), 300, 150),
    ] {
        let board = one(&text, AUTO);
        assert_eq!((board.graph().order(), board.graph().size()), (order, size));
    }
}

#[test]
fn groups_in_files() {
    let gap = "# D_3\r\nG := Group( [ ( 1, 2,1\\\r\n2),\r\n  ( 1, 2) ] );;\r\n";
    assert_eq!(one(gap, AUTO).group().unwrap().order(), 6);
    assert_eq!(one("<a,b | a^4, b^2, (ab)^2>\n", AUTO).group().unwrap().order(), 8);
}
