//! A primitive is named for its best-known meaning, which is often its dyad. Code about monads
//! uses these names instead.

use super::Primitive;

pub const CEILING: Primitive = Primitive::Larger;
pub const CONJUGATE: Primitive = Primitive::Plus;
pub const DECREMENT: Primitive = Primitive::AtMost;
pub const FLOOR: Primitive = Primitive::Lesser;
pub const HALVE: Primitive = Primitive::Match;
pub const INCREMENT: Primitive = Primitive::AtLeast;
pub const MAGNITUDE: Primitive = Primitive::Residue;
pub const NEGATE: Primitive = Primitive::Minus;
pub const RECIPROCAL: Primitive = Primitive::Divide;
pub const SIGNUM: Primitive = Primitive::Times;
