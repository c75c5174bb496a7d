//! What the line editor knows of J: the colours of words, and how they may end.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use jlite::internal::{COMMANDS, Control, Part};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::highlight::{DIM, highlight};
use super::hint::{Caption, caption};
use crate::system::output;

/// The names that have values, as of the last prompt.
pub type Names = Rc<RefCell<BTreeMap<&'static str, Option<Part>>>>;

pub struct Assistant {
    names: Names,
    /// An answer to a program's question is not J.
    pub expects_code: bool,
    /// Whether the line is being drawn for the last time, when the cursor has left it.
    is_finishing: Cell<bool>,
}

impl Assistant {
    pub fn new(names: Names) -> Assistant {
        Assistant { names, expects_code: true, is_finishing: Cell::new(false) }
    }
}

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Hinter for Assistant {
    type Hint = Caption;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Caption> {
        // Unless it can be dimmed, a caption looks like part of the line.
        let is_wanted = self.expects_code && output::has_colour() && !line.contains('\n');
        is_wanted.then(|| caption(line, cursor))?
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        if !self.expects_code {
            return line.into();
        }
        let cursor = Some(cursor).filter(|_| !self.is_finishing.get());
        highlight(line, cursor, &self.names.borrow()).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        format!("{DIM}{hint}{DIM:#}").into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.is_finishing.set(kind == CmdKind::ForcedRefresh);
        self.expects_code
    }
}

impl Completer for Assistant {
    type Candidate = &'static str;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<&'static str>)> {
        let is_letter = |character: char| character.is_ascii_alphanumeric() || character == '_';
        let before = line[..cursor].trim_end_matches(is_letter);
        let stem = &line[before.len()..cursor];
        let mut words: Vec<&str> = match before.trim() {
            _ if !self.expects_code => Vec::new(),
            ")" => COMMANDS.iter().map(|command| command.name).collect(),
            _ if stem.is_empty() => Vec::new(),
            _ => self
                .names
                .borrow()
                .keys()
                .copied()
                .chain(Control::PLAIN.map(|(word, _)| word))
                .collect(),
        };
        words.retain(|word| word.starts_with(stem));
        words.sort_unstable();
        Ok((before.len(), words))
    }
}
