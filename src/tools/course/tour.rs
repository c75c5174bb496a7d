//! A lab in progress. It gives a section at a time, with a live prompt between them.

use std::path::Path;

use super::lab::{Lab, Step};
use super::playing::{run_and_show, survive};
use super::progress::{Progress, Record};
use super::show;
use crate::error::{Cause, Error, Result};
use crate::machine::eval::{self, Echo};
use crate::machine::runtime::{LocaleId, Runtime};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::{Passage, Stage};
use crate::source::{Origin, Span};
use crate::tools::commands::{self, Console};
use crate::tools::debugger::Input;

/// The locale of a lab's own settings.
const HOME: &str = "jlab";
/// Each add-on is asked for alone, so that one which is missing does not cost the others.
const DEPENDENCIES: &[u8] = b"{{ for_addon. cutopen (LF , ' ') charsub , y do. \
    try. require addon catch. echo }: 13!:12 '' end. end. }}^:(0 < #) \". 'LABDEPENDS'";

pub struct Tour {
    lab: Lab,
    /// The name under which the learner's place is kept.
    key: String,
    progress: Progress,
    /// The section that was given last.
    current: usize,
    /// How many sections have been run, whether or not they were shown.
    reached: usize,
}

impl Tour {
    /// Gives the first section, or the one at which the learner left.
    pub fn start(runtime: &mut Runtime, lab: Lab, key: String, progress: Progress) -> Result<Tour> {
        let place = Some(progress.of(&key).reached).filter(|&done| done < lab.sections.len());
        let mut passages = vec![Passage::Title(lab.title.clone()), Passage::LabGuide];
        if place > Some(0) {
            passages.extend(Passage::read("It goes on from where you left it."));
        }
        show(runtime, Stage::Reading, passages)?;
        let mut tour = Tour { lab, key, progress, current: 0, reached: 0 };
        tour.prepare(runtime)?;
        tour.give(runtime, place.unwrap_or(0))?;
        Ok(tour)
    }

    /// Answers a line that the learner has typed, and says whether the lab goes on.
    pub fn answer(
        &mut self,
        runtime: &mut Runtime,
        console: &mut Console,
        line: &Span,
    ) -> Result<bool> {
        let typed = String::from_utf8_lossy(line.text());
        let total = self.lab.sections.len();
        match typed.split_whitespace().collect::<Vec<_>>()[..] {
            [] | [")next"] if self.current + 1 == total => {
                self.progress
                    .record(runtime, &self.key, |record| *record = Record::up_to(total))?;
                return show(runtime, Stage::End { next: None }, Vec::new()).map(|()| false);
            }
            [] | [")next"] => self.give(runtime, self.current + 1),
            [")back"] => self.give(runtime, self.current.saturating_sub(1)),
            [")again"] => self.give(runtime, self.current),
            [")chapter" | ")chapters", ref wanted @ ..] => match self.chapter(&wanted.join(" ")) {
                Some(first) => self.give(runtime, first),
                None => show(runtime, Stage::Reading, self.contents()),
            },
            [")help"] => show(runtime, Stage::Reading, vec![Passage::LabGuide]),
            [")quit"] => return show(runtime, Stage::Left, Vec::new()).map(|()| false),
            _ => commands::run(runtime, console, line)
                .unwrap_or_else(|| {
                    let input = Input::Line(line.clone());
                    console
                        .debugger
                        .supervise(runtime, input, |it| run_and_show(it, line))
                        .map(drop)
                })
                .or_else(|error| survive(runtime, error)),
        }?;
        Ok(true)
    }

    /// The first section of a chapter, which is given by its number or by some of its title.
    fn chapter(&self, wanted: &str) -> Option<usize> {
        let chapters = &self.lab.chapters;
        let is_meant = |(title, _): &&(String, usize)| {
            !wanted.is_empty() && title.to_lowercase().contains(&wanted.to_lowercase())
        };
        let chapter = match wanted.parse::<usize>() {
            Ok(number) => chapters.get(number.checked_sub(1)?),
            Err(_) => chapters.iter().find(is_meant),
        };
        chapter.map(|&(_, first)| first)
    }

    fn contents(&self) -> Vec<Passage> {
        let titles: Vec<_> = self.lab.chapters.iter().map(|(title, _)| title.clone()).collect();
        match titles.is_empty() {
            true => Passage::read("This lab has no chapters."),
            false => vec![Passage::Chapters(titles)],
        }
    }

    /// Runs the lines above the first section, and loads what they say that the lab depends on.
    fn prepare(&self, runtime: &mut Runtime) -> Result<()> {
        let home = runtime.locales.open(HOME)?;
        let file = Path::new(&self.key);
        let folder = file.parent().map(|folder| folder.join("")).unwrap_or_default();
        for (name, path) in [("LABFILE", file), ("LABPATH", &folder)] {
            assign(runtime, home, name, path.as_os_str().as_encoded_bytes());
        }
        runtime.at_top_level(home, |runtime| {
            self.run(runtime, &self.lab.header, Echo::Nothing)?;
            eval::run_script(runtime, DEPENDENCIES, Origin::Library, Echo::Nothing, survive)
        })
    }

    /// Shows a section and runs it. Any that were passed over are run unseen, for their names.
    fn give(&mut self, runtime: &mut Runtime, place: usize) -> Result<()> {
        for earlier in self.reached..place {
            runtime.capture(|runtime| self.perform(runtime, earlier)).0?;
        }
        (self.current, self.reached) = (place, self.reached.max(place + 1));
        self.progress.record(runtime, &self.key, |record| *record = Record::up_to(place))?;
        let (lab, section) = (&self.lab, &self.lab.sections[place]);
        let chapter = lab.chapter_of(place).filter(|&number| lab.chapters[number].1 == place);
        let chapter = chapter.map(|number| {
            Passage::Title(format!("Chapter {}: {}", number + 1, lab.chapters[number].0))
        });
        let heading = format!("{} ({} of {})", section.title, place + 1, lab.sections.len());
        let text = [Passage::Heading(heading.trim().into()), Passage::Plain(section.prose.clone())];
        show(runtime, Stage::Section, chapter.into_iter().chain(text).collect())?;
        self.perform(runtime, place)
    }

    fn perform(&self, runtime: &mut Runtime, place: usize) -> Result<()> {
        let outcome = self.lab.sections[place].steps.iter().try_for_each(|step| match step {
            Step::Shown(lines) => self.run(runtime, lines, Echo::Sentences),
            Step::Hidden(lines) => self.run(runtime, lines, Echo::Nothing),
            Step::Script(text) => {
                for locale in [runtime.locales.open(HOME)?, LocaleId::Z] {
                    assign(runtime, locale, "SCRIPT", text);
                }
                Ok(())
            }
        });
        outcome.or_else(|error| survive(runtime, error))
    }

    /// An error costs only its own sentence, but an interrupt stops them all.
    fn run(&self, runtime: &mut Runtime, lines: &[Span], echo: Echo) -> Result<()> {
        let go_on = |runtime: &mut Runtime, error: Error| match error.cause() {
            Cause::Interrupted => Err(error),
            _ => survive(runtime, error),
        };
        eval::run_lines(runtime, lines.into(), self.lab.origin.clone(), echo, go_on)
    }
}

fn assign(runtime: &mut Runtime, locale: LocaleId, name: &str, text: &[u8]) {
    let name = Name::new(name.as_bytes()).expect("the names of a lab are well formed");
    runtime.locales.names_mut(locale).insert(name, Noun::text(text).into());
}
