//! When a name is not what a body's code took it for. The parse table finishes the sentence, and the
//! code is made again, to assume nothing of that name.

use super::general::{Machine, failure};
use super::{Owner, Resumption, Stop};
use crate::error::Result;
use crate::machine::eval::body::Body;
use crate::machine::eval::words::{Fragment, Term};
use crate::machine::optimise::code::{Checkpoint, Code, Instruction, Origin, Piece};
use crate::machine::optimise::liveness::RegisterSet;
use crate::machine::runtime::{Reference, Runtime, Value};
use crate::name::Name;
use crate::source::Span;
use crate::vocabulary::Part;

/// A body whose names keep changing their parts of speech keeps its last code.
const MOST_SURPRISES: usize = 32;

/// Whether a body's code can start at one of its instructions.
pub fn admits(runtime: &Runtime, code: &Code, body: &Body, address: usize) -> bool {
    code.entries[address].is_some_and(|(_, nouns)| are_names_as_assumed(runtime, code, body, nouns))
}

fn are_names_as_assumed(runtime: &Runtime, code: &Code, body: &Body, nouns: RegisterSet) -> bool {
    let not_nouns =
        nouns.iter().filter(|&slot| !matches!(runtime.slot(slot), Some(Value::Noun(_))));
    let taken = code.vacant.iter().filter(|&slot| runtime.slot(slot).is_some());
    let doubtful = if code.assumptions.hold(runtime) { &[][..] } else { &code.assumptions.all };
    let changed = doubtful.iter().filter(|one| !one.holds(runtime)).map(|one| one.name);
    let mut is_as_assumed = true;
    for name in not_nouns.chain(taken).map(|slot| body.layout[slot]).chain(changed) {
        note(body, name, runtime.find(name.into()).map_or(Part::Verb, Value::part));
        is_as_assumed = false;
    }
    is_as_assumed
}

fn note(body: &Body, name: Name, part: Part) {
    let mut surprises = body.cache.surprises.borrow_mut();
    let latest = surprises.iter().rfind(|(other, _)| *other == name);
    if latest.is_none_or(|&(_, was)| was != part && surprises.len() < MOST_SURPRISES) {
        surprises.push((name, part));
        drop(surprises);
        body.cache.keep(None);
    }
}

impl Machine<'_> {
    fn body(&self) -> &Body {
        let Owner::Body(body) = self.owner else { unreachable!("only a body has checkpoints") };
        body
    }

    pub(super) fn check(
        &mut self,
        checkpoint: &Checkpoint,
        origin: &Origin,
    ) -> Result<(), Box<Stop>> {
        if !are_names_as_assumed(self.runtime, self.code, self.body(), checkpoint.nouns) {
            return Err(self.hand_over(checkpoint, origin));
        }
        self.version = self.runtime.version();
        Ok(())
    }

    pub(super) fn expect(
        &mut self,
        (reference, expected, checkpoint): &(Reference, Part, Checkpoint),
        instruction: &Instruction,
    ) -> Result<(), Box<Stop>> {
        let found = match (self.runtime.find(*reference), expected) {
            (Some(Value::Verb(_)), Part::Verb) if !instruction.gives() => return Ok(()),
            (Some(noun @ Value::Noun(_)), _) => Some(noun.clone()),
            _ => {
                let span = self.word_after(checkpoint, &instruction.origin).cloned();
                self.runtime.fetch(*reference, span.as_ref()).ok()
            }
        };
        match found.as_ref().map(Value::part) {
            Some(part) if part == *expected => {
                if instruction.gives() {
                    self.frame().set_value(instruction.to, found);
                }
                return Ok(());
            }
            Some(part) => note(self.body(), reference.name, part),
            None => {}
        }
        Err(self.hand_over(checkpoint, &instruction.origin))
    }

    /// The word that the table would take next.
    fn word_after(&self, checkpoint: &Checkpoint, origin: &Origin) -> Option<&Span> {
        let sentence = self.body().instructions[origin.address].sentence()?;
        Some(&sentence.words[checkpoint.words_left - 1].1)
    }

    /// Leaves the rest of a sentence to the table.
    pub(super) fn hand_over(&mut self, checkpoint: &Checkpoint, origin: &Origin) -> Box<Stop> {
        let Checkpoint { words_left, is_assigned, .. } = *checkpoint;
        match checkpoint.stack.iter().map(|piece| self.fragment(piece)).collect() {
            Ok(stack) => {
                let reason = Ok(Some(Resumption { words_left, stack, is_assigned }));
                Box::new(Stop { address: origin.address, reason })
            }
            Err(error) => failure(error, origin),
        }
    }

    /// A piece of the table's stack, as the table has it.
    pub(super) fn fragment(&mut self, (piece, span): &(Piece, Span)) -> Result<Fragment> {
        let held = piece.operand().and_then(|operand| self.frame().slot(operand).clone());
        let term = match (piece, held) {
            (Piece::Word(term), _) => term.clone(),
            (Piece::Named(reference), _) => {
                Term::Value(self.runtime.by_name(*reference, span)?.into())
            }
            (Piece::Amend(_, adverb), Some(m)) => {
                Term::Value(adverb.apply(self.runtime, m, None)?)
            }
            (_, held) => Term::Value(held.expect("what is on the stack stays in its register")),
        };
        Ok((term, span.clone()))
    }
}
