//! Number bases: `#.` and `#:`.

use dashu_base::{BitTest, DivRemEuclid, UnsignedAbs};

use super::arithmetic::{divide, magnitude, minus, plus, residue, times, whole_residues};
use super::shape::reshape;
use crate::array::{
    Convert, Tolerance, allocate, atom_count, collect, filled, map_cell_pairs, try_collect,
};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::radix;
use crate::kernels::scalar::extended;
use crate::limits;
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Shape, append, joined};

/// `#. y`
pub fn base_two(y: &Noun) -> Result<Noun> {
    base(&Noun::atom(2_i64), y)
}

/// `x #. y`: the value of the digits `y` in the radices `x`.
pub fn base(x: &Noun, y: &Noun) -> Result<Noun> {
    if let (Some(radices), Some(digits), 0 | 1, 1) = (x.slice(), y.slice(), x.rank(), y.rank())
        && (x.rank() == 0 || x.len() == y.len())
        && let Some(value) = radix::lone_value(radices, digits)
    {
        return Ok(Noun::atom(value));
    }
    if !y.is_empty() {
        working_kind(if x.is_empty() { y } else { x }, y)?;
    }
    if x.rank() > 1 || y.rank() == 0 && x.rank() > 0 {
        return map_cell_pairs((x, 1), (y, 1), &mut |x, y| match y.rank() {
            0 => base(&x, &reshape(&Noun::count(x.len()), &y)?),
            _ => base(&x, &y),
        });
    }
    let (frame, row) = y.split_shape(1);
    let width = row.first().copied().unwrap_or(1);
    if x.rank() == 1 && x.len() != width {
        return Err(Error::length(Argument::Left, "one radix, or as many as there are digits"));
    }
    if y.is_empty() && (x.is_empty() || x.kind().is_numeric()) {
        return Noun::of_fill(Kind::Integer, frame);
    }
    let kind = working_kind(x, y)?;
    // Each digit of a row has a place value.
    limits::afford(width * size_of::<i64>())?;
    if kind == Kind::Integer
        && let Some(values) = integer_values(x, y, width)?
    {
        return Ok(values);
    }
    let kind = if kind == Kind::Integer { Kind::Float } else { kind };
    if kind == Kind::Float
        && let Some(values) = float_values(x, y, width)?
    {
        return Ok(values);
    }
    map_cell_pairs((x, 1), (&y.to_kind(kind)?, 1), &mut |radices, digits| {
        (1..width).try_fold(digits.atom_at(0)?, |value, place| {
            limits::poll()?;
            let radix = radices.atom_at(place.min(radices.len() - 1))?;
            plus(times(value, radix)?, digits.atom_at(place)?)
        })
    })
}

#[inline]
fn working_kind(x: &Noun, y: &Noun) -> Result<Kind> {
    let (left, right) = (x.kind(), y.kind());
    match (left.is_numeric(), right.is_numeric()) {
        (true, true) => Ok(left.max(right).max(Kind::Integer)),
        (_, false) => Err(Error::domain(Argument::Right, "numbers")),
        (false, _) => Err(Error::domain(Argument::Left, "numbers, which are the radices")),
    }
}

fn integer_values(x: &Noun, y: &Noun, width: usize) -> Result<Option<Noun>> {
    let radices = x.atoms::<i64>()?;
    let bits = y.slice::<bool>();
    if let Some(bits) = bits.filter(|_| width < 64 && radices.iter().all(|&radix| radix == 2)) {
        return row_values(y, bits, width, |row| Some(radix::value_of_bits(row)));
    }
    let Some(places) = radix::places(&radices, width, i64::checked_mul) else { return Ok(None) };
    match bits {
        None if y.rank() > 1
            && let Some(values) = radix::small_values(&places, &y.atoms()?)? =>
        {
            Ok(Some(Noun::new(y.split_shape(1).0, values)))
        }
        Some(bits) => row_values(y, bits, width, |row| radix::value(&places, row)),
        None => row_values(y, &y.atoms::<i64>()?, width, |row| radix::value(&places, row)),
    }
}

/// Gives nothing where infinities meet, since J's own arithmetic must then decide.
fn float_values(x: &Noun, y: &Noun, width: usize) -> Result<Option<Noun>> {
    let places = radix::places(&x.atoms::<f64>()?, width, |place, radix| Some(place * radix));
    row_values(y, &y.atoms::<f64>()?, width, |row| {
        let terms = places.as_ref()?.iter().zip(row).map(|(place, digit)| place * digit);
        Some(terms.rfold(0.0, |sum, term| term + sum)).filter(|sum: &f64| !sum.is_nan())
    })
}

/// A value for each row of `y`, if every row has one.
#[inline]
fn row_values<T: Convert, V: Convert>(
    y: &Noun,
    digits: &[T],
    width: usize,
    value: impl Fn(&[T]) -> Option<V>,
) -> Result<Option<Noun>> {
    if y.rank() <= 1 {
        return Ok(value(digits).map(Noun::atom));
    }
    let mut values = allocate(digits.len() / width)?;
    let is_whole = append(&mut values, digits.chunks_exact(width), |row| value(row).ok_or(()));
    Ok(is_whole.is_ok().then(|| Noun::new(y.split_shape(1).0, values)))
}

/// `#: y`: the binary digits of each number, as many as the largest needs.
pub fn antibase_two(y: &Noun) -> Result<Noun> {
    if y.is_empty() {
        return Noun::of_fill(y.kind(), &digits_shape(y, 0)?);
    }
    let width = match y.kind() {
        Kind::Boolean => return y.clone().reshaped(&digits_shape(y, 1)?),
        Kind::Integer => {
            let numbers = y.atoms::<i64>()?;
            let all = numbers.iter().fold(1, |all, number| all | number.unsigned_abs());
            let width = all.ilog2() as usize + 1;
            return Ok(Noun::new(&digits_shape(y, width)?, radix::bits(&numbers, width)?));
        }
        Kind::Extended | Kind::Rational => {
            let length = |number: &Rational| {
                number.finite().map_or(1, |number| number.trunc().unsigned_abs().bit_len())
            };
            y.atoms()?.iter().map(length).fold(1, usize::max)
        }
        Kind::Float | Kind::Complex => {
            let sizes = magnitude(y.clone())?;
            let largest = sizes.atoms::<f64>()?.iter().copied().fold(1.0, f64::max);
            if largest.is_infinite() {
                return Err(Cause::Indeterminate.into());
            }
            libm::frexp(Tolerance::current().floor(largest)).1 as usize
        }
        _ => return Err(Error::domain(Argument::Right, "numbers")),
    };
    // Halving is exact, and to so large a number every bit that is odd would be tolerantly even.
    let tolerance = if width < 64 { Tolerance::current() } else { Tolerance(0.0) };
    let radices = Noun::list(filled(width, 2_i64)?);
    tolerance.during(|| antibase(&radices, y))
}

/// `x #: y`: the digits of each number in `y`, in the radices `x`.
pub fn antibase(x: &Noun, y: &Noun) -> Result<Noun> {
    if let (Some(radices), Some(number), &[1..=64]) = (x.slice(), y.as_integer(), x.shape())
        && let Ok(digits) = Noun::build(x.shape(), x.len(), |digits| {
            radix::push_digits(digits, radices, number).ok_or(())
        })
    {
        return Ok(digits);
    }
    match x.rank() {
        0 => return residue(x.clone(), y.clone()),
        1 => {}
        _ => return map_cell_pairs((x, 1), (y, 0), &mut |x, y| antibase(&x, &y)),
    }
    let shape = digits_shape(y, x.len())?;
    if x.is_empty() {
        return Noun::of_fill(Kind::Integer, &shape);
    }
    if y.is_empty() {
        let has_digits = working_kind(x, y).is_ok();
        return Noun::of_fill(Kind::Integer, if has_digits { &shape } else { y.shape() });
    }
    let kind = working_kind(x, y)?;
    if (kind == Kind::Integer || kind == Kind::Float && holds_integers(x) && holds_integers(y))
        && let Some(digits) = radix::digits(&x.atoms()?, &y.atoms()?)?
    {
        let digits = Noun::new(&shape, digits);
        let stays_float = kind == Kind::Float && whole_residues(x, y).is_none();
        return if stays_float { digits.to_kind(Kind::Float) } else { Ok(digits) };
    }
    match kind {
        Kind::Extended => Ok(Noun::new(&shape, extended_digits(&x.atoms()?, &y.atoms()?)?)),
        Kind::Rational => any_digits::<Rational>(x, y, &shape),
        Kind::Complex => any_digits::<Complex>(x, y, &shape),
        _ => any_digits::<f64>(x, y, &shape),
    }
}

#[inline]
fn digits_shape(y: &Noun, width: usize) -> Result<Shape> {
    let shape = joined([y.shape(), &[width]]);
    atom_count(&shape)?;
    Ok(shape)
}

fn holds_integers(noun: &Noun) -> bool {
    let is_integer = |float: &f64| float.abs() < i64::MAX as f64 && *float as i64 as f64 == *float;
    noun.slice().map_or(noun.kind() <= Kind::Integer, |floats| floats.iter().all(is_integer))
}

fn extended_digits(radices: &[Extended], numbers: &[Extended]) -> Result<Vec<Extended>> {
    let mut digits = filled(radices.len() * numbers.len(), Extended::ZERO)?;
    for (row, number) in digits.chunks_exact_mut(radices.len()).zip(numbers) {
        let mut rest = number.clone();
        for (digit, radix) in row.iter_mut().zip(radices).rev() {
            limits::poll()?;
            if radix.is_zero() {
                *digit = rest;
                break;
            }
            let (quotient, remainder) =
                extended::combine(&rest, radix, |rest, radix| rest.div_rem_euclid(radix))?;
            (rest, *digit) = match *radix < Extended::ZERO && !remainder.is_zero() {
                true => (quotient - 1, radix + remainder),
                false => (quotient, remainder.into()),
            };
        }
    }
    Ok(digits)
}

/// Finds the last digit of every number, then the one before, and so on.
fn any_digits<T: Convert>(radices: &Noun, numbers: &Noun, shape: &[usize]) -> Result<Noun> {
    let mut rest = numbers.to_kind(T::KIND)?;
    let columns = try_collect((0..radices.len()).rev().map(|place| {
        let radix = radices.atom_at(place)?;
        let digits = residue(radix.clone(), rest.clone())?;
        if !radix.is_true()? {
            rest = Noun::of_fill(T::KIND, numbers.shape())?;
        } else if place > 0 {
            rest = divide(minus(rest.clone(), digits.clone())?, radix)?;
        }
        Ok(digits.atoms::<T>()?.into_owned())
    }))?;
    let width = columns.len();
    let digit = |index: usize| columns[width - 1 - index % width][index / width].clone();
    Ok(Noun::new(shape, collect((0..atom_count(shape)?).map(digit))?))
}
