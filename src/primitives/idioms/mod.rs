//! The one place where a verb is recognised as having a shortcut. It is asked once, when the verb
//! is made.

mod arithmetic;
mod composition;
mod lifting;
mod mathematics;
mod search;
mod structure;

use crate::runtime::{Form, Shortcut};
use crate::vocabulary::Primitive;

pub fn recognise(form: &Form) -> Option<Shortcut> {
    // Loops make a new `m}` on each turn, so the other families are not asked about it.
    if matches!(form.derivation(), Some((Primitive::Amend, ..))) {
        return structure::recognise(form);
    }
    let families = [
        arithmetic::recognise,
        structure::recognise,
        search::recognise,
        mathematics::recognise,
        composition::recognise,
        lifting::recognise,
    ];
    families.into_iter().filter_map(|recognise| recognise(form)).reduce(Shortcut::or)
}
