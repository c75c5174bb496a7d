//! The prompt at which an exercise is answered.

use super::lesson::Exercise;
use super::playing::{Played, play, run_and_show};
use super::verdict::{Model, Verdict};
use crate::error::{Cause, Result};
use crate::machine::runtime::{Reading, Runtime, Stream};
use crate::markdown::Screen;
use crate::source::{Origin, Span};
use crate::tools::commands;
use crate::tools::messages::{describe, misread, printable, words_of};

const GUIDE: &str = "Type any sentence to try it. `)hint` helps, `)skip` shows \
    an answer, `)explain` takes your last sentence apart, \
    `)again` repeats the task, and `)quit` leaves.";

#[derive(PartialEq, Eq)]
pub enum Ending {
    Finished,
    Left,
}

/// Sets an exercise, and answers the learner until it is solved, skipped or left.
pub fn set(
    runtime: &mut Runtime,
    exercise: &Exercise,
    origin: &Origin,
    heading: &str,
    is_first: bool,
) -> Result<Ending> {
    let locale = runtime.locales.current();
    let given = runtime.locales[locale].names.clone();
    let played = play(runtime, origin, &exercise.answer)?;
    runtime.locales[locale].names = given.clone();
    // The learner may overwrite what the lesson has defined, and gets it back with each task.
    let restore = |runtime: &mut Runtime| {
        runtime.locales.switch_to(locale);
        runtime.locales[locale].names.extend(given.clone());
    };

    let screen = Screen::of(runtime);
    let blocks = exercise.task.iter().map(|block| screen.show(block));
    let task = screen.heading(heading) + &blocks.collect::<String>();
    let guide = screen.prose(GUIDE) + "\n";
    let (model, mut hints) = (Model::new(&played)?, exercise.hints.iter());
    let mut reply = if is_first { task.clone() + &guide } else { task.clone() };
    let mut is_reminded = false;
    loop {
        runtime.write(Stream::Output, reply.as_bytes())?;
        let line = match runtime.next_line(Reading::Sentence) {
            Ok(Some(line)) => line,
            Ok(None) => return Ok(Ending::Left),
            Err(error) if matches!(error.cause(), Cause::Interrupted) => return Ok(Ending::Left),
            Err(error) => return Err(error),
        };
        let farewell = match line.text().trim_ascii() {
            b")quit" | b"quit" => return Ok(Ending::Left),
            b")skip" | b"skip" => Some(format!("One answer:\n{}", written(&played))),
            b")hint" | b"hint" => {
                reply = match hints.next() {
                    Some(hint) => screen.show(hint).trim_end().to_owned() + "\n",
                    None => screen.prose("There are no more hints. `)skip` shows an answer."),
                };
                None
            }
            b")help" | b"help" => {
                reply = guide.clone();
                None
            }
            b")again" => {
                restore(runtime);
                reply = task.clone();
                None
            }
            _ => match attempt(runtime, &line, &model)? {
                Verdict::Right if is_model(&line, &played) => Some("Right.\n".into()),
                Verdict::Right => {
                    Some(format!("Right. The lesson's own answer:\n{}", written(&played)))
                }
                Verdict::Wrong(comparison) => {
                    let note = misread(&words_of(runtime, &line), true).unwrap_or_default();
                    reply = comparison + &screen.prose(&note);
                    None
                }
                Verdict::Aside(reminder) if !is_reminded => {
                    (reply, is_reminded) = (screen.prose(&reminder), true);
                    None
                }
                Verdict::Aside(_) | Verdict::NoAnswer => {
                    reply.clear();
                    None
                }
            },
        };
        if let Some(farewell) = farewell {
            restore(runtime);
            return runtime
                .write(Stream::Output, (farewell + "\n").as_bytes())
                .map(|()| Ending::Finished);
        }
    }
}

/// Runs what the learner typed, as the console would, and judges it.
fn attempt(runtime: &mut Runtime, line: &Span, model: &Model) -> Result<Verdict> {
    let verdict = match commands::run(runtime, line) {
        Some(result) => result.map(|()| Verdict::NoAnswer),
        None => run_and_show(runtime, line).and_then(|outcome| model.judge(runtime, outcome)),
    };
    verdict.or_else(|error| {
        if matches!(error.cause(), Cause::Exit(_) | Cause::OutputFailed(_) | Cause::TimedOut) {
            return Err(error);
        }
        let has_colour = runtime.host.has_colour();
        let message = describe(runtime, &error, has_colour);
        runtime.write(Stream::Error, message.as_bytes()).map(|()| Verdict::NoAnswer)
    })
}

fn written(played: &[Played]) -> String {
    let lines = played
        .iter()
        .take(1)
        .flat_map(|answer| std::iter::once(&answer.sentence).chain(&answer.body));
    lines.map(|line| format!("       {}\n", printable(line.text()))).collect()
}

fn is_model(line: &Span, played: &[Played]) -> bool {
    let squeezed = |span: &Span| {
        span.text().iter().filter(|byte| !byte.is_ascii_whitespace()).copied().collect::<Vec<u8>>()
    };
    played.first().is_some_and(|answer| squeezed(&answer.sentence).ends_with(&squeezed(line)))
}
