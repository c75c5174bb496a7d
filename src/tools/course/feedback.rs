//! What a student is told of their marks.

use super::trying::comparison;
use crate::display::Settings;
use crate::report::marks::{Attempt, Marks, Question};
use crate::report::{Content, Diagnostic, Passage, Report, Stage, Teaching};
use crate::tools::messages::phrases::portrait;

pub fn feedback(marks: &Marks, submission: &str) -> Report {
    let (total, most) = marks.score();
    let score = Passage::Heading(format!("{submission}: {total} of {most}"));
    let mut passages = vec![Passage::Title(marks.title.clone()), score];
    if !marks.faults.is_empty() {
        passages.push(Passage::Line(
            "Some sentences of your script failed. The others were still run.".into(),
        ));
        passages.extend(marks.faults.iter().map(shown));
    }
    passages.extend(marks.questions.iter().filter(|it| it.name.is_some()).flat_map(question));
    Report(Content::Teaching(Teaching { stage: Stage::Reading, passages }))
}

fn shown(fault: &Diagnostic) -> Passage {
    Passage::Shown(Report(Content::Diagnostic(Box::new(fault.clone()))))
}

fn question(question: &Question) -> Vec<Passage> {
    let (total, most, name) =
        (question.total(), question.attempts.len(), question.name.unwrap_or_default());
    let heading = Passage::Heading(format!("{}, {name}: {total} of {most}", question.title));
    let hints = question.hints.iter().filter(|_| total < most).cloned().map(Passage::Prose);
    [heading].into_iter().chain(question.attempts.iter().flat_map(attempt)).chain(hints).collect()
}

fn attempt(attempt: &Attempt) -> Vec<Passage> {
    let mut passages = vec![Passage::Code(vec![attempt.sentence.clone()])];
    match &attempt.given {
        Some(given) if attempt.is_right => {
            passages.push(Passage::Line(format!("Right: {}.", portrait(given))))
        }
        Some(given) => passages.push(comparison(given, &attempt.wanted, Settings::default())),
        None => {
            passages.extend(attempt.fault.iter().map(shown));
            passages.push(Passage::Line(format!(
                "It gave no noun. Wanted: {}.",
                portrait(&attempt.wanted)
            )));
        }
    }
    passages.extend(attempt.reason.clone().map(Passage::Line));
    passages
}
