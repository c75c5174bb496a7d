//! Wide characters as UTF-8, and the room that UTF-8 takes on a screen.

use unicode_width::UnicodeWidthChar;

/// Writes code points as UTF-8. Surrogates that make a pair are joined, and others kept as they are.
pub fn write_utf8(text: &mut Vec<u8>, codes: &[u32]) {
    for code in join_surrogates(codes) {
        match char::from_u32(code) {
            Some(character) => text.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            None if code < 0x1_0000 => text.extend([
                0xE0 | (code >> 12) as u8,
                0x80 | (code >> 6 & 0x3F) as u8,
                0x80 | (code & 0x3F) as u8,
            ]),
            None => text.extend("\u{fffd}".bytes()),
        }
    }
}

/// The code points, with each pair of UTF-16 surrogates as the one that it stands for.
pub fn join_surrogates(mut codes: &[u32]) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let (code, used) = match *codes {
            [] => return None,
            [high @ 0xD800..0xDC00, low @ 0xDC00..0xE000, ..] => {
                (0x1_0000 + ((high - 0xD800) << 10) + (low - 0xDC00), 2)
            }
            [code, ..] => (code, 1),
        };
        codes = &codes[used..];
        Some(code)
    })
}

/// The length in bytes and the width in columns of each character. A stray byte takes one column.
fn extents(text: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    text.utf8_chunks().flat_map(|chunk| {
        let extent =
            |character: char| (character.len_utf8(), character.width().unwrap_or(1).max(1));
        chunk.valid().chars().map(extent).chain(chunk.invalid().iter().map(|_| (1, 1)))
    })
}

pub fn screen_width(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { extents(text).map(|(_, width)| width).sum() }
}

/// How many bytes the first so many characters take.
pub fn bytes_within(text: &[u8], characters: usize) -> usize {
    extents(text).take(characters).map(|(length, _)| length).sum()
}
