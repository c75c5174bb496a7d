//! Turning into formulas the sentences, and the whole definitions, that only do arithmetic on
//! single numbers.

use super::body::{Body, Instruction};
use super::plan::{Destination, Plan, PlanStep};
use super::registers::{Operand, REGISTERS};
use super::sentence::{Sentence, Target};
use super::words::Term;
use crate::machine::runtime::{Callee, Formula, Layout, Runtime, Value};
use crate::noun::Noun;
use crate::vocabulary::Part;

impl Body {
    /// The formula of a verb that has no loops. Its local names need no frame.
    pub fn formula(
        &self,
        runtime: &mut Runtime,
        layout: &Layout,
        is_dyad: bool,
    ) -> Option<Formula> {
        let mut translation = Translation { runtime, body: self, layout, is_dyad, allowance: 48 };
        translation.from(0, &[])
    }
}

struct Translation<'a> {
    runtime: &'a mut Runtime,
    body: &'a Body,
    layout: &'a Layout,
    is_dyad: bool,
    /// How many more instructions may be looked at. Both branches of an `if.` repeat what follows it.
    allowance: usize,
}

impl Translation<'_> {
    /// The rest of the definition, given the slot that each sentence so far has assigned, if any.
    fn from(&mut self, address: usize, earlier: &[Option<usize>]) -> Option<Formula> {
        self.allowance = self.allowance.checked_sub(1)?;
        match self.body.instructions.get(address..).unwrap_or_default() {
            [] => (!earlier.is_empty()).then(|| Formula::earlier(0)),
            [Instruction::Run(sentence), ..] => {
                let (first, target) = self.sentence(sentence, earlier)?;
                if self.returns_at(address + 1) {
                    return Some(first);
                }
                Some(Formula::sequence(
                    first,
                    self.from(address + 1, &[earlier, &[target]].concat())?,
                ))
            }
            [Instruction::Test(sentence), Instruction::JumpIfFalse(otherwise), ..] => {
                let (test, None) = self.sentence(sentence, earlier)? else { return None };
                let if_so = self.from(address + 2, earlier)?;
                Some(Formula::branch(test, if_so, self.from(*otherwise, earlier)?))
            }
            [Instruction::JumpIfFalse(_), ..] => self.from(address + 1, earlier),
            [Instruction::Jump(to), ..] if *to > address => self.from(*to, earlier),
            _ => None,
        }
    }

    fn returns_at(&self, mut address: usize) -> bool {
        loop {
            match self.body.instructions.get(address) {
                Some(&Instruction::Jump(to)) if to > address => address = to,
                instruction => return instruction.is_none(),
            }
        }
    }

    fn sentence(
        &mut self,
        sentence: &Sentence,
        earlier: &[Option<usize>],
    ) -> Option<(Formula, Option<usize>)> {
        let (is_dyad, slots) = (self.is_dyad, 0..self.layout.len());
        let local = |slot| match earlier.iter().rev().position(|&target| target == Some(slot)) {
            Some(steps_back) => Some(Formula::earlier(steps_back)),
            None if slot == 0 => Some(Formula::Y),
            None => (slot == 1 && is_dyad).then_some(Formula::X),
        };
        let plan = self.runtime.in_call_frame(self.layout, |runtime| {
            let assigned = slots.filter(|&slot| local(slot).is_some());
            assigned.for_each(|slot| runtime.set_slot(slot, Noun::default()));
            Ok(sentence.new_plan(runtime))
        });
        let plan = plan.ok()??;
        let target = match plan.target() {
            Target::Nothing => None,
            Target::Slot(slot) => Some(slot),
            Target::Name(..) => return None,
        };
        Some((plan.formula(self.runtime, &local)?, target))
    }
}

impl Plan {
    /// The name that the sentence's last act assigns.
    pub fn target(&self) -> Target {
        match self.steps.last() {
            Some(PlanStep::Store { slot, .. }) => Target::Slot(*slot),
            Some(PlanStep::Monad { call, .. } | PlanStep::Dyad { call, .. })
                if let Destination::Slot(slot) = call.to =>
            {
                Target::Slot(slot)
            }
            Some(PlanStep::Assign { targets, scope, .. }) if let [name] = **targets => {
                Target::Name(name, *scope)
            }
            _ => Target::Nothing,
        }
    }

    /// The formula for the sentence's value, unless it does more than assign that to its target.
    /// `local` gives the formula for a slot that is not to be read from the frame.
    pub fn formula(
        &self,
        runtime: &mut Runtime,
        local: &dyn Fn(usize) -> Option<Formula>,
    ) -> Option<Formula> {
        let mut registers: [Option<Formula>; REGISTERS] = Default::default();
        let operand = |operand: &Operand, registers: &mut [Option<Formula>]| match *operand {
            Operand::Register(register) => registers[register].take(),
            Operand::Slot(slot) => local(slot).or(Some(Formula::Slot(slot))),
            Operand::Constant(ref noun) => Some(Formula::constant(noun)),
            _ => None,
        };
        for (step, later) in self.steps.iter().zip((0..self.steps.len()).rev()) {
            let mut take = |from| operand(from, &mut registers);
            let (formula, to) = match step {
                PlanStep::Monad { call, y } => {
                    let y = take(y)?;
                    (application(runtime, &call.verb, take(&call.verb), None, y)?, call.to)
                }
                PlanStep::Dyad { call, x, y, .. } => {
                    let (x, y) = (take(x)?, take(y)?);
                    (application(runtime, &call.verb, take(&call.verb), Some(x), y)?, call.to)
                }
                PlanStep::Store { slot, noun } => (take(noun)?, Destination::Slot(*slot)),
                PlanStep::Copy { noun, to } => (take(noun)?, Destination::Register(*to)),
                PlanStep::Fetch { reference, .. } if reference.name.locative().is_some() => {
                    return None;
                }
                PlanStep::Fetch { reference, to: Some(to), expected: Part::Noun, .. } => {
                    let formula = reference.slot.and_then(local);
                    (formula.unwrap_or(Formula::Named(*reference)), Destination::Register(*to))
                }
                PlanStep::Fetch { reference, to: Some(to), expected: Part::Verb, .. } => {
                    (Formula::Named(*reference), Destination::Register(*to))
                }
                PlanStep::Fetch { to: None, .. } => continue,
                PlanStep::Assign { targets, register, .. } if later == 0 && targets.len() == 1 => {
                    return registers[*register].take().filter(|_| self.is_assigned);
                }
                _ => return None,
            };
            match to {
                Destination::Register(register) => registers[register] = Some(formula),
                Destination::Slot(_) => return (later == 0).then_some(formula),
            }
        }
        operand(&self.result.0, &mut registers)
    }
}

/// `fetched` is what stands in the verb's register, if it is in one, as the operand `u` is.
fn application(
    runtime: &mut Runtime,
    verb: &Operand,
    fetched: Option<Formula>,
    x: Option<Formula>,
    y: Formula,
) -> Option<Formula> {
    let callee = match verb {
        Operand::Named(reference) => Callee::Named(*reference),
        Operand::Fixed(Term::Value(Value::Verb(verb))) => match verb.primitive() {
            Some(primitive) => return Formula::primitive(primitive, x, y),
            None => verb.formula(runtime, x.is_some()).map(|_| Callee::Whole(verb.clone()))?,
        },
        _ if let Some(Formula::Named(reference)) = fetched => Callee::Named(reference),
        _ => return None,
    };
    Some(Formula::call(callee, x, y))
}
