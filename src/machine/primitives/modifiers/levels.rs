//! The conjunctions `L:` and `S:`, which apply a verb to what lies at some depth of boxing.

use super::ambivalent::ambivalent;
use super::rank;
use crate::array::{Assembly, agree, atom_count, box_all, product};
use crate::error::{Argument, Result};
use crate::limits;
use crate::machine::primitives::verbs::boxes;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Kind, Noun};

/// `u L: n` puts each result where its argument was.
pub fn level_at(_: &mut Runtime, u: &Value, n: &Value) -> Result<Action> {
    Ok(ambivalent(operands(u, n)?, |(u, levels), runtime, x, y| {
        walk(levels, x, y, &mut |x, y| u.apply(runtime, x, y))
    }))
}

/// `u S: n` makes the results the items of an array.
pub fn spread(_: &mut Runtime, u: &Value, n: &Value) -> Result<Action> {
    Ok(ambivalent(operands(u, n)?, |(u, levels), runtime, x, y| {
        let mut results = Assembly::new(0);
        walk(levels, x, y, &mut |x, y| {
            results.push(u.apply(runtime, x, y)?)?;
            Ok(Noun::empty())
        })?;
        results.finish_list()
    }))
}

fn operands(u: &Value, n: &Value) -> Result<(Verb, [i64; 3])> {
    Ok((u.verb(Argument::LeftOperand)?, rank::three_numbers(n.noun(Argument::RightOperand)?)?))
}

type Visit<'a> = dyn FnMut(Option<Noun>, Noun) -> Result<Noun> + 'a;

fn walk(
    &[monad, left, right]: &[i64; 3],
    x: Option<Noun>,
    y: Noun,
    visit: &mut Visit,
) -> Result<Noun> {
    let y = Branch::whole(y, if x.is_some() { right } else { monad })?;
    descend(x.map(|x| Branch::whole(x, left)).transpose()?, y, visit)
}

#[inline(always)]
fn descend(x: Option<Branch>, y: Branch, visit: &mut Visit) -> Result<Noun> {
    match y.is_leaf && x.as_ref().is_none_or(|x| x.is_leaf) {
        true => visit(x.map(|x| x.noun), y.noun),
        false => descend_boxes(x, y, visit),
    }
}

fn descend_boxes(x: Option<Branch>, y: Branch, visit: &mut Visit) -> Result<Noun> {
    limits::descend()?;
    let frame = agree(x.as_ref().map_or(&[], Branch::frame), y.frame())?;
    let results = (0..atom_count(frame)?).map(|place| {
        let left = x.as_ref().map(|x| x.child(frame, place)).transpose()?;
        descend(left, y.child(frame, place)?, visit)
    });
    box_all(frame, results)
}

/// A part of an argument, which is a leaf if it is boxed no deeper than the level that is sought.
#[derive(Clone)]
struct Branch {
    noun: Noun,
    level: i64,
    is_leaf: bool,
}

impl Branch {
    /// A negative level counts down from that of the whole argument.
    fn whole(noun: Noun, level: i64) -> Result<Branch> {
        let from = if level < 0 { boxes::level(&noun)?.integer()? } else { 0 };
        Branch::new(noun, (from + level).max(0))
    }

    #[inline(always)]
    fn new(noun: Noun, level: i64) -> Result<Branch> {
        Ok(Branch { is_leaf: noun.kind() != Kind::Boxed || is_within(&noun, level)?, noun, level })
    }

    fn frame(&self) -> &[usize] {
        if self.is_leaf { &[] } else { self.noun.shape() }
    }

    /// What stands at a place in a frame that starts with this one's. A leaf stands everywhere.
    #[inline(always)]
    fn child(&self, frame: &[usize], place: usize) -> Result<Branch> {
        match self.noun.slice::<Noun>() {
            Some(boxes) if !self.is_leaf => {
                let repeats = product(&frame[self.noun.rank()..]);
                Branch::new(
                    boxes[if repeats == 1 { place } else { place / repeats }].clone(),
                    self.level,
                )
            }
            _ => Ok(self.clone()),
        }
    }
}

fn is_within(noun: &Noun, level: i64) -> Result<bool> {
    limits::descend()?;
    for contents in noun.slice::<Noun>().unwrap_or(&[]) {
        limits::poll()?;
        if level == 0 || !is_within(contents, level - 1)? {
            return Ok(false);
        }
    }
    Ok(true)
}
