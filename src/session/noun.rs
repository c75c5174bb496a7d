//! Nouns as other programs see them.

use std::fmt;

use ndarray::{Array, ArrayD, Dimension};

use super::error::Error;
use crate::array;
use crate::display::Settings;
use crate::error::Class;
use crate::machine::representation;
use crate::noun;

/// A J array of any type and rank. Cloning one is cheap, and it displays as J shows it.
///
/// It converts to and from an [`ndarray::Array`] of `bool`, `i64`, `f64`, `Complex64`, `u8` (J's
/// characters) or `Noun` (J's boxes). Numbers convert to any type that holds them.
#[derive(Clone)]
pub struct Noun(pub(super) noun::Noun);

impl Noun {
    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        self.0.shape()
    }

    fn to_array<T: array::Convert, U, D: Dimension>(
        &self,
        wrap: fn(T) -> U,
    ) -> Result<Array<U, D>, Error> {
        let refuse = |error: crate::error::Error| {
            Error::outside(error.class(), "the noun cannot become an array of that type")
        };
        let dense = self.0.dense().map_err(refuse)?;
        let atoms = dense.atoms::<T>().map_err(refuse)?.iter().cloned().map(wrap).collect();
        let array = ArrayD::from_shape_vec(self.shape(), atoms)
            .map_err(|_| Error::outside(Class::Limit, "the axes are too long for ndarray"))?;
        let rank = self.shape().len();
        array
            .into_dimensionality()
            .map_err(|_| Error::outside(Class::Rank, &format!("the noun has rank {rank}")))
    }
}

macro_rules! conversions {
    ($($type:ty: $unwrap:expr, $wrap:expr;)*) => {$(
        impl<D: Dimension> From<Array<$type, D>> for Noun {
            fn from(array: Array<$type, D>) -> Noun {
                Noun(noun::Noun::new(array.shape(), array.iter().cloned().map($unwrap).collect()))
            }
        }

        impl<D: Dimension> TryFrom<Noun> for Array<$type, D> {
            type Error = Error;

            fn try_from(noun: Noun) -> Result<Self, Error> {
                noun.to_array($wrap)
            }
        }
    )*};
}

conversions! {
    bool: bool::from, |atom: bool| atom;
    i64: i64::from, |atom: i64| atom;
    f64: f64::from, |atom: f64| atom;
    noun::Complex: noun::Complex::from, |atom: noun::Complex| atom;
    u8: u8::from, |atom: u8| atom;
    Noun: |contents: Noun| contents.0, Noun;
}

impl From<&str> for Noun {
    fn from(text: &str) -> Noun {
        Noun(noun::Noun::text(text))
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let render = || representation::render(&self.0.clone().into(), &Settings::default());
        match crate::limits::supervise(&crate::limits::UNWATCHED, render) {
            Ok(text) => {
                let text = text.strip_suffix(b"\n").unwrap_or(&text);
                formatter.write_str(&String::from_utf8_lossy(text))
            }
            Err(error) => write!(formatter, "|{}", error.class().text()),
        }
    }
}

impl fmt::Debug for Noun {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
