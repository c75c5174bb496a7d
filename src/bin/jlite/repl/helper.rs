//! What the line editor knows of J: the colours of words, and how they may end.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use jlite::Assistant;
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::highlight::{DIM, highlight};
use super::hint::{Caption, caption};
use crate::system::output;

/// The names that have values, as of the last prompt.
pub type Names = Rc<RefCell<Assistant>>;

/// The assistant, in the form that rustyline asks for.
pub struct LineHelper {
    names: Names,
    /// An answer to a program's question is not J.
    pub expects_code: bool,
    /// Whether the line is being drawn for the last time, when the cursor has left it.
    is_finishing: Cell<bool>,
}

impl LineHelper {
    pub fn new(names: Names) -> LineHelper {
        LineHelper { names, expects_code: true, is_finishing: Cell::new(false) }
    }
}

impl Helper for LineHelper {}

impl Validator for LineHelper {}

impl Hinter for LineHelper {
    type Hint = Caption;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Caption> {
        // Unless it can be dimmed, a caption looks like part of the line.
        let is_wanted = self.expects_code && output::has_colour() && !line.contains('\n');
        is_wanted.then(|| caption(line, cursor, &self.names.borrow()))?
    }
}

impl Highlighter for LineHelper {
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

impl Completer for LineHelper {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(if self.expects_code {
            self.names.borrow().complete(line, cursor)
        } else {
            (cursor, Vec::new())
        })
    }
}
