//! `128!:0` and `128!:1`: the QR decomposition, and the inverse of its triangle.

use super::arguments::monad;
use crate::array::{collect, filled};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Complex, Kind, Noun};
use crate::runtime::Action;

pub(super) fn foreign(number: i64) -> Option<Action> {
    match number {
        0 => Some(monad(2, orthogonalise)),
        1 => Some(monad(2, invert_triangle)),
        _ => None,
    }
}

/// The rows and columns of a matrix. A list is one column.
fn sides(y: &Noun) -> (usize, usize) {
    (y.tally(), y.item_size())
}

/// A result that is complex only if the argument was.
fn like(y: &Noun, shape: [usize; 2], atoms: Vec<Complex>) -> Result<Noun> {
    Ok(match y.kind() {
        Kind::Complex => Noun::new(&shape, atoms),
        _ => Noun::new(&shape, collect(atoms.iter().map(|number| number.re))?),
    })
}

/// Modified Gram-Schmidt: each column in turn is made a unit, and taken out of those after it.
fn orthogonalise(y: &Noun) -> Result<Noun> {
    let (rows, columns) = sides(y);
    if rows < columns {
        return Err(Error::length(Argument::Right, "a matrix with no more columns than rows"));
    }
    let mut q = collect(y.atoms::<Complex>()?.iter().copied())?;
    let mut r = filled(columns * columns, Complex::ZERO)?;
    let starts = (0..rows).map(|row| row * columns);
    for column in 0..columns {
        let norm = starts.clone().fold(0.0, |norm: f64, row| norm.hypot(q[row + column].norm()));
        if norm == 0.0 {
            return Err(Error::domain(Argument::Right, "a matrix with independent columns"));
        }
        r[column * columns + column] = norm.into();
        starts.clone().for_each(|row| q[row + column] /= norm);
        for later in column + 1..columns {
            limits::poll()?;
            let share: Complex =
                starts.clone().map(|row| q[row + column].conj() * q[row + later]).sum();
            r[column * columns + later] = share;
            for row in starts.clone() {
                q[row + later] = q[row + later] - share * q[row + column];
            }
        }
    }
    Ok(Noun::list(vec![like(y, [rows, columns], q)?, like(y, [columns, columns], r)?]))
}

/// Back substitution, a column at a time. What is below the diagonal is taken to be zero.
fn invert_triangle(y: &Noun) -> Result<Noun> {
    let (size, columns) = sides(y);
    if size != columns {
        return Err(Error::length(Argument::Right, "a square matrix"));
    }
    let (r, mut inverse) = (y.atoms::<Complex>()?, filled(y.len(), Complex::ZERO)?);
    for column in 0..size {
        if r[column * size + column] == Complex::ZERO {
            return Err(Error::domain(Argument::Right, "a matrix with no zero on its diagonal"));
        }
        for row in (0..=column).rev() {
            limits::poll()?;
            let known: Complex = (row + 1..=column)
                .map(|inner| r[row * size + inner] * inverse[inner * size + column])
                .sum();
            inverse[row * size + column] = (f64::from(row == column) - known) / r[row * size + row];
        }
    }
    like(y, [size, size], inverse)
}
