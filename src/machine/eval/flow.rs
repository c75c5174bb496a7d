//! Running the instructions of a definition. Optimised code takes over when the body is hot, and
//! hands back whatever it cannot do. Both keep all their state in the frame.

use std::rc::Rc;

use super::body::{Body, Instruction};
use super::sentence::Sentence;
use super::words::Outcome;
use crate::array::matches;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::optimise::{self, Resumption, Stop};
use crate::machine::runtime::{Runtime, Stepper, Value};
use crate::noun::Noun;

impl Body {
    #[inline(always)]
    pub fn in_frame<T>(
        &self,
        runtime: &mut Runtime,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        runtime.in_call_frame(&self.layout, self.slots() - self.layout.len(), work)
    }

    /// Runs the body of a verb, where each sentence must give a noun unless it is an assignment.
    #[inline(always)]
    pub fn run_verb(self: &Rc<Body>, runtime: &mut Runtime) -> Result<Noun> {
        match optimise::start(runtime, self) {
            Some(Ok(result)) => Ok(result),
            stop => self.finish_verb(runtime, stop.and_then(std::result::Result::err)),
        }
    }

    #[inline(never)]
    fn finish_verb(
        self: &Rc<Body>,
        runtime: &mut Runtime,
        stop: Option<Box<Stop>>,
    ) -> Result<Noun> {
        match self.run(runtime, stop, true)? {
            Value::Noun(noun) => Ok(noun),
            other => Err(Cause::NounRequired { found: other.part() }.into()),
        }
    }

    /// Runs the body of a modifier, which may give any part of speech.
    pub fn run_modifier(self: &Rc<Body>, runtime: &mut Runtime) -> Result<Value> {
        self.run(runtime, None, false)
    }

    /// Goes on from where optimised code stopped, or else from the start.
    fn run(
        self: &Rc<Body>,
        runtime: &mut Runtime,
        stop: Option<Box<Stop>>,
        is_verb: bool,
    ) -> Result<Value> {
        let Some(stepper) = runtime.stepper().filter(|_| self.is_users()) else {
            return self.run_to_end(runtime, stop, is_verb, None);
        };
        stepper.enter(runtime);
        let result = self.run_to_end(runtime, stop, is_verb, Some(&*stepper));
        stepper.leave(runtime, result.as_ref().ok()).and(result)
    }

    #[inline(never)]
    fn run_to_end(
        self: &Rc<Body>,
        runtime: &mut Runtime,
        mut stop: Option<Box<Stop>>,
        is_verb: bool,
        stepper: Option<&dyn Stepper>,
    ) -> Result<Value> {
        let (mut address, mut was_optimised) = (0, false);
        loop {
            if stop.is_none() {
                match optimise::join(runtime, self, address) {
                    Some(Ok(result)) => return Ok(result.into()),
                    outcome => stop = outcome.and_then(std::result::Result::err),
                }
            }
            was_optimised |= stop.is_some();
            let stop = stop.take().map(|stop| *stop);
            let Stop { address: at, reason } = stop.unwrap_or(Stop { address, reason: Ok(None) });
            if at >= self.instructions.len() {
                let result = runtime.slot_mut(self.result_slot()).take();
                return Ok(result.unwrap_or_else(|| Noun::nothing().into()));
            }
            if let Some((stepper, sentence)) = stepper.zip(self.instructions[at].sentence()) {
                stepper.before(runtime, &sentence.span, at)?;
            }
            address = match reason.and_then(|from| self.perform(runtime, at, from, is_verb)) {
                Ok(next) => next,
                Err(error) => self
                    .recover(runtime, at, error)
                    .map_err(|error| self.give_up(runtime, at, error, was_optimised))?,
            };
        }
    }

    /// Leaves what `)inspect` needs to know of this call, which an error is about to end.
    #[cold]
    fn give_up(
        &self,
        runtime: &mut Runtime,
        at: usize,
        error: Error,
        was_optimised: bool,
    ) -> Error {
        let latest = self.instructions[..=at].iter().rev().find_map(Instruction::sentence);
        match latest.filter(|sentence| sentence.span.is_users()) {
            None => error,
            Some(_) if was_optimised => error.leaving_optimised(),
            Some(sentence) => {
                let assigned = sentence.assigned_before(&error);
                runtime.note_failure(error, &sentence.span, assigned)
            }
        }
    }

    /// Carries out an instruction, and gives the address of the one to follow it.
    fn perform(
        &self,
        runtime: &mut Runtime,
        address: usize,
        from: Option<Resumption>,
        is_verb: bool,
    ) -> Result<usize> {
        let run = |sentence: &Sentence, runtime: &mut Runtime| match from {
            Some(from) => sentence.resume(runtime, from),
            None => sentence.run(runtime),
        };
        let (result, tested) = (self.result_slot(), self.tested_slot());
        match self.instructions[address] {
            Instruction::Run(ref sentence) => {
                // The last result may share a buffer that this sentence could reuse.
                *runtime.slot_mut(result) = None;
                *runtime.slot_mut(result) = match run(sentence, runtime)? {
                    Outcome::Assigned(value) => Some(value),
                    outcome if is_verb => noun_of(sentence, outcome)?.map(Value::Noun),
                    outcome => outcome.into_value(),
                };
            }
            Instruction::Test(ref sentence) => {
                if let Some(noun) = noun_of(sentence, run(sentence, runtime)?)? {
                    *runtime.slot_mut(tested) = Some(noun.into());
                }
            }
            Instruction::Assert(ref sentence) => {
                if let Some(found) = noun_of(sentence, run(sentence, runtime)?)? {
                    assert(found).map_err(|cause| sentence.refuse(cause))?;
                }
            }
            Instruction::Jump(to) => return limits::poll().map(|()| to),
            Instruction::JumpIfFalse(to) => {
                if !take_noun(runtime, tested).map_or(Ok(true), |noun| noun.is_true())? {
                    return Ok(to);
                }
            }
            Instruction::Keep { depth } => {
                let (kept, noun) = (self.kept_slot(depth), take_noun(runtime, tested));
                *runtime.slot_mut(kept) = Some(noun.unwrap_or_else(Noun::empty).into());
                *runtime.slot_mut(kept + 1) = Some(Noun::atom(-1_i64).into());
            }
            Instruction::Next { depth, slots, exit } => {
                let kept = self.kept_slot(depth);
                let items = take_noun(runtime, kept).unwrap_or_default();
                let latest = take_noun(runtime, kept + 1).and_then(|index| index.as_integer());
                let index = latest.map_or(0, |latest| latest + 1);
                let item = next_item(&items, index)?;
                let next = if item.is_some() { address + 1 } else { exit };
                *runtime.slot_mut(kept) = item.is_some().then(|| items.into());
                *runtime.slot_mut(kept + 1) = Some(Noun::atom(index).into());
                if let Some((item_slot, index_slot)) = slots {
                    *runtime.slot_mut(item_slot) = Some(item.unwrap_or_else(Noun::empty).into());
                    *runtime.slot_mut(index_slot) = Some(Noun::atom(index).into());
                }
                return Ok(next);
            }
            Instruction::Case { depth, otherwise } => {
                let case = take_noun(runtime, tested);
                let subject = runtime.slot(self.kept_slot(depth)).as_ref().and_then(Value::as_noun);
                if !subject.zip(case).map_or(Ok(true), |(subject, case)| selects(subject, &case))? {
                    return Ok(otherwise);
                }
            }
            Instruction::Throw(ref span) => return Err(Error::from(Cause::Throw).at(span)),
        }
        Ok(address + 1)
    }

    /// The address of the handler for an instruction's error, or the error again.
    #[cold]
    fn recover(&self, runtime: &mut Runtime, address: usize, error: Error) -> Result<usize> {
        let mut guards = self.guards.iter().filter(|guard| guard.instructions.contains(&address));
        let handler = match (error.cause(), &self.instructions[address]) {
            (_, Instruction::Throw(_)) => None,
            (Cause::Throw, _) => guards.find_map(|guard| guard.on_throw),
            _ => guards.find_map(|guard| guard.on_error).filter(|_| error.is_catchable()),
        };
        let Some(handler) = handler else { return Err(error) };
        *runtime.slot_mut(self.result_slot()) = None;
        *runtime.slot_mut(self.tested_slot()) = None;
        runtime.catch(error);
        Ok(handler)
    }
}

fn take_noun(runtime: &mut Runtime, slot: usize) -> Option<Noun> {
    if let Some(Value::Noun(noun)) = runtime.slot_mut(slot).take() { Some(noun) } else { None }
}

/// The noun that a sentence came to. Only an assignment may come to anything else.
fn noun_of(sentence: &Sentence, outcome: Outcome) -> Result<Option<Noun>> {
    match outcome {
        Outcome::Value(Value::Noun(noun)) | Outcome::Assigned(Value::Noun(noun)) => Ok(Some(noun)),
        Outcome::Value(other) => Err(sentence.refuse(Cause::NounRequired { found: other.part() })),
        _ => Ok(None),
    }
}

/// What `assert.` makes of a noun.
pub fn assert(found: Noun) -> Result<(), Cause> {
    let holds = found.atoms().is_ok_and(|bits| !bits.contains(&false));
    if holds { Ok(()) } else { Err(Cause::Assertion { found }) }
}

/// The item that a `for.` loop comes to at this index, unless it has ended.
#[inline(always)]
pub fn next_item(items: &Noun, index: i64) -> Result<Option<Noun>> {
    match (items.slice::<i64>(), index as usize) {
        (Some(integers), index) if items.rank() == 1 => {
            Ok(integers.get(index).copied().map(Noun::atom))
        }
        (_, index) => (index < items.tally()).then(|| items.item(index)).transpose(),
    }
}

/// Whether a `case.` takes a subject. Each is boxed if it is not, and one shared box is enough.
pub fn selects(subject: &Noun, case: &Noun) -> Result<bool> {
    fn contents(noun: &Noun) -> &[Noun] {
        noun.slice().filter(|boxes| !boxes.is_empty()).unwrap_or(std::slice::from_ref(noun))
    }
    for subject in contents(subject) {
        for choice in contents(case) {
            if matches(subject, choice)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
