//! The routes under `/api`.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use graphgames::{Board, front};
use serde_json::json;

use crate::fault::{Fault, json_response};
use crate::setup::Setup;
use crate::{BODY_BYTES, FILE_BYTES, Shared, prove, sweep, tasks};

/// The time for a request's body to arrive.
const PATIENCE: Duration = Duration::from_secs(30);

/// What the page needs to know before its first game.
pub async fn catalogue(State(shared): State<Arc<Shared>>) -> Response {
    let families = Board::families().filter(|(call, _)| !call.starts_with("file("));
    let mut catalogue = front::catalogue();
    catalogue["families"] = json!(Vec::from_iter(families));
    catalogue["seconds"] = json!(shared.options.time().as_secs_f64());
    catalogue["file_bytes"] = json!(FILE_BYTES);
    json_response(&catalogue)
}

/// How many searches are at work.
pub async fn status(State(shared): State<Arc<Shared>>) -> Response {
    json_response(&json!({ "searches": shared.searches.running() }))
}

/// Starts one of the [`tasks`].
pub async fn task(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let (queue, task): (_, tasks::Task) = match &*name {
        "board" => (&shared.chores, tasks::board),
        "position" => (&shared.chores, tasks::position),
        "policies" => (&shared.chores, tasks::policies),
        "export" => (&shared.chores, tasks::export),
        "reply" => (&shared.searches, tasks::reply),
        "hints" => (&shared.searches, tasks::hints),
        "reasons" => (&shared.searches, tasks::reasons),
        "sweep" => (&shared.searches, sweep::run),
        "prove" => (&shared.searches, prove::run),
        _ => return refusal(StatusCode::NOT_FOUND, "there is no such task"),
    };
    // A form on another site cannot send this type.
    if headers.get("content-type").is_none_or(|kind| kind != "application/json") {
        return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "the request must be application/json");
    }
    let bytes = match tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, BODY_BYTES)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => {
            let cause = format!("a request may have {BODY_BYTES} bytes");
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, &cause);
        }
        Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive"),
    };
    let options = shared.options.clone();
    match Setup::read(&bytes) {
        Ok(setup) => queue.start(move |job| task(&setup, &options, job)),
        Err(error) => {
            refusal(StatusCode::BAD_REQUEST, &format!("the request is malformed: {error}"))
        }
    }
}

fn refusal(status: StatusCode, cause: &str) -> Response {
    (status, Fault::new(cause, "open the explorer's address anew")).into_response()
}
