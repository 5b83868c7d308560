//! Files of graph6, sparse6 and digraph6, with a graph on each line.

use graphgames_board::graph6::{
    decode_after, encode_sparse, in_alphabet, validate, without_header,
};
use graphgames_board::{Board, Result};
use graphgames_graph::Graph;

use crate::ReadOptions;
use crate::table::overridable;
use crate::text::Lines;

/// Whether the line is graph6, or has the prefix and the characters of one of its relatives.
pub(crate) fn is_code(line: &str) -> bool {
    match line.strip_prefix([':', ';', '&', '+']) {
        Some(rest) => !rest.is_empty() && in_alphabet(rest),
        None => without_header(line) != line || validate(line).is_ok(),
    }
}

/// Reads one graph, which is named by its line. Incremental sparse6 needs the `previous` one.
pub(crate) fn read(
    lines: &mut Lines,
    previous: Option<&Board>,
    options: ReadOptions,
) -> Result<Option<(String, Graph)>> {
    while lines.advance()? {
        let line = without_header(lines.current());
        if line.is_empty() {
            continue;
        }
        let graph = decode_after(line, previous.map(Board::graph)).map_err(|error| {
            let ambiguous = options.wary() && line.contains([' ', '\t', ',']);
            lines.blame(if ambiguous { overridable(error) } else { error })
        })?;
        // A difference means nothing away from its stream.
        let name = if line.starts_with(';') { encode_sparse(&graph)? } else { line.to_owned() };
        return Ok(Some((name, graph)));
    }
    Ok(None)
}
