//! Running the instructions of a definition, in the frame that its caller has made.

use super::Outcome;
use super::body::{Body, Instruction};
use super::plan::Registers;
use super::sentence::Sentence;
use crate::array::matches;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::noun::Noun;
use crate::runtime::{Runtime, Value};

struct Flow {
    /// The instruction after the one that is running.
    next: usize,
    registers: Registers,
    /// The value of the last sentence outside a test.
    result: Option<Value>,
    /// The value of the last sentence of a test, until a control word uses it.
    tested: Option<Noun>,
    /// For each `for.` and `select.` around this point, its noun and how many items have been used.
    kept: Vec<(Noun, usize)>,
}

impl Body {
    /// `is_verb` says whether each sentence must give a noun, unless it is an assignment.
    #[inline]
    pub fn run(&self, runtime: &mut Runtime, is_verb: bool) -> Result<Value> {
        let mut flow = Flow {
            next: 0,
            registers: Registers::new(),
            result: None,
            tested: None,
            kept: Vec::new(),
        };
        while let Err(error) = flow.run(runtime, self, is_verb) {
            flow.next = self.handler(flow.next - 1, &error).ok_or_else(|| error.clone())?;
            (flow.result, flow.tested, flow.registers) = (None, None, Registers::new());
            runtime.last_error = Some(error);
        }
        Ok(flow.result.unwrap_or_else(|| Noun::nothing().into()))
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
                    match (sentence.run(runtime, &mut self.registers)?, instruction) {
                        (
                            Outcome::Value(Value::Noun(noun))
                            | Outcome::Assigned(Value::Noun(noun)),
                            Instruction::Run(_),
                        ) => self.result = Some(noun.into()),
                        (
                            Outcome::Value(Value::Noun(noun))
                            | Outcome::Assigned(Value::Noun(noun)),
                            Instruction::Test(_),
                        ) => self.tested = Some(noun),
                        (outcome, _) => self.settle(outcome, instruction, sentence, is_verb)?,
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
        outcome: Outcome,
        instruction: &Instruction,
        sentence: &Sentence,
        is_verb: bool,
    ) -> Result<()> {
        let is_assigned = matches!(outcome, Outcome::Assigned(_));
        let cause = match (outcome.into_value(), instruction) {
            (Some(Value::Noun(noun)), _)
                if noun.atoms::<bool>().is_ok_and(|bits| !bits.contains(&false)) =>
            {
                return Ok(());
            }
            (Some(Value::Noun(found)), _) => Cause::Assertion { found },
            (value, Instruction::Run(_)) if is_assigned || !is_verb => {
                self.result = value;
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
            *runtime.slot_mut(item_slot) =
                Some(if has_item { items.item(*used)? } else { Noun::empty() }.into());
            *runtime.slot_mut(index_slot) = Some(Noun::count(*used).into());
        }
        *used += 1;
        Ok(has_item)
    }
}

/// Whether a `case.` takes a subject. Each is boxed if it is not, and a case may have many boxes.
#[inline]
fn selects(subject: &Noun, case: &Noun) -> Result<bool> {
    if let (Some(subject), Some(case)) = (subject.as_integer(), case.as_integer()) {
        return Ok(subject == case);
    }
    let subject = subject.slice::<Noun>().and_then(<[Noun]>::first).unwrap_or(subject);
    for choice in
        case.slice::<Noun>().filter(|boxes| !boxes.is_empty()).unwrap_or(std::slice::from_ref(case))
    {
        if matches(subject, choice)? {
            return Ok(true);
        }
    }
    Ok(false)
}
