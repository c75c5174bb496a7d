//! Idioms of searching, sorting, key and cut.

mod operands;
mod rows;
mod summaries;

use std::cell::RefCell;

use crate::kernels::search::{Answer, End, Prepared, locate};
use crate::machine::runtime::{Form, Shortcut, Value};
use crate::noun::Noun;
use crate::vocabulary::Primitive::*;
use operands::end_of;

pub fn recognise(form: &Form) -> Option<Shortcut> {
    match form.derivation()? {
        (Key, u, _) => summaries::of_groups(u).map(Shortcut::defining_rounding),
        (Cut, u, Some(Value::Noun(n))) => {
            summaries::of_pieces(u, n.as_integer()?).map(Shortcut::defining_rounding)
        }
        (Compose, Value::Noun(table), Some(v)) => Some(fixed_table::<i64>(table, end_of(v)?)),
        (Compose, u, Some(Value::Noun(table))) if u.primitive() == Some(Member) => {
            Some(fixed_table::<bool>(table, End::First))
        }
        (Rank, u, Some(Value::Noun(n))) => rows::recognise(u, n),
        _ => None,
    }
}

/// `m&i.`, `m&i:` and `e.&n` keep an index of the table, once they are used a second time.
fn fixed_table<A: Answer>(table: &Noun, end: End) -> Shortcut {
    let (table, prepared) = (table.clone(), RefCell::new(None));
    Shortcut::default().monad(move |y| match &mut *prepared.borrow_mut() {
        _ if table.is_sparse() => Ok(None),
        Some(prepared) => locate::<A>(&table, y, end, Some(prepared)).map(Some),
        unused => {
            *unused = Some(Prepared::default());
            Ok(None)
        }
    })
}
