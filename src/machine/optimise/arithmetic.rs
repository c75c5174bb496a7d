//! Code for atoms, such as that of `*@-`, which can take short lists whole.
//!
//! Rank 0 matters to atomwise steps only if one cell overflows, and so changes the type of all the
//! others. A few additions and one multiplication of small integers cannot.

use super::code::{Code, Operand, Operation, Source};
use crate::kernels::scalar::integer::outside;
use crate::noun::Noun;
use crate::vocabulary::monads::{MAGNITUDE, NEGATE, SIGNUM};

/// Small integers have no more bits than this.
const BITS: u32 = 20;
/// Each step may add a bit, and a multiplication doubles them.
const MOST_STEPS: usize = 10;
/// Longer lists are left to lifting.
const LONGEST: usize = 64;

/// Whether code for atoms has only such steps, and its result takes the shape of each argument.
pub fn is_arithmetic(code: &Code, is_dyad: bool) -> bool {
    if code.ranks != Some([0, 0]) || code.instructions.len() > MOST_STEPS {
        return false;
    }
    // For each register, a bit for each argument that has gone into it.
    let (mut sources, mut has_product) = (vec![0_u8; code.registers], false);
    sources[..2].copy_from_slice(&[0b01, 0b10]);
    for instruction in &code.instructions {
        let of = |operand: &Operand| match (operand.source, usize::from(operand.index)) {
            (Source::Absent, _) => Some(0),
            (Source::Constant, constant) => {
                let integer = code.constants[constant].as_ref()?.as_noun()?.as_integer()?;
                (outside(integer, BITS) == 0).then_some(0)
            }
            (_, register) => Some(sources[register]),
        };
        let all = instruction.operands.iter().try_fold(0, |all, operand| Some(all | of(operand)?));
        let is_safe = match instruction.operation {
            Operation::Release => continue,
            Operation::Return => return all == Some(0b01 | u8::from(is_dyad) << 1),
            Operation::Multiply => !std::mem::replace(&mut has_product, true),
            Operation::Copy | Operation::Add | Operation::Subtract | Operation::Residue => true,
            Operation::Lesser | Operation::Larger | Operation::Compare(_) => true,
            _ => [NEGATE, SIGNUM, MAGNITUDE].iter().any(|&monad| instruction.applies(monad, false)),
        };
        let (true, Some(all)) = (is_safe, all) else { return false };
        sources[usize::from(instruction.to)] = all;
    }
    false
}

/// Whether such code can take these arguments: atoms, or a few small integers that pair off.
#[inline]
pub fn are_small(x: Option<&Noun>, y: &Noun) -> bool {
    let is_small = |noun: &Noun| match noun.slice::<i64>() {
        Some(integers) if (1..=LONGEST).contains(&integers.len()) => {
            integers.iter().fold(0, |flags, &integer| flags | outside(integer, BITS)) == 0
        }
        _ => noun.as_integer().is_some_and(|bit| outside(bit, BITS) == 0),
    };
    let x = x.unwrap_or(y);
    match (x.shape(), y.shape()) {
        ([], []) => true,
        ([_, ..], [_, ..]) if !x.shape().iter().eq(y.shape()) => false,
        _ => is_small(x) && is_small(y),
    }
}
