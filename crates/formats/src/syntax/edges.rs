//! Edge lists: two names on each line, or one for a vertex that may have no edge.

use graphgames_board::{Board, Error, Result, excerpt, limits};

use super::spelt_names;
use crate::draft::{Found, Repeats, orient};
use crate::table::{EdgeList, Ends, Layout, ambiguity, is_title, overridable, remarks};
use crate::text::{Cell, Cells, Head, Lines, MIXED, Separator, UNCLOSED, is_comment, value, whole};
use crate::{Format, ReadOptions};

/// What Gephi's column of types calls an arc in several languages, and how it negates that.
const ARC: &[&str] = &["directed", "orienté", "dirigé", "dirigida", "dirigido", "gerichtet"];
const NOT: &[&str] = &["un", "non ", "non-", "no ", "não "];

struct Reader<'a> {
    list: EdgeList,
    layout: &'a Layout,
    options: ReadOptions,
    comments: bool,
    /// The cells of the first edge, and its line.
    width: Option<(usize, u64)>,
    /// What a column of types says.
    directed: Option<bool>,
    /// Whether a comment calls the graph directed, as those of SNAP and KONECT do.
    said_directed: bool,
    /// The number of edges that such a comment gives.
    promised: Option<u128>,
    /// The first line with a quotation that goes on to the next.
    broken: Option<u64>,
}

/// Reads to the end.
pub(crate) fn read(
    lines: &mut Lines,
    layout: &Layout,
    options: ReadOptions,
) -> Result<Option<Found>> {
    let list = EdgeList { titled: layout.header.is_some(), ..EdgeList::default() };
    let comments = options.format != Some(Format::Csv);
    let (width, directed, said_directed, promised, broken) = Default::default();
    let mut reader = Reader {
        list,
        layout,
        options,
        comments,
        width,
        directed,
        said_directed,
        promised,
        broken,
    };
    let top = layout.header.map_or(0, |header| header.line);
    while lines.advance_raw()? {
        let done = match lines.current() {
            _ if lines.number <= top => Ok(()),
            line if comments && is_comment(line) => reader.comment(lines),
            _ => reader.record(lines),
        };
        done.map_err(|error| lines.blame(error))?;
    }
    if reader.list.rows.is_empty() { Ok(None) } else { reader.finish().map(Some) }
}

impl Reader<'_> {
    /// A spreadsheet does not quote a cell such as `#3` or `#REF!`, so its row looks like a comment.
    /// Such a row is taken as an edge for now, and must be borne out by the others.
    fn comment(&mut self, lines: &Lines) -> Result<()> {
        let (comment, separator) = (lines.current(), self.layout.separator);
        let text = comment.trim_start_matches(['#', '%', '/']);
        let word = text.split_whitespace().next().unwrap_or_default();
        self.said_directed |=
            ["directed", "asym"].iter().any(|sign| word.eq_ignore_ascii_case(sign));
        match text.split_whitespace().take(5).collect::<Vec<_>>()[..] {
            ["Nodes:", _, "Edges:", edges] => self.promised = whole(edges).ok(),
            [edges, _, _] if lines.number == 2 && comment.starts_with("% ") => {
                self.promised = whole(edges).ok();
            }
            _ => {}
        }
        let names = || {
            let cells = Cells::new(text, separator).with_comments(false).flatten();
            let names = cells.filter(|cell| !cell.is_blank()).take(2);
            names.filter(|cell| !is_title(&cell.text)).count()
        };
        let plain =
            separator == Separator::Space || text.starts_with(' ') || text.starts_with("sep=");
        if !plain && names() == 2 {
            let row = self.list.rows.len();
            self.add(lines).map_err(|_| ambiguity::comment_or_edge())?;
            self.list.commented.extend(row..self.list.rows.len());
        }
        Ok(())
    }

    /// Adds a row, which in CSV goes on past a line break inside quotes.
    fn record(&mut self, lines: &mut Lines) -> Result<()> {
        let (first, is_csv) = (lines.number, self.layout.separator != Separator::Space);
        match self.add(lines) {
            Err(error) if is_csv && error.message() == UNCLOSED => {
                self.broken.get_or_insert(first);
                let added = if lines.close_quotation()? { self.add(lines) } else { Err(error) };
                added.map_err(|error| error.on_line(first))
            }
            added => added,
        }
    }

    fn add(&mut self, lines: &Lines) -> Result<()> {
        let Layout { separator, header, .. } = *self.layout;
        let (columns, mut ends, mut width) = (header.map_or([0, 1], |h| h.ends), [None, None], 0);
        // Without titles to keep in line with, tabs may be there only for the eye.
        let aligned = separator == Separator::Tab && header.is_none();
        let (mut column, mut beyond) = (0, false);
        for cell in Cells::new(lines.raw(), separator).with_comments(self.comments) {
            let cell = cell?;
            if cell.text.is_empty() && !cell.quoted
                || cell.is_blank() && separator != Separator::Space
            {
                column += usize::from(!aligned);
                continue;
            }
            match columns.iter().position(|&end| end == column) {
                Some(end) => ends[end] = Some(cell),
                None => {
                    self.extra(column, &cell.text)?;
                    beyond |= column > columns[1];
                }
            }
            column += 1;
            width = column;
        }
        match &ends {
            [None, None] if width == 0 => return Ok(()),
            [None, _] => return Err(Error::syntax("the first name is missing")),
            [Some(_), None] if beyond => return Err(Error::syntax("the second name is missing")),
            [Some(name), None] => self.check_lone(name, column, lines)?,
            [Some(first), Some(_)] => self.check_edge(first, width, lines.number)?,
        }
        // Titles show that this is an edge list, whatever its names look like.
        let wary = self.options.wary() && header.is_none();
        let mut vertex = |cell: &Cell| self.list.draft.vertex(cell.name(wary)?, lines.number);
        let [first, second] = ends.each_ref().map(|end| end.as_ref().map(&mut vertex).transpose());
        let line = u32::try_from(lines.number).unwrap_or(u32::MAX);
        self.list.rows.push(Ends { line, first: first?.unwrap_or(0), second: second? });
        limits::check(self.list.rows.len() as u128, limits::EDGES, "lines").map(drop)
    }

    /// A cell that is not an end: a weight, a type, or whatever a title calls it.
    fn extra(&mut self, column: usize, text: &str) -> Result<()> {
        let Layout { separator, header, .. } = *self.layout;
        let trusted = !self.options.wary() && separator != Separator::Space;
        if header.map_or_else(|| !trusted && value(text).is_none(), |header| column >= header.width)
        {
            let message =
                format!("an edge is two names, but this line has more: {}", excerpt(text));
            return Err(Error::syntax(message).with_help(
                "put a name with spaces in double quotes; columns that are not numbers need titles, \
                 such as source,target,label; for lists of neighbours, give --format adjacency",
            ));
        }
        let weight = header.map_or(Some(2), |header| header.weight);
        if self.options.wary() && weight == Some(column) && value(text) == Some(0.0) {
            return Err(overridable(Error::syntax(
                "a weight of 0 could mean that there is no edge",
            )));
        }
        if header.is_some_and(|header| header.kind == Some(column)) {
            let kind = text.to_lowercase();
            let negated = NOT.iter().find_map(|not| kind.strip_prefix(not));
            if ARC.contains(&negated.unwrap_or(&kind)) {
                return orient(&mut self.directed, negated.is_none());
            }
        }
        self.list.extras = true;
        self.list.fractions = self.list.fractions || whole(text).is_err();
        Ok(())
    }

    fn check_lone(&self, name: &Cell, cells: usize, lines: &Lines) -> Result<()> {
        if cells == 1
            && !name.quoted
            && !name.text.starts_with('(')
            && name.text.contains([' ', '\t', ',', ';'])
        {
            let help = "if this is one name, put it in double quotes; before a remark, put #";
            return Err(Error::syntax(MIXED).with_help(help));
        }
        let known = || self.list.draft.names.contains(&*name.text);
        if self.options.wary() && lines.ending.is_none() && known() {
            let message = "the file seems cut short: it ends after the first name of an edge";
            return Err(overridable(Error::syntax(message)));
        }
        Ok(())
    }

    fn check_edge(&mut self, first: &Cell, width: usize, line: u64) -> Result<()> {
        let Layout { separator, header, .. } = *self.layout;
        // Between spaces an empty cell cannot be seen, and a name with a space shifts the columns.
        let (usual, since) =
            *self.width.get_or_insert(header.map_or((width, line), |h| (h.width, h.line)));
        let fixed = header.is_none() || separator == Separator::Space;
        let pair = header.is_none()
            && separator == Separator::Comma
            && !first.quoted
            && first.text.starts_with('(');
        match self.options.wary() {
            true if fixed && width != usual => {
                let message =
                    format!("this line has {width} columns, and line {since} has {usual}");
                Err(Error::syntax(message).with_help(
                    "give each edge the same columns; a list of neighbours begins as in `1: 2 3`",
                ))
            }
            true if pair => Err(overridable(Error::syntax(
                "this could be one edge between two pairs, or a list of two edges",
            ))),
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<Found> {
        ambiguity::check_commented(&self.list)?;
        if self.options.wary() {
            ambiguity::check(&self.list)?;
        }
        let mut notes = remarks::on(&self.list, self.options.wary() && !self.list.titled);
        let ignored = "weights and other columns beside the two ends were ignored";
        notes.extend(self.list.extras.then(|| ignored.to_owned()));
        let EdgeList { mut draft, rows, .. } = self.list;
        draft.edges = rows.into_iter().filter_map(|row| Some((row.first, row.second?))).collect();
        draft.edges.shrink_to_fit();
        let found = draft.edges.len() as u128;
        notes.extend(self.promised.filter(|&promised| found < promised).map(|promised| {
            format!("a comment promises {promised} edges, and the file has {found}; is it whole?")
        }));
        notes.extend(self.broken.map(|line| {
            format!("a line break inside quotes, as on line {line}, was read as a space")
        }));
        let directed = self.directed.unwrap_or(self.options.directed);
        let unheeded =
            "a comment calls the graph directed; give --directed to read the lines as arcs";
        notes.extend((self.said_directed && !directed).then(|| unheeded.to_owned()));
        Ok(draft.finish(directed, self.options.repeats(Repeats::MergeWithNote)).noting(notes))
    }
}

/// The comment that opens an edge list that we wrote. It says what the options otherwise would.
fn declaration(directed: bool, parallel: bool) -> String {
    let (multi, di) = (if parallel { "multi" } else { "" }, if directed { "di" } else { "" });
    format!("# edge list of a {multi}{di}graph, written by graphgames")
}

/// The options for a file that opens with a [`declaration`].
pub(crate) fn declared(head: &Head, options: ReadOptions) -> Option<ReadOptions> {
    let first = head.text.lines().find(|line| !line.trim().is_empty())?.trim();
    let mut kinds = [(false, false), (false, true), (true, false), (true, true)].into_iter();
    let (directed, parallel) = kinds.find(|kind| declaration(kind.0, kind.1) == first)?;
    matches!(options.format, None | Some(Format::Edges)).then_some(ReadOptions {
        format: Some(Format::Edges),
        directed: directed || options.directed,
        keep_parallel: parallel || options.keep_parallel,
    })
}

/// The first vertex stays first, so the default start is the same when the list is read back.
pub(crate) fn write(board: &Board) -> Result<String> {
    let graph = board.graph();
    if graph.order() == 0 {
        return Err(Error::value("an edge list cannot hold a graph with no vertices")
            .with_help("every other format can"));
    }
    let names = spelt_names(board, "an edge list", cell)?;
    let mut text = declaration(graph.is_directed(), graph.repeats() > 0) + "\n";
    let in_degrees = graph.in_degrees();
    for u in graph.vertices() {
        let from = names[u.index()].as_str();
        if graph.degree(u) == 0 && (u.0 == 0 || in_degrees[u.index()] == 0) {
            text.extend([from, "\n"]);
        }
        let mut previous = None;
        for (v, edge) in graph.exits(u) {
            // The two ends of an undirected loop come one after the other.
            if previous.replace(edge) != Some(edge) && (graph.is_directed() || u <= v) {
                text.extend([from, " ", &names[v.index()], "\n"]);
            }
        }
    }
    Ok(text)
}

/// Quotes are left out where they can be, since few programs that read edge lists remove them.
fn cell(name: &str) -> Option<String> {
    let word = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_-.'^*+".contains(c));
    let tuple = name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let plain = word(name) || tuple.is_some_and(|inside| inside.split(',').all(word));
    let spelt = if plain { name.to_owned() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    (!name.trim().is_empty()).then_some(spelt)
}
