//! Judging an answer by its value, and a verb by its values on several arguments.

use super::playing::Played;
use crate::array::matches;
use crate::error::{Argument, Error, Result};
use crate::machine::eval::{self, Outcome};
use crate::machine::runtime::{Form, Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::Passage;
use crate::source::Span;
use crate::syntax::{Lexeme, Scope, lex};
use crate::text::axes;
use crate::tools::messages::phrases::{atoms, quoted};

/// What an answer is judged against.
pub enum Model {
    Noun(Noun),
    /// The name that the verb goes by, and each sentence that tries it with what it must give.
    Verb(Name, Vec<(Span, Noun)>),
}

/// What is made of a line that the learner typed.
pub enum Verdict {
    Right,
    /// With what was given, beside what was wanted.
    Wrong(Vec<Passage>),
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
                Ok(Verdict::Wrong(vec![
                    Passage::Line("Not yet.".into()),
                    comparison(runtime, &given, wanted),
                ]))
            }
            (Model::Noun(_), Some(Value::Verb(_))) if !is_assigned => {
                Ok(Verdict::Wrong(vec![Passage::Line(
                    "That is a verb, still waiting for its argument. This exercise wants a noun."
                        .into(),
                )]))
            }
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
            let line = Passage::Line(format!("Not yet. For {}:", quoted(sentence.text())));
            return Ok(Verdict::Wrong(vec![line, comparison(runtime, &given, wanted)]));
        }
    }
    Ok(Verdict::Right)
}

/// Two nouns, each under its shape.
fn comparison(runtime: &Runtime, given: &Noun, wanted: &Noun) -> Passage {
    let side = |label: &str, noun: &Noun| {
        let size = if noun.rank() == 0 {
            "an atom".into()
        } else {
            format!("shape {}", axes(noun.shape()))
        };
        let kind = if atoms(given.kind()) == atoms(wanted.kind()) {
            String::new()
        } else {
            format!(", {}", atoms(noun.kind()))
        };
        (format!("{label} ({size}{kind})"), noun.clone())
    };
    Passage::Comparison([side("yours", given), side("wanted", wanted)], runtime.settings.clone())
}
