//! Judging an answer by its value, and a verb by its values on several arguments.

use unicode_width::UnicodeWidthStr;

use super::playing::Played;
use crate::array::matches;
use crate::error::{Argument, Error, Result};
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Form, Runtime, Value};
use crate::markdown::Screen;
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::{Lexeme, Scope, lex};
use crate::tools::explain::{padded, preview};
use crate::tools::messages::phrases::{atoms, quoted, shape};

pub enum Model {
    Noun(Noun),
    /// The name that the verb goes by, and each sentence that tries it with what it must give.
    Verb(Name, Vec<(Span, Noun)>),
}

pub enum Verdict {
    Right,
    /// With what was given, beside what was wanted.
    Wrong(String),
    /// The learner tried something out, and may need this reminder once.
    Aside(String),
    /// The learner was only trying something out.
    NoAnswer,
}

impl Model {
    pub fn new(played: &[Played]) -> Result<Model> {
        const WANTED: &str =
            "a noun, or `name =: verb` followed by sentences that try it, in a model answer";
        let unfit = || {
            played.iter().take(1).fold(Error::domain(Argument::Right, WANTED), |error, answer| {
                error.at(&answer.sentence)
            })
        };
        let noun = |played: &Played| played.value.clone().map(|value| value?.as_noun().cloned());
        let (answer, trials) = played.split_first().ok_or_else(unfit)?;
        if let Some(noun) = noun(answer)? {
            return Ok(Model::Noun(noun));
        }
        let text = answer.sentence.text();
        let name = lex(text)
            .next()
            .filter(|(lexeme, _)| *lexeme == Lexeme::Name && !trials.is_empty())
            .and_then(|(_, word)| Name::new(&text[word]));
        let trial = |trial: &Played| Ok((trial.sentence.clone(), noun(trial)?.ok_or_else(unfit)?));
        Ok(Model::Verb(name.ok_or_else(unfit)?, trials.iter().map(trial).collect::<Result<_>>()?))
    }

    pub fn judge(&self, runtime: &mut Runtime, outcome: Outcome) -> Result<Verdict> {
        let is_assigned = matches!(outcome, Outcome::Assigned(_));
        match (self, outcome.into_value()) {
            // This is what a picture or `echo` comes to.
            (_, Some(Value::Noun(given))) if given.shape() == [0, 0] => Ok(Verdict::NoAnswer),
            (Model::Noun(wanted), Some(Value::Noun(given))) if matches(&given, wanted)? => {
                Ok(Verdict::Right)
            }
            (Model::Noun(wanted), Some(Value::Noun(given))) if !is_assigned => {
                Ok(Verdict::Wrong(format!("Not yet.\n{}", comparison(runtime, &given, wanted))))
            }
            (Model::Noun(_), Some(Value::Verb(_))) if !is_assigned => Ok(Verdict::Wrong(
                "That is a verb, still waiting for its argument. This exercise wants a noun.\n"
                    .into(),
            )),
            (Model::Verb(name, trials), Some(verb @ Value::Verb(_))) => {
                try_verb(runtime, *name, verb, trials)
            }
            (Model::Verb(name, _), Some(Value::Noun(_))) if !is_assigned => {
                Ok(Verdict::Aside(format!(
                    "This exercise wants a verb. When you have it, type \
                     it with no argument, or as `{name} =: ...`"
                )))
            }
            _ => Ok(Verdict::NoAnswer),
        }
    }
}

fn try_verb(
    runtime: &mut Runtime,
    name: Name,
    verb: Value,
    trials: &[(Span, Noun)],
) -> Result<Verdict> {
    if !matches!(verb.form(), Some(&Form::Name(own)) if own == name) {
        runtime.assign(name, Scope::Global, verb)?;
    }
    for (sentence, wanted) in trials {
        let given = eval::execute(runtime, sentence)?
            .into_value()
            .as_ref()
            .and_then(Value::as_noun)
            .cloned()
            .unwrap_or_else(Noun::empty);
        if !matches(&given, wanted)? {
            return Ok(Verdict::Wrong(format!(
                "Not yet. For {}:\n{}",
                quoted(sentence.text()),
                comparison(runtime, &given, wanted)
            )));
        }
    }
    Ok(Verdict::Right)
}

/// Two nouns side by side, under their shapes.
fn comparison(runtime: &mut Runtime, given: &Noun, wanted: &Noun) -> String {
    let width = Screen::of(runtime).width / 2 - 4;
    let column = |label: &str, noun: &Noun| {
        let size = if noun.rank() == 0 {
            "an atom".into()
        } else {
            format!("shape {}", shape(noun.shape()))
        };
        let kind = if atoms(given.kind()) == atoms(wanted.kind()) {
            String::new()
        } else {
            format!(", {}", atoms(noun.kind()))
        };
        [vec![format!("{label} ({size}{kind})")], preview(noun, &runtime.settings, width)].concat()
    };
    let (left, right) = (column("yours", given), column("wanted", wanted));
    let widest = left.iter().map(|line| line.width()).max().unwrap_or(0);
    let line = |row: usize| {
        let [left, right] =
            [&left, &right].map(|column| column.get(row).map_or("", String::as_str));
        format!("{}\n", format!("  {}    {right}", padded(left, widest)).trim_end())
    };
    (0..left.len().max(right.len())).map(line).collect()
}
