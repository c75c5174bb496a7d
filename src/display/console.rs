//! Output for the console: cut to the output limits, with boxes drawn in Unicode.

use super::Settings;
use super::encoding::bytes_within;
use super::picture::Picture;
use crate::array::reserve;
use crate::error::Result;
use crate::noun::{Kind, Noun};

/// What the bytes from 16 to 26 are shown as.
const BOX_DRAWING: [&str; 11] = ["┌", "┬", "┐", "├", "┼", "┤", "└", "┴", "┘", "│", "─"];

/// A list of text may run this many lines past the output limit and still be shown whole.
const LIST_ALLOWANCE: usize = 2;

pub fn print(noun: &Noun, settings: &Settings, output: &mut Vec<u8>) -> Result<()> {
    let picture = Picture::of(noun, settings)?;
    let is_bytes = noun.kind() == Kind::Character;
    let mut text = Vec::new();
    if picture.height() == 1 {
        picture.write_row(0, settings, &mut text)?;
        let mut lines = lines(&text).enumerate();
        return abridge(
            self::lines(&text).count(),
            LIST_ALLOWANCE,
            settings,
            output,
            |place, output| {
                let line = lines.find(|&(index, _)| index == place).unwrap_or_default().1;
                print_line(line, is_bytes, settings, output)
            },
        );
    }
    abridge(picture.height(), 0, settings, output, |line, output| {
        text.clear();
        if let Some(row) = picture.row_at(line) {
            picture.write_row(row, settings, &mut text)?;
            if noun.kind().is_text() && !is_bytes {
                picture.pad_row(0, &mut text)?;
            }
        }
        lines(&text).try_for_each(|line| print_line(line, is_bytes, settings, output))
    })
}

/// Prints so many lines, or only the first and the last of them if there are too many.
fn abridge(
    count: usize,
    allowance: usize,
    settings: &Settings,
    output: &mut Vec<u8>,
    mut print: impl FnMut(usize, &mut Vec<u8>) -> Result<()>,
) -> Result<()> {
    if count.saturating_sub(allowance) <= settings.first_lines.saturating_add(settings.last_lines) {
        return (0..count).try_for_each(|line| print(line, output));
    }
    (0..settings.first_lines).try_for_each(|line| print(line, output))?;
    output.extend(b"...\n");
    (count - settings.last_lines..count).try_for_each(|line| print(line, output))
}

/// The pieces between line endings, which are LF, CR or both.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
        let (line, ending) = text.split_at(end);
        rest = ending.strip_prefix(b"\r\n").or(ending.get(1..));
        Some(line)
    })
}

fn print_line(
    line: &[u8],
    is_bytes: bool,
    settings: &Settings,
    output: &mut Vec<u8>,
) -> Result<()> {
    let shown = match settings.line_length {
        most if is_bytes || line.len() <= most => most.min(line.len()),
        most => bytes_within(line, most),
    };
    reserve(output, 3 * shown + 4)?;
    for &byte in &line[..shown] {
        match BOX_DRAWING.get(usize::from(byte.wrapping_sub(16))) {
            Some(character) => output.extend(character.bytes()),
            None if byte == 0 => {}
            None => output.push(byte),
        }
    }
    output.extend(if shown < line.len() { "...\n" } else { "\n" }.bytes());
    Ok(())
}
