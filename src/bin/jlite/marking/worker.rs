//! The process that marks one submission. It tells its parent of each step as it starts, a line at a
//! time, so that one which ends the process is known.

use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use jlite::Ending;
use jlite::internal::{Examination, Invigilator, Named};
use serde_json::{Value, json};

use super::name_of;
use crate::arguments::Mark;
use crate::system::{MONITOR, copying, files, output, status};

/// How long a step has to stop by itself, once its time is up.
const GRACE: Duration = Duration::from_millis(500);
/// The most bytes in all the files of a submission.
const LARGEST: u64 = 10_000_000;
/// When so many of a submission's steps have run out of time, the others get a tenth as long.
const PATIENCE: usize = 20;

pub enum Event {
    Started(u64),
    /// A step has run out of time.
    Late(u64),
    /// The marks, and the student's page.
    Marked(Value, String),
}

impl Event {
    fn send(self) {
        let line = match self {
            Event::Started(step) => json!({ "started": step }),
            Event::Late(step) => json!({ "late": step }),
            Event::Marked(marks, page) => json!({ "marks": marks, "page": page }),
        };
        // With no parent to read it, there is nothing more to do.
        if writeln!(io::stdout(), "{line}").is_err() {
            process::exit(1);
        }
    }

    pub fn read(line: &[u8]) -> Option<Event> {
        let mut line: Value = serde_json::from_slice(line).ok()?;
        let step =
            line["started"].as_u64().map(Event::Started).or(line["late"].as_u64().map(Event::Late));
        step.or_else(|| Some(Event::Marked(line["marks"].take(), line["page"].as_str()?.into())))
    }
}

/// Tells a thread when each step starts and when it finishes.
struct Timer<'a> {
    skipped: &'a [usize],
    step: usize,
    /// It is sent the number of a step at each end, and answers when it has done with that step.
    signals: (Sender<usize>, Receiver<()>),
}

impl<'a> Timer<'a> {
    fn new(time: Duration, skipped: &'a [usize]) -> Timer<'a> {
        let ((signal, signals), (acknowledge, acknowledgements)) = (channel(), channel());
        let mut late = skipped.len();
        thread::spawn(move || {
            let is_over = |time| signals.recv_timeout(time) != Err(RecvTimeoutError::Timeout);
            while let Ok(step) = signals.recv() {
                if !is_over(if late < PATIENCE { time } else { time / 10 }) {
                    late += 1;
                    Event::Late(step as u64).send();
                    // To word an error calms the monitor, so it is interrupted again and again.
                    let stops = |_| {
                        MONITOR.interrupt();
                        is_over(GRACE / 50)
                    };
                    if !(0..50).any(stops) {
                        process::exit(1);
                    }
                }
                let _ = acknowledge.send(());
            }
        });
        Timer { skipped, step: 0, signals: (signal, acknowledgements) }
    }
}

impl Invigilator for Timer<'_> {
    fn start(&mut self) -> bool {
        self.step += 1;
        let may_run = !self.skipped.contains(&self.step);
        if may_run {
            Event::Started(self.step as u64).send();
            let _ = self.signals.0.send(self.step);
        }
        may_run
    }

    fn finish(&mut self) {
        let _ = self.signals.0.send(self.step);
        let _ = self.signals.1.recv();
    }
}

pub fn work(options: &Mark, time: Duration, skipped: &[usize]) -> Ending {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let (path, submission) = (&options.homework, &options.submissions[0]);
    let homework = match files::read_all(path) {
        Ok(text) => (path.file_name().unwrap_or_default().into(), text),
        Err(problem) => return status::unreadable(path, &problem),
    };
    let data = match copying::sandbox_with(&options.data, Some(path)) {
        Ok(data) => data,
        Err((path, problem)) => return status::unreadable(&path, &problem),
    };
    let (own, trouble) = match copying::contents(submission, Some(path), LARGEST) {
        Ok(own) => (own, None),
        Err(problem) => (Vec::new(), Some(problem.to_string())),
    };
    let mut files = data.clone();
    // The teacher's data are not the student's to replace.
    for (name, bytes) in own.iter().filter(|(name, _)| data.inspect(name).is_err()) {
        files.receive(name, Some(bytes.clone()));
    }
    let is_script = |(name, _): &Named| !submission.is_dir() || is_j(name);
    let (name, scripts): (_, Vec<Named>) =
        (name_of(submission), own.into_iter().filter(is_script).collect());
    let trouble = trouble.or_else(|| scripts.is_empty().then(|| "it has no .ijs script".into()));
    let (monitor, clock) = (&MONITOR, || START.elapsed());
    let examination = Examination {
        homework: &homework,
        data,
        submission: (&name, &scripts),
        files,
        monitor,
        clock,
    };
    match examination.mark(&mut Timer::new(time, skipped)) {
        Ok((mut marks, page)) => {
            (marks["submission"], marks["unread"]) = (name.into(), trouble.into());
            Event::Marked(marks, page.to_page()).send();
            Ending::Done
        }
        Err(message) => {
            output::complain("the homework's own answers do not run, so nothing was marked");
            let _ = output::write_error(message.as_bytes());
            Ending::MISUSE
        }
    }
}

fn is_j(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ijs"))
}
