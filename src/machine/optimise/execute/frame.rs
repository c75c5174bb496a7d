//! Reading and writing registers.
//!
//! A noun moves as two machine words, where a `Value` is copied through memory, which makes a loop on
//! numbers several times slower. So nouns are always taken out of their slots, and put into them, bare.

use std::mem::{forget, replace, take};

use crate::machine::optimise::code::{Code, Operand, Register, Source};
use crate::machine::runtime::{REGISTERS, Slot, Value};
use crate::noun::{Noun, Scalar};

pub struct Frame<'a> {
    registers: &'a mut [Slot; REGISTERS],
    code: &'a Code,
}

impl<'a> Frame<'a> {
    #[inline(always)]
    pub fn new(registers: &'a mut [Slot; REGISTERS], code: &'a Code) -> Frame<'a> {
        Frame { registers, code }
    }

    /// The same frame, to be passed by value, which takes two of the processor's registers.
    #[inline(always)]
    pub fn lend(&mut self) -> Frame<'_> {
        Frame { registers: self.registers, code: self.code }
    }

    #[inline(always)]
    pub fn slot(&self, operand: Operand) -> &Slot {
        match operand.source {
            Source::Constant => &self.code.constants[usize::from(operand.index)],
            _ => &self.registers[usize::from(operand.index as Register)],
        }
    }

    #[inline(always)]
    pub fn noun(&self, operand: Operand) -> Option<&Noun> {
        if let Some(Value::Noun(noun)) = self.slot(operand) { Some(noun) } else { None }
    }

    #[inline(always)]
    pub fn scalar(&self, operand: Operand) -> Option<Scalar> {
        self.noun(operand)?.as_scalar()
    }

    #[inline(always)]
    pub fn integer(&self, operand: Operand) -> Option<i64> {
        self.noun(operand)?.as_integer()
    }

    /// The noun in a register, to be changed where it is.
    #[inline(always)]
    pub fn noun_mut(&mut self, operand: Operand) -> Option<&mut Noun> {
        match &mut self.registers[usize::from(operand.as_register()?)] {
            Some(Value::Noun(noun)) => Some(noun),
            _ => None,
        }
    }

    /// An operand's noun, which is moved if this is its last use.
    #[inline(always)]
    pub fn take(&mut self, operand: Operand) -> Option<Noun> {
        match operand.source {
            Source::Last => self.noun_mut(operand).map(take),
            _ => self.noun(operand).cloned(),
        }
    }

    /// The same, for any part of speech.
    pub fn take_value(&mut self, operand: Operand) -> Slot {
        match operand.source {
            Source::Last => self.registers[usize::from(operand.index as Register)].take(),
            _ => self.slot(operand).clone(),
        }
    }

    /// Frees an operand's noun, if this is its last use.
    #[inline(always)]
    pub fn release(&mut self, operand: Operand) {
        if operand.source == Source::Last
            && let Some(noun) = self.noun_mut(operand).filter(|noun| noun.as_scalar().is_none())
        {
            noun.replace(Noun::default());
        }
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, noun: Noun) {
        match &mut self.registers[usize::from(register)] {
            Some(Value::Noun(held)) if held.as_scalar().is_some() => forget(replace(held, noun)),
            slot => overwrite(slot, noun),
        }
    }

    pub fn set_value(&mut self, register: Register, value: Slot) {
        self.registers[usize::from(register)] = value;
    }
}

#[inline(never)]
fn overwrite(slot: &mut Slot, noun: Noun) {
    match slot {
        Some(Value::Noun(held)) => held.replace(noun),
        None => forget(slot.replace(Value::Noun(noun))),
        Some(other) => *other = Value::Noun(noun),
    }
}
