//! Graphviz's DOT. A vertex is named by its id; attributes and ports are for drawing, and ignored.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use graphgames_board::{Board, Result, limits};

use super::spelt_names;
use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats, push_edge};
use crate::text::{Comments, Scanner};

const COMMENTS: Comments = &[("//", "\n"), ("/*", "*/"), ("#", "\n")];
const KEYWORDS: &[&str] = &["node", "edge", "graph", "digraph", "subgraph", "strict"];

pub(crate) fn begins(text: &str) -> bool {
    text.starts_with("/*") || opening(&mut Scanner::new(text, COMMENTS)).is_ok()
}

pub(crate) fn parse(text: &str, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
    let mut scanner = Scanner::new(text, COMMENTS);
    while !scanner.done() {
        let (start, (strict, directed)) = (scanner.at, opening(&mut scanner)?);
        let (draft, members, subgraphs, reopened, misleading, keyed, again) = Default::default();
        let mut body = Body {
            scanner,
            directed,
            draft,
            members,
            subgraphs,
            reopened,
            misleading,
            keyed,
            again,
        };
        body.statements(0).map_err(|error| body.scanner.blame(error))?;
        let repeats = if strict { Repeats::Merge } else { options.repeats(Repeats::KeepWithNote) };
        let note = "`dir` and `style=invis` change only the drawing, and were ignored";
        let note = body.misleading.then(|| note.to_owned());
        let mut places = 0..;
        body.draft.edges.retain(|_| places.next().is_some_and(|i| !body.again.contains(&i)));
        graphs.push(body.draft.finish(directed, repeats).noting(note).starting_at(start));
        scanner = body.scanner;
        scanner.eat(";");
    }
    Ok(())
}

/// Reads up to the brace, and says whether the graph is strict and whether it is directed.
fn opening(scanner: &mut Scanner) -> Result<(bool, bool)> {
    let (strict, directed) = (keyword(scanner, "strict"), keyword(scanner, "digraph"));
    if !directed && !keyword(scanner, "graph") {
        return Err(scanner.expected("`graph` or `digraph`"));
    }
    if !scanner.rest().starts_with('{') {
        id(scanner)?;
    }
    scanner.expect("{").map(|()| (strict, directed))
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

fn keyword(scanner: &mut Scanner, word: &str) -> bool {
    let split = scanner.rest().split_at_checked(word.len());
    split.is_some_and(|(start, after)| {
        start.eq_ignore_ascii_case(word) && !after.starts_with(is_letter)
    }) && !scanner.take(word.len()).is_empty()
}

fn id<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let rest = scanner.rest();
    let length = match rest.as_bytes() {
        [b'"', ..] => return string(scanner),
        [b'<', ..] => return html(scanner).map(Cow::Borrowed),
        [b'-', b'0'..=b'9' | b'.', ..] | [b'0'..=b'9' | b'.', ..] => {
            1 + rest[1..].bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count()
        }
        _ => scanner.peek(is_letter).len(),
    };
    let (word, after) = rest.split_at(length);
    if length == 0 || KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) {
        return Err(scanner.expected("a name"));
    }
    let odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    if after.starts_with(odd_space) || scanner.text[..scanner.at].ends_with(odd_space) {
        return Err(scanner
            .error("Graphviz would take the unusual space here as part of a name")
            .with_help("use a plain space, or put the name in double quotes"));
    }
    // Graphviz would split `1a`, `a.1` or `a-1` into two vertices.
    let hyphen = after.starts_with('-') && !after[1..].starts_with(['-', '>']);
    if hyphen
        || after.starts_with(|c| is_letter(c) || c == '.')
        || word.contains('.') && word.parse::<f64>().is_err()
    {
        return Err(scanner.error("this name needs double quotes"));
    }
    Ok(scanner.take(length).into())
}

/// Only `\"` is an escape, a backslash joins lines, and `+` joins strings.
fn string<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let unescaped = |text: &'a str| -> Cow<'a, str> {
        if !text.contains('\\') {
            return text.into();
        }
        let pieces = text.split(r"\\").map(|piece| piece.replace("\\\"", "\"").replace("\\\n", ""));
        pieces.collect::<Vec<_>>().join(r"\\").into()
    };
    let mut text = unescaped(scanner.quoted(true)?);
    while scanner.eat("+") {
        if !scanner.rest().starts_with('"') {
            return Err(scanner.expected("text in double quotes"));
        }
        text.to_mut().push_str(&unescaped(scanner.quoted(true)?));
    }
    Ok(text)
}

fn html<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str> {
    let mut depth = 0;
    let end = scanner.rest().bytes().position(|byte| {
        depth += i64::from(byte == b'<') - i64::from(byte == b'>');
        depth == 0
    });
    let end = end.ok_or_else(|| scanner.error("this `<` is never closed"))?;
    Ok(&scanner.take(end + 1)[1..end])
}

struct Body<'a> {
    scanner: Scanner<'a>,
    directed: bool,
    draft: Draft,
    /// The vertices that the current outermost statement has mentioned. An operand is a range of it.
    members: Vec<u32>,
    subgraphs: HashSet<Cow<'a, str>>,
    /// How often a subgraph's name has come again.
    reopened: usize,
    /// Whether an attribute makes the drawing show another graph.
    misleading: bool,
    /// The ends and the key of each edge that has one.
    keyed: HashSet<(u32, u32, Cow<'a, str>)>,
    /// The places of the edges that only mention such an edge again.
    again: HashSet<usize>,
}

impl<'a> Body<'a> {
    /// Reads past the closing brace.
    fn statements(&mut self, depth: usize) -> Result<()> {
        self.scanner.check_depth(depth)?;
        while !self.scanner.eat("}") {
            if self.scanner.done() {
                return Err(self.scanner.expected("`}`"));
            }
            self.statement(depth)?;
            while self.scanner.eat(";") {}
            if depth == 0 {
                self.members.clear();
            }
        }
        Ok(())
    }

    fn statement(&mut self, depth: usize) -> Result<()> {
        if KEYWORDS[..3].iter().any(|word| keyword(&mut self.scanner, word)) {
            if !self.scanner.rest().starts_with('[') {
                return Err(self.scanner.expected("`[`"));
            }
            return self.attributes().map(drop);
        }
        let mut ahead = self.scanner.clone();
        if !ahead.rest().starts_with('{') && id(&mut ahead).is_ok() && ahead.eat("=") {
            self.scanner = ahead;
            return id(&mut self.scanner).map(drop);
        }
        let reopened = self.reopened;
        let (mut from, mut own) = (self.operand(depth)?, Vec::new());
        while self.operator()? {
            let to = self.operand(depth)?;
            if self.reopened > reopened {
                return Err(self
                    .scanner
                    .error("an edge ends at a subgraph whose name was used before")
                    .with_help("list its vertices in braces, without the name"));
            }
            let first = self.draft.edges.len();
            self.join(from, to.clone())?;
            own.push(first..self.draft.edges.len());
            from = to;
        }
        let Some(key) = self.attributes()? else { return Ok(()) };
        for i in own.into_iter().flatten() {
            let (u, v) = self.draft.edges[i];
            let (u, v) = if self.directed || u < v { (u, v) } else { (v, u) };
            if !self.keyed.insert((u, v, key.clone())) {
                self.again.insert(i);
            }
        }
        Ok(())
    }

    fn operator(&mut self) -> Result<bool> {
        let (right, wrong, kind) =
            if self.directed { ("->", "--", "digraph") } else { ("--", "->", "graph") };
        if self.scanner.rest().starts_with(wrong) {
            return Err(self
                .scanner
                .error(format!("a {kind} joins vertices with `{right}`, not `{wrong}`")));
        }
        Ok(self.scanner.eat(right))
    }

    fn operand(&mut self, depth: usize) -> Result<Range<usize>> {
        let start = self.members.len();
        if keyword(&mut self.scanner, "subgraph") && !self.scanner.rest().starts_with('{') {
            self.reopened += usize::from(!self.subgraphs.insert(id(&mut self.scanner)?));
            if !self.scanner.rest().starts_with('{') {
                return Err(self.scanner.expected("`{`"));
            }
        }
        if self.scanner.eat("{") {
            self.statements(depth + 1)?;
            return Ok(start..self.members.len());
        }
        loop {
            self.members.push(self.draft.vertex(&id(&mut self.scanner)?, 0)?);
            while self.scanner.eat(":") {
                id(&mut self.scanner)?;
            }
            if !self.scanner.eat(",") {
                return Ok(start..self.members.len());
            }
        }
    }

    fn join(&mut self, from: Range<usize>, to: Range<usize>) -> Result<()> {
        let edges = &mut self.draft.edges;
        if let (&[u], &[v]) = (&self.members[from.clone()], &self.members[to.clone()]) {
            return push_edge(edges, u, v);
        }
        let [from, to] = [from, to].map(|range| {
            let mut set = self.members[range].to_vec();
            set.sort_unstable();
            set.dedup();
            set
        });
        limits::check_graph(0, edges.len() as u128 + from.len() as u128 * to.len() as u128)?;
        edges.extend(from.iter().flat_map(|&u| to.iter().map(move |&v| (u, v))));
        Ok(())
    }

    /// Reads past any attributes, and gives the `key` among them.
    fn attributes(&mut self) -> Result<Option<Cow<'a, str>>> {
        let mut identity = None;
        while self.scanner.eat("[") {
            while !self.scanner.eat("]") {
                let key = id(&mut self.scanner)?;
                let value = if self.scanner.eat("=") { id(&mut self.scanner)? } else { "".into() };
                let usual = if self.directed { "forward" } else { "none" };
                self.misleading |=
                    key == "dir" && value != usual || key == "style" && value.contains("invis");
                let _ = self.scanner.eat(",") || self.scanner.eat(";");
                if key == "key" {
                    identity = Some(value);
                }
            }
        }
        Ok(identity)
    }
}

pub(crate) fn write(board: &Board) -> Result<String> {
    let (graph, names) = (board.graph(), spelt_names(board, "DOT", quoted_id)?);
    let (opening, link) =
        if graph.is_directed() { ("digraph {\n", " -> ") } else { ("graph {\n", " -- ") };
    let mut text = opening.to_owned();
    for (v, id) in graph.vertices().zip(&names) {
        text.extend(["  ", id]);
        // Graphviz draws an id as a label, and takes one with `%` for a name that it made up.
        if id.contains(['\\', '&']) || id.starts_with("\"%") {
            text.extend([" [label=\"", &dot_label(&board.vertex_name(v)), "\"]"]);
        }
        text += ";\n";
    }
    for (u, v) in graph.edges() {
        text.extend(["  ", &names[u.index()], link, &names[v.index()], ";\n"]);
    }
    Ok(text + "}\n")
}

/// DOT has no escape for a backslash, so an odd one cannot stand before a quotation mark.
fn quoted_id(name: &str) -> Option<String> {
    let odd = |piece: &str| (piece.len() - piece.trim_end_matches('\\').len()) % 2 == 1;
    (!name.split('"').any(odd)).then(|| format!("\"{}\"", name.replace('"', "\\\"")))
}

/// Text as it must stand between the quotation marks of a label in DOT, where backslashes and
/// entities would be instructions.
pub fn dot_label(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}
