//! Code for a sentence that is not hot, but is about to work on long arrays. One run is then enough
//! to pay for it, if its atomwise verbs can make a chain.

use super::code::{Instruction, Operation};
use super::execute::{LONG, run_on};
use super::lower;
use crate::error::Result;
use crate::machine::eval::Sentence;
use crate::machine::eval::body::{self, Body};
use crate::machine::eval::words::{Fragment, Term};
use crate::machine::runtime::{Effects, Reference, Runtime, Value};
use crate::noun::Noun;

/// Whether a sentence mentions a long array, or a number that could be the length of one.
#[inline]
pub fn has_long_noun(runtime: &Runtime, words: &[Fragment]) -> bool {
    let is_long =
        |noun: &Noun| noun.len().max(noun.as_integer().unwrap_or(0).max(0) as usize) >= LONG;
    words.iter().any(|(term, _)| match term {
        Term::Name(name) => runtime.find(*name).and_then(Value::as_noun).is_some_and(is_long),
        term => term.value().and_then(Value::as_noun).is_some_and(is_long),
    })
}

/// The noun that a sentence comes to from its word at `start` on, if it has a chain and leaves
/// names alone. The nouns that it names are given to it as arguments.
pub fn head_start(
    runtime: &mut Runtime,
    sentence: &Sentence,
    start: usize,
) -> Option<Result<Noun>> {
    let (mut layout, mut nouns) = (Vec::new(), Vec::new());
    let mut words = vec![sentence.words[0].clone()];
    for (term, span) in &sentence.words[start..] {
        let term = match *term {
            Term::Name(reference @ Reference { name, .. }) => {
                let noun = runtime.find(reference).and_then(Value::as_noun);
                if let Some(noun) = noun.filter(|_| !layout.contains(&name)) {
                    layout.push(name);
                    nouns.push(noun.clone());
                }
                Term::Name(Reference { name, slot: layout.iter().position(|&it| it == name) })
            }
            Term::Value(_) | Term::Open | Term::Close => term.clone(),
            _ => return None,
        };
        words.push((term, span.clone()));
    }
    let instructions = vec![body::Instruction::Run(Sentence::of(sentence.span.clone(), words))];
    let (arguments, given) = (layout.len(), layout.len());
    let body = Body { instructions, layout: layout.into(), arguments, given, ..Body::default() };
    let code = lower::body(runtime, &body)?;
    let has =
        |test: fn(&Instruction) -> bool| code.instructions.iter().filter(|it| test(it)).count();
    let links = has(|it| it.is_step() || it.fold().is_some());
    // The parse table would change the name's own buffer.
    let updates = start > 1 && has(|it| it.updated().is_some()) > 0;
    let is_noun =
        has(|it| matches!(it.operation, Operation::Leave) || it.checkpoint().is_some()) == 0;
    (links > 1
        && !updates
        && is_noun
        && code.effects < Effects::Names
        && code.assumptions.hold(runtime))
    .then(|| run_on(runtime, &code, &body, nouns))
}
