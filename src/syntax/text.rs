//! Source text as editors, web pages and word processors leave it.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Lexeme, lex};
use crate::error::Result;
use crate::limits;
use crate::source::{Origin, Span};

/// A file's text as UTF-8 with no byte-order mark. Bytes that are not UTF-8 are kept as they are.
pub fn decode(file: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(file.len());
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    decoder.read_to_end(&mut text).expect("a slice can always be read");
    text
}

/// Some text with the byte-order mark of a file, and so in its encoding.
pub fn encode_like(file: &[u8], text: &[u8]) -> Option<Vec<u8>> {
    let in_utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let units = str::from_utf8(text).ok()?.encode_utf16();
        Some([0xFEFF].into_iter().chain(units).flat_map(bytes).collect())
    };
    match file {
        [0xEF, 0xBB, 0xBF, ..] => Some([&file[..3], text].concat()),
        [0xFF, 0xFE, ..] => in_utf16(u16::to_le_bytes),
        [0xFE, 0xFF, ..] => in_utf16(u16::to_be_bytes),
        _ => Some(text.into()),
    }
}

/// The lines of a text, which end with LF, CRLF or CR; the last needs no ending.
pub fn split_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let (line, rest) = text.split_at(end);
        text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// The lines of a script, numbered from `first`. A first line that names its interpreter is left out.
pub fn script_lines(file: &[u8], origin: &Origin, first: usize) -> Result<Vec<Span>> {
    let text = decode(file);
    let lines =
        (first..).zip(split_lines(&text)).skip((first == 1 && text.starts_with(b"#!")).into());
    let span = |(number, line): (_, &[u8])| Span::line(line.into(), origin.clone(), number);
    lines.map(|line| limits::poll().map(|()| span(line))).collect()
}

/// Spaces that a web page or a word processor slips in, and what each stands for.
const ODD_SPACES: [(&str, &str); 10] = [
    ("\u{a0}", " "),
    ("\u{2002}", " "),
    ("\u{2003}", " "),
    ("\u{2009}", " "),
    ("\u{202f}", " "),
    ("\u{200b}", ""),
    ("\u{200c}", ""),
    ("\u{200d}", ""),
    ("\u{2060}", ""),
    ("\u{feff}", ""),
];

/// The odd space that some text starts with, and what it stands for.
pub(super) fn odd_space(text: &[u8]) -> Option<(&'static str, &'static str)> {
    ODD_SPACES.into_iter().find(|(odd, _)| text.starts_with(odd.as_bytes()))
}

/// Mends odd spaces, except in quotes, comments and `{{)n` nouns.
pub(super) fn tidy(code: &Span) -> Span {
    let text = code.text();
    if text.is_ascii() {
        return code.clone();
    }
    let mut mended = code.line.text[..code.range().start].to_vec();
    let mut copied = 0;
    for (lexeme, word) in lex(text) {
        let rest = &text[word.start..];
        if lexeme == Lexeme::Begin && rest.starts_with(b"{{)n") {
            break;
        }
        if let Some((odd, plain)) = odd_space(rest) {
            mended.extend([&text[copied..word.start], plain.as_bytes()].concat());
            copied = word.start + odd.len();
        }
    }
    if copied == 0 {
        return code.clone();
    }
    mended.extend(&text[copied..]);
    let length = mended.len();
    mended.extend(&code.line.text[code.range().end..]);
    Span::line(mended, code.line.origin.clone(), code.line.number).part(code.range().start..length)
}

impl Span {
    /// Whether this line holds one mark and nothing but blanks, as the `)` after a definition does.
    pub fn is_only(&self, mark: &[u8]) -> bool {
        tidy(self).text().trim_ascii() == mark
    }
}
