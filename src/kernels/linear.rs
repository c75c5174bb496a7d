//! Linear algebra over floats, complex numbers and fractions.
//!
//! Square systems are solved by elimination with partial pivoting, and least squares by
//! Gram-Schmidt orthogonalisation. All the work is done by subtracting a multiple of one row from
//! another, which vectorises.

use std::ops::{Add, Div, Mul, Neg, Sub};

use dashu_ratio::RBig;
use multiversion::multiversion;

use crate::array::{allocate, filled, try_collect};
use crate::error::Result;
use crate::limits;
use crate::noun::Complex;

/// Numbers that can be added, subtracted, multiplied and divided.
pub trait Field:
    Clone
    + PartialEq
    + Neg<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    /// The relative error of one operation.
    const ROUNDING: f64 = f64::EPSILON;

    /// How good a pivot this is. It is zero only for zero.
    fn size(&self) -> f64;

    fn conjugate(&self) -> Self {
        self.clone()
    }
}

impl Field for f64 {
    const ZERO: f64 = 0.0;
    const ONE: f64 = 1.0;

    fn size(&self) -> f64 {
        self.abs()
    }
}

impl Field for Complex {
    const ZERO: Complex = Complex::ZERO;
    const ONE: Complex = Complex::ONE;

    fn size(&self) -> f64 {
        self.norm()
    }

    fn conjugate(&self) -> Complex {
        self.conj()
    }
}

impl Field for RBig {
    const ZERO: RBig = RBig::ZERO;
    const ONE: RBig = RBig::ONE;
    const ROUNDING: f64 = 0.0;

    fn size(&self) -> f64 {
        if self.is_zero() { 0.0 } else { 1.0 }
    }
}

/// A table with at least one row and one column.
pub struct Matrix<T> {
    pub columns: usize,
    pub atoms: Vec<T>,
}

impl<T: Field> Matrix<T> {
    pub fn identity(order: usize) -> Result<Matrix<T>> {
        let mut atoms = filled(order.saturating_mul(order), T::ZERO)?;
        atoms.iter_mut().step_by(order + 1).for_each(|atom| *atom = T::ONE);
        Ok(Matrix { columns: order, atoms })
    }

    pub fn rows(&self) -> usize {
        self.atoms.len() / self.columns
    }

    fn row(&self, row: usize) -> &[T] {
        &self.atoms[row * self.columns..][..self.columns]
    }

    fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.atoms[row * self.columns..][..self.columns]
    }

    /// Two rows, of which the first is above the second.
    fn two_rows(&mut self, upper: usize, lower: usize) -> (&mut [T], &mut [T]) {
        let (above, below) = self.atoms.split_at_mut(lower * self.columns);
        (&mut above[upper * self.columns..][..self.columns], &mut below[..self.columns])
    }

    fn swap_rows(&mut self, upper: usize, lower: usize) {
        let (upper, lower) = self.two_rows(upper, lower);
        upper.swap_with_slice(lower);
    }

    pub fn diagonal(&self) -> impl Iterator<Item = &T> {
        self.atoms.iter().step_by(self.columns + 1)
    }

    /// The conjugate of the transpose.
    pub fn adjoint(&self) -> Result<Matrix<T>> {
        let rows = self.rows();
        let mut atoms = allocate(self.atoms.len())?;
        for column in 0..self.columns {
            limits::poll()?;
            atoms.extend(self.atoms.chunks_exact(self.columns).map(|row| row[column].conjugate()));
        }
        Ok(Matrix { columns: rows, atoms })
    }

    pub fn times(&self, other: &Matrix<T>) -> Result<Matrix<T>> {
        if other.columns == 1 {
            let sum = |row| sum_of_pairs(row, &other.atoms, |one, other| one.clone() * other);
            let atoms = try_collect(self.atoms.chunks_exact(self.columns).map(|row| Ok(sum(row))))?;
            return Ok(Matrix { columns: 1, atoms });
        }
        let atoms = filled(self.rows().saturating_mul(other.columns), T::ZERO)?;
        let mut product = Matrix { columns: other.columns, atoms };
        for row in 0..self.rows() {
            for (inner, factor) in self.row(row).iter().enumerate() {
                subtract_multiple(product.row_mut(row), &-factor.clone(), other.row(inner))?;
            }
        }
        Ok(product)
    }

    /// For each column, the size below which what is left of it is only rounding error.
    fn noise(&self) -> Vec<f64> {
        let mut noise = vec![0.0_f64; self.columns];
        let rounding = T::ROUNDING * self.columns.min(8) as f64;
        for row in self.atoms.chunks_exact(self.columns) {
            for (noise, atom) in noise.iter_mut().zip(row) {
                *noise = noise.max(rounding * atom.size());
            }
        }
        noise
    }

    /// Makes a square matrix upper triangular, doing the same to the rows of `beside`, and gives
    /// its determinant. What is left below the diagonal means nothing.
    pub fn eliminate(&mut self, mut beside: Option<&mut Matrix<T>>) -> Result<T> {
        let mut determinant = T::ONE;
        for step in 0..self.columns {
            let size = |row: &usize| self.row(*row)[step].size();
            let rows = (step..self.columns).rev();
            let best = rows.max_by(|one, other| size(one).total_cmp(&size(other))).unwrap_or(step);
            if best != step {
                self.swap_rows(step, best);
                beside.iter_mut().for_each(|beside| beside.swap_rows(step, best));
                determinant = -determinant;
            }
            let pivot = self.row(step)[step].clone();
            if pivot == T::ZERO {
                return Ok(T::ZERO);
            }
            for row in step + 1..self.columns {
                let (source, target) = self.two_rows(step, row);
                let factor = target[step].clone() / &pivot;
                subtract_multiple(&mut target[step + 1..], &factor, &source[step + 1..])?;
                if let Some(beside) = &mut beside {
                    let (source, target) = beside.two_rows(step, row);
                    subtract_multiple(target, &factor, source)?;
                }
            }
            determinant = determinant * &pivot;
        }
        Ok(determinant)
    }

    /// Divides `sides` by the upper triangle of this matrix.
    pub fn substitute(&self, mut sides: Matrix<T>) -> Result<Matrix<T>> {
        for row in (0..self.columns).rev() {
            for later in row + 1..self.columns {
                let (target, source) = sides.two_rows(row, later);
                subtract_multiple(target, &self.row(row)[later], source)?;
            }
            divide_all(sides.row_mut(row), &self.row(row)[row]);
        }
        Ok(sides)
    }

    /// The solution of a square system, and the size of its determinant, unless it is singular.
    pub fn solve(mut self, mut sides: Matrix<T>) -> Result<Option<(Matrix<T>, f64)>> {
        let noise = self.noise();
        let determinant = self.eliminate(Some(&mut sides))?;
        if self.diagonal().zip(noise).any(|(pivot, noise)| pivot.size() <= noise) {
            return Ok(None);
        }
        Ok(Some((self.substitute(sides)?, determinant.size())))
    }
}

impl<T: Field + From<f64>> Matrix<T> {
    /// The adjoint of Q, and R, where this is their product, unless its columns are dependent.
    pub fn orthogonalise(&self) -> Result<Option<(Matrix<T>, Matrix<T>)>> {
        let mut basis = self.adjoint()?;
        let mut triangle = Matrix::<T>::identity(self.columns)?;
        for column in 0..self.columns {
            let noise = 4.0 * T::ROUNDING * length(basis.row(column));
            // A second pass removes what rounding left of the earlier directions.
            for earlier in (0..column).chain(0..column) {
                let (direction, vector) = basis.two_rows(earlier, column);
                let part = sum_of_pairs(direction, vector, |one, other| one.conjugate() * other);
                subtract_multiple(vector, &part, direction)?;
                let entry = &mut triangle.row_mut(earlier)[column];
                *entry = part.conjugate() + entry;
            }
            let rest = length(basis.row(column));
            if rest <= noise {
                return Ok(None);
            }
            triangle.row_mut(column)[column] = rest.into();
            divide_all(basis.row_mut(column), &rest.into());
        }
        Ok(Some((basis, triangle)))
    }
}

/// The Euclidean length, scaled so that the squares cannot overflow.
fn length<T: Field>(vector: &[T]) -> f64 {
    let largest = vector.iter().map(T::size).fold(f64::MIN_POSITIVE, f64::max);
    let scale = libm::ldexp(1.0, 1 - libm::frexp(largest).1);
    sum_of_pairs(vector, vector, |atom, _| (atom.size() * scale).powi(2)).sqrt() / scale
}

/// A long sum is kept in several parts, so that no addition waits for the one before.
#[multiversion(targets("x86_64+avx2"))]
fn sum_of_pairs<T, S: Field, F: Fn(&T, &T) -> S>(ones: &[T], others: &[T], term: F) -> S {
    const PARTS: usize = 16;
    let ((ones, last_ones), (others, last_others)) =
        (ones.as_chunks::<PARTS>(), others.as_chunks::<PARTS>());
    let mut parts = [S::ZERO; PARTS];
    for (ones, others) in ones.iter().zip(others) {
        for (part, (one, other)) in parts.iter_mut().zip(ones.iter().zip(others)) {
            *part = std::mem::replace(part, S::ZERO) + &term(one, other);
        }
    }
    let sum = parts.iter().fold(S::ZERO, |sum, part| sum + part);
    last_ones.iter().zip(last_others).fold(sum, |sum, (one, other)| sum + &term(one, other))
}

fn divide_all<T: Field>(atoms: &mut [T], divisor: &T) {
    atoms.iter_mut().for_each(|atom| *atom = atom.clone() / divisor);
}

#[multiversion(targets("x86_64+avx2"))]
fn subtract_multiple<T: Field>(target: &mut [T], factor: &T, source: &[T]) -> Result<()> {
    if *factor != T::ZERO {
        for (target, source) in target.iter_mut().zip(source) {
            *target = std::mem::replace(target, T::ZERO) - &(source.clone() * factor);
        }
    }
    limits::poll()
}
