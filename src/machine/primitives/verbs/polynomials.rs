//! Polynomials: `p.` and `p..`.

use std::cmp::Reverse;

use dashu_base::Abs;
use multiversion::multiversion;

use super::arithmetic::{divide, minus, negate, plus, times};
use super::{exact, join, powers};
use crate::array::{
    Tolerance, assemble, atom_count, collect, filled, map_cell_pairs, map_cells, reserve,
};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::roots;
use crate::limits;
use crate::noun::{Complex, Kind, Noun, Rational};

/// The three ways to write a polynomial.
enum Polynomial {
    /// Lowest power first.
    Coefficients(Noun),
    Roots {
        multiplier: Noun,
        roots: Noun,
    },
    /// A row for each term: its coefficient, then the exponent of each variable.
    Terms(Noun),
}

impl Polynomial {
    fn read(noun: &Noun, argument: Argument) -> Result<Polynomial> {
        let numeric = |noun: &Noun| match noun.kind().is_numeric() {
            true => noun.dense(),
            false if noun.is_empty() => Noun::of_fill(Kind::Boolean, noun.shape()),
            false => Err(Error::domain(argument, "a polynomial, made of numbers")),
        };
        let (multiplier, roots) = match noun.slice::<Noun>() {
            None | Some([]) => return numeric(noun).map(Polynomial::Coefficients),
            Some([table]) if table.rank() == 2 => return numeric(table).map(Polynomial::Terms),
            Some([roots]) => (Noun::atom(true), roots),
            Some([multiplier, roots]) => (multiplier.clone(), roots),
            Some(_) => {
                return Err(Error::length(argument, "two boxes: a multiplier and the roots"));
            }
        };
        if multiplier.rank() > 0 || roots.rank() > 1 {
            return Err(Error::rank(argument, "one multiplier and a list of roots"));
        }
        Ok(Polynomial::Roots { multiplier: numeric(&multiplier)?, roots: numeric(roots)? })
    }

    fn coefficients(self) -> Result<Noun> {
        match self {
            Polynomial::Coefficients(list) => list.clone().reshaped(&[list.len()]),
            Polynomial::Roots { multiplier, roots } => expand(multiplier, &roots),
            Polynomial::Terms(table) => gather_terms(&table),
        }
    }
}

fn expand(multiplier: Noun, roots: &Noun) -> Result<Noun> {
    let kind = multiplier.kind().max(roots.kind()).max(Kind::Extended);
    let zero = Noun::of_fill(kind, &[1])?;
    let mut product = Noun::atom(true).to_kind(kind)?.reshaped(&[1])?;
    for index in 0..roots.len() {
        limits::poll()?;
        let raised = join::append(&zero, &product)?;
        product = minus(raised, times(roots.atom_at(index)?, join::append(&product, &zero)?)?)?;
    }
    if let (Some(roots), Some(terms)) = (roots.slice::<Complex>(), product.slice::<Complex>()) {
        let count = |wanted: Complex| roots.iter().filter(|&&root| root == wanted).count();
        if roots.iter().all(|&root| count(root) == count(root.conj())) {
            product = Noun::list(collect(terms.iter().map(|term| term.re))?);
        }
    }
    times(multiplier, product)
}

fn gather_terms(table: &Noun) -> Result<Noun> {
    if table.item_size() != 2 {
        return Err(Error::length(Argument::Right, "a table of coefficients and exponents"));
    }
    // The row of the last term with each exponent.
    let mut rows = vec![None];
    for row in 0..table.tally() {
        let exponent = usize::try_from(table.atom_at(2 * row + 1)?.integer()?)
            .map_err(|_| Error::domain(Argument::Right, "a table with no negative exponent"))?;
        if let Some(more) = (exponent + 1).checked_sub(rows.len()) {
            reserve(&mut rows, atom_count(&[more])?)?;
            rows.resize(exponent + 1, None);
        }
        rows[exponent] =
            Some(plus(rows[exponent].take().unwrap_or(Noun::count(0)), table.atom_at(2 * row)?)?);
    }
    let terms = collect(rows.into_iter().map(|term| term.unwrap_or(Noun::count(0))))?;
    assemble(&[terms.len()], &terms, None)
}

/// `p. y`: the multiplier and roots that go with some coefficients, or the other way about.
pub fn roots(y: &Noun) -> Result<Noun> {
    let coefficients = match Polynomial::read(y, Argument::Right)? {
        Polynomial::Coefficients(coefficients) => coefficients,
        boxed => return boxed.coefficients(),
    };
    let is_nonzero = |index: &usize| {
        coefficients.atom_at(*index).and_then(|atom| atom.is_true()).unwrap_or(true)
    };
    let Some(degree) = (0..coefficients.len()).rfind(is_nonzero) else {
        return Ok(Noun::list(vec![Noun::atom(false), Noun::empty()]));
    };
    let multiplier = coefficients.atom_at(degree)?;
    let roots = match degree {
        0 => {
            return Err(Error::domain(Argument::Right, "more than a constant, which has no roots"));
        }
        1 => divide(negate(coefficients.items(0..1)?)?, multiplier.clone())?,
        _ => find_roots(&coefficients.items(0..degree + 1)?)?,
    };
    Ok(Noun::list(vec![multiplier, roots]))
}

/// The roots are exact if all are multiples of the unit that the coefficients share.
fn find_roots(coefficients: &Noun) -> Result<Noun> {
    let numbers = coefficients.atoms::<Complex>()?;
    if !coefficients.kind().is_exact() && !numbers.iter().all(|number| number.is_finite()) {
        return Err(Cause::Indeterminate.into());
    }
    if numbers.iter().any(|number| number.im != 0.0) {
        return Ok(Noun::list(in_order(roots::approximate(&numbers)?)));
    }
    let fractions = exact::extend(coefficients)?;
    let fractions: Option<Vec<_>> =
        fractions.atoms::<Rational>()?.iter().map(|fraction| fraction.finite().cloned()).collect();
    let fractions = fractions.filter(|all| all.last().is_some_and(|last| !last.is_zero()));
    let fractions = fractions.ok_or(Cause::Indeterminate)?;
    let (mut exact, mut inexact) = roots::of_fractions(&fractions)?;
    let unit = roots::common_denominator(&fractions);
    if inexact.is_empty() && exact.iter().all(|root| (root * &unit).is_int()) {
        exact.sort_by_cached_key(|root| Reverse((root.clone().abs(), root.clone())));
        return Ok(Noun::list(exact.into_iter().map(Rational::Finite).collect()));
    }
    inexact.extend(exact.iter().map(|root| Complex::from(root.to_f64().value())));
    let with_conjugate = |root: Complex| [Some(root), (root.im != 0.0).then(|| root.conj())];
    let all: Vec<Complex> =
        in_order(inexact).into_iter().flat_map(with_conjugate).flatten().collect();
    if all.iter().any(|root| root.is_nan()) {
        return Err(Cause::Indeterminate.into());
    }
    let kind = if all.iter().all(|root| root.im == 0.0) { Kind::Float } else { Kind::Complex };
    Noun::list(all).to_kind(kind)
}

/// Clears the parts that are only rounding error, and puts the largest roots first. Among roots of
/// one size, the rightmost come first.
fn in_order(mut roots: Vec<Complex>) -> Vec<Complex> {
    for root in &mut roots {
        let noise = 1e-14 * root.norm();
        let clean = |part: f64| if part.abs() < noise { 0.0 } else { part };
        *root = Complex::new(clean(root.re), clean(root.im));
    }
    roots.sort_by(|one, other| other.norm().total_cmp(&one.norm()));
    for ring in roots.chunk_by_mut(|one, next| Tolerance::STANDARD.equal(one.norm(), next.norm())) {
        ring.sort_by(|one, other| other.re.total_cmp(&one.re).then(other.im.total_cmp(&one.im)));
    }
    roots
}

/// `x p. y`: the value of the polynomial `x` at each point.
pub fn evaluate(x: &Noun, y: &Noun) -> Result<Noun> {
    if x.rank() > 1 {
        return map_cell_pairs((x, 1), (y, 0), &mut |x, y| evaluate(&x, &y));
    }
    let polynomial = Polynomial::read(x, Argument::Left)?;
    if y.is_empty() {
        return Noun::of_fill(Kind::Float, y.shape());
    }
    match polynomial {
        Polynomial::Terms(table) => {
            // Without boxes, each list has the values of several variables.
            let rank = usize::from(table.item_size() > 2 && !y.has_boxes());
            map_cells(y, rank, &mut |point| sum_terms(&table, &point))
        }
        _ if !y.kind().is_numeric() => Err(Error::domain(Argument::Right, "numbers")),
        Polynomial::Coefficients(coefficients) => {
            // J keeps to integers only for one integer point, and the type shows in large values.
            let kinds = [coefficients.kind(), y.kind()];
            let is_integral = kinds == [Kind::Integer; 2] && y.len() == 1;
            let is_real = |kind| matches!(kind, Kind::Boolean | Kind::Integer | Kind::Float);
            let widest = kinds[0].max(kinds[1]);
            if is_real(widest) && !is_integral {
                let mut values = filled(y.len(), 0.0)?;
                horner_floats(&coefficients.atoms()?, &y.atoms()?, &mut values)?;
                if values.iter().fold(true, |is_fine, value| is_fine & !value.is_nan()) {
                    return Ok(Noun::new(y.shape(), values));
                }
            }
            horner(&coefficients, y, |_| Ok(y.clone()))
        }
        Polynomial::Roots { multiplier, roots } => {
            let kind = multiplier.kind().max(roots.kind()).max(y.kind());
            let zeros =
                Noun::of_fill(if kind <= Kind::Integer { Kind::Float } else { kind }, y.shape())?;
            (0..roots.len()).try_fold(plus(multiplier, zeros)?, |product, index| {
                limits::poll()?;
                times(product, minus(y.clone(), roots.atom_at(index)?)?)
            })
        }
    }
}

/// `x p.!.step y`, in which powers rise or fall by `step` from one factor to the next.
pub fn evaluate_stope(x: &Noun, y: &Noun, step: &Noun) -> Result<Noun> {
    if x.rank() > 1 {
        return map_cell_pairs((x, 1), (y, 0), &mut |x, y| evaluate_stope(&x, &y, step));
    }
    let Polynomial::Coefficients(coefficients) = Polynomial::read(x, Argument::Left)? else {
        return Err(Error::domain(Argument::Left, "a list of coefficients"));
    };
    horner(&coefficients, y, |power| plus(y.clone(), times(step.clone(), Noun::count(power))?))
}

/// Horner's rule. `factor` gives what turns each power of `y` into the next.
fn horner(coefficients: &Noun, y: &Noun, factor: impl Fn(usize) -> Result<Noun>) -> Result<Noun> {
    let zeros = Noun::of_fill(Kind::Integer, y.shape())?;
    (0..coefficients.len()).try_rfold(zeros, |value, power| {
        limits::poll()?;
        plus(times(value, factor(power)?)?, coefficients.atom_at(power)?)
    })
}

/// Works on a block of points at a time, which stays in the cache.
#[multiversion(targets("x86_64+avx2"))]
fn horner_floats(coefficients: &[f64], points: &[f64], values: &mut [f64]) -> Result<()> {
    for (values, points) in values.chunks_mut(512).zip(points.chunks(512)) {
        limits::poll()?;
        for &coefficient in coefficients.iter().rev() {
            for (value, &point) in values.iter_mut().zip(points) {
                *value = *value * point + coefficient;
            }
        }
    }
    Ok(())
}

/// A multinomial at a point: a list or a box of values for its variables, or one value for them all.
fn sum_terms(table: &Noun, point: &Noun) -> Result<Noun> {
    let values = point.slice::<Noun>().map_or(point, |boxes| &boxes[0]);
    if values.rank() > 1 {
        return Err(Error::rank(Argument::Right, "a boxed list, with a value for each variable"));
    }
    let width = table.item_size();
    if width == 0 || values.rank() == 1 && values.len() + 1 != width {
        return Err(Error::length(Argument::Right, "a boxed list, with a value for each variable"));
    }
    (0..table.tally()).try_fold(Noun::count(0), |sum, row| {
        limits::poll()?;
        let powers = powers::power(values.clone(), table.run(row * width + 1, &[width - 1])?)?;
        let mut factors = (0..width - 1).map(|index| powers.atom_at(index));
        plus(
            sum,
            factors.try_fold(table.atom_at(row * width)?, |term, factor| times(term, factor?))?,
        )
    })
}

/// `p.. y`
pub fn derivative(y: &Noun) -> Result<Noun> {
    let coefficients = Polynomial::read(y, Argument::Right)?.coefficients()?;
    match coefficients.len() {
        0 | 1 => Ok(Noun::list(vec![0_i64])),
        length => times(coefficients.items(1..length)?, counting_numbers(length - 1)?),
    }
}

/// `x p.. y`: the integral whose constant term is `x`.
pub fn integral(x: &Noun, y: &Noun) -> Result<Noun> {
    if !x.kind().is_numeric() {
        return Err(Error::domain(Argument::Left, "a number, the constant of integration"));
    }
    if !y.kind().is_numeric() && !y.has_boxes() {
        return Err(Error::domain(Argument::Right, "a polynomial, made of numbers"));
    }
    let coefficients = Polynomial::read(y, Argument::Right)?.coefficients()?;
    let powers = counting_numbers(coefficients.len())?;
    join::append(x, &divide(coefficients, powers)?)
}

fn counting_numbers(count: usize) -> Result<Noun> {
    collect((0..count).map(|index| index as i64 + 1)).map(Noun::list)
}
