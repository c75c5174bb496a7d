//! A lesson or a lab that waits to be given lines, so that a front end need not be able to block.

use std::path::Path;

use super::progress::Progress;
use super::reading::Pause;
use super::tour::Tour;
use super::{Choice, find, next_lesson, show};
use crate::error::Result;
use crate::machine::runtime::Runtime;
use crate::report::Stage;
use crate::source::Span;
use crate::tools::commands::Console;

pub enum Sitting {
    Lesson(Box<Pause>),
    Lab(Box<Tour>),
}

impl Sitting {
    /// Starts what is wanted, or else the first lesson that is unfinished.
    pub fn start(
        runtime: &mut Runtime,
        wanted: Option<Choice>,
        progress_file: Option<&Path>,
    ) -> Result<Option<Sitting>> {
        let progress = Progress::open(runtime, progress_file)?;
        let found = match (wanted, next_lesson(&progress)) {
            (Some(wanted), _) => wanted.made(&progress),
            (None, Some(next)) => find(runtime, Path::new(next))?.made(&progress),
            (None, None) => return show(runtime, Stage::Graduation, Vec::new()).map(|()| None),
        };
        Ok(match found.lab() {
            Some(lab) => Some(Sitting::Lab(Tour::start(runtime, lab, found.key, progress)?.into())),
            None => Pause::start(runtime, found, progress)?.map(Box::new).map(Sitting::Lesson),
        })
    }

    /// Answers a line that the learner has typed, and goes on unless that is the end.
    pub fn answer(
        self,
        runtime: &mut Runtime,
        console: &mut Console,
        line: &Span,
    ) -> Result<Option<Sitting>> {
        Ok(match self {
            Sitting::Lesson(pause) => {
                pause.answer(runtime, console, line)?.map(Box::new).map(Sitting::Lesson)
            }
            Sitting::Lab(mut tour) => {
                tour.answer(runtime, console, line)?.then_some(Sitting::Lab(tour))
            }
        })
    }

    pub fn leave(self, runtime: &mut Runtime) -> Result<()> {
        show(runtime, Stage::Left, Vec::new())
    }
}
