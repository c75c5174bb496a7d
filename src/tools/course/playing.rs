//! Running sentences for a lesson: its transcripts, which print nothing, and the learner's own.

use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Captured, Runtime, Value};
use crate::markdown::Fence;
use crate::source::{Origin, Span};
use crate::syntax::split_lines;
use crate::tools::commands::{self, Console};
use crate::tools::transcripts::after_prompt;

/// A sentence of a lesson that has been run, with what it came to.
pub struct Played {
    pub sentence: Span,
    /// The lines of the definition that the sentence read, if it read any.
    pub body: Vec<Span>,
    pub value: Result<Option<Value>>,
    pub printed: Captured,
}

/// Runs each sentence of a fence. Only an interrupt or the like stops it.
pub fn play(runtime: &mut Runtime, origin: &Origin, fence: &Fence) -> Result<Vec<Played>> {
    let lines: Vec<Span> = (fence.line + 1..)
        .zip(fence.code())
        .map(|(number, line)| Span::line(line.as_bytes().into(), origin.clone(), number))
        .collect();
    let (mut played, mut rest) = (Vec::new(), &lines[..]);
    while let [line, after @ ..] = rest {
        rest = after;
        let Some(typed) = after_prompt(line.text()) else { continue };
        let sentence = line.skip(line.text().len() - typed.len());
        runtime.scripts.push((origin.clone(), Vec::from(after).into_iter()));
        let (value, printed) = runtime.capture(|runtime| match sentence.first_word().0.text() {
            // The other commands would read the console, or write a file.
            b")explain" | b")doc" => {
                let shown = commands::run(runtime, &mut Console::default(), &sentence);
                shown.transpose().map(|_| Outcome::Nothing)
            }
            _ => run_and_show(runtime, &sentence),
        });
        let unread = runtime.scripts.pop().map_or(0, |(_, unread)| unread.len());
        let (body, after) = after.split_at(after.len() - unread);
        // Output may start with three spaces too, so what was really printed is passed over.
        let is_printed = |(line, printed): &(&Span, &[u8])| {
            line.text().trim_ascii_end() == printed.trim_ascii_end()
        };
        rest =
            &after[after.iter().zip(split_lines(&printed.text)).take_while(is_printed).count()..];
        match value {
            Err(error) if !error.is_catchable() => return Err(error),
            value => played.push(Played {
                sentence,
                body: body.into(),
                value: value.map(Outcome::into_value),
                printed,
            }),
        }
    }
    Ok(played)
}

/// Runs a sentence as the console does, and also gives what it came to.
pub fn run_and_show(runtime: &mut Runtime, sentence: &Span) -> Result<Outcome> {
    let outcome = eval::evaluate_line(runtime, sentence)?;
    if let Outcome::Value(value) = &outcome {
        eval::show(runtime, value)?;
    }
    Ok(outcome)
}

/// Shows an error and goes on, unless it ends the whole session.
pub fn survive(runtime: &mut Runtime, error: Error) -> Result<()> {
    if let Cause::Exit(_) | Cause::OutputFailed(_) | Cause::TimedOut = error.cause() {
        return Err(error);
    }
    limits::acknowledge_interrupt(&error);
    runtime.show_error(&error)?;
    runtime.last_error = Some(error);
    Ok(())
}
