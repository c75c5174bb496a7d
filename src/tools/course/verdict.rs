//! Judging what a learner types at an exercise.

use super::bans::Bans;
use super::model::{Model, Try, assigned};
use super::trying::comparison;
use super::variation::objection;
use crate::error::Result;
use crate::machine::eval::Outcome;
use crate::machine::runtime::{Form, Names, Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::Passage;
use crate::source::Span;
use crate::syntax::Scope;
use crate::tools::messages::phrases::{part, quoted};
use crate::vocabulary::Part;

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

pub struct Judge {
    pub model: Model,
    pub bans: Bans,
    /// The names as they were when the exercise was set.
    pub given: Names,
    /// The learner's assignments of nouns since then.
    pub steps: Vec<Span>,
}

fn wrong(remark: String) -> Verdict {
    Verdict::Wrong(vec![Passage::Line(remark)])
}

impl Judge {
    pub fn judge(
        &mut self,
        runtime: &mut Runtime,
        line: &Span,
        outcome: Outcome,
    ) -> Result<Verdict> {
        let is_assigned = matches!(outcome, Outcome::Assigned(_));
        let Some(value) = outcome.into_value() else { return Ok(Verdict::NoAnswer) };
        match (self.model.part, self.model.name, value) {
            // This is what a picture or `echo` comes to.
            (_, _, Value::Noun(given)) if given.shape() == [0, 0] => Ok(Verdict::NoAnswer),
            (Part::Noun, _, Value::Noun(given)) => {
                let verdict = self.judge_noun(runtime, line, &given, is_assigned);
                self.steps.extend(is_assigned.then(|| line.clone()));
                verdict
            }
            (Part::Noun, _, Value::Verb(_)) if !is_assigned => Ok(wrong(
                "That is a verb, still waiting for its argument. This exercise wants a noun."
                    .into(),
            )),
            (Part::Noun, ..) | (_, None, _) => Ok(Verdict::NoAnswer),
            (_, _, Value::Noun(_)) if is_assigned => Ok(Verdict::NoAnswer),
            (wanted, Some(name), Value::Noun(_)) => Ok(Verdict::Aside(format!(
                "This exercise wants {}. When you have it, type it with no argument, or as `{name} =: ...`",
                part(wanted)
            ))),
            (_, Some(name), _) if is_assigned && assigned(line) != Some(name) => {
                Ok(Verdict::Aside(format!(
                    "That is taken as a helper. To answer, assign to `{name}`, or type a name alone."
                )))
            }
            (_, Some(name), value) => self.judge_function(runtime, name, value),
        }
    }

    fn judge_noun(
        &self,
        runtime: &mut Runtime,
        line: &Span,
        given: &Noun,
        is_assigned: bool,
    ) -> Result<Verdict> {
        let answer = &self.model.tries[0];
        if answer.accepts(Some(given))? {
            let lines = [&self.steps[..], std::slice::from_ref(line)].concat();
            let fault = self.bans.breach(runtime, &lines, None);
            let fault =
                fault.or_else(|| objection(runtime, answer, &self.given, &self.steps, line));
            return Ok(fault.map_or(Verdict::Right, wrong));
        } else if is_assigned {
            return Ok(Verdict::NoAnswer);
        }
        let passages = [
            Passage::Line("Not yet.".into()),
            comparison(given, &answer.wanted, runtime.settings.clone()),
        ];
        let reason = answer.reason(runtime, None, given).map(Passage::Line);
        Ok(Verdict::Wrong(passages.into_iter().chain(reason).collect()))
    }

    fn judge_function(&self, runtime: &mut Runtime, name: Name, value: Value) -> Result<Verdict> {
        if !matches!(value.form(), Some(&Form::Name(own)) if own == name) {
            runtime.assign(name, Scope::Global, value.clone())?;
        }
        if value.part() != self.model.part {
            let (given, wanted) = (part(value.part()), part(self.model.part));
            return Ok(wrong(format!("That is {given}, and this exercise wants {wanted}.")));
        }
        for (passed, one) in self.model.tries.iter().enumerate() {
            let given = one.run(runtime)?;
            if !one.accepts(given.as_ref())? {
                return Ok(Verdict::Wrong(self.failure(
                    runtime,
                    one,
                    &given.unwrap_or_else(Noun::empty),
                    passed,
                )));
            }
        }
        Ok(self.bans.breach(runtime, &[], Some(&value)).map_or(Verdict::Right, wrong))
    }

    fn failure(
        &self,
        runtime: &mut Runtime,
        failed: &Try,
        given: &Noun,
        passed: usize,
    ) -> Vec<Passage> {
        let line = Passage::Line(format!("Not yet. For {}:", quoted(failed.sentence.text())));
        let is_try = |one: &&Try| assigned(&one.sentence).is_none();
        let example = self.model.tries[..passed].iter().find(is_try).map(|first| {
            format!(
                "It is right on some examples only, such as {}. What is different here?",
                quoted(first.sentence.text())
            )
        });
        let reason = failed.reason(runtime, self.model.name, given).into_iter().chain(example);
        [line, comparison(given, &failed.wanted, runtime.settings.clone())]
            .into_iter()
            .chain(reason.map(Passage::Line))
            .collect()
    }
}
