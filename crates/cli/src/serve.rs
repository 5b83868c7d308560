//! `graphgames serve`.

use std::io::{IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::process::{Command, Stdio};

use graphgames_web::{Options, Server};

use crate::args::LimitArgs;
use crate::console::Console;
use crate::{Exit, Failure};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  graphgames serve\n  graphgames serve --port 0 --time 5m --no-open",
    mut_arg("time", |time| time.help("The longest that the page may search for one reply, hint or sweep [default: 60s]")),
    mut_arg("memory", |memory| memory.help("The memory that each search may hold [default: 512M]"))
)]
pub struct Args {
    /// The port, or 0 for any free one
    #[arg(long, value_name = "P", default_value_t = 8642)]
    port: u16,
    /// The address to listen on. Whoever can reach it can use the page: there is no password
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Answer to this host name too, besides localhost and numeric addresses
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Do not open the page in a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    limits: LimitArgs,
    /// How many searches may run at once; others wait
    #[arg(long, value_name = "N", default_value_t = 4, help_heading = "Limits", value_parser = clap::value_parser!(u16).range(1..=256))]
    searches: u16,
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let (names, limits) = (args.allow_host.clone(), args.limits.watched(&console.monitor));
    let options = Options { names, limits, searches: args.searches.into() };
    let address = SocketAddr::new(args.host, args.port);
    let refusal = |error| Failure::Listen(address, error);
    let server = Server::bind(address, options).map_err(refusal)?;
    let url = server.url().map_err(refusal)?;
    console.print(|out| writeln!(out, "{url}"))?;
    // A server has no progress to draw.
    console.finish()?;
    console.note(match args.host.is_loopback() {
        true => "the explorer is at this address until Ctrl-C",
        false => "until Ctrl-C, whoever can reach this machine can use the explorer",
    });
    if !args.no_open && std::io::stdout().is_terminal() {
        open(&url);
    }
    server.run(&console.monitor).map_err(refusal)?;
    Ok(Exit::Done)
}

/// Shows the page on the desktop, if there is one. The printed address serves otherwise.
fn open(url: &str) {
    let desktop =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    let opener = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ if desktop => "xdg-open",
        _ => return,
    };
    let mut command = Command::new(opener);
    command.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    std::thread::spawn(move || command.status());
}
