//! Running the instructions of a definition, in the frame that its caller has made.

use super::Outcome;
use super::body::{Body, Instruction};
use super::registers::Registers;
use super::sentence::Sentence;
use crate::array::matches;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::runtime::{Runtime, Value};
use crate::noun::{Noun, Scalar};

#[derive(Default)]
struct Flow {
    registers: Registers,
    /// The value of the last sentence outside a test, if that is a noun.
    result: Option<Noun>,
    /// Its value if it is not.
    other_result: Option<Value>,
    /// The value of the last sentence of a test, until a control word uses it.
    tested: Option<Noun>,
    /// For each `for.` and `select.` around this point, its noun and how many items have been used.
    kept: Vec<(Noun, usize)>,
}

impl Body {
    /// Runs the body of a verb, where each sentence must give a noun unless it is an assignment.
    #[inline]
    pub fn run_verb(&self, runtime: &mut Runtime) -> Result<Noun> {
        let mut flow = Flow::default();
        flow.run(runtime, self, true)?;
        match (flow.result.take(), &flow.other_result) {
            (Some(noun), _) => Ok(noun),
            (None, None) => Ok(Noun::nothing()),
            (None, Some(other)) => Err(Cause::NounRequired { found: other.part() }.into()),
        }
    }

    /// Runs the body of a modifier, which may give any part of speech.
    pub fn run_modifier(&self, runtime: &mut Runtime) -> Result<Value> {
        let mut flow = Flow::default();
        flow.run(runtime, self, false)?;
        Ok(flow
            .result
            .map(Value::Noun)
            .or(flow.other_result)
            .unwrap_or_else(|| Noun::nothing().into()))
    }

    /// Where to go on after an instruction has failed, if it is in a `try.` that handles that.
    #[cold]
    fn handler(&self, address: usize, error: &Error) -> Option<usize> {
        let mut guards = self.guards.iter().filter(|guard| guard.instructions.contains(&address));
        match (error.cause(), &self.instructions[address]) {
            (_, Instruction::Throw(_)) => None,
            (Cause::Throw, _) => guards.find_map(|guard| guard.on_throw),
            _ => guards.find_map(|guard| guard.on_error).filter(|_| error.is_catchable()),
        }
    }
}

impl Flow {
    #[inline(never)]
    fn run(&mut self, runtime: &mut Runtime, body: &Body, is_verb: bool) -> Result<()> {
        let mut address = 0;
        while let Some(instruction) = body.instructions.get(address) {
            address = match self.perform(runtime, body, instruction, address + 1, is_verb) {
                Ok(next) => next,
                Err(error) => self.recover(runtime, body, address, error)?,
            };
        }
        Ok(())
    }

    /// Carries out an instruction, and gives the address of the one to follow it.
    #[inline(always)]
    fn perform(
        &mut self,
        runtime: &mut Runtime,
        body: &Body,
        instruction: &Instruction,
        next: usize,
        is_verb: bool,
    ) -> Result<usize> {
        match *instruction {
            Instruction::Run(ref sentence) => match sentence.run_formula(runtime) {
                Some(value) => drop(self.result.replace(value.into())),
                None => {
                    // The last result may share a buffer that this sentence could reuse.
                    self.result = None;
                    match sentence.run(runtime, &mut self.registers)? {
                        Some(noun) => self.result = Some(noun),
                        None => self.settle(instruction, sentence, is_verb)?,
                    }
                }
            },
            Instruction::Test(ref sentence) => match sentence.run_formula(runtime) {
                Some(value) if let Some(next) = self.decide(value, body, next) => return Ok(next),
                Some(value) => self.tested = Some(value.into()),
                None => match sentence.run(runtime, &mut self.registers)? {
                    Some(noun) => self.tested = Some(noun),
                    None => self.settle(instruction, sentence, is_verb)?,
                },
            },
            Instruction::Assert(ref sentence) => {
                match sentence.run(runtime, &mut self.registers)? {
                    Some(noun) if noun.atoms().is_ok_and(|bits| !bits.contains(&false)) => {}
                    Some(found) => return Err(sentence.refuse(Cause::Assertion { found })),
                    None => self.settle(instruction, sentence, is_verb)?,
                }
            }
            Instruction::Jump(to) => return limits::poll().map(|()| to),
            Instruction::JumpIfFalse(to) => {
                if !self.tested.take().map_or(Ok(true), |noun| noun.is_true())? {
                    return Ok(to);
                }
            }
            Instruction::Keep { depth } => {
                self.kept.truncate(depth);
                self.kept.push((self.tested.take().unwrap_or_else(Noun::empty), 0));
            }
            Instruction::Next { depth, slots, exit } => {
                if !self.next_item(runtime, depth, slots)? {
                    self.kept.truncate(depth);
                    return Ok(exit);
                }
            }
            Instruction::Case { depth, otherwise } => {
                let subject = &self.kept[depth].0;
                if !self.tested.take().map_or(Ok(true), |case| selects(subject, &case))? {
                    return Ok(otherwise);
                }
            }
            Instruction::Throw(ref span) => return Err(Error::from(Cause::Throw).at(span)),
        }
        Ok(next)
    }

    /// Most tests are one number, and the next instruction their jump, which is then done at once.
    #[inline(always)]
    fn decide(&self, value: Scalar, body: &Body, next: usize) -> Option<usize> {
        let value = value.as_integer().filter(|_| self.tested.is_none())?;
        let (holds, otherwise) = match *body.instructions.get(next)? {
            Instruction::JumpIfFalse(to) => (value != 0, to),
            Instruction::Case { depth, otherwise } => {
                (value == self.kept[depth].0.as_integer()?, otherwise)
            }
            _ => return None,
        };
        // A branch lets the processor run ahead, where a choice of address would make it wait.
        if holds {
            Some(next + 1)
        } else {
            std::hint::cold_path();
            Some(otherwise)
        }
    }

    /// The address of the handler for an error, or the error again.
    #[cold]
    fn recover(
        &mut self,
        runtime: &mut Runtime,
        body: &Body,
        address: usize,
        error: Error,
    ) -> Result<usize> {
        let Some(handler) = body.handler(address, &error) else { return Err(error) };
        *self = Flow { kept: std::mem::take(&mut self.kept), ..Flow::default() };
        runtime.last_error = Some(error);
        Ok(handler)
    }

    /// Deals with a sentence that did not give a noun.
    #[inline(never)]
    fn settle(
        &mut self,
        instruction: &Instruction,
        sentence: &Sentence,
        is_verb: bool,
    ) -> Result<()> {
        let outcome = self.registers.take_outcome(None);
        let is_assigned = matches!(outcome, Outcome::Assigned(_));
        match outcome.into_value() {
            value if matches!(instruction, Instruction::Run(_)) && (is_assigned || !is_verb) => {
                self.other_result = value
            }
            Some(value) if !is_assigned => {
                return Err(sentence.refuse(Cause::NounRequired { found: value.part() }));
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves a `for.` loop on, and says whether it had an item left.
    #[inline]
    fn next_item(
        &mut self,
        runtime: &mut Runtime,
        depth: usize,
        slots: Option<(usize, usize)>,
    ) -> Result<bool> {
        let (items, used) = &mut self.kept[depth];
        let has_item = *used < items.tally();
        if let Some((item_slot, index_slot)) = slots {
            match items.slice::<i64>().filter(|_| has_item && items.rank() == 1) {
                Some(integers) => runtime.set_scalar(item_slot, integers[*used].into()),
                None if has_item => runtime.set_slot(item_slot, items.item(*used)?),
                None => runtime.set_slot(item_slot, Noun::empty()),
            }
            runtime.set_scalar(index_slot, (*used as i64).into());
        }
        *used += 1;
        Ok(has_item)
    }
}

/// Whether a `case.` takes a subject. Each is boxed if it is not, and one shared box is enough.
#[inline]
fn selects(subject: &Noun, case: &Noun) -> Result<bool> {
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
