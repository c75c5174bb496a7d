//! The atoms that need no allocation. An atom of one of these types is always stored so.

use super::Kind;

/// Every payload is one machine word, so that a scalar travels in two registers.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Boolean(u64),
    Integer(i64),
    FloatBits(u64),
    Character(u64),
}

/// A scalar with its own type of payload, for matching.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atom {
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Character(u8),
}

impl Scalar {
    #[inline(always)]
    pub fn atom(self) -> Atom {
        match self {
            Scalar::Boolean(bit) => Atom::Boolean(bit != 0),
            Scalar::Integer(integer) => Atom::Integer(integer),
            Scalar::FloatBits(bits) => Atom::Float(f64::from_bits(bits)),
            Scalar::Character(byte) => Atom::Character(byte as u8),
        }
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        match self {
            Scalar::Boolean(_) => Kind::Boolean,
            Scalar::Integer(_) => Kind::Integer,
            Scalar::FloatBits(_) => Kind::Float,
            Scalar::Character(_) => Kind::Character,
        }
    }

    /// The value of a Boolean or an integer.
    #[inline(always)]
    pub fn as_integer(self) -> Option<i64> {
        match self {
            Scalar::Boolean(bit) => Some(bit as i64),
            Scalar::Integer(integer) => Some(integer),
            _ => None,
        }
    }
}

impl From<bool> for Scalar {
    #[inline(always)]
    fn from(bit: bool) -> Scalar {
        Scalar::Boolean(bit.into())
    }
}

impl From<i64> for Scalar {
    #[inline(always)]
    fn from(integer: i64) -> Scalar {
        Scalar::Integer(integer)
    }
}

impl From<f64> for Scalar {
    #[inline(always)]
    fn from(float: f64) -> Scalar {
        Scalar::FloatBits(float.to_bits())
    }
}
