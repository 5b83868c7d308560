//! Sentences, kept both as plain text and as LaTeX.

use graphgames_board::Board;
use graphgames_figure::write::{tex_name, tex_text};
use graphgames_graph::Vertex;

/// The most names in one list.
const LISTED: usize = 400;

/// [`Text::fill`], with a template that may name numbers and words of ours, as in `format!`.
macro_rules! say {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::ask::explain::text::Text::fill(&format!($template), &[$(&$part),*])
    };
}
pub(super) use say;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Text {
    pub plain: String,
    pub tex: String,
    /// Whether a list in it was too long to give.
    pub is_cut: bool,
}

impl Text {
    /// Any text, which stays text.
    pub fn of(text: &str) -> Self {
        Self { plain: text.to_owned(), tex: tex_text(text), is_cut: false }
    }

    /// Our own words, with mathematics between dollars, and the next of `parts` for each `@`.
    pub fn fill(template: &str, parts: &[&Self]) -> Self {
        let (mut text, mut parts) = (Self::default(), parts.iter());
        for (index, piece) in template.split('@').enumerate() {
            parts.by_ref().take(index.min(1)).for_each(|part| text.push(part));
            text.plain += &piece.replace('$', "");
            for (index, run) in piece.split('$').enumerate() {
                text.tex += &if index % 2 == 1 { math(run) } else { run.replace('–', "--") };
            }
        }
        text
    }

    pub fn vertex(board: &Board, v: Vertex) -> Self {
        Self::name(board, &board.vertex_name(v))
    }

    /// One of a board's names, or a letter of its group.
    pub fn name(board: &Board, name: &str) -> Self {
        Self { plain: name.to_owned(), tex: tex_name(board, name), is_cut: false }
    }

    pub fn push(&mut self, other: &Self) {
        self.plain += &other.plain;
        self.tex += &other.tex;
        self.is_cut |= other.is_cut;
    }

    /// Adds a sentence.
    pub fn then(mut self, next: &Self) -> Self {
        if !self.plain.is_empty() && !next.plain.is_empty() {
            self.push(&Self::of(" "));
        }
        self.push(next);
        self
    }

    /// The items between commas, with `last` before the last of several.
    pub fn list(items: impl IntoIterator<Item = Self>, last: &str) -> Self {
        let mut items = items.into_iter();
        let listed = Vec::from_iter(items.by_ref().take(LISTED));
        let (mut text, more) = (Self::default(), items.count());
        for (index, item) in listed.iter().enumerate() {
            let is_last = index + 1 == listed.len() && more == 0;
            text.push(&Self::of(if index == 0 {
                ""
            } else if is_last {
                last
            } else {
                ", "
            }));
            text.push(item);
        }
        match more {
            0 => text,
            _ => Self {
                is_cut: true,
                ..say!("@, and the {more} more that the certificate lists", text)
            },
        }
    }

    pub fn set(members: impl IntoIterator<Item = Self>) -> Self {
        let Self { plain, tex, is_cut } = Self::list(members, ", ");
        Self { plain: format!("{{{plain}}}"), tex: format!("\\{{{tex}\\}}"), is_cut }
    }
}

fn math(formula: &str) -> String {
    let signs = [("≥", "\\geq"), ("≡", "\\equiv"), ("…", "\\dots"), (", ", ",\\allowbreak ")];
    let formula =
        signs.iter().fold(formula.to_owned(), |text, (sign, command)| text.replace(sign, command));
    match formula.split_once(" (mod ") {
        Some((left, modulus)) => format!("${left} \\pmod{{{}}}$", modulus.trim_end_matches(')')),
        None => format!("${formula}$"),
    }
}
