//! Matrix inverse and matrix divide, determinants, and the QR decomposition.

use dashu_ratio::RBig;

use super::arithmetic;
use super::shape::reshape;
use crate::array::{Convert, collect, try_collect};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::linear::{Field, Matrix};
use crate::limits;
use crate::noun::{Complex, Kind, Noun, Rational, Shape};

/// A number that a matrix can hold, and its way in and out of nouns.
trait MatrixElement: Field {
    fn read(noun: &Noun) -> Result<Vec<Self>>;
    fn write(shape: &[usize], entries: Vec<Self>) -> Result<Noun>;
}

/// The entries that round.
trait Inexact: Field + Convert + From<f64> + Into<Complex> {}
impl Inexact for f64 {}
impl Inexact for Complex {}

impl<T: Inexact> MatrixElement for T {
    fn read(noun: &Noun) -> Result<Vec<T>> {
        collect(noun.atoms::<T>()?.iter().cloned())
    }

    fn write(shape: &[usize], entries: Vec<T>) -> Result<Noun> {
        if entries.iter().any(|entry| entry.clone().into().is_nan()) {
            return Err(Cause::Indeterminate.into());
        }
        Ok(Noun::new(shape, entries))
    }
}

impl MatrixElement for RBig {
    fn read(noun: &Noun) -> Result<Vec<RBig>> {
        let finite = |number: &Rational| {
            number.finite().cloned().ok_or_else(|| Error::domain(Argument::Right, "finite"))
        };
        try_collect(noun.atoms()?.iter().map(finite))
    }

    fn write(shape: &[usize], entries: Vec<RBig>) -> Result<Noun> {
        Ok(Noun::new(shape, collect(entries.into_iter().map(Rational::Finite))?))
    }
}

/// The items of a noun as the rows of a matrix.
fn matrix<T: MatrixElement>(noun: &Noun) -> Result<Matrix<T>> {
    Ok(Matrix { columns: noun.item_size(), atoms: T::read(noun)? })
}

/// `%. y`
pub fn inverse(y: &Noun) -> Result<Noun> {
    let shape: Shape = y.shape().iter().rev().copied().collect();
    if y.rank() == 0 {
        let kind = if y.kind().is_exact() { Kind::Rational } else { y.kind().max(Kind::Float) };
        return arithmetic::reciprocal(y.clone())?.to_kind(kind);
    }
    check_tall(y)?;
    if y.is_empty() {
        return Noun::of_fill(y.kind(), &shape);
    }
    quotient(None, y, &shape)
}

/// `x %. y`: what `y` must multiply to come closest to `x`.
pub fn divide(x: &Noun, y: &Noun) -> Result<Noun> {
    if y.rank() == 0 {
        // As in `(%. y) +/ . * x`, the reciprocal multiplies every item.
        let zeros = Noun::of_fill(Kind::Boolean, x.item_shape())?;
        let add_item = |total, index| {
            limits::poll()?;
            arithmetic::plus(total, x.item(index)?)
        };
        let divisor =
            if y.kind().is_exact() { y.clone() } else { y.to_kind(y.kind().max(Kind::Float))? };
        return arithmetic::divide((0..x.tally()).try_fold(zeros, add_item)?, divisor);
    }
    // An atom is the right side of every equation.
    let x = &if x.rank() == 0 { reshape(&Noun::count(y.tally()), x)? } else { x.clone() };
    check_tall(y)?;
    if x.tally() != y.tally() {
        return Err(Cause::UnequalTallies { left: x.tally(), right: y.tally() }.into());
    }
    let shape: Shape = y.item_shape().iter().chain(x.item_shape()).copied().collect();
    if x.is_empty() || y.is_empty() {
        return Noun::of_fill(Kind::Float, &shape);
    }
    if !x.kind().is_numeric() {
        return Err(Error::domain(Argument::Left, "numbers"));
    }
    quotient(Some(x), y, &shape)
}

fn check_tall(y: &Noun) -> Result<()> {
    if y.rank() == 2 && y.tally() < y.item_size() {
        return Err(Error::length(Argument::Right, "a table with no more columns than rows"));
    }
    Ok(())
}

fn singular() -> Error {
    Error::domain(Argument::Right, "a matrix in which no column is a combination of the others")
}

/// `x %. y`, or with no `x`, the inverse.
fn quotient(x: Option<&Noun>, y: &Noun, shape: &[usize]) -> Result<Noun> {
    if !y.kind().is_numeric() {
        return Err(Error::domain(Argument::Right, "numbers"));
    }
    match x.map_or(y.kind(), |x| x.kind().max(y.kind())) {
        Kind::Complex => Complex::write(shape, inexact_quotient(x, y)?.0.atoms),
        Kind::Extended | Kind::Rational if y.kind().is_exact() => {
            RBig::write(shape, exact_quotient(x, y)?.atoms)
        }
        kind => {
            let (mut solution, denominator) = inexact_quotient::<f64>(x, y)?;
            if kind <= Kind::Integer {
                round_to_fractions(&mut solution.atoms, denominator.round());
            }
            f64::write(shape, solution.atoms)
        }
    }
}

fn square_quotient<T: MatrixElement>(x: Option<&Noun>, y: Matrix<T>) -> Result<(Matrix<T>, f64)> {
    let sides = x.map_or_else(|| Matrix::identity(y.columns), matrix)?;
    y.solve(sides)?.ok_or_else(singular)
}

/// The solution, and the determinant of the square system that it satisfies.
fn inexact_quotient<T: Inexact>(x: Option<&Noun>, y: &Noun) -> Result<(Matrix<T>, f64)> {
    let y = matrix::<T>(y)?;
    if y.atoms.iter().any(|entry| !entry.size().is_finite()) {
        return Err(Cause::Indeterminate.into());
    }
    if y.rows() == y.columns {
        return square_quotient(x, y);
    }
    let (basis, triangle) = y.orthogonalise()?.ok_or_else(singular)?;
    let sides = if let Some(x) = x { basis.times(&matrix(x)?)? } else { basis };
    let determinant = triangle.diagonal().map(|entry| entry.size().powi(2)).product();
    Ok((triangle.substitute(sides)?, determinant))
}

/// With no rounding to fear, least squares come straight from the normal equations.
fn exact_quotient(x: Option<&Noun>, y: &Noun) -> Result<Matrix<RBig>> {
    let y = matrix::<RBig>(y)?;
    if y.rows() == y.columns {
        return Ok(square_quotient(x, y)?.0);
    }
    let adjoint = y.adjoint()?;
    let normal = adjoint.times(&y)?;
    let sides = if let Some(x) = x { adjoint.times(&matrix(x)?)? } else { adjoint };
    Ok(normal.solve(sides)?.ok_or_else(singular)?.0)
}

/// By Cramer's rule, a system in integers is solved by fractions over its determinant. Rounding to
/// those makes zeros and whole numbers come out exactly.
fn round_to_fractions(solution: &mut [f64], denominator: f64) {
    let largest = solution.iter().fold(0.0, |largest, entry| entry.abs().max(largest));
    let rounded = |entry: f64| (entry * denominator).round() / denominator + 0.0;
    let is_close = |&entry: &f64| (rounded(entry) - entry).abs() <= 1e-9 * largest;
    if denominator * largest < 1e13 && solution.iter().all(is_close) {
        solution.iter_mut().for_each(|entry| *entry = rounded(*entry));
    }
}

/// `-/ . * y` for a square table of numbers, by elimination.
pub fn determinant(y: &Noun) -> Result<Noun> {
    fn eliminated<T: MatrixElement>(y: &Noun) -> Result<Noun> {
        T::write(&[], vec![matrix::<T>(y)?.eliminate(None)?])
    }
    match y.kind() {
        Kind::Complex => eliminated::<Complex>(y),
        Kind::Extended | Kind::Rational => eliminated::<RBig>(y),
        Kind::Float => eliminated::<f64>(y),
        _ => match integer_determinant(&y.atoms()?, y.tally())? {
            Some(determinant) => Ok(Noun::atom(determinant as f64)),
            None => eliminated::<f64>(y),
        },
    }
}

/// Bareiss's elimination, in which every division is exact. It gives nothing if it overflows.
fn integer_determinant(entries: &[i64], order: usize) -> Result<Option<i128>> {
    let mut entries = collect(entries.iter().map(|&entry| i128::from(entry)))?;
    let (mut sign, mut previous) = (1, 1);
    for step in 0..order {
        limits::poll()?;
        let rest = &mut entries[step * order..];
        let Some(offset) = rest.chunks(order).position(|row| row[step] != 0) else {
            return Ok(Some(0));
        };
        let (source, below) = rest.split_at_mut(order);
        if offset > 0 {
            source.swap_with_slice(&mut below[(offset - 1) * order..][..order]);
            sign = -sign;
        }
        for row in below.chunks_mut(order) {
            for column in step + 1..order {
                row[column] = (row[column] * source[step] - row[step] * source[column]) / previous;
                if i64::try_from(row[column]).is_err() {
                    return Ok(None);
                }
            }
        }
        previous = source[step];
    }
    Ok(Some(sign * previous))
}

/// `128!:0 y`: a table with orthonormal columns and an upper triangle, whose product is `y`.
pub fn qr(y: &Noun) -> Result<Noun> {
    fn decompose<T: Inexact>(y: &Noun) -> Result<Noun> {
        let (basis, triangle) = matrix::<T>(y)?.orthogonalise()?.ok_or_else(singular)?;
        let q = T::write(&[y.tally(), y.item_size()], basis.adjoint()?.atoms)?;
        Ok(Noun::list(vec![q, T::write(&[y.item_size(); 2], triangle.atoms)?]))
    }
    check_tall(y)?;
    if y.is_empty() || y.rank() > 2 {
        return Err(Error::length(Argument::Right, "a table with at least one column"));
    }
    if y.kind() == Kind::Complex { decompose::<Complex>(y) } else { decompose::<f64>(y) }
}

/// `128!:1 y`: the inverse of an upper triangular matrix.
pub fn upper_inverse(y: &Noun) -> Result<Noun> {
    fn invert<T: MatrixElement>(y: &Noun) -> Result<Noun> {
        let triangle = matrix::<T>(y)?;
        if triangle.diagonal().any(|entry| *entry == T::ZERO) {
            return Err(singular());
        }
        T::write(y.shape(), triangle.substitute(Matrix::identity(y.tally())?)?.atoms)
    }
    match *y.shape() {
        [0, 0] => Ok(y.clone()),
        [rows, columns] if rows == columns => match y.kind() {
            Kind::Complex => invert::<Complex>(y),
            Kind::Extended | Kind::Rational => invert::<RBig>(y),
            _ => invert::<f64>(y),
        },
        [_, _] => Err(Error::length(Argument::Right, "a square table")),
        _ => Err(Error::rank(Argument::Right, "a square table")),
    }
}
