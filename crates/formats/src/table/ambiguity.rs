//! Files that parse as edge lists but may well be something else. A wrong guess would be a wrong
//! theorem, so they are refused until the user names the format.

use graphgames_board::graph6::validate;
use graphgames_board::{Error, Result};

use super::edge_list::{EdgeList, Ends, number};
use super::header::is_title;
use super::overridable;

/// Words that label a count, as in `nodes 12`.
const SUMMARY_TITLES: &[&str] = &["total", "count", "vertices", "nodes", "edges", "order", "size"];

pub(crate) fn check(list: &EdgeList) -> Result<()> {
    if list.rows.iter().all(|row| row.second.is_none()) {
        let help = "put spaces or a comma between the ends of each edge; empty(n) has no edges";
        let error = Error::syntax("no line holds an edge, which is two names").with_help(help);
        return Err(error.on_line(list.rows[0].line.into()));
    }
    let others = [
        row_numbers,
        matrix,
        counts,
        stray_words,
        labelled_vertices,
        annotated_graph6,
        numbered_columns,
    ];
    match others.iter().find_map(|other| other(list)) {
        Some((row, message)) => Err(overridable(Error::syntax(message).on_line(row.line.into()))),
        None => Ok(()),
    }
}

pub(crate) fn comment_or_edge() -> Error {
    Error::syntax("this could be a comment, or an edge whose first name begins so")
        .with_help("put a space after the sign of a comment; --format csv has no comments")
}

/// A row such as `#3,a` is an edge only if an ordinary row has the name `#3` too.
pub(crate) fn check_commented(list: &EdgeList) -> Result<()> {
    if list.commented.is_empty() {
        return Ok(());
    }
    let ordinary =
        list.rows.iter().enumerate().filter(|row| list.commented.binary_search(&row.0).is_err());
    let known = list.mentioned(ordinary.map(|row| row.1));
    let signed = |&v: &u32| list.draft.name(v).starts_with(['#', '%', '/']);
    let borne_out = |row: &Ends| row.vertices().find(signed).is_some_and(|v| known[v as usize]);
    let unclear = list.commented.iter().map(|&i| list.rows[i]).find(|row| !borne_out(row));
    unclear.map_or(Ok(()), |row| Err(comment_or_edge().on_line(row.line.into())))
}

/// The row that suggests another reading, and what to say.
type Ambiguity = Option<(Ends, String)>;

/// Three columns of whole numbers, of which the first counts the rows.
fn row_numbers(list: &EdgeList) -> Ambiguity {
    let EdgeList { draft, rows, titled, extras, fractions, .. } = list;
    let counts =
        |from: usize| (from..).zip(rows).all(|(i, row)| number(draft.name(row.first)) == Some(i));
    let message = "the first column could be row numbers, and the edge after it";
    (*extras && !fractions && !titled && (counts(0) || counts(1)))
        .then(|| (rows[0], message.to_owned()))
}

fn matrix(list: &EdgeList) -> Ambiguity {
    let square =
        !list.titled && list.rows.len() == 2 && list.rows.iter().all(|row| row.second.is_some());
    let bits =
        list.draft.names.iter().all(|name| name.parse() == Ok(0.0) || name.parse() == Ok(1.0));
    let message = "this could be a 2 by 2 adjacency matrix or a list of two edges";
    (square && bits).then(|| (list.rows[0], message.to_owned()))
}

/// A file that opens with its number of vertices, of edges, or both, or with the size of a matrix.
fn counts(list: &EdgeList) -> Ambiguity {
    let value = |v| number(list.draft.name(v));
    let (top, next) = (list.rows[0], *list.rows.get(1).filter(|_| !list.titled)?);
    let (n, m, body) = match (top.second, next.second) {
        (Some(second), _) => (value(top.first)?, Some(value(second)?), &list.rows[1..]),
        (None, None) => (value(top.first)?, Some(value(next.first)?), &list.rows[2..]),
        (None, Some(_)) => (value(top.first)?, None, &list.rows[1..]),
    };
    let edges = body.iter().filter(|row| row.second.is_some()).count();
    let used = list.mentioned(body);
    let used = || (0..).zip(&used).filter(|(_, used)| **used).map(|(v, _)| v);
    let holds = used().count() <= n && used().all(|v| value(v).is_none_or(|v| v <= n));
    let suspect = match m {
        Some(m) => holds && (m == edges || 2 * m == edges || list.extras && m == n),
        None => holds || n == edges,
    };
    let message = "could be a count of vertices or edges, rather than part of the graph";
    suspect.then(|| (top, format!("{} {message}", list.quote(top))))
}

/// A title, a header or a footer: words used nowhere else in a file of numbers, or column titles
/// that are not on the first line.
fn stray_words(list: &EdgeList) -> Ambiguity {
    let mut mentions = vec![0u8; list.draft.names.len()];
    let ends = |row: &Ends| row.vertices().skip(usize::from(row.second == Some(row.first)));
    for v in list.rows.iter().flat_map(ends) {
        mentions[v as usize] = mentions[v as usize].saturating_add(1);
    }
    let once = |v: u32| mentions[v as usize] == 1;
    let words: Vec<_> = list.draft.names.iter().map(|name| number(name).is_none()).collect();
    let word = |v: u32| words[v as usize];
    let numeric = list.rows.iter().filter(|row| !row.vertices().any(word)).count();
    let is_summary = |v| SUMMARY_TITLES.iter().any(|w| list.draft.name(v).eq_ignore_ascii_case(w));
    let titled: Vec<_> = list.draft.names.iter().map(|name| is_title(name)).collect();
    let titles = |row: &Ends| row.vertices().filter(|&v| titled[v as usize]).count();
    let titles_apart = list.rows.iter().all(|row| titles(row) != 1);
    let stray = |row: &&Ends| {
        2 * numeric >= list.rows.len() && row.vertices().all(|v| once(v) && word(v))
            || titles_apart && titles(row) == 2
            || numeric > 0 && row.vertices().any(|v| once(v) && is_summary(v))
    };
    let row = *list.rows.iter().find(stray)?;
    let message = "looks like a title rather than part of the graph; put # before it";
    Some((row, format!("{} {message}", list.quote(row))))
}

/// The Trivial Graph Format, which lists `id label` for each vertex and then the edges.
fn labelled_vertices(list: &EdgeList) -> Ambiguity {
    let labels = |(i, row): &(u32, &Ends)| {
        (row.first, row.second) == (2 * i, Some(2 * i + 1))
            && number(list.draft.name(2 * i)).is_some()
            && number(list.draft.name(2 * i + 1)).is_none()
    };
    let listed = (0..).zip(&list.rows).take_while(labels).count();
    let body = &list.rows[listed..];
    let among_ids = |v: u32| v.is_multiple_of(2) && (v as usize) < 2 * listed;
    let suspect = !body.is_empty() && body.iter().flat_map(|row| row.vertices()).all(among_ids);
    let message = "lines could be vertices with labels, rather than edges";
    suspect.then(|| (list.rows[0], format!("the first {listed} {message}")))
}

/// Lines of graph6, each beside a number or a name.
fn annotated_graph6(list: &EdgeList) -> Ambiguity {
    let name = |v| list.draft.name(v);
    let order = |v| validate(name(v)).ok().map(|(order, _)| order);
    let is_title = |v| ["graph6", "g6"].iter().any(|title| name(v).eq_ignore_ascii_case(title));
    let pair = |row: &Ends| Some([row.first, row.second?]);
    let holds_graphs = |column: usize| {
        let titled = pair(&list.rows[0]).is_some_and(|top| is_title(top[column]));
        let mut rows = list.rows[usize::from(titled)..].iter().map(pair);
        // A short name can be valid graph6 by chance.
        let no_chance = |ends: [u32; 2]| {
            let least = if number(name(ends[1 - column])).is_some() { 5 } else { 9 };
            titled || order(ends[column]).is_some_and(|order| order >= least)
        };
        rows.clone().all(|ends| ends.is_some_and(|ends| order(ends[column]).is_some()))
            && rows.any(|ends| ends.is_some_and(no_chance))
    };
    let message = "this could be graph6 with a number or a name beside each graph";
    (holds_graphs(0) || holds_graphs(1)).then(|| (list.rows[0], message.to_owned()))
}

/// The titles `0,1` that pandas gives to unnamed columns, above names that are words.
fn numbered_columns(list: &EdgeList) -> Ambiguity {
    let names = &list.draft.names;
    let suspect = names.len() > 2
        && names.iter().take(2).map(|name| &**name).eq(["0", "1"])
        && list.rows[0].second.is_some()
        && names.iter().skip(2).all(|name| number(name).is_none())
        && list.first_row_is_apart();
    let message = "`0 1` could be the titles of the columns; if so, put # before it";
    suspect.then(|| (list.rows[0], message.to_owned()))
}
