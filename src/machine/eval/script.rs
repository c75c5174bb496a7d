//! Running lines of text, one at a time or as a script, and showing what they come to.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::Outcome;
use super::body::{Body, Instruction};
use super::define::define_direct;
use super::sentence::{Sentence, Setting};
use crate::error::{Cause, Crumb, Error, Result};
use crate::limits;
use crate::machine::runtime::{Form, Reading, Runtime, Stream, Value};
use crate::machine::{optimise, representation};
use crate::source::{Origin, Span};
use crate::syntax::{Lines, Token, Word, read_words, script_lines};

/// What is printed as a script runs, besides what it writes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Echo {
    /// Nothing more.
    Nothing,
    /// The value of each sentence that is not an assignment.
    Results,
    /// Each sentence too, as if it were typed.
    Sentences,
}

/// Runs a sentence that has no more lines to draw on, as `".` does.
pub fn execute(runtime: &mut Runtime, line: &Span) -> Result<Outcome> {
    let tokens = read(line, &mut || Ok(None))?;
    sentence(runtime, &tokens, line)?.run(runtime)
}

/// The latest short texts that `".` has run, as sentences. A hash of a text gives its place.
#[derive(Default)]
pub struct RecentSentences([Option<(Span, Rc<Sentence>)>; 32]);

/// The same, for text that may well be run again.
pub fn execute_text(runtime: &mut Runtime, text: &[u8]) -> Result<Outcome> {
    const LONGEST: usize = 256;
    let recent = &runtime.stores.recent_sentences.0;
    let place = FxBuildHasher.hash_one(text) as usize % recent.len();
    if let Some((_, known)) = recent[place].clone().filter(|(line, _)| line.text() == text) {
        limits::descend()?;
        limits::poll()?;
        return known.run(runtime);
    }
    let line = Span::line(text.to_vec(), Origin::Text, 1);
    let tokens = read(&line, &mut || Ok(None))?;
    let sentence = Rc::new(sentence(runtime, &tokens, &line)?);
    // A number such as 1e9999999x is large, and a definition could come to hold anything.
    let is_small = |token: &Token| match &token.word {
        Word::Noun(noun) => !noun.kind().is_exact(),
        word => !matches!(word, Word::Direct(_)),
    };
    if text.len() <= LONGEST && runtime.is_optimising() && tokens.iter().all(is_small) {
        runtime.stores.recent_sentences.0[place] = Some((line, sentence.clone()));
    }
    sentence.run(runtime)
}

/// The latest short lines that assigned a noun, from which a message can tell where a value came from.
#[derive(Default)]
pub struct RecentAssignments(pub VecDeque<Span>);

impl RecentAssignments {
    fn keep(&mut self, line: &Span) {
        const MOST: usize = 256;
        const LONGEST: usize = 1000;
        if line.line.origin != Origin::Library && line.line.text.len() <= LONGEST {
            self.0.truncate(MOST - 1);
            self.0.push_front(line.clone());
        }
    }
}

/// Runs the sentence that starts on this line. A definition in it reads the lines that follow.
pub fn evaluate_line(runtime: &mut Runtime, line: &Span) -> Result<Outcome> {
    let tokens = read(line, &mut || runtime.next_line(Reading::Continuation))?;
    let outcome = sentence(runtime, &tokens, line)?.run(runtime);
    if let Ok(Outcome::Assigned(Value::Noun(_))) = outcome {
        runtime.stores.recent_assignments.keep(line);
    }
    runtime.stores.dependents.forget_all();
    outcome
}

/// The optimised form of a sentence, as text. Nothing is run.
pub fn optimised(runtime: &mut Runtime, line: &Span) -> Result<String> {
    let tokens = read(line, &mut || Ok(None))?;
    let instructions = vec![Instruction::Run(sentence(runtime, &tokens, line)?)];
    optimise::listing(runtime, &Rc::new(Body { instructions, ..Body::default() }))
}

/// Runs the sentence that starts on this line, and prints what `echo` asks for.
pub fn run_line(runtime: &mut Runtime, line: &Span, echo: Echo) -> Result<()> {
    if echo == Echo::Sentences {
        runtime.write(Stream::Output, &[b"   ", line.text(), b"\n"].concat())?;
    }
    let outer = std::mem::replace(&mut runtime.echoes_lines, echo == Echo::Sentences);
    let outcome = evaluate_line(runtime, line);
    runtime.echoes_lines = outer;
    match outcome? {
        Outcome::Value(value) if echo != Echo::Nothing => display(runtime, &value)
            .and_then(|text| runtime.write_result(&text))
            .map_err(|error| error.leaving(Crumb::Sentence(line.clone()))),
        _ => Ok(()),
    }
}

/// Runs a script. `on_error` may let it go on with the next line.
pub fn run_script(
    runtime: &mut Runtime,
    text: &[u8],
    origin: Origin,
    echo: Echo,
    on_error: fn(&mut Runtime, Error) -> Result<()>,
) -> Result<()> {
    run_lines(runtime, script_lines(text, &origin, 1)?, origin, echo, on_error)
}

/// Runs the lines of a script.
pub fn run_lines(
    runtime: &mut Runtime,
    lines: Vec<Span>,
    origin: Origin,
    echo: Echo,
    on_error: fn(&mut Runtime, Error) -> Result<()>,
) -> Result<()> {
    runtime.scripts.push((origin, lines.into_iter()));
    let mut result = Ok(());
    while result.is_ok()
        && let Ok(Some(line)) = runtime.next_line(Reading::Sentence)
    {
        result = run_line(runtime, &line, echo).or_else(|error| on_error(runtime, error));
    }
    runtime.scripts.pop();
    result
}

/// Prints a value as the result of a sentence is printed.
pub fn show(runtime: &mut Runtime, value: &Value) -> Result<()> {
    let text = display(runtime, value)?;
    runtime.write(Stream::Output, &text)
}

/// A verb's name stands for its definition.
fn display(runtime: &mut Runtime, value: &Value) -> Result<Vec<u8>> {
    let mut value = value.clone();
    if let Some(&Form::Name(name)) = value.form() {
        let undefined = Error::from(Cause::Undefined(name));
        let undefined = value
            .as_verb()
            .and_then(|verb| verb.span())
            .map_or(undefined.clone(), |span| undefined.at(span));
        value = runtime.lookup(name)?.ok_or(undefined)?;
    }
    representation::render(&value, &runtime.settings)
}

fn read(line: &Span, more: &mut Lines) -> Result<Vec<Token>> {
    limits::descend()?;
    limits::poll()?;
    read_words(line, more).map_err(|error| error.leaving(Crumb::Sentence(line.clone())))
}

fn sentence(runtime: &mut Runtime, tokens: &[Token], line: &Span) -> Result<Sentence> {
    let setting =
        Setting { layout: &[], read_only: &[], runs_at_once: false, define: define_direct };
    Sentence::new(runtime, tokens, line, &setting)
        .map_err(|error| error.leaving(Crumb::Sentence(line.clone())))
}
