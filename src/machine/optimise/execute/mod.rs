//! The register machine. Its inner loop does what needs only registers, and an instruction that it
//! declines is done again in general, with the runtime.

mod arrays;
mod atoms;
mod blocks;
mod chains;
mod frame;
mod general;
mod reduction;
mod surprises;

pub use chains::LONG;
pub use reduction::{Reduction, is_repeatable};
pub use surprises::admits;

use super::code::{Code, Operation};
use crate::error::Result;
use crate::machine::eval::body::Body;
use crate::machine::eval::words::Fragment;
use crate::machine::runtime::{Runtime, Value, Verb};
use crate::noun::Noun;
use atoms::Exit;
use frame::Frame;
use general::Machine;

/// Why code did not come to a noun, and at which instruction of its body.
pub struct Stop {
    pub address: usize,
    /// The instruction failed, or is to be finished, or is to be done from its start.
    pub reason: Result<Option<Resumption>>,
}

/// The state from which the parse table is to finish a sentence.
pub struct Resumption {
    pub words_left: usize,
    pub stack: Vec<Fragment>,
    pub is_assigned: bool,
}

/// What some code is of.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Verb(&'a Verb),
    Body(&'a Body),
}

/// Runs the code of a verb on one cell, or one pair. It needs no frame, since it has no names of its own.
#[inline(always)]
pub fn run(
    runtime: &mut Runtime,
    code: &Code,
    verb: &Verb,
    x: Option<Noun>,
    y: Noun,
) -> Result<Noun> {
    run_as(runtime, code, Owner::Verb(verb), x, y)
}

/// The same serves for a body in which nothing sees names.
#[inline(always)]
fn run_as(
    runtime: &mut Runtime,
    code: &Code,
    owner: Owner,
    x: Option<Noun>,
    y: Noun,
) -> Result<Noun> {
    let base = runtime.top();
    let top = runtime.claim_registers(base, code.registers);
    let mut frame = Frame::new(runtime.registers(base).0, code);
    frame.set(0, y);
    if let Some(x) = x {
        frame.set(1, x);
    }
    let result = interpret(runtime, code, owner, base, 0);
    if let Owner::Body(body) = owner {
        runtime.release_slots(base..base + body.layout.len());
    }
    runtime.return_registers(top);
    result.map_err(|stop| {
        runtime.release_slots(base..base + code.registers);
        stop.reason.err().expect("only code that sees names hands anything back")
    })
}

/// Runs the code of a body in which nothing sees names, with these nouns in its first slots.
pub fn run_on(runtime: &mut Runtime, code: &Code, body: &Body, nouns: Vec<Noun>) -> Result<Noun> {
    let base = runtime.top();
    let top = runtime.claim_registers(base, code.registers);
    let mut frame = Frame::new(runtime.registers(base).0, code);
    (0..).zip(nouns).for_each(|(register, noun)| frame.set(register, noun));
    let result = interpret(runtime, code, Owner::Body(body), base, 0);
    runtime.release_slots(base..base + code.registers);
    runtime.return_registers(top);
    result.map_err(|stop| stop.reason.err().expect("only code that sees names hands anything back"))
}

/// Runs the code of a body in its frame, from some place in it.
#[inline(always)]
pub fn execute(
    runtime: &mut Runtime,
    code: &Code,
    body: &Body,
    start: usize,
) -> Result<Noun, Box<Stop>> {
    let base = runtime.base();
    let top = runtime.claim_registers(base, code.registers);
    let result = interpret(runtime, code, Owner::Body(body), base, start);
    runtime.return_registers(top);
    result.inspect_err(|_| runtime.release_slots(top..base + code.registers))
}

#[inline(never)]
fn interpret(
    runtime: &mut Runtime,
    code: &Code,
    owner: Owner,
    base: usize,
    mut place: usize,
) -> Result<Noun, Box<Stop>> {
    let mut machine = Machine { version: runtime.version(), runtime, code, owner, base };
    let instructions = &code.instructions[..];
    loop {
        let is_unchanged = machine.runtime.version() == machine.version;
        let (registers, locales) = machine.runtime.registers(base);
        let mut frame = Frame::new(registers, code);
        let instruction = loop {
            let instruction = &instructions[place];
            place += 1;
            match (frame.perform(instruction), &instruction.operation) {
                (Exit::Next, _) => {}
                (Exit::Jump, _) => place = instruction.target,
                (_, Operation::Check(_)) if is_unchanged => {}
                (_, Operation::Fetch(name))
                    if let Some(Value::Noun(noun)) = locales.visible(*name) =>
                {
                    frame.set(instruction.to, noun.clone());
                }
                (_, Operation::Return)
                    if let Some(result) = frame.take(instruction.operands[0]) =>
                {
                    return Ok(result);
                }
                _ => break instruction,
            }
        };
        match &instruction.operation {
            Operation::Call(callee) if let Some(verb) = machine.recursion(callee, instruction) => {
                machine.recur(verb, callee.0.name, instruction)?
            }
            Operation::Call(callee) => machine.call(callee, instruction)?,
            Operation::Recur if let Some(whole) = machine.self_reference(instruction) => {
                machine.refer_to_self(whole, instruction)?
            }
            Operation::Apply => machine.apply_by_code(instruction)?,
            _ if let Some(end) = machine.chain(instruction, place - 1) => place = end,
            Operation::Plain | Operation::Kernel(_) | Operation::Recur => {
                machine.apply_by_action(instruction)?
            }
            _ if machine.perform(instruction)? => place = instruction.target,
            _ => {}
        }
    }
}
