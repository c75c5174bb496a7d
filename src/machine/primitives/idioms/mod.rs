//! The one place where a verb is recognised as having a shortcut. It is asked once, when the verb
//! is made.

mod arithmetic;
mod digits;
mod formulas;
mod lifting;
mod mathematics;
mod search;
mod structure;
mod tallies;

pub use formulas::formula;

use crate::machine::runtime::{Form, Shortcut};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    let families = [
        arithmetic::recognise,
        structure::recognise,
        search::recognise,
        |form: &Form| mathematics::recognise(form).map(Shortcut::defining_rounding),
        tallies::recognise,
        digits::recognise,
        lifting::recognise,
    ];
    families.into_iter().filter_map(|recognise| recognise(form)).reduce(Shortcut::or)
}
