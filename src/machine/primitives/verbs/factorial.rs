//! `!`: factorials and binomial coefficients.

use crate::error::Result;
use crate::kernels::atomic::{
    AtomResult, Fault, Operation, careful, careful_monad, quick_monad, total,
};
use crate::kernels::scalar::{gamma, products};
use crate::noun::{Kind, Noun, Rational};

static FACTORIAL: Operation = Operation::new(&[
    &quick_monad(|_, _: bool| (true, 0)),
    &careful_monad(products::factorial),
    &careful_monad(|y: &Rational| {
        products::factorial(y.whole().ok_or(Fault::Wider)?).map(Rational::from)
    }),
    &careful_monad(gamma::factorial),
    &careful_monad(gamma::complex_factorial),
]);

pub static OUT_OF: Operation = Operation::new(&[
    &total(|x: bool, y| !x | y),
    &careful(integer_out_of),
    &careful(products::out_of),
    &careful(gamma::out_of),
    &careful(gamma::complex_out_of),
])
.starting(whole_fractions);

/// Fractions that are all whole count as extended integers.
fn whole_fractions(x: &Noun, y: &Noun) -> Option<Kind> {
    let is_whole = |noun: &Noun| {
        noun.slice::<Rational>().is_none_or(|atoms| atoms.iter().all(|atom| atom.whole().is_some()))
    };
    (x.kind().join(y.kind()) == Some(Kind::Rational) && is_whole(x) && is_whole(y))
        .then_some(Kind::Extended)
}

/// Coefficients from here up are floats.
const LARGEST_COEFFICIENT: f64 = (1_u64 << 51) as f64;

/// A coefficient of natural numbers, if it and the products on the way to it are small.
fn few_out_of(x: i64, y: i64) -> Option<i64> {
    let count = x.min(y.checked_sub(x)?);
    let step = |ways: i64, index| Some(ways.checked_mul(y - count + index)? / index);
    let ways = (1..=count).try_fold(1, step).filter(|_| count >= 0)?;
    (ways < LARGEST_COEFFICIENT as i64).then_some(ways)
}

fn integer_out_of(&x: &i64, &y: &i64) -> AtomResult<i64> {
    if let Some(ways) = few_out_of(x, y) {
        return Ok(ways);
    }
    let ways = gamma::out_of(&(x as f64), &(y as f64))?;
    if ways.abs() >= LARGEST_COEFFICIENT {
        Err(Fault::Wider)
    } else if ways.abs() < f64::from(u32::MAX) && x.max(y).max(0) < 1 << 50 && x.min(y) >= 0 {
        Ok(ways as i64)
    } else {
        products::out_of(&x.into(), &y.into())?.try_into().map_err(|_| Fault::Wider)
    }
}

pub fn factorial(y: Noun) -> Result<Noun> {
    FACTORIAL.monad(y)
}
