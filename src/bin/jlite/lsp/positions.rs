//! The protocol counts lines, and UTF-16 units within them. The library counts bytes.

use std::ops::Range;

use serde_json::{Value, json};

/// The positions of a text, which is UTF-8.
pub struct Positions {
    /// Each without its ending.
    lines: Vec<Range<usize>>,
    /// For the start, and the end of each wide character: the bytes and the units before it.
    marks: Vec<(usize, usize)>,
}

impl Positions {
    pub fn of(text: &[u8]) -> Positions {
        let (mut lines, mut start) = (Vec::new(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', text) {
            if end >= start {
                lines.push(start..end);
                start = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            }
        }
        lines.push(start..text.len());
        let (mut marks, mut excess) = (vec![(0, 0)], 0);
        for line in lines.iter().filter(|&line| !text[line.clone()].is_ascii()) {
            let wide = String::from_utf8_lossy(&text[line.clone()]);
            for (place, letter) in wide.char_indices().filter(|(_, letter)| !letter.is_ascii()) {
                let end = line.start + place + letter.len_utf8();
                excess += letter.len_utf8() - letter.len_utf16();
                marks.push((end, end - excess));
            }
        }
        Positions { lines, marks }
    }

    /// How many units of the text come before a byte.
    pub fn units(&self, place: usize) -> usize {
        let (bytes, units) = self.marks[self.marks.partition_point(|mark| mark.0 <= place) - 1];
        units + place - bytes
    }

    /// The line and the character of a byte.
    pub fn locate(&self, place: usize) -> (usize, usize) {
        let line = self.lines.partition_point(|line| line.start <= place) - 1;
        (line, self.units(place) - self.units(self.lines[line].start))
    }

    pub fn range(&self, range: &Range<usize>) -> Value {
        let position = |(line, character)| json!({ "line": line, "character": character });
        let ends = [("start", range.start), ("end", range.end)];
        ends.into_iter().map(|(name, place)| (name, position(self.locate(place)))).collect()
    }

    /// The byte at a position. One past the end of its line, or of the text, stands for that end.
    pub fn place(&self, position: &Value) -> Option<usize> {
        let number = |name: &str| usize::try_from(position[name].as_u64()?).ok();
        let Some(line) = self.lines.get(number("line")?) else {
            return self.lines.last().map(|line| line.end);
        };
        let wanted = self.units(line.start).saturating_add(number("character")?);
        let (bytes, units) = self.marks[self.marks.partition_point(|mark| mark.1 <= wanted) - 1];
        Some(bytes.saturating_add(wanted - units).min(line.end))
    }
}
