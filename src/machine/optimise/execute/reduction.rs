//! A line of the parse table that is carried out as the code runs, such as `n&f` for a local `n`.
//!
//! It has an inline cache. While its operands stay the same, and so does every name that was looked
//! up in deriving a verb, that verb is not made again, and keeps its code.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::Stop;
use super::general::{Machine, failure};
use crate::error::Result;
use crate::machine::eval::table;
use crate::machine::eval::words::Fragment;
use crate::machine::optimise::assumptions::{Assumption, Assumptions};
use crate::machine::optimise::code::{Checkpoint, Instruction, Piece};
use crate::machine::runtime::{Form, Reference, Rule, Runtime, Value};
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::{Part, Primitive};

type Values = SmallVec<[Value; 3]>;

/// After so many misses in a row the cache is given up.
const MOST_MISSES: u8 = 16;

pub struct Reduction {
    rule: Rule,
    pub pieces: Vec<(Piece, Span)>,
    expected: Part,
    /// Where the table goes on, if the result is of another part of speech.
    pub after: Checkpoint,
    kept: RefCell<Option<(Values, Assumptions, Value)>>,
    misses: Cell<u8>,
}

impl Reduction {
    pub fn new(
        rule: Rule,
        pieces: Vec<(Piece, Span)>,
        expected: Part,
        after: Checkpoint,
    ) -> Reduction {
        let misses = Cell::new(if rule == Rule::Assignment { MOST_MISSES } else { 0 });
        Reduction { rule, pieces, expected, after, kept: RefCell::default(), misses }
    }

    pub fn is_stale(&self, runtime: &Runtime) -> bool {
        self.kept.borrow().as_ref().is_some_and(|(_, names, _)| names.are_stale(runtime))
    }
}

impl Machine<'_> {
    pub(super) fn reduce(
        &mut self,
        reduction: &Reduction,
        instruction: &Instruction,
    ) -> Result<(), Box<Stop>> {
        let result = self.derive(reduction).map_err(|error| failure(error, &instruction.origin))?;
        for operand in instruction.operands.into_iter().filter(|one| one.as_register().is_some()) {
            self.frame().take_value(operand);
        }
        let part = result.part();
        self.frame().set_value(instruction.to, Some(result));
        if part == reduction.expected {
            Ok(())
        } else {
            Err(self.hand_over(&reduction.after, &instruction.origin))
        }
    }

    fn fragments(&mut self, reduction: &Reduction) -> Result<SmallVec<[Fragment; 3]>> {
        reduction.pieces.iter().map(|piece| self.fragment(piece)).collect()
    }

    fn derive(&mut self, reduction: &Reduction) -> Result<Value> {
        if reduction.misses.get() == MOST_MISSES {
            let fragments = self.fragments(reduction)?;
            return table::reduce(self.runtime, reduction.rule, fragments);
        }
        let operands = reduction.pieces.iter().filter_map(|(piece, _)| piece.operand());
        let operands: Values =
            operands.filter_map(|operand| self.frame().slot(operand).clone()).collect();
        if let Some((was, names, result)) = &*reduction.kept.borrow()
            && was.iter().zip(&operands).all(|(was, now)| was.is(now))
            && names.hold(self.runtime)
        {
            reduction.misses.set(0);
            return Ok(result.clone());
        }
        reduction.misses.update(|misses| misses + 1);
        let fragments = self.fragments(reduction)?;
        let parts: Values =
            fragments.iter().filter_map(|(term, _)| term.value().cloned()).collect();
        if !is_repeatable(&parts) {
            return table::reduce(self.runtime, reduction.rule, fragments);
        }
        let (result, mut consulted) =
            self.runtime.consulting(|it| table::reduce(it, reduction.rule, fragments));
        let named = |(piece, _): &(Piece, Span)| {
            if let Piece::Named(name) = piece { Some(*name) } else { None }
        };
        consulted.extend(reduction.pieces.iter().filter_map(named));
        let is_function = |&name: &Reference| {
            name.name.locative().is_none()
                && !name.name.is_argument()
                && self.runtime.find(name).is_none_or(|value| value.as_noun().is_none())
        };
        // To hold on to a large noun would stop it from being freed, or changed in place.
        let is_small = |noun: &Noun| noun.len() <= 16 && is_within(noun, &mut 4096);
        let result = result?;
        if consulted.iter().all(is_function)
            && operands.iter().filter_map(Value::as_noun).all(is_small)
        {
            let mut names = Assumptions::default();
            consulted
                .iter()
                .for_each(|one| names.add(Assumption::of(self.runtime, one.name, false)));
            reduction.kept.replace(Some((operands, names, result.clone())));
        }
        Ok(result)
    }
}

/// Whether a noun, with all that is in its boxes, keeps no more atoms alive than are allowed.
fn is_within(noun: &Noun, allowance: &mut usize) -> bool {
    const HEADER: usize = 8;
    let Some(left) = allowance.checked_sub(noun.atoms_held().saturating_add(HEADER)) else {
        return false;
    };
    *allowance = left;
    noun.slice().unwrap_or_default().iter().all(|contents| is_within(contents, allowance))
}

/// Whether a train, or a modifier with its operands, has no effects, and makes the same every
/// time that the names in it mean the same.
pub fn is_repeatable(parts: &[Value]) -> bool {
    let [_, Value::Modifier(modifier), right @ ..] = parts else { return true };
    // A conjunction with one operand, as `each` is, is as good as the conjunction.
    let (primitive, right) = match modifier.form() {
        Form::Train(pair) if let [conjunction, v @ (Value::Noun(_) | Value::Verb(_))] = &**pair => {
            (conjunction.primitive(), Some(v))
        }
        form => (form.primitive(), right.first()),
    };
    let number = right.and_then(Value::as_noun);
    match primitive {
        None | Some(Primitive::Define | Primitive::Fix | Primitive::Memo) => false,
        // These run the parts of a gerund as a sentence.
        Some(Primitive::Agenda) => number.is_none(),
        Some(Primitive::Evoke) => matches!(number.and_then(Noun::as_integer), Some(0 | 3)),
        Some(_) => true,
    }
}
