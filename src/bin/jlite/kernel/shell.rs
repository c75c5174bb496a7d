//! The requests that need the session, one at a time.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use jlite::{Echo, Ending, Session};
use serde_json::{Value, json};

use super::channels::{Channels, Request};
use super::history::History;
use super::host::{Cell, Notebook};
use super::{assistance, bundle};
use crate::system::watchdog;

/// Cells that are sent together arrive no further apart than this.
const BURST: Duration = Duration::from_millis(50);

struct Shell {
    channels: Rc<Channels>,
    session: Session,
    cell: Rc<RefCell<Cell>>,
    history: History,
    /// The requests that were waiting when a cell failed.
    stranded: Vec<Request>,
}

/// Answers requests until the kernel is shut down.
pub fn serve(channels: Channels) {
    let (channels, cell) = (Rc::new(channels), Rc::<RefCell<Cell>>::default());
    let mut session = Session::new(Notebook::new(channels.clone(), cell.clone()));
    session.set_arguments([b"jlite".to_vec()]);
    let mut shell =
        Shell { channels, session, cell, history: History::default(), stranded: Vec::new() };
    while let Some(request) = shell.channels.next_request(Duration::MAX) {
        shell.answer(request, false);
        for request in std::mem::take(&mut shell.stranded) {
            shell.answer(request, true);
        }
    }
    // The system takes memory back far faster than it could be freed.
    std::mem::forget(shell);
}

impl Shell {
    fn answer(&mut self, request: Request, is_stranded: bool) {
        let (channels, request) = (self.channels.clone(), Rc::new(request));
        let message = &request.message;
        channels.calm();
        let work: &mut dyn FnMut() -> Value = match message.kind() {
            "execute_request" if is_stranded => {
                &mut || json!({ "status": "aborted", "execution_count": self.history.0.len() })
            }
            "execute_request" => &mut || self.execute(&request),
            "complete_request" => &mut || assistance::complete(&self.session.assistant(), message),
            "inspect_request" => &mut || assistance::inspect(&self.session.assistant(), message),
            "is_complete_request" => &mut || assistance::is_complete(message),
            "history_request" => &mut || self.history.recall(message),
            _ => return channels.control(&request),
        };
        channels.answer(&request, work);
    }

    fn execute(&mut self, request: &Rc<Request>) -> Value {
        let (channels, message) = (self.channels.clone(), &request.message);
        let (code, is_silent) = (message.text("code"), message.flag("silent", false));
        let is_stored = !is_silent && message.flag("store_history", true);
        let count = self.history.0.len() + usize::from(is_stored);
        channels.printer.attribute_to(Some(message).filter(|_| !is_silent));
        channels
            .printer
            .publish("execute_input", &json!({ "code": code, "execution_count": count }));
        self.cell.replace(Cell {
            asker: message.flag("allow_stdin", false).then(|| request.clone()),
            count,
            lines: code.lines().map(String::from).collect(),
            ..Cell::default()
        });
        let ending = self.run();
        channels.printer.flush();
        let Cell { diagnostic, result, mut payload, .. } = self.cell.take();
        if is_stored {
            self.history.0.push((code.into(), result));
        }
        // The names are kept after `exit`, since it is for the client to end the kernel.
        let error = match (ending, diagnostic) {
            (Ending::Done, _) => None,
            (Ending::Exit(0), _) => {
                payload.push(json!({ "source": "ask_exit", "keepkernel": false }));
                None
            }
            (Ending::Exit(status), _) => {
                let text = format!("the program ended with status {status}");
                Some(bundle::error("exit", &text, &format!("|{text}")))
            }
            (_, Some(diagnostic)) => Some(bundle::failure(&diagnostic)),
            (_, None) => Some(bundle::error("break", "break", "|break")),
        };
        let Some(mut error) = error else {
            return json!({ "status": "ok", "execution_count": count, "payload": payload, "user_expressions": {} });
        };
        channels.printer.publish("error", &error);
        // They are gathered before the reply, so that no cell is lost which was sent after it.
        if !is_silent && message.flag("stop_on_error", true) {
            self.stranded.extend(std::iter::from_fn(|| channels.next_request(BURST)));
        }
        error["status"] = "error".into();
        error["execution_count"] = count.into();
        error
    }

    /// Answers the cell's lines as the console does, as far as the first error.
    fn run(&mut self) -> Ending {
        loop {
            match self.session.answer(Echo::Results) {
                None => return Ending::Done,
                // The debugger takes an interrupt as `)abort`, which is no failure.
                Some(Ending::Done) if watchdog::is_interrupted() => return Ending::Interrupted,
                Some(Ending::Done) => {}
                Some(ending) => return ending,
            }
        }
    }
}
