//! Telling which primitive an operand is made from.

use crate::kernels::search::End;
use crate::kernels::sort::Direction;
use crate::machine::runtime::Value;
use crate::vocabulary::Primitive::{self, *};

/// The primitive that this adverb was applied to, if the value was made so.
pub fn operand_of(adverb: Primitive, value: &Value) -> Option<Primitive> {
    let (modifier, u, _) = value.form()?.derivation()?;
    u.primitive().filter(|_| modifier == adverb)
}

/// Which match a verb finds, if it is `i.` or `i:`.
pub fn end_of(verb: &Value) -> Option<End> {
    match verb.primitive()? {
        Integers => Some(End::First),
        Steps => Some(End::Last),
        _ => None,
    }
}

/// Which way a primitive sorts, if it is `/:` or `\:`.
pub fn direction_of(primitive: Primitive) -> Option<Direction> {
    match primitive {
        GradeUp => Some(Direction::Up),
        GradeDown => Some(Direction::Down),
        _ => None,
    }
}
