//! A file of certificates, each about a board or about a family.

use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

use crate::{Certificate, Checked, FORMAT, VERSION, family};

/// One certificate of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Entry {
    /// About one board.
    Board(Box<Certificate>),
    /// About all the boards of a family.
    Family(Box<family::Certificate>),
}

impl Entry {
    /// Verifies it. An error names the first flaw.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Board(certificate) => certificate.check().map(drop),
            Self::Family(certificate) => certificate.check().map(drop),
        }
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// Reads the certificates of a file, up to the first that is malformed.
pub fn read(json: &[u8]) -> impl Iterator<Item = Result<Entry, String>> {
    let mut headers = Deserializer::from_slice(json).into_iter::<Header>();
    let (mut bodies, mut is_sound) = (Deserializer::from_slice(json), true);
    std::iter::from_fn(move || {
        let header = headers.next().filter(|_| is_sound)?.map_err(|error| error.to_string());
        let entry = header.and_then(|header| body(&header, &mut bodies));
        is_sound = entry.is_ok();
        Some(entry)
    })
}

/// The header is read first: a later version need not parse as this one, and its number is the
/// better message.
fn body(header: &Header, json: &mut Deserializer<serde_json::de::SliceRead>) -> Checked<Entry> {
    let version = match header.format.as_str() {
        FORMAT => VERSION,
        family::FORMAT => family::VERSION,
        _ => return Err(format!("the format is not `{FORMAT}` or `{}`", family::FORMAT)),
    };
    ensure!(
        (1..=version).contains(&header.version),
        "this program reads the format up to version {version}, and not version {}",
        header.version
    );
    let entry = match header.format == FORMAT {
        true => Box::deserialize(json).map(Entry::Board),
        false => Box::deserialize(json).map(Entry::Family),
    };
    entry.map_err(|error| error.to_string())
}
