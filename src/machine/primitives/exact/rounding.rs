//! `<.@f` and `>.@f`, which are exact on exact numbers where `f` alone would give a float.

use dashu_base::BitTest;
use dashu_int::UBig;

use super::Exact;
use crate::array::try_collect;
use crate::error::Result;
use crate::kernels::atomic::{
    AtomResult, Fault, Operation, OverflowFlag, careful, pair_atoms, quick,
};
use crate::kernels::scalar::{extended, integer, pi};
use crate::limits;
use crate::machine::primitives::verbs::arithmetic::{ceiling, floor, reciprocal};
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::{circle, powers};
use crate::machine::runtime::Form;
use crate::noun::{Extended, Kind, Noun, Rational};
use crate::vocabulary::Primitive::{self, *};

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Down,
    Up,
}

pub fn recognise(form: &Form) -> Option<Exact> {
    let (Atop | At, u, Some(v)) = form.derivation()? else { return None };
    let direction = match u.primitive()? {
        Lesser => Direction::Down,
        Larger => Direction::Up,
        _ => return None,
    };
    let f = v.primitive().filter(|f| matches!(f, Divide | Root | Logarithm | Circle))?;
    Some(Box::new(move |x, y| match x {
        _ if y.is_empty() || x.is_some_and(Noun::is_empty) => Ok(None),
        Some(x) => direction.dyad(f, x, y),
        None => direction.monad(f, y),
    }))
}

/// `x <.@% y`, if that is an integer.
#[inline(always)]
pub fn floor_of_quotient(x: i64, y: i64) -> Option<i64> {
    integer_quotient(x, y, 0).ok()
}

impl Direction {
    fn round(self, y: Noun) -> Result<Noun> {
        if self == Direction::Down { floor(y) } else { ceiling(y) }
    }

    /// The rounded result, given its floor.
    fn adjust(self, floor: Extended, is_whole: bool) -> Extended {
        if self == Direction::Down || is_whole { floor } else { floor + 1 }
    }

    fn monad(self, f: Primitive, y: &Noun) -> Result<Option<Noun>> {
        let each = |rule: &dyn Fn(&Rational) -> AtomResult<Extended>| {
            let results = try_collect(y.atoms()?.iter().map(|atom| Ok(rule(atom)?)))?;
            Ok(Some(Noun::new(y.shape(), results)))
        };
        match (f, y.kind()) {
            (Root, _) if y.kind().is_exact() => self.dyad(Root, &Noun::count(2), y),
            (Logarithm, Kind::Extended) => each(&|y| {
                let y = y.whole().filter(|&y| *y >= Extended::ONE).ok_or(Fault::Wider)?;
                Ok(self.adjust((extended::logarithm(y) as i64).into(), y.is_one()))
            }),
            (Circle, Kind::Extended) => each(&|y| {
                let y = y.finite().ok_or(Fault::Wider)?;
                Ok(self.adjust(pi::floor_of_multiple(y)?, y.is_zero()))
            }),
            (Root, _) => self.round(powers::square_root(y.clone())?).map(Some),
            (Logarithm, _) => self.round(powers::natural_log(y.clone())?).map(Some),
            (Circle, _) => self.round(circle::pi_times(y.clone())?).map(Some),
            _ => self.round(reciprocal(y.clone())?).map(Some),
        }
    }

    fn dyad(self, f: Primitive, x: &Noun, y: &Noun) -> Result<Option<Noun>> {
        let (x, y) = (x.clone(), y.clone());
        let is_integral = |noun: &Noun| noun.kind().join(Kind::Extended) == Some(Kind::Extended);
        let is_exact = is_integral(&x) && x.kind().join(y.kind()).is_some_and(Kind::is_exact);
        let quotient = if self == Direction::Down { &FLOOR_DIVIDE } else { &CEILING_DIVIDE };
        Some(match f {
            Divide if is_integral(&x) && is_integral(&y) => quotient.dyad(x, y),
            Root if is_exact => pair_atoms(x, self.round(y)?, &|x, y| self.root(x, y)),
            Logarithm if is_exact && is_integral(&y) => {
                pair_atoms(x, y, &|x, y| self.logarithm(x, y))
            }
            Logarithm => self.round(powers::logarithm(&x, &y)?),
            _ if let Some(f) = Atomic::of_primitive(f) => self.round(f.dyad(x, y)?),
            _ => return Ok(None),
        })
        .transpose()
    }

    fn root(self, degree: &Extended, y: &Extended) -> AtomResult<Extended> {
        let root = extended::floor_root(degree, y)?;
        let is_whole = self == Direction::Up && extended::power(&root, degree)? == *y;
        Ok(self.adjust(root, is_whole))
    }

    fn logarithm(self, base: &Extended, y: &Extended) -> AtomResult<Extended> {
        let (Some(radix), Some(number)) = (base.as_ubig(), y.as_ubig()) else {
            return Err(Fault::Wider);
        };
        if *base <= Extended::ONE || y.is_zero() {
            return Err(Fault::Wider);
        }
        let exponent = limits::calculate(y.bit_len(), number, radix, UBig::ilog)?.into();
        let is_whole = self == Direction::Up && extended::power(base, &exponent)? == *y;
        Ok(self.adjust(exponent, is_whole))
    }
}

static FLOOR_DIVIDE: Operation = Operation::new(&[
    &quick(|&x, &y| integer_quotient(x, y, 0), |x, y| quick_quotient(x, y, f64::floor)),
    &careful(extended_quotient),
]);

static CEILING_DIVIDE: Operation = Operation::new(&[
    &quick(|&x, &y| integer_quotient(x, y, 1), |x, y| quick_quotient(x, y, f64::ceil)),
    &careful(|x: &Extended, y| Ok(-extended_quotient(&-x, y)?)),
]);

/// The floor of a quotient, plus `rise` if it is not whole.
fn integer_quotient(x: i64, y: i64, rise: i64) -> AtomResult<i64> {
    let truncated = x.checked_div(y).ok_or(Fault::Wider)?;
    Ok(if x % y == 0 { truncated } else { truncated - i64::from((x < 0) != (y < 0)) + rise })
}

/// A quotient of floats this small rounds to a whole number only if it is one.
#[inline(always)]
fn quick_quotient(x: i64, y: i64, round: impl Fn(f64) -> f64) -> (i64, OverflowFlag) {
    let quotient = round(integer::to_small_float(x) / integer::to_small_float(y));
    let flag = integer::outside(x, 50) | integer::outside(y, 50) | OverflowFlag::from(y == 0);
    (integer::from_small_float(quotient), flag)
}

fn extended_quotient(x: &Extended, y: &Extended) -> AtomResult<Extended> {
    if y.is_zero() { Err(Fault::Wider) } else { Ok(extended::floor_divide(x, y)?) }
}
