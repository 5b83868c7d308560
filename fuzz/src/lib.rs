//! What the targets share.

use graphgames_board::Error;

/// The most vertices of a board. Larger ones are slow, and show nothing new.
pub const VERTICES: usize = 2000;

/// An error has a cause, and points into the text that it quotes.
pub fn check_error(error: &Error) {
    assert!(!error.message().is_empty() && error.line() != Some(0));
    if let (Some(text), Some(span)) = (error.text(), error.span()) {
        assert!(text.get(span).is_some());
    }
}
