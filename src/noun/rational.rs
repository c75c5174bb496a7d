//! Exact fractions, with the two infinities that J gives them.

use dashu_ratio::RBig;

use super::Extended;

/// The variants are in ascending order, so the derived ordering is the numeric one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rational {
    NegativeInfinity,
    Finite(RBig),
    Infinity,
}

impl Rational {
    pub const ZERO: Rational = Rational::Finite(RBig::ZERO);

    /// A quotient, where dividing by zero gives an infinity, or zero for `0r0`.
    pub fn new(numerator: Extended, denominator: Extended) -> Rational {
        if !denominator.is_zero() {
            Rational::Finite(RBig::from_parts_signed(numerator, denominator))
        } else if numerator.is_zero() {
            Rational::ZERO
        } else if numerator > Extended::ZERO {
            Rational::Infinity
        } else {
            Rational::NegativeInfinity
        }
    }

    pub fn finite(&self) -> Option<&RBig> {
        if let Rational::Finite(fraction) = self { Some(fraction) } else { None }
    }

    /// The numerator and the denominator, which is zero for an infinity.
    pub fn parts(&self) -> [Extended; 2] {
        match self {
            Rational::NegativeInfinity => [Extended::NEG_ONE, Extended::ZERO],
            Rational::Finite(fraction) => {
                [fraction.numerator().clone(), fraction.denominator().clone().into()]
            }
            Rational::Infinity => [Extended::ONE, Extended::ZERO],
        }
    }

    /// The value, if it is a whole number.
    pub fn whole(&self) -> Option<&Extended> {
        self.finite().filter(|fraction| fraction.is_int()).map(RBig::numerator)
    }

    pub fn to_float(&self) -> f64 {
        match self {
            Rational::NegativeInfinity => f64::NEG_INFINITY,
            Rational::Finite(fraction) => fraction.to_f64().value(),
            Rational::Infinity => f64::INFINITY,
        }
    }
}

impl From<Extended> for Rational {
    fn from(whole: Extended) -> Rational {
        Rational::Finite(whole.into())
    }
}
