//! Expressions and formulas token by token, for rewriting them.

use super::cursor::Cursor;

/// The names, numbers, quotations and signs of an expression or a formula. A name with dots, such as
/// `rav.winner`, is one token.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut cursor = Cursor::new(text);
    std::iter::from_fn(move || Some(&text[cursor.token()?]))
}

/// `expression` without its comments, and with the text that `value` gives in place of each name that
/// has one. A generator's letter is a name too.
pub fn substitute(expression: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let (mut cursor, mut text, mut done) = (Cursor::new(expression), String::new(), 0);
    while let Some(span) = cursor.token() {
        let gap = expression[done..span.start].split('\n').flat_map(|line| line.split('#').next());
        text += &Vec::from_iter(gap).join("\n");
        done = span.end;
        text += value(&expression[span.clone()]).as_deref().unwrap_or(&expression[span]);
    }
    text
}

/// The tokens of an expression, which is how a board is named. Plain spaces between them stay, and any
/// other gap becomes one space, so that no comment and no control character reaches a statement.
pub(crate) fn on_one_line(expression: &str) -> String {
    let (mut cursor, mut text, mut done) = (Cursor::new(expression), String::new(), 0);
    while let Some(span) = cursor.token() {
        let gap = &expression[done..span.start];
        text += if gap.bytes().all(|byte| byte == b' ') { gap } else { " " };
        done = span.end;
        text += &expression[span].replace(char::is_whitespace, " ");
    }
    text
}

/// A number as it can stand anywhere in an expression.
pub fn numeral(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}
