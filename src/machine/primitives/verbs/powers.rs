//! Powers, roots and logarithms. Exact arguments give exact results where there are any, and real
//! ones give complex results where they must.

use std::f64::consts::PI;

use dashu_base::{Abs, Signed};

use super::arithmetic::{TIMES, divide, plus, times};
use crate::array::{agree, collect, map_cell_pairs};
use crate::error::{Argument, Error, Result};
use crate::kernels::atomic::{
    Fault, Operation, Reduction, careful, careful_monad, each, quick_blocks, quick_monad, total,
};
use crate::kernels::scalar::{complex, extended, rational, real};
use crate::noun::{Atom, Complex, Extended, Kind, Noun, Rational};

pub static POWER: Operation = Operation::new(&[
    &total(|x: bool, y: bool| x | !y),
    &total(|x: i64, bit: i64| if bit == 0 { 1 } else { x }),
    &careful(|x: &Extended, y| match y.is_negative() && !x.abs().is_one() {
        true => Err(Fault::Wider),
        false => Ok(extended::power(x, y)?),
    }),
    &careful(rational::power),
    &quick_blocks(real::power, squares),
    &careful(complex::power),
])
.starting(integer_powers);

/// A power of integers is a float, unless the exponent is Boolean.
fn integer_powers(x: &Noun, y: &Noun) -> Option<Kind> {
    let are_integers =
        y.kind() == Kind::Integer && matches!(x.kind(), Kind::Boolean | Kind::Integer);
    are_integers.then_some(Kind::Float)
}

fn squares(x: &[f64], y: &[f64], output: &mut Vec<f64>) -> bool {
    y == [2.0] && each(x, output, |x| (x * x, 0))
}

pub static ROOT: Operation = Operation::new(&[
    &careful(extended::root),
    &careful(rational::root),
    &careful(|x: &f64, y| match real::power(y, &x.recip()) {
        Err(Fault::Error(_)) if *x == 0.0 => {
            Err(Error::domain(Argument::Left, "other than 0 for this negative number").into())
        }
        root => root,
    }),
    &careful(|x, y| complex::power(y, &complex::divide(&Complex::ONE, x)?)),
]);

static SQUARE_ROOT: Operation = Operation::new(&[
    &quick_monad(|_, y: bool| (y, 0)),
    &careful_monad(|y| extended::root(&2.into(), y)),
    &careful_monad(|y| rational::root(&Extended::from(2).into(), y)),
    &quick_monad(|_, y: f64| (y.sqrt(), (y < 0.0).into())),
    &careful_monad(|y| Ok(complex::square_root(y))),
]);

static EXPONENTIAL: Operation =
    Operation::new(&[&careful_monad(|y: &f64| Ok(y.exp())), &careful_monad(complex::exponential)]);

static NATURAL_LOG: Operation = Operation::new(&[
    &careful_monad(|y: &Rational| match *y < Rational::ZERO {
        true => Err(Fault::Wider),
        false => Ok(rational::logarithm(y)),
    }),
    &careful_monad(|y: &Rational| {
        Ok(Complex::new(rational::logarithm(y), if *y < Rational::ZERO { PI } else { 0.0 }))
    }),
    &careful_monad(real::logarithm),
    &careful_monad(|y| Ok(complex::logarithm(y))),
]);

/// An exact number to the power of the atom 0.5 is its square root, which may be exact.
pub fn power(x: Noun, y: Noun) -> Result<Noun> {
    let is_root = y.as_atom() == Some(Atom::Float(0.5)) && x.kind().is_exact();
    if is_root { square_root(x) } else { POWER.dyad(x, y) }
}

pub fn square_root(y: Noun) -> Result<Noun> {
    SQUARE_ROOT.monad(y)
}

pub fn exponential(y: Noun) -> Result<Noun> {
    EXPONENTIAL.monad(y)
}

pub fn natural_log(y: Noun) -> Result<Noun> {
    NATURAL_LOG.monad(y)
}

pub fn logarithm(x: &Noun, y: &Noun) -> Result<Noun> {
    agree(x.shape(), y.shape())?;
    divide(natural_log(y.clone())?, natural_log(x.clone())?)
}

/// `x ^!.step y`: the product of `y` factors that start at `x` and go up by `step`.
pub fn stope(x: &Noun, y: &Noun, step: &Noun) -> Result<Noun> {
    map_cell_pairs((x, 0), (y, 0), &mut |x, y| {
        let count = usize::try_from(y.integer()?).map_err(|_| {
            Error::domain(Argument::Right, "a count of factors, which is 0 or more")
        })?;
        let steps = Noun::list(collect((0..count).map(|index| index as i64))?);
        let steps = if y.kind().is_exact() { steps.to_kind(Kind::Extended)? } else { steps };
        let factors = plus(x, times(step.clone(), steps)?)?;
        match TIMES.reduce(Reduction::Insert, &factors, 0)? {
            Some(product) => Ok(product),
            None if count == 1 => factors.item(0),
            None => Noun::atom(true).to_kind(factors.kind()),
        }
    })
}
