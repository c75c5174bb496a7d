//! Text gone wrong: the project's own examples with words swapped, and with bytes changed.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use jlite::{Assistant, Role};

use crate::sentences::Sentences;

const ODD_TEXT: &[&str] = &[
    "\u{feff}",
    "\u{a0}",
    "\u{200b}",
    "\u{2018}",
    "\u{2212}",
    "\u{2373}",
    "\u{1f600}",
    "\u{301}",
    "\u{202e}",
    "\u{9b}",
    "\r",
    "\r\n",
    "\n",
    "\t",
    "\0",
    "\x1b[2J",
    "'",
    "{{",
    "}}",
    "{{)n",
    "\n)\n",
    " : 0\n",
    "NB.",
    "#!",
    "```",
    "```j\n",
    "\n   ",
    "\n|",
    "(",
    ")",
    "_",
    ".",
    ":",
];
const PARTS_OF_NUMBERS: &[&str] = &[
    "0",
    "1",
    "9",
    "36",
    "_",
    "_",
    ".",
    "e",
    "e_",
    "E",
    "x",
    "r",
    "j",
    "p",
    "b",
    "ad",
    "ar",
    "z",
    "f",
    "fq",
    " ",
    "308",
    "999999999",
    "9223372036854775808",
];

/// The lines of every transcript and every page of the manual.
pub struct Examples(Vec<Vec<String>>);

impl Examples {
    pub fn gather() -> Examples {
        let mut examples = Examples(Vec::new());
        for folder in ["docs", "tests/transcripts"] {
            examples.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        }
        examples
    }

    fn add(&mut self, path: &Path) {
        if let Ok(entries) = fs::read_dir(path) {
            let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
            paths.sort();
            paths.iter().for_each(|path| self.add(path));
        } else if let Some(text) =
            fs::read_to_string(path).ok().filter(|text| text.contains("\n   "))
        {
            self.0.push(text.lines().map(String::from).collect());
        }
    }

    /// Some lines in a row, after any that load the add-ons which they may use.
    pub fn excerpt(&self, random: &mut Rng) -> Vec<&str> {
        let lines = random.choice(&self.0).unwrap();
        let (before, rest) = lines.split_at(random.usize(..lines.len()));
        let loads =
            |line: &&String| line.starts_with("   require ") || line.starts_with("   load ");
        before
            .iter()
            .rfind(loads)
            .into_iter()
            .chain(rest.iter().take(24))
            .map(|line| &**line)
            .collect()
    }
}

/// The sentence with about one word replaced by another of its kind.
pub fn swap_words(sentence: &str, sentences: &mut Sentences) -> String {
    let words = Assistant::default().highlight(sentence);
    let mut swapped = String::new();
    for token in &words {
        let word = &sentence[token.range.clone()];
        let is_primitive =
            Assistant::default().inspect(word, 0).is_some_and(|found| found.caption.is_some());
        let is_numbers = token.role == Role::Noun && !word.starts_with('\'');
        swapped += &match is_primitive.then_some(token.role) {
            _ if sentences.random.usize(..words.len() * 2) > 2 => word.into(),
            Some(Role::Verb) => sentences.verb(0),
            Some(role) => sentences.primitive(role),
            None if is_numbers && sentences.random.bool() => {
                let mut numbers: Vec<String> = word.split(' ').map(String::from).collect();
                let index = sentences.random.usize(..numbers.len());
                numbers[index] = sentences.number();
                numbers.join(" ")
            }
            None if is_numbers || word.starts_with('\'') => sentences.noun(0),
            None => word.into(),
        };
        swapped.push(' ');
    }
    swapped
}

pub fn change_bytes(text: &str, random: &mut Rng) -> Vec<u8> {
    let mut bytes: Vec<u8> = match random.u8(..20) {
        0 => "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => text.into(),
    };
    for _ in 0..random.usize(..12) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..8));
        let (old, new) = match random.u8(..8) {
            0 => (start..end, Vec::new()),
            1 => (start..start, bytes[start..end].repeat(random.usize(..300))),
            2 | 3 => (start..start, vec![random.u8(..)]),
            _ => (start..start, Vec::from(*random.choice(ODD_TEXT).unwrap())),
        };
        bytes.splice(old, new);
    }
    bytes
}

/// Something like a number, as a word of a sentence or as text for `".` to read.
pub fn numeral(random: &mut Rng) -> String {
    let parts = (0..random.usize(..6)).map(|_| *random.choice(PARTS_OF_NUMBERS).unwrap());
    let numeral = parts.fold(String::from("1"), |numeral, part| numeral + part);
    if random.bool() { numeral } else { format!("0 \". '{numeral}'") }
}
