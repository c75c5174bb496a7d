//! Tallies that need no loop of verbs.

use crate::array::collect;
use crate::machine::runtime::{Form, Shortcut, Value};
use crate::noun::Noun;
use crate::vocabulary::Primitive::*;

/// `#\` and `#&>`
pub fn recognise(form: &Form) -> Option<Shortcut> {
    let (modifier, u, v) = form.derivation()?;
    match (u.primitive()?, modifier, v.and_then(Value::primitive)) {
        (Tally, Prefix, _) => Some(Shortcut::default().monad(|y| {
            if y.kind().is_exact() {
                return Ok(None);
            }
            let counts = (0..y.tally()).map(|index| index as i64 + 1);
            Ok(Some(Noun::list(collect(counts)?)))
        })),
        (Tally, Compose | Atop, Some(Greater)) => Some(Shortcut::default().monad(|y| {
            let Some(boxes) = y.slice::<Noun>() else { return Ok(None) };
            let tallies = collect(boxes.iter().map(|contents| contents.tally() as i64))?;
            Ok(Some(Noun::new(y.shape(), tallies)))
        })),
        _ => None,
    }
}
