//! Tidying code: what cannot be reached goes, and neighbours are fused by a table of rules.

use std::rc::Rc;

use super::code::{Amend, Code, Indices, Instruction, Operand, Operation, Origin, Source};
use super::liveness::{RegisterSet, Visible, add_releases, mark_last_uses};
use crate::vocabulary::Primitive;

/// Each is given an instruction, and the next, which is the only one to read what the first gives.
const RULES: [fn(&Instruction, &Instruction) -> Option<Instruction>; 6] =
    [straight_to, straight_from, compare_and_jump, boxed_index, paired_index, nested_index];

pub fn tidy(code: &mut Code, visible: Visible, arguments: RegisterSet) {
    return_early(code);
    prune(code);
    mark_last_uses(code, visible);
    let length = code.instructions.len();
    fuse(code);
    if code.instructions.len() < length {
        mark_last_uses(code, visible);
    }
    add_releases(code, visible, arguments);
}

/// A jump to a return is that return.
fn return_early(code: &mut Code) {
    for place in (0..code.instructions.len()).rev() {
        let Instruction { operation: Operation::Jump, target, .. } = code.instructions[place]
        else {
            continue;
        };
        if let Some(last @ Instruction { operation: Operation::Return, .. }) =
            code.instructions.get(target)
        {
            code.instructions[place] = last.clone();
        }
    }
}

/// Drops what cannot be reached, and jumps to the next instruction.
fn prune(code: &mut Code) {
    let mut is_reached = vec![false; code.instructions.len()];
    let mut pending: Vec<usize> = code.starts().collect();
    while let Some(place) = pending.pop() {
        if !std::mem::replace(&mut is_reached[place], true) {
            pending.extend(code.instructions[place].successors(place));
        }
    }
    code.edit(|place, instruction, kept| {
        let passed = is_reached.get(place + 1..instruction.target);
        let is_idle = matches!(instruction.operation, Operation::Jump)
            && passed.is_some_and(|passed| !passed.contains(&true));
        if is_reached[place] && !is_idle {
            kept.push(instruction);
        }
    });
}

fn fuse(code: &mut Code) {
    let mut is_target = vec![false; code.instructions.len()];
    let jumps = code.instructions.iter().filter(|instruction| instruction.jumps());
    jumps.map(|jump| jump.target).chain(code.starts()).for_each(|place| is_target[place] = true);
    let mut block = 0;
    code.edit(|place, mut second, kept| {
        if is_target[place] {
            block = kept.len();
        }
        while let Some(first) = kept[block..].last().filter(|first| first.gives() && !first.jumps())
            && second.operands.iter().any(|&operand| is_result(operand, first))
            && let Some(both) = RULES.iter().find_map(|rule| rule(first, &second))
        {
            kept.pop();
            second = both;
        }
        kept.push(second);
    });
}

fn is_result(operand: Operand, of: &Instruction) -> bool {
    operand.source == Source::Last && operand.is(of.to)
}

/// A result that is only copied goes straight to its place.
fn straight_to(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let is_copied = matches!(second.operation, Operation::Copy) && first.checkpoint().is_none();
    is_copied.then(|| Instruction { to: second.to, ..first.clone() })
}

/// A copy that is read once is read from its source.
fn straight_from(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let Operation::Copy = first.operation else { return None };
    let source = |operand| if is_result(operand, first) { first.operands[0] } else { operand };
    Some(Instruction { operands: second.operands.map(source), ..second.clone() })
}

fn compare_and_jump(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let (Operation::Compare(order), Operation::JumpUnless) = (&first.operation, &second.operation)
    else {
        return None;
    };
    let operation = Operation::JumpUnlessOrder(*order);
    Some(Instruction { operation, target: second.target, ..first.clone() })
}

/// `(< p) { y` and `x (< p)} y` need no box.
fn boxed_index(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let [y, x, m, _] = second.operands;
    let (x, m) =
        if let Operation::From = second.operation { (Operand::default(), x) } else { (x, m) };
    let fits = first.applies(Primitive::Less, false) && is_result(m, first);
    let operands = [y, x, first.operands[0], Operand::default()];
    fits.then(|| second.indexing(Indices::Plain, Indices::Boxed, operands, first))?
}

/// `(< i , j) { y` and `x (< i , j)} y` need no list either.
fn paired_index(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let [y, x, pair, _] = second.operands;
    let indices = match first.applies(Primitive::Append, true) {
        true => Indices::Appended,
        false => first.applies(Primitive::Link, true).then_some(Indices::Linked)?,
    };
    let operands = [y, x, first.operands[1], first.operands[0]];
    is_result(pair, first).then(|| second.indexing(Indices::Boxed, indices, operands, first))?
}

/// `j { i { y` needs no row.
fn nested_index(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let (Operation::From, Operation::From) = (&first.operation, &second.operation) else {
        return None;
    };
    let operands = [first.operands[0], Operand::default(), first.operands[1], second.operands[1]];
    is_result(second.operands[0], first)
        .then(|| second.indexing(Indices::Plain, Indices::Nested, operands, first))?
}

impl Instruction {
    /// This selection or amendment with `maker` fused in, if its indices are now given as `from`.
    fn indexing(
        &self,
        from: Indices,
        to: Indices,
        operands: [Operand; 4],
        maker: &Instruction,
    ) -> Option<Instruction> {
        let operation = match &self.operation {
            Operation::From if from == Indices::Plain => Operation::Index(to),
            Operation::Index(indices) if *indices == from => Operation::Index(to),
            Operation::Amend(amend) if amend.indices == from => {
                Operation::Amend(Rc::new(Amend { indices: to, ..Amend::clone(amend) }))
            }
            _ => return None,
        };
        let mut origin = Origin::clone(&self.origin);
        origin.fused.insert(0, Origin::clone(&maker.origin));
        Some(Instruction { operation, operands, origin: origin.into(), ..self.clone() })
    }
}
