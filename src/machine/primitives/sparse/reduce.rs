//! Inserting a verb along an axis of a sparse array, where the order of the items does not matter.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::entries::{Divider, Entries};
use crate::array::{Assembly, collect, product};
use crate::error::Result;
use crate::kernels::groups::Groups;
use crate::kernels::search::classify;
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
    let Entries { mut shape, element, places, values } = Entries::of(y)?;
    let (stride, length) = (product(&shape[axis + 1..]), shape.remove(axis));
    let (mut by_stride, mut by_length) = (Divider::by(stride), Divider::by(length));
    // The place of each entry's line, once the axis has gone.
    let keys = collect(places.iter().map(move |&place| {
        let item = by_stride.quotient(place);
        (place - (item - by_length.quotient(item)) * stride) as i64
    }))?;
    let keys = Noun::list(keys);
    let classes = classify(&keys)?;
    let groups = Groups::new(&values, &classes)?;
    let keys = keys.atoms::<i64>()?;
    let mut lines =
        collect(classes.firsts.iter().map(|&first| keys[first as usize] as usize).enumerate())?;
    lines.sort_unstable_by_key(|&(_, line)| line);
    let (mut backgrounds, mut results) = (FxHashMap::default(), Assembly::new(0));
    for &(class, _) in &lines {
        let entries = groups.group(class)?;
        let gaps = length - entries.len();
        let mut result = insert.monad(runtime, entries)?;
        if gaps > 0 {
            let background = match backgrounds.entry(gaps) {
                Entry::Occupied(known) => Noun::clone(known.get()),
                Entry::Vacant(new) => new.insert(repeated(runtime, u, &element, gaps)?).clone(),
            };
            result = u.dyad(runtime, result, background)?;
        }
        results.push(result)?;
    }
    let element = repeated(runtime, u, &element, length)?;
    let places = collect(lines.iter().map(|&(_, line)| line))?;
    Ok(Some(Entries { shape, element, places, values: results.finish_list()? }))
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
