//! The one error type.

use std::fmt;
use std::ops::Range;

use graphgames_board::ErrorKind;

/// Bad input: its cause, and where known its place and the way out.
///
/// ```
/// let error = graphgames::Board::parse("line(petersn)").unwrap_err();
/// let (text, span) = error.place().unwrap();
/// assert_eq!(&text[span], "petersn");
/// assert!(error.help().unwrap().contains("petersen"));
/// ```
#[derive(Clone, Debug)]
pub struct Error(pub(crate) graphgames_board::Error);

impl Error {
    /// A request that is well formed, but that cannot be met.
    pub(crate) fn refusal(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self(graphgames_board::Error::new(ErrorKind::Value, cause).with_help(help))
    }

    /// A board that is too large for what is asked.
    pub(crate) fn limit(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self(graphgames_board::Error::new(ErrorKind::Limit, cause).with_help(help))
    }

    /// The item that is called `typed`, in any letter case. The nouns say what the items are.
    pub(crate) fn choose<'a, T>(
        [one, many]: [&str; 2],
        typed: &str,
        items: &'a [T],
        name: impl Fn(&T) -> &'static str,
    ) -> Result<&'a T, Self> {
        items.iter().find(|item| name(item).eq_ignore_ascii_case(typed)).ok_or_else(|| {
            let names: Vec<_> = items.iter().map(&name).collect();
            let help = match graphgames_board::suggest(typed, &names) {
                Some(close) => format!("did you mean `{close}`?"),
                None => format!("the {many} are {}", names.join(", ")),
            };
            Self::refusal(format!("there is no {one} called `{typed}`"), help)
                .at(typed, 0..typed.len())
        })
    }

    /// Points at these bytes of `text`.
    pub(crate) fn at(self, text: &str, span: Range<usize>) -> Self {
        Self(self.0.with_span(text, span))
    }

    /// Whether a file could not be opened, read or written, as opposed to holding something wrong.
    pub fn is_io(&self) -> bool {
        self.0.kind() == ErrorKind::Io
    }

    /// The way out.
    pub fn help(&self) -> Option<&str> {
        self.0.help()
    }

    /// The line of the file at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line()
    }

    /// The text at fault, and the range of bytes in it to point at.
    pub fn place(&self) -> Option<(&str, Range<usize>)> {
        self.0.text().zip(self.0.span())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {
    /// The error of the user's own [`Rules`](crate::Rules), if that is the cause.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source()
    }
}
