//! `explain`: a sentence's words, their grouping, and each step that the evaluator takes.
//!
//! The sentence runs once, under an observer, so the explanation cannot disagree with the result.

mod derivations;
mod formula;
mod glossary;
mod grouping;
mod labels;
mod meanings;
mod notes;
mod outline;
mod pieces;
mod places;
mod record;
mod remarks;
mod split;
mod steps;
mod surprises;
mod trains;
mod values;
mod wording;

use crate::error::Result;
use crate::limits;
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Form, Runtime, Value};
use crate::report::explanation::{self, Conclusion, Explanation};
use crate::report::{Content, Role};
use crate::source::Span;
use crate::text::printable;
use crate::tools::messages::trial::Trial;
use crate::tools::messages::{Word, diagnose, phrases, words_of};
use places::Places;
use record::{DEEPEST_OF_ALL, MOST_OF_ALL, Recorder, What};

/// How much an explanation shows.
#[derive(Clone, Copy, Default)]
pub struct Detail {
    /// How many explicit definitions deep to look.
    pub depth: usize,
    /// Whether every step is shown, and every array in full.
    pub is_complete: bool,
}

impl Detail {
    /// With no depth, only a complete explanation looks inside definitions, and then inside all.
    pub fn new(depth: Option<usize>, is_complete: bool) -> Detail {
        Detail { depth: depth.unwrap_or(if is_complete { usize::MAX } else { 0 }), is_complete }
    }
}

/// Runs a sentence and shows its explanation. If the sentence fails, what led to the fault is shown
/// and the error returned.
pub fn explain(runtime: &mut Runtime, sentence: &Span, detail: Detail) -> Result<()> {
    let Detail { depth, is_complete } = detail;
    let mut words = words_of(runtime, sentence);
    let nouns = glossary::named_values(runtime, &words);
    let trial = Trial { context: None, ..Trial::new(runtime) };
    let recorder = Recorder::new(detail);
    let outcome = runtime
        .watched(Box::new(recorder.clone()), |runtime| eval::evaluate_line(runtime, sentence))
        .inspect_err(limits::acknowledge_interrupt);
    let overflow = recorder.has_overflowed().then(|| {
        format!(
            "Even `--all` leaves out what comes after {MOST_OF_ALL} steps, or lies \
            more than {DEEPEST_OF_ALL} deep."
        )
    });
    let Some(record) = recorder.finish().filter(|_| !words.is_empty()) else {
        return outcome.map(drop);
    };
    for (word, after) in words.iter_mut().zip(words_of(runtime, sentence)) {
        word.part = word.part.or(after.part);
    }
    // A sentence with odd spaces in it is mended, and runs from another line.
    let mended = match &record.what {
        What::Sentence(run) if !run.shares_line(sentence) => Some(words_of(runtime, run)),
        _ => None,
    };
    let places = Places { words: mended.as_deref().unwrap_or(&words), sentence: &record };

    let is_assigned = matches!(outcome, Ok(Outcome::Assigned(_)));
    let result = outcome.map(Outcome::into_value);
    let conclusion = match &result {
        Ok(Some(Value::Noun(noun))) => {
            Conclusion::Noun { noun: noun.clone(), summary: phrases::summary(noun), is_assigned }
        }
        Ok(Some(other)) => {
            let defined = match other.form() {
                Some(&Form::Name(name)) => runtime.lookup(name)?,
                _ => None,
            };
            Conclusion::Outline(outline::outline(
                runtime,
                defined.as_ref().unwrap_or(other),
                is_complete,
            ))
        }
        Ok(None) => Conclusion::Nothing,
        Err(error) => Conclusion::Failure(Box::new(diagnose(runtime, error))),
    };
    let (glossary, inner_glossary) = glossary::glosses(&words, &nouns, &record);
    let value = result.as_ref().ok().and_then(Option::as_ref);
    let mut notes = notes::find(runtime, &words, &record, value);
    if value.is_some() {
        notes.extend(notes::about_data(runtime, &trial, &words, &record));
    }
    notes.extend(overflow);
    let explanation = Explanation {
        words: as_written(places.words),
        glossary,
        inner_glossary,
        grouping: grouping::grouping(&places),
        steps: steps::tell(&record, &places, is_complete),
        conclusion,
        notes,
        depth,
        is_complete,
        hides_definitions: record.all().iter().any(|step| step.is_closed_definition()),
        settings: runtime.settings.clone(),
    };
    runtime.show(Content::Explanation(Box::new(explanation)))?;
    result.map(drop)
}

fn as_written(words: &[Word]) -> Vec<explanation::Word> {
    let written = |(place, word): (usize, &Word)| explanation::Word {
        text: printable(word.text.as_bytes()),
        role: match word.part {
            Some(part) => part.into(),
            None if word.is_unknown_name() => Role::Name,
            None => Role::Punctuation,
        },
        follows_blank: place > 0 && !words[place - 1].touches(word),
    };
    words.iter().enumerate().map(written).collect()
}
