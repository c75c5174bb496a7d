//! A plan: the reductions that the parse table would make in a sentence, as steps on registers.
//!
//! A plan assumes a part of speech for each name and for each modifier's result. It checks each
//! assumption at the point where the table would find out. If one fails, the table takes over
//! from there, so no effect is repeated or lost.

use std::cell::Cell;

use smallvec::SmallVec;

use super::assignment::unpack;
use super::inline_cache::{Ingredients, InlineCache, is_repeatable};
use super::registers::{Operand, Registers};
use super::table;
use super::words::{Fragment, Outcome, Term};
use crate::error::Result;
use crate::machine::primitives::verbs::replace::replace_in_place;
use crate::machine::runtime::{Reference, Rule, Runtime, Side, Value, atom_dyad, atom_monad};
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::{Part, Primitive};

/// The steps of one sentence. To run them has the effects and the result that the parse table would have.
pub struct Plan {
    /// The slots that must hold nouns when the sentence starts.
    pub noun_slots: Vec<usize>,
    pub steps: Vec<PlanStep>,
    pub result: (Operand, Span),
    pub gives_noun: bool,
    pub is_assigned: bool,
    /// Whether an assumption has ever failed.
    pub is_stale: Cell<bool>,
}

/// The table's state at some point of a plan.
pub struct Checkpoint {
    pub words_left: usize,
    pub stack: Vec<(Operand, Span)>,
}

/// One thing that a plan does.
#[repr(u8)]
pub enum PlanStep {
    Monad {
        call: Call,
        y: Operand,
    },
    Dyad {
        call: Call,
        x: Operand,
        y: Operand,
        update: Option<Update>,
    },
    /// `name =. noun`, for a name that has a slot.
    Store {
        slot: usize,
        noun: Operand,
    },
    /// Any other assignment of a noun, to a name or to several in quotes. It stays in its register.
    Assign {
        targets: Box<[Reference]>,
        scope: Scope,
        span: Span,
        register: usize,
    },
    /// Saves a local noun from a step that may change it.
    Copy {
        noun: Operand,
        to: usize,
    },
    /// Looks a name up, keeping its value if `to` is a register.
    Fetch {
        reference: Reference,
        to: Option<usize>,
        expected: Part,
        before: Checkpoint,
    },
    /// Any other reduction. If it gives another part of speech, the table goes on from after it.
    Reduce {
        rule: Rule,
        fragments: Vec<(Operand, Span)>,
        to: usize,
        expected: Part,
        after: Checkpoint,
        cache: Box<InlineCache>,
    },
}

/// The verb of a step that applies one, and where its result goes.
pub struct Call {
    pub verb: Operand,
    /// The verb, if it is a fixed primitive.
    pub primitive: Option<Primitive>,
    pub span: Span,
    pub to: Destination,
}

/// Where a result goes. One that is assigned to a local name goes straight to its slot.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Register(usize),
    Slot(usize),
}

/// A dyad's result is assigned to the name on one of its sides, so it may be made in that name's
/// own buffer.
#[derive(Clone, Copy)]
pub struct Update {
    pub side: Side,
    pub target: Reference,
    pub scope: Scope,
}

impl Plan {
    /// Runs the sentence. If it gives anything but a noun, that is left in the registers.
    #[inline(always)]
    pub fn run(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
        words: &[Fragment],
    ) -> Result<Option<Noun>> {
        if !self.noun_slots.iter().all(|&slot| matches!(runtime.slot(slot), Some(Value::Noun(_)))) {
            return self.resume(runtime, registers, words, &[]);
        }
        for step in &self.steps {
            match step {
                PlanStep::Monad { call, y } => {
                    let result = if let Some(verb) = call.primitive
                        && let Some(result) = atom_monad(verb, registers.peek(runtime, y))
                    {
                        result.into()
                    } else {
                        call.monad(runtime, registers, y)?
                    };
                    call.deliver(runtime, registers, result);
                }
                PlanStep::Dyad { call, x, y, update } => {
                    let result = if let Some(verb) = call.primitive
                        && let Some(result) =
                            atom_dyad(verb, registers.peek(runtime, x), registers.peek(runtime, y))
                    {
                        result.into()
                    } else {
                        call.dyad(runtime, registers, x, y, update)?
                    };
                    call.deliver(runtime, registers, result);
                }
                PlanStep::Store { slot, noun } => {
                    let noun = registers.take(runtime, noun);
                    runtime.set_slot(*slot, noun);
                }
                PlanStep::Assign { targets, scope, span, register } => {
                    let noun = registers.noun_in(*register);
                    unpack(runtime, targets, *scope, noun).map_err(|error| error.at(span))?
                }
                PlanStep::Copy { noun, to } => {
                    registers.set_noun(*to, registers.peek(runtime, noun).clone())
                }
                PlanStep::Fetch { reference, to, expected, before } => {
                    match (runtime.find(*reference), expected, to) {
                        (Some(Value::Noun(noun)), Part::Noun, Some(to)) => {
                            registers.set_noun(*to, noun.clone())
                        }
                        (Some(Value::Verb(_)), Part::Verb, None) => {}
                        _ => {
                            let words = &words[..before.words_left];
                            let span = &words[words.len() - 1].1;
                            if !fetch(runtime, registers, *reference, *to, *expected, span)? {
                                return self.resume(runtime, registers, words, &before.stack);
                            }
                        }
                    }
                }
                PlanStep::Reduce { rule, fragments, to, expected, after, cache } => {
                    if reduce(runtime, registers, *rule, fragments, cache, *to)? != *expected {
                        return self.resume(
                            runtime,
                            registers,
                            &words[..after.words_left],
                            &after.stack,
                        );
                    }
                }
            }
        }
        if self.gives_noun {
            registers.is_assigned = self.is_assigned;
            return Ok(Some(registers.take(runtime, &self.result.0)));
        }
        let value = registers.value(runtime, &self.result.0, &self.result.1)?;
        Ok(registers.set_outcome(Outcome::new(value, self.is_assigned)))
    }

    #[cold]
    fn resume(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
        words: &[Fragment],
        stack: &[(Operand, Span)],
    ) -> Result<Option<Noun>> {
        self.is_stale.set(true);
        let stack =
            stack.iter().map(|entry| registers.fragment(runtime, entry)).collect::<Result<_>>()?;
        table::run(runtime, words, stack).map(|outcome| registers.set_outcome(outcome))
    }
}

/// Looks a name up in full, and says whether it is the part of speech that was expected.
#[inline(never)]
fn fetch(
    runtime: &mut Runtime,
    registers: &mut Registers,
    reference: Reference,
    to: Option<usize>,
    expected: Part,
    span: &Span,
) -> Result<bool> {
    let Some(to) = to else {
        let value = runtime.lookup(reference).map_err(|error| error.at(span))?;
        return Ok(value.is_none_or(|value| value.part() == expected));
    };
    let value = runtime.fetch(reference, Some(span)).map_err(|error| error.at(span))?;
    let is_as_expected = value.part() == expected;
    if is_as_expected {
        registers.set(to, value);
    }
    Ok(is_as_expected)
}

#[inline(never)]
fn reduce(
    runtime: &mut Runtime,
    registers: &mut Registers,
    rule: Rule,
    fragments: &[(Operand, Span)],
    cache: &InlineCache,
    to: usize,
) -> Result<Part> {
    let varying: Option<Ingredients> = cache.is_worth_trying().then(|| {
        fragments.iter().filter_map(|(operand, _)| registers.varying(runtime, operand)).collect()
    });
    let gather = |runtime: &mut Runtime, registers: &mut Registers| {
        let terms = fragments.iter().map(|fragment| registers.fragment(runtime, fragment));
        terms.collect::<Result<SmallVec<[Fragment; 3]>>>()
    };
    let result = match varying.filter(|_| rule != Rule::Assignment) {
        Some(varying) if let Some(result) = cache.get(runtime, &varying) => {
            fragments.iter().for_each(|(operand, _)| registers.release(operand));
            result
        }
        Some(varying) => {
            let (terms, mut names) = runtime.consulting(|runtime| gather(runtime, registers));
            let terms = terms?;
            let parts: Ingredients =
                terms.iter().filter_map(|(term, _)| term.value().cloned()).collect();
            if is_repeatable(&parts) {
                let (result, more) = runtime.consulting(|it| table::reduce(it, rule, terms));
                names.extend(more);
                result.inspect(|result| cache.keep(runtime, varying, &names, result))?
            } else {
                table::reduce(runtime, rule, terms)?
            }
        }
        None => {
            let terms = gather(runtime, registers)?;
            table::reduce(runtime, rule, terms)?
        }
    };
    let part = result.part();
    registers.set(to, result);
    Ok(part)
}

impl Call {
    #[inline(always)]
    fn deliver(&self, runtime: &mut Runtime, registers: &mut Registers, result: Noun) {
        match self.to {
            Destination::Register(register) => registers.set_noun(register, result),
            Destination::Slot(slot) => runtime.set_slot(slot, result),
        }
    }

    #[inline(always)]
    fn monad(&self, runtime: &mut Runtime, registers: &mut Registers, y: &Operand) -> Result<Noun> {
        let y = registers.take(runtime, y);
        match &self.verb {
            Operand::Named(reference) => runtime.call(*reference, Some(&self.span), None, y),
            verb => registers.verb(runtime, verb, &self.span)?.run(runtime, None, y),
        }
    }

    #[inline(always)]
    fn dyad(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
        x: &Operand,
        y: &Operand,
        update: &Option<Update>,
    ) -> Result<Noun> {
        let (mut x, mut y) = (registers.take(runtime, x), registers.take(runtime, y));
        if let Operand::Named(reference) = self.verb {
            return runtime.call(reference, Some(&self.span), Some(x), y);
        }
        if let Some(update) = update
            && let Some(result) = self.in_place(runtime, registers, update, &mut x, &mut y)
        {
            return Ok(result);
        }
        registers.verb(runtime, &self.verb, &self.span)?.run(runtime, Some(x), y)
    }

    /// The result, if it could be made in the buffer of the name that it is assigned to.
    #[inline(never)]
    fn in_place(
        &self,
        runtime: &mut Runtime,
        registers: &mut Registers,
        &Update { side, target, scope }: &Update,
        x: &mut Noun,
        y: &mut Noun,
    ) -> Option<Noun> {
        let (own, other) = if side == Side::Left { (x, &*y) } else { (y, &*x) };
        let held = runtime.assigned_noun(target, scope).filter(|held| held.is(own))?;
        // With the sentence's copy gone, the name may be the buffer's only owner.
        own.replace(Noun::default());
        let is_done = match &self.verb {
            Operand::Fixed(Term::Value(Value::Verb(verb))) => verb.update(side, held, other),
            &Operand::Amend(register, _) if side == Side::Right && !other.is_sparse() => {
                let m = registers.noun_in(register);
                let is_done = replace_in_place(other, m, held).unwrap_or(false);
                is_done.then(|| m.replace(Noun::default())).is_some()
            }
            _ => false,
        };
        if !is_done {
            own.replace(held.clone());
        }
        is_done.then(|| held.clone())
    }
}
