//! The signatures of formats that are not read. Many would pass for an edge list and give a wrong
//! graph, so each is refused by its name. The way out is never an option, which could only force the
//! wrong reading.

use std::collections::HashSet;

use graphgames_board::{Error, Result};

use crate::Format;
use crate::entries::are_mutual;
use crate::table::is_title;
use crate::text::{Head, body, is_comment, value};

/// What the file is or could be, the way out, and how to tell.
type Sign = (&'static str, &'static str, fn(&Text) -> bool);

const EXPORT: &str = "write the graph as graph6, GraphML or a plain edge list";
const LISTS: &str = "for lists, begin each line with its vertex and a colon, as in `1: 2 3`, and \
                     remove any counts; for edges, put titles such as `source target` above them";
const BLOCKS: &str = "for several graphs, use graph6 or DIMACS; for one list of edges, put titles \
                      such as `source target` above it";

/// Formats that say what they are.
#[rustfmt::skip]
const ANNOUNCED: &[Sign] = &[
    ("is GEXF", EXPORT, |text| text.first.starts_with('<') && text.body.contains("<gexf")),
    ("is a LEDA graph", EXPORT, |text| text.first == "LEDA.GRAPH"),
    ("is UCINET's DL", EXPORT, is_ucinet),
    ("is a TSPLIB or HCP instance", "keep only the lines of edges", is_tsplib),
    ("is input for dreadnaut", "nauty's dretog turns it into graph6", is_dreadnaut),
    ("is the planarity program's adjacency lists", "remove the first line, and the 0 or -1 that ends each list", |text| counted(text.first, "N=") == Some("")),
    ("is a record of GAP's GRAPE", "write graph6, or give the `adjacencies` of every vertex as a list of lists", |text| text.body.contains("rec(") && text.body.contains("isGraph")),
    ("is a Magma graph", EXPORT, |text| text.body.split_once("raph<").is_some_and(|parts| parts.0.ends_with(['G', 'g']) && parts.0.contains(":="))),
    ("is a Maple graph", "in Maple, ExportGraph writes graph6", |text| counted(text.value, "Graph(").is_some_and(|rest| rest.trim_start_matches([',', ' ']).starts_with('{'))),
    ("is a group without its generators", "in GAP, print Group(GeneratorsOfGroup(Image(IsomorphismPermGroup(G))))", is_abridged_group),
    ("is a group without its generators", "in SageMath, print PermutationGroup(G.gens())", |text| text.first.ends_with(" as a permutation group")),
    ("could be the generators of a group, as GAP prints them, or a list of edges", "put Group(...) or Graph(...) round it", are_generators),
];

/// Formats that look like tables.
#[rustfmt::skip]
const TABLES: &[Sign] = &[
    ("is a bipartite graph of KONECT, whose two columns count separate sides", "put a letter before each name in one column, and remove the line `% bip`", |text| text.all.trim_start().starts_with("% bip ")),
    ("is a table of nodes, which holds no edge", "export the table of edges, or GraphML", is_node_table),
    ("could be LGL, where `# v` begins the neighbours of v, or an edge list with comments", "write one edge on each line, and remove the lines with `#`", is_lgl),
    ("could be TGF, with vertices and their labels above the `#`, or an edge list", "remove the `#`, and any lines above it that are not edges", is_tgf),
    ("could be METIS, with counts and then the neighbours of each vertex, or an edge list", LISTS, is_metis),
    ("could be the neighbours of each vertex in turn, or an edge list", LISTS, are_neighbours),
    ("could be NetworkX's multiline adjacency lists, or an edge list", "in NetworkX, use write_adjlist; for edges, put titles such as `source target` above them", is_multiline),
    ("could be several graphs, each under a header of two counts, or one edge list", BLOCKS, are_counted_blocks),
    ("could begin with the size of a matrix, which counts the lines below, or with an edge", "remove that line if it is a size, or else put titles such as `source target weight` above it", has_size_line),
    ("is the text of nauty's directg or multig, with a graph on each line", "run directg without -T, or write sparse6", is_nauty_text),
    ("could be the plain text of GAP's Digraphs, with a digraph on each line, or an edge list", "in GAP, write a file that ends in .d6; for edges, put titles such as `source target` above them", has_graph_on_each_line),
    ("is not square as a matrix, and could be gentourng's tournaments, one upper triangle a line", "run gentourng with -z, for digraph6", are_triangles),
];

/// Refuses a file of a format that is not read, which would be taken for `guess`. So many lines of
/// `titles` stand above the head.
pub(crate) fn check(head: &Head, guess: Format, titles: u64) -> Result<()> {
    use Format::{Adjacency, Edges, Graph6, Matrix};
    let tables = if matches!(guess, Adjacency | Edges | Graph6 | Matrix) { TABLES } else { &[] };
    let text = Text::of(head);
    let Some((what, way_out, _)) = ANNOUNCED.iter().chain(tables).find(|sign| sign.2(&text)) else {
        return Ok(());
    };
    let line = 1 + head.text[..head.text.len() - text.body.len()].matches('\n').count();
    Err(Error::syntax(format!("this {what}")).with_help(*way_out).on_line(titles + line as u64))
}

/// The head of a file, in the forms that the signs look at.
struct Text<'a> {
    all: &'a str,
    complete: bool,
    /// From the first line that is no comment.
    body: &'a str,
    first: &'a str,
    /// The body after any `G :=`.
    value: &'a str,
    /// The words of each line that is no comment.
    rows: Vec<Vec<&'a str>>,
    /// The same, if they are all whole numbers.
    numbers: Vec<Vec<usize>>,
}

impl<'a> Text<'a> {
    fn of(head: &'a Head) -> Self {
        let (body, first) = (body(&head.text), head.lines().next().unwrap_or_default());
        let value = body
            .split_once(":=")
            .filter(|_| first.contains(":="))
            .map_or(body, |parts| parts.1.trim_start());
        let rows = head.lines().map(|line| line.split_whitespace().collect()).collect();
        let numbers = head.lines().map(numbers).collect::<Option<_>>().unwrap_or_default();
        Self { all: &head.text, complete: head.complete, body, first, value, rows, numbers }
    }
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split_whitespace().map(|word| word.parse::<u32>().ok().map(|n| n as usize)).collect()
}

/// What follows this prefix and a number.
fn counted<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(prefix)?;
    Some(rest.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|after| *after != rest)
}

fn is_ucinet(text: &Text) -> bool {
    text.first.split([' ', ',']).next().is_some_and(|word| word.eq_ignore_ascii_case("dl"))
        && text.body.to_lowercase().contains("data:")
}

fn is_tsplib(text: &Text) -> bool {
    text.body.contains("DIMENSION")
        && text.body.lines().any(|line| line.trim().ends_with("_SECTION"))
}

fn is_dreadnaut(text: &Text) -> bool {
    let mut lines = text.rows.iter().filter(|row| !row[0].starts_with('!'));
    lines.next().is_some_and(|row| {
        row.contains(&"g") && row.iter().any(|word| counted(word, "n=") == Some(""))
    })
}

fn is_abridged_group(text: &Text) -> bool {
    let inside = text.value.trim_start_matches(['[', ' ']).strip_prefix('<').unwrap_or_default();
    let words = inside.split(['>', '|', '∣', ',']).next().unwrap_or_default();
    ["group of ", "group with ", "group on "].iter().any(|sign| words.contains(sign))
        && words.starts_with(char::is_lowercase)
}

/// GAP pads a list, counts from 1, and puts spaces into cycles only to align points of two digits.
fn are_generators(text: &Text) -> bool {
    let list = text.value.trim_end_matches(|c: char| c.is_whitespace() || c == ';');
    let points = || list.split(|c: char| !c.is_ascii_digit()).filter(|point| !point.is_empty());
    let mut cycles = list.split('(').skip(1).flat_map(|rest| rest.split(')').next());
    list.starts_with("[ (")
        && (list.ends_with(" ]") || !text.complete)
        && list.chars().all(|c| c.is_ascii_digit() || "[](), \n\\".contains(c))
        && points().all(|point| point != "0")
        && (list.contains("( ") || cycles.all(|cycle| !cycle.contains(' ')))
}

fn is_node_table(text: &Text) -> bool {
    let line = text.first.to_lowercase().replace('"', "");
    let titles = Vec::from_iter(line.split([',', ';', '\t']).map(str::trim));
    matches!(titles[..], ["id", "label" | "name", ..]) && !titles.into_iter().any(is_title)
}

/// Every comment is one name, which begins a line under another comment and none under itself.
fn is_lgl(text: &Text) -> bool {
    let (mut heads, mut neighbours, mut head) = (Vec::new(), HashSet::new(), None);
    for line in text.all.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["#", name] => heads.push(*head.insert(name)),
            [name, ref weight @ ..]
                if head.is_some_and(|head| head != name)
                    && weight.len() < 2
                    && weight.iter().all(|weight| value(weight).is_some()) =>
            {
                neighbours.insert(name);
            }
            _ => return false,
        }
    }
    heads.iter().any(|head| neighbours.contains(head))
}

fn is_tgf(text: &Text) -> bool {
    let Some((above, below)) = text.body.split_once("\n#\n") else { return false };
    let mut ids = HashSet::new();
    let ends = || below.lines().flat_map(|line| line.split_whitespace().take(2));
    above.lines().all(|line| line.split_whitespace().next().is_some_and(|id| ids.insert(id)))
        && above.lines().any(|line| line.split_whitespace().count() > 1)
        && ends().next().is_some()
        && ends().all(|end| ids.contains(end))
}

fn is_metis(text: &Text) -> bool {
    let Some((&[order, size, ref options @ ..], rows)) =
        text.numbers.split_first().map(|(top, rows)| (&top[..], rows))
    else {
        return false;
    };
    // The digits of the third number say whether vertices and edges have weights.
    let (code, weights) = (options.first().unwrap_or(&0), options.get(1).unwrap_or(&1));
    let due = 2 * size * (1 + code % 10) + order * (weights * (code / 10 % 10)).min(99);
    let found: usize = rows.iter().map(Vec::len).sum();
    // An isolated vertex has a blank line.
    let lines = text.body.lines().skip(1).filter(|line| line.is_empty() || !is_comment(line));
    let lists = Vec::from_iter(lines.take(order).filter_map(numbers));
    match code {
        0 => (found == due || !text.complete) && size > 1 && are_mutual(&lists, 1, text.complete),
        1 | 10 | 11 => found == due && rows.len() == order && size > 1,
        _ => false,
    }
}

/// Up to three lines give the same graph either way.
fn are_neighbours(text: &Text) -> bool {
    text.numbers.len() > 3 && (0..2).any(|first| are_mutual(&text.numbers, first, text.complete))
}

/// Each vertex has a line with a count, and then so many lines with a neighbour each.
fn is_multiline(text: &Text) -> bool {
    let (mut rows, mut heads, mut neighbours) = (text.rows.iter(), HashSet::new(), Vec::new());
    while let Some(row) = rows.next() {
        let Some((name, Ok(count))) = (row.len() == 2).then(|| (row[0], row[1].parse())) else {
            return false;
        };
        if !heads.insert(name) || rows.len() < count {
            return false;
        }
        neighbours.extend(rows.by_ref().take(count).map(|row| row[0]));
    }
    // A few pairs of small numbers can fit by chance.
    let plain = text.numbers.iter().all(|row| row.len() == 2) && !text.numbers.is_empty();
    neighbours.len() >= if plain { 5 } else { 1 }
        && heads.len() > 1
        && neighbours.iter().all(|name| heads.contains(name))
}

fn are_counted_blocks(text: &Text) -> bool {
    let (mut rest, mut blocks) = (&text.numbers[..], 0);
    while let Some((&[order, size @ (2..)], below)) = rest.split_first().map(|(a, b)| (&a[..], b)) {
        let Some((block, after)) = below.split_at_checked(size) else {
            return !text.complete && blocks > 1;
        };
        let ends =
            HashSet::<usize>::from_iter(block.iter().flat_map(|row| row.iter().take(2).copied()));
        if !(0..2).any(|first| {
            ends.len() == order && ends.iter().all(|v| (first..first + order).contains(v))
        }) {
            return false;
        }
        (rest, blocks) = (after, blocks + 1);
    }
    rest.is_empty() && blocks > 1
}

fn has_size_line(text: &Text) -> bool {
    let Some(&[rows @ (2..), columns, entries]) = numbers(text.first).as_deref() else {
        return false;
    };
    let below = text.rows.len() - 1;
    rows == columns && (below == entries || below < entries && !text.complete)
}

/// Each line is an order, a size, and the edges, perhaps with their multiplicities.
fn is_nauty_text(text: &Text) -> bool {
    let fits = |row: &Vec<usize>| match &row[..] {
        [order, size, edges @ ..] => (2..4).any(|width| {
            edges.len() == width * size && edges.chunks(width).all(|e| e[0].max(e[1]) < *order)
        }),
        _ => false,
    };
    text.numbers.iter().any(|row| row.len() > 5) && text.numbers.iter().all(fits)
}

/// Two spaces stand between the arcs of a line.
fn has_graph_on_each_line(text: &Text) -> bool {
    let is_pair = |piece: &str| numbers(piece).is_some_and(|ends| ends.len() == 2);
    text.numbers.iter().any(|row| row.len() > 2 && row.iter().any(|&v| v > 1))
        && text.body.trim_end().lines().all(|line| line.split("  ").all(is_pair))
}

fn are_triangles(text: &Text) -> bool {
    let (length, count) = (text.first.len(), text.body.trim_end().lines().count());
    let is_bits = |line: &str| line.len() == length && line.trim_matches(['0', '1']).is_empty();
    length > 2
        && (8 * length + 1).isqrt().pow(2) == 8 * length + 1
        && (count > length || count < length && text.complete)
        && text.body.trim_end().lines().all(is_bits)
}
