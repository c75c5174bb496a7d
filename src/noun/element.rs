//! The types of atom, and the one dispatch from a type known at run time to generic code.

use super::storage::Noun;
use super::{Complex, Extended, Rational, Symbol};

/// The type of a noun's atoms. Where two types can mix, the later one holds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Boolean,
    /// A byte.
    Character,
    /// A two-byte character.
    Wide,
    /// A four-byte character.
    Unicode,
    Integer,
    Boxed,
    Extended,
    Rational,
    Symbol,
    Float,
    Complex,
}

impl Kind {
    pub const COUNT: usize = Kind::Complex as usize + 1;

    pub fn is_numeric(self) -> bool {
        !self.is_text() && !matches!(self, Kind::Boxed | Kind::Symbol)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Kind::Character | Kind::Wide | Kind::Unicode)
    }

    /// Whether it is one of the four types that most arrays have, which are worth more code.
    pub const fn is_common(self) -> bool {
        matches!(self, Kind::Boolean | Kind::Character | Kind::Integer | Kind::Float)
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Kind::Extended | Kind::Rational)
    }

    /// The type that holds atoms of both types, if they can share an array.
    pub fn join(self, other: Kind) -> Option<Kind> {
        let mix = self == other
            || self.is_numeric() && other.is_numeric()
            || self.is_text() && other.is_text();
        mix.then(|| self.max(other))
    }
}

/// A Rust type that stores one [`Kind`] of atom. A box is stored as the [`Noun`] inside it.
pub trait Element: Clone + Stored + 'static {
    const KIND: Kind;

    /// What pads an array of this type.
    fn fill() -> Self;
}

/// Moves vectors in and out of a [`Buffer`].
pub trait Stored: Sized {
    fn store(atoms: Vec<Self>) -> Buffer;
    fn stored(buffer: &Buffer) -> Option<&Vec<Self>>;
    fn stored_mut(buffer: &mut Buffer) -> Option<&mut Vec<Self>>;
}

macro_rules! elements {
    ($($kind:ident: $type:ty = $fill:expr;)*) => {
        /// The atoms of an array, in row-major order.
        pub enum Buffer {
            $($kind(Vec<$type>),)*
        }

        impl Buffer {
            #[inline]
            pub fn kind(&self) -> Kind {
                match self {
                    $(Buffer::$kind(_) => Kind::$kind,)*
                }
            }

            #[inline]
            pub fn len(&self) -> usize {
                match self {
                    $(Buffer::$kind(atoms) => atoms.len(),)*
                }
            }

            #[inline]
            pub fn capacity(&self) -> usize {
                match self {
                    $(Buffer::$kind(atoms) => atoms.capacity(),)*
                }
            }
        }

        $(impl Element for $type {
            const KIND: Kind = Kind::$kind;

            fn fill() -> Self {
                $fill
            }
        }

        impl Stored for $type {
            #[inline]
            fn store(atoms: Vec<Self>) -> Buffer {
                Buffer::$kind(atoms)
            }

            #[inline]
            fn stored(buffer: &Buffer) -> Option<&Vec<Self>> {
                if let Buffer::$kind(atoms) = buffer { Some(atoms) } else { None }
            }

            #[inline]
            fn stored_mut(buffer: &mut Buffer) -> Option<&mut Vec<Self>> {
                if let Buffer::$kind(atoms) = buffer { Some(atoms) } else { None }
            }
        })*
    };
}

elements! {
    Boolean: bool = false;
    Character: u8 = b' ';
    Wide: u16 = b' '.into();
    Unicode: u32 = b' '.into();
    Integer: i64 = 0;
    Boxed: Noun = Noun::empty();
    Extended: Extended = Extended::ZERO;
    Rational: Rational = Rational::ZERO;
    Symbol: Symbol = Symbol::EMPTY;
    Float: f64 = 0.0;
    Complex: Complex = Complex::ZERO;
}

/// `for_kind!(kind, T => expression)` evaluates the expression with `T` as the kind's [`Element`].
macro_rules! for_kind {
    ($kind:expr, $T:ident => $body:expr) => {
        for_kind!(@arms $kind, $T, $body,
            Boolean: bool, Character: u8, Wide: u16, Unicode: u32, Integer: i64, Float: f64,
            Boxed: $crate::noun::Noun, Extended: $crate::noun::Extended,
            Rational: $crate::noun::Rational, Symbol: $crate::noun::Symbol,
            Complex: $crate::noun::Complex)
    };
    (@arms $kind:expr, $T:ident, $body:expr, $($name:ident: $type:ty),*) => {
        match $kind {
            $($crate::noun::Kind::$name => {
                type $T = $type;
                $body
            })*
        }
    };
}
pub(crate) use for_kind;
