//! J's own command line, for the tools that call `jconsole`.

use std::ffi::OsString;
use std::io;

use jlite::{Echo, Ending, Reading, Session};

use crate::repl::{self, Names};
use crate::system::{Console, Keyboard, StandardInput, output};

/// Loads the script, runs the sentences after `-js`, and then answers the console whatever came of them.
pub fn run(mut words: Vec<OsString>) -> Ending {
    let has_option = |option: &str| words.iter().any(|word| word == option);
    let (prompts, edits) = (has_option("-prompt"), !has_option("-noel"));
    words.retain(|word| word != "-prompt" && word != "-noel");

    let names = Names::default();
    let prompted = edits.then(|| repl::open(&names)).flatten();
    let has_editor = prompted.is_some();
    let mut session = prompted.unwrap_or_else(|| match prompts || repl::is_attended() {
        true => Session::new(Console::new(Prompting::default())),
        false => Session::new(Console::new(StandardInput::default())),
    });
    let command = std::env::args_os().next().unwrap_or_default();
    let words: Vec<Vec<u8>> = words.into_iter().map(OsString::into_encoded_bytes).collect();
    session.set_arguments([command.into_encoded_bytes()].into_iter().chain(words.clone()));

    let ending = match session.run(None, &start_up(&words), Echo::Nothing) {
        Ending::Done | Ending::Failed | Ending::Interrupted if has_editor => {
            repl::converse(&mut session, &names)
        }
        Ending::Done | Ending::Failed => match session.converse(Echo::Results) {
            Ending::Failed => Ending::Done,
            ending => ending,
        },
        ending => ending,
    };
    std::mem::forget(session);
    ending
}

/// The J that the words ask for. The sentences make the body of a verb, so they may use control words.
fn start_up(words: &[Vec<u8>]) -> Vec<u8> {
    let end = words.iter().position(|word| word == b"-js").unwrap_or(words.len());
    let mut lines = Vec::new();
    if let Some(script) = words[..end].iter().find(|word| *word != b"-jprofile") {
        let quoted = script.split(|&byte| byte == b'\'').collect::<Vec<_>>().join(&b"''"[..]);
        lines.push([b"load < '", &quoted[..], b"'"].concat());
    }
    if let Some(sentences @ [_, ..]) = words.get(end + 1..) {
        lines.extend([b"(3 : 0) ''".into(), sentences.join(&b'\n'), b")".into()]);
    }
    lines.join(&b'\n')
}

/// Standard input, with a prompt before each sentence but no line editor.
#[derive(Default)]
struct Prompting(StandardInput);

impl Keyboard for Prompting {
    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        if reading != Reading::Sentence {
            return self.0.read_line(reading);
        }
        output::write(repl::PROMPT.as_bytes())?;
        let line = self.0.read_line(reading)?;
        if line.is_none() {
            output::write(b"\n")?;
        }
        Ok(line)
    }

    fn read_rest(&mut self) -> io::Result<Vec<u8>> {
        self.0.read_rest()
    }
}
