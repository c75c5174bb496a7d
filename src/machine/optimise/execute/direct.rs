//! The usual cases of each instruction, which need only registers. An instruction that is declined
//! has changed nothing.

use std::cmp::Ordering;

use super::frame::Frame;
use crate::array::{Tolerance, resolve_index};
use crate::kernels::atomic::{self, AtomResult};
use crate::kernels::scalar::{integer, real};
use crate::limits;
use crate::machine::eval::assignment::share;
use crate::machine::eval::{assert, next_item, selects};
use crate::machine::optimise::code::{Indices, Instruction, Operand, Operation, Order, Source};
use crate::machine::primitives::exact::floor_of_quotient;
use crate::machine::primitives::modifiers::amend::is_gerund;
use crate::machine::primitives::verbs::arithmetic::{
    DIVIDE, LARGER, LESSER, MINUS, PLUS, RESIDUE, TIMES,
};
use crate::machine::primitives::verbs::selection::cell_number;
use crate::machine::primitives::verbs::{join, logic, replace, select};
use crate::machine::runtime::{Locales, Value};
use crate::noun::{Atom, Noun, Scalar};

pub enum Exit {
    Next,
    Jump,
    Return(Noun),
    Declined,
}

/// A function that takes its argument gets a copy of one so short, which costs less than to move it.
const SHORT: usize = 2048;

impl Frame<'_> {
    /// `are_names_same` says that no name has changed since the assumptions were checked.
    /// Unoptimised, it needs too much stack to be part of every level of a recursion.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn perform(
        &mut self,
        instruction: &Instruction,
        locales: &Locales,
        are_names_same: bool,
    ) -> Exit {
        let (y, x, to) = (instruction.operands[0], instruction.operands[1], instruction.to);
        let jumps_if = |jumps| if jumps { Exit::Jump } else { Exit::Next };
        macro_rules! or_decline {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => return Exit::Declined,
                }
            };
        }
        // Unboxed operands need no release, so these leave at once.
        macro_rules! scalar_or {
            ($scalar:expr, $otherwise:expr) => {
                match $scalar {
                    Some(scalar) => {
                        self.set(to, Noun::from(scalar));
                        return Exit::Next;
                    }
                    None => $otherwise,
                }
            };
        }
        let result = match &instruction.operation {
            Operation::Copy => {
                let noun = or_decline!(self.take(y));
                self.set(to, noun);
                return Exit::Next;
            }
            Operation::Release => {
                for operand in
                    instruction.operands.into_iter().take_while(|one| one.source == Source::Last)
                {
                    or_decline!(self.noun(operand));
                    self.release(operand);
                }
                return Exit::Next;
            }
            Operation::Return => return Exit::Return(or_decline!(self.take(y))),
            Operation::Jump => {
                return if limits::poll().is_ok() { Exit::Jump } else { Exit::Declined };
            }
            Operation::JumpUnless => return jumps_if(or_decline!(self.integer(y)) == 0),
            Operation::JumpUnlessChoice(choice) => {
                return jumps_if(self.integer(y) != Some(*choice));
            }
            Operation::JumpIfCells([right, left]) => {
                let fits = |operand, rank| {
                    self.noun(operand).is_some_and(|noun| noun.rank() <= rank && !noun.is_sparse())
                };
                return jumps_if(fits(y, *right) && (x.source == Source::Absent || fits(x, *left)));
            }
            Operation::JumpUnlessOrder(order) => {
                return jumps_if(!or_decline!(self.compare(*order, x, y)));
            }
            Operation::Count => {
                scalar_or!(self.integer(y).map(|index| Scalar::from(index + 1)), None)
            }
            Operation::Next => {
                let index = or_decline!(self.integer(x)) + 1;
                let item = or_decline!(next_item(or_decline!(self.noun(y)), index).ok());
                self.set(x.index as u8, Noun::atom(index));
                let has_ended = item.is_none();
                self.set(to, item.unwrap_or_else(Noun::empty));
                return jumps_if(has_ended);
            }
            Operation::Case => {
                let holds = match (self.integer(x), self.integer(y)) {
                    (Some(subject), Some(case)) => subject == case,
                    _ => or_decline!(
                        selects(or_decline!(self.noun(x)), or_decline!(self.noun(y))).ok()
                    ),
                };
                self.release(x);
                self.release(y);
                return jumps_if(!holds);
            }
            Operation::Assert => {
                or_decline!(assert(or_decline!(self.noun(y)).clone()).ok());
                self.release(y);
                return Exit::Next;
            }
            Operation::Check(_) => return if are_names_same { Exit::Next } else { Exit::Declined },
            Operation::Fetch(name) => locales.visible(*name).and_then(Value::as_noun).cloned(),
            Operation::Share { place, names } => {
                self.noun(y).and_then(|items| share(items, (*place).into(), (*names).into()).ok())
            }

            Operation::Add => scalar_or!(
                self.arithmetic(x, y, integer::plus, real::plus),
                self.atomic(&PLUS, x, y)
            ),
            Operation::Subtract => {
                scalar_or!(
                    self.arithmetic(x, y, integer::minus, real::minus),
                    self.atomic(&MINUS, x, y)
                )
            }
            Operation::Multiply => scalar_or!(
                self.arithmetic(x, y, integer::times, |&x, &y| Ok(real::times(x, y))),
                self.atomic(&TIMES, x, y)
            ),
            Operation::Divide => {
                scalar_or!(self.floats(x, y, real::divide), self.atomic(&DIVIDE, x, y))
            }
            Operation::Residue => {
                scalar_or!(self.integers(x, y, integer::residue), self.atomic(&RESIDUE, x, y))
            }
            Operation::Lesser => {
                scalar_or!(self.integers(x, y, i64::min), self.atomic(&LESSER, x, y))
            }
            Operation::Larger => {
                scalar_or!(self.integers(x, y, i64::max), self.atomic(&LARGER, x, y))
            }
            Operation::And => {
                scalar_or!(self.booleans(x, y, |x, y| x & y), self.atomic(&logic::AND, x, y))
            }
            Operation::Or => {
                scalar_or!(self.booleans(x, y, |x, y| x | y), self.atomic(&logic::OR, x, y))
            }
            Operation::Compare(order) => {
                scalar_or!(self.compare(*order, x, y).map(Scalar::from), self.atomic(order.0, x, y))
            }
            Operation::Quotient => {
                let both = self.integer(x).zip(self.integer(y));
                scalar_or!(both.and_then(|(x, y)| floor_of_quotient(x, y)).map(Scalar::from), None)
            }
            Operation::Atomic(rules) => self.atomic(rules, x, y),
            Operation::Insert(f) => self.dense(y, u8::MAX).and_then(|y| f.insert(y, 0).ok()?),
            Operation::Tally => {
                self.noun(y).filter(|y| !y.kind().is_exact()).map(|y| Noun::count(y.tally()))
            }
            Operation::From => {
                self.dense(x, u8::MAX).zip(self.dense(y, u8::MAX)).and_then(|(x, y)| from(x, y))
            }
            Operation::Index(indices) => {
                let result = or_decline!(self.index(*indices, instruction));
                instruction.operands[2..].iter().for_each(|&index| self.release(index));
                Some(result)
            }
            Operation::Append(name) => {
                match self.in_place(instruction, x, |frame, list| frame.append(list, y)) {
                    None if name.is_none() => {
                        let both = self.dense(x, u8::MAX).zip(self.dense(y, u8::MAX));
                        both.and_then(|(x, y)| join::append(x, y).ok())
                    }
                    result => result,
                }
            }
            Operation::Amend(amend) => {
                let update =
                    |frame: &Self, array: &mut Noun| frame.amend(array, amend.indices, instruction);
                let result = or_decline!(self.in_place(instruction, y, update));
                instruction.operands[2..].iter().for_each(|&index| self.release(index));
                Some(result)
            }
            Operation::Reads(function, rank) => self.dense(y, *rank).and_then(|y| function(y).ok()),
            Operation::ReadsPair(function, [right, left]) => self
                .dense(x, *left)
                .zip(self.dense(y, *right))
                .and_then(|(x, y)| function(x, y).ok()),
            Operation::Takes(function) => self
                .dense(y, u8::MAX)
                .filter(|y| y.len() <= SHORT)
                .and_then(|y| function(y.clone()).ok()),
            _ => None,
        };
        let result = or_decline!(result);
        self.release(x);
        self.release(y);
        self.set(to, result);
        Exit::Next
    }

    /// An operand that is dense, and of no more than this rank.
    #[inline(always)]
    fn dense(&self, operand: Operand, rank: u8) -> Option<&Noun> {
        self.noun(operand)
            .filter(|noun| !noun.is_sparse() && (rank == u8::MAX || noun.rank() <= rank.into()))
    }

    #[inline(never)]
    fn atomic(&self, rules: &atomic::Operation, x: Operand, y: Operand) -> Option<Noun> {
        rules.at_once(self.noun(x)?, self.noun(y)?)
    }

    /// Two Booleans are left to the rules, which may keep them Boolean.
    #[inline(always)]
    fn integers(&self, x: Operand, y: Operand, rule: impl Fn(i64, i64) -> i64) -> Option<Scalar> {
        let (x, y) = whole_numbers(self.scalar(x)?, self.scalar(y)?)?;
        Some(rule(x, y).into())
    }

    #[inline(always)]
    fn booleans(&self, x: Operand, y: Operand, rule: impl Fn(u64, u64) -> u64) -> Option<Scalar> {
        let (Scalar::Boolean(x), Scalar::Boolean(y)) = (self.scalar(x)?, self.scalar(y)?) else {
            return None;
        };
        Some(Scalar::Boolean(rule(x, y)))
    }

    #[inline(always)]
    fn floats(
        &self,
        x: Operand,
        y: Operand,
        rule: impl Fn(&f64, &f64) -> AtomResult<f64>,
    ) -> Option<Scalar> {
        rule(&float(self.scalar(x)?)?, &float(self.scalar(y)?)?).ok().map(Scalar::from)
    }

    #[inline(always)]
    fn arithmetic(
        &self,
        x: Operand,
        y: Operand,
        on_integers: impl Fn(&i64, &i64) -> AtomResult<i64>,
        on_floats: impl Fn(&f64, &f64) -> AtomResult<f64>,
    ) -> Option<Scalar> {
        let (left, right) = (self.scalar(x)?, self.scalar(y)?);
        match whole_numbers(left, right) {
            Some((x, y)) => on_integers(&x, &y).ok().map(Scalar::from),
            None if left.as_integer().and(right.as_integer()).is_some() => None,
            None => self.floats(x, y, on_floats),
        }
    }

    #[inline(always)]
    fn compare(&self, Order(_, holds): Order, x: Operand, y: Operand) -> Option<bool> {
        let (x, y) = (self.scalar(x)?, self.scalar(y)?);
        let order = match (x.as_integer(), y.as_integer()) {
            (Some(x), Some(y)) => x.cmp(&y),
            _ => uncommon_order(x, y, holds)?,
        };
        Some(holds >> (order as i8 + 1) & 1 == 1)
    }

    /// The number of the cell that integers pick, and how many axes they take.
    #[inline(always)]
    fn place(
        &self,
        indices: Indices,
        instruction: &Instruction,
        shape: &[usize],
    ) -> Option<(usize, usize)> {
        let [_, _, first, second] = instruction.operands;
        match (indices, shape) {
            (Indices::Plain, &[length, ..]) => {
                Some((resolve_index(self.integer(first)?, length).ok()?, 1))
            }
            (Indices::Pair | Indices::Nested, &[rows, columns, ..]) => {
                let row = resolve_index(self.integer(first)?, rows).ok()?;
                Some((
                    row.wrapping_mul(columns)
                        .wrapping_add(resolve_index(self.integer(second)?, columns).ok()?),
                    2,
                ))
            }
            (Indices::Boxed, _) => {
                let list = self.noun(first).filter(|list| list.rank() <= 1)?.slice::<i64>()?;
                Some((cell_number(list, shape.get(..list.len())?).ok()?, list.len()))
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn index(&self, indices: Indices, instruction: &Instruction) -> Option<Noun> {
        let array = self.dense(instruction.operands[0], u8::MAX)?;
        match self.place(indices, instruction, array.shape()) {
            Some((place, axes)) if axes == array.rank() => array.atom_at(place).ok(),
            _ if indices == Indices::Boxed => {
                select::from_boxed(self.dense(instruction.operands[2], u8::MAX)?, array).ok()
            }
            _ => None,
        }
    }

    /// The noun of an operand that is needed no more, if `update` could make it into the result.
    #[inline(always)]
    fn in_place(
        &mut self,
        instruction: &Instruction,
        operand: Operand,
        update: impl FnOnce(&Self, &mut Noun) -> bool,
    ) -> Option<Noun> {
        let held =
            self.noun_mut(operand).filter(|held| instruction.is_in_place && held.is_unshared())?;
        let mut noun = std::mem::take(held);
        if update(self, &mut noun) {
            return Some(noun);
        }
        self.set(operand.index as u8, noun);
        None
    }

    #[inline(always)]
    pub fn append(&self, list: &mut Noun, y: Operand) -> bool {
        self.dense(y, u8::MAX).is_some_and(|y| join::append_in_place(list, y).unwrap_or(false))
    }

    #[inline(always)]
    pub fn amend(&self, array: &mut Noun, indices: Indices, instruction: &Instruction) -> bool {
        let [_, x, m, _] = instruction.operands;
        let Some(x) = self.dense(x, u8::MAX).filter(|_| x.source != Source::Absent) else {
            return false;
        };
        match (self.place(indices, instruction, array.shape()), self.dense(m, u8::MAX)) {
            (Some((place, axes)), _) if axes == array.rank() && x.rank() == 0 => {
                replace::replace_atom(x, place, array).is_some()
            }
            (_, Some(m)) if indices == Indices::Plain && !is_gerund(m) => {
                replace::replace_in_place(x, m, array).unwrap_or(false)
            }
            _ => false,
        }
    }
}

#[inline(always)]
fn from(x: &Noun, y: &Noun) -> Option<Noun> {
    match (x.as_integer(), y.shape()) {
        (Some(index), &[length]) => y.atom_at(resolve_index(index, length).ok()?).ok(),
        _ => select::from(x, y).ok(),
    }
}

/// Two integers, or an integer and a Boolean.
#[inline(always)]
fn whole_numbers(x: Scalar, y: Scalar) -> Option<(i64, i64)> {
    let is_integer = |scalar| matches!(scalar, Scalar::Integer(_));
    x.as_integer().zip(y.as_integer()).filter(|_| is_integer(x) | is_integer(y))
}

#[inline(always)]
fn float(scalar: Scalar) -> Option<f64> {
    match scalar.atom() {
        Atom::Float(float) => Some(float),
        _ => scalar.as_integer().map(|integer| integer as f64),
    }
}

/// Characters have no order, but can be told apart.
#[inline(never)]
fn uncommon_order(x: Scalar, y: Scalar, holds: u8) -> Option<Ordering> {
    if let (Scalar::Character(x), Scalar::Character(y), 0b010 | 0b101) = (x, y, holds) {
        return Some(x.cmp(&y));
    }
    let (x, y) = (float(x)?, float(y)?);
    if Tolerance::current().equal(x, y) { Some(Ordering::Equal) } else { x.partial_cmp(&y) }
}
