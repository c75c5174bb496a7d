//! The conjunction `"`, which applies a verb to cells.

use super::gerund;
use crate::array::Traversal;
use crate::error::{Argument, Error, Result};
use crate::machine::runtime::{Action, Derivation, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

/// No array has a higher rank, so a verb with one takes its argument whole.
const HIGHEST: i64 = 62;

const CONSTANT: Traversal = Traversal { is_pure: true, inner_frame: 0 };

/// A rank as it is written: a negative one counts the axes of the frame.
#[derive(Clone, Copy)]
pub enum Rank {
    OfCell(usize),
    OfFrame(usize),
}

impl Rank {
    /// The rank of this noun's cells.
    fn of(self, noun: &Noun) -> usize {
        match self {
            Rank::OfCell(rank) => rank,
            Rank::OfFrame(axes) => noun.rank().saturating_sub(axes),
        }
    }

    /// The rank that other verbs see.
    fn declared(self) -> usize {
        if let Rank::OfCell(rank) = self { rank } else { INFINITE }
    }
}

/// The monadic, left and right numbers of an operand that gives one, two or all three.
pub fn three_numbers(n: &Noun) -> Result<[i64; 3]> {
    const WANTED: &str = "one, two or three whole numbers";
    if n.rank() > 1 {
        return Err(Error::rank(Argument::RightOperand, WANTED));
    }
    if !(1..=3).contains(&n.len()) {
        return Err(Error::length(Argument::RightOperand, WANTED));
    }
    let numbers =
        n.saturated_integers().map_err(|_| Error::domain(Argument::RightOperand, WANTED))?;
    Ok([2, 1, 0].map(|from_end| numbers[numbers.len() - 1 - from_end % numbers.len()]))
}

/// `u"n`, `u"v`, the constant verb `m"n`, and a gerund that takes the cells in turn.
pub fn rank(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Derivation> {
    let written = match v {
        Value::Noun(n) => three_numbers(n)?.map(|number| match number {
            ..0 => Rank::OfFrame(number.unsigned_abs() as usize),
            0..=HIGHEST => Rank::OfCell(number as usize),
            _ => Rank::OfCell(INFINITE),
        }),
        _ => {
            let Ranks { monad, left, right } = v.verb(Argument::RightOperand)?.ranks();
            [monad, left, right].map(Rank::OfCell)
        }
    };
    let [monad, left, right] = written.map(Rank::declared);
    let ranks = Ranks::new(monad, left, right);
    let is_relative = written.iter().any(|rank| matches!(rank, Rank::OfFrame(_)));
    let Value::Noun(m) = u else {
        let u = u.verb(Argument::LeftOperand)?;
        if is_relative {
            return Ok(in_rotation(vec![u], written).ranked(ranks).whole().into());
        }
        // A verb that has these ranks already is left as it is, so `+"0` is shown as `+`.
        if v.as_noun().is_some() && u.ranks() == ranks && left == right {
            return Ok(Value::from(u).into());
        }
        let action = Action::new(u, Verb::monad, Verb::dyad);
        return Ok(action.ranked(ranks).into());
    };
    let may_be_gerund = m.has_boxes() && m.rank() == 1 && (is_relative || ranks != Ranks::WHOLE);
    if may_be_gerund && let Ok(verbs) = gerund::verbs(runtime, m) {
        // Its ranks are infinite, so that a composition cannot start the rotation anew.
        return Ok(in_rotation(verbs, written).into());
    }
    let action = Action::new(
        (m.clone(), written),
        |(m, [rank, ..]), _, y| CONSTANT.cells(&y, rank.of(&y), &mut |_| Ok(m.clone())),
        |(m, [_, left, right]), _, x, y| {
            CONSTANT.cell_pairs((&x, left.of(&x)), (&y, right.of(&y)), &mut |_, _| Ok(m.clone()))
        },
    );
    Ok(action.ranked(ranks).whole().into())
}

/// Each verb in turn on the next cell.
fn in_rotation(verbs: Vec<Verb>, ranks: [Rank; 3]) -> Action {
    let is_pure = matches!(&verbs[..], [only] if only.is_pure());
    let traversal = Traversal { is_pure, inner_frame: 0 };
    Action::new(
        (verbs, ranks),
        move |(verbs, [rank, ..]), runtime, y| {
            let mut next = gerund::rotation(verbs);
            traversal.cells(&y, rank.of(&y), &mut |cell| next().monad(runtime, cell))
        },
        move |(verbs, [_, left, right]), runtime, x, y| {
            let mut next = gerund::rotation(verbs);
            traversal.cell_pairs((&x, left.of(&x)), (&y, right.of(&y)), &mut |x, y| {
                next().dyad(runtime, x, y)
            })
        },
    )
}
