//! `"."0`, the usual way to the digits of a number, with no sentence run for each.

use crate::array::collect;
use crate::machine::runtime::{Form, Shortcut, Value};
use crate::noun::{Kind, Noun};
use crate::vocabulary::Primitive::*;

pub fn recognise(form: &Form) -> Option<Shortcut> {
    let (Rank, u, Some(Value::Noun(rank))) = form.derivation()? else { return None };
    (u.primitive()? == Do && rank.as_integer()? == 0).then(|| {
        Shortcut::default().monad(|y| {
            let Some(text @ [_, ..]) = y.slice::<u8>() else { return Ok(None) };
            if !text.iter().all(u8::is_ascii_digit) {
                return Ok(None);
            }
            let digits = collect(text.iter().map(|digit| i64::from(digit - b'0')))?;
            let kind =
                if digits.iter().all(|&digit| digit < 2) { Kind::Boolean } else { Kind::Integer };
            Noun::new(y.shape(), digits).to_kind(kind).map(Some)
        })
    })
}
