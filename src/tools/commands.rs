//! Lines such as `)help`, which speak to jlite. No J sentence starts with a closing parenthesis.

use super::debugger::{self, Debugger};
use super::explain::Detail;
use super::messages::phrases;
use super::workspace::{self, Drafts};
use crate::error::{Cause, Result};
use crate::machine::runtime::{Runtime, Stream};
use crate::report::Content;
use crate::source::Span;

/// A line such as `)help`.
struct Command {
    /// The word after the `)`.
    name: &'static str,
    /// What may follow the name.
    operand: &'static str,
    purpose: &'static str,
    /// It is given the rest of the line.
    run: fn(&mut Runtime, &Span, &mut Console) -> Result<()>,
}

const COMMANDS: &[Command] = &[
    Command {
        name: "explain",
        operand: "[--all] ...",
        purpose: "run a sentence, or the last, step by step; also --depth N",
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
    Command {
        name: "edit",
        operand: "NAME",
        purpose: "open a definition in your editor",
        run: |runtime, name, console| workspace::edit(runtime, name, &mut console.drafts),
    },
    Command {
        name: "save",
        operand: "FILE",
        purpose: "write your names as a script",
        run: |runtime, file, _| workspace::save(runtime, file),
    },
    Command { name: "help", operand: "", purpose: "list these commands", run: help },
    Command { name: "quit", operand: "", purpose: "leave, as Ctrl-D does", run: quit },
];

/// What a console keeps from one line to the next.
pub struct Console {
    /// The last line that was no command.
    last: Option<Span>,
    drafts: Drafts,
    pub debugger: Debugger,
}

impl Default for Console {
    fn default() -> Console {
        let debugger = Debugger::new(|runtime, line| run(runtime, &mut Console::default(), line));
        Console { last: None, drafts: Drafts::default(), debugger }
    }
}

/// Each command's name, what may follow it, and its purpose.
pub fn usage() -> impl Iterator<Item = [&'static str; 3]> {
    let own = COMMANDS.iter().map(|command| [command.name, command.operand, command.purpose]);
    own.chain(debugger::USAGE.iter().copied())
}

/// Carries out a line, if it is a command.
pub fn run(runtime: &mut Runtime, console: &mut Console, line: &Span) -> Option<Result<()>> {
    let (first, rest) = line.first_word();
    let is_meant =
        |command: &&Command| first.text().strip_prefix(b")") == Some(command.name.as_bytes());
    let outcome = match COMMANDS.iter().find(is_meant) {
        Some(command) => Some((command.run)(runtime, &rest, console)),
        None => console.debugger.command(runtime, line),
    };
    if outcome.is_none() && !first.text().is_empty() {
        console.last = Some(line.clone());
    }
    outcome
}

fn explain(runtime: &mut Runtime, operand: &Span, console: &mut Console) -> Result<()> {
    let (mut depth, mut is_complete, mut sentence) = (None, false, operand.clone());
    loop {
        let (option, rest) = sentence.first_word();
        let (number, after) = rest.first_word();
        match (option.text(), String::from_utf8_lossy(number.text()).parse()) {
            (b"--depth", Ok(levels)) => (depth, sentence) = (Some(levels), after),
            (b"--depth", Err(_)) => (depth, sentence) = (Some(1), rest),
            (b"--all", _) => (is_complete, sentence) = (true, rest),
            _ => break,
        }
    }
    let last = || console.last.clone();
    match Some(sentence).filter(|sentence| !sentence.text().is_empty()).or_else(last) {
        Some(sentence) => {
            super::explain::explain(runtime, &sentence.alone(), Detail::new(depth, is_complete))
        }
        None => {
            runtime.write(Stream::Output, b"Give a sentence to explain, as in  )explain +/ i. 5\n")
        }
    }
}

fn doc(runtime: &mut Runtime, query: &Span, _: &mut Console) -> Result<()> {
    runtime.show(Content::Help(Box::new(super::help::find(&String::from_utf8_lossy(query.text())))))
}

fn names(runtime: &mut Runtime, _: &Span, _: &mut Console) -> Result<()> {
    let mut names = runtime.locales[runtime.locales.current()].names().clone();
    names.extend(runtime.locals());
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

fn help(runtime: &mut Runtime, _: &Span, _: &mut Console) -> Result<()> {
    usage().try_for_each(|[name, operand, purpose]| {
        let line = format!("{:26}{purpose}\n", format!("){name} {operand}"));
        runtime.write(Stream::Output, line.as_bytes())
    })
}

fn quit(_: &mut Runtime, _: &Span, _: &mut Console) -> Result<()> {
    Err(Cause::Exit(0).into())
}
