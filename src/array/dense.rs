//! Writing a sparse array out in full.

use super::{Convert, atom_count, filled, product};
use crate::error::Result;
use crate::noun::{Noun, Sparse, for_kind};

impl Noun {
    /// This noun with every atom stored.
    pub fn dense(&self) -> Result<Noun> {
        match self.as_sparse() {
            Some(parts) => for_kind!(self.kind(), T => spread::<T>(self.shape(), parts)),
            None => Ok(self.clone()),
        }
    }
}

fn spread<T: Convert>(shape: &[usize], parts: &Sparse) -> Result<Noun> {
    let mut atoms = filled(atom_count(shape)?, parts.element.scalar::<T>()?)?;
    let values = parts.values.atoms::<T>()?;
    if values.is_empty() {
        return Ok(Noun::new(shape, atoms));
    }
    let stride = |axis: usize| product(&shape[axis + 1..]);
    let mut offsets = vec![0];
    for axis in (0..shape.len()).filter(|axis| !parts.axes.contains(axis)) {
        let steps = (0..shape[axis]).map(|index| index * stride(axis));
        offsets =
            offsets.iter().flat_map(|start| steps.clone().map(move |step| start + step)).collect();
    }
    let strides: Vec<usize> = parts.axes.iter().map(|&axis| stride(axis)).collect();
    for (row, cell) in values.chunks(offsets.len()).enumerate() {
        let index = &parts.indices[row * strides.len()..];
        let start: usize = index.iter().zip(&strides).map(|(index, stride)| index * stride).sum();
        for (offset, value) in offsets.iter().zip(cell) {
            atoms[start + offset] = value.clone();
        }
    }
    Ok(Noun::new(shape, atoms))
}
