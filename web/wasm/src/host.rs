//! The world as the interpreter sees it from a page.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jlite::internal::Files;
use jlite::{Host, Monitor, Reading, Report, Stream};
use serde_json::json;

use crate::counted::MONITOR;
use crate::page::{self, Waited, Wanted};

/// The rows and columns that an animation may use.
const SCREEN: (usize, usize) = (40, 100);

/// Its clones share one console and one set of files.
#[derive(Clone)]
pub struct Browser {
    /// The lines that have been typed and not yet read.
    pub lines: Rc<RefCell<VecDeque<String>>>,
    /// What the running sentence has printed, if anyone wants to know.
    pub printed: Rc<RefCell<Option<Vec<u8>>>>,
    pub files: Rc<RefCell<Files>>,
}

impl Default for Browser {
    fn default() -> Browser {
        let files = Rc::new(Files::new(usize::MAX, || page::local_time()).into());
        Browser { lines: Rc::default(), printed: Rc::default(), files }
    }
}

impl Browser {
    /// Tells the page of each file that a program has written or removed.
    pub fn report_changes(&self) {
        let files = &mut *self.files.borrow_mut();
        for path in files.take_changes() {
            let name = path.to_string_lossy();
            page::send(&match files.contents(&path) {
                Ok(bytes) => {
                    json!({ "is": "written", "path": name, "bytes": bytes.map(|bytes| BASE64_STANDARD.encode(bytes)) })
                }
                Err(_) => json!({ "is": "removed", "path": name }),
            });
        }
    }

    fn ask(&self, wanted: Wanted) -> io::Result<Option<Vec<u8>>> {
        if !page::can_suspend() {
            return Err(io::Error::other("this browser cannot pause a program"));
        }
        self.report_changes();
        match page::wait(wanted, None) {
            Waited::InVain => Ok(None),
            Waited::Stopped => Err(ErrorKind::Interrupted.into()),
            Waited::Text(line) => Ok(Some(line)),
        }
    }
}

impl Host for Browser {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.printed.borrow_mut().iter_mut().for_each(|printed| printed.extend(bytes));
        page::write(stream, bytes);
        page::tick();
        Ok(())
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        // The page acts on the facts of these. The others it only shows, and their facts can be huge.
        let has_facts = matches!(report.kind(), "diagnostic" | "teaching" | "lessons" | "stop");
        let facts = has_facts.then(|| report.to_json());
        page::send(
            &json!({ "is": "report", "kind": report.kind(), "html": report.to_html(), "facts": facts }),
        );
        page::tick();
        Ok(())
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        if reading == Reading::Stopped && self.lines.borrow().is_empty() {
            let Some(text) = self.ask(Wanted::Sentence)? else { return Ok(None) };
            self.lines
                .replace(String::from_utf8_lossy(&text).split('\n').map(String::from).collect());
        }
        let Some(line) = self.lines.borrow_mut().pop_front() else {
            return if reading == Reading::Answer { self.ask(Wanted::Line) } else { Ok(None) };
        };
        let is_sentence = matches!(reading, Reading::Sentence | Reading::Stopped);
        let is = if is_sentence { "sentence" } else { "continuation" };
        page::send(&json!({ "is": is, "text": line }));
        Ok(Some(line.into_bytes()))
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        while let Some(line) = self.read_line(Reading::Answer)? {
            text.extend(line.iter().chain(b"\n"));
        }
        Ok(text)
    }

    /// The page opens the text in its editor, from which the user runs it.
    fn edit(&mut self, _: &str, text: &[u8]) -> io::Result<Vec<u8>> {
        page::send(&json!({ "is": "edit", "text": String::from_utf8_lossy(text) }));
        Err(io::Error::other("its text is in the editor, to be changed and run there"))
    }

    fn monitor(&self) -> &'static Monitor {
        &MONITOR
    }

    jlite::files_in_memory!();

    fn local_time(&mut self) -> f64 {
        page::local_time()
    }

    fn elapsed(&mut self) -> Duration {
        page::elapsed()
    }

    fn sleep(&mut self, time: Duration) {
        page::wait(Wanted::Nothing, Some(time));
    }

    fn terminal_size(&mut self) -> Option<(usize, usize)> {
        Some(SCREEN)
    }

    fn set_full_screen(&mut self, is_on: bool) -> io::Result<()> {
        page::send(&json!({ "is": "screen", "isOn": is_on }));
        Ok(())
    }

    fn read_key(&mut self, patience: Duration) -> io::Result<Option<String>> {
        Ok(match page::wait(Wanted::Key, Some(patience)) {
            Waited::Text(key) => Some(String::from_utf8_lossy(&key).into()),
            Waited::InVain | Waited::Stopped => None,
        })
    }
}
