//! A lesson in progress. It shows text as far as an exercise, and then waits to be given lines.

use super::exercise::{Reply, Task};
use super::lesson::{BUILT_IN, Lesson, Section};
use super::progress::Progress;
use super::{Found, next_lesson, playing, show};
use crate::error::Result;
use crate::machine::runtime::Runtime;
use crate::report::{Passage, Stage};
use crate::source::Span;
use crate::tools::commands::Console;
use crate::tools::messages::phrases::counted;

/// A learner at an exercise.
pub struct Pause {
    reader: Reader,
    task: Task,
}

/// How far a lesson has been read.
struct Reader {
    found: Found,
    progress: Progress,
    /// The exercises that this sitting sets, counted from 0.
    due: Vec<usize>,
    /// How many sections, and how many exercises among them, have been passed.
    sections: usize,
    exercises: usize,
}

impl Pause {
    /// Starts a lesson. It is over at once if it has no exercise.
    pub fn start(runtime: &mut Runtime, found: Found, progress: Progress) -> Result<Option<Pause>> {
        let lesson = Lesson::read(&found.text);
        let total = lesson.exercises();
        let (record, mut passages) = (progress.of(&found.key), vec![Passage::Title(lesson.title)]);
        let skipped = record.skipped.iter().map(|number| number - 1).filter(|&place| place < total);
        let (due, remark): (Vec<usize>, _) = match record.reached {
            0 => ((0..total).collect(), String::new()),
            reached if reached < total => {
                let done = record.done();
                (
                    (reached..total).collect(),
                    format!(
                        "You have done {done} of its {total} exercises. It goes on from where you left."
                    ),
                )
            }
            _ if skipped.clone().next().is_some() => {
                (skipped.collect(), "Here is what you skipped.".into())
            }
            _ => ((0..total).collect(), String::new()),
        };
        passages.extend(Passage::read(&remark));
        show(runtime, Stage::Reading, passages)?;
        Reader { found, progress, due, sections: 0, exercises: 0 }.read_on(runtime)
    }

    /// Answers a line that the learner has typed, and goes on unless the lesson is over.
    pub fn answer(
        mut self,
        runtime: &mut Runtime,
        console: &mut Console,
        line: &Span,
    ) -> Result<Option<Pause>> {
        match self.task.answer(runtime, console, line)? {
            Reply::Stay => Ok(Some(self)),
            Reply::Leave => show(runtime, Stage::Left, Vec::new()).map(|()| None),
            reply => {
                let Reader { found, progress, exercises, .. } = &mut self.reader;
                let number = *exercises + 1;
                // What has once been solved stays so.
                progress.record(runtime, &found.key, |record| {
                    match reply {
                        Reply::Skip if number > record.reached => _ = record.skipped.insert(number),
                        Reply::Skip => {}
                        _ => _ = record.skipped.remove(&number),
                    }
                    record.reached = record.reached.max(number);
                })?;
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
            // The text before an exercise goes with it.
            let is_due = self.due.contains(&self.exercises) || self.exercises == lesson.exercises();
            let origin = &self.found.origin;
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
                    let is_first = self.due.first() == Some(&self.exercises);
                    let task = Task::set(runtime, exercise, origin, heading, is_first)?;
                    return Ok(Some(Pause { reader: self, task }));
                }
                Section::Exercise(_) => self.pass_exercise(runtime)?,
            }
        }
        let skipped = self.progress.of(&self.found.key).skipped.len();
        if self.found.is_problem {
            return show(runtime, Stage::Practised, Vec::new()).map(|()| None);
        } else if skipped > 0 {
            let remark = format!(
                "You have skipped {}, so the lesson is not done. Taken again, it sets only what you skipped.",
                counted(skipped, "exercise")
            );
            show(runtime, Stage::Reading, Passage::read(&remark))?;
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
