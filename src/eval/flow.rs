//! Running the instructions of a definition, in the frame that its caller has made.

use super::Outcome;
use super::body::{Body, Instruction};
use super::registers::Registers;
use super::sentence::Sentence;
use crate::array::matches;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::noun::Noun;
use crate::runtime::{Runtime, Value};

#[derive(Default)]
struct Flow {
    /// The instruction after the one that is running.
    next: usize,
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
        self.run(runtime, &mut flow, true)?;
        match (flow.result.take(), &flow.other_result) {
            (Some(noun), _) => Ok(noun),
            (None, None) => Ok(Noun::nothing()),
            (None, Some(other)) => Err(Cause::NounRequired { found: other.part() }.into()),
        }
    }

    /// Runs the body of a modifier, which may give any part of speech.
    pub fn run_modifier(&self, runtime: &mut Runtime) -> Result<Value> {
        let mut flow = Flow::default();
        self.run(runtime, &mut flow, false)?;
        Ok(flow
            .result
            .map(Value::Noun)
            .or(flow.other_result)
            .unwrap_or_else(|| Noun::nothing().into()))
    }

    #[inline]
    fn run(&self, runtime: &mut Runtime, flow: &mut Flow, is_verb: bool) -> Result<()> {
        while let Err(error) = flow.run(runtime, self, is_verb) {
            let Some(next) = self.handler(flow.next - 1, &error) else { return Err(error) };
            *flow = Flow { next, kept: std::mem::take(&mut flow.kept), ..Flow::default() };
            runtime.last_error = Some(error);
        }
        Ok(())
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
    fn run(&mut self, runtime: &mut Runtime, body: &Body, is_verb: bool) -> Result<()> {
        while let Some(instruction) = body.instructions.get(self.next) {
            self.next += 1;
            match *instruction {
                Instruction::Run(ref sentence)
                | Instruction::Test(ref sentence)
                | Instruction::Assert(ref sentence) => {
                    if matches!(instruction, Instruction::Run(_)) {
                        // The last result may share a buffer that this sentence could reuse.
                        self.result = None;
                    }
                    sentence.run(runtime, &mut self.registers)?;
                    match instruction {
                        Instruction::Run(_) if self.registers.noun.is_some() => {
                            self.result = self.registers.noun.take()
                        }
                        Instruction::Test(_) if let Some(noun) = self.registers.noun.take() => {
                            // Most tests are one number, and the next instruction their jump.
                            match (noun.as_integer(), body.instructions.get(self.next)) {
                                (Some(truth), Some(&Instruction::JumpIfFalse(to)))
                                    if self.tested.is_none() =>
                                {
                                    self.next = if truth == 0 { to } else { self.next + 1 }
                                }
                                _ => self.tested = Some(noun),
                            }
                        }
                        _ => self.settle(instruction, sentence, is_verb)?,
                    }
                }
                Instruction::Jump(to) => {
                    limits::poll()?;
                    self.next = to;
                }
                Instruction::JumpIfFalse(to) => {
                    if !self.tested.take().map_or(Ok(true), |noun| noun.is_true())? {
                        self.next = to;
                    }
                }
                Instruction::Keep { depth } => {
                    self.kept.truncate(depth);
                    self.kept.push((self.tested.take().unwrap_or_else(Noun::empty), 0));
                }
                Instruction::Next { depth, slots, exit } => {
                    if !self.next_item(runtime, depth, slots)? {
                        self.kept.truncate(depth);
                        self.next = exit;
                    }
                }
                Instruction::Case { depth, otherwise } => {
                    if !self
                        .tested
                        .take()
                        .map_or(Ok(true), |case| selects(&self.kept[depth].0, &case))?
                    {
                        self.next = otherwise;
                    }
                }
                Instruction::Throw(ref span) => return Err(Error::from(Cause::Throw).at(span)),
            }
        }
        Ok(())
    }

    /// Deals with an assertion, or with a sentence that did not give a noun.
    #[inline(never)]
    fn settle(
        &mut self,
        instruction: &Instruction,
        sentence: &Sentence,
        is_verb: bool,
    ) -> Result<()> {
        let outcome = self.registers.take_outcome();
        let is_assigned = matches!(outcome, Outcome::Assigned(_));
        let cause = match (outcome.into_value(), instruction) {
            (Some(Value::Noun(noun)), _)
                if noun.atoms::<bool>().is_ok_and(|bits| !bits.contains(&false)) =>
            {
                return Ok(());
            }
            (Some(Value::Noun(found)), _) => Cause::Assertion { found },
            (value, Instruction::Run(_)) if is_assigned || !is_verb => {
                self.other_result = value;
                return Ok(());
            }
            (Some(value), _) if !is_assigned => Cause::NounRequired { found: value.part() },
            _ => return Ok(()),
        };
        Err(sentence.fail(Error::from(cause).at(&sentence.span)))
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
            runtime.set_slot(item_slot, if has_item { items.item(*used)? } else { Noun::empty() });
            runtime.set_slot(index_slot, Noun::count(*used));
        }
        *used += 1;
        Ok(has_item)
    }
}

/// Whether a `case.` takes a subject. Each is boxed if it is not, and one shared box is enough.
#[inline]
fn selects(subject: &Noun, case: &Noun) -> Result<bool> {
    if let (Some(subject), Some(case)) = (subject.as_integer(), case.as_integer()) {
        return Ok(subject == case);
    }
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
