//! The four operations, residue, lesser and larger, and the monads that go with them.

use dashu_base::Abs;

use crate::array::Tolerance;
use crate::error::Result;
use crate::kernels::atomic::{
    Fault, Operation, OverflowFlag, careful, careful_monad, mixed, pairs, quick, quick_blocks,
    quick_monad, total,
};
use crate::kernels::scalar::{complex, extended, integer, rational, real};
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Symbol};

pub static PLUS: Operation = Operation::new(&[
    &quick(integer::plus, integer::quick_plus),
    &mixed(|&x: &i64, &y: &i64| Ok((i128::from(x) + i128::from(y)) as f64)),
    &careful(|x: &Extended, y| Ok(x + y)),
    &careful(rational::plus),
    &quick(real::plus, |x, y| real::flagged(x + y)),
    &quick(complex::plus, |x, y| complex::flagged(x + y)),
])
.regrouping()
.continuous();

pub static MINUS: Operation = Operation::new(&[
    &quick(integer::minus, integer::quick_minus),
    &mixed(|&x: &i64, &y: &i64| Ok((i128::from(x) - i128::from(y)) as f64)),
    &careful(|x: &Extended, y| Ok(x - y)),
    &careful(rational::minus),
    &quick(real::minus, |x, y| real::flagged(x - y)),
    &quick(complex::minus, |x, y| complex::flagged(x - y)),
])
.continuous();

pub static TIMES: Operation = Operation::new(&[
    &total(|x: bool, y| x & y),
    &quick(integer::times, integer::quick_times),
    &careful(|x, y| Ok(extended::times(x, y)?)),
    &careful(rational::times),
    &quick(|&x, &y| Ok(real::times(x, y)), |x, y| real::flagged(x * y + 0.0)),
    &quick(complex::times, |x, y| complex::flagged(x * y)),
])
.regrouping()
.continuous();

pub static DIVIDE: Operation = Operation::new(&[
    &careful(extended::divide),
    &careful(rational::divide),
    &quick(real::divide, |x, y| real::flagged(x / y)),
    &careful(complex::divide),
]);

pub static RESIDUE: Operation = Operation::new(&[
    &total(|x: bool, y| !x & y),
    &quick_blocks(|&x, &y| Ok(integer::residue(x, y)), integer::quick_residues),
    &careful(|x, y| Ok(extended::combine(x, y, extended::residue)?)),
    &careful(rational::residue),
    &quick_blocks(real::residue, float_residues),
    &careful(complex::residue),
])
.starting(whole_residues);

fn float_residues(moduli: &[f64], y: &[f64], output: &mut Vec<f64>) -> bool {
    let tolerance = Tolerance::current();
    pairs(moduli, y, output, move |modulus, y| {
        let is_ordinary = (modulus != 0.0) & (modulus * y).is_finite();
        (real::finite_residue(tolerance, modulus, y), (!is_ordinary).into())
    })
}

/// Integer moduli other than 0 give integer residues of floats that are whole, and not too large.
pub(super) fn whole_residues(x: &Noun, y: &Noun) -> Option<Kind> {
    let is_whole = |&float: &f64| float.abs() < LARGEST_WHOLE && float == float as i64 as f64;
    let floats = y.slice::<f64>().filter(|_| x.slice::<i64>().is_some_and(|x| !x.contains(&0)))?;
    floats.iter().all(is_whole).then_some(Kind::Integer)
}

/// Beyond this, not every whole number is a float.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;

pub static LESSER: Operation = Operation::new(&[
    &total(|x: bool, y| x & y),
    &total(|x: i64, y| x.min(y)),
    &careful(|x: &Extended, y| Ok(x.min(y).clone())),
    &careful(|x: &Rational, y| Ok(x.min(y).clone())),
    &careful(|x: &Symbol, y| Ok(*x.min(y))),
    &total(|x: f64, y| if x < y { x } else { y }),
])
.regrouping();

pub static LARGER: Operation = Operation::new(&[
    &total(|x: bool, y| x | y),
    &total(|x: i64, y| x.max(y)),
    &careful(|x: &Extended, y| Ok(x.max(y).clone())),
    &careful(|x: &Rational, y| Ok(x.max(y).clone())),
    &careful(|x: &Symbol, y| Ok(*x.max(y))),
    &total(|x: f64, y| if x > y { x } else { y }),
])
.regrouping();

static CONJUGATE: Operation = Operation::new(&[&careful_monad(|y: &Complex| Ok(y.conj()))]);

static NEGATE: Operation = Operation::new(&[
    &quick_monad(|_, y| integer::quick_minus(0, y)),
    &careful_monad(|y: &Extended| Ok(-y)),
    &careful_monad(|y| Ok(rational::negate(y))),
    &quick_monad(|_, y: f64| (-y, 0)),
    &careful_monad(|y: &Complex| Ok(-y)),
]);

static MAGNITUDE: Operation = Operation::new(&[
    &quick_monad(|_, y: bool| (y, 0)),
    &quick_monad(|_, y: i64| (y.wrapping_abs(), y.wrapping_abs() as OverflowFlag >> 63)),
    &careful_monad(|y: &Extended| Ok(y.abs())),
    &careful_monad(|y: &Rational| Ok(rational::negate(y).max(y.clone()))),
    &quick_monad(|_, y: f64| (y.abs(), 0)),
    &quick_monad(|_, y| complex::quick_magnitude(y)),
    &careful_monad(|y| Ok(complex::magnitude(y))),
]);

static SIGNUM: Operation = Operation::new(&[
    &quick_monad(|_, y: bool| (y, 0)),
    &quick_monad(|_, y: i64| (i64::from(y > 0) - i64::from(y < 0), 0)),
    &careful_monad(|y: &Extended| Ok(y.signum())),
    &careful_monad(|y| Ok(rational::signum(y))),
    &quick_monad(|Tolerance(tiny), y: f64| (i64::from(y > tiny) - i64::from(y < -tiny), 0)),
    &careful_monad(complex::signum),
]);

static FLOOR: Operation = Operation::new(&[
    &careful_monad(|y: &Rational| Ok(y.finite().ok_or(Fault::Wider)?.floor())),
    &careful_monad(|y: &Rational| Ok(y.finite().map_or(y.clone(), |y| y.floor().into()))),
    &quick_monad(|tolerance, y| small_integer(tolerance.floor(y))),
    &quick_monad(|tolerance, y| large_integer(tolerance.floor(y))),
    &quick_monad(|tolerance, y| (tolerance.floor(y), 0)),
    &careful_monad(|y| Ok(complex::floor(y))),
]);

static CEILING: Operation = Operation::new(&[
    &careful_monad(|y: &Rational| Ok(y.finite().ok_or(Fault::Wider)?.ceil())),
    &careful_monad(|y: &Rational| Ok(y.finite().map_or(y.clone(), |y| y.ceil().into()))),
    &quick_monad(|tolerance, y| small_integer(tolerance.ceiling(y))),
    &quick_monad(|tolerance, y| large_integer(tolerance.ceiling(y))),
    &quick_monad(|tolerance, y| (tolerance.ceiling(y), 0)),
    &careful_monad(|y: &Complex| Ok(-complex::floor(&-y))),
]);

#[inline(always)]
fn small_integer(whole: f64) -> (i64, OverflowFlag) {
    let fits = whole.abs() < (1_u64 << 51) as f64;
    (integer::from_small_float(whole), (!fits).into())
}

#[inline(always)]
fn large_integer(whole: f64) -> (i64, OverflowFlag) {
    let fits = (i64::MIN as f64..-(i64::MIN as f64)).contains(&whole);
    (whole as i64, (!fits).into())
}

pub fn plus(x: Noun, y: Noun) -> Result<Noun> {
    PLUS.dyad(x, y)
}

pub fn minus(x: Noun, y: Noun) -> Result<Noun> {
    MINUS.dyad(x, y)
}

pub fn times(x: Noun, y: Noun) -> Result<Noun> {
    TIMES.dyad(x, y)
}

pub fn divide(x: Noun, y: Noun) -> Result<Noun> {
    DIVIDE.dyad(x, y)
}

pub fn residue(x: Noun, y: Noun) -> Result<Noun> {
    RESIDUE.dyad(x, y)
}

pub fn larger(x: Noun, y: Noun) -> Result<Noun> {
    LARGER.dyad(x, y)
}

pub fn conjugate(y: Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Complex => CONJUGATE.monad(y),
        _ => numbers(y),
    }
}

pub fn negate(y: Noun) -> Result<Noun> {
    NEGATE.monad(y)
}

pub fn magnitude(y: Noun) -> Result<Noun> {
    MAGNITUDE.monad(y)
}

pub fn signum(y: Noun) -> Result<Noun> {
    SIGNUM.monad(y)
}

pub fn floor(y: Noun) -> Result<Noun> {
    rounded(&FLOOR, y)
}

pub fn ceiling(y: Noun) -> Result<Noun> {
    rounded(&CEILING, y)
}

fn rounded(rounding: &Operation, y: Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Rational | Kind::Float | Kind::Complex => rounding.monad(y),
        _ => numbers(y),
    }
}

pub fn increment(y: Noun) -> Result<Noun> {
    PLUS.dyad(numbers(y)?, Noun::atom(1_i64))
}

pub fn decrement(y: Noun) -> Result<Noun> {
    MINUS.dyad(numbers(y)?, Noun::atom(1_i64))
}

pub fn double(y: Noun) -> Result<Noun> {
    TIMES.dyad(numbers(y)?, Noun::atom(2_i64))
}

pub fn halve(y: Noun) -> Result<Noun> {
    DIVIDE.dyad(numbers(y)?, Noun::atom(2_i64))
}

pub fn square(y: Noun) -> Result<Noun> {
    let y = numbers(y)?;
    TIMES.dyad(y.clone(), y)
}

pub fn reciprocal(y: Noun) -> Result<Noun> {
    DIVIDE.dyad(Noun::atom(1_i64), numbers(y)?)
}

/// The argument of a monad, which must hold numbers or nothing.
pub fn numbers(y: Noun) -> Result<Noun> {
    match y.kind() {
        kind if kind.is_numeric() => Ok(y),
        _ if y.is_empty() => y.to_kind(Kind::Boolean),
        _ => y.to_kind(Kind::Float).map_err(|error| error.given(None, &y)),
    }
}
