//! Reading lines from a person.

use std::collections::VecDeque;
use std::io;

use jlite::Reading;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::helper::{LineHelper, Names};
use super::history::{self, History};
use crate::system::{Keyboard, output, pipes, screen, watchdog};

pub const PROMPT: &str = "   ";

/// The keyboard of an attended session. It hands a paste over one line at a time.
pub struct LineEditor {
    editor: Editor<LineHelper, MemHistory>,
    history: History,
    /// The lines of a paste that have not been asked for yet.
    pasted: VecDeque<String>,
}

impl LineEditor {
    pub fn new(names: Names) -> rustyline::Result<LineEditor> {
        screen::insure();
        let colours = if output::has_colour() { ColorMode::Enabled } else { ColorMode::Disabled };
        let config = Config::builder()
            .max_history_size(history::RECALLED)?
            .completion_type(CompletionType::List)
            .color_mode(colours)
            .build();
        let recall = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, recall)?;
        editor.set_helper(Some(LineHelper::new(names)));
        let history = History::locate();
        for line in history.recent() {
            editor.add_history_entry(line)?;
        }
        watchdog::protect_names();
        Ok(LineEditor { editor, history, pasted: VecDeque::new() })
    }

    fn ask(&mut self, prompt: &str, reading: Reading) -> rustyline::Result<String> {
        if !output::is_dumb() {
            return self.editor.readline(prompt);
        }
        // Nothing is redrawn here, so a question still shows. Ctrl-C comes as a signal, not a key.
        if reading != Reading::Answer {
            output::write(prompt.as_bytes())?;
            output::take_unfinished_line();
        }
        if pipes::await_line().is_err() && watchdog::is_interrupted() {
            watchdog::calm();
            output::write(b"\n")?;
            return Err(ReadlineError::Interrupted);
        }
        self.editor.readline("")
    }

    /// Reads one line or one paste, and says whether there was any.
    fn edit(&mut self, reading: Reading) -> io::Result<bool> {
        let expects_code = reading != Reading::Answer;
        if let Some(helper) = self.editor.helper_mut() {
            helper.expects_code = expects_code;
        }
        let prompt = prompt(reading)?;
        let text = loop {
            match self.ask(&prompt, reading) {
                Ok(text) => break text,
                Err(ReadlineError::Eof) => return Ok(false),
                Err(ReadlineError::Interrupted) if reading == Reading::Sentence => {}
                Err(ReadlineError::Interrupted) => return Err(io::ErrorKind::Interrupted.into()),
                Err(ReadlineError::Io(problem)) if problem.kind() == io::ErrorKind::InvalidData => {
                    output::complain("that was not UTF-8, so the line is dropped");
                }
                Err(problem) => return Err(io::Error::other(problem)),
            }
        };
        let text = text.trim_start_matches('\u{feff}');
        self.pasted.extend(text.strip_suffix('\n').unwrap_or(text).split('\n').map(String::from));
        for line in self.pasted.iter().filter(|line| expects_code && !line.trim().is_empty()) {
            if self.editor.add_history_entry(line).unwrap_or(false) {
                self.history.record(line);
            }
        }
        Ok(true)
    }
}

/// The editor redraws its whole line, so a question that a program left there becomes the prompt.
fn prompt(reading: Reading) -> io::Result<String> {
    if reading == Reading::Answer {
        return Ok(String::from_utf8_lossy(&output::take_unfinished_line()).into_owned());
    }
    output::finish_line()?;
    Ok(if reading == Reading::Sentence { PROMPT } else { "" }.to_owned())
}

impl Keyboard for LineEditor {
    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        if reading == Reading::Sentence {
            screen::release();
            if watchdog::calm() {
                self.pasted.clear();
            }
        }
        if self.pasted.is_empty() && !self.edit(reading)? {
            return Ok(None);
        }
        Ok(self.pasted.pop_front().map(String::into_bytes))
    }

    fn read_rest(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        while let Some(line) = self.read_line(Reading::Answer)? {
            text.extend(line.iter().chain(b"\n"));
        }
        Ok(text)
    }
}
