//! A plan: the reductions that the parse table would make in a sentence, as steps on registers.
//!
//! A plan assumes a part of speech for each name and for each modifier's result. It checks each
//! assumption at the point where the table would find out. If one fails, the table takes over
//! from there, so no effect is repeated or lost.

use smallvec::SmallVec;

use super::table;
use super::words::{Fragment, Outcome, Term};
use crate::error::{Cause, Error, Result};
use crate::noun::Noun;
use crate::runtime::{Reference, Rule, Runtime, Side, Value, Verb, atom_dyad, atom_monad};
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::{Part, Primitive, Ranks};

pub const REGISTERS: usize = 8;

/// Holds values between steps. Each is read once, so it is moved out, and its buffer can be reused.
pub struct Registers([Option<Value>; REGISTERS]);

pub struct Plan {
    /// The slots that must hold nouns when the sentence starts.
    pub noun_slots: Vec<usize>,
    pub steps: Vec<Step>,
    pub result: Operand,
    pub is_assigned: bool,
}

/// Where a term of the table's stack is kept.
#[derive(Clone)]
pub enum Operand {
    Register(usize),
    /// A local noun, which nothing can change before it is used.
    Slot(usize),
    /// A value that is the same on every run, or punctuation.
    Fixed(Term),
    /// The name of a verb.
    Named(Reference),
}

/// The table's state at some point of a plan.
pub struct Checkpoint {
    pub words_left: usize,
    pub stack: Vec<(Operand, Span)>,
}

pub enum Step {
    Monad {
        call: Call,
        y: Operand,
    },
    Dyad {
        call: Call,
        x: Operand,
        y: Operand,
    },
    /// `name =. name verb y` or `name =. x verb name`, which may work in the name's own buffer.
    Update {
        call: Call,
        x: Operand,
        y: Operand,
        side: Side,
        target: Reference,
        scope: Scope,
    },
    /// `name =. value`, for a name that has a slot.
    Store {
        slot: usize,
        value: Operand,
    },
    /// Any other reduction. If it gives another part of speech, the table goes on from after it.
    Reduce {
        rule: Rule,
        fragments: Vec<(Operand, Span)>,
        to: usize,
        expected: Part,
        after: Checkpoint,
    },
    /// Looks a name up, keeping its value if `to` is a register.
    Fetch {
        reference: Reference,
        to: Option<usize>,
        expected: Part,
        before: Checkpoint,
    },
    Copy {
        slot: usize,
        to: usize,
    },
}

pub struct Call {
    pub verb: Operand,
    /// The verb, if it is a fixed primitive.
    pub primitive: Option<Primitive>,
    pub span: Span,
    pub to: usize,
}

impl Plan {
    /// Runs the sentence. `on_surprise` is called if an assumption fails.
    #[inline]
    pub fn run(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
        words: &[Fragment],
        on_surprise: impl FnOnce(),
    ) -> Result<Outcome> {
        if !self.noun_slots.iter().all(|&slot| matches!(runtime.slot(slot), Some(Value::Noun(_)))) {
            on_surprise();
            return table::run(runtime, words, Vec::new());
        }
        for step in &self.steps {
            match step {
                Step::Monad { call, y } => {
                    let on_atom = || atom_monad(call.primitive?, registers.peek(runtime, y)?);
                    match on_atom() {
                        Some(result) => registers.set(call.to, result.into()),
                        None => registers.call(runtime, call, None, y)?,
                    }
                }
                Step::Dyad { call, x, y } | Step::Update { call, x, y, .. } => {
                    let on_atoms = || {
                        atom_dyad(
                            call.primitive?,
                            registers.peek(runtime, x)?,
                            registers.peek(runtime, y)?,
                        )
                    };
                    match (on_atoms(), step) {
                        (Some(result), _) => registers.set(call.to, result.into()),
                        (None, &Step::Update { side, target, scope, .. }) => {
                            registers.update(runtime, call, (x, y), side, (target, scope))?;
                        }
                        (None, _) => registers.call(runtime, call, Some(x), y)?,
                    }
                }
                Step::Store { slot, value } => {
                    let value = match registers.peek(runtime, value) {
                        Some(noun) => noun.clone().into(),
                        None => registers.copy(runtime, value)?,
                    };
                    *runtime.slot_mut(*slot) = Some(value);
                }
                _ => {
                    if let Some(checkpoint) = registers.guarded(runtime, step, words)? {
                        on_surprise();
                        return registers.resume(runtime, words, checkpoint);
                    }
                }
            }
        }
        let result = match self.result {
            Operand::Register(register)
                if let Some(value) = registers.0[register % REGISTERS].take() =>
            {
                value
            }
            _ => registers.copy(runtime, &self.result)?,
        };
        Ok(Outcome::new(result, self.is_assigned))
    }
}

impl Registers {
    #[inline]
    pub fn new() -> Registers {
        Registers([const { None }; REGISTERS])
    }

    #[inline(always)]
    fn set(&mut self, register: usize, value: Value) {
        self.0[register % REGISTERS] = Some(value);
    }

    #[inline(always)]
    fn peek<'a>(&'a self, runtime: &'a Runtime, operand: &'a Operand) -> Option<&'a Noun> {
        match operand {
            Operand::Register(register) => self.0[register % REGISTERS].as_ref()?.as_noun(),
            Operand::Slot(slot) => runtime.slot(*slot).as_ref()?.as_noun(),
            Operand::Fixed(term) => term.value()?.as_noun(),
            Operand::Named(_) => None,
        }
    }

    #[inline]
    fn noun(&mut self, runtime: &Runtime, operand: &Operand) -> Result<Noun> {
        match operand {
            Operand::Register(register)
                if let Some(Value::Noun(noun)) = self.0[register % REGISTERS].take() =>
            {
                Ok(noun)
            }
            _ => self.peek(runtime, operand).cloned().ok_or_else(lost),
        }
    }

    fn copy(&self, runtime: &mut Runtime, operand: &Operand) -> Result<Value> {
        match operand {
            Operand::Register(register) => self.0[*register].clone().ok_or_else(lost),
            Operand::Slot(slot) => runtime.slot(*slot).clone().ok_or_else(lost),
            Operand::Fixed(term) => term.value().cloned().ok_or_else(lost),
            Operand::Named(reference) => named(runtime, *reference, None),
        }
    }

    fn fragment(
        &mut self,
        runtime: &mut Runtime,
        (operand, span): &(Operand, Span),
    ) -> Result<Fragment> {
        let term = match operand {
            Operand::Fixed(term) => term.clone(),
            Operand::Register(register) => Term::Value(self.0[*register].take().ok_or_else(lost)?),
            Operand::Named(reference) => Term::Value(named(runtime, *reference, Some(span))?),
            Operand::Slot(_) => Term::Value(self.copy(runtime, operand)?),
        };
        Ok((term, span.clone()))
    }

    #[inline(never)]
    fn call(
        &mut self,
        runtime: &mut Runtime,
        call: &Call,
        x: Option<&Operand>,
        y: &Operand,
    ) -> Result<()> {
        let x = x.map(|x| self.noun(runtime, x)).transpose()?;
        let y = self.noun(runtime, y)?;
        let result = match &call.verb {
            Operand::Fixed(Term::Value(Value::Verb(verb))) => verb.run(runtime, x, y),
            Operand::Named(reference) => runtime.call(*reference, Some(&call.span), x, y),
            verb => self.verb(verb)?.run(runtime, x, y),
        };
        self.set(call.to, result?.into());
        Ok(())
    }

    fn verb(&mut self, operand: &Operand) -> Result<Verb> {
        match operand {
            Operand::Register(register)
                if let Some(Value::Verb(verb)) = self.0[*register].take() =>
            {
                Ok(verb)
            }
            Operand::Fixed(Term::Value(Value::Verb(verb))) => Ok(verb.clone()),
            _ => Err(lost()),
        }
    }

    #[inline(never)]
    fn update(
        &mut self,
        runtime: &mut Runtime,
        call: &Call,
        (x, y): (&Operand, &Operand),
        side: Side,
        (target, scope): (Reference, Scope),
    ) -> Result<()> {
        let (x, y, verb) = (self.noun(runtime, x)?, self.noun(runtime, y)?, self.verb(&call.verb)?);
        let (mut own, other) = if side == Side::Left { (x, y) } else { (y, x) };
        if let Some(held) = runtime.assigned_noun(target, scope).filter(|held| held.is(&own)) {
            // With the sentence's copy gone, the name may be the buffer's only owner.
            drop(own);
            let is_updated = verb.update(side, held, &other);
            own = held.clone();
            if is_updated {
                self.set(call.to, own.into());
                return Ok(());
            }
        }
        let (x, y) = if side == Side::Left { (own, other) } else { (other, own) };
        self.set(call.to, verb.run(runtime, Some(x), y)?.into());
        Ok(())
    }

    /// Takes a step that may find an assumption false, and if so says where the table resumes.
    #[inline(never)]
    fn guarded<'a>(
        &mut self,
        runtime: &mut Runtime,
        step: &'a Step,
        words: &[Fragment],
    ) -> Result<Option<&'a Checkpoint>> {
        match step {
            Step::Copy { slot, to } => self.0[*to] = runtime.slot(*slot).clone(),
            Step::Fetch { reference, to, expected, before } => {
                let span = &words[before.words_left - 1].1;
                let value = match to {
                    Some(_) => runtime.fetch(*reference, Some(span)).map(Some),
                    None => runtime.lookup(*reference),
                };
                match (value.map_err(|error| error.at(span))?, to) {
                    (Some(value), Some(to)) if value.part() == *expected => self.set(*to, value),
                    (value, None)
                        if value.as_ref().map_or(Part::Verb, Value::part) == *expected => {}
                    _ => return Ok(Some(before)),
                }
            }
            Step::Reduce { rule, fragments, to, expected, after } => {
                let mut terms = SmallVec::new();
                for fragment in fragments {
                    terms.push(self.fragment(runtime, fragment)?);
                }
                let result = table::reduce(runtime, *rule, terms)?;
                let is_surprise = result.part() != *expected;
                self.set(*to, result);
                return Ok(is_surprise.then_some(after));
            }
            _ => return Err(lost()),
        }
        Ok(None)
    }

    #[cold]
    fn resume(
        &mut self,
        runtime: &mut Runtime,
        words: &[Fragment],
        checkpoint: &Checkpoint,
    ) -> Result<Outcome> {
        let stack = checkpoint
            .stack
            .iter()
            .map(|entry| self.fragment(runtime, entry))
            .collect::<Result<_>>()?;
        table::run(runtime, &words[..checkpoint.words_left], stack)
    }
}

fn named(runtime: &mut Runtime, reference: Reference, span: Option<&Span>) -> Result<Value> {
    let ranks = runtime
        .lookup(reference)?
        .as_ref()
        .and_then(Value::as_verb)
        .map_or(Ranks::WHOLE, Verb::ranks);
    Verb::named(reference.name, ranks, span).map(Value::Verb)
}

#[cold]
fn lost() -> Error {
    Cause::Bug { message: "a plan did not find a value where it had put it".into() }.into()
}
