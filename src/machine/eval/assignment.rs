//! Assignment to names that are given as a noun: `'a b' =. y`, `(name) =: y` and ``'`f g' =. y``.

use crate::array::assemble;
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::runtime::{Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::syntax::Scope;
use crate::vocabulary::Primitive;

pub fn assign_by_noun(
    runtime: &mut Runtime,
    targets: &Noun,
    scope: Scope,
    value: &Value,
) -> Result<()> {
    if targets.is_empty() && value.as_noun().is_some_and(|values| values.tally() == 0) {
        return Ok(());
    }
    let (names, is_gerund) = names_in(targets)?;
    // A list of one boxed name takes a list of one value, as a longer list would.
    let is_list = is_gerund || targets.has_boxes() && targets.rank() > 0;
    if let ([name], false) = (&names[..], is_list) {
        return runtime.assign(*name, scope, value.clone());
    }
    let wanted = || Error::domain(Argument::Right, "a noun, with an item for each name");
    let values = value.as_noun().ok_or_else(wanted)?;
    for (place, &name) in names.iter().enumerate() {
        let value = match is_gerund {
            true => evoke(runtime, item_for(values, place, names.len())?)?,
            false => share(values, place, names.len())?.into(),
        };
        runtime.assign(name, scope, value)?;
    }
    Ok(())
}

/// What the name at one place gets, when a noun is assigned to several.
pub fn share(items: &Noun, place: usize, names: usize) -> Result<Noun> {
    match items.slice::<Noun>() {
        Some(contents) if *items.shape() == [names] => Ok(contents[place].clone()),
        _ => open(item_for(items, place, names)?),
    }
}

/// An atom serves for all the names.
#[inline]
fn item_for(items: &Noun, place: usize, names: usize) -> Result<Noun> {
    match items.shape().first() {
        None => Ok(items.clone()),
        Some(&values) if values == names => items.item(place),
        Some(&values) => Err(Cause::UnequalAssignment { names, values }.into()),
    }
}

/// The names that a noun gives, and whether they start with a backquote.
pub fn names_in(targets: &Noun) -> Result<(Vec<Name>, bool)> {
    let name = |text: &[u8]| {
        Name::new(text).ok_or_else(|| Error::from(Cause::IllFormedName { text: text.into() }))
    };
    let text = |noun: &Noun| match noun.atoms::<u8>() {
        Ok(_) if noun.rank() > 1 => Err(Error::rank(Argument::Left, "a list of names")),
        Ok(text) => Ok(text.trim_ascii().to_vec()),
        Err(_) => Err(Error::domain(Argument::Left, "a name, or names in quotes or in boxes")),
    };
    if targets.has_boxes() {
        let names = targets
            .atoms::<Noun>()?
            .iter()
            .map(|boxed| name(&text(boxed)?))
            .collect::<Result<_>>()?;
        return Ok((names, false));
    }
    let text = text(targets)?;
    let (words, is_gerund) =
        text.strip_prefix(b"`").map_or((&text[..], false), |words| (words, true));
    let words = words.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    match words.map(name).collect::<Result<Vec<_>>>()? {
        names if names.is_empty() => Err(Cause::IllFormedName { text: Vec::new() }.into()),
        names => Ok((names, is_gerund)),
    }
}

/// An item with one level of boxing taken off.
fn open(item: Noun) -> Result<Noun> {
    match item.slice::<Noun>() {
        Some([contents]) if item.rank() == 0 => Ok(contents.clone()),
        Some(contents @ [_, ..]) => assemble(item.shape(), contents, None),
        _ => Ok(item),
    }
}

/// ``item `: 6``
fn evoke(runtime: &mut Runtime, item: Noun) -> Result<Value> {
    match runtime.primitive(Primitive::Evoke)? {
        Value::Modifier(evoke) => evoke.apply(runtime, item.into(), Some(Noun::atom(6_i64).into())),
        other => Ok(other),
    }
}
