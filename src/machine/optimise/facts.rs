//! What the passes ask of an instruction.

use super::code::{Instruction, Operation, Register, Source};
use crate::machine::primitives::record::Lifting;
use crate::machine::primitives::records;
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::runtime::Verb;
use crate::vocabulary::Primitive;

impl Instruction {
    /// The atomic dyad that it applies, if that has rules for each type.
    pub fn atomic(&self) -> Option<Atomic> {
        match self.operation {
            Operation::Atomic(rules) => Some(Atomic::new(rules)),
            _ => Atomic::of_primitive(
                self.origin.verb.as_ref()?.primitive().filter(|_| self.origin.is_dyad)?,
            ),
        }
    }

    /// The ranks of the cells for which it jumps.
    pub fn tested_ranks(&self) -> Option<[usize; 2]> {
        match self.operation {
            Operation::JumpIfCells(ranks) => Some(ranks),
            Operation::JumpIfSmall => Some([0, 0]),
            _ => None,
        }
    }

    /// Whether it takes the tally of a register, which is then needed no more.
    pub fn counts_only(&self, register: Register) -> bool {
        let [y, ..] = self.operands;
        matches!(self.operation, Operation::Tally) && y.source == Source::Last && y.is(register)
    }

    /// Whether each atom of its result comes from the atoms in that place of its arguments.
    pub fn is_atomwise(&self) -> bool {
        match (self.origin.verb.as_ref().and_then(Verb::primitive), self.origin.is_dyad) {
            (Some(word), false) => matches!(records::monad(word).lifting, Lifting::Atomwise),
            (Some(word), true) => matches!(records::dyad(word).lifting, Lifting::Atomwise),
            (None, _) => matches!(self.operation, Operation::Atomic(_) | Operation::Quotient),
        }
    }

    /// Whether it could be a step of a chain.
    pub fn is_step(&self) -> bool {
        self.is_atomwise() || matches!(self.operation, Operation::Reverse)
    }

    /// The dyad that it inserts, and whether in every prefix, if that could end a chain.
    pub fn fold(&self) -> Option<(Atomic, bool)> {
        match &self.operation {
            Operation::Insert(f) => Some((*f, false)),
            Operation::Kernel(kernel) => kernel.scanned.map(|f| (f, true)),
            _ => None,
        }
        .filter(|(f, _)| f.regroups())
    }

    /// Whether it is this primitive in this valence, and nothing more.
    pub fn applies(&self, primitive: Primitive, is_dyad: bool) -> bool {
        let verb = self.origin.verb.as_ref().filter(|_| self.origin.is_dyad == is_dyad);
        verb.is_some_and(|verb| verb.primitive() == Some(primitive)) && self.origin.fused.is_empty()
    }
}
