//! Binding a primitive at its call site: the instruction that does its usual cases.

use super::Builder;
use crate::machine::optimise::code::{Operand, Operation, Order};
use crate::machine::optimise::rewrites;
use crate::machine::primitives::record::{Dyad, Monad};
use crate::machine::primitives::records;
use crate::machine::primitives::verbs::context::constant_of;
use crate::machine::runtime::{Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::monads::*;

impl Builder<'_> {
    pub(super) fn primitive(
        &mut self,
        verb: &Verb,
        primitive: Primitive,
        x: Option<Operand>,
        y: Operand,
    ) -> Operand {
        let (operation, effects) = match (primitive, x) {
            (Right, _) => return y,
            (Left, _) => return x.unwrap_or(y),
            (Constant(value), _) => return self.constant(constant_of(value)),
            (CallersU | CallersV, _) => (Operation::Plain, verb.effects()),
            (SelfReference, _) => (Operation::Recur, verb.effects()),
            (_, None) => (monad(primitive), records::monad(primitive).effects),
            (_, Some(x)) => {
                let known = |operand| self.known(operand).and_then(Value::as_noun);
                let prepared = rewrites::fixed_table(primitive, known(x), known(y));
                (prepared.unwrap_or_else(|| dyad(primitive)), records::dyad(primitive).effects)
            }
        };
        // These monads are dyads with a left argument of their own.
        let (operation, left) = match (primitive, x) {
            (INCREMENT, None) => (Operation::Add, Some(self.constant(Noun::atom(1_i64)))),
            (DECREMENT, None) => (Operation::Add, Some(self.constant(Noun::atom(-1_i64)))),
            (Double, None) => (Operation::Multiply, Some(self.constant(Noun::atom(2_i64)))),
            (Square, None) => (Operation::Multiply, Some(y)),
            _ => (operation, x),
        };
        let result = self.application(operation, Some(verb), (x, y), effects);
        if let Some(instruction) = self.code.instructions.last_mut() {
            instruction.operands[1] = left.unwrap_or_default();
        }
        result
    }
}

/// The highest rank that a primitive's function is given.
fn highest(rank: usize, is_whole: bool) -> u8 {
    if is_whole { u8::MAX } else { rank.try_into().unwrap_or(u8::MAX) }
}

fn monad(primitive: Primitive) -> Operation {
    let record = records::monad(primitive);
    let rank = highest(primitive.description().ranks.monad, record.is_whole);
    match record.function {
        _ if primitive == Tally => Operation::Tally,
        _ if primitive == Reverse => Operation::Reverse,
        _ if primitive == Not => Operation::Not,
        Monad::Reads(function) => Operation::Reads(function, rank),
        Monad::Takes(function) if rank == u8::MAX => Operation::Takes(function),
        _ => Operation::Plain,
    }
}

fn dyad(primitive: Primitive) -> Operation {
    let (record, ranks) = (records::dyad(primitive), primitive.description().ranks);
    match (primitive, record.function) {
        (Plus, _) => Operation::Add,
        (Minus, _) => Operation::Subtract,
        (Times, _) => Operation::Multiply,
        (Divide, _) => Operation::Divide,
        (Residue, _) => Operation::Residue,
        (Lesser, _) => Operation::Lesser,
        (Larger, _) => Operation::Larger,
        (And, _) => Operation::And,
        (Or, _) => Operation::Or,
        (Reverse, _) => Operation::Reverse,
        (From, _) => Operation::From,
        (Append, _) => Operation::Append(None),
        (Less, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b001)),
        (Equal, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b010)),
        (AtMost, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b011)),
        (Greater, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b100)),
        (NotEqual, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b101)),
        (AtLeast, Dyad::Atomic(rules)) => Operation::Compare(Order(rules, 0b110)),
        (_, Dyad::Atomic(rules)) => Operation::Atomic(rules),
        (_, Dyad::Reads(function)) => {
            let ranks = [ranks.right, ranks.left].map(|rank| highest(rank, record.is_whole));
            Operation::ReadsPair(function, ranks)
        }
        _ => Operation::Plain,
    }
}
