//! Lines such as `)help`, which speak to jlite. No J sentence starts with a closing parenthesis.

use crate::error::{Cause, Result};
use crate::runtime::{Runtime, Stream};
use crate::source::Span;

pub struct Command {
    /// The word after the `)`.
    pub name: &'static str,
    /// What may follow the name.
    operand: &'static str,
    purpose: &'static str,
    /// It is given the rest of the line.
    obey: fn(&mut Runtime, &Span) -> Result<()>,
}

pub const COMMANDS: &[Command] = &[
    Command { name: "help", operand: "", purpose: "list these commands", obey: help },
    Command { name: "quit", operand: "", purpose: "leave, as Ctrl-D does", obey: quit },
];

/// Carries out a line, if it is a command.
pub fn obey(runtime: &mut Runtime, line: &Span) -> Option<Result<()>> {
    let words = line.text().trim_ascii_start().strip_prefix(b")")?;
    let name = words.split(u8::is_ascii_whitespace).next()?;
    let command = COMMANDS.iter().find(|command| command.name.as_bytes() == name)?;
    let rest = words[name.len()..].trim_ascii_start();
    Some((command.obey)(runtime, &line.skip(line.text().len() - rest.len())))
}

fn help(runtime: &mut Runtime, _: &Span) -> Result<()> {
    COMMANDS.iter().try_for_each(|Command { name, operand, purpose, .. }| {
        let line = format!("{:20}{purpose}\n", format!("){name} {operand}"));
        runtime.write(Stream::Output, line.as_bytes())
    })
}

fn quit(_: &mut Runtime, _: &Span) -> Result<()> {
    Err(Cause::Exit(0).into())
}
