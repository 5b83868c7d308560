//! Bytes with look-ahead, and the encodings in which people save text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, ErrorKind, Result};

/// The most that is read at once.
pub(super) const CHUNK: usize = 1 << 16;

pub(super) struct Source<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    buffer: Vec<u8>,
    /// The bytes of the buffer before this have been used.
    start: usize,
    pub ended: bool,
    /// Whether the bytes have been translated from UTF-16.
    translated: bool,
    /// Whether characters past ASCII have come as UTF-8, or as Windows-1252.
    utf8: Option<bool>,
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        Self { input, buffer: Vec::new(), start: 0, ended: false, translated: false, utf8: None }
    }

    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Reads until so many bytes are pending, and says whether they are.
    pub fn fill(&mut self, bytes: usize) -> Result<bool> {
        while self.pending().len() < bytes && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
            match self.input.fill_buf() {
                Ok(chunk) => {
                    let length = chunk.len().min(CHUNK);
                    self.buffer.extend_from_slice(&chunk[..length]);
                    self.input.consume(length);
                    self.ended = length == 0;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Error::new(ErrorKind::Io, format!("cannot read: {error}")));
                }
            }
        }
        Ok(self.pending().len() >= bytes)
    }

    /// Refuses an archive, and translates UTF-16 from here on. It comes before any other call.
    pub fn recognise(&mut self) -> Result<()> {
        self.fill(2)?;
        let encoding = match self.pending() {
            [0x1f, 0x8b, ..] | [0xfd, b'7', ..] | [b'B', b'Z', b'h', b'1'..=b'9', b'1', ..] => {
                return Err(Error::syntax("the file is compressed")
                    .with_help("pipe it through zcat, xzcat or bzcat, with `-` as the board"));
            }
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(Error::syntax("the file is a zip archive or a workbook")
                    .with_help("unpack it, or save the sheet as CSV"));
            }
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => UTF_16BE,
            _ => return Ok(()),
        };
        let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
        let whole = Cursor::new(std::mem::take(&mut self.buffer)).chain(rest);
        let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole);
        self.input = Box::new(BufReader::with_capacity(CHUNK, decoded));
        (self.ended, self.translated) = (false, true);
        Ok(())
    }

    /// Appends the next `length` bytes to `text`.
    pub fn decode(&mut self, length: usize, text: &mut String) -> Result<()> {
        let bytes = &self.buffer[self.start..][..length];
        let refusal = |cause| Err(Error::syntax(cause).with_help("save it as plain text in UTF-8"));
        if bytes.contains(&0) {
            return refusal("this holds a NUL byte, so the file is binary or damaged");
        }
        let (decoded, utf8) = match str::from_utf8(bytes) {
            Ok(valid) => (valid.into(), true),
            Err(_) => (WINDOWS_1252.decode_without_bom_handling(bytes).0, false),
        };
        if !bytes.is_ascii() && !super::lines::is_comment(decoded.trim_start()) {
            if self.translated && decoded.contains(char::REPLACEMENT_CHARACTER) {
                return refusal("this UTF-16 text is cut short or damaged");
            }
            if *self.utf8.get_or_insert(utf8) != utf8 {
                return refusal("the file mixes UTF-8 with another encoding");
            }
        }
        text.push_str(&decoded);
        Ok(())
    }

    pub fn is_windows_1252(&self) -> bool {
        self.utf8 == Some(false)
    }
}
