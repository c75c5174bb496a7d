//! Inner products of a table with `inner` columns and a table with `inner` rows, neither empty.
//!
//! Large products of floats go to ndarray's blocked multiplication. All others add multiples of
//! the right table's rows into each row of the result, which vectorises for any pair of operations.

use multiversion::multiversion;
use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, ArrayViewMut2, LinalgScalar, aview1, s};

use super::compress::pick_ones;
use crate::array::{collect, filled};
use crate::error::{Cause, Result};
use crate::limits;

/// About a tenth of a second of multiplications, after which an interrupt is answered.
const SLAB: usize = 1 << 29;

/// Whether blocking would repay the cost of packing the blocks.
pub fn is_large(left_atoms: usize, right_atoms: usize, inner: usize) -> bool {
    let (rows, columns) = (left_atoms / inner, right_atoms / inner);
    rows.min(columns) >= 4 && left_atoms.saturating_mul(columns) >= 1000
}

/// The ordinary matrix product.
pub fn sums_of_products<T: LinalgScalar>(left: &[T], right: &[T], inner: usize) -> Result<Vec<T>> {
    let (rows, columns) = (left.len() / inner, right.len() / inner);
    if columns == 1 && inner >= 32 {
        let column = aview1(right);
        return collect(left.chunks(inner).map(|row| aview1(row).dot(&column)));
    }
    if !is_large(left.len(), right.len(), inner) {
        return product(left, right, inner, T::zero(), |sum, &x, &y| *sum = x * y + *sum);
    }
    let mut atoms = filled(rows.saturating_mul(columns), T::zero())?;
    let misfit = |_| Cause::TooLarge;
    let left = ArrayView2::from_shape((rows, inner), left).map_err(misfit)?;
    let right = ArrayView2::from_shape((inner, columns), right).map_err(misfit)?;
    let mut result = ArrayViewMut2::from_shape((rows, columns), &mut atoms).map_err(misfit)?;
    let height = (SLAB / right.len()).max(16);
    for top in (0..rows).step_by(height) {
        limits::poll()?;
        let slab = s![top..rows.min(top + height), ..];
        general_mat_mul(
            T::one(),
            &left.slice(slab),
            &right,
            T::zero(),
            &mut result.slice_mut(slab),
        );
    }
    Ok(atoms)
}

/// Each total begins as `start`, and `absorb` takes in each pair of atoms, last first as J does.
#[multiversion(targets("x86_64+avx2"))]
pub fn product<T, R: Clone>(
    left: &[T],
    right: &[T],
    inner: usize,
    start: R,
    absorb: impl Fn(&mut R, &T, &T),
) -> Result<Vec<R>> {
    let columns = right.len() / inner;
    let mut atoms = filled((left.len() / inner).saturating_mul(columns), start)?;
    if columns == 1 {
        for (total, row) in atoms.iter_mut().zip(left.chunks_exact(inner)) {
            if std::mem::needs_drop::<T>() {
                limits::poll()?;
            }
            row.iter().zip(right).rev().for_each(|(x, y)| absorb(total, x, y));
        }
        return Ok(atoms);
    }
    for (totals, row) in atoms.chunks_exact_mut(columns).zip(left.chunks_exact(inner)) {
        for (x, others) in row.iter().zip(right.chunks_exact(columns)).rev() {
            limits::poll()?;
            totals.iter_mut().zip(others).for_each(|(total, y)| absorb(total, x, y));
        }
    }
    Ok(atoms)
}

/// `x +./ . *. y`: each row of the result joins the rows of `right` that the row of `left` picks.
#[multiversion(targets("x86_64+avx2"))]
pub fn unions(left: &[bool], right: &[bool], inner: usize) -> Result<Vec<bool>> {
    let columns = right.len() / inner;
    let mut atoms = filled((left.len() / inner).saturating_mul(columns), false)?;
    let mut picked = Vec::new();
    for (union, row) in atoms.chunks_exact_mut(columns).zip(left.chunks_exact(inner)) {
        limits::poll()?;
        picked.clear();
        pick_ones(&mut picked, row, |place| &right[place * columns..][..columns]);
        for others in &picked {
            union.iter_mut().zip(*others).for_each(|(bit, other)| *bit |= other);
        }
    }
    Ok(atoms)
}

/// The coefficients of the product of two polynomials, each summed from the last term of `x`.
#[multiversion(targets("x86_64+avx2"))]
pub fn convolution<T: LinalgScalar>(x: &[T], y: &[T]) -> Result<Vec<T>> {
    let mut sums = filled(x.len() + y.len() - 1, T::zero())?;
    for (power, &factor) in x.iter().enumerate().rev() {
        limits::poll()?;
        sums[power..].iter_mut().zip(y).for_each(|(sum, &term)| *sum = factor * term + *sum);
    }
    Ok(sums)
}
