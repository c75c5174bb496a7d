//! Inserts, scans and windows of arrays whose items are empty. There may be billions of these, as
//! they take no room, but they are all the same.

use crate::array::{FEW_EMPTIES, assemble, repeated};
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Noun, joined};
use crate::vocabulary::Primitive;

/// The one verb, if `y` has many empty items and the verb need not be run on each.
pub fn lone_verb<'a>(verbs: &'a [Verb], y: &Noun) -> Option<&'a Verb> {
    let [verb] = verbs else { return None };
    (y.is_empty() && y.tally() > FEW_EMPTIES && verb.is_pure()).then_some(verb)
}

/// `u/ y`, if `u` joins the items, or soon stops changing the result.
pub fn insert(u: &Verb, runtime: &mut Runtime, y: &Noun) -> Result<Option<Noun>> {
    let item = y.item(0)?;
    match u.primitive() {
        Some(Primitive::Append | Primitive::Stitch) => {
            by_doubling(u, runtime, &item, y.tally()).map(Some)
        }
        _ => settled(u, runtime, &item),
    }
}

/// `u/\ y` or `u/\. y`, if every result has the shape of an item.
pub fn scan(u: &Verb, runtime: &mut Runtime, y: &Noun) -> Result<Option<Noun>> {
    let result = settled(u, runtime, &y.item(0)?)?;
    let result = result.filter(|result| result.shape() == y.item_shape());
    result.map(|result| Noun::of_fill(result.kind().max(y.kind()), y.shape())).transpose()
}

/// The results for `count` pieces, of which all but the last are like the first.
pub fn pieces(
    u: &Verb,
    runtime: &mut Runtime,
    count: usize,
    [first, last]: [Noun; 2],
) -> Result<Option<Noun>> {
    let is_last_alike = first.shape() == last.shape();
    let first = u.monad(runtime, first)?;
    if is_last_alike {
        return repeated(&[count], &first).map(Some);
    }
    let both = assemble(&[2], &[first, u.monad(runtime, last)?], None)?;
    let shape = joined([&[count], both.item_shape()]);
    both.is_empty().then(|| both.reshaped(&shape)).transpose()
}

/// An associative verb between `count` copies of an item.
fn by_doubling(u: &Verb, runtime: &mut Runtime, item: &Noun, count: usize) -> Result<Noun> {
    if count == 1 {
        return Ok(item.clone());
    }
    limits::poll()?;
    let half = by_doubling(u, runtime, item, count / 2)?;
    let even = u.dyad(runtime, half.clone(), half)?;
    if count % 2 == 1 { u.dyad(runtime, item.clone(), even) } else { Ok(even) }
}

/// The insert of two items, if it is empty and a third item leaves it as it is.
fn settled(u: &Verb, runtime: &mut Runtime, item: &Noun) -> Result<Option<Noun>> {
    let two = u.dyad(runtime, item.clone(), item.clone())?;
    let three = u.dyad(runtime, item.clone(), two.clone())?;
    Ok((two.is_empty() && two.shape() == three.shape() && two.kind() == three.kind())
        .then_some(two))
}
