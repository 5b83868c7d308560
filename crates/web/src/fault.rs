//! Errors, as the page shows them.

use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};

/// The characters kept on either side of the place at fault.
const CONTEXT: usize = 40;

#[derive(Debug, Serialize)]
pub struct Fault {
    message: String,
    help: Option<String>,
    /// The text before the place at fault, in it, and after it.
    place: Option<[String; 3]>,
}

impl Fault {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: Some(help.into()), place: None }
    }

    pub fn event(&self) -> Value {
        json!({ "error": self })
    }
}

impl From<graphgames::Error> for Fault {
    fn from(error: graphgames::Error) -> Self {
        let message = error.to_string();
        let larger =
            message.contains("too large").then_some("the command line takes larger boards");
        let place = error.place().map(|(text, span)| {
            let head = |text: &str| text.chars().take_while(|&c| c != '\n').take(CONTEXT).collect();
            let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
            let cut = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
            [before[cut..].to_owned(), head(&text[span.clone()]), head(&text[span.end..])]
        });
        Self { help: error.help().or(larger).map(str::to_owned), message, place }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        json_response(&self.event())
    }
}

pub fn json_response(value: &Value) -> Response {
    ([("content-type", "application/json")], format!("{value}\n")).into_response()
}
