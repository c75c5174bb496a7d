//! The usual cases of each instruction on arrays, which need only registers. Each function is kept
//! out of the innermost loop, so that the loop's own state stays in the processor's registers.

use std::cmp::Ordering;

use super::atoms::Exit;
use super::chains::LONG;
use super::frame::Frame;
use crate::array::{Tolerance, product, resolve_index};
use crate::kernels::atomic;
use crate::machine::eval::assignment::share;
use crate::machine::eval::{assert, next_item, selects};
use crate::machine::optimise::arithmetic::are_small;
use crate::machine::optimise::code::{Indices, Instruction, Operand, Operation, Order, Source};
use crate::machine::primitives::modifiers::amend::is_gerund;
use crate::machine::primitives::verbs::selection::step_down;
use crate::machine::primitives::verbs::{join, logic, replace, rotate, select};
use crate::noun::{Element, Noun, Scalar};

/// A function that takes its argument gets a copy of one so short, which costs less than to move it.
const SHORT: usize = 2048;
/// So few integers are not worth vector instructions.
const FEW: usize = 12;

impl Frame<'_> {
    #[inline(never)]
    pub fn on_arrays(mut self, instruction: &Instruction) -> Exit {
        self.attempt(instruction).unwrap_or(Exit::Declined)
    }

    #[inline(always)]
    fn attempt(&mut self, instruction: &Instruction) -> Option<Exit> {
        let [y, x, ..] = instruction.operands;
        let result = match &instruction.operation {
            Operation::Copy => {
                let noun = self.take(y)?;
                self.set(instruction.to, noun);
                return Some(Exit::Next);
            }
            Operation::Release => {
                for &operand in
                    instruction.operands.iter().take_while(|one| one.source == Source::Last)
                {
                    self.noun(operand)?;
                    self.release(operand);
                }
                return Some(Exit::Next);
            }
            Operation::JumpIfCells([right, left]) => {
                let fits = |operand, rank| {
                    self.noun(operand).is_some_and(|noun| noun.rank() <= rank && !noun.is_sparse())
                };
                return Some(Exit::jump_if(
                    fits(y, *right) && (x.source == Source::Absent || fits(x, *left)),
                ));
            }
            Operation::JumpIfSmall => {
                let x = (x.source != Source::Absent).then(|| self.noun(x)).flatten();
                return Some(Exit::jump_if(self.noun(y).is_some_and(|y| are_small(x, y))));
            }
            Operation::JumpUnlessOrder(order) => {
                return Some(Exit::jump_if(!self.uncommon_order(*order, x, y)?));
            }
            Operation::Next => {
                let index = self.integer(x)? + 1;
                let item = next_item(self.noun(y)?, index).ok()?;
                self.set(x.index as u8, Noun::atom(index));
                let has_ended = item.is_none();
                self.set(instruction.to, item.unwrap_or_else(Noun::empty));
                return Some(Exit::jump_if(has_ended));
            }
            Operation::Case => {
                let holds = selects(self.noun(x)?, self.noun(y)?).ok()?;
                self.release(x);
                self.release(y);
                return Some(Exit::jump_if(!holds));
            }
            Operation::Assert => {
                assert(self.noun(y)?.clone()).ok()?;
                self.release(y);
                return Some(Exit::Next);
            }
            Operation::Share { place, names } => {
                share(self.noun(y)?, (*place).into(), (*names).into()).ok()?
            }
            Operation::Atomic(rules) => return Some(self.lend().by_rules(rules, instruction)),
            Operation::Insert(f) => f.insert(self.dense(y, u8::MAX)?, 0).ok()??,
            Operation::Not => {
                logic::not(self.dense(y, u8::MAX).filter(|y| y.len() <= SHORT)?.clone()).ok()?
            }
            Operation::Tally => Noun::count(self.noun(y).filter(|y| !y.kind().is_exact())?.tally()),
            // A long array may start a chain, or be reversed where it is.
            Operation::Reverse => match self.dense(y, u8::MAX).filter(|y| y.len() < LONG)? {
                y if instruction.origin.is_dyad => rotate::rotate(self.dense(x, 1)?, y).ok()?,
                y => rotate::reverse(y).ok()?,
            },
            Operation::From => from(self.dense(x, u8::MAX)?, self.dense(y, u8::MAX)?)?,
            Operation::Index(indices) => {
                let result = self.index(*indices, instruction)?;
                instruction.operands[2..].iter().for_each(|&index| self.release(index));
                result
            }
            Operation::Append(name) => {
                match self.in_place(instruction, x, |frame, list| frame.append(list, y)) {
                    None if name.is_none() => {
                        join::append(self.dense(x, u8::MAX)?, self.dense(y, u8::MAX)?).ok()?
                    }
                    result => result?,
                }
            }
            Operation::Amend(amend) => {
                let update =
                    |frame: &Self, array: &mut Noun| frame.amend(array, amend.indices, instruction);
                let result = self.in_place(instruction, y, update)?;
                instruction.operands[2..].iter().for_each(|&index| self.release(index));
                result
            }
            Operation::Reads(function, rank) => function(self.dense(y, *rank)?).ok()?,
            Operation::ReadsPair(function, [right, left]) => {
                function(self.dense(x, *left)?, self.dense(y, *right)?).ok()?
            }
            Operation::Takes(function) => {
                function(self.dense(y, u8::MAX).filter(|y| y.len() <= SHORT)?.clone()).ok()?
            }
            _ => return None,
        };
        Some(self.finish(instruction, Some(result)))
    }

    #[inline(always)]
    fn finish(&mut self, instruction: &Instruction, result: Option<Noun>) -> Exit {
        let Some(result) = result else { return Exit::Declined };
        self.release(instruction.operands[1]);
        self.release(instruction.operands[0]);
        self.set(instruction.to, result);
        Exit::Next
    }

    /// An operand that is dense, and of no more than this rank.
    #[inline(always)]
    fn dense(&self, operand: Operand, rank: u8) -> Option<&Noun> {
        self.noun(operand)
            .filter(|noun| !noun.is_sparse() && (rank == u8::MAX || noun.rank() <= rank.into()))
    }

    #[inline(never)]
    pub fn by_rules(mut self, rules: &atomic::Operation, instruction: &Instruction) -> Exit {
        let [y, x, ..] = instruction.operands;
        let result = self.noun(x).zip(self.noun(y)).and_then(|(x, y)| rules.at_once(x, y));
        self.finish(instruction, result)
    }

    /// An atomic dyad, which has this rule for integers.
    #[inline(never)]
    pub fn atomic<R: Element + Default>(
        mut self,
        rules: &atomic::Operation,
        instruction: &Instruction,
        rule: impl Fn(i64, i64) -> Option<R>,
    ) -> Exit {
        let [y, x, ..] = instruction.operands;
        match self.noun(x).zip(self.noun(y)).and_then(|(x, y)| on_few_integers(x, y, rule)) {
            None => self.by_rules(rules, instruction),
            result => self.finish(instruction, result),
        }
    }

    #[inline(never)]
    pub fn comparison(mut self, order: Order, instruction: &Instruction) -> Exit {
        let [y, x, ..] = instruction.operands;
        match self.uncommon_order(order, x, y) {
            Some(holds) => self.finish(instruction, Some(Noun::atom(holds))),
            None => self.atomic(order.0, instruction, |x, y| Some(order.holds(x.cmp(&y)))),
        }
    }

    /// A comparison of atoms that are not both integers. Characters have no order, but can be told apart.
    #[inline(always)]
    fn uncommon_order(&self, order: Order, x: Operand, y: Operand) -> Option<bool> {
        if let (Scalar::Character(x), Scalar::Character(y), 0b010 | 0b101) =
            (self.scalar(x)?, self.scalar(y)?, order.1)
        {
            return Some(order.holds(x.cmp(&y)));
        }
        let (x, y) = self.numbers(x, y)?;
        Some(order.holds(if Tolerance::current().equal(x, y) {
            Ordering::Equal
        } else {
            x.partial_cmp(&y)?
        }))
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
            (Indices::Linked | Indices::Nested, &[rows, columns, ..]) => {
                let row = resolve_index(self.integer(first)?, rows).ok()?;
                Some((
                    row.wrapping_mul(columns)
                        .wrapping_add(resolve_index(self.integer(second)?, columns).ok()?),
                    2,
                ))
            }
            (Indices::Boxed, _) => step_down((0, 0), self.noun(first)?, shape),
            (Indices::Appended, _) => {
                step_down(step_down((0, 0), self.noun(first)?, shape)?, self.noun(second)?, shape)
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn index(&self, indices: Indices, instruction: &Instruction) -> Option<Noun> {
        let array = self.dense(instruction.operands[0], u8::MAX)?;
        match self.place(indices, instruction, array.shape()) {
            Some((place, axes)) if axes == array.rank() => array.atom_at(place).ok(),
            Some((place, axes)) if !array.is_empty() => {
                let cell = &array.shape()[axes..];
                array.part(place * product(cell), cell).ok()
            }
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

/// A rule on a few integers and one number, or on two arrays of them that have one shape.
#[inline(always)]
fn on_few_integers<R: Element + Default>(
    x: &Noun,
    y: &Noun,
    rule: impl Fn(i64, i64) -> Option<R>,
) -> Option<Noun> {
    fn few(noun: &Noun) -> Option<&[i64]> {
        noun.slice().filter(|atoms| atoms.len() <= FEW && noun.rank() > 0)
    }
    let mut is_whole = true;
    let mut apply = |x, y| {
        let result = rule(x, y);
        is_whole &= result.is_some();
        result.unwrap_or_default()
    };
    let result = match (x.as_integer(), y.as_integer()) {
        (Some(x), _) => Noun::gather(y.shape(), few(y)?.iter().map(|&y| apply(x, y))),
        (_, Some(y)) => Noun::gather(x.shape(), few(x)?.iter().map(|&x| apply(x, y))),
        _ if !x.shape().iter().eq(y.shape()) => return None,
        _ => Noun::gather(x.shape(), few(x)?.iter().zip(few(y)?).map(|(&x, &y)| apply(x, y))),
    };
    is_whole.then_some(result)
}
