//! Each instruction in general: by the verb that it came from, with errors as the plain evaluator has them.

use super::frame::Frame;
use super::{Owner, Stop, run_as};
use crate::array::Cells;
use crate::error::{Argument, Cause, Crumb, Error, Result};
use crate::limits;
use crate::machine::eval::assignment::share;
use crate::machine::eval::{assert, next_item, selects};
use crate::machine::optimise::code::{
    Amend, Code, Indices, Instruction, Operand, Operation, Origin,
};
use crate::machine::primitives::modifiers::amend::is_gerund;
use crate::machine::primitives::verbs::replace::{replace, replace_in_place};
use crate::machine::runtime::{Effects, Making, Reference, Runtime, Value, Verb, taken};
use crate::name::Name;
use crate::noun::Noun;

/// Code that is running.
pub struct Machine<'a> {
    pub runtime: &'a mut Runtime,
    pub code: &'a Code,
    pub(super) owner: Owner<'a>,
    pub base: usize,
    /// The version of the names at which the assumptions were last checked.
    pub version: u64,
}

impl<'a> Machine<'a> {
    #[inline(always)]
    pub fn frame(&mut self) -> Frame<'_> {
        Frame::new(self.runtime.registers(self.base).0, self.code)
    }

    #[inline(always)]
    fn take(&mut self, operand: Operand) -> Noun {
        self.frame().take(operand).expect("the code has made sure of its nouns")
    }

    #[inline(always)]
    fn arguments(&mut self, instruction: &Instruction) -> (Option<Noun>, Noun) {
        let [y, x, ..] = instruction.operands;
        (instruction.origin.is_dyad.then(|| self.take(x)), self.take(y))
    }

    #[inline(always)]
    fn verb<'b>(&self, origin: &'b Origin) -> &'b Verb
    where
        'a: 'b,
    {
        match (&origin.verb, self.owner) {
            (Some(verb), _) | (None, Owner::Verb(verb)) => verb,
            (None, Owner::Body(_)) => unreachable!("a body's applications have their verbs"),
        }
    }

    #[inline(always)]
    fn finish(&mut self, instruction: &Instruction, result: Result<Noun>) -> Result<(), Box<Stop>> {
        let result = result.map_err(|error| failure(error, &instruction.origin))?;
        self.frame().set(instruction.to, result);
        Ok(())
    }

    #[inline(never)]
    pub fn apply_by_code(&mut self, instruction: &Instruction) -> Result<(), Box<Stop>> {
        let (x, y) = self.arguments(instruction);
        let result = self.verb(&instruction.origin).apply(self.runtime, x, y);
        self.finish(instruction, result)
    }

    #[inline(never)]
    pub fn apply_by_action(&mut self, instruction: &Instruction) -> Result<(), Box<Stop>> {
        let result = self.apply(instruction);
        self.finish(instruction, result)
    }

    /// The verb that is called, if this code is its body and needs no frame.
    #[inline(always)]
    pub fn recursion<'b>(
        &self,
        callee: &'b (Reference, Option<Verb>),
        call: &Instruction,
    ) -> Option<&'b Verb> {
        let (Owner::Body(body), Some(verb)) = (self.owner, &callee.1) else { return None };
        let is_frameless =
            self.code.effects < Effects::Names && verb.is_defined_by(body, call.origin.is_dyad);
        (is_frameless && !limits::is_stack_low() && limits::is_calm()).then_some(verb)
    }

    #[inline(always)]
    pub fn recur(&mut self, verb: &Verb, name: Name, call: &Instruction) -> Result<(), Box<Stop>> {
        let (x, y) = self.arguments(call);
        let result = run_as(self.runtime, self.code, self.owner, x, y).map_err(|error| {
            let Origin { is_dyad, span, .. } = &*call.origin;
            verb.blame(error, *is_dyad).leaving(Crumb::Call { name, span: span.clone() })
        });
        self.finish(call, result)
    }

    /// The verb that `$:` stands for, if this code is just what it would run.
    #[inline(always)]
    pub fn self_reference(&self, call: &Instruction) -> Option<&'a Verb> {
        let (Owner::Verb(verb), Some(whole)) = (self.owner, &self.runtime.running) else {
            return None;
        };
        let serves = whole.is(verb)
            && verb.cache(call.origin.is_dyad).has(self.code)
            && self.code.ranks.is_none()
            && self.code.assumptions.hold(self.runtime);
        (serves && !limits::is_stack_low() && limits::is_calm()).then_some(verb)
    }

    #[inline(always)]
    pub fn refer_to_self(&mut self, whole: &Verb, call: &Instruction) -> Result<(), Box<Stop>> {
        let ((x, y), origin) = (self.arguments(call), &*call.origin);
        let result = match y.is_sparse() || x.as_ref().is_some_and(Noun::is_sparse) {
            true => whole.plain(self.runtime, x, y),
            false => run_as(self.runtime, self.code, self.owner, x, y),
        };
        let result = result.map_err(|error| self.verb(origin).blame(error, origin.is_dyad));
        self.finish(call, result)
    }

    #[inline(never)]
    pub fn call(
        &mut self,
        callee: &(Reference, Option<Verb>),
        instruction: &Instruction,
    ) -> Result<(), Box<Stop>> {
        let ((x, y), name, span) =
            (self.arguments(instruction), callee.0.name, instruction.origin.span.as_ref());
        let is_dyad = x.is_some();
        let result = match &callee.1 {
            None => self.runtime.call(callee.0, span, x, y),
            Some(verb)
                if let Making::Definition(program) = verb.making()
                    && !limits::is_stack_low() =>
            {
                let outer = self.runtime.locales.leave();
                let result = program.call(self.runtime, &[], x, y);
                self.runtime.locales.come_back_to(outer);
                result.map_err(|error| {
                    verb.blame(error, is_dyad).leaving(Crumb::Call { name, span: span.cloned() })
                })
            }
            Some(verb) => self.runtime.call_verb(name, verb, span, x, y),
        };
        self.finish(instruction, result)
    }

    /// Carries out any other instruction, and says whether it jumps.
    #[inline(never)]
    pub fn perform(&mut self, instruction: &Instruction) -> Result<bool, Box<Stop>> {
        let (origin, [y, x, ..]) = (&*instruction.origin, instruction.operands);
        let at_word = |error: Error| origin.span.iter().fold(error, Error::at);
        let jumps = match &instruction.operation {
            Operation::Return | Operation::Leave => {
                return Err(Box::new(Stop {
                    address: self.address_to_leave(instruction),
                    reason: Ok(None),
                }));
            }
            Operation::Check(checkpoint) => return self.check(checkpoint, origin).map(|()| false),
            Operation::Expect(expected) => {
                return self.expect(expected, instruction).map(|()| false);
            }
            Operation::Reduce(reduction) => {
                return self.reduce(reduction, instruction).map(|()| false);
            }
            Operation::Copy => {
                let value = self.frame().take_value(y);
                self.frame().set_value(instruction.to, value);
                Ok(false)
            }
            Operation::Release => {
                let operands =
                    instruction.operands.into_iter().filter(|one| one.as_register().is_some());
                operands.for_each(|operand| drop(self.frame().take_value(operand)));
                Ok(false)
            }
            Operation::Jump => limits::poll().map(|()| true),
            Operation::JumpUnless => self.take(y).is_true().map(|holds| !holds),
            Operation::JumpUnlessOrder(_) => {
                self.apply(instruction).and_then(|noun| Ok(!noun.is_true()?))
            }
            Operation::Case => selects(&self.take(x), &self.take(y)).map(|holds| !holds),
            Operation::Assert => {
                assert(self.take(y)).map(|()| false).map_err(|cause| at_word(cause.into()))
            }
            Operation::Next => {
                let index = self.take(x).as_integer().unwrap_or_default() + 1;
                next_item(&self.take(y), index).map(|item| {
                    let has_ended = item.is_none();
                    self.frame().set(x.index as u8, Noun::atom(index));
                    self.frame().set(instruction.to, item.unwrap_or_else(Noun::empty));
                    has_ended
                })
            }
            Operation::Assign(reference, scope) => {
                let noun = self.take(y);
                self.runtime
                    .assign(*reference, *scope, noun.into())
                    .map(|()| false)
                    .map_err(at_word)
            }
            operation => {
                let result = match operation {
                    Operation::Fetch(name) => Err(at_word(Cause::Undefined(*name).into())),
                    Operation::Share { place, names } => {
                        share(&self.take(y), (*place).into(), (*names).into()).map_err(at_word)
                    }
                    Operation::Index(indices) => {
                        let (y, indices) = (self.take(y), *indices);
                        let (x, y) = self.unfused(instruction, indices, y)?;
                        self.verb(origin).plain(self.runtime, Some(x), y)
                    }
                    Operation::Amend(amend) => self.amend(amend, instruction)?,
                    _ => self.apply(instruction),
                };
                result.map(|noun| self.frame().set(instruction.to, noun)).map(|()| false)
            }
        };
        jumps.map_err(|error| failure(error, origin))
    }

    /// A `Return` is declined only if the result so far is not a noun.
    fn address_to_leave(&self, instruction: &Instruction) -> usize {
        if let Operation::Return = instruction.operation {
            usize::MAX
        } else {
            instruction.origin.address
        }
    }

    #[inline(always)]
    fn apply(&mut self, instruction: &Instruction) -> Result<Noun> {
        let origin = &*instruction.origin;
        let (mut x, y) = self.arguments(instruction);
        match &instruction.operation {
            Operation::Run => return self.verb(origin).run(self.runtime, x, y),
            Operation::Recur if let Some(whole) = self.runtime.running.clone() => {
                let result = limits::poll().and_then(|()| whole.apply(self.runtime, x, y));
                return result.map_err(|error| self.verb(origin).blame(error, origin.is_dyad));
            }
            Operation::RunOperand => {
                let verb = self.frame().take_value(instruction.operands[2]);
                return verb
                    .expect("the code has made sure of its verbs")
                    .verb(Argument::Left)?
                    .run(self.runtime, x, y);
            }
            Operation::Append(Some(name)) if let Some(own) = &mut x => {
                let verb = self.verb(origin);
                if let Some(result) =
                    self.runtime.update_name(*name, own, |held| verb.update(held, &y))
                {
                    return Ok(result);
                }
            }
            Operation::Kernel(kernel)
                if x.iter().chain([&y]).all(|noun| !noun.is_empty() && !noun.is_sparse()) =>
            {
                let outcome =
                    (kernel.function)(self.runtime, x.as_ref().map(Cells::whole), Cells::whole(&y));
                if let Some(result) = taken(outcome) {
                    return result.map_err(|error| self.verb(origin).blame(error, origin.is_dyad));
                }
            }
            _ => {}
        }
        self.verb(origin).plain(self.runtime, x, y)
    }

    /// Does the applications that were fused into an instruction, and gives its indices and its array.
    fn unfused(
        &mut self,
        instruction: &Instruction,
        indices: Indices,
        y: Noun,
    ) -> Result<(Noun, Noun), Box<Stop>> {
        let (fused, [_, _, first, second]) = (&instruction.origin.fused, instruction.operands);
        let first = self.take(first);
        let second =
            (!matches!(indices, Indices::Plain | Indices::Boxed)).then(|| self.take(second));
        let mut step = |place: usize, x, y| {
            let origin: &Origin = &fused[place];
            self.verb(origin).plain(self.runtime, x, y).map_err(|error| failure(error, origin))
        };
        Ok(match (indices, second) {
            (Indices::Appended | Indices::Linked, Some(second)) => {
                let pair = step(0, Some(first), second)?;
                (step(1, None, pair)?, y)
            }
            (_, Some(second)) => (second, step(0, Some(first), y)?),
            (Indices::Boxed, None) => (step(0, None, first)?, y),
            (_, None) => (first, y),
        })
    }

    fn amend(
        &mut self,
        amend: &Amend,
        instruction: &Instruction,
    ) -> Result<Result<Noun>, Box<Stop>> {
        let (x, y) = self.arguments(instruction);
        let (m, mut y) = self.unfused(instruction, amend.indices, y)?;
        let is_ordinary = !is_gerund(&m) && !m.is_sparse() && !y.is_sparse();
        if let Some(x) = x.as_ref().filter(|x| is_ordinary && !x.is_sparse()) {
            let update = |array: &mut Noun| replace_in_place(x, &m, array).unwrap_or(false);
            // Unless it is moved here, a local noun is held by the register that the result replaces.
            let updated = match amend.name {
                Some(name) => self.runtime.update_name(name, &mut y, update),
                None if instruction.is_in_place && instruction.operands[0].is(instruction.to) => {
                    self.frame().set(instruction.to, Noun::default());
                    let is_done = update(&mut y);
                    self.frame().set(instruction.to, y.clone());
                    is_done.then(|| y.clone())
                }
                None => update(&mut y).then(|| y.clone()),
            };
            if let Some(result) = updated.or_else(|| replace(x, &m, y.clone()).ok()) {
                return Ok(Ok(result));
            }
        }
        let verb = amend.adverb.apply(self.runtime, Value::Noun(m), None);
        Ok(verb.and_then(|verb| verb.verb(Argument::Left)?.run(self.runtime, x, y)))
    }
}

/// An error on its way out of the sentences and named verbs that an instruction lies within.
#[cold]
pub fn failure(error: Error, origin: &Origin) -> Box<Stop> {
    let error = origin.trail.iter().cloned().fold(error, Error::leaving);
    let is_users = |crumb: &Crumb| matches!(crumb, Crumb::Sentence(span) if span.is_users());
    let error = if origin.trail.iter().any(is_users) { error.leaving_optimised() } else { error };
    Box::new(Stop { address: origin.address, reason: Err(error) })
}
