//! `explain`: a sentence's words, their grouping, and each step that the evaluator takes.
//!
//! The sentence runs once, under an observer, so the explanation cannot disagree with the result.

mod formula;
mod glossary;
mod grouping;
mod labels;
mod meanings;
mod notes;
mod outline;
mod places;
mod record;
mod remarks;
mod split;
mod steps;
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
use crate::tools::messages::{Word, diagnose, phrases, words_of};
use places::Places;
use record::{Recorder, What};

/// Runs a sentence and shows its explanation. `depth` is how many explicit definitions deep to
/// look. If the sentence fails, what led to the fault is shown and the error returned.
pub fn explain(runtime: &mut Runtime, sentence: &Span, depth: usize) -> Result<()> {
    let mut words = words_of(runtime, sentence);
    let nouns = glossary::named_values(runtime, &words);
    let recorder = Recorder::new(depth);
    let outcome = runtime
        .watched(Box::new(recorder.clone()), |runtime| eval::evaluate_line(runtime, sentence))
        .inspect_err(limits::acknowledge_interrupt);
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
            Conclusion::Outline(outline::outline(runtime, defined.as_ref().unwrap_or(other)))
        }
        Ok(None) => Conclusion::Nothing,
        Err(error) => Conclusion::Failure(Box::new(diagnose(runtime, error))),
    };
    let (glossary, inner_glossary) = glossary::glosses(&words, &nouns, &record);
    let value = result.as_ref().ok().and_then(Option::as_ref);
    let explanation = Explanation {
        words: as_written(places.words),
        glossary,
        inner_glossary,
        grouping: grouping::grouping(&places),
        steps: steps::tell(&record, &places),
        conclusion,
        notes: notes::find(runtime, &words, &record, value),
        depth,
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
