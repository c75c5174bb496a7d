//! Linear equations with a modulus. Rows are reduced against each other as in Euclid's algorithm,
//! so the modulus need not be prime.

use super::scalar::{extended, modular};
use crate::array::try_collect;
use crate::error::Result;
use crate::limits;
use crate::noun::Extended;

/// A square matrix in triangular form, with the columns that stand beside it.
pub struct Elimination {
    modulus: Extended,
    rows: Vec<Vec<Extended>>,
    /// Whether rows were exchanged an odd number of times.
    is_odd: bool,
}

impl Elimination {
    pub fn new(
        modulus: &Extended,
        size: usize,
        square: &[Extended],
        beside: &[Extended],
    ) -> Result<Elimination> {
        let width = beside.len().checked_div(size).unwrap_or(0);
        let rows = try_collect((0..size).map(|row| {
            let atoms = square[row * size..][..size].iter().chain(&beside[row * width..][..width]);
            Ok(atoms.map(|atom| extended::residue(modulus, atom)).collect())
        }))?;
        let mut matrix = Elimination { modulus: modulus.clone(), rows, is_odd: false };
        for pivot in 0..size {
            for row in pivot + 1..size {
                while !matrix.rows[row][pivot].is_zero() {
                    let multiple = &matrix.rows[pivot][pivot] / &matrix.rows[row][pivot];
                    matrix.subtract(&multiple, row, pivot)?;
                    matrix.rows.swap(pivot, row);
                    matrix.is_odd ^= true;
                }
            }
        }
        Ok(matrix)
    }

    fn subtract(&mut self, multiple: &Extended, source: usize, target: usize) -> Result<()> {
        for column in 0..self.rows[target].len() {
            let difference = &self.rows[target][column] - multiple * &self.rows[source][column];
            self.rows[target][column] = extended::residue(&self.modulus, &difference);
        }
        limits::poll()
    }

    pub fn determinant(&self) -> Extended {
        let sign = extended::residue(&self.modulus, &if self.is_odd { -1 } else { 1 }.into());
        let diagonal = self.rows.iter().enumerate().map(|(index, row)| &row[index]);
        diagonal.fold(sign, |product, atom| extended::residue(&self.modulus, &(product * atom)))
    }

    /// The columns beside the matrix, divided by it, if it has an inverse.
    pub fn solution(mut self) -> Result<Option<Vec<Extended>>> {
        let size = self.rows.len();
        for pivot in (0..size).rev() {
            let Some(inverse) = modular::inverse(&self.modulus, &self.rows[pivot][pivot])? else {
                return Ok(None);
            };
            self.subtract(&(1 - inverse), pivot, pivot)?;
            for row in 0..pivot {
                self.subtract(&self.rows[row][pivot].clone(), pivot, row)?;
            }
        }
        Ok(Some(self.rows.into_iter().flat_map(|row| row.into_iter().skip(size)).collect()))
    }
}
