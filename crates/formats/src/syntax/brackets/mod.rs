//! What a Python, SageMath or Mathematica value stands for: a matrix, a list of edges, or a
//! dictionary of neighbours, perhaps inside a call such as `Graph(...)`.

mod literal;

use graphgames_board::{Error, Labels, Result, excerpt};
use graphgames_graph::Graph;

use super::span;
use crate::draft::{Draft, Found, Repeats, orient, push_edge};
use crate::entries::{Folded, Matrix, from_lists};
use crate::text::is_bit;
use crate::{Format, ReadOptions};
use literal::{Form, Link, Parser, Value};

const GRAPHS: &[&str] = &["graph", "multigraph", "edgeview"];
const DIGRAPHS: &[&str] = &["digraph", "multidigraph", "outedgeview"];
const MATRICES: &[&str] = &["matrix", "array", "adjacencygraph"];

/// Whether the text begins so. Where it `has_edge` as a table, round brackets may belong to the
/// names of vertices.
pub(crate) fn begins(text: &str, has_edge: bool) -> bool {
    let names = has_edge && text.starts_with('(') && !text.starts_with("((");
    let mut parser = Parser::new(text);
    let rest = parser.scanner.rest();
    let call = Value { text: rest, form: Form::Atom }.function();
    let opens = rest.starts_with(['[', '{']) || rest.starts_with('(') && !names;
    if opens || [GRAPHS, DIGRAPHS, MATRICES].concat().contains(&&*call) && rest.contains(['(', '['])
    {
        return true;
    }
    match parser.operand(0).ok().and_then(|_| parser.link()) {
        Some(Link::Assignment) => {
            parser.scanner.rest().lines().next().is_some_and(|line| line.contains(['(', '[', '{']))
        }
        link => matches!(link, Some(Link::Edge | Link::Arc)),
    }
}

pub(crate) fn parse(text: &str, options: ReadOptions, graphs: &mut Vec<Found>) -> Result<()> {
    let values = Parser::new(text).all()?;
    let reading = Reading { text, options, undirected: false, arcs_are_edges: false };
    let is_row = |value: &Value| match &value.form {
        Form::List(items) => items.iter().all(|item| matches!(item.form, Form::Atom)),
        Form::Link(link, _) => *link != Link::Assignment,
        _ => false,
    };
    if values.first().is_some_and(is_row) {
        let found = reading.list(&values).map_err(|error| error.at(0..1))?;
        graphs.push(found);
        return Ok(());
    }
    values.iter().try_for_each(|value| reading.graph(value).map(|found| graphs.push(found)))
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    text: &'a str,
    options: ReadOptions,
    /// Whether a call has said that this is a graph and not a digraph.
    undirected: bool,
    /// Mathematica's `DirectedEdges -> False`.
    arcs_are_edges: bool,
}

/// A draft that tells the string `'1'` from the number 1.
#[derive(Default)]
struct Vertices {
    /// Whether only the keys of a dictionary are strings, as JSON demands of numbers too.
    json_keys: bool,
    draft: Draft,
    strings: Vec<bool>,
}

impl Reading<'_> {
    fn fault(&self, value: &Value, what: &str) -> Error {
        Error::syntax(format!("{} {what}", excerpt(value.text))).at(span(self.text, value.text))
    }

    fn graph(self, value: &Value) -> Result<Found> {
        let found = match &value.form {
            Form::Link(Link::Assignment, sides) => self.graph(&sides[1]),
            Form::Call(arguments) => self.call(value, arguments),
            Form::List(items) => self.list(items),
            _ => Err(self.fault(value, "is not a matrix, a list of edges or a dictionary")),
        };
        found.map_err(|error| error.at(span(self.text, value.text)))
    }

    fn call(mut self, call: &Value, arguments: &[Value]) -> Result<Found> {
        let function = call.function();
        let data: Vec<_> =
            arguments.iter().filter(|value| !matches!(value.form, Form::Link(..))).collect();
        self.options.directed |= DIGRAPHS.contains(&&*function);
        self.undirected |= GRAPHS.contains(&&*function) && call.text.ends_with(')');
        self.options.keep_parallel |= function.starts_with("multi");
        arguments.iter().try_for_each(|argument| self.option(argument))?;
        let found = match (&data[..], data.last().and_then(|last| last.items())) {
            (_, Some(rows)) if MATRICES.contains(&&*function) => self.matrix(rows),
            _ if ![GRAPHS, DIGRAPHS].concat().contains(&&*function) => {
                Err(self.fault(call, "is not a call that gives a graph or a matrix"))
            }
            ([vertices, _], Some(edges)) => self.edges(Some(vertices), edges),
            // SageMath's `Graph([vertices, edges])`.
            ([_], Some([vertices, Value { form: Form::List(edges), .. }]))
                if vertices.text.starts_with('[')
                    && edges.iter().all(|edge| edge.items().is_some()) =>
            {
                self.edges(Some(vertices), edges)
            }
            ([value], _) => self.graph(value),
            _ => Err(self.fault(call, "should hold a matrix, edges, or vertices and edges")),
        }?;
        if self.undirected && found.graph.is_directed() {
            return Err(self.fault(call, "is undirected, but what it holds was read as arcs"));
        }
        Ok(found)
    }

    fn option(&mut self, argument: &Value) -> Result<()> {
        let Form::Link(_, sides) = &argument.form else { return Ok(()) };
        match (sides[0].text, &*sides[1].name()) {
            ("multiedges", "True") => self.options.keep_parallel = true,
            ("DirectedEdges", "False") => self.arcs_are_edges = true,
            ("DirectedEdges", "True") => self.options.directed = true,
            ("format", format) if format.contains("matrix") && format != "adjacency_matrix" => {
                return Err(self.fault(argument, "is not an adjacency matrix"));
            }
            _ => {}
        }
        Ok(())
    }

    fn list(self, items: &[Value]) -> Result<Found> {
        let first = items.first().ok_or_else(|| Error::syntax("the list is empty"))?;
        let width = first.items().map_or(2, <[_]>::len);
        if first.linked(Link::Entry).is_some() {
            return self.dictionary(items);
        } else if width != 2 && !(width == 3 && first.text.starts_with('(')) {
            return self.matrix(items);
        }
        let bits =
            |row: &Value| row.items().is_some_and(|row| row.iter().all(|cell| is_bit(cell.text)));
        let other = if items.len() == width && items.iter().all(bits) {
            format!("a {width} by {width} adjacency matrix")
        } else if are_neighbours(items) {
            "the neighbours of each vertex".to_owned()
        } else {
            String::new()
        };
        if self.options.wary() && !other.is_empty() {
            return Err(Error::syntax(format!("this could be {other} or a list of edges")).with_help(
                "--format brackets reads edges; write a matrix as matrix(...), and neighbours as a dictionary",
            ));
        }
        self.edges(None, items)
    }

    fn matrix(self, rows: &[Value]) -> Result<Found> {
        let order = rows.len();
        let mut matrix = Matrix::new(order, self.options)?;
        for (i, row) in rows.iter().enumerate() {
            let fault = || self.fault(row, &format!("is not a row of a {order} by {order} matrix"));
            let cells = row.items().filter(|cells| cells.len() == order).ok_or_else(fault)?;
            for (j, cell) in cells.iter().enumerate() {
                matrix
                    .set(i, j, cell.text)
                    .map_err(|error| error.at(span(self.text, cell.text)))?;
            }
        }
        Ok(matrix.finish(Labels::FromZero))
    }

    fn vertex(&self, vertices: &mut Vertices, value: &Value, declare: bool) -> Result<u32> {
        let place = span(self.text, value.text);
        let find = if declare { Draft::declare } else { Draft::vertex };
        let v = find(&mut vertices.draft, &value.name(), place.start as u64);
        let v = v.map_err(|error| error.at(place))?;
        vertices.strings.resize(vertices.draft.names.len(), value.is_string());
        if matches!(value.form, Form::Link(..)) {
            Err(self.fault(value, "is not a vertex"))
        } else if !vertices.json_keys && vertices.strings[v as usize] != value.is_string() {
            Err(self.fault(value, "comes both with quotation marks and without"))
        } else {
            Ok(v)
        }
    }

    fn edges(self, listed: Option<&Value>, edges: &[Value]) -> Result<Found> {
        let (mut vertices, mut directed, mut labels) = (Vertices::default(), None, false);
        if let Some(listed) = listed {
            for vertex in
                listed.items().ok_or_else(|| self.fault(listed, "is not a list of vertices"))?
            {
                self.vertex(&mut vertices, vertex, true)?;
            }
        }
        for edge in edges {
            let (ends, arc) = ends(edge).ok_or_else(|| self.fault(edge, "is not an edge"))?;
            labels |= ends.get(2).is_some_and(|label| !matches!(label.text, "None" | "{}"));
            let (u, v) = (
                self.vertex(&mut vertices, &ends[0], false)?,
                self.vertex(&mut vertices, &ends[1], false)?,
            );
            let oriented =
                arc.map_or(Ok(()), |arc| orient(&mut directed, arc && !self.arcs_are_edges));
            oriented.map_err(|error| error.at(span(self.text, edge.text)))?;
            push_edge(&mut vertices.draft.edges, u, v)?;
        }
        if listed.is_some() {
            vertices.draft.check_declared()?;
        }
        let repeats = self.options.repeats(Repeats::MergeWithNote);
        let found = vertices.draft.finish(directed.unwrap_or(self.options.directed), repeats);
        Ok(found.noting(labels.then(|| "the third entry of each edge was ignored".to_owned())))
    }

    fn dictionary(mut self, entries: &[Value]) -> Result<Found> {
        let json_keys =
            entries.iter().filter_map(|entry| entry.linked(Link::Entry)).all(|[key, list]| {
                key.text.starts_with('"')
                    && !list.items().unwrap_or_default().iter().any(Value::is_string)
            });
        let mut vertices = Vertices { json_keys, ..Vertices::default() };
        for entry in entries {
            let fault = || self.fault(entry, "is not a vertex with a list of neighbours");
            let [key, list] = entry.linked(Link::Entry).ok_or_else(fault)?;
            if key.is_string() && matches!(&*key.name(), "edges" | "links" | "adjacency") {
                return Err(fault().with_help("node-link data must be JSON, with double quotes"));
            }
            let u = self.vertex(&mut vertices, key, true)?;
            for neighbour in list.items().ok_or_else(fault)? {
                let keyed = neighbour.linked(Link::Entry).map(|entry| &entry[0]);
                let v = self.vertex(&mut vertices, keyed.unwrap_or(neighbour), false)?;
                push_edge(&mut vertices.draft.edges, u, v)?;
            }
        }
        let place = |at: u64| at as usize..at as usize + 1;
        // Lists of `(neighbour, weight)` would otherwise pass for vertices that are pairs.
        if let Some((name, at)) =
            vertices.draft.undeclared().filter(|odd| odd.0[1..].starts_with(['(', '[', '{']))
        {
            return Err(
                Error::syntax(format!("{name} is not a key; remove any weights")).at(place(at))
            );
        }
        self.options.format = self.options.format.or(self.undirected.then_some(Format::Brackets));
        from_lists(vertices.draft, self.options, |error, at| error.at(place(at)))
    }
}

/// The ends of an edge, perhaps with a label after them, and whether it is an arc if it says.
fn ends<'v, 'a>(edge: &'v Value<'a>) -> Option<(&'v [Value<'a>], Option<bool>)> {
    let (ends, arc): (&[Value], _) = match &edge.form {
        Form::List(items) if items.len() == 2 || edge.text.starts_with('(') => (items, None),
        Form::Link(link @ (Link::Edge | Link::Arc), ends) => (&**ends, Some(*link == Link::Arc)),
        Form::Call(items) if edge.function() == "undirectededge" => (items, Some(false)),
        Form::Call(items) if edge.function() == "directededge" => (items, Some(true)),
        _ => return None,
    };
    // `1 -> {2, 3}` is more likely two edges than one.
    let alike = || ends[0].items().is_some() == ends[1].items().is_some();
    (matches!(ends.len(), 2 | 3) && alike()).then_some((ends, arc))
}

/// Whether the pairs, numbered from 0 or 1, are the neighbours of each vertex in a union of cycles.
/// For three pairs, either reading gives a triangle.
fn are_neighbours(pairs: &[Value]) -> bool {
    let from = |first: u32| {
        let vertex = |cell: &Value| {
            cell.text
                .parse::<u32>()
                .ok()?
                .checked_sub(first)
                .filter(|&v| (v as usize) < pairs.len())
        };
        let mut arcs = Vec::new();
        for (u, pair) in (0..).zip(pairs) {
            for cell in pair.items()? {
                arcs.push((u, vertex(cell).filter(|&v| v != u)?));
            }
        }
        Some(Folded::of(&Graph::directed(pairs.len(), arcs)).one_way.is_none())
    };
    pairs.len() > 3 && [0, 1].into_iter().any(|first| from(first) == Some(true))
}
