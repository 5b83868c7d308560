//! Bytes to text. chardetng names the encoding, and encoding_rs decodes it, or whichever a
//! byte-order mark names. What they cannot decode is refused, never replaced.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use graphgames_board::{Error, Result};

/// The most that is read at once, and that is held back as evidence of the encoding.
pub(crate) const CHUNK: usize = 1 << 16;

/// A few names are little evidence, and a western domain has the detector lean to Windows-1252.
const DOMAIN: &[u8] = b"fr";

/// The text of a whole file. An error has the line of the fault.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    match Decoder::default().push(bytes, true, &mut text) {
        Ok(()) => Ok(text),
        Err(error) => Err(error.on_line(1 + text.matches('\n').count() as u64)),
    }
}

/// Decodes a stream. ASCII says nothing of the encoding, so the choice waits for a line that does.
#[derive(Default)]
pub(crate) struct Decoder {
    chosen: Option<encoding_rs::Decoder>,
    held: Vec<u8>,
}

impl Decoder {
    /// Appends the text of the next bytes, as far as any fault.
    pub fn push(&mut self, bytes: &[u8], last: bool, text: &mut String) -> Result<()> {
        self.held.extend_from_slice(bytes);
        let bytes = &self.held[..];
        let evidence = &bytes[Encoding::ascii_valid_up_to(bytes)..];
        if self.chosen.is_none() && !evidence.is_empty() {
            if !last && evidence.len() < CHUNK && !evidence.contains(&b'\n') {
                return Ok(());
            }
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, last);
            self.chosen = Some(detector.guess(Some(DOMAIN), Utf8Detection::Allow).new_decoder());
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoded = append(self.chosen.as_mut().unwrap_or(&mut ascii), bytes, last, text);
        self.held.clear();
        decoded.map_err(|cause| Error::syntax(cause).with_help("save it as plain text in UTF-8"))
    }

    /// The name of the encoding, if it is not one of Unicode's and so was a guess.
    pub fn guess(&self) -> Option<String> {
        let encoding = self.chosen.as_ref()?.encoding();
        (encoding.output_encoding() != UTF_8).then(|| encoding.name().replace("win", "Win"))
    }
}

fn append(
    decoder: &mut encoding_rs::Decoder,
    bytes: &[u8],
    last: bool,
    text: &mut String,
) -> Result<(), String> {
    let start = text.len();
    text.reserve(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, last);
    if let Some(nul) = text[start..].find('\0') {
        text.truncate(start + nul);
        return Err("this holds a NUL byte, so the file is binary or damaged".to_owned());
    }
    // Any bytes are valid in a code page, so a name in UTF-8 would become another vertex.
    let (encoding, name) = (decoder.encoding(), decoder.encoding().name());
    let is_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    if encoding.is_single_byte()
        && let Some(above) = bytes.split(|&byte| byte == b'\n').position(is_utf8)
    {
        let good: usize = text[start..].split_inclusive('\n').take(above).map(str::len).sum();
        text.truncate(start + good);
        return Err("the file mixes UTF-8 with another encoding".to_owned());
    }
    match result {
        DecoderResult::InputEmpty => Ok(()),
        _ => Err(format!("this {name} text is cut short, damaged or mixed with another encoding")),
    }
}
