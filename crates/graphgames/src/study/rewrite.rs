//! An expression in several variables, rewritten as the family in n that `prove` takes.

use graphgames_board::Board;
use graphgames_board::ring::Family;

use crate::Error;

/// The names, numbers, quotations, signs and runs of space of an expression or a formula, without
/// its comments. The name of a further question's fact, such as `rav.winner`, is one token.
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let next = move || {
        let first = text.chars().next()?;
        let run = |more: fn(char) -> bool| text.find(|c| !more(c)).unwrap_or(text.len());
        let length = match first {
            '#' => run(|c| c != '\n'),
            '"' | '\'' => text[1..].find(first).map_or(text.len(), |end| end + 2),
            '0'..='9' => run(|c| c.is_ascii_digit()),
            '<' | '>' | '=' | '!' if text[1..].starts_with('=') => 2,
            _ if first.is_alphabetic() => run(|c| c.is_alphanumeric() || "_.".contains(c)),
            _ if first.is_whitespace() => run(char::is_whitespace),
            _ => first.len_utf8(),
        };
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    };
    std::iter::from_fn(next).filter(|token| !token.starts_with('#'))
}

/// `expression` with the text that `value` gives in place of each name that has one.
pub(crate) fn substitute(expression: &str, value: impl Fn(&str) -> Option<String>) -> String {
    tokens(expression).map(|token| value(token).unwrap_or_else(|| token.to_owned())).collect()
}

/// A number as it can stand anywhere in an expression.
pub(crate) fn numeral(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// The family of a rewritten expression, which for this `n` must give the `board` of the original.
/// A generator's letter that is also a variable is the one thing that [`substitute`] gets wrong, and
/// it shows on every board.
pub(crate) fn confirmed(expression: &str, n: i64, board: &Board) -> Result<Family, Error> {
    let family = Family::parse(expression).map_err(Error)?;
    let own = family.board(n).map_err(Error)?;
    let named_alike = |v| own.vertex_name(v) == board.vertex_name(v);
    if own.graph() == board.graph() && own.graph().vertices().all(named_alike) {
        return Ok(family);
    }
    let cause = format!("{} does not give {}", family.expression(), board.name());
    Err(Error::refusal(cause, "give the variables names that the board has no other use for"))
}
