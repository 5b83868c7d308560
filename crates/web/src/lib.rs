//! The server behind `graphgames serve`. It is internal, and so are its routes.
//!
//! The server keeps no games: each request carries its board, options and moves. Every request passes
//! the `guard`, and whatever builds a board runs as a `job`, which is confined, limited and cancelled
//! with its connection.

mod api;
mod assets;
mod fault;
mod file;
mod guard;
mod job;
mod prove;
mod setup;
mod sweep;
mod tasks;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::{get, post};
use graphgames::Monitor;
use graphgames::front::Limits;

use job::Queue;

/// The most vertices of a board. A page could not show more.
const VERTICES: usize = 2000;
/// The most bytes of a dropped file.
const FILE_BYTES: usize = 1 << 20;
/// The most bytes of a request: a file in base 64, and the moves.
const BODY_BYTES: usize = 2 * FILE_BYTES;
/// How many jobs without a search may run at once.
const CHORES: usize = 4;
/// The stack of a main thread, so that a job can search whatever `solve` can.
const STACK: usize = 8 << 20;

/// Whom the server answers, and what it spends.
#[derive(Clone, Debug)]
pub struct Options {
    /// The host names that it answers to, besides `localhost`.
    pub names: Vec<String>,
    /// The most that each search may spend. Each has a monitor of its own.
    pub limits: Limits,
    /// How many searches may run at once.
    pub searches: usize,
}

impl Options {
    /// The longest search that a request may ask for.
    fn time(&self) -> Duration {
        self.limits.time.unwrap_or(Duration::from_secs(60))
    }
}

/// What all requests share.
struct Shared {
    options: Options,
    /// Whether only this machine can connect.
    loopback: bool,
    searches: Queue,
    /// Kept apart, so that a move can be made while every search is taken.
    chores: Queue,
}

/// A server that has its port.
pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    /// Listens on `address`. Connections wait until it [runs](Self::run).
    pub fn bind(address: SocketAddr, options: Options) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (searches, chores) = (Queue::new(options.searches), Queue::new(CHORES));
        let shared = Shared { options, loopback: address.ip().is_loopback(), searches, chores };
        Ok(Self { listener, shared: Arc::new(shared) })
    }

    /// The address of the page, for a browser on this machine.
    pub fn url(&self) -> io::Result<String> {
        let mut address = self.listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Ok(format!("http://{address}/"))
    }

    /// Serves until `monitor` is cancelled.
    pub fn run(self, monitor: &Monitor) -> io::Result<()> {
        let routes = Router::new()
            .route("/api/catalogue", get(api::catalogue))
            .route("/api/status", get(api::status))
            .route("/api/{task}", post(api::task))
            .fallback_service(get(assets::serve))
            .layer(axum::middleware::from_fn_with_state(self.shared.clone(), guard::guard))
            .with_state(self.shared);
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().thread_stack_size(STACK).build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            // Without this, each line of a job would wait for the acknowledgement of the last.
            let listener = axum::serve::ListenerExt::tap_io(listener, |socket| {
                let _ = socket.set_nodelay(true);
            });
            tokio::spawn(axum::serve(listener, routes).into_future());
            while !monitor.is_cancelled() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            Ok(())
        });
        runtime.shutdown_background();
        served
    }
}
