//! How many exercises of each lesson the learner has done. `docs/course.md` describes the file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::machine::runtime::{Runtime, Stream};

const HEADER: &str = "jlite progress ";
const VERSION: u32 = 2;

/// The learner's progress. It never saves over a file that it could not read whole.
pub struct Progress {
    /// Where it is saved, unless it cannot be without losing something.
    file: Option<PathBuf>,
    lessons: BTreeMap<String, Record>,
}

/// How far the learner has come in one lesson.
#[derive(Clone, Default)]
pub struct Record {
    /// How many exercises have been passed, solved or not.
    pub reached: usize,
    /// Those among them that were skipped, counted from 1.
    pub skipped: BTreeSet<usize>,
}

impl Record {
    pub fn up_to(reached: usize) -> Record {
        Record { reached, skipped: BTreeSet::new() }
    }

    pub fn done(&self) -> usize {
        self.reached - self.skipped.len()
    }

    /// A count, and then `-` and the number of each exercise that was skipped. Version 1 had no `-`.
    fn parse(text: &str) -> Option<Record> {
        let mut numbers = text.split('-').map(|number| number.parse().ok());
        let (reached, skipped): (usize, BTreeSet<usize>) =
            (numbers.next()??, numbers.collect::<Option<_>>()?);
        skipped
            .iter()
            .all(|number| (1..=reached).contains(number))
            .then_some(Record { reached, skipped })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.reached)?;
        self.skipped.iter().try_for_each(|number| write!(formatter, "-{number}"))
    }
}

enum Contents {
    Lessons(BTreeMap<String, Record>),
    Newer,
    Damaged,
}

impl Progress {
    pub fn open(runtime: &mut Runtime, file: Option<&Path>) -> Result<Progress> {
        let mut progress = Progress { file: file.map(Path::to_owned), lessons: BTreeMap::new() };
        progress.reload(runtime)?;
        Ok(progress)
    }

    pub fn of(&self, lesson: &str) -> Record {
        self.lessons.get(lesson).cloned().unwrap_or_default()
    }

    pub fn record(
        &mut self,
        runtime: &mut Runtime,
        lesson: &str,
        change: impl FnOnce(&mut Record),
    ) -> Result<()> {
        // Another terminal may have saved meanwhile.
        self.reload(runtime)?;
        change(self.lessons.entry(lesson.into()).or_default());
        self.save(runtime)
    }

    fn save(&mut self, runtime: &mut Runtime) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        let lines: String =
            self.lessons.iter().map(|(lesson, done)| format!("{done} {lesson}\n")).collect();
        match runtime.host.write_file(file, None, format!("{HEADER}{VERSION}\n{lines}").as_bytes())
        {
            Ok(()) => Ok(()),
            Err(problem) => self.give_up(runtime, &format!("cannot be written ({problem})")),
        }
    }

    fn reload(&mut self, runtime: &mut Runtime) -> Result<()> {
        let Some(file) = self.file.clone() else { return Ok(()) };
        let bytes = match runtime.host.read_file(&file, 0, u64::MAX) {
            Ok(bytes) => bytes,
            Err(problem) if problem.kind() == ErrorKind::NotFound => return Ok(()),
            Err(problem) => return self.give_up(runtime, &format!("cannot be read ({problem})")),
        };
        match parse(&bytes) {
            Contents::Lessons(lessons) => self.lessons.extend(lessons),
            Contents::Newer => self.give_up(runtime, "was saved by a newer jlite")?,
            Contents::Damaged => {
                let mut names =
                    (1..).map(|number| file.with_extension(format!("damaged-{number}")));
                let aside =
                    names.find(|name| runtime.host.inspect(name).is_err()).unwrap_or_default();
                if runtime.host.write_file(&aside, None, &bytes).is_err() {
                    return self.give_up(runtime, "is damaged");
                }
                warn(
                    runtime,
                    &format!(
                        "{} is damaged, and has been set aside as {}",
                        file.display(),
                        aside.display()
                    ),
                )?;
                self.save(runtime)?;
            }
        }
        Ok(())
    }

    fn give_up(&mut self, runtime: &mut Runtime, reason: &str) -> Result<()> {
        let file = self.file.take().unwrap_or_default();
        warn(runtime, &format!("{} {reason}, so progress will not be saved", file.display()))
    }
}

fn warn(runtime: &mut Runtime, text: &str) -> Result<()> {
    runtime.write(Stream::Error, format!("jlite: {text}\n").as_bytes())
}

fn parse(bytes: &[u8]) -> Contents {
    let mut lines = str::from_utf8(bytes).unwrap_or_default().lines();
    let entry = |line: &str| {
        line.split_once(' ')
            .and_then(|(done, lesson)| Some((lesson.to_owned(), Record::parse(done)?)))
    };
    match lines.next().and_then(|header| header.strip_prefix(HEADER)?.parse::<u32>().ok()) {
        Some(1..=VERSION) => lines
            .filter(|line| !line.is_empty())
            .map(entry)
            .collect::<Option<_>>()
            .map_or(Contents::Damaged, Contents::Lessons),
        Some(version) if version > VERSION => Contents::Newer,
        _ => Contents::Damaged,
    }
}
