//! All that is wrong with a script, in the words that running it would give.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cures::{self, Fix};
use super::faults::{self, Finding, MOST};
use super::grammar::Failure;
use super::mistakes::{self, Mistake};
use super::names::Names;
use super::script::Script;
use crate::error::{Cause, Error, Site, Stage};
use crate::machine::runtime::{Layout, Runtime};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::Scope;
use crate::syntax::tree::NodeKind;
use crate::tools::messages::diagnose;
use crate::vocabulary::{Part, Primitive};

/// Something that is wrong with a script.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The words at fault.
    pub range: Range<usize>,
    /// J's name for the error that it is sure to be, or nothing for a likely mistake.
    pub class: Option<&'static str>,
    /// Whether it keeps the script from being parsed into sentences and definitions.
    pub stops_reading: bool,
    /// The cause, and on a second line any advice.
    pub message: String,
    /// Its cure.
    pub fix: Option<Fix>,
}

pub fn find(
    script: &Script,
    names: &Names,
    failures: Vec<(Range<usize>, Failure)>,
    runtime: &mut Runtime,
) -> Vec<Problem> {
    let mut lines: BTreeMap<usize, Problem> = BTreeMap::new();
    let is_new = |lines: &BTreeMap<usize, Problem>, range: &Range<usize>| {
        let line = script.line_of(range.start);
        let names_interpreter = line == 0 && script.text.starts_with(b"#!");
        (lines.len() < MOST && !lines.contains_key(&line) && !names_interpreter).then_some(line)
    };
    for finding in faults::find(script, runtime) {
        if let Some(line) = is_new(&lines, &finding.range) {
            let problem = worded(script, names, finding, runtime);
            lines.insert(line, Problem { stops_reading: true, ..problem });
        }
    }
    for Mistake { range, message, fix } in mistakes::find(script, names) {
        if let Some(line) = is_new(&lines, &range) {
            let fix = Some(fix);
            lines.insert(line, Problem { range, class: None, stops_reading: false, message, fix });
        }
    }
    for (sentence, failure) in failures.into_iter().take(MOST) {
        let finding = ungrammatical(script, &sentence, failure);
        if let Some(line) = is_new(&lines, &finding.range) {
            lines.insert(line, worded(script, names, finding, runtime));
        }
    }
    lines.into_values().collect()
}

fn ungrammatical(script: &Script, sentence: &Range<usize>, failure: Failure) -> Finding {
    let fix = cures::habit(script, sentence);
    match failure {
        Failure::Valence { verb, dyadic } => {
            Finding { range: script.extent(&verb), cause: Cause::Valence { dyadic }, fix }
        }
        Failure::Syntax(mut phrases) => {
            phrases.truncate(8);
            let lacks_operand = matches!(phrases[0].0, Some(Part::Adverb | Part::Conjunction));
            let (_, blamed) = &phrases[usize::from(phrases.len() > 1 && !lacks_operand)];
            let range = script.extent(blamed);
            let fragment = |(part, words): &(_, _)| (*part, script.span(&script.extent(words)));
            let cause = Cause::Syntax { fragments: phrases.iter().map(fragment).collect() };
            Finding { range, cause, fix }
        }
    }
}

fn worded(script: &Script, names: &Names, finding: Finding, runtime: &mut Runtime) -> Problem {
    let Finding { mut range, cause, fix } = finding;
    let span = script.span(&range);
    range.end = range.start + span.range().len();

    let primitive =
        Primitive::from_spelling(span.text()).filter(|_| matches!(cause, Cause::Valence { .. }));
    let site = Site { primitive, span: Some(span.clone()), stage: Stage::Word };
    let error = Error::from(cause).blame(site);
    let diagnostic = runtime.in_call_frame(&Layout::default(), 0, |runtime| {
        declare(script, names, &span, runtime);
        Ok(diagnose(runtime, &error))
    });
    let (cause, hints) = diagnostic.map(|it| (it.cause, it.hints)).unwrap_or_default();
    let hint = hints.first().map_or("", String::as_str);
    let fix = fix.or_else(|| cures::advised(script, &range, error.cause(), hint));
    let message = [cause.as_str(), hint].join("\n").trim_end().into();
    Problem { range, class: Some(error.class().text()), stops_reading: false, message, fix }
}

/// Gives each of the script's names on a line some value of its part of speech, so that the hints
/// do not take it for a name that has none.
fn declare(script: &Script, names: &Names, span: &Span, runtime: &mut Runtime) {
    let line = script.line(span.line.number - 1);
    let mentions = names.mentions.iter().filter(|mention| line.contains(&mention.range.start));
    for mention in mentions.take(MOST) {
        let word = &script.words[mention.word];
        let stand_in = match word.part.filter(|_| word.kind == NodeKind::Name) {
            Some(Part::Noun) => Primitive::Ace,
            Some(Part::Verb) => Primitive::Right,
            Some(Part::Adverb) => Primitive::Identity,
            Some(Part::Conjunction) => Primitive::Lev,
            None => continue,
        };
        let name = Name::new(&script.text[mention.range.clone()]);
        if let (Some(name), Ok(value)) = (name, runtime.primitive(stand_in)) {
            let _ = runtime.assign(name, Scope::Local, value);
        }
    }
}
