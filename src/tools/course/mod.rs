//! `learn`: lessons that show a little and then set exercises at a real prompt, and J's labs.

mod exercise;
mod lab;
mod lesson;
mod playing;
mod progress;
mod reading;
mod sitting;
mod tour;
mod verdict;

pub use sitting::Sitting;

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::Runtime;
use crate::markdown::normalised;
use crate::report::{Content, Passage, Stage, Standing, Teaching};
use crate::source::Origin;
use crate::syntax::decode;
use lab::Lab;
use lesson::{BUILT_IN, Lesson};
use progress::Progress;

/// Shows the built-in lessons and those in some files, and how far the learner has come in each.
pub fn list(runtime: &mut Runtime, files: &[PathBuf], progress_file: Option<&Path>) -> Result<()> {
    let progress = Progress::open(runtime, progress_file)?;
    let standing = |name: &Path| {
        let found = find(runtime, name)?;
        let lesson = Lesson::read(&found.text);
        let (exercises, title) = match found.lab() {
            Some(lab) => (lab.sections.len(), lab.title),
            None => (lesson.exercises(), lesson.title),
        };
        let done = progress.done(&found.key);
        Ok(Standing { name: name.to_string_lossy().into(), title, done, exercises })
    };
    let names =
        BUILT_IN.iter().map(|(name, _)| Path::new(name)).chain(files.iter().map(PathBuf::as_path));
    let lessons = names.map(standing).collect::<Result<_>>()?;
    runtime.show(Content::Lessons(lessons))
}

fn show(runtime: &mut Runtime, stage: Stage, passages: Vec<Passage>) -> Result<()> {
    runtime.show(Content::Teaching(Teaching { stage, passages }))
}

fn next_lesson(progress: &Progress) -> Option<&'static str> {
    BUILT_IN
        .iter()
        .find(|(name, text)| progress.done(name) < Lesson::read(text).exercises())
        .map(|&(name, _)| name)
}

/// A lesson that has been found, and not yet read.
pub struct Found {
    /// The name under which the lesson's progress is kept.
    key: String,
    text: String,
    origin: Origin,
    /// The bytes of a `.ijt` file. Those in a lab's sentences must stay as they are.
    lab: Option<Vec<u8>>,
}

impl Found {
    fn lab(&self) -> Option<Lab> {
        Lab::read(self.lab.as_ref()?, &self.origin)
    }
}

/// The built-in lesson of this name or number, or else the file.
pub fn find(runtime: &mut Runtime, wanted: &Path) -> Result<Found> {
    let word = wanted.to_string_lossy();
    if let Some((_, (name, text))) =
        (1..).zip(BUILT_IN).find(|(number, (name, _))| *name == word || word.parse() == Ok(*number))
    {
        // A place in a built-in lesson would mean nothing in a message.
        let (key, text) = (name.to_string(), text.to_string());
        return Ok(Found { key, text, origin: Origin::Text, lab: None });
    }
    let file = runtime.host.read_file(wanted, 0, u64::MAX).map_err(|problem| {
        let unknown = || {
            std::io::Error::new(
                problem.kind(),
                "there is no such lesson or file; `jlite learn --list` names the lessons",
            )
        };
        let problem =
            if problem.kind() == std::io::ErrorKind::NotFound { unknown() } else { problem };
        failure(wanted)(problem)
    })?;
    let file = decode(&file);
    let text = normalised(&file);
    let is_lab = wanted.extension().is_some_and(|end| end.eq_ignore_ascii_case("ijt"));
    let folder = runtime.host.current_folder().unwrap_or_default();
    let key = folder.join(wanted).to_string_lossy().replace(['\n', '\r'], " ");
    Ok(Found { key, text, origin: Origin::File(wanted.into()), lab: is_lab.then_some(file) })
}
