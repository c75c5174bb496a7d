//! What a teacher does with a lesson: marking submissions against it, and making a handout.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::driver::{Ending, Session, guard};
use crate::error::{Cause, Result};
use crate::limits::Monitor;
use crate::machine::runtime::{Host, Runtime, Stream};
use crate::markdown::normalised;
use crate::render::json;
use crate::report::Report;
use crate::source::Origin;
use crate::syntax::decode;
use crate::tools::course::feedback::feedback;
use crate::tools::course::handout::handout;
use crate::tools::course::marking::{Desk, Homework};
use crate::tools::memory_files::Files;
use crate::tools::sandbox::Sandbox;

/// A file's name and its bytes.
pub type Named = (PathBuf, Vec<u8>);

/// Holds the clock. It interrupts the monitor when a step has had its time.
pub trait Invigilator {
    /// Says whether the next step may be run.
    fn start(&mut self) -> bool;

    /// The step is over, and is not to be interrupted.
    fn finish(&mut self);
}

/// What is to be marked.
pub struct Examination<'a> {
    /// A lesson.
    pub homework: &'a Named,
    /// What the homework's examples can read.
    pub data: Files,
    /// The name of the submission, and its scripts.
    pub submission: (&'a str, &'a [Named]),
    /// What the submission can read.
    pub files: Files,
    /// It holds the memory budget.
    pub monitor: &'static Monitor,
    /// The time since some start.
    pub clock: fn() -> Duration,
}

/// The world of a submission: it has a clock, and nobody reads what is printed.
struct Silence(&'static Monitor, fn() -> Duration);

impl Host for Silence {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn monitor(&self) -> &'static Monitor {
        self.0
    }

    fn elapsed(&mut self) -> Duration {
        self.1()
    }
}

impl Examination<'_> {
    /// Gives the marks as JSON, and a page for the student. It fails only if the homework does.
    pub fn mark(
        self,
        invigilator: &mut dyn Invigilator,
    ) -> Result<(serde_json::Value, Report), String> {
        let sandbox = |files: &Rc<RefCell<Files>>| {
            Sandbox::new(Silence(self.monitor, self.clock), files.clone())
        };
        let (text, origin) =
            (normalised(&decode(&self.homework.1)), Origin::File(self.homework.0.as_path().into()));
        let mut teacher = Session::new(sandbox(&Rc::new(self.data.into())));
        let homework = teacher.guard(|runtime| Homework::solve(runtime, &text, origin));
        let homework = homework.map_err(|error| teacher.describe(error))?;
        drop(teacher);

        let files = Rc::new(RefCell::new(self.files));
        let mut student = Session::new(sandbox(&files));
        let mut limited =
            |runtime: &mut Runtime, work: &mut dyn FnMut(&mut Runtime) -> Result<()>| {
                // Each step may print as much as the sandbox allows.
                runtime.host = Box::new(sandbox(&files));
                let result = invigilator.start().then(|| guard(runtime, work))?;
                invigilator.finish();
                self.monitor.calm();
                Some(result).filter(|result| {
                    !matches!(result.as_ref().map_err(|it| it.cause()), Err(Cause::Interrupted))
                })
            };
        let marks = student.guard(|runtime| {
            let mut desk = Desk { runtime, files: files.clone(), limited: &mut limited };
            let marks = homework.mark(&mut desk, self.submission.1)?;
            Ok((json::marks(&marks), feedback(&marks, self.submission.0)))
        });
        marks.map_err(|error| student.describe(error))
    }
}

impl Session {
    /// A lesson as one report, with its examples run. If one of them stops it, that is shown instead.
    #[doc(hidden)]
    pub fn handout(
        &mut self,
        name: &Path,
        lesson: &[u8],
        has_answers: bool,
    ) -> Result<Report, Ending> {
        let (text, origin) = (normalised(&decode(lesson)), Origin::File(name.into()));
        self.guard(|runtime| handout(runtime, &text, &origin, has_answers))
            .map_err(|error| self.report(error))
    }
}
