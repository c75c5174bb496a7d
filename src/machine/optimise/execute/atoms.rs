//! The innermost loop's share of each instruction: single numbers, with no call and no allocation.
//! Whatever else it is given goes to `arrays.rs`.

use super::frame::Frame;
use crate::array::resolve_index;
use crate::kernels::scalar::{integer, real};
use crate::limits;
use crate::machine::optimise::code::{Indices, Instruction, Operand, Operation, Order, Source};
use crate::machine::primitives::exact::floor_of_quotient;
use crate::machine::primitives::verbs::arithmetic::{
    DIVIDE, LARGER, LESSER, MINUS, PLUS, RESIDUE, TIMES,
};
use crate::machine::primitives::verbs::logic::{AND, OR};
use crate::noun::{Noun, Scalar};

/// What came of an instruction. One that is declined has changed nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Next,
    Jump,
    Declined,
}

impl Exit {
    #[inline(always)]
    pub fn jump_if(jumps: bool) -> Exit {
        if jumps { Exit::Jump } else { Exit::Next }
    }
}

impl Frame<'_> {
    /// Unoptimised, this needs too much stack to be part of every level of a recursion.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn perform(&mut self, instruction: &Instruction) -> Exit {
        let [y, x, ..] = &instruction.operands;
        // Unboxed operands need no release.
        macro_rules! scalar_or {
            ($scalar:expr, $otherwise:expr) => {
                match $scalar {
                    Some(scalar) => {
                        self.set(instruction.to, Noun::from(Scalar::from(scalar)));
                        Exit::Next
                    }
                    None => $otherwise,
                }
            };
        }
        // One rule on integers serves for atoms and for short lists.
        macro_rules! atomic {
            ($rules:expr, $on_integers:expr $(, $on_floats:expr)?) => {{
                let on_lists = |frame: Frame| frame.atomic($rules, instruction, $on_integers);
                $(let on_lists = |mut frame: Frame| match frame.floats(*x, *y, $on_floats) {
                    Some(float) => {
                        frame.set(instruction.to, Noun::atom(float));
                        Exit::Next
                    }
                    None => on_lists(frame),
                };)?
                scalar_or!(self.integers(*x, *y, $on_integers), on_lists(self.lend()))
            }};
        }
        match &instruction.operation {
            Operation::Copy => scalar_or!(self.scalar(*y), self.lend().on_arrays(instruction)),
            Operation::Release if x.source == Source::Absent && self.scalar(*y).is_some() => {
                Exit::Next
            }
            Operation::Jump if limits::is_calm() => Exit::Jump,
            Operation::JumpUnless => {
                self.integer(*y).map_or(Exit::Declined, |test| Exit::jump_if(test == 0))
            }
            Operation::JumpUnlessChoice(choice) => Exit::jump_if(self.integer(*y) != Some(*choice)),
            Operation::JumpUnlessOrder(order) => match self.compare(*order, *x, *y) {
                Some(holds) => Exit::jump_if(!holds),
                None => self.lend().on_arrays(instruction),
            },
            Operation::JumpIfCells(_) | Operation::JumpIfSmall
                if self.scalar(*y).is_some()
                    && (x.source == Source::Absent || self.scalar(*x).is_some()) =>
            {
                Exit::Jump
            }
            Operation::Case => match (self.integer(*x), self.integer(*y)) {
                (Some(subject), Some(case)) => Exit::jump_if(subject != case),
                _ => self.lend().on_arrays(instruction),
            },
            Operation::Count => scalar_or!(self.integer(*y).map(|index| index + 1), Exit::Declined),
            Operation::Next => match self.next_integer(*x, *y) {
                Some((index, item)) => {
                    self.set(x.index as u8, Noun::atom(index));
                    scalar_or!(Some(item), Exit::Declined)
                }
                None => self.lend().on_arrays(instruction),
            },
            Operation::Add => atomic!(&PLUS, i64::checked_add, |x, y| x + y),
            Operation::Subtract => atomic!(&MINUS, i64::checked_sub, |x, y| x - y),
            Operation::Multiply => atomic!(&TIMES, i64::checked_mul, real::times),
            Operation::Residue => atomic!(&RESIDUE, |x, y| Some(integer::residue(x, y))),
            Operation::Lesser => atomic!(&LESSER, |x: i64, y| Some(x.min(y))),
            Operation::Larger => atomic!(&LARGER, |x: i64, y| Some(x.max(y))),
            Operation::Divide => {
                let quotient =
                    self.numbers(*x, *y).map(|(x, y)| x / y).filter(|quotient| !quotient.is_nan());
                scalar_or!(quotient, self.lend().by_rules(&DIVIDE, instruction))
            }
            Operation::And => {
                scalar_or!(
                    self.booleans(*x, *y).map(|(x, y)| x & y),
                    self.lend().by_rules(&AND, instruction)
                )
            }
            Operation::Or => {
                scalar_or!(
                    self.booleans(*x, *y).map(|(x, y)| x | y),
                    self.lend().by_rules(&OR, instruction)
                )
            }
            Operation::Not => {
                scalar_or!(
                    self.booleans(*y, *y).map(|(y, _)| !y),
                    self.lend().on_arrays(instruction)
                )
            }
            Operation::Compare(order) => scalar_or!(
                self.compare(*order, *x, *y),
                self.lend().comparison(*order, instruction)
            ),
            Operation::Quotient => {
                let both = self.integer(*x).zip(self.integer(*y));
                scalar_or!(both.and_then(|(x, y)| floor_of_quotient(x, y)), Exit::Declined)
            }
            Operation::From => {
                scalar_or!(self.atom_of_list(*x, *y), self.lend().on_arrays(instruction))
            }
            Operation::Index(Indices::Appended | Indices::Linked | Indices::Nested) => {
                scalar_or!(self.atom_of_table(instruction), self.lend().on_arrays(instruction))
            }
            Operation::Return
            | Operation::Call(_)
            | Operation::Apply
            | Operation::Plain
            | Operation::Recur
            | Operation::Kernel(_)
            | Operation::Fetch(_)
            | Operation::Check(_) => Exit::Declined,
            _ => self.lend().on_arrays(instruction),
        }
    }

    /// Two Booleans are left to the rules, which may keep them Boolean.
    #[inline(always)]
    fn integers(
        &self,
        x: Operand,
        y: Operand,
        rule: impl Fn(i64, i64) -> Option<i64>,
    ) -> Option<i64> {
        match (self.scalar(x)?, self.scalar(y)?) {
            (Scalar::Integer(x), y) => rule(x, y.as_integer()?),
            (Scalar::Boolean(x), Scalar::Integer(y)) => rule(x as i64, y),
            _ => None,
        }
    }

    #[inline(always)]
    fn booleans(&self, x: Operand, y: Operand) -> Option<(bool, bool)> {
        let (Scalar::Boolean(x), Scalar::Boolean(y)) = (self.scalar(x)?, self.scalar(y)?) else {
            return None;
        };
        Some((x != 0, y != 0))
    }

    #[inline(always)]
    pub fn numbers(&self, x: Operand, y: Operand) -> Option<(f64, f64)> {
        let float = |scalar| match scalar {
            Scalar::FloatBits(bits) => Some(f64::from_bits(bits)),
            _ => Scalar::as_integer(scalar).map(|integer| integer as f64),
        };
        Some((float(self.scalar(x)?)?, float(self.scalar(y)?)?))
    }

    /// The result for two numbers of which one is a float, if it is a number.
    #[inline(always)]
    fn floats(&self, x: Operand, y: Operand, rule: impl Fn(f64, f64) -> f64) -> Option<f64> {
        let (left, right) =
            self.numbers(x, y).filter(|_| self.integer(x).and(self.integer(y)).is_none())?;
        Some(rule(left, right)).filter(|result| !result.is_nan())
    }

    #[inline(always)]
    fn compare(&self, order: Order, x: Operand, y: Operand) -> Option<bool> {
        Some(order.holds(self.integer(x)?.cmp(&self.integer(y)?)))
    }

    #[inline(always)]
    fn next_integer(&self, index: Operand, items: Operand) -> Option<(i64, i64)> {
        let (index, items) =
            (self.integer(index)? + 1, self.noun(items).filter(|items| items.rank() == 1)?);
        Some((index, *items.slice()?.get(index as usize)?))
    }

    /// The array must be needed again, since nothing releases it.
    #[inline(always)]
    fn atom_of_list(&self, index: Operand, list: Operand) -> Option<Scalar> {
        let (index, list) = (self.integer(index)?, self.kept(list)?);
        let &[length] = list.shape() else { return None };
        list.scalar_at(resolve_index(index, length).ok()?)
    }

    #[inline(always)]
    fn atom_of_table(&self, instruction: &Instruction) -> Option<Scalar> {
        let [table, _, row, column] = instruction.operands;
        let (table, row, column) = (self.kept(table)?, self.integer(row)?, self.integer(column)?);
        let &[rows, columns] = table.shape() else { return None };
        let (row, column) = (resolve_index(row, rows).ok()?, resolve_index(column, columns).ok()?);
        table.scalar_at(row.wrapping_mul(columns).wrapping_add(column))
    }

    #[inline(always)]
    fn kept(&self, operand: Operand) -> Option<&Noun> {
        self.noun(operand).filter(|_| operand.source != Source::Last)
    }
}
