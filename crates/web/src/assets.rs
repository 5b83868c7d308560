//! The page's files, which are part of the program.

use std::borrow::Cow;

use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::fault::Fault;

macro_rules! embedded {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../assets/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = embedded! {
    "index.html" "icon.svg" "base.css" "page.css" "panel.css" "board.css" "gallery.css" "sweep.css"
    "address.js" "advice.js" "api.js" "board.js" "catalogue.js" "controls.js" "dom.js" "gallery.js"
    "heatmap.js" "legend.js" "link.js" "main.js" "marks.js" "match.js" "messages.js" "options.js"
    "panel.js" "picture.js" "players.js" "progress.js" "prove.js" "results.js" "setup.js" "share.js"
    "state.js" "steer.js" "survey.js" "sweep.js" "theme.js" "toolbar.js"
};

/// Where the sources are. A debug build prefers them, so that work on the page needs no compiling.
const SOURCES: Option<&str> = if cfg!(debug_assertions) {
    Some(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))
} else {
    None
};

pub async fn serve(uri: Uri) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(&(name, embedded)) = ASSETS.iter().find(|&&(name, _)| name == path) else {
        let fault = Fault::new("there is no such page", "the explorer is at /");
        return (StatusCode::NOT_FOUND, fault).into_response();
    };
    let source =
        SOURCES.and_then(|folder| std::fs::read_to_string(format!("{folder}/{name}")).ok());
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([("content-type", kind)], source.map_or(Cow::Borrowed(embedded), Cow::Owned)).into_response()
}
