//! Text with look-ahead, decoded as it comes.

use std::io::{self, BufRead};

use graphgames_board::{Error, ErrorKind, Result};

use super::decode::{CHUNK, Decoder};

pub(crate) struct Source<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    pub decoder: Decoder,
    buffer: String,
    /// The bytes of the buffer before this have been used.
    start: usize,
    /// Whether no more text will come.
    pub ended: bool,
    /// Why the text ends before the input does. The lines above the fault are still good.
    pub fault: Option<Error>,
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        let (decoder, buffer, start, ended, fault) = Default::default();
        Self { input, decoder, buffer, start, ended, fault }
    }

    pub fn pending(&self) -> &str {
        &self.buffer[self.start..]
    }

    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The first bytes of the input, which are not used up. It comes before any other call.
    pub fn undecoded(&mut self) -> Result<&[u8]> {
        let bytes = waiting(&mut self.input)?;
        self.ended = bytes.is_empty();
        Ok(bytes)
    }

    /// Reads until so many bytes of text are pending, and says whether they are.
    pub fn fill(&mut self, bytes: usize) -> Result<bool> {
        while self.pending().len() < bytes && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let chunk = waiting(&mut self.input)?;
            let length = chunk.len().min(CHUNK);
            self.fault = self.decoder.push(&chunk[..length], length == 0, &mut self.buffer).err();
            self.input.consume(length);
            self.ended = length == 0 || self.fault.is_some();
        }
        Ok(self.pending().len() >= bytes)
    }
}

fn waiting(input: &mut impl BufRead) -> Result<&[u8]> {
    let failure = |error| Error::new(ErrorKind::Io, format!("cannot read: {error}"));
    loop {
        match input.fill_buf() {
            // To ask again would wait for a second end from a terminal.
            Ok([]) => return Ok(&[]),
            Ok(_) => return input.fill_buf().map_err(failure),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(failure(error)),
        }
    }
}
