//! nauty, NetworkX, Graphviz and GAP must read what we write, and we what they write.

use graphgames_board::{Board, Result};

use crate::common::{names, run_tool};
use crate::round_trips::awkwardly_named;
use crate::{AUTO, edges, one, options, random, read, write};

fn boards(text: &str) -> Vec<Board> {
    read(text, AUTO).into_iter().collect::<Result<_>>().unwrap_or_else(|error| panic!("{error}"))
}

fn all_edges(boards: &[Board]) -> Vec<(usize, String)> {
    boards.iter().map(|board| (board.graph().order(), edges(board))).collect()
}

#[test]
fn nauty_agrees() {
    let Some(mut codes) = run_tool("nauty-geng", &["-q", "6"], "") else { return };
    let run = |tool: &str, arguments: &str, input: &str| {
        let arguments: Vec<_> = arguments.split_whitespace().collect();
        run_tool(&format!("nauty-{tool}"), &arguments, input).unwrap()
    };
    for order in [1, 2, 4, 8, 16, 28, 36, 49, 60, 70] {
        codes += &run("genrang", &format!("-q -g -S1 -P1/9 {order} 30"), "");
    }
    let graphs = boards(&codes);
    let written =
        |graphs: &[Board], to| graphs.iter().map(|g| write(g, to).unwrap()).collect::<String>();
    assert_eq!(written(&graphs, "graph6"), codes);
    assert_eq!(written(&graphs, "sparse6"), run("copyg", "-q -s", &codes));
    for (tool, arguments) in [
        ("copyg", "-q -s -h"),
        ("copyg", "-q -i"),
        ("showg", ""),
        ("showg", "-q"),
        ("showg", "-a"),
        ("showg", "-A"),
        ("showg", "-e"),
    ] {
        let theirs = boards(&run(tool, arguments, &codes));
        assert_eq!(all_edges(&theirs), all_edges(&graphs), "{tool} {arguments}");
    }
    let sizes = |graphs: &[Board]| graphs.iter().map(|g| g.graph().size()).collect::<Vec<_>>();
    assert_eq!(sizes(&boards(&run("listg", "-b", &codes))), sizes(&graphs));

    let arcs = run("genrang", "-q -z -S1 -P1/3 9 50", "");
    assert_eq!(written(&boards(&arcs), "digraph6"), arcs);
    assert_eq!(all_edges(&boards(&run("showg", "", &arcs))), all_edges(&boards(&arcs)));

    // Loops at the last vertex but one are where the padding rule of sparse6 matters.
    let mut rng = fastrand::Rng::with_seed(5);
    let orders = [1, 2, 4, 8, 16].repeat(100).into_iter();
    let looped: Vec<_> =
        orders.map(|n| Board::new("", random(&mut rng, n, false, true, false))).collect();
    let listed = boards(&run("showg", "-a", &written(&looped, "sparse6")));
    assert_eq!(all_edges(&listed), all_edges(&looped));
}

/// Runs a few lines of Python with NetworkX as `nx`. Its output is texts, each ended by a NUL.
fn networkx(program: &str, input: &str) -> Option<Vec<String>> {
    const PYTHON: &str = "/usr/bin/python3";
    let probe = "import importlib.util as u; print(bool(u.find_spec('networkx')))";
    if run_tool(PYTHON, &["-c", probe], "")?.trim() != "True" {
        // No program has this name, so this skips or fails as for any other missing tool.
        return run_tool("python3-networkx", &[], "").and(None);
    }
    let program = format!("import io, json, sys, networkx as nx\n{program}");
    let output = run_tool(PYTHON, &["-X", "utf8", "-c", &program], input)?;
    Some(output.split_terminator('\0').map(str::to_owned).collect())
}

#[test]
fn we_read_what_networkx_writes() {
    const PROGRAM: &str = r"for text in sys.stdin.read().split('\0'):
    G = nx.parse_graphml(text)
    print(json.dumps(nx.node_link_data(G)), *('\n'.join(lines(G)) + '\n' for lines in
        (nx.generate_gml, nx.generate_graphml, nx.generate_adjlist, nx.generate_edgelist)),
        nx.to_dict_of_lists(G), list(G.edges()), sep='\0', end='\0')";
    let mut rng = fastrand::Rng::with_seed(6);
    let mut board = |i: u32| {
        let graph = random(&mut rng, 6 + i % 7, i.is_multiple_of(2), true, false);
        if i < 60 { Board::new("", graph) } else { awkwardly_named(&mut rng, graph) }
    };
    let ours: Vec<_> = (0..120).map(&mut board).filter(|board| board.graph().size() > 3).collect();
    let input: Vec<_> = ours.iter().map(|board| write(board, "graphml").unwrap()).collect();
    let Some(texts) = networkx(PROGRAM, &input.join("\0")) else { return };
    assert_eq!(texts.len(), 7 * ours.len());
    for (board, texts) in ours.iter().zip(texts.chunks(7)) {
        // NetworkX's lists have no quoting, so only plain names go through them.
        let plain = names(board).starts_with("0 1 2 3");
        for (i, text) in texts.iter().enumerate().take(if plain { 7 } else { 3 }) {
            let theirs =
                one(text, options(if board.graph().is_directed() { "directed" } else { "" }));
            assert_eq!(edges(&theirs), edges(board), "{text}");
            assert!(matches!(i, 4 | 6) || names(&theirs) == names(board), "{text}");
        }
    }
}

#[test]
fn networkx_agrees_on_sparse6_and_edge_lists() {
    const PROGRAM: &str = r"for text in sys.stdin.read().split('\0'):
    G = nx.from_sparse6_bytes(text.strip().encode()) if text[0] == ':' else nx.parse_edgelist(
        text.splitlines(), nodetype=int, create_using=nx.MultiGraph)
    print(nx.to_sparse6_bytes(G).decode() if text[0] == ':' else list(G.edges()), end='\0')";
    let mut rng = fastrand::Rng::with_seed(7);
    let ours = (0..200).map(|i| Board::new("", random(&mut rng, 2 + i % 20, false, true, true)));
    let ours: Vec<_> = ours.filter(|board| board.graph().size() > 0).collect();
    for (format, reading) in [("sparse6", ""), ("edges", "brackets parallel")] {
        let input: Vec<_> = ours.iter().map(|board| write(board, format).unwrap()).collect();
        let Some(texts) = networkx(PROGRAM, &input.join("\0")) else { return };
        let theirs: Vec<_> = texts.iter().map(|text| edges(&one(text, options(reading)))).collect();
        assert_eq!(theirs, ours.iter().map(edges).collect::<Vec<_>>());
    }
}

#[test]
fn graphviz_agrees() {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut board = |i: u32| {
        let graph = random(&mut rng, 7, i.is_multiple_of(2), true, true);
        awkwardly_named(&mut rng, graph)
    };
    // Graphviz keeps the names that begin with `%` for itself, and leaves odd spaces unquoted.
    let ours: Vec<_> = (0..100)
        .map(&mut board)
        .filter(|board| !names(board).contains(['%', '\u{a0}', '\u{2028}']))
        .collect();
    let mut text: String = ours.iter().map(|board| write(board, "dot").unwrap()).collect();
    text += "strict digraph { a -> {b {c d}} -> subgraph s {e -> f} -> a:p:n; a -> b; g, h -> i }";
    let Some(theirs) = run_tool("nop", &[], &text) else { return };
    assert_eq!(all_edges(&boards(&theirs)), all_edges(&boards(&text)));
    assert_eq!(all_edges(&boards(&theirs)[..ours.len()]), all_edges(&ours));
}

#[test]
fn groups_are_read_as_gap_prints_them() {
    let script = r#"for G in [MathieuGroup(11), DihedralGroup(IsPermGroup, 400)] do
        Print(Group(GeneratorsOfGroup(G)), "@"); od;"#;
    let Some(printed) = run_tool("gap", &["-q", "-A", "--quitonbreak"], script) else { return };
    let orders = printed.split('@').take(2).map(|text| one(text, AUTO).graph().order());
    assert_eq!(Vec::from_iter(orders), [7920, 400]);
}
