//! Work on a thread of its own, answered as lines of JSON.
//!
//! A line is `{"progress": ...}`, `{"result": ...}` or `{"error": ...}`, and the last is `{"done": true}`
//! or an error. The response owns the job: when the browser cancels or goes away, the response is
//! dropped, and that cancels the search. Progress is written all the time, so that a lost connection
//! is noticed.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use graphgames::Monitor;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::AbortHandle;

use crate::VERTICES;
use crate::fault::Fault;

const TICK: Duration = Duration::from_millis(250);
/// How many jobs may wait for each that runs.
const WAITING: usize = 8;

/// A limit on the jobs that run at once, and on those that wait.
pub struct Queue {
    width: usize,
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

/// What a job's work is given.
pub struct Job {
    pub monitor: Monitor,
    events: mpsc::UnboundedSender<Value>,
}

impl Job {
    /// Sends a result, which need not be the last.
    pub fn send(&self, result: impl Serialize) {
        // A closed connection has cancelled the monitor already.
        let _ = self.events.send(json!({ "result": result }));
    }

    fn run(self, work: impl FnOnce(&Self) -> Result<(), Fault>) {
        let confined = AssertUnwindSafe(|| graphgames::confined(VERTICES, || work(&self)));
        let _ = self.events.send(match catch_unwind(confined) {
            Ok(Ok(())) => json!({ "done": true }),
            Ok(Err(fault)) => fault.event(),
            Err(_) => {
                Fault::new("graphgames has a bug here", "the server's terminal has details").event()
            }
        });
    }
}

impl Queue {
    pub fn new(width: usize) -> Self {
        let [running, admitted] = [1, 1 + WAITING].map(|k| Arc::new(Semaphore::new(k * width)));
        Self { width, running, admitted }
    }

    /// How many jobs are at work.
    pub fn running(&self) -> usize {
        self.width - self.running.available_permits()
    }

    /// Runs `work` in its turn.
    pub fn start(&self, work: impl FnOnce(&Job) -> Result<(), Fault> + Send + 'static) -> Response {
        let Ok(admission) = self.admitted.clone().try_acquire_owned() else {
            let fault = Fault::new("the server is busy", "try again when some searches have ended");
            return (StatusCode::SERVICE_UNAVAILABLE, fault).into_response();
        };
        let (sender, events) = mpsc::unbounded_channel();
        let (monitor, started) = (Monitor::default(), Arc::new(AtomicBool::new(false)));
        let job = Job { monitor: monitor.clone(), events: sender };
        let (running, starting) = (self.running.clone(), started.clone());
        let waiting = tokio::spawn(async move {
            let turn = running.acquire_owned().await;
            starting.store(true, Relaxed);
            // The thread keeps both places until it has really ended.
            tokio::task::spawn_blocking(move || {
                job.run(work);
                drop((turn, admission));
            });
        });
        let (waiting, began) = (waiting.abort_handle(), Instant::now());
        let watch = Watch { monitor, events, waiting, started, began };
        let lines = futures_util::stream::unfold(watch, async |mut watch| {
            let line = format!("{}\n", watch.next().await?);
            Some((Ok::<_, Infallible>(line), watch))
        });
        ([("content-type", "application/x-ndjson")], Body::from_stream(lines)).into_response()
    }
}

/// The response's side of a job.
struct Watch {
    monitor: Monitor,
    events: mpsc::UnboundedReceiver<Value>,
    waiting: AbortHandle,
    started: Arc<AtomicBool>,
    began: Instant,
}

impl Watch {
    async fn next(&mut self) -> Option<Value> {
        tokio::time::timeout(TICK, self.events.recv()).await.unwrap_or_else(|_| {
            Some(json!({ "progress": {
                "waiting": !self.started.load(Relaxed),
                "nodes": self.monitor.nodes(),
                "seconds": self.began.elapsed().as_secs_f64(),
            }}))
        })
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.monitor.cancel();
        self.waiting.abort();
    }
}
