//! Primes and factors: `p:` and `q:`.

use dashu_base::UnsignedAbs;
use dashu_int::UBig;

use super::arithmetic::{ceiling, floor, larger};
use crate::array::{
    allocate, atom_count, collect, empty_frame, filled, map_cell_pairs, reserve, try_collect,
};
use crate::error::{Argument, Error, Result};
use crate::kernels::{factoring, sieve};
use crate::limits;
use crate::noun::{Complex, Element, Extended, Kind, Noun, Shape};

/// Primes can be counted up to here, in seconds.
const COUNTABLE: u64 = 10_000_000_000_000;

/// Whether to list all the primes up to `limit`, rather than count them afresh for each question.
fn is_worth_listing(limit: u64, questions: usize) -> bool {
    let cost_of_counting = (limit as f64).powf(0.7) * questions as f64;
    limit < sieve::KEPT / 16 || limit < u32::MAX.into() && cost_of_counting > limit as f64
}

/// Integers in the shape of `y`, which are extended if it is.
fn like(y: &Noun, integers: Vec<i64>) -> Result<Noun> {
    let result = Noun::new(y.shape(), integers);
    if y.kind().is_exact() { result.to_kind(Kind::Extended) } else { Ok(result) }
}

/// `p: y`: the prime with each index.
pub fn prime(y: &Noun) -> Result<Noun> {
    let indices = y.saturated_integers()?;
    if indices.iter().any(|&index| index < 0) {
        return Err(Error::domain(Argument::Right, "whole numbers that are not negative"));
    }
    let bound = sieve::prime_bound(indices.iter().copied().max().unwrap_or(0) as u64);
    if bound > COUNTABLE {
        return Err(Error::limit(Argument::Right, "less than 3e11"));
    }
    if is_worth_listing(bound, indices.len()) {
        let primes = sieve::primes_through(bound)?;
        return like(y, collect(indices.iter().map(|&index| primes[index as usize].into()))?);
    }
    like(y, try_collect(indices.iter().map(|&index| Ok(sieve::prime_at(index as u64)? as i64)))?)
}

/// `x p: y`
pub fn prime_facts(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.integer()? {
        -4 => integers_for_integers(neighbours(&ceiling(y.clone())?, -1)?, y),
        -1 => primes_below(y),
        0 => primality(y, false),
        1 => primality(y, true),
        2 => exponents(&Noun::atom(f64::NEG_INFINITY), y),
        3 => factors(y),
        4 => integers_for_integers(neighbours(&at_least_one(floor(y.clone())?)?, 1)?, y),
        5 => integers_for_integers(totients(y)?, y),
        _ => Err(Error::domain(Argument::Left, "one of _4 _1 0 1 2 3 4 5")),
    }
}

fn primes_below(y: &Noun) -> Result<Noun> {
    let bounds = ceiling(y.clone())?;
    let bounds = bounds.atoms::<i64>()?;
    let last = |bound: i64| bound.max(2) as u64 - 1;
    let largest = last(bounds.iter().copied().max().unwrap_or(0));
    if largest > COUNTABLE {
        return Err(Error::limit(Argument::Right, "at most 1e13"));
    }
    if is_worth_listing(largest, bounds.len()) {
        let primes = sieve::primes_through(largest)?;
        let count = |&bound: &i64| primes.partition_point(|&prime| bound > prime.into()) as i64;
        return like(y, collect(bounds.iter().map(count))?);
    }
    like(y, try_collect(bounds.iter().map(|&bound| Ok(sieve::count_through(last(bound))? as i64)))?)
}

fn is_prime_integer(integer: i64) -> bool {
    integer > 1 && machine_prime::is_prime(integer as u64)
}

fn is_prime(number: &Extended) -> Result<bool> {
    number.as_ubig().map_or(Ok(false), factoring::is_prime)
}

/// Where `y` is prime, or where it is not.
fn primality(y: &Noun, wanted: bool) -> Result<Noun> {
    if let Some(integer) = y.as_integer() {
        return Ok(Noun::atom(is_prime_integer(integer) == wanted));
    }
    let answers = if let Ok(integers) = y.atoms::<i64>() {
        try_collect(integers.iter().map(|&integer| Ok(is_prime_integer(integer) == wanted)))?
    } else {
        try_collect((0..y.len()).map(|index| {
            let atom = y.atom_at(index)?;
            // Small floats that are far from whole need no error made for each.
            if let Some(&[float]) = atom.slice::<f64>()
                && float.abs() < 1e9
                && (float - float.round()).abs() > 1e-3
            {
                return Ok(!wanted);
            }
            match atom.scalar::<Extended>() {
                Ok(number) => Ok(is_prime(&number)? == wanted),
                Err(_) if atom.scalar::<Complex>()?.is_finite() => Ok(!wanted),
                Err(_) => Err(Error::domain(Argument::Right, "finite numbers")),
            }
        }))?
    };
    Ok(Noun::new(y.shape(), answers))
}

/// Negative infinity is no whole number, but like them it has 2 for its next prime.
fn at_least_one(y: Noun) -> Result<Noun> {
    if matches!(y.kind(), Kind::Float | Kind::Rational) { larger(y, Noun::count(1)) } else { Ok(y) }
}

/// The next prime after each whole number, going up or down.
fn neighbours(y: &Noun, step: i64) -> Result<Noun> {
    let primes = try_collect(y.atoms::<Extended>()?.iter().map(|number| {
        if step < 0 && *number <= Extended::from(2) {
            return Err(Error::domain(Argument::Right, "more than 2, which is the first prime"));
        }
        let mut candidate = number.max(&Extended::ONE) + step;
        while !is_prime(&candidate)? {
            candidate += step;
        }
        Ok(candidate)
    }))?;
    Ok(Noun::new(y.shape(), primes))
}

/// As [`narrowed`], but the result for a float stays extended.
fn integers_for_integers(result: Noun, y: &Noun) -> Result<Noun> {
    if y.kind() == Kind::Float { Ok(result) } else { narrowed(result, y) }
}

/// A result in extended integers, as ordinary ones if they fit and `y` is not exact.
fn narrowed(result: Noun, y: &Noun) -> Result<Noun> {
    if y.kind().is_exact() { Ok(result) } else { result.to_kind(Kind::Integer).or(Ok(result)) }
}

fn totients(y: &Noun) -> Result<Noun> {
    let totients = try_collect(y.atoms::<Extended>()?.iter().map(|number| {
        if number.is_zero() {
            return Ok(Extended::ZERO);
        }
        let mut primes = factoring::factor(positive(number)?)?;
        primes.dedup();
        Ok(primes.iter().fold(number.unsigned_abs(), |rest, prime| &rest - &rest / prime).into())
    }))?;
    Ok(Noun::new(y.shape(), totients))
}

fn not_positive() -> Error {
    Error::domain(Argument::Right, "positive whole numbers")
}

fn positive(number: &Extended) -> Result<&UBig> {
    number.as_ubig().filter(|number| !number.is_zero()).ok_or_else(not_positive)
}

/// `q: y`: the prime factors of each number, padded with ones.
pub fn factors(y: &Noun) -> Result<Noun> {
    if !y.kind().is_exact()
        && let Ok(integers) = y.atoms::<i64>()
    {
        let mut words = Vec::new();
        return padded_rows(y, &integers, 1_i64, |&integer, factors| {
            factoring::factor_word(
                u64::try_from(integer).ok().filter(|&word| word > 0).ok_or_else(not_positive)?,
                &mut words,
            );
            reserve(factors, words.len())?;
            factors.extend(words.drain(..).map(|word| word as i64));
            Ok(())
        });
    }
    let table = padded_rows(y, &y.atoms()?, Extended::ONE, |number, factors| {
        factors.extend(factoring::factor(positive(number)?)?.into_iter().map(Extended::from));
        Ok(())
    })?;
    narrowed(table, y)
}

/// The rows that `extend` appends for each number, made equally long.
fn padded_rows<T: Element>(
    y: &Noun,
    numbers: &[T],
    padding: T,
    mut extend: impl FnMut(&T, &mut Vec<T>) -> Result<()>,
) -> Result<Noun> {
    let mut all = Vec::new();
    if y.rank() == 0 {
        extend(&numbers[0], &mut all)?;
        return Ok(Noun::list(all));
    }
    let lengths = try_collect(numbers.iter().map(|number| {
        let start = all.len();
        extend(number, &mut all).map(|()| all.len() - start)
    }))?;
    let width = lengths.iter().copied().max().unwrap_or(0);
    let shape: Shape = y.shape().iter().copied().chain([width]).collect();
    let (mut atoms, mut all) = (allocate(atom_count(&shape)?)?, all.into_iter());
    for length in lengths {
        atoms.extend(all.by_ref().take(length));
        atoms.extend(std::iter::repeat_n(padding.clone(), width - length));
    }
    Ok(Noun::new(&shape, atoms))
}

/// `x q: y`: the exponents of the first `x` primes, or for a negative `x`, a table of the last
/// prime factors over their exponents.
pub fn exponents(x: &Noun, y: &Noun) -> Result<Noun> {
    // The usual fill, 0, has no factors, so 1 stands in for it.
    if y.is_empty() && x.rank() == 0 && x.saturated_integers().is_ok_and(|count| count[0] >= 0) {
        return empty_frame(y.shape(), exponents_of(x, &Noun::count(1)));
    }
    map_cell_pairs((x, 0), (y, 0), &mut |x, y| exponents_of(&x, &y))
}

fn exponents_of(x: &Noun, y: &Noun) -> Result<Noun> {
    let (count, number) = (x.saturated_integers()?[0], y.scalar::<Extended>()?);
    let number = positive(&number)?;
    if count >= 0 {
        let exponents = Noun::list(leading_exponents(number, count)?);
        return if y.kind().is_exact() { exponents.to_kind(Kind::Extended) } else { Ok(exponents) };
    }
    let factors = factoring::factor(number)?;
    let runs: Vec<&[UBig]> = factors.chunk_by(UBig::eq).collect();
    let runs = &runs[runs.len().saturating_sub(count.unsigned_abs() as usize)..];
    let primes = runs.iter().map(|run| Extended::from(run[0].clone()));
    let table = primes.chain(runs.iter().map(|run| run.len().into())).collect();
    narrowed(Noun::new(&[2, runs.len()], table), y)
}

/// With `i64::MAX` for a count, the exponents go as far as the largest factor.
fn leading_exponents(number: &UBig, count: i64) -> Result<Vec<i64>> {
    let primes_through = |limit: Option<u64>| match limit {
        Some(limit) if limit < u32::MAX.into() => sieve::primes_through(limit),
        _ => Err(Error::limit(Argument::Both, "such that only primes below 4e9 need exponents")),
    };
    if count < i64::MAX {
        let primes = primes_through(Some(sieve::prime_bound(count as u64)))?;
        let mut rest = number.clone();
        let exponent = |&prime: &u32| Ok(rest.remove(&prime.into()).unwrap_or(0) as i64);
        return try_collect(primes[..count as usize].iter().map(exponent));
    }
    let factors = factoring::factor(number)?;
    let Some(largest) = factors.last() else { return Ok(Vec::new()) };
    let primes = primes_through(largest.try_into().ok())?;
    let index = |factor: &UBig| primes.partition_point(|&prime| UBig::from(prime) < *factor);
    let mut exponents = filled(index(largest) + 1, 0)?;
    for factor in &factors {
        limits::poll()?;
        exponents[index(factor)] += 1;
    }
    Ok(exponents)
}
