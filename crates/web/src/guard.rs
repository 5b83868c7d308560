//! Who is answered, and what a browser may do with the answer.
//!
//! Another site can make a browser send requests here. It then shows in `Origin`, or, if it has bound
//! its own name to this machine's address, in `Host`. The port is not checked, since a tunnel may
//! change it.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Shared;
use crate::fault::Fault;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'; trusted-types 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let mut response = match admit(&shared, request.headers(), request.uri().path()) {
        Ok(()) => next.run(request).await,
        Err(fault) => (StatusCode::FORBIDDEN, fault).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn admit(shared: &Shared, headers: &HeaderMap, path: &str) -> Result<(), Fault> {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host").unwrap_or_default();
    if !is_ours(shared, host) {
        let help = "use the address that it printed, or start it with --allow-host NAME";
        return Err(Fault::new("the server does not answer to this host name", help));
    }
    let own = |origin: &str| origin.split_once("://").is_some_and(|(_, origin)| origin == host);
    let foreign = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"));
    // A link from elsewhere may open the page, and nothing else.
    if !header("origin").is_none_or(own) || foreign && path != "/" {
        let help = "open the address that the server printed";
        return Err(Fault::new("the server does not answer other sites", help));
    }
    Ok(())
}

fn is_ours(shared: &Shared, host: &str) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let name = authority.host();
    let mut names = shared.options.names.iter().map(String::as_str).chain(["localhost"]);
    let numeric = name.trim_matches(['[', ']']).parse::<IpAddr>();
    numeric.is_ok_and(|address| address.is_loopback() || !shared.loopback)
        || names.any(|known| known.eq_ignore_ascii_case(name))
}
