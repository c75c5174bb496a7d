//! Inserting a verb along an axis of a sparse array, where the order of the items does not matter.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::entries::{Entries, other_axes};
use crate::array::Assembly;
use crate::error::Result;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Kind, Noun};
use crate::vocabulary::Primitive;

/// `insert` applied along an axis that has items, if it is `u/` for a `u` that allows any order.
pub fn reduce(
    runtime: &mut Runtime,
    insert: &Verb,
    y: &Noun,
    axis: usize,
) -> Result<Option<Entries>> {
    use Primitive::*;
    let Some((Insert, u, _)) = insert.form().derivation() else { return Ok(None) };
    let allows_any_order = match u.primitive() {
        Some(Plus | Times | Larger | Lesser | Or | And) => true,
        Some(Equal | NotEqual) => y.kind() == Kind::Boolean,
        _ => false,
    };
    let Some(u) = u.as_verb().filter(|_| allows_any_order && y.shape()[axis] > 0) else {
        return Ok(None);
    };
    let order = [other_axes(&[axis], y.rank()), vec![axis]].concat();
    let Entries { mut shape, element, places, values } = Entries::of(y)?.transposed(&order)?;
    let length = shape.remove(y.rank() - 1);
    let mut backgrounds = FxHashMap::default();
    let (mut lines, mut results, mut start) = (Vec::new(), Assembly::new(0), 0);
    for line in places.chunk_by(|one, other| one / length == other / length) {
        let mut result = insert.monad(runtime, values.items(start..start + line.len())?)?;
        let gaps = length - line.len();
        if gaps > 0 {
            let background = match backgrounds.entry(gaps) {
                Entry::Occupied(known) => Noun::clone(known.get()),
                Entry::Vacant(new) => new.insert(repeated(runtime, u, &element, gaps)?).clone(),
            };
            result = u.dyad(runtime, result, background)?;
        }
        results.push(result)?;
        lines.push(line[0] / length);
        start += line.len();
    }
    let element = repeated(runtime, u, &element, length)?;
    Ok(Some(Entries { shape, element, places: lines, values: results.finish_list()? }))
}

/// `u/ count # atom`, by doubling. The count is positive.
fn repeated(runtime: &mut Runtime, u: &Verb, atom: &Noun, count: usize) -> Result<Noun> {
    if count == 1 {
        return Ok(atom.clone());
    }
    let half = repeated(runtime, u, atom, count / 2)?;
    let even = u.dyad(runtime, half.clone(), half)?;
    if count.is_multiple_of(2) { Ok(even) } else { u.dyad(runtime, atom.clone(), even) }
}
