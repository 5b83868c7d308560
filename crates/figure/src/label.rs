//! Text as it is shown: escapes, superscripts and subscripts, widths and line breaks.

use graphgames_board::Board;
use unicode_normalization::UnicodeNormalization;

/// The characters that can be raised or lowered, and their forms there.
pub(crate) const PLAIN: &str = "0123456789-";
pub(crate) const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
pub(crate) const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋";

/// The widest line of a label, in ems.
const LINE: f64 = 6.2;
/// The most lines of a label.
const LINES: usize = 4;

/// The character of `to` in the place that `c` has in `from`.
pub(crate) fn translate(c: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|pair| pair.0 == c).map(|pair| pair.1)
}

/// Whether the board's names are our own, and so mathematics. A user's names are left as they are.
pub(crate) fn is_math(board: &Board) -> bool {
    let ours = |origin: &graphgames_board::Origin| {
        origin.family != "file" && origin.operands.iter().all(is_math)
    };
    board.group().is_some() || board.origin().is_some_and(ours)
}

/// One of the board's names as it is printed: `r^-2s` as r⁻²s and `u10` as u₁₀, if it is ours.
pub fn scripted(board: &Board, name: &str) -> String {
    if !is_math(board) {
        return name.to_owned();
    }
    let (mut shown, mut script) = (String::new(), PLAIN);
    for c in name.chars() {
        let moved = translate(c, PLAIN, script);
        match c {
            _ if moved.is_some() => shown.extend(moved),
            '^' => script = RAISED,
            c => {
                shown.push(if c == '*' { '·' } else { c });
                script = if c.is_alphabetic() { LOWERED } else { PLAIN };
            }
        }
    }
    shown
}

/// The text with escapes for what XML forbids, and for what is obeyed instead of shown.
pub(crate) fn visible(text: &str) -> String {
    let hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let show = |c: char| if hidden(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}

/// A generous estimate of the width in ems, since the reader's fonts are not known.
pub(crate) fn width(text: &str) -> f64 {
    let of = |c: char| match c {
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' | '\u{2e80}'.. => 1.0,
        'A'..='Z' | '&' | '#' | '<' | '>' | '+' | '=' => 0.75,
        ' ' | ',' | '.' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | '·' => 0.3,
        '(' | ')' | '[' | ']' | '/' | '-' | 'f' | 'r' | 't' => 0.39,
        _ if !c.is_ascii() && (RAISED.contains(c) || LOWERED.contains(c)) => 0.43,
        _ => 0.6,
    };
    text.chars().map(of).sum()
}

/// Lines of at most `limit` ems, broken after spaces and commas where there are any.
pub(crate) fn wrap(text: &str, limit: f64) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    for c in visible(text).nfc() {
        let next = width(c.encode_utf8(&mut [0; 4]));
        if used + next > limit && c != ' ' {
            let pause = line.rfind(' ').or(line.rfind(','));
            let rest = line.split_off(pause.map_or(line.len(), |at| at + 1));
            used = width(&rest);
            lines.push(std::mem::replace(&mut line, rest));
        }
        line.push(c);
        used += next;
    }
    lines.push(line);
    lines
}

/// The lines of a vertex's label. A name that is too long ends in an ellipsis.
pub(crate) fn lines(name: &str) -> Vec<String> {
    let mut lines = wrap(&name.chars().take(1000).collect::<String>(), LINE);
    if lines.len() > LINES {
        lines.truncate(LINES);
        lines[LINES - 1].pop();
        lines[LINES - 1].push('…');
    }
    lines
}

/// The distance between lines, in ems.
pub(crate) const LEADING: f64 = 1.15;

/// How far each of so many lines is below the middle, in ems.
pub(crate) fn drops(count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |i| (i as f64 - (count - 1) as f64 / 2.0) * LEADING)
}

/// The radius in ems of the circle round a label.
pub(crate) fn radius(lines: &[String]) -> f64 {
    let corner = |(line, drop): (&String, f64)| (width(line) / 2.0).hypot(drop.abs() + 0.45);
    lines.iter().zip(drops(lines.len())).map(corner).fold(0.0, f64::max)
}
