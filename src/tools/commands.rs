//! Lines such as `)help`, which speak to jlite. No J sentence starts with a closing parenthesis.

use super::explain::Detail;
use super::messages::phrases;
use crate::error::{Cause, Result};
use crate::machine::runtime::{Runtime, Stream};
use crate::report::Content;
use crate::source::Span;

/// A line such as `)help`.
pub struct Command {
    /// The word after the `)`.
    pub name: &'static str,
    /// What may follow the name.
    operand: &'static str,
    purpose: &'static str,
    /// It is given the rest of the line.
    run: fn(&mut Runtime, &Span, &LastSentence) -> Result<()>,
}

pub const COMMANDS: &[Command] = &[
    Command {
        name: "explain",
        operand: "[--depth N] ...",
        purpose: "run a sentence, or the last one again, step by step",
        run: explain,
    },
    Command {
        name: "doc",
        operand: "[WORD]",
        purpose: "describe a word, search by English, or list them all",
        run: doc,
    },
    Command {
        name: "names",
        operand: "",
        purpose: "list your names, with their kinds and shapes",
        run: names,
    },
    Command { name: "help", operand: "", purpose: "list these commands", run: help },
    Command { name: "quit", operand: "", purpose: "leave, as Ctrl-D does", run: quit },
];

/// The last line that was no command.
#[derive(Default)]
pub struct LastSentence(Option<Span>);

/// Carries out a line, if it is a command.
pub fn run(runtime: &mut Runtime, last: &mut LastSentence, line: &Span) -> Option<Result<()>> {
    let (first, rest) = first_word(line);
    let command = COMMANDS
        .iter()
        .find(|command| first.text().strip_prefix(b")") == Some(command.name.as_bytes()));
    if command.is_none() && !first.text().is_empty() {
        last.0 = Some(line.clone());
    }
    Some((command?.run)(runtime, &rest, last))
}

/// What comes before the first blank, and what follows the blanks after that.
fn first_word(text: &Span) -> (Span, Span) {
    let trimmed = |span: Span| span.skip(span.text().len() - span.text().trim_ascii_start().len());
    let text = trimmed(text.clone());
    let end = text.text().iter().position(u8::is_ascii_whitespace).unwrap_or(text.text().len());
    (text.part(0..end), trimmed(text.skip(end)))
}

fn explain(runtime: &mut Runtime, operand: &Span, last: &LastSentence) -> Result<()> {
    let (mut depth, mut is_complete, mut sentence) = (None, false, operand.clone());
    loop {
        let (option, rest) = first_word(&sentence);
        let (number, after) = first_word(&rest);
        match (option.text(), String::from_utf8_lossy(number.text()).parse()) {
            (b"--depth", Ok(levels)) => (depth, sentence) = (Some(levels), after),
            (b"--depth", Err(_)) => (depth, sentence) = (Some(1), rest),
            (b"--all", _) => (is_complete, sentence) = (true, rest),
            _ => break,
        }
    }
    let last = || last.0.clone();
    match Some(sentence).filter(|sentence| !sentence.text().is_empty()).or_else(last) {
        Some(sentence) => {
            // A line of its own, so that a message does not take the command for part of it.
            let line = &sentence.line;
            let sentence = Span::line(sentence.text().into(), line.origin.clone(), line.number);
            super::explain::explain(runtime, &sentence, Detail::new(depth, is_complete))
        }
        None => {
            runtime.write(Stream::Output, b"Give a sentence to explain, as in  )explain +/ i. 5\n")
        }
    }
}

fn doc(runtime: &mut Runtime, query: &Span, _: &LastSentence) -> Result<()> {
    runtime.show(Content::Help(Box::new(super::help::find(&String::from_utf8_lossy(query.text())))))
}

fn names(runtime: &mut Runtime, _: &Span, _: &LastSentence) -> Result<()> {
    let names = runtime.locales[runtime.locales.current()].names();
    let width = names.keys().map(|name| name.text().len()).max().unwrap_or(0);
    let mut lines: Vec<String> = names
        .iter()
        .map(|(name, value)| format!("{:width$}  {}\n", name.text(), phrases::kind_of(value)))
        .collect();
    lines.sort();
    let text =
        if lines.is_empty() { "No names have been assigned yet.\n".into() } else { lines.concat() };
    runtime.write(Stream::Output, text.as_bytes())
}

fn help(runtime: &mut Runtime, _: &Span, _: &LastSentence) -> Result<()> {
    COMMANDS.iter().try_for_each(|Command { name, operand, purpose, .. }| {
        let line = format!("{:25}{purpose}\n", format!("){name} {operand}"));
        runtime.write(Stream::Output, line.as_bytes())
    })
}

fn quit(_: &mut Runtime, _: &Span, _: &LastSentence) -> Result<()> {
    Err(Cause::Exit(0).into())
}
