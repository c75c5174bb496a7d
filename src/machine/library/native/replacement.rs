//! Replacing runs of a list, for `rplc` and its kin.

use std::ops::Range;

use crate::array::{Convert, allocate, common_kind, filled, reserve};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Noun, for_kind};

/// A run of the list, and which replacement takes its place.
type Change = (Range<usize>, usize);

/// `x` has a row of three boxes for each change: where it could start in `y`, as a mask, its
/// length, and the replacement. Where two overlap the earlier row wins, and then the earlier place.
pub fn replace(x: &Noun, y: &Noun) -> Result<Noun> {
    let boxes = x.atoms::<Noun>()?;
    let rows = boxes.as_chunks::<3>().0;
    let mut is_taken = filled(y.len(), false)?;
    let mut changes: Vec<Change> = Vec::new();
    for (row, [mask, length, _]) in rows.iter().enumerate() {
        limits::poll()?;
        let length = usize::try_from(length.integer()?)
            .map_err(|_| Error::domain(Argument::Left, "masks, lengths and replacements"))?;
        let mask = mask.atoms::<bool>()?;
        for start in (0..mask.len().min(y.len())).filter(|&start| mask[start]) {
            let run = start..start.saturating_add(length);
            if !is_taken[start]
                && let Some(places) = is_taken.get_mut(run.clone())
                && !places.contains(&true)
            {
                places.fill(true);
                reserve(&mut changes, 1)?;
                changes.push((run, row));
            }
        }
    }
    if changes.is_empty() && y.rank() == 1 {
        return Ok(y.clone());
    }
    changes.sort_by_key(|(run, _)| (run.start, run.end));
    let is_used = |row: &usize| changes.iter().any(|change| change.1 == *row);
    let used = (0..rows.len()).filter(is_used).map(|row| &rows[row][2]);
    for_kind!(common_kind(used.chain([y]))?, T => spliced::<T>(y, &changes, rows))
}

fn spliced<T: Convert>(y: &Noun, changes: &[Change], rows: &[[Noun; 3]]) -> Result<Noun> {
    let (old, mut copied) = (y.atoms::<T>()?, 0);
    let mut new = allocate(old.len())?;
    for (run, row) in changes {
        let (kept, replacement) = (&old[copied..run.start.max(copied)], rows[*row][2].atoms()?);
        reserve(&mut new, kept.len() + replacement.len())?;
        new.extend_from_slice(kept);
        new.extend_from_slice(&replacement);
        copied = copied.max(run.end);
    }
    reserve(&mut new, old.len() - copied)?;
    new.extend_from_slice(&old[copied..]);
    Ok(Noun::list(new))
}
