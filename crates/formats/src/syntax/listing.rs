//! The `Adjacency_Listing` of the MAC authors' program: that title, and then edges `u,v`, each
//! ended by `#` or by its line.

use graphgames_board::{Error, Result, excerpt};

use crate::ReadOptions;
use crate::draft::{Draft, Found, Repeats};
use crate::text::{Head, Lines, is_comment, whole};

fn is_title(line: &str) -> bool {
    let title = line.trim_end_matches([':', ',', ';']);
    ["Adjacency_Listing", "Adjacency Listing"].iter().any(|known| known.eq_ignore_ascii_case(title))
}

pub(crate) fn begins(head: &Head) -> bool {
    head.lines().next().is_some_and(is_title)
}

fn edge(text: &str) -> Option<(&str, &str)> {
    let (u, v) = text.split_once(',')?;
    Some((u.trim(), v.trim())).filter(|(u, v)| whole(u).is_ok() && whole(v).is_ok())
}

pub(crate) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Option<Found>> {
    let mut draft = Draft::default();
    if lines.advance()? && !is_title(lines.current()) {
        lines.hold();
    }
    while lines.advance_raw()? {
        let pieces = lines.current().split('#').map(str::trim).filter(|piece| !piece.is_empty());
        // A line may have been broken before a `#`.
        if is_comment(lines.current()) && pieces.clone().any(|piece| edge(piece).is_none()) {
            continue;
        }
        for piece in pieces {
            let fault = || Error::syntax(format!("{} is not an edge such as 0,1", excerpt(piece)));
            let added = edge(piece).ok_or_else(fault).and_then(|(u, v)| draft.join(u, v, 0));
            added.map_err(|error| lines.blame(error))?;
        }
    }
    // The numbers give the order, so that 0 is the default start wherever it is first mentioned.
    let mut names: Vec<_> = draft.names.iter().cloned().collect();
    names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    names.iter().try_for_each(|name| draft.declare(name, 0).map(drop))?;
    let repeats = options.repeats(Repeats::MergeWithNote);
    Ok((!names.is_empty()).then(|| draft.finish(options.directed, repeats)))
}
