//! The history file: UTF-8 text, a line for each line typed, oldest first.
//!
//! It is only ever added to, a line at a time, so sessions cannot lose each other's lines, and
//! damage costs only the lines that it touches. If it cannot be read or written, the REPL does without.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;

use jlite::Assistant;

use crate::system::{files, state};

/// How many lines can be recalled.
pub const RECALLED: usize = 1000;
/// How many bytes are read, from the end of the file.
const TAIL: u64 = 256 << 10;
/// A longer line is data, and is not kept.
const LONGEST_LINE: usize = 4096;

/// The file of lines typed in earlier sessions. The REPL works without it.
pub struct History(Option<PathBuf>);

impl History {
    pub fn locate() -> History {
        History(state::folder().map(|folder| folder.join("history")))
    }

    pub fn recent(&self) -> Vec<String> {
        let Some((tail, is_whole)) = self.tail(TAIL) else { return Vec::new() };
        let lines = tail.split(|&byte| byte == b'\n').skip(usize::from(!is_whole));
        let lines = lines.filter_map(|line| str::from_utf8(line.trim_ascii_end()).ok());
        lines.filter(|line| is_sound(line)).map(String::from).collect()
    }

    pub fn record(&self, line: &str) {
        if is_sound(line) && !line.trim().is_empty() {
            let _ = self.append(line);
        }
    }

    fn append(&self, line: &str) -> io::Result<()> {
        let Some(path) = &self.0 else { return Ok(()) };
        state::make(path.parent().unwrap_or(path))?;
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let is_cut_short = self.tail(1).is_some_and(|(last, _)| !matches!(*last, [] | [b'\n']));
        let text = format!("{}{line}\n", if is_cut_short { "\n" } else { "" });
        options.append(true).create(true).open(path)?.write_all(text.as_bytes())
    }

    /// The last bytes of the file, and whether they are all of it.
    fn tail(&self, length: u64) -> Option<(Vec<u8>, bool)> {
        let path = self.0.as_ref().filter(|path| path.is_file())?;
        let start = files::inspect(path).ok()?.size.saturating_sub(length);
        Some((files::read(path, start, length).ok()?, start == 0))
    }
}

/// What Up recalls of some lines: each definition whole, and any other line by itself. A definition
/// that was given up would take in all that follows, so its lines stay apart.
pub fn entries(text: &str) -> Vec<&str> {
    const MOST_LINES: usize = 200;
    let starts: Vec<usize> =
        [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
    let lines = |first: usize, count: usize| {
        &text[starts[first]..starts.get(first + count).map_or(text.len(), |next| next - 1)]
    };
    let first_piece = |text: &str| Assistant::default().pieces(text).into_iter().next();
    let (mut entries, mut first) = (Vec::new(), 0);
    while first < starts.len() {
        let is_open = first_piece(lines(first, 1)).is_some_and(|piece| !piece.is_finished);
        let ahead = lines(first, if is_open { MOST_LINES } else { 1 });
        let whole = first_piece(ahead).filter(|piece| piece.is_finished);
        let count =
            whole.map_or(1, |piece| ahead[..piece.range.end].trim_end().lines().count().max(1));
        entries.extend(Some(lines(first, count)).filter(|entry| !entry.trim().is_empty()));
        first += count;
    }
    entries
}

fn is_sound(line: &str) -> bool {
    let is_odd = |character: char| character.is_control() && character != '\t';
    (1..=LONGEST_LINE).contains(&line.len()) && !line.contains(is_odd)
}
