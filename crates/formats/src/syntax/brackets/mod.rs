//! What a Python, SageMath or Mathematica value stands for: a matrix, a list of edges or of
//! sets, or a dictionary of neighbours, perhaps inside a call such as `Graph(...)`.

mod literal;
mod sets;

use graphgames_board::{Error, Labels, Result, excerpt, graph6, limits};
use graphgames_graph::Graph;

use super::graph6::is_code;
use super::span;
use crate::draft::{Draft, Found, Repeats, orient, push_edge};
use crate::entries::{Matrix, are_mutual, from_lists};
use crate::text::{is_bit, numbered, whole};
use crate::{Format, ReadOptions};
use literal::{Form, Link, Parser, Value};

const GRAPHS: &[&str] =
    &["graph", "multigraph", "edgeview", "edgedataview", "multiedgeview", "multiedgedataview"];
const DIGRAPHS: &[&str] = &["digraph", "multidigraph", "outedgeview", "outedgedataview"];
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
    let reading = Reading {
        text,
        options,
        is_in_call: false,
        undirected: false,
        arcs_are_edges: false,
        order: 0,
    };
    let is_row = |value: &Value| match &value.form {
        Form::List(items) => items.iter().all(|item| matches!(item.form, Form::Atom)),
        Form::Link(link, _) => *link != Link::Assignment,
        _ => false,
    };
    if let [list] = &values[..]
        && let Some(codes) = codes(list)
    {
        return reading.each(codes, graphs);
    }
    if values.first().is_some_and(is_row) {
        let found = reading.list(&values).map_err(|error| error.at(0..1))?;
        graphs.push(found);
        return Ok(());
    }
    reading.each(&values, graphs)
}

/// The items of a list of graph6 strings, perhaps after `L =`.
fn codes<'v, 'a>(value: &'v Value<'a>) -> Option<&'v [Value<'a>]> {
    let list = value.linked(Link::Assignment).map_or(value, |sides| &sides[1]);
    let items = list.items().filter(|items| items.iter().all(Value::is_string))?;
    (list.text.starts_with('[') && items.iter().any(|item| is_code(&item.name()))).then_some(items)
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    text: &'a str,
    options: ReadOptions,
    is_in_call: bool,
    /// Whether a call has said that this is a graph and not a digraph.
    undirected: bool,
    /// Mathematica's `DirectedEdges -> False`.
    arcs_are_edges: bool,
    /// igraph's `n`: the vertices from 0 up to this exist, even without an edge.
    order: usize,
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

    fn each(self, values: &[Value], graphs: &mut Vec<Found>) -> Result<()> {
        values.iter().try_for_each(|value| {
            let start = span(self.text, value.text).start;
            self.graph(value).map(|found| graphs.push(found.starting_at(start)))
        })
    }

    fn graph(self, value: &Value) -> Result<Found> {
        let found = match &value.form {
            Form::Link(Link::Assignment, sides) => self.graph(&sides[1]),
            Form::Call(arguments) => self.call(value, arguments),
            Form::List(items) => self.list(items),
            Form::Atom if value.is_string() => match graph6::decode(&value.name()) {
                Ok(graph) => Ok(Found::new(graph, Labels::FromZero, Repeats::Keep)),
                Err(error) => Err(Error::new(error.kind(), error.message())),
            },
            _ => Err(self.fault(value, "is not a matrix, a list of edges or a dictionary")),
        };
        found.map_err(|error| error.at(span(self.text, value.text)))
    }

    fn call(mut self, call: &Value, arguments: &[Value]) -> Result<Found> {
        let function = call.function();
        let is_option = |value: &Value| matches!(value.form, Form::Link(..));
        let mut data = Vec::from_iter(arguments.iter().filter(|value| !is_option(value)));
        // Mathematica may put its options into a third list, and igraph may name the edges.
        let listed = data.get(2).and_then(|third| third.items()).unwrap_or_default();
        let listed = if listed.iter().all(is_option) { listed } else { &[] };
        data.truncate(data.len() - usize::from(data.len() == 3 && !listed.is_empty()));
        let named = arguments.iter().filter_map(|value| value.linked(Link::Assignment));
        data.extend(named.filter(|[name, _]| name.text == "edges").map(|[_, edges]| edges));
        self.is_in_call = true;
        self.options.directed |= DIGRAPHS.contains(&&*function);
        self.undirected |= GRAPHS.contains(&&*function) && call.text.ends_with(')');
        self.options.keep_parallel |= function.starts_with("multi");
        arguments.iter().chain(listed).try_for_each(|argument| self.option(argument))?;
        let found = match (&data[..], data.last().and_then(|last| last.items())) {
            (_, Some(rows)) if MATRICES.contains(&&*function) => self.matrix(rows),
            _ if ![GRAPHS, DIGRAPHS].concat().contains(&&*function) => {
                Err(self.fault(call, "is not a call that gives a graph or a matrix"))
            }
            // In GAP's Digraphs, and only there, the `g` is small.
            ([_], Some(lists))
                if call.text.starts_with("Digraph(")
                    && !lists.iter().any(|list| list.text.starts_with('(')) =>
            {
                self.out_neighbours(lists)
            }
            ([order, list], Some(edges))
                if whole(order.text).is_ok() && list.text.starts_with('[') =>
            {
                self.order = limits::check_graph(whole(order.text)?, 0)?.0;
                self.edges(None, edges)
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
            ("directed", "True" | "1") => (self.options.directed, self.undirected) = (true, false),
            ("n", order) => self.order = limits::check_graph(whole(order)?, 0)?.0,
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
        let lists = neighbours(items);
        if self.options.format == Some(Format::Sets) {
            return self.sets(items);
        } else if first.linked(Link::Entry).is_some() {
            return self.dictionary(items);
        } else if let Some((lists, from)) = &lists
            && lists.iter().any(|list| list.len() != 2)
            && !first.text.starts_with('(')
        {
            let names = if *from == 0 { Labels::FromZero } else { Labels::FromOne };
            limits::check_graph(
                lists.len() as u128,
                lists.iter().map(|l| l.len() as u128).sum::<u128>() / 2,
            )?;
            let arcs = (0..)
                .zip(lists)
                .flat_map(|(u, list)| list.iter().map(move |v| (u, (v - from) as u32)));
            let graph = Graph::new(
                lists.len(),
                arcs.filter(|(u, v)| self.options.directed || u < v),
                self.options.directed,
            );
            let note = "the lists were read as the neighbours of each vertex; for a hypergraph, give --format sets";
            let could_be_sets = self.options.wary() && !self.is_in_call && sets::are_sets(items);
            return Ok(Found::new(graph, names, Repeats::Keep)
                .noting(could_be_sets.then(|| note.to_owned())));
        } else if self.options.wary() && !self.is_in_call && sets::are_sets(items) {
            return self.sets(items);
        } else if width != 2 && !(width == 3 && first.text.starts_with('(')) {
            return self.matrix(items);
        }
        let bits =
            |row: &Value| row.items().is_some_and(|row| row.iter().all(|cell| is_bit(cell.text)));
        let other = if items.len() == width && items.iter().all(bits) {
            format!("a {width} by {width} adjacency matrix")
        } else if lists.is_some() && items.len() > 3 {
            // For three pairs, either reading gives a triangle.
            "the neighbours of each vertex".to_owned()
        } else {
            String::new()
        };
        if self.options.wary() && !other.is_empty() {
            return Err(Error::syntax(format!("this could be {other} or a list of edges")).with_help(
                "write a matrix as matrix(...), and neighbours as a dictionary; only if these are edges, give --format brackets",
            ));
        }
        self.edges(None, items)
    }

    /// The heads of the arcs from each vertex, counted from 1.
    fn out_neighbours(self, lists: &[Value]) -> Result<Found> {
        let ((order, _), mut arcs) = (limits::check_graph(lists.len() as u128, 0)?, Vec::new());
        for (u, list) in (0..).zip(lists) {
            for head in
                list.items().ok_or_else(|| self.fault(list, "is not a list of neighbours"))?
            {
                let v = numbered(head.text, 1, order);
                push_edge(&mut arcs, u, v.map_err(|error| error.at(span(self.text, head.text)))?)?;
            }
        }
        Ok(Found::new(Graph::directed(order, arcs), Labels::FromOne, Repeats::KeepWithNote))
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
        (0..self.order).try_for_each(|v| vertices.draft.vertex(&v.to_string(), 0).map(drop))?;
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

/// The lists and their first vertex, 0 or 1, if they could be the neighbours of each vertex in turn.
fn neighbours(items: &[Value]) -> Option<(Vec<Vec<usize>>, usize)> {
    let vertex = |cell: &Value| cell.text.parse().ok().filter(|&v| v <= items.len());
    let list = |item: &Value| item.items()?.iter().map(vertex).collect();
    let lists: Vec<_> = items.iter().map(list).collect::<Option<_>>()?;
    (0..2).find(|&first| are_mutual(&lists, first, true)).map(|first| (lists, first))
}
