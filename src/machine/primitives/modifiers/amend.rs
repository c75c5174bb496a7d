//! The adverb `}`, which replaces cells of an array or merges its items.

use super::gerund;
use crate::array::array_of;
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::verbs::replace::replace;
use crate::machine::primitives::verbs::selection::Selection;
use crate::machine::primitives::verbs::shape::ravel;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Noun, for_kind};

pub fn amend(runtime: &mut Runtime, u: &Value) -> Result<Action> {
    match u {
        Value::Noun(m) if is_gerund(m) => by_gerund(gerund::verbs(runtime, m)?),
        Value::Noun(m) => {
            Ok(Action::new(m.clone(), |m, _, y| merge(m, &y), |m, _, x, y| replace(&x, m, y)))
        }
        _ => Ok(by_verb(u.verb(Argument::LeftOperand)?)),
    }
}

/// A gerund starts with a spelling, however deep in boxes, where indices start with a number.
pub fn is_gerund(m: &Noun) -> bool {
    let first_inside = |noun| Noun::slice::<Noun>(noun)?.first();
    let leaf = std::iter::successors(first_inside(m), |&noun| first_inside(noun)).last();
    leaf.is_some_and(|leaf| leaf.kind().is_text() && !leaf.is_empty())
}

/// `u}`: the verb gives the indices, and for the dyad they are places in the ravel of `y`.
fn by_verb(u: Verb) -> Action {
    Action::new(
        u,
        |u, runtime, y| merge(&u.monad(runtime, y.clone())?, &y),
        |u, runtime, x, y| {
            let places = u.dyad(runtime, x.clone(), y.clone())?;
            let rows = Noun::new(&[places.shape(), &[1]].concat(), places.atoms::<i64>()?.into());
            let shape = y.shape().to_vec();
            replace(&x, &rows, ravel(y.dense()?)?)?.reshaped(&shape)
        },
    )
}

/// The verbs give the new cells, their indices and the array. Of two, the monad takes them for the
/// last two, and the dyad for the first two.
fn by_gerund(verbs: Vec<Verb>) -> Result<Action> {
    if !matches!(verbs.len(), 2 | 3) {
        return Err(Error::length(Argument::LeftOperand, "a gerund of three verbs"));
    }
    Ok(Action::new(
        verbs,
        |verbs, runtime, y| {
            let (indices, array) = (&verbs[verbs.len() - 2], &verbs[verbs.len() - 1]);
            merge(&indices.monad(runtime, y.clone())?, &array.monad(runtime, y)?)
        },
        |verbs, runtime, x, y| {
            let m = verbs[1].dyad(runtime, x.clone(), y.clone())?;
            let cells = verbs[0].dyad(runtime, x.clone(), y.clone())?;
            let array = match verbs.get(2) {
                Some(array) => array.dyad(runtime, x, y)?,
                None => y,
            };
            replace(&cells, &m, array.dense()?)
        },
    ))
}

/// `m} y`: each atom comes from the item of `y` that `m` names in its place.
fn merge(m: &Noun, y: &Noun) -> Result<Noun> {
    const WANTED: &str = "an array of indices with the shape of an item of y";
    if m.rank() != y.item_shape().len() {
        return Err(Error::rank(Argument::LeftOperand, WANTED).given(None, y));
    }
    if m.shape() != y.item_shape() {
        return Err(Error::length(Argument::LeftOperand, WANTED).given(None, y));
    }
    let indices = Selection::items(m, &[y.tally()])?.cells;
    let (indices, tally) = (indices.atoms::<i64>()?, y.tally() as i64);
    for_kind!(y.kind(), T => {
        let atoms = y.atoms::<T>()?;
        let item = |index: i64| (index + (index >> 63 & tally)) as usize;
        let places = indices.iter().enumerate().map(|(place, &index)| item(index) * indices.len() + place);
        array_of(m.shape(), places.map(|place| Clone::clone(&atoms[place])))
    })
}
