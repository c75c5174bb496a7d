//! Lines of text for people to read: made safe, measured, cut and wrapped.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Text that is safe to send to a terminal: what would control it, or is not UTF-8, is escaped.
pub fn printable(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '\t' => shown.push(' '),
                '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                    shown.extend(letter.escape_unicode())
                }
                _ if letter.is_control() => shown += &format!("\\x{:02x}", u32::from(letter)),
                _ => shown.push(letter),
            }
        }
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}

/// Prose in lines of at most this width. What is in backquotes is J, so it stays on one line if it can.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut is_code = false;
    let phrases = text.split(|letter| {
        is_code ^= letter == '`';
        letter == ' ' && !is_code
    });
    let mut lines: Vec<String> = Vec::new();
    for word in phrases
        .flat_map(|phrase| phrase.splitn(if phrase.width() > width { usize::MAX } else { 1 }, ' '))
    {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < width => line.extend([" ", word]),
            _ if word.is_empty() => {}
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Text of at most this width, which ends with an ellipsis if it was cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A shape or an index, as J writes it.
pub fn axes(axes: &[usize]) -> String {
    axes.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}
