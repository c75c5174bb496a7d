//! The world as the interpreter sees it from a notebook: the console is a cell, and the rest is real.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use jlite::{Assistant, Entry, Host, Monitor, Reading, Report, Role, Stream};
use serde_json::{Value, json};

use super::bundle::bundle;
use super::channels::{Channels, Request};
use crate::system::{Console, MONITOR, StandardInput, settle};

/// What a client's console sends for Ctrl-D.
const END_OF_INPUT: &str = "\x04";
/// A longer value is streamed, so that it is never copied whole.
const LONGEST_RESULT: usize = 1 << 20;

/// The cell that is running.
#[derive(Default)]
pub struct Cell {
    /// The request for it, if its client can be asked for input.
    pub asker: Option<Rc<Request>>,
    pub count: usize,
    /// The lines that have not been read yet.
    pub lines: VecDeque<String>,
    /// Whether the sentence has stopped in the debugger, whose lines are asked for.
    pub has_stopped: bool,
    /// The latest diagnostic. It is the cell's error, unless something follows it.
    pub diagnostic: Option<Report>,
    pub result: Option<String>,
    /// What the client is to do when the cell is over.
    pub payload: Vec<Value>,
}

pub struct Notebook {
    channels: Rc<Channels>,
    cell: Rc<RefCell<Cell>>,
    world: RefCell<Console<StandardInput>>,
}

impl Notebook {
    pub fn new(channels: Rc<Channels>, cell: Rc<RefCell<Cell>>) -> Notebook {
        Notebook { channels, cell, world: Console::new(StandardInput::default()).into() }
    }

    /// The cell, which is evidently going on after any diagnostic.
    fn proceed(&self) -> RefMut<'_, Cell> {
        settle();
        let mut cell = self.cell.borrow_mut();
        if let Some(diagnostic) = cell.diagnostic.take() {
            self.channels.printer.print(Stream::Error, diagnostic.to_text().as_bytes());
        }
        cell
    }

    fn ask(&self, cell: &Cell, prompt: &str) -> io::Result<Option<String>> {
        let refusal = || io::Error::other("this client cannot ask for input");
        let line = self.channels.ask(cell.asker.as_ref().ok_or_else(refusal)?, prompt)?;
        Ok(Some(line).filter(|line| line != END_OF_INPUT))
    }
}

impl Host for Notebook {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.proceed();
        self.channels.printer.print(stream, bytes);
        Ok(())
    }

    /// The value of the last sentence is the cell's result.
    fn write_result(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut cell = self.proceed();
        let is_idle = |line: &String| {
            Assistant::default().highlight(line).iter().all(|token| token.role == Role::Comment)
        };
        let is_last = !cell.has_stopped && cell.lines.iter().all(is_idle);
        if !is_last || bytes.is_empty() || bytes.len() > LONGEST_RESULT {
            self.channels.printer.print(Stream::Output, bytes);
            return Ok(());
        }
        let text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(bytes));
        let content = json!({ "execution_count": cell.count, "data": { "text/plain": text }, "metadata": {} });
        self.channels.printer.publish("execute_result", &content);
        cell.result = Some(text.into());
        Ok(())
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        let mut cell = self.proceed();
        match report.kind() {
            "diagnostic" => cell.diagnostic = Some(report.clone()),
            // The debugger has printed where it is.
            "stop" => {}
            _ => {
                let content = json!({ "data": bundle(report), "metadata": {} });
                self.channels.printer.publish("display_data", &content);
            }
        }
        Ok(())
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        let mut cell = self.proceed();
        let line = match reading {
            Reading::Sentence => {
                cell.has_stopped = false;
                cell.lines.pop_front()
            }
            Reading::Continuation if !cell.has_stopped => cell.lines.pop_front(),
            Reading::Stopped => {
                cell.has_stopped = true;
                self.ask(&cell, "debug> ")?
            }
            _ => self.ask(&cell, "")?,
        };
        Ok(line.map(String::into_bytes))
    }

    fn edit(&mut self, _: &str, text: &[u8]) -> io::Result<Vec<u8>> {
        let text = String::from_utf8_lossy(text);
        let order =
            json!({ "source": "set_next_input", "text": text.trim_end(), "replace": false });
        self.proceed().payload.push(order);
        Err(io::Error::other("its text is in the next cell, to be changed and run there"))
    }

    fn monitor(&self) -> &'static Monitor {
        &MONITOR
    }

    fn read_key(&mut self, patience: Duration) -> io::Result<Option<String>> {
        self.sleep(patience);
        Ok(None)
    }

    jlite::delegate!(files_and_clocks);
}
