//! Numbers to a given number of decimal places, with or without an exponent.

use std::io::Write;

use dashu_base::{Abs, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::numerals::{quick_round, special, write_digits, write_extended, write_integer};
use crate::array::reserve;
use crate::error::Result;
use crate::kernels::scalar::{extended, rational};
use crate::noun::{Extended, Rational};

/// No float has a digit other than zero beyond this many.
const FLOAT_DIGITS: usize = 1100;
/// Room for the sign, the point and the whole part of any float.
const ROOM: usize = 320;

/// A number that can be written with a fixed count of decimal digits.
pub trait Decimal {
    fn write_fixed(&self, text: &mut Vec<u8>, places: usize) -> Result<()>;
    fn write_exponential(&self, text: &mut Vec<u8>, places: usize) -> Result<()>;
}

impl Decimal for i64 {
    #[inline]
    fn write_fixed(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        reserve(text, places.saturating_add(ROOM))?;
        write_integer(text, *self);
        if places > 0 {
            text.push(b'.');
            text.resize(text.len() + places, b'0');
        }
        Ok(())
    }

    fn write_exponential(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        (*self as f64).write_exponential(text, places)
    }
}

impl Decimal for f64 {
    #[inline]
    fn write_fixed(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        reserve(text, places.saturating_add(ROOM))?;
        let (start, computed) = (text.len(), places.min(FLOAT_DIGITS));
        if let Some(spelling) = special(*self) {
            text.extend(spelling);
        } else if let Some(digits) = quick_round(self.abs(), computed as i32) {
            write_integer(text, if *self < 0.0 { -digits } else { digits });
            place_point(text, start, places);
        } else {
            // Writing to a vector cannot fail.
            let _ = write!(text, "{:.computed$}", self.abs());
            text.resize(text.len() + places - computed, b'0');
            if *self < 0.0 && text[start..].iter().any(|digit| matches!(digit, b'1'..=b'9')) {
                text.insert(start, b'_');
            }
        }
        Ok(())
    }

    fn write_exponential(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        reserve(text, places.saturating_add(ROOM))?;
        if !self.is_finite() {
            return self.write_fixed(text, 0);
        }
        let start = text.len();
        text.extend((*self < 0.0).then_some(b'_'));
        let end = text.len() + places + 1;
        let exponent = write_digits(text, self.abs(), places.min(FLOAT_DIGITS) + 1);
        text.resize(end, b'0');
        place_point(text, start, places);
        write_exponent(text, exponent.into());
        Ok(())
    }
}

impl Decimal for Rational {
    fn write_fixed(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        let Some(fraction) = self.finite() else { return self.to_float().write_fixed(text, 0) };
        let start = text.len();
        let digits = round(fraction, places)?;
        write_extended(text, &digits)?;
        place_point(text, start, places);
        Ok(())
    }

    fn write_exponential(&self, text: &mut Vec<u8>, places: usize) -> Result<()> {
        let Some(fraction) = self.finite().filter(|fraction| !fraction.is_zero()) else {
            return self.to_float().write_exponential(text, places);
        };
        let ten = UBig::from(10_u8);
        let mut exponent = fraction.numerator().unsigned_abs().ilog(&ten) as i64
            - fraction.denominator().ilog(&ten) as i64
            - 1;
        let bound = power_of_ten(places as i64 + 1)?;
        loop {
            let mantissa = rational::combine(fraction, &power_of_ten(exponent)?, |x, y| x / y)?;
            if RBig::from(round(&mantissa, places)?.abs()) < bound {
                Rational::Finite(mantissa).write_fixed(text, places)?;
                write_exponent(text, exponent);
                return Ok(());
            }
            exponent += 1;
        }
    }
}

/// The digits of a fraction, to so many places. A half is rounded up.
fn round(fraction: &RBig, places: usize) -> Result<Extended> {
    let scaled = extended::times(fraction.numerator(), power_of_ten(places as i64)?.numerator())?;
    let denominator = fraction.denominator().as_ibig();
    extended::floor_divide(&(2 * scaled + denominator), &(2 * denominator))
}

fn power_of_ten(exponent: i64) -> Result<RBig> {
    let power = RBig::from(extended::power(&10.into(), &exponent.into())?);
    Ok(if exponent < 0 { RBig::ONE / power } else { power })
}

/// Puts a point before the last digits of the integer that the text ends with.
#[inline]
fn place_point(text: &mut Vec<u8>, start: usize, places: usize) {
    if places == 0 {
        return;
    }
    let first = start + usize::from(text[start] == b'_');
    if let zeros @ 1.. = (places + 1).saturating_sub(text.len() - first) {
        text.splice(first..first, std::iter::repeat_n(b'0', zeros));
    }
    text.insert(text.len() - places, b'.');
}

fn write_exponent(text: &mut Vec<u8>, exponent: i64) {
    text.push(b'e');
    write_integer(text, exponent);
}
