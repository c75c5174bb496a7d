//! What the page asks of the interpreter.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jlite::{Assistant, Check, Echo, Ending, Session};
use serde_json::{Value, json};

use crate::host::Browser;
use crate::page;

/// What a transcript puts before each sentence.
const PROMPT: &str = "   ";

/// The session, and the host that it shares with this side.
pub struct Worker {
    session: Session,
    browser: Browser,
}

impl Default for Worker {
    fn default() -> Worker {
        let browser = Browser::default();
        let mut session = Session::new(browser.clone());
        session.set_arguments([b"jlite".to_vec()]);
        Worker { session, browser }
    }
}

impl Worker {
    pub fn serve(&mut self, request: &Value) {
        let field = |name: &str| request[name].as_str().unwrap_or_default();
        let number = |name: &str| request[name].as_u64().unwrap_or(0) as usize;
        let (text, path) = (field("text"), Path::new(field("path")));
        let progress = Some(Path::new(field("progress")));
        self.session.monitor().calm();
        let ending = match field("do") {
            "answer" | "command" => self.answer(text),
            "replay" => self.replay(text),
            "run" => self.run(path, number("line"), text),
            "script" => self.script(path),
            "check" => {
                let mut check = Check::default();
                check.is_exact = path.extension().is_some_and(|extension| extension == "ijt");
                check.run(&[path.into()], self.browser.clone())
            }
            "explain" => {
                self.type_in(text);
                let sentence = self.browser.lines.borrow_mut().pop_front().unwrap_or_default();
                self.session.explain_aside(sentence.as_bytes(), number("depth"))
            }
            "learn" => self.session.learn(Some(path), progress),
            "lessons" => {
                let files = request["paths"].as_array().into_iter().flatten();
                let files: Vec<PathBuf> =
                    files.filter_map(|file| Some(file.as_str()?.into())).collect();
                self.session.list_lessons(&files, progress)
            }
            "receive" => {
                let bytes =
                    request["bytes"].as_str().and_then(|bytes| BASE64_STANDARD.decode(bytes).ok());
                self.browser.files.borrow_mut().receive(path, bytes);
                Ending::Done
            }
            "forget" => {
                self.browser.files.borrow_mut().forget(path);
                Ending::Done
            }
            _ => Ending::MISUSE,
        };
        self.browser.lines.take();
        self.browser.report_changes();
        page::send(&json!({
            "is": "done",
            "succeeded": matches!(ending, Ending::Done | Ending::Exit(0)),
            "status": if let Ending::Exit(status) = ending { Some(status) } else { None },
            "isLearning": self.session.is_learning(),
            "names": self.session.assistant().to_json(),
        }));
    }

    fn type_in(&self, text: &str) {
        self.browser.lines.replace(text.lines().map(String::from).collect());
    }

    /// Answers lines as the console does, unless one is stopped.
    fn answer(&mut self, text: &str) -> Ending {
        // A line that is empty goes on with a lab.
        self.type_in(if text.is_empty() { "\n" } else { text });
        let mut ending = Ending::Done;
        while matches!(ending, Ending::Done | Ending::Failed)
            && !self.browser.lines.borrow().is_empty()
        {
            ending = self.session.answer(Echo::Results).unwrap_or(ending);
        }
        ending
    }

    /// Runs the sentences of a transcript. They are no answers to an exercise.
    fn replay(&mut self, transcript: &str) -> Ending {
        let mut lines: Vec<&str> = transcript.lines().collect();
        while let Some(start) = lines.iter().position(|line| line.starts_with(PROMPT)) {
            let rest = lines[start..].join("\n");
            let length = Assistant::default().pieces(&rest).first().map_or(0, |piece| {
                let is_on_this_line = !rest[..piece.range.start].contains('\n');
                if is_on_this_line { rest[..piece.range.end].matches('\n').count() } else { 0 }
            });
            let sentence = lines[start..=start + length].join("\n");
            self.browser.printed.replace(Some(Vec::new()));
            let ending = self.run_piece(None, 1, &sentence[PROMPT.len()..]);
            let printed = self.browser.printed.take().unwrap_or_default();
            if !matches!(ending, Ending::Done | Ending::Failed) {
                return ending;
            }
            // Output may start as a prompt does, so what was really printed is passed over.
            let printed = String::from_utf8_lossy(&printed);
            let after = lines[start + length + 1..].iter().zip(printed.lines());
            let output =
                after.take_while(|(line, printed)| line.trim_end() == printed.trim_end()).count();
            lines.drain(..start + length + 1 + output);
        }
        Ending::Done
    }

    /// Runs some of the editor's text, which starts on this line, as far as its first error.
    fn run(&mut self, name: &Path, mut line: usize, text: &str) -> Ending {
        let mut counted = 0;
        for piece in Assistant::default().pieces(text) {
            let start = text[..piece.range.start].rfind('\n').map_or(0, |end| end + 1);
            line += text[counted..start].matches('\n').count();
            counted = start;
            match self.run_piece(Some(name), line, &text[start..piece.range.end]) {
                Ending::Done => {}
                ending => return ending,
            }
        }
        Ending::Done
    }

    fn run_piece(&mut self, name: Option<&Path>, line: usize, text: &str) -> Ending {
        page::send(&json!({ "is": "sentence", "text": text }));
        self.session.run_from(name, line, text.as_bytes(), Echo::Results)
    }

    /// Runs a file as `jlite FILE` does.
    fn script(&mut self, path: &Path) -> Ending {
        let text = self.browser.files.borrow().contents(path).ok().flatten().map(Vec::from);
        let words = [b"jlite", path.as_os_str().as_encoded_bytes()];
        self.session.set_arguments(words.map(Vec::from));
        text.map_or(Ending::MISUSE, |text| self.session.run(Some(path), &text, Echo::Results))
    }
}
