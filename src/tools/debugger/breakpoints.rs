//! The lines to stop before. Each is looked for as code runs, so it outlasts a new definition.

use std::path::Path;
use std::rc::Rc;

use bstr::ByteSlice;

use super::places::holds;
use crate::error::{Cause, Result};
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Runtime, Value};
use crate::name::Name;
use crate::source::{Origin, Span};
use crate::syntax::{Token, Word, read_words};
use crate::tools::messages::phrases;

const FORM: &str = "Give a definition and a line of its body, as in  )break mean 2 if 0 = # y";

#[derive(Default)]
pub struct Breakpoints(Vec<Breakpoint>);

struct Breakpoint {
    /// The name or the file, as it was typed.
    label: String,
    /// The locale and the simple name of a definition. With none, the line is of a file.
    definition: Option<(Rc<str>, Name)>,
    /// Counted from 1.
    line: usize,
    condition: Option<Span>,
}

/// `NAME`, `NAME LINE` or `FILE:LINE`: the label, whether it is a file's, the line, and what follows.
fn read(operand: &Span) -> (String, bool, Option<usize>, Span) {
    let number = |word: &[u8]| word.to_str().ok()?.parse().ok();
    let (first, rest) = operand.first_word();
    if let Some((file, line)) = first.text().rsplit_once_str(":")
        && let line @ Some(_) = number(line)
    {
        return (file.to_str_lossy().into(), true, line, rest);
    }
    let (second, after) = rest.first_word();
    let line = number(second.text());
    (first.text().to_str_lossy().into(), false, line, if line.is_some() { after } else { rest })
}

impl Breakpoints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn list(&self) -> String {
        match self.is_empty() {
            true => format!("There are no breakpoints. {FORM}"),
            false => self.0.iter().map(|breakpoint| breakpoint.describe() + "\n").collect(),
        }
    }

    /// Gives what to tell the user.
    pub fn add(&mut self, runtime: &mut Runtime, operand: &Span) -> String {
        let (label, is_file, line, rest) = read(operand);
        let (word, condition) = rest.first_word();
        let condition = match (word.text(), condition.text()) {
            ([], _) => None,
            (b"if" | b"if.", [_, ..]) => Some(condition.alone()),
            _ => return FORM.into(),
        };
        let mut new = Breakpoint { label, definition: None, line: line.unwrap_or(1), condition };
        if !is_file && let Err(refusal) = new.aim(runtime) {
            return refusal;
        }
        self.0.retain(|old| (&old.label, old.line) != (&new.label, new.line));
        let reply = new.describe();
        self.0.push(new);
        reply
    }

    /// Removes those that an operand means, and says how many they were.
    pub fn remove(&mut self, operand: &Span) -> usize {
        let ((label, _, line, _), count) = (read(operand), self.0.len());
        self.0.retain(|it| {
            !(label.is_empty() || it.label == label && line.is_none_or(|line| line == it.line))
        });
        count - self.0.len()
    }

    /// The conditions of those that are on the line of a sentence.
    pub fn at(&self, runtime: &Runtime, sentence: &Span) -> Vec<Option<Span>> {
        let met = self.0.iter().filter(|breakpoint| breakpoint.is_at(runtime, sentence));
        met.map(|breakpoint| breakpoint.condition.clone()).collect()
    }
}

impl Breakpoint {
    /// Finds the definition, and moves on to a line that has something to run.
    fn aim(&mut self, runtime: &mut Runtime) -> Result<(), String> {
        let (label, name) = (&self.label, Name::new(self.label.as_bytes()).ok_or(FORM)?);
        let value = runtime.locate(name).ok().and_then(|(locale, stem)| {
            self.definition = Some((runtime.locales[locale].name.clone(), stem));
            runtime.lookup_in(locale, stem).ok()?
        });
        let value = value.ok_or(format!("{label} has no value. Define it first."))?;
        let mut all = value.definitions().into_iter().map(|definition| definition.body());
        let Some(lines) = all.find(|lines| lines.iter().any(Span::is_users)) else {
            let kind = phrases::kind_of(&value);
            return Err(format!(
                "{label} is {kind} with no lines of yours. `)explain` shows the steps of any sentence."
            ));
        };
        let is_run = |token: &Token| !matches!(token.word, Word::Control(_));
        let has_sentence = |line: &Span| {
            line.text().trim_ascii() != b":"
                && read_words(line, &mut || Ok(None)).map_or(true, |words| words.iter().any(is_run))
        };
        let mut later = (1..).zip(lines).skip(self.line.saturating_sub(1));
        let found = later.find(|(_, line)| has_sentence(line)).filter(|_| self.line > 0);
        let count = phrases::counted(lines.len(), "line");
        let refusal = format!("{label} has {count}, and nothing to run at line {}.", self.line);
        self.line = found.ok_or(refusal)?.0;
        Ok(())
    }

    fn is_at(&self, runtime: &Runtime, sentence: &Span) -> bool {
        let Some((locale, name)) = &self.definition else {
            let is_meant = |file: &Path| file.ends_with(&self.label);
            return sentence.line.number == self.line
                && matches!(&sentence.line.origin, Origin::File(file) if is_meant(file));
        };
        let value = runtime.locales.find(locale).and_then(|it| runtime.locales.lookup(it, *name));
        let mut all = value.into_iter().flat_map(|(_, value)| value.definitions());
        all.any(|it| it.body().get(self.line - 1).is_some_and(|line| holds(line, sentence)))
    }

    fn describe(&self) -> String {
        let condition =
            self.condition.iter().map(|it| format!(", if {}", phrases::quoted(it.text())));
        format!(
            "Will stop before line {} of {}{}.",
            self.line,
            self.label,
            condition.collect::<String>()
        )
    }
}

/// Whether a condition holds, as it would after `if.` One that names a local which has yet to be
/// assigned does not.
pub fn is_met(runtime: &mut Runtime, condition: &Span) -> Result<bool> {
    let missing = match eval::execute(runtime, condition).map(Outcome::into_value) {
        Ok(Some(Value::Noun(noun))) => return noun.is_true(),
        Ok(other) => other.map(|other| Cause::NounRequired { found: other.part() }.into()),
        Err(error) => Some(error),
    };
    let is_to_come =
        |token: &Token| matches!(token.word, Word::Name(name) if runtime.is_unassigned(name));
    match missing {
        Some(error) if !read_words(condition, &mut || Ok(None))?.iter().any(is_to_come) => {
            Err(error)
        }
        _ => Ok(false),
    }
}
