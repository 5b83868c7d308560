//! The file that `--proof` writes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use graphgames::{Answer, Proof};

use crate::Failure;
use crate::console::Console;

/// Opened before the search, so that a bad path costs no time, but emptied only for the first
/// certificate, so that a search that fails costs no older file.
pub struct ProofFile<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    is_new: bool,
    is_written: bool,
}

impl<'a> ProofFile<'a> {
    /// Opens `path` for the certificates of what is read from `board`.
    pub fn open(path: &'a Path, board: &str) -> Result<Self, Failure> {
        let existing = fs::canonicalize(path).ok();
        if existing.is_some() && existing == fs::canonicalize(board).ok() {
            return Err(Failure::File(
                path.into(),
                "it is the board, so the proof needs another name".into(),
            ));
        }
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = BufWriter::new(file.map_err(|error| cannot_write(path, &error))?);
        Ok(Self { path, file, is_new: existing.is_none(), is_written: false })
    }

    /// Adds the answer's certificate, and says what it does not cover.
    pub fn add(&mut self, answer: &Answer, console: &Console) -> Result<(), Failure> {
        let Some(proof) = &answer.proof else {
            console.note("no certificate was written for an answer that was not finished");
            return Ok(());
        };
        if !self.is_written && (answer.nimber.is_some() || answer.length.is_some()) {
            console.note("the certificate proves the winner; nimbers and lengths have none");
        }
        self.write(proof)
    }

    pub fn write(&mut self, proof: &Proof) -> Result<(), Failure> {
        let first = !std::mem::replace(&mut self.is_written, true);
        let mut write = || {
            if first && self.path.is_file() {
                self.file.get_ref().set_len(0)?;
            }
            proof.write(&mut self.file)?;
            self.file.flush()
        };
        write().map_err(|error| cannot_write(self.path, &error))
    }
}

impl Drop for ProofFile<'_> {
    fn drop(&mut self) {
        if self.is_new && !self.is_written {
            let _ = fs::remove_file(self.path);
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::File(path.into(), format!("cannot be written: {error}"))
}
