//! The one error type: a cause, a place and a way out.

use std::fmt::{self, Display};
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// The result of anything that reads a user's input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of input was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that does not parse, or a name that means nothing.
    Syntax,
    /// A well-formed value that is not allowed, such as the 2 in `cycle(2)`.
    Value,
    /// Input past one of the [`limits`](crate::limits).
    Limit,
    /// A file that cannot be opened or read.
    Io,
    /// Rules that the user wrote, and that fail.
    Rules,
}

/// Bad input. It displays as `file, line N: message`; the quoted text, the span and the help are
/// there for the accessors.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    text: Option<String>,
    span: Option<Range<usize>>,
    file: Option<String>,
    line: Option<u64>,
    /// How many lines of the whole text come before the span.
    lines_above: u64,
    source: Option<Arc<AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>>>,
}

/// How many bytes of a long text are quoted on each side of the fault.
const CONTEXT: usize = 120;

impl Error {
    /// An error with no place yet.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let (message, help, text, span, file, line) =
            (message.into(), None, None, None, None, None);
        Self(Box::new(Details {
            kind,
            message,
            help,
            text,
            span,
            file,
            line,
            lines_above: 0,
            source: None,
        }))
    }

    /// An error of [`ErrorKind::Syntax`].
    pub fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    /// An error of [`ErrorKind::Value`].
    pub fn value(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Value, message)
    }

    /// An error of [`ErrorKind::Limit`].
    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// Keeps the error that this one reports.
    pub fn caused_by(mut self, source: Box<dyn std::error::Error + Send + Sync>) -> Self {
        self.0.source = Some(Arc::new(AssertUnwindSafe(source)));
        self
    }

    /// Adds the way out, unless there is one already.
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    /// Adds "did you mean ...?" if one of the candidates is close to `typed`.
    pub fn suggesting<S: AsRef<str>>(
        self,
        typed: &str,
        candidates: impl IntoIterator<Item = S>,
    ) -> Self {
        match suggest(typed, candidates) {
            Some(name) => self.with_help(format!("did you mean `{}`?", name.as_ref())),
            None => self,
        }
    }

    /// Points at these bytes of `text`, unless the error has a place already.
    pub fn with_span(self, text: &str, span: Range<usize>) -> Self {
        self.at(span).quoting(text)
    }

    /// Sets the span, whose text [`Self::quoting`] supplies later. The innermost place wins, so an
    /// error that names a line never quotes another.
    pub fn at(mut self, span: Range<usize>) -> Self {
        if self.0.file.is_none() && self.0.line.is_none() {
            self.0.span.get_or_insert(span);
        }
        self
    }

    /// Keeps the part of `text` around the span, made safe for a terminal.
    pub fn quoting(mut self, text: &str) -> Self {
        let (Some(span), None) = (self.span(), self.text()) else { return self };
        let floor = |at| text.floor_char_boundary(at);
        let start = floor(span.start);
        let end = text.ceil_char_boundary(span.end.clamp(start, start + CONTEXT));
        let from = floor(start.saturating_sub(CONTEXT));
        let hidden = |c: char| c.is_ascii_control() && c != '\n';
        self.0.text = Some(text[from..floor(end + CONTEXT)].replace(hidden, " "));
        self.0.lines_above = text[..start].matches('\n').count() as u64;
        self.0.span = Some(start - from..end - from);
        self
    }

    /// Names the file at fault, unless one is named already.
    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Says on which line of its file the text at fault begins.
    pub fn on_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line + self.0.lines_above);
        self
    }

    /// What sort of input was at fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The way out.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The expression, name or line at fault; of a long one, the part around the fault.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }

    /// The bytes of [`Self::text`] that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.file(), self.line()) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0)
    }
}

/// The candidate that `typed` is most likely a misspelling of, ignoring letter case.
pub fn suggest<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let tolerance = length.div_ceil(3).min(length.saturating_sub(1)).min(3);
    let scored = candidates.into_iter().filter_map(|candidate| {
        let name = candidate.as_ref().to_lowercase();
        let gap = name.chars().count().abs_diff(length);
        let abridged = length >= 3 && name.starts_with(&typed);
        let edits = (gap <= tolerance && length <= CONTEXT)
            .then(|| strsim::osa_distance(&typed, &name))
            .filter(|&edits| edits <= tolerance);
        let score = edits.or(abridged.then_some(tolerance))?;
        Some(((score, edits.is_none(), !abridged, gap), candidate))
    });
    scored.min_by_key(|(score, _)| *score).map(|(_, candidate)| candidate)
}

/// A user's text as a message quotes it: short, and without control characters.
pub fn excerpt(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    let ellipsis = if end < text.len() { "..." } else { "" };
    format!("`{}{ellipsis}`", text[..end].replace(char::is_control, " "))
}
