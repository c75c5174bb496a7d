//! Matching regular expressions. A match is a table: a row for the whole and one for each group,
//! holding its start and its length.

use std::collections::BTreeMap;
use std::rc::Rc;

use fancy_regex::{BytesMode, Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use super::calls;
use super::pattern::{Fault, keeps_to_ascii, translate};
use crate::array::reserve;
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::limits;
use crate::machine::primitives::foreigns::arguments::bytes;
use crate::machine::runtime::Runtime;
use crate::noun::Noun;

/// The compiled patterns, and the settings of the `rx` verbs.
#[derive(Default)]
pub struct Patterns {
    /// By their text, whether they match characters instead of bytes, and their backtrack limit.
    compiled: FxHashMap<(Vec<u8>, bool, usize), Rc<Compiled>>,
    handles: BTreeMap<i64, Vec<u8>>,
    matches_bytes: bool,
    last_fault: String,
}

struct Compiled {
    regex: Regex,
    /// The rows of a match. The regex may have further groups, which are not the user's.
    rows: usize,
}

const MOST_COMPILED: usize = 256;

/// The limit is there to stop a pattern that explodes. `fancy_regex` counts over the whole search,
/// in which every start that fails is a few backtracks, so a long subject is allowed more.
fn most_backtracks(subject: &[u8]) -> usize {
    subject.len().next_power_of_two().saturating_mul(32).max(10_000_000)
}

impl Patterns {
    /// J reports every fault in a pattern as a failed assertion.
    fn fault(&mut self, description: String) -> Error {
        let message = Some(format!("assertion failure: {description}").into_bytes());
        self.last_fault = description;
        Cause::Signalled { number: Class::Assertion as u8, message }.into()
    }

    /// The text of a pattern that is given as text or by its handle.
    fn text(&mut self, pattern: &Noun) -> Result<Vec<u8>> {
        if !pattern.kind().is_numeric() || pattern.is_empty() {
            return Ok(bytes(pattern, Argument::Left)?.into_owned());
        }
        let handle = pattern.integer()?;
        let text = self.handles.get(&handle).cloned();
        text.ok_or_else(|| self.fault(format!("{handle} is not a handle from rxcomp")))
    }

    /// Where only ASCII can match, bytes and characters are the same, and bytes are quicker.
    fn compile(&mut self, pattern: &Noun, subject: &[u8]) -> Result<Rc<Compiled>> {
        let text = self.text(pattern)?;
        let names_characters =
            text.windows(2).any(|pair| matches!(pair, br"\p" | br"\P" | b"x{" | b"o{"));
        let is_ascii =
            keeps_to_ascii(&text) || text.is_ascii() && subject.is_ascii() && !names_characters;
        let key = (text, !self.matches_bytes && !is_ascii, most_backtracks(subject));
        if let Some(regex) = self.compiled.get(&key) {
            return Ok(regex.clone());
        }
        let (source, mode) = match key {
            (ref text, true, _) => (String::from_utf8_lossy(text).into(), BytesMode::UnicodeBytes),
            (ref text, ..) => {
                (String::from_iter(text.iter().map(|&it| it as char)), BytesMode::Ascii)
            }
        };
        let mut refuse =
            |reason| self.fault(format!("{source} is not a regular expression: {reason}"));
        let translation = translate(&source, key.1).map_err(|fault| match fault {
            Fault::Lacking(feature) => Error::nonce(format!("{feature} in regular expressions")),
            Fault::Invalid(reason) => refuse(reason),
        })?;
        let mut build = |pattern: &str| {
            RegexBuilder::new(pattern)
                .bytes_mode(mode)
                .multi_line(true)
                .crlf(true)
                .backtrack_limit(key.2)
                .build()
                .map_err(|fault| refuse(fault.to_string()))
        };
        let regex = build(&translation)?;
        let rows = regex.captures_len();
        let regex = calls::isolated(&regex).map_or(Ok(regex), |pattern| build(&pattern))?;
        if self.compiled.len() == MOST_COMPILED {
            self.compiled.clear();
        }
        Ok(self.compiled.entry(key).or_insert(Rc::new(Compiled { regex, rows })).clone())
    }
}

/// Up to `most` matches, and how many rows each has.
fn search(runtime: &mut Runtime, x: &Noun, y: &Noun, most: usize) -> Result<(Vec<i64>, usize)> {
    let (patterns, subject) = (&mut runtime.stores.patterns, bytes(y, Argument::Right)?);
    let compiled = patterns.compile(x, &subject)?;
    let Compiled { ref regex, rows } = *compiled;
    let (mut found, mut start) = (Vec::new(), 0);
    for _ in 0..most {
        limits::poll()?;
        let captures = regex.captures_from_pos(&*subject, start);
        let Some(captures) = captures.map_err(|fault| patterns.fault(fault.to_string()))? else {
            break;
        };
        reserve(&mut found, 2 * rows)?;
        let runs = captures.iter().take(rows).map(|group| group.map(|group| group.range()));
        let runs: Vec<_> = runs.collect();
        found.extend(runs.iter().flat_map(|run| {
            run.as_ref().map_or([-1, 0], |run| [run.start as i64, run.len() as i64])
        }));
        start = runs[0].as_ref().map_or(usize::MAX, |whole| whole.end.max(whole.start + 1));
        let is_inside_character = |byte: &u8| !patterns.matches_bytes && byte >> 6 == 0b10;
        while subject.get(start).is_some_and(is_inside_character) {
            start += 1;
        }
        if start >= subject.len() {
            break;
        }
    }
    Ok(if found.is_empty() { (found, 1) } else { (found, rows) })
}

pub fn first_match(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (found, rows) = search(runtime, x, y, 1)?;
    Ok(Noun::new(&[rows, 2], if found.is_empty() { vec![-1, 0] } else { found }))
}

pub fn all_matches(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (found, rows) = search(runtime, x, y, usize::MAX)?;
    Ok(Noun::new(&[found.len() / (2 * rows), rows, 2], found))
}

/// Checks a pattern, and gives a handle for it.
pub fn keep(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let patterns = &mut runtime.stores.patterns;
    patterns.compile(y, &[])?;
    let (text, last) = (patterns.text(y)?, patterns.handles.last_key_value());
    let handle = last.map_or(1, |(last, _)| last + 1);
    patterns.handles.insert(handle, text);
    Ok(Noun::atom(handle))
}

pub fn forget(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    for handle in y.atoms::<i64>()?.iter() {
        runtime.stores.patterns.handles.remove(handle);
    }
    Ok(Noun::nothing())
}

pub fn handles(runtime: &mut Runtime, _: &Noun) -> Result<Noun> {
    Ok(Noun::list(runtime.stores.patterns.handles.keys().copied().collect()))
}

/// The number of rows in a match, and the text of the pattern.
pub fn describe(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let patterns = &mut runtime.stores.patterns;
    let rows = Noun::count(patterns.compile(y, &[])?.rows);
    Ok(Noun::list(vec![rows, Noun::text(patterns.text(y)?)]))
}

pub fn last_fault(runtime: &mut Runtime, _: &Noun) -> Result<Noun> {
    Ok(Noun::text(&*runtime.stores.patterns.last_fault))
}

/// Says whether text is read as UTF-8, and gives the old setting.
pub fn set_utf8(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let matches_bytes = !y.scalar::<bool>()?;
    let old = std::mem::replace(&mut runtime.stores.patterns.matches_bytes, matches_bytes);
    Ok(Noun::atom(!old))
}
