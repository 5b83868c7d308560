//! One line of an edge list: two names, or one.

use std::borrow::Cow;

use crate::{Error, Result};

/// What stands between the two names of an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Space,
    Tab,
    Comma,
    Semicolon,
}

pub(super) struct Fields<'a> {
    pub first: Cow<'a, str>,
    pub second: Option<(Separator, Cow<'a, str>)>,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The names on a line, or none if it has only empty cells. When `wary`, unquoted names that
/// look like the punctuation of another format are refused.
pub(super) fn split(line: &str, wary: bool) -> Result<Option<Fields<'_>>> {
    let fault =
        |rest: &str, message: &str| Error::syntax(message).at(line.len() - rest.len()..line.len());
    match line.trim_start_matches(is_separator).len() {
        0 => return Ok(None),
        length if length < line.len() => return Err(fault(line, "the first name is missing")),
        _ => {}
    }
    let (first, after) = name(line, wary).map_err(|message| fault(line, message))?;
    let rest = after.trim_start_matches(is_separator);
    let gap = &after[..after.len() - rest.len()];
    if rest.is_empty() || rest == "#" || rest.starts_with("# ") {
        return Ok(Some(Fields { first, second: None }));
    }
    let separator = match gap.trim() {
        "" if gap.contains('\t') => Separator::Tab,
        "" => Separator::Space,
        "," => Separator::Comma,
        ";" => Separator::Semicolon,
        _ => return Err(fault(after, "the second name is missing")),
    };
    if wary && line.starts_with('(') && gap.trim() != "" {
        return Err(fault(
            line,
            "this could be one edge between two pairs, or a list of two edges",
        ));
    }
    let (second, after) = name(rest, wary).map_err(|message| fault(rest, message))?;
    let rest = after.trim_start_matches(is_separator);
    // NetworkX follows each edge with a dictionary of its data.
    if rest.is_empty()
        || rest.starts_with('#')
        || rest.starts_with('{') && rest.ends_with('}') && is_data(rest)
    {
        return Ok(Some(Fields { first, second: Some((separator, second)) }));
    }
    Err(fault(rest, "a line of an edge list has two names, but this has more")
        .with_help("remove weights and other columns, and put a name with spaces in double quotes"))
}

fn is_data(braces: &str) -> bool {
    braces == "{}" || braces.contains(':')
}

/// The name at the start of `text`, and what follows it.
fn name(text: &str, wary: bool) -> Result<(Cow<'_, str>, &str), &'static str> {
    if let Some(inside) = text.strip_prefix('"') {
        return quoted(inside);
    }
    // A name such as `(0, 1)` runs to its closing bracket.
    let mut depth = 0usize;
    let end = text.find(|c| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && is_separator(c)
    });
    let (name, after) = text.split_at(end.unwrap_or(text.len()));
    let foreign = || {
        name.contains(['[', ']', '{', '}', '<', '>', '=', '"', '|'])
            || name.starts_with([':', '*', '&'])
            || name.ends_with(':')
            || name.contains("--")
    };
    if depth > 0 {
        Err("a bracket in this name is never closed")
    } else if name.contains('#') {
        Err("a name with `#` needs double quotes, and a comment needs spaces around its `#`")
    } else if name.contains(char::is_control) {
        Err("this name holds a control character")
    } else if wary && foreign() {
        Err("this does not look like a vertex name; if it is one, put it in double quotes")
    } else {
        Ok((Cow::Borrowed(name), after))
    }
}

/// A name up to its closing quotation mark; as in CSV, a doubled mark stands for itself.
fn quoted(mut rest: &str) -> Result<(Cow<'_, str>, &str), &'static str> {
    let mut name = String::new();
    loop {
        let (piece, after) = rest.split_once('"').ok_or("this quotation mark is never closed")?;
        name.push_str(piece);
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None if name.trim().is_empty() => return Err("this name is empty"),
            None if name.contains(char::is_control) => {
                return Err("this name holds a control character");
            }
            None if after.is_empty() || after.starts_with(is_separator) => {
                return Ok((name.into(), after));
            }
            None => return Err("text follows the closing quotation mark"),
        }
        name.push('"');
    }
}
