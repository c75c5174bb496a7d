//! Finding the last use of each value, so that it is moved and not copied, and its buffer can be reused.

use std::rc::Rc;

use super::code::{Code, Instruction, NOWHERE, Operand, Operation, Register, Source};
use crate::machine::runtime::REGISTERS;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct RegisterSet([u64; REGISTERS / 64]);

impl RegisterSet {
    pub fn of(registers: impl IntoIterator<Item = usize>) -> RegisterSet {
        // Every word is touched, so that the set stays in the processor's registers.
        let only = |register: usize| {
            std::array::from_fn(|word| u64::from(word == register / 64) << (register % 64))
        };
        registers
            .into_iter()
            .fold(RegisterSet::default(), |set, it| set.union(RegisterSet(only(it))))
    }

    pub fn has(self, register: usize) -> bool {
        self.0[register / 64] >> (register % 64) & 1 == 1
    }

    pub fn union(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn intersection(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: RegisterSet) -> RegisterSet {
        RegisterSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
            let bit = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            Some(word * 64 + bit)
        })
    }
}

/// The registers that something other than an instruction's operands may read.
#[derive(Clone, Copy, Default)]
pub struct Visible {
    /// The slots of names, which the plain evaluator and `".` can see.
    pub names: RegisterSet,
    /// Those that a `catch.` may need, whichever instruction fails.
    pub pinned: RegisterSet,
}

fn registers(operands: impl IntoIterator<Item = Operand>) -> RegisterSet {
    RegisterSet::of(operands.into_iter().filter_map(Operand::as_register).map(usize::from))
}

impl Instruction {
    fn defined(&self) -> RegisterSet {
        RegisterSet::of(self.gives().then_some(self.to.into()))
    }

    /// What must be whole while it runs, besides its operands.
    fn needed(&self, visible: Visible) -> RegisterSet {
        let names = if self.origin.sees_names { visible.names } else { RegisterSet::default() };
        let Some(checkpoint) = self.checkpoint() else { return names.union(visible.pinned) };
        let on_stack = registers(checkpoint.stack.iter().filter_map(|(piece, _)| piece.operand()));
        on_stack.without(self.defined()).union(names).union(visible.pinned)
    }

    fn is_dead(&self, after: RegisterSet) -> bool {
        matches!(self.operation, Operation::Copy | Operation::Fetch(_) | Operation::Count)
            && !after.has(self.to.into())
    }
}

/// The registers that are read before they are written, from each instruction on.
fn live_before(code: &Code, visible: Visible) -> Vec<RegisterSet> {
    let mut before = vec![RegisterSet::default(); code.instructions.len()];
    let reads = |one: &Instruction| registers(one.operands).union(one.needed(visible));
    let effects: Vec<_> = code.instructions.iter().map(|one| (one.defined(), reads(one))).collect();
    let has_loop = (0..).zip(&code.instructions).any(|(place, one)| one.target <= place);
    loop {
        let mut is_changing = false;
        for (place, instruction) in code.instructions.iter().enumerate().rev() {
            let after = live_after(instruction, place, &before).union(visible.pinned);
            let (defined, read) = effects[place];
            let live =
                if instruction.is_dead(after) { after } else { after.without(defined).union(read) };
            is_changing |= std::mem::replace(&mut before[place], live) != live;
        }
        if !(is_changing && has_loop) {
            return before;
        }
    }
}

fn live_after(instruction: &Instruction, place: usize, before: &[RegisterSet]) -> RegisterSet {
    instruction
        .successors(place)
        .map(|next| before[next])
        .fold(RegisterSet::default(), RegisterSet::union)
}

/// Marks each last use, and drops the copies that nothing reads.
pub fn mark_last_uses(code: &mut Code, visible: Visible) {
    let before = live_before(code, visible);
    code.edit(|place, mut instruction, kept| {
        let after = live_after(&instruction, place, &before).union(visible.pinned);
        if instruction.is_dead(after) {
            return;
        }
        let needed = after.without(instruction.defined()).union(instruction.needed(visible));
        let operands = instruction.operands;
        let is_alone = |register| operands.iter().filter(|other| other.is(register)).count() == 1;
        let moves = !matches!(
            instruction.operation,
            Operation::JumpIfCells(_)
                | Operation::JumpIfSmall
                | Operation::JumpUnlessChoice(_)
                | Operation::Next
        );
        for operand in &mut instruction.operands {
            if let Some(register) = operand.as_register() {
                let is_last = moves && !needed.has(register.into()) && is_alone(register);
                operand.source = if is_last { Source::Last } else { Source::Register };
            }
        }
        instruction.is_in_place = instruction.updated().is_some_and(|operand| {
            operand.source == Source::Last || operand.is(instruction.to) && is_alone(instruction.to)
        });
        kept.push(instruction);
    });
}

/// Frees each temporary value at the point where it is needed no more, unless it has been moved.
/// `arguments` hold values at the start.
pub fn add_releases(code: &mut Code, visible: Visible, arguments: RegisterSet) {
    let before = live_before(code, visible);
    let mut held = vec![RegisterSet::default(); before.len()];
    held[0] = arguments;
    for (place, instruction) in code.instructions.iter().enumerate() {
        let moved =
            registers(instruction.operands.into_iter().filter(|one| one.source == Source::Last));
        let left = before[place].without(moved).union(instruction.defined());
        instruction.successors(place).for_each(|next| held[next] = held[next].union(left));
    }
    code.edit(|place, instruction, kept| {
        let mut dying = held[place].without(before[place]).without(visible.names).iter().peekable();
        while dying.peek().is_some() {
            let last = |register| Operand { source: Source::Last, index: register as u16 };
            kept.push(Instruction {
                operation: Operation::Release,
                operands: std::array::from_fn(|_| dying.next().map(last).unwrap_or_default()),
                to: Register::default(),
                target: NOWHERE,
                is_in_place: false,
                origin: Rc::clone(&instruction.origin),
            });
        }
        kept.push(instruction);
    });
}
