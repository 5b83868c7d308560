//! How a file's format is told from its start.

use graphgames_board::graph6::in_alphabet;
use graphgames_board::{Error, Result};

use crate::Format;
use crate::syntax::graph6::is_code;
use crate::syntax::{
    brackets, cnf, dimacs, dot, genreg, gml, graphml, group, json, listing, market, matrix, pajek,
    plantri, showg,
};
use crate::table::{Sample, has_colons};
use crate::text::{Head, Source, body};

type Signature = fn(&Head, &Sample) -> bool;

/// The first that fits gives the format. A damaged file should get the format that it was meant to
/// have, since that reader names the fault best.
const SIGNATURES: &[(Format, Signature)] = &[
    (Format::Graph6, is_graph6),
    (Format::MatrixMarket, |head, _| market::begins(head)),
    (Format::Cnf, |head, _| cnf::begins(head)),
    (Format::Dimacs, |head, _| dimacs::begins(head)),
    (Format::Listing, |head, _| listing::begins(head)),
    (Format::Showg, |head, _| showg::begins(head)),
    (Format::Genreg, |head, _| genreg::begins(head)),
    (Format::Plantri, |head, _| plantri::begins(head)),
    (Format::Pajek, |head, _| pajek::begins(head)),
    (Format::Matrix, |head, _| matrix::is_printed_by_r(head)),
    (Format::Group, |head, _| group::begins(head)),
    (Format::GraphMl, |head, _| graphml::begins(body(&head.text))),
    (Format::Dot, |head, _| dot::begins(body(&head.text))),
    (Format::Gml, |head, _| gml::begins(body(&head.text))),
    (Format::Json, |head, _| json::begins(body(&head.text))),
    (Format::Brackets, |head, sample| brackets::begins(body(&head.text), sample.has_edge())),
    (Format::Adjacency, |head, _| has_colons(head)),
    (Format::Graph6, is_damaged_graph6),
];

const GZIP: &[u8] = b"\x1f\x8b";

/// Looks at the first bytes, past any gzip, and says whether they are the header of planar code.
pub(crate) fn unpack(source: &mut Source) -> Result<bool> {
    if source.undecoded(&[GZIP, plantri::HEADER])?.starts_with(GZIP) {
        source.gunzip();
    }
    Ok(!source.ended && source.undecoded(&[plantri::HEADER])?.starts_with(plantri::HEADER))
}

/// The signatures of bytes that the decoder cannot take as they are. An archive or a binary format is
/// refused, and UTF-16 that has lost its byte-order mark gets the one to put before it.
pub(crate) fn missing_mark(bytes: &[u8]) -> Result<&'static [u8]> {
    let (cause, help) = match bytes {
        [0x1f, 0x8b, ..]
        | [0xfd, b'7', ..]
        | [b'B', b'Z', b'h', b'1'..=b'9', b'1', ..]
        | [0x28, 0xb5, 0x2f, 0xfd, ..] => (
            "the file is compressed, and not just by gzip",
            "pipe it through xzcat, bzcat, zstdcat or zcat, with `-` as the board",
        ),
        _ if bytes.starts_with(b">>multi_code") || bytes.starts_with(b">>edge_code") => {
            ("the file is multi_code or edge_code", "have its program write graph6 or sparse6")
        }
        [1..=0xff, 1..=8, ..] | [1..=8, 1..=0xff, ..] | [0, 2, 3, ..] => (
            "the file is binary, perhaps multi_code, genreg's shortcode or planar code without its header",
            "have its program write graph6; plantri does with -g, and genreg writes lists with -a",
        ),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            ("the file is a zip archive or a workbook", "unpack it, or save the sheet as CSV")
        }
        [1..=0xff, 0, ..] => return Ok(b"\xff\xfe"),
        [0, 1..=0xff, ..] => return Ok(b"\xfe\xff"),
        _ => return Ok(b""),
    };
    Err(Error::syntax(cause).with_help(help))
}

/// A text with no signature is a table.
pub(crate) fn detect(head: &Head, sample: &Sample) -> Format {
    let signed = SIGNATURES.iter().find(|(_, fits)| fits(head, sample));
    signed.map_or_else(|| sample.format(), |&(format, _)| format)
}

/// The first character says nothing: `[`, `c`, `p` and `{` are orders too.
fn is_graph6(head: &Head, sample: &Sample) -> bool {
    let first = head.lines().next().unwrap_or_default();
    let codes = head.lines().filter(|line| is_code(line)).count();
    let mostly_codes = 2 * codes > head.lines().count();
    if is_code(first) {
        // `Bo` is a graph, and also a name that an edge list may begin with.
        let word = first.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        !(word && sample.has_edge() && (!mostly_codes || sample.is_on_an_edge(first)))
    } else {
        first.len() > 20 && head.lines().all(in_alphabet) || mostly_codes && !sample.has_edge()
    }
}

fn is_damaged_graph6(head: &Head, sample: &Sample) -> bool {
    let could_be_code = |line: &str| line.contains(|c| ('?'..='~').contains(&c));
    head.complete && !sample.has_edge() && head.lines().take(2).all(could_be_code)
}
