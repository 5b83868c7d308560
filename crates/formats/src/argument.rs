//! The BOARD argument of a command: an expression, a path, or `-` for standard input.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use graphgames_board::graph6::validate;
use graphgames_board::{Board, Error, ErrorKind, Files, Result, Scope, limits};

use crate::text::CHUNK;
use crate::{Boards, ReadOptions};

impl ReadOptions {
    /// The scope in which `file("...")` reads with these options.
    pub fn scope(self) -> Scope {
        Scope::default().with_files(self)
    }
}

impl Files for ReadOptions {
    fn board(&self, path: &Path) -> Result<Board> {
        Boards::from_path(path, *self)?.single()
    }
}

impl Boards<'static> {
    /// The boards that a command's argument stands for. A valid expression comes before a file of
    /// the same name, which `./` selects.
    pub fn open(argument: &str, options: ReadOptions) -> Result<Self> {
        if limits::ceiling().is_some() {
            return Ok(Self::just(Board::parse(argument)?));
        }
        if argument == "-" {
            let input = BufReader::with_capacity(CHUNK, io::stdin());
            return Ok(Self::from_reader(input, "standard input", options));
        }
        let path = Path::new(argument);
        match options.scope().board(argument) {
            Ok(board) if path.is_file() => {
                let (name, mut notes) = (board.name().to_owned(), board.notes().to_vec());
                notes.push(format!(
                    "{name} was read as an expression; for the file, write ./{name}"
                ));
                Ok(Self::just(board.titled(name, notes)))
            }
            Ok(board) => Ok(Self::just(board)),
            Err(_) if path.exists() || looks_like_path(argument) => Self::from_path(path, options),
            Err(_)
                if validate(argument).is_ok()
                    && !argument.bytes().all(|b| b.is_ascii_lowercase()) =>
            {
                Err(Error::syntax("this is neither an expression nor a file")
                    .with_help(format!("for a graph6 string, write 'g6(\"{argument}\")'"))
                    .with_span(argument, 0..argument.len()))
            }
            Err(error) => Err(error),
        }
    }

    /// The boards in a file.
    pub fn from_path(path: &Path, options: ReadOptions) -> Result<Self> {
        let name = path.display().to_string();
        let refusal = |message: String| Error::new(ErrorKind::Io, message).in_file(&name);
        match File::open(path) {
            Ok(_) if path.is_dir() => Err(refusal("this is a directory, not a file".to_owned())),
            Ok(file) => {
                Ok(Self::from_reader(BufReader::with_capacity(CHUNK, file), &name, options))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let typed = path.file_name().unwrap_or_default().to_string_lossy();
                Err(refusal("no such file".to_owned()).suggesting(&typed, siblings(path)))
            }
            Err(error) => Err(refusal(format!("cannot open the file: {error}"))),
        }
    }
}

/// Whether text that is no expression was meant as a path: it has a directory or an extension.
fn looks_like_path(text: &str) -> bool {
    let head = text.split(['(', '<', '⟨']).next().unwrap_or(text);
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    head.contains(['/', '\\']) && validate(text).is_err()
        || !extension.is_empty() && extension.chars().all(char::is_alphanumeric)
}

/// The names of some files in the same directory.
fn siblings(path: &Path) -> impl Iterator<Item = String> {
    let directory = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let entries = directory.unwrap_or(Path::new(".")).read_dir().into_iter().flatten().flatten();
    entries.take(10_000).filter_map(|entry| entry.file_name().into_string().ok())
}
