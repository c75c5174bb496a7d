//! The prompt at which an exercise is answered.

use std::collections::VecDeque;
use std::rc::Rc;

use super::lesson::Exercise;
use super::model::Model;
use super::playing::{play, run_and_show, survive};
use super::show;
use super::verdict::{Judge, Verdict};
use crate::error::Result;
use crate::machine::runtime::Runtime;
use crate::markdown::Prose;
use crate::report::{Passage, Stage};
use crate::source::{Origin, Span};
use crate::text::printable;
use crate::tools::commands::{self, Console};
use crate::tools::debugger::Input;
use crate::tools::messages::{misread, words_of};

/// An exercise that has been set.
pub struct Task {
    statement: Vec<Passage>,
    hints: VecDeque<Prose>,
    judge: Judge,
    /// The locale that it was set in.
    locale: Rc<str>,
    /// The latest aside, which is not made twice running.
    aside: String,
}

/// What becomes of an exercise after a line.
pub enum Reply {
    Stay,
    Solve,
    Skip,
    Leave,
}

impl Task {
    /// Shows an exercise. The first of a sitting also says how to answer.
    pub fn set(
        runtime: &mut Runtime,
        exercise: &Exercise,
        origin: &Origin,
        heading: String,
        is_first: bool,
    ) -> Result<Task> {
        let current = &runtime.locales[runtime.locales.current()];
        let (locale, given) = (current.name.clone(), current.names().clone());
        let played = play(runtime, origin, &exercise.answer)?;
        let home = runtime.locales.open(&locale)?;
        *runtime.locales.names_mut(home) = given.clone();
        let prose = exercise.task.iter().map(|block| Passage::Prose(block.into()));
        let statement: Vec<Passage> =
            [Passage::Heading(heading)].into_iter().chain(prose).collect();
        let (hints, model) =
            (exercise.hints.iter().map(Prose::from).collect(), Model::new(&played)?);
        let guide = is_first.then_some(Passage::Guide);
        show(runtime, Stage::Task, statement.iter().cloned().chain(guide).collect())?;
        let judge = Judge { model, bans: exercise.bans.clone(), given, steps: Vec::new() };
        Ok(Task { statement, hints, judge, locale, aside: String::new() })
    }

    pub fn answer(
        &mut self,
        runtime: &mut Runtime,
        console: &mut Console,
        line: &Span,
    ) -> Result<Reply> {
        let (stage, passages) = match line.text().trim_ascii() {
            b")quit" | b"quit" => return Ok(Reply::Leave),
            b")skip" | b"skip" => (Stage::Skipped, self.model_answer("One answer:")),
            b")hint" | b"hint" => match self.hints.pop_front() {
                Some(hint) => (Stage::Hint, vec![Passage::Prose(hint)]),
                None => (
                    Stage::Hint,
                    Passage::read("There are no more hints. `)skip` shows an answer."),
                ),
            },
            b")help" | b"help" => (Stage::Reading, vec![Passage::Guide]),
            b")again" => {
                self.restore(runtime)?;
                (Stage::Task, self.statement.clone())
            }
            _ => match self.attempt(runtime, console, line)? {
                Verdict::Right if is_model(line, &self.judge.model) => {
                    (Stage::Right, vec![Passage::Line("Right.".into())])
                }
                Verdict::Right => {
                    (Stage::Right, self.model_answer("Right. The lesson's own answer:"))
                }
                Verdict::Wrong(comparison) => {
                    let note = misread(&words_of(runtime, line), true).unwrap_or_default();
                    (Stage::Wrong, [comparison, Passage::read(&note)].concat())
                }
                Verdict::Aside(reminder)
                    if std::mem::replace(&mut self.aside, reminder.clone()) != reminder =>
                {
                    (Stage::Hint, Passage::read(&reminder))
                }
                Verdict::Aside(_) | Verdict::NoAnswer => return Ok(Reply::Stay),
            },
        };
        show(runtime, stage, passages)?;
        match stage {
            Stage::Right => self.restore(runtime).map(|()| Reply::Solve),
            Stage::Skipped => self.restore(runtime).map(|()| Reply::Skip),
            _ => Ok(Reply::Stay),
        }
    }

    /// The learner may overwrite what the lesson has defined, and gets it back with each task.
    fn restore(&mut self, runtime: &mut Runtime) -> Result<()> {
        let home = runtime.locales.open(&self.locale)?;
        runtime.locales.switch_to(home);
        runtime.locales.names_mut(home).extend(self.judge.given.clone());
        self.judge.steps.clear();
        Ok(())
    }

    /// Runs what the learner typed, as the console would, and judges it.
    fn attempt(
        &mut self,
        runtime: &mut Runtime,
        console: &mut Console,
        line: &Span,
    ) -> Result<Verdict> {
        let verdict = match commands::run(runtime, console, line) {
            Some(result) => result.map(|()| Verdict::NoAnswer),
            None => {
                let input = Input::Line(line.clone());
                let outcome =
                    console.debugger.supervise(runtime, input, |it| run_and_show(it, line));
                outcome.and_then(|it| {
                    it.map_or(Ok(Verdict::NoAnswer), |it| self.judge.judge(runtime, line, it))
                })
            }
        };
        verdict.or_else(|error| survive(runtime, error).map(|()| Verdict::NoAnswer))
    }

    fn model_answer(&self, heading: &str) -> Vec<Passage> {
        let lines = self.judge.model.lines.iter().map(|line| printable(line.text())).collect();
        vec![Passage::Line(heading.into()), Passage::Code(lines)]
    }
}

fn is_model(line: &Span, model: &Model) -> bool {
    let squeezed = |span: &Span| {
        span.text().iter().filter(|byte| !byte.is_ascii_whitespace()).copied().collect::<Vec<u8>>()
    };
    matches!(&model.lines[..], [answer] if squeezed(answer).ends_with(&squeezed(line)))
}
