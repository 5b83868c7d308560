//! Text for TeX. The result needs no package, and no font beyond Computer Modern.

use graphgames_board::Board;
use unicode_normalization::UnicodeNormalization;

use crate::label::{LOWERED, PLAIN, RAISED, is_math, scripted, translate, visible};

/// The combining accents, and the commands that set them.
const ACCENTS: &str =
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{323}\u{327}";
const ACCENT_COMMANDS: &str = "`'^~=u.\"rHvdc";

const LETTERS: &str = "ßæÆœŒøØłŁı…";
const LETTER_COMMANDS: &str = "ss ae AE oe OE o O l L i ldots";

const SYMBOLS: &str = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ·×∞≤≥→";
const SYMBOL_COMMANDS: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu \
    nu xi pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon \
    Phi Psi Omega cdot times infty leq geq to";

/// The lines that must come before any text from here that has a rare character.
pub const TEX_DEFINITIONS: &str = r"% A character that pdflatex lacks is shown as its code. Define \ggchar as #2 if your fonts have it.
\providecommand\ggchar[2]{[U+#1]}
";

/// Any text, for use outside mathematics, also as a cell of a table.
pub fn tex_text(text: &str) -> String {
    // The `\\` that ends a row would take these as its own.
    let guard = if text.starts_with(['[', '*']) { "{}" } else { "" };
    guard.to_owned() + &escape(&visible(text), false)
}

/// One of a board's names, for use outside mathematics. Our own names are set as mathematics.
pub fn tex_name(board: &Board, name: &str) -> String {
    escape(&visible(&scripted(board, name)), is_math(board))
}

/// The text, which has no control characters, for use outside mathematics. With `math` its letters
/// are set as variables.
pub(super) fn escape(text: &str, math: bool) -> String {
    let script = |c: char| [RAISED, LOWERED].iter().position(|forms| forms.contains(c));
    let (characters, mut out) = (Vec::from_iter(text.chars()), String::new());
    for run in characters.chunk_by(|&a, &b| script(a) == script(b)) {
        let Some(level) = script(run[0]) else {
            out.extend(run.iter().map(|&c| if math { variable(c) } else { character(c) }));
            continue;
        };
        let digits = run.iter().filter_map(|&c| translate(c, [RAISED, LOWERED][level], PLAIN));
        let raised = format!("{}{{{}}}", ['^', '_'][level], String::from_iter(digits));
        out += &if math { raised } else { format!("${raised}$") };
    }
    if math { format!("${out}$") } else { out }
}

fn variable(c: char) -> String {
    match c {
        '{' | '}' => format!("\\{c}"),
        ',' | '·' => format!("{{{}}}", if c == ',' { "," } else { "\\cdot" }),
        _ if c.is_ascii_alphanumeric() || "()".contains(c) => c.to_string(),
        _ => format!("\\mbox{{{}}}", character(c)),
    }
}

fn character(c: char) -> String {
    let command = |characters: &str, commands: &'static str| {
        characters.chars().zip(commands.split(' ')).find(|pair| pair.0 == c).map(|pair| pair.1)
    };
    match c {
        '#' | '%' | '&' | '_' => format!("\\{c}"),
        // The braces break ligatures.
        '-' | '\'' | '`' => format!("{{}}{c}"),
        _ if c.is_ascii_alphanumeric() || " ()*+,./=@[]".contains(c) => c.to_string(),
        // Some languages make these active.
        '!' | ':' | ';' | '?' => format!("\\string{c}"),
        // Only the typewriter font has all of ASCII in every encoding.
        _ if c.is_ascii() => format!("\\texttt{{\\symbol{{{}}}}}", u32::from(c)),
        _ => (command(LETTERS, LETTER_COMMANDS).map(|name| format!("\\{name}{{}}")))
            .or_else(|| command(SYMBOLS, SYMBOL_COMMANDS).map(|name| format!("$\\{name}$")))
            .or_else(|| accented(c))
            .unwrap_or_else(|| format!("\\ggchar{{{:04X}}}{{{c}}}", u32::from(c))),
    }
}

/// A Latin letter with one accent that TeX knows.
fn accented(c: char) -> Option<String> {
    let &[letter, accent] = &Vec::from_iter(c.nfd())[..] else { return None };
    let command = translate(accent, ACCENTS, ACCENT_COMMANDS)?;
    let dotless = if letter == 'i' && accent < '\u{320}' { "\\" } else { "" };
    letter.is_ascii_alphabetic().then(|| format!("\\{command}{{{dotless}{letter}}}"))
}
