//! A lesson as one page, with its examples run.

use super::lesson::{Exercise, Lesson, Section};
use super::playing::{Played, play};
use crate::error::Result;
use crate::machine::runtime::{Captured, Runtime};
use crate::markdown::{Block, Fence};
use crate::report::{Content, Passage, Report, Stage, Teaching};
use crate::source::Origin;
use crate::syntax::split_lines;
use crate::text::printable;
use crate::tools::debugger;
use crate::tools::messages::diagnose;

pub fn handout(
    runtime: &mut Runtime,
    text: &str,
    origin: &Origin,
    has_answers: bool,
) -> Result<Report> {
    let lesson = Lesson::read(text);
    let (mut passages, mut number) = (vec![Passage::Title(lesson.title.clone())], 0);
    for part in &lesson.parts {
        match part {
            Section::Text(block) => passages.extend(with_examples(runtime, origin, block.clone())?),
            Section::Exercise(exercise) => {
                number += 1;
                passages.push(Passage::Heading(exercise.heading(number)));
                passages.extend(task(exercise));
                // Later examples may use the answer, whether or not it is shown.
                let answer = session(runtime, origin, &exercise.answer)?;
                passages.extend(has_answers.then_some(Passage::Folded("Answer", answer)));
            }
        }
    }
    Ok(Report(Content::Teaching(Teaching { stage: Stage::Reading, passages })))
}

fn task(exercise: &Exercise) -> impl Iterator<Item = Passage> {
    let prose = |block: &Block| Passage::Prose(block.into());
    let hints = exercise.hints.iter().map(move |hint| Passage::Folded("Hint", vec![prose(hint)]));
    exercise.task.iter().map(prose).chain(hints)
}

fn with_examples(runtime: &mut Runtime, origin: &Origin, block: Block) -> Result<Vec<Passage>> {
    let (mut passages, mut rest) = (Vec::new(), Some(block));
    while let Some(block) = rest.take() {
        let Some(fence) = block.transcripts().next() else {
            passages.push(Passage::Prose((&block).into()));
            break;
        };
        let [before, after] = block.around(fence);
        passages.extend(before.iter().map(|before| Passage::Prose(before.into())));
        passages.extend(session(runtime, origin, fence)?);
        rest = after;
    }
    Ok(passages)
}

/// The sentences of a fence with what they really give. A talk with the debugger stays as written.
fn session(runtime: &mut Runtime, origin: &Origin, fence: &Fence) -> Result<Vec<Passage>> {
    let played = play(runtime, origin, fence)?;
    if played.is_empty() || played.iter().any(|one| debugger::command_of(&one.sentence).is_some()) {
        return Ok(vec![Passage::Session(
            fence.code().map(|line| printable(line.as_bytes())).collect(),
        )]);
    }
    let mut passages = Vec::new();
    for Played { sentence, body, value, printed: Captured { text, reports } } in played {
        add_lines(&mut passages, &[b"   ", sentence.text()].concat());
        body.iter().for_each(|line| add_lines(&mut passages, &[line.text(), b"\n"].concat()));
        let (mut shown, is_explained) =
            (0, !reports.is_empty() && sentence.text().starts_with(b")explain"));
        for (range, report) in reports {
            add_lines(&mut passages, &text[shown..range.start]);
            passages.push(Passage::Shown(report));
            shown = range.end;
        }
        add_lines(&mut passages, &text[shown..]);
        if let (Err(error), false) = (value, is_explained) {
            passages.push(Passage::Shown(Report(Content::Diagnostic(
                diagnose(runtime, &error).into(),
            ))));
        }
    }
    Ok(passages)
}

fn add_lines(passages: &mut Vec<Passage>, text: &[u8]) {
    let lines = split_lines(text).map(printable);
    match passages.last_mut() {
        Some(Passage::Session(earlier)) => earlier.extend(lines),
        _ => passages.extend((!text.is_empty()).then(|| Passage::Session(lines.collect()))),
    }
}
