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
mod record;
mod remarks;
mod sheet;
mod split;
mod steps;
mod values;
mod wording;

use crate::error::Result;
use crate::limits;
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Form, Runtime, Stream, Value};
use crate::source::Span;
use crate::tools::messages::{phrases, words_of};
use record::Recorder;
use sheet::Sheet;
pub use sheet::padded;
pub use values::preview;

/// Runs a sentence and prints its explanation. `depth` is how many explicit definitions deep to
/// look. If the sentence fails, what led to the fault is printed and the error returned.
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

    let mut sheet = Sheet::new(
        runtime.host.terminal_size().map(|(_, columns)| columns),
        runtime.host.has_colour(),
    );
    glossary::list_words(&mut sheet, &words, &nouns, &record);
    grouping::show(&mut sheet, &record);
    let is_assigned = matches!(outcome, Ok(Outcome::Assigned(_)));
    let result = outcome.map(Outcome::into_value);
    let value = result.as_ref().ok().and_then(Option::as_ref);
    steps::show(&mut sheet, &runtime.settings, &record, depth > 0);
    match value {
        Some(Value::Noun(noun)) => {
            sheet.heading(&format!(
                "{}: {}",
                if is_assigned { "Assigned" } else { "Result" },
                phrases::summary(noun)
            ));
            preview(noun, &runtime.settings, sheet.width() - 2)
                .iter()
                .for_each(|line| sheet.line("  ", line));
        }
        Some(other) => {
            let defined = match other.form() {
                Some(&Form::Name(name)) => runtime.lookup(name)?,
                _ => None,
            };
            outline::show(&mut sheet, runtime, defined.as_ref().unwrap_or(other));
        }
        None => {}
    }
    if depth == 0 && record.all().iter().any(|step| step.is_closed_definition()) {
        sheet.prose("", "");
        sheet.prose("", "With `--depth 1`, the lines of explicit definitions are shown too.");
    }
    for note in notes::find(runtime, &words, &record, value) {
        sheet.heading("Note");
        sheet.prose("  ", &note);
    }
    runtime.write(Stream::Output, sheet.finish(result.is_err()).as_bytes())?;
    result.map(drop)
}
