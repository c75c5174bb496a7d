//! `learn`: lessons that show a little, and then set exercises at a real prompt.

mod exercise;
mod lesson;
mod playing;
mod progress;
mod verdict;

use std::path::Path;

use crate::error::Result;
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::{Runtime, Stream};
use crate::markdown::{Screen, normalised};
use crate::source::Origin;
use crate::syntax::decode;
use exercise::Ending;
use lesson::{BUILT_IN, Lesson, Section};
use progress::Progress;

/// Prints the built-in lessons, and how far the learner has come in each.
pub fn list(runtime: &mut Runtime, progress_file: Option<&Path>) -> Result<()> {
    let progress = Progress::open(runtime, progress_file)?;
    for (number, (name, text)) in (1..).zip(BUILT_IN) {
        let lesson = Lesson::read(text);
        let state = match (progress.done(name), lesson.exercises()) {
            (0, _) => String::new(),
            (done, all) if done >= all => "done".into(),
            (done, all) => format!("{done} of {all}"),
        };
        let line = format!("{number:2}  {name:12}{:44}{state}", lesson.title);
        say(runtime, &format!("{}\n", line.trim_end()))?;
    }
    Ok(())
}

/// Gives a lesson: a built-in one by its name or number, a file, or else the first unfinished one.
pub fn learn(
    runtime: &mut Runtime,
    wanted: Option<Found>,
    progress_file: Option<&Path>,
) -> Result<()> {
    let mut progress = Progress::open(runtime, progress_file)?;
    let Found { key, text, origin } = match (wanted, next_lesson(&progress)) {
        (Some(wanted), _) => wanted,
        (None, Some(next)) => find(runtime, Path::new(next))?,
        (None, None) => {
            return say(
                runtime,
                "You have finished the course. `jlite learn --list` \
                 shows the lessons, to take one again.\n",
            );
        }
    };
    let (lesson, screen) = (Lesson::read(&text), Screen::of(runtime));
    let is_built_in = BUILT_IN.iter().any(|(name, _)| *name == key);
    let total = lesson.exercises();
    let resumed = Some(progress.done(&key)).filter(|&done| done < total).unwrap_or(0);
    say(runtime, &screen.heading(&lesson.title))?;
    if resumed > 0 {
        let note =
            format!("You have done {resumed} of its {total} exercises, so it goes on from there.");
        say(runtime, &(screen.prose(&note) + "\n"))?;
    }
    let mut number = 0;
    for part in &lesson.parts {
        let is_due = number >= resumed;
        match part {
            Section::Text(block) => {
                for fence in block.transcripts() {
                    playing::play(runtime, &origin, fence)?;
                }
                if is_due {
                    say(runtime, &screen.show(block))?;
                }
            }
            Section::Exercise(exercise) => {
                number += 1;
                if is_due {
                    let heading = format!("Exercise {number} of {total}");
                    if exercise::set(runtime, exercise, &origin, &heading, number == resumed + 1)?
                        == Ending::Left
                    {
                        return say(runtime, "\nRun the same command to go on from here.\n");
                    }
                    progress.record(runtime, &key, number)?;
                }
                // Later steps may build on the model answer, whatever the learner's was.
                playing::play(runtime, &origin, &exercise.answer)?;
            }
        }
    }
    let next = next_lesson(&progress).filter(|_| is_built_in);
    let next = next
        .map(|name| format!(" `jlite learn` goes on with the lesson `{name}`."))
        .unwrap_or_default();
    say(runtime, &screen.prose(&format!("That is the end of the lesson.{next}")))
}

fn next_lesson(progress: &Progress) -> Option<&'static str> {
    BUILT_IN
        .iter()
        .find(|(name, text)| progress.done(name) < Lesson::read(text).exercises())
        .map(|&(name, _)| name)
}

pub struct Found {
    /// The name under which the lesson's progress is kept.
    key: String,
    text: String,
    origin: Origin,
}

/// The built-in lesson of this name or number, or else the file.
pub fn find(runtime: &mut Runtime, wanted: &Path) -> Result<Found> {
    let word = wanted.to_string_lossy();
    if let Some((_, (name, text))) =
        (1..).zip(BUILT_IN).find(|(number, (name, _))| *name == word || word.parse() == Ok(*number))
    {
        // A place in a built-in lesson would mean nothing in a message.
        return Ok(Found { key: name.to_string(), text: text.to_string(), origin: Origin::Text });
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
    let text = normalised(&decode(&file));
    let folder = runtime.host.current_folder().unwrap_or_default();
    let key = folder.join(wanted).to_string_lossy().replace(['\n', '\r'], " ");
    Ok(Found { key, text, origin: Origin::File(wanted.into()) })
}

fn say(runtime: &mut Runtime, text: &str) -> Result<()> {
    runtime.write(Stream::Output, text.as_bytes())
}
