//! Text with look-ahead, decoded as it comes.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;
use graphgames_board::{Error, ErrorKind, Result};

use super::decode::{CHUNK, Decoder};

type Input<'a> = Box<dyn BufRead + Send + 'a>;

pub(crate) struct Source<'a> {
    input: Input<'a>,
    /// What an error says when the input fails.
    failure: &'static str,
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
    pub fn new(input: Input<'a>) -> Self {
        let (decoder, buffer, start, ended, fault) = Default::default();
        Self { input, failure: "cannot read", decoder, buffer, start, ended, fault }
    }

    pub fn pending(&self) -> &str {
        &self.buffer[self.start..]
    }

    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The first bytes of the input, which are not used up: enough to tell whether it begins with one
    /// of these `signs`, and more only if they have come. It comes before any text is read.
    pub fn undecoded(&mut self, signs: &[&[u8]]) -> Result<&[u8]> {
        let mut start = Vec::new();
        while signs.iter().any(|sign| sign.len() > start.len() && sign.starts_with(&start)) {
            let bytes = waiting(&mut self.input, self.failure)?;
            let length = bytes.len().min(CHUNK);
            if length == 0 {
                self.ended = start.is_empty();
                break;
            }
            start.extend_from_slice(&bytes[..length]);
            self.input.consume(length);
        }
        if self.ended {
            return Ok(&[]);
        }
        if !start.is_empty() {
            self.wrap(|rest| Box::new(io::Cursor::new(start).chain(rest)));
        }
        waiting(&mut self.input, self.failure)
    }

    /// Takes the input as compressed by gzip.
    pub fn gunzip(&mut self) {
        self.failure = "the gzip data is cut short or damaged";
        self.wrap(|input| Box::new(BufReader::with_capacity(CHUNK, MultiGzDecoder::new(input))));
    }

    fn wrap(&mut self, outer: impl FnOnce(Input<'a>) -> Input<'a>) {
        self.input = outer(std::mem::replace(&mut self.input, Box::new(io::empty())));
    }

    /// The next byte of a binary format.
    pub fn byte(&mut self) -> Result<Option<u8>> {
        let byte = waiting(&mut self.input, self.failure)?.first().copied();
        Ok(byte.inspect(|_| self.input.consume(1)))
    }

    /// Reads until so many bytes of text are pending, and says whether they are.
    pub fn fill(&mut self, bytes: usize) -> Result<bool> {
        while self.pending().len() < bytes && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let chunk = match waiting(&mut self.input, self.failure) {
                Ok(chunk) => chunk,
                Err(fault) => {
                    (self.fault, self.ended) = (Some(fault), true);
                    break;
                }
            };
            let length = chunk.len().min(CHUNK);
            self.fault = self.decoder.push(&chunk[..length], length == 0, &mut self.buffer).err();
            self.input.consume(length);
            self.ended = length == 0 || self.fault.is_some();
        }
        Ok(self.pending().len() >= bytes)
    }
}

fn waiting<'b>(input: &'b mut impl BufRead, failure: &str) -> Result<&'b [u8]> {
    let failure = |error| Error::new(ErrorKind::Io, format!("{failure}: {error}"));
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
