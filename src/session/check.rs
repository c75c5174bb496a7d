//! Checking files of transcripts, and bringing them up to date.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Ending;
use super::playing::play;
use crate::error::Cause;
use crate::limits;
use crate::machine::runtime::{Host, Stream};
use crate::text::printable;
use crate::tools::transcripts::{Difference, Document, Format, Spacing, mend};

/// How to check transcripts, as `jlite check` does.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    /// Whether blank lines, and spaces at the ends of lines, count.
    pub is_exact: bool,
    /// Whether the optimiser is off.
    pub is_literal: bool,
    /// Whether the actual results are written into the files.
    pub updates: bool,
}

impl Check {
    /// Plays each of the host's files to a new interpreter, and writes to the host where they differ.
    pub fn run(self, files: &[PathBuf], host: impl Host + 'static) -> Ending {
        let monitor = host.monitor();
        let checker = Checker { options: self, host: Rc::new(RefCell::new(host)) };
        limits::supervise(monitor, || checker.check_all(files))
    }
}

struct Checker {
    options: Check,
    host: Rc<RefCell<dyn Host>>,
}

impl Checker {
    fn check_all(&self, files: &[PathBuf]) -> Ending {
        let mut worst = Ending::Done;
        for (place, path) in files.iter().enumerate() {
            match self.check(path) {
                Ok(()) => {}
                Err(Ending::Failed) if worst == Ending::MISUSE => {}
                Err(ending @ (Ending::Failed | Ending::MISUSE)) => worst = ending,
                Err(stopped) => {
                    let rest: Vec<_> =
                        files[place + 1..].iter().map(|path| name_of(path)).collect();
                    if !rest.is_empty() && matches!(stopped, Ending::TimedOut | Ending::Interrupted)
                    {
                        self.complain(&format!("not checked: {}", rest.join(", ")));
                    }
                    return stopped;
                }
            }
        }
        worst
    }

    fn check(&self, path: &Path) -> Result<(), Ending> {
        let name = name_of(path);
        let file = self.read(path).map_err(|problem| {
            self.complain(&format!("cannot read {name}: {problem}"));
            match limits::poll().as_ref().map_err(|stop| stop.cause()) {
                Err(Cause::Interrupted) => Ending::Interrupted,
                Err(Cause::TimedOut) => Ending::TimedOut,
                _ => Ending::MISUSE,
            }
        })?;
        let document = Rc::new(Document::new(&file, format_of(path)));
        for flaw in &document.flaws {
            self.complain(&format!("{name}:{}: {}", flaw.line, flaw.problem));
        }
        if self.options.updates && document.flaws.iter().any(|flaw| flaw.endangers_prose) {
            return Err(self.refuse(&name, "close the fence first", Ending::MISUSE));
        }
        if document.is_empty() {
            let wanted =
                if document.format == Format::Markdown { " in a fence marked `j`" } else { "" };
            self.complain(&format!("{name} has no transcript{wanted}, so nothing was checked"));
        }
        // Each is shown at once, since a later sentence may never end.
        let mut shown = Ok(());
        let differences = self.play(&document, &name, &mut |difference| {
            shown =
                shown.and_then(|()| self.print(&(difference.describe(&document, &name) + "\n")));
        })?;
        shown?;
        let count = match differences.len() {
            0 => return Ok(()),
            1 => "1 difference".into(),
            count => format!("{count} differences"),
        };
        let updated = match self.options.updates {
            true => self.update(path, &document, &differences),
            false => Err(Ending::Failed),
        };
        self.print(&format!("{name}: {}\n", if updated.is_ok() { "updated" } else { &count }))?;
        updated
    }

    /// Mends every difference, or else leaves the file as it is and says why.
    fn update(
        &self,
        path: &Path,
        document: &Document,
        differences: &[Difference],
    ) -> Result<(), Ending> {
        let name = name_of(path);
        let doubts: Vec<_> = differences.iter().filter_map(|found| found.doubt(document)).collect();
        for doubt in &doubts {
            self.complain(&format!("{name}:{}: {}", doubt.line, doubt.reason));
        }
        if !doubts.is_empty() {
            return Err(self.refuse(&name, "what was typed might be lost", Ending::Failed));
        }
        let misuse = |reason: &str| self.refuse(&name, reason, Ending::MISUSE);
        let mended = mend(document, differences)
            .ok_or_else(|| misuse("it or its output is not valid UTF-16"))?;
        let unwritable = |problem: io::Error| misuse(&problem.to_string());
        let ensure_unchanged = || match self.read(path).map_err(unwritable)? {
            now if now == document.file => Ok(()),
            _ => Err(misuse("it changed while it was being checked")),
        };
        ensure_unchanged()?;
        let draft = Rc::new(Document::new(&mended, document.format));
        if let Some(difference) = self.play(&draft, &name, &mut |_| {})?.first() {
            let sentence = difference.quote(&draft);
            let reason = format!(
                "it would still fail its check, since a second run differs at `{sentence}`"
            );
            return Err(self.refuse(&name, &reason, Ending::Failed));
        }
        ensure_unchanged()?;
        let written = self.host.borrow_mut().write_file(path, None, &mended);
        written.map_err(unwritable)
    }

    fn play(
        &self,
        document: &Rc<Document>,
        name: &str,
        report: &mut dyn FnMut(&Difference),
    ) -> Result<Vec<Difference>, Ending> {
        let spacing = if self.options.is_exact { Spacing::Exact } else { Spacing::Loose };
        let home = self.host.borrow_mut().current_folder();
        let differences =
            play(document, spacing, !self.options.is_literal, self.host.clone(), report);
        // A transcript may change folder, and the names of the other files start from this one.
        let returned = home.and_then(|home| self.host.borrow_mut().change_folder(&home));
        if let Some(problem) =
            returned.err().filter(|problem| problem.kind() != ErrorKind::Unsupported)
        {
            self.complain(&format!("cannot return to the folder: {problem}"));
        }
        differences.map_err(|stop| {
            let why = if stop.ending == Ending::TimedOut { "time ran out" } else { "interrupted" };
            let place = stop.sentence.map(|(line, sentence)| format!(":{line}: {sentence}"));
            self.complain(&format!("{why} while checking {name}{}", place.unwrap_or_default()));
            stop.ending
        })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.host.borrow_mut().read_file(path, 0, u64::MAX)
    }

    fn print(&self, text: &str) -> Result<(), Ending> {
        let written = self.host.borrow_mut().write(Stream::Output, text.as_bytes());
        written.map_err(|problem| {
            if problem.kind() == ErrorKind::BrokenPipe {
                return Ending::Abandoned;
            }
            self.complain(&format!("cannot write the output: {problem}"));
            Ending::Cut
        })
    }

    fn refuse(&self, name: &str, reason: &str, ending: Ending) -> Ending {
        self.complain(&format!("cannot update {name}: {reason}"));
        ending
    }

    fn complain(&self, complaint: &str) {
        // There is nowhere left to report a failure to report.
        let _ =
            self.host.borrow_mut().write(Stream::Error, format!("jlite: {complaint}\n").as_bytes());
    }
}

fn name_of(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

fn format_of(path: &Path) -> Format {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "md" || extension == "markdown" { Format::Markdown } else { Format::Plain }
}
