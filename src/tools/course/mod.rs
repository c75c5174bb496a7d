//! `learn`: lessons that show a little and then set exercises at a real prompt, and J's labs.

mod bans;
mod exercise;
pub mod feedback;
pub mod handout;
mod lab;
mod lesson;
mod likeness;
pub mod marking;
mod model;
mod playing;
mod practice;
mod progress;
mod reading;
mod sitting;
mod tour;
mod trying;
mod variation;
mod verdict;

pub use sitting::Sitting;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::Runtime;
use crate::markdown::normalised;
use crate::report::{Content, Passage, Stage, Standing, Teaching};
use crate::source::Origin;
use crate::syntax::decode;
use lab::Lab;
use lesson::{BUILT_IN, FIRST_LESSONS, Lesson};
use practice::Problem;
use progress::Progress;

/// Shows the built-in lessons and those in some files, and how far the learner has come in each. If
/// the one file asks for practice, it shows those problems instead.
pub fn list(runtime: &mut Runtime, files: &[PathBuf], progress_file: Option<&Path>) -> Result<()> {
    let progress = Progress::open(runtime, progress_file)?;
    let standing = |number, name: &str, found: Found, tags: String| {
        let lesson = Lesson::read(&found.text);
        let (exercises, title) = match found.lab() {
            Some(lab) => (lab.sections.len(), lab.title),
            None => (lesson.exercises(), lesson.title),
        };
        let record = progress.of(&found.key);
        let (done, skipped) = (record.done(), record.skipped.len());
        Standing { number, name: name.into(), title, tags, done, skipped, exercises }
    };
    let mut own = Vec::new();
    for file in files {
        own.push(match find(runtime, file)? {
            Choice::Problems(problems) => {
                let standing = |(number, problem): (usize, &Problem)| {
                    standing(number, &problem.key, Found::problem(problem), problem.tags.join(", "))
                };
                return runtime
                    .show(Content::Lessons(problems.into_iter().map(standing).collect()));
            }
            Choice::Lesson(found) => (file.to_string_lossy().into_owned(), found),
        });
    }
    let built_in =
        BUILT_IN.iter().map(|(name, text)| (name.to_string(), Found::built_in(name, text)));
    let lessons = (1..).zip(built_in.chain(own));
    let lessons =
        lessons.map(|(number, (name, found))| standing(number, &name, found, String::new()));
    runtime.show(Content::Lessons(lessons.collect()))
}

fn show(runtime: &mut Runtime, stage: Stage, passages: Vec<Passage>) -> Result<()> {
    runtime.show(Content::Teaching(Teaching { stage, passages }))
}

/// The first lesson that has not been gone through, or else the first with an exercise skipped.
fn next_lesson(progress: &Progress) -> Option<&'static str> {
    let is_unread =
        |(name, text): &&(&str, &str)| progress.of(name).reached < Lesson::read(text).exercises();
    let has_gaps = |(name, _): &&(&str, &str)| !progress.of(name).skipped.is_empty();
    BUILT_IN
        .iter()
        .find(is_unread)
        .or_else(|| BUILT_IN.iter().find(has_gaps))
        .map(|&(name, _)| name)
}

/// What the learner has asked for.
pub enum Choice {
    Lesson(Found),
    /// At least one, each with its number.
    Problems(Vec<(usize, &'static Problem)>),
}

impl Choice {
    fn made(self, progress: &Progress) -> Found {
        match self {
            Choice::Lesson(found) => found,
            Choice::Problems(all) => {
                Found::problem(practice::next(&all, progress).unwrap_or(all[0].1))
            }
        }
    }
}

/// A lesson that has been found, and not yet read.
pub struct Found {
    /// The name under which the lesson's progress is kept.
    key: String,
    text: String,
    origin: Origin,
    /// The bytes of a `.ijt` file. Those in a lab's sentences must stay as they are.
    lab: Option<Vec<u8>>,
    is_problem: bool,
}

impl Found {
    /// A place in a built-in lesson would mean nothing in a message.
    fn built_in(key: &str, text: &str) -> Found {
        Found {
            key: key.into(),
            text: text.into(),
            origin: Origin::Text,
            lab: None,
            is_problem: false,
        }
    }

    fn problem(problem: &Problem) -> Found {
        Found { is_problem: true, ..Found::built_in(&problem.key, problem.text) }
    }

    fn lab(&self) -> Option<Lab> {
        Lab::read(self.lab.as_ref()?, &self.origin)
    }
}

/// The built-in lesson of this name or number, or some problems, or else the file.
pub fn find(runtime: &mut Runtime, wanted: &Path) -> Result<Choice> {
    let (word, is_file) =
        (wanted.to_string_lossy(), runtime.host.inspect(wanted).is_ok_and(|it| !it.is_folder));
    let mut lessons = (1..).zip(BUILT_IN).take(if is_file { FIRST_LESSONS } else { usize::MAX });
    if let Some((_, (name, text))) =
        lessons.find(|(number, (name, _))| *name == word || word.parse() == Ok(*number))
    {
        return Ok(Choice::Lesson(Found::built_in(name, text)));
    }
    let unknown = |text: &str| failure(wanted)(io::Error::new(ErrorKind::NotFound, text));
    match practice::chosen(&word).filter(|_| !is_file) {
        Some(problems) if problems.is_empty() => {
            return Err(unknown(
                "there is no such problem, level or topic; `jlite learn practice --list` names them",
            ));
        }
        Some(problems) => return Ok(Choice::Problems(problems)),
        None => {}
    }
    let file =
        runtime.host.read_file(wanted, 0, u64::MAX).map_err(|problem| match problem.kind() {
            ErrorKind::NotFound => {
                unknown("there is no such lesson or file; `jlite learn --list` names the lessons")
            }
            _ => failure(wanted)(problem),
        })?;
    let file = decode(&file);
    let (text, origin) = (normalised(&file), Origin::File(wanted.into()));
    let is_lab = wanted.extension().is_some_and(|end| end.eq_ignore_ascii_case("ijt"));
    let folder = runtime.host.current_folder().unwrap_or_default();
    let key = folder.join(wanted).to_string_lossy().replace(['\n', '\r'], " ");
    Ok(Choice::Lesson(Found { key, text, origin, lab: is_lab.then_some(file), is_problem: false }))
}
