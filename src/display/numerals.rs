//! How one number is written.

use std::io::Write;

use dashu_base::BitTest;

use crate::error::Result;
use crate::kernels::scalar::extended;
use crate::limits;
use crate::noun::{Complex, Extended, Rational};

/// The powers of ten that a float holds exactly.
pub const POWERS_OF_TEN: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];

#[inline]
pub fn write_integer(text: &mut Vec<u8>, integer: i64) {
    if integer < 0 {
        text.push(b'_');
    }
    text.extend_from_slice(itoa::Buffer::new().format(integer.unsigned_abs()).as_bytes());
}

pub fn write_extended(text: &mut Vec<u8>, number: &Extended) -> Result<()> {
    limits::poll()?;
    match i64::try_from(number) {
        Ok(integer) => write_integer(text, integer),
        Err(_) => {
            extended::afford_bits(number.bit_len() as f64)?;
            let digits =
                limits::calculate(number.bit_len(), number, &(), |number, ()| number.to_string())?;
            text.extend(digits.replace('-', "_").bytes());
        }
    }
    Ok(())
}

pub fn write_rational(text: &mut Vec<u8>, number: &Rational) -> Result<()> {
    let Some(fraction) = number.finite() else {
        write_float(text, number.to_float(), 1);
        return Ok(());
    };
    write_extended(text, fraction.numerator())?;
    if !fraction.is_int() {
        text.push(b'r');
        write_extended(text, &fraction.denominator().clone().into())?;
    }
    Ok(())
}

pub fn write_complex(text: &mut Vec<u8>, number: Complex, precision: usize) {
    write_float(text, number.re, precision);
    if number.im != 0.0 {
        text.push(b'j');
        write_float(text, number.im, precision);
    }
}

/// The spelling of an infinity or of NaN.
pub fn special(float: f64) -> Option<&'static [u8]> {
    match float {
        f64::INFINITY => Some(b"_"),
        f64::NEG_INFINITY => Some(b"__"),
        _ => float.is_nan().then_some(b"_."),
    }
}

/// A float to so many significant digits, with an exponent if it is very large or very small.
pub fn write_float(text: &mut Vec<u8>, float: f64, precision: usize) {
    if let Some(spelling) = special(float) {
        return text.extend_from_slice(spelling);
    }
    if float == 0.0 {
        return text.push(b'0');
    }
    if float < 0.0 {
        text.push(b'_');
    }
    let start = text.len();
    let exponent = write_digits(text, float.abs(), precision);
    while text.last() == Some(&b'0') {
        text.pop();
    }
    let digits = text.len() - start;
    if exponent < -4 || exponent >= precision as i32 {
        if digits > 1 {
            text.insert(start + 1, b'.');
        }
        text.push(b'e');
        write_integer(text, exponent.into());
    } else if exponent < 0 {
        text.splice(start..start, b"0.000"[..(1 - exponent) as usize].iter().copied());
    } else if digits > exponent as usize + 1 {
        text.insert(start + exponent as usize + 1, b'.');
    } else {
        text.resize(start + exponent as usize + 1, b'0');
    }
}

/// Writes so many leading digits of a positive float, rounded, and gives the first one's exponent.
pub fn write_digits(text: &mut Vec<u8>, size: f64, count: usize) -> i32 {
    if let Some((digits, exponent)) = quick_digits(size, count) {
        write_integer(text, digits);
        return exponent;
    }
    let start = text.len();
    // Writing to a vector cannot fail.
    let _ = write!(text, "{size:.*e}", count.max(1) - 1);
    let mark = text.iter().rposition(|&byte| byte == b'e').unwrap_or(start);
    let exponent = str::from_utf8(&text[mark + 1..]).ok().and_then(|digits| digits.parse().ok());
    text.truncate(mark);
    if count > 1 {
        text.remove(start + 1);
    }
    exponent.unwrap_or(0)
}

fn quick_digits(size: f64, count: usize) -> Option<(i64, i32)> {
    let bound = *POWERS_OF_TEN[..15].get(count)? as i64;
    // The binary exponent times log 2 is the decimal exponent, or one less.
    let estimate = (((size.to_bits() >> 52) as i32 - 1023) * 78913) >> 18;
    (estimate..=estimate + 1).find_map(|exponent| {
        let digits = quick_round(size, count as i32 - 1 - exponent);
        digits.map_or(Some(None), |digits| (digits < bound).then_some(Some((digits, exponent))))
    })?
}

/// The integer nearest to `size * 10 ^ places`, if float arithmetic leaves no doubt of it.
#[inline]
pub fn quick_round(size: f64, places: i32) -> Option<i64> {
    let power = POWERS_OF_TEN.get(places.unsigned_abs() as usize)?;
    let scaled = if places < 0 { size / power } else { size * power };
    let floor = scaled as i64;
    let fraction = scaled - floor as f64;
    // One rounding can move a value onto a half, but never across it.
    (scaled < 1e15 && fraction != 0.5).then(|| floor + i64::from(fraction > 0.5))
}
