//! Making one sparse array of many sparse results.

use super::{allocate, common_kind, matches, product};
use crate::error::{Cause, Result};
use crate::limits;
use crate::noun::{Noun, Sparse, for_kind, joined};

/// The array with these cells in this frame, if they are all sparse and stored in the same way.
/// Each is padded to `cell_shape` with the sparse element, and the axes of the frame are sparse.
pub fn assemble_sparse(
    frame: &[usize],
    cells: &[Noun],
    cell_shape: &[usize],
) -> Result<Option<Noun>> {
    let Some(first) = cells.first().and_then(Noun::as_sparse) else { return Ok(None) };
    let mut all = allocate(cells.len())?;
    for cell in cells {
        match cell.as_sparse() {
            Some(parts) if are_stored_alike(parts, first)? => all.push(parts),
            _ => return Ok(None),
        }
    }
    let shape = joined([frame, cell_shape]);
    if product(&shape) > i64::MAX as usize {
        return Err(Cause::TooLarge.into());
    }
    let inner_axes = first.axes.iter().map(|axis| frame.len() + axis);
    let axes: Vec<usize> = (0..frame.len()).chain(inner_axes).collect();
    let rows: usize = all.iter().map(|parts| parts.values.tally()).sum();
    let mut indices = allocate(rows.saturating_mul(axes.len()))?;
    for (place, parts) in all.iter().enumerate() {
        limits::poll()?;
        let on_axis = |axis: usize| place / product(&frame[axis + 1..]) % frame[axis];
        for row in 0..parts.values.tally() {
            indices.extend((0..frame.len()).map(on_axis));
            indices.extend(&parts.indices[row * parts.axes.len()..][..parts.axes.len()]);
        }
    }
    let kind = common_kind(all.iter().map(|parts| &parts.element))?;
    let values = for_kind!(kind, T => {
        let mut atoms = allocate::<T>(rows.saturating_mul(first.values.item_size()))?;
        for parts in &all {
            atoms.extend_from_slice(&parts.values.atoms::<T>()?);
        }
        Noun::new(&first.values.shape_with_tally(rows), atoms)
    });
    let element = first.element.to_kind(kind)?;
    Ok(Some(Noun::sparse(&shape, Sparse { axes, element, indices, values })))
}

fn are_stored_alike(one: &Sparse, other: &Sparse) -> Result<bool> {
    Ok(one.axes == other.axes
        && one.values.item_shape() == other.values.item_shape()
        && matches(&one.element, &other.element)?)
}
