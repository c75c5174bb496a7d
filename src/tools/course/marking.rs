//! Marking one submission against a homework, which is a lesson. `docs/teaching.md` has the rules.
//!
//! The model's values come from one interpreter, and the submission runs in another. Both are given
//! a sandbox by their caller, who also holds the clock.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::lesson::{Exercise, Lesson, Section};
use super::model::{Model, Try, assigned, mentioned};
use super::playing::play;
use crate::display::Settings;
use crate::error::{Cause, Result};
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{LocaleId, Names, Runtime, Snapshot};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::Diagnostic;
use crate::report::marks::{Attempt, Marks, Question};
use crate::source::{Origin, Span};
use crate::syntax::script_lines;
use crate::syntax::tree::Tree;
use crate::text::printable;
use crate::tools::memory_files::Files;
use crate::tools::messages::diagnose;
use crate::vocabulary::Part;

/// No more faults of loading are told.
const MOST_FAULTS: usize = 10;

/// Does one step within its limits. There is no result if it ran out of time, or was not started.
pub type Limited<'a> = &'a mut dyn FnMut(
    &mut Runtime,
    &mut dyn FnMut(&mut Runtime) -> Result<()>,
) -> Option<Result<()>>;

/// A lesson whose model answers have been run.
pub struct Homework<'a> {
    lesson: Lesson<'a>,
    origin: Origin,
    /// For each exercise: the model, and the nouns that were there when it was set.
    models: Vec<(Model, Names)>,
}

/// An interpreter with a submission in it, and its files.
pub struct Desk<'a> {
    pub runtime: &'a mut Runtime,
    pub files: Rc<RefCell<Files>>,
    pub limited: Limited<'a>,
}

impl<'a> Homework<'a> {
    pub fn solve(runtime: &mut Runtime, text: &'a str, origin: Origin) -> Result<Homework<'a>> {
        let (lesson, mut models) = (Lesson::read(text), Vec::new());
        for part in &lesson.parts {
            match part {
                Section::Text(block) => {
                    block.transcripts().try_for_each(|it| play(runtime, &origin, it).map(drop))?
                }
                Section::Exercise(exercise) => {
                    let mut nouns = runtime.locales[LocaleId::BASE].names().clone();
                    nouns.retain(|_, value| value.as_noun().is_some());
                    models.push((Model::new(&play(runtime, &origin, &exercise.answer)?)?, nouns));
                }
            }
        }
        Ok(Homework { lesson, origin, models })
    }

    fn is_asked(&self, name: Name) -> bool {
        self.models.iter().any(|(model, _)| model.name == Some(name))
    }

    /// `scripts` are the names and the texts of the submission's.
    pub fn mark(&self, desk: &mut Desk, scripts: &[(PathBuf, Vec<u8>)]) -> Result<Marks> {
        let given = self.prepare(desk.runtime)?;
        let mut faults = Vec::new();
        let pieces: Vec<Vec<Span>> =
            scripts.iter().flat_map(|script| desk.load(script, &mut faults)).collect();
        faults.truncate(MOST_FAULTS);
        let exercises = self.lesson.parts.iter().filter_map(|part| match part {
            Section::Exercise(exercise) => Some(exercise),
            Section::Text(_) => None,
        });
        let loaded = desk.state();
        let mut questions = Vec::new();
        for ((exercise, (model, _)), given) in exercises.zip(&self.models).zip(given) {
            desk.go_back(&loaded);
            desk.runtime.locales.names_mut(LocaleId::BASE).extend(given);
            let (title, name) = (exercise.heading(questions.len() + 1), model.name.map(Name::text));
            let hints = exercise.hints.iter().map(Into::into).collect();
            questions.push(Question {
                title,
                name,
                hints,
                attempts: desk.try_all(exercise, model, &pieces),
            });
        }
        Ok(Marks { title: self.lesson.title.clone(), faults, questions })
    }

    /// Runs the homework's examples, and none of its answers. For each exercise it gives the names
    /// that the tries rely on, which the submission is not to change.
    fn prepare(&self, runtime: &mut Runtime) -> Result<Vec<Names>> {
        let mut given: Vec<Names> = Vec::new();
        for part in &self.lesson.parts {
            if let Section::Text(block) = part {
                block.transcripts().try_for_each(|it| play(runtime, &self.origin, it).map(drop))?;
                continue;
            }
            let (model, nouns) = &self.models[given.len()];
            let data = nouns.iter().filter(|&(&name, _)| !self.is_asked(name));
            runtime
                .locales
                .names_mut(LocaleId::BASE)
                .extend(data.map(|(&name, noun)| (name, noun.clone())));
            let names = model.tries.iter().flat_map(|one| mentioned(&one.sentence));
            let names = names.filter(|&name| !self.is_asked(name) && name.locative().is_none());
            given
                .push(names.filter_map(|name| Some((name, runtime.lookup(name).ok()??))).collect());
        }
        runtime.locales.names_mut(LocaleId::BASE).retain(|&name, _| !self.is_asked(name));
        Ok(given)
    }
}

impl Desk<'_> {
    fn state(&self) -> (Snapshot, Files) {
        (self.runtime.snapshot(), self.files.borrow().clone())
    }

    fn go_back(&mut self, (snapshot, files): &(Snapshot, Files)) {
        self.runtime.exchange(&mut snapshot.clone());
        self.files.replace(files.clone());
    }

    /// Does a step, and gives the message for whatever went wrong.
    fn step(&mut self, work: &mut dyn FnMut(&mut Runtime) -> Result<()>) -> Option<Diagnostic> {
        let mut fault = None;
        // To find the words for an error is to run more of the submission's names.
        let outcome = (self.limited)(self.runtime, &mut |runtime| {
            let Err(error) = work(runtime) else { return Ok(()) };
            fault = match error.cause() {
                Cause::Interrupted | Cause::TimedOut => return Err(error),
                Cause::Exit(_) => Some(Diagnostic::bare("it called exit")),
                _ => Some(diagnose(runtime, &error)),
            };
            Ok(())
        });
        match outcome {
            Some(Ok(())) => fault,
            Some(Err(error)) => Some(Diagnostic::bare(error.class().text())),
            None => Some(Diagnostic::bare("time limit")),
        }
    }

    /// Runs each sentence of a script by itself, so that a bad one costs no other. Gives their lines.
    fn load(
        &mut self,
        (name, text): &(PathBuf, Vec<u8>),
        faults: &mut Vec<Diagnostic>,
    ) -> Vec<Vec<Span>> {
        let origin = Origin::File(name.as_path().into());
        let lines = script_lines(text, &origin, 1).unwrap_or_else(|error| {
            faults.push(diagnose(self.runtime, &error));
            Vec::new()
        });
        let pieces = pieces(&lines);
        for piece in &pieces {
            let run = |runtime: &mut Runtime| {
                eval::run_lines(
                    runtime,
                    piece.clone(),
                    origin.clone(),
                    Echo::Nothing,
                    |_, error| Err(error),
                )
            };
            let fault = self.step(&mut { run });
            faults.extend(
                fault.map(|it| Diagnostic { span: it.span.or(piece.first().cloned()), ..it }),
            );
        }
        self.runtime.locales.switch_to(LocaleId::BASE);
        pieces
    }

    fn try_all(
        &mut self,
        exercise: &Exercise,
        model: &Model,
        pieces: &[Vec<Span>],
    ) -> Vec<Attempt> {
        let Some(name) = model.name else { return Vec::new() };
        // A noun that no sentence tries is tried by its name.
        let alone = Span::line(name.text().into(), Origin::Text, 1);
        let alone =
            [Try { sentence: alone, body: Vec::new(), wanted: model.tries[0].wanted.clone() }];
        let tries = match (model.part, &model.tries[..]) {
            (Part::Noun, [_]) => &alone,
            (Part::Noun, [_, rest @ ..]) => rest,
            (_, all) => all,
        };
        let own = pieces.iter().rfind(|piece| piece.first().and_then(assigned) == Some(name));
        let breach = match self.runtime.find_global(name) {
            None => Some(format!("`{name}` is not defined.")),
            value => exercise.bans.breach(self.runtime, own.map_or(&[], Vec::as_slice), value),
        };
        let mut attempts = Vec::new();
        for one in tries {
            let before = self.state();
            let attempt = self.attempt(one, name, breach.as_ref());
            // Only an assignment leaves anything for the tries after it.
            if assigned(&one.sentence).is_none() || attempt.fault.is_some() {
                self.go_back(&before);
            }
            let is_setting =
                assigned(&one.sentence).is_some() && !mentioned(&one.sentence).any(|it| it == name);
            attempts.extend((!is_setting).then_some(attempt));
        }
        attempts
    }

    fn attempt(&mut self, one: &Try, name: Name, breach: Option<&String>) -> Attempt {
        let (mut given, mut is_right, mut reason): (Option<Noun>, _, _) =
            (None, false, breach.cloned());
        let fault = breach.is_none().then(|| {
            self.step(&mut |runtime| {
                given = one.run(runtime)?;
                is_right = Settings::default().tolerance.during(|| one.accepts(given.as_ref()))?;
                Ok(())
            })
        });
        if let Some(given) = given.as_ref().filter(|_| !is_right) {
            self.step(&mut |runtime| {
                reason = one.reason(runtime, Some(name), given);
                Ok(())
            });
        }
        let (sentence, wanted) = (printable(one.sentence.text()), one.wanted.clone());
        Attempt { sentence, is_right, given, wanted, fault: fault.flatten(), reason }
    }
}

/// The lines of each sentence, with those of its definitions. A definition that never ends would
/// take in all the rest, so its first line stands alone.
fn pieces(mut lines: &[Span]) -> Vec<Vec<Span>> {
    /// Each definition that is left open costs another reading of the rest.
    const MOST_OPEN: usize = 20;
    let mut pieces = Vec::new();
    for open in 0..=MOST_OPEN {
        let text: Vec<u8> =
            lines.iter().flat_map(|line| line.text().iter().copied().chain([b'\n'])).collect();
        let starts: Vec<usize> =
            [0].into_iter().chain(memchr::memchr_iter(b'\n', &text).map(|end| end + 1)).collect();
        let line_at = |place: usize| {
            (starts.partition_point(|&start| start <= place) - 1).min(lines.len() - 1)
        };
        let mut rest = &lines[..0];
        for (range, is_finished) in Tree::parse(&text).pieces() {
            let (first, last) =
                (line_at(range.start), line_at(range.end.saturating_sub(1).max(range.start)));
            if !is_finished && open < MOST_OPEN {
                pieces.push(vec![lines[first].clone()]);
                rest = &lines[first + 1..];
                break;
            }
            pieces.push(lines[first..=last].to_vec());
        }
        lines = rest;
        if lines.is_empty() {
            break;
        }
    }
    pieces
}
