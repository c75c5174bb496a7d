//! A lesson in progress. It shows text as far as an exercise, and then waits to be given lines.

use super::exercise::{Reply, Task};
use super::lesson::{BUILT_IN, Lesson, Section};
use super::progress::Progress;
use super::{Found, next_lesson, playing, show};
use crate::error::Result;
use crate::machine::runtime::Runtime;
use crate::report::{Passage, Stage};
use crate::source::Span;
use crate::tools::commands::LastSentence;

/// A learner at an exercise.
pub struct Pause {
    reader: Reader,
    task: Task,
}

/// How far a lesson has been read.
struct Reader {
    found: Found,
    progress: Progress,
    /// How many exercises had been done before this sitting.
    resumed: usize,
    /// How many sections, and how many exercises among them, have been passed.
    sections: usize,
    exercises: usize,
}

impl Pause {
    /// Starts a lesson. It is over at once if it has no exercise.
    pub fn start(runtime: &mut Runtime, found: Found, progress: Progress) -> Result<Option<Pause>> {
        let lesson = Lesson::read(&found.text);
        let total = lesson.exercises();
        let resumed = Some(progress.done(&found.key)).filter(|&done| done < total).unwrap_or(0);
        let mut passages = vec![Passage::Title(lesson.title)];
        if resumed > 0 {
            passages.extend(Passage::read(&format!(
                "You have done {resumed} of its {total} exercises, so it goes on from there."
            )));
        }
        show(runtime, Stage::Reading, passages)?;
        Reader { found, progress, resumed, sections: 0, exercises: 0 }.read_on(runtime)
    }

    /// Answers a line that the learner has typed, and goes on unless the lesson is over.
    pub fn answer(
        mut self,
        runtime: &mut Runtime,
        last: &mut LastSentence,
        line: &Span,
    ) -> Result<Option<Pause>> {
        match self.task.answer(runtime, last, line)? {
            Reply::Stay => Ok(Some(self)),
            Reply::Leave => show(runtime, Stage::Left, Vec::new()).map(|()| None),
            Reply::Pass => {
                let Reader { found, progress, exercises, .. } = &mut self.reader;
                progress.record(runtime, &found.key, *exercises + 1)?;
                self.reader.pass_exercise(runtime)?;
                self.reader.read_on(runtime)
            }
        }
    }
}

impl Reader {
    /// Shows the lesson up to its next exercise that is due, or to its end.
    fn read_on(mut self, runtime: &mut Runtime) -> Result<Option<Pause>> {
        let text = self.found.text.clone();
        let lesson = Lesson::read(&text);
        while let Some(section) = lesson.parts.get(self.sections) {
            let (origin, is_due) = (&self.found.origin, self.exercises >= self.resumed);
            match section {
                Section::Text(block) => {
                    for fence in block.transcripts() {
                        playing::play(runtime, origin, fence)?;
                    }
                    if is_due {
                        show(runtime, Stage::Reading, vec![Passage::Prose(block.into())])?;
                    }
                    self.sections += 1;
                }
                Section::Exercise(exercise) if is_due => {
                    let heading =
                        format!("Exercise {} of {}", self.exercises + 1, lesson.exercises());
                    let is_first = self.exercises == self.resumed;
                    let task = Task::set(runtime, exercise, origin, heading, is_first)?;
                    return Ok(Some(Pause { reader: self, task }));
                }
                Section::Exercise(_) => self.pass_exercise(runtime)?,
            }
        }
        let is_built_in = BUILT_IN.iter().any(|(name, _)| *name == self.found.key);
        let next = next_lesson(&self.progress).filter(|_| is_built_in);
        show(runtime, Stage::End { next }, Vec::new()).map(|()| None)
    }

    /// Later steps may build on the model answer, whatever the learner's was.
    fn pass_exercise(&mut self, runtime: &mut Runtime) -> Result<()> {
        if let Section::Exercise(exercise) = &Lesson::read(&self.found.text).parts[self.sections] {
            playing::play(runtime, &self.found.origin, &exercise.answer)?;
        }
        (self.sections, self.exercises) = (self.sections + 1, self.exercises + 1);
        Ok(())
    }
}
