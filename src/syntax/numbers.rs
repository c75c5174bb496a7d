//! Written numbers. Each letter joins the forms that bind more tightly:
//! `b`, then `p` and `x`, then `j`, `ad` and `ar`, then `r`, then `e`.

use std::f64::consts::{E, PI};

use crate::array::{allocate, assemble};
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::noun::{Complex, Extended, Kind, Noun, Rational};

/// The noun that a list of numbers spells. All of them together decide its type.
pub fn parse_numbers(text: &[u8]) -> Result<Noun> {
    let text = str::from_utf8(text).map_err(|_| Cause::IllFormedNumber)?;
    if let Some(integer) = integer(text) {
        return Ok(if is_bit(text) { Noun::atom(integer == 1) } else { Noun::atom(integer) });
    }
    let words = || text.split_ascii_whitespace();
    let count = words().count();
    let frame = if count == 1 { &[][..] } else { &[count] };

    let mut integers = allocate(count)?;
    integers.extend(words().map_while(integer));
    if integers.len() == count {
        let is_boolean = words().all(is_bit);
        return Noun::new(frame, integers).to_kind(if is_boolean {
            Kind::Boolean
        } else {
            Kind::Integer
        });
    }

    let is_marked_exact = words().any(|word| word.contains('r') || word.ends_with('x'));
    let mut atoms = allocate(count)?;
    if is_marked_exact {
        atoms.extend(words().map_while(exact));
    }
    if atoms.len() < count {
        atoms.clear();
        for word in words() {
            atoms.push(inexact(word, !text.contains('.')).ok_or_else(|| unreadable(word))?);
        }
    }
    assemble(frame, &atoms, None)
}

fn is_bit(word: &str) -> bool {
    matches!(word, "0" | "1" | "_0")
}

fn unreadable(word: &str) -> Error {
    match word.rsplit_once('f') {
        Some((number, "h" | "s" | "q")) if decimal(number).is_some() => {
            Error::nonce("floats of other precisions, such as 1fq")
        }
        _ => Cause::IllFormedNumber.into(),
    }
}

/// The atom that one word spells, if it is a number.
pub fn parse_number(word: &str) -> Option<Noun> {
    let is_marked_exact = word.contains('r') || word.ends_with('x');
    is_marked_exact.then(|| exact(word)).flatten().or_else(|| inexact(word, !word.contains('.')))
}

fn signed(word: &str) -> (bool, &str) {
    word.strip_prefix('_').map_or((false, word), |digits| (true, digits))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn integer(word: &str) -> Option<i64> {
    let (is_negative, digits) = signed(word);
    let size: u64 = is_digits(digits).then(|| digits.parse().ok())??;
    if is_negative { 0_i64.checked_sub_unsigned(size) } else { size.try_into().ok() }
}

fn extended(word: &str) -> Option<Extended> {
    let (is_negative, digits) = signed(word);
    let digits = is_digits(digits).then(|| digits.to_owned())?;
    let parse = |digits: &String, (): &()| digits.parse::<Extended>().ok();
    let size = limits::calculate(3 * digits.len(), &digits, &(), parse).ok()??;
    Some(if is_negative { -size } else { size })
}

fn exact(word: &str) -> Option<Noun> {
    let infinity = |word| match word {
        "_" => Some(Extended::ONE),
        "__" => Some(Extended::NEG_ONE),
        _ => None,
    };
    let Some((above, below)) = word.split_once('r').or(infinity(word).map(|_| (word, "1"))) else {
        return extended(word.strip_suffix('x').unwrap_or(word)).map(Noun::atom);
    };
    Some(Noun::atom(match (infinity(above), infinity(below)) {
        (None, None) => Rational::new(extended(above)?, extended(below)?),
        (None, Some(_)) => extended(above).map(|_| Rational::ZERO)?,
        (Some(sign), None) if extended(below)? < Extended::ZERO => {
            Rational::new(-sign, Extended::ZERO)
        }
        (Some(sign), None) => Rational::new(sign, Extended::ZERO),
        (Some(_), Some(_)) => return None,
    }))
}

/// An integer if that is allowed and the value is one, or else a float or a complex number.
fn inexact(word: &str, allow_integer: bool) -> Option<Noun> {
    if let Some(integer) = integer(word).or_else(|| based_integer(word)).filter(|_| allow_integer) {
        return Some(Noun::atom(integer));
    }
    let value = based(word)?;
    let mantissa = word.split('b').next()?;
    Some(if value.im != 0.0 || mantissa.contains(['j', 'a']) {
        Noun::atom(value)
    } else if allow_integer && value.re.fract() == 0.0 && value.re.abs() < i64::MAX as f64 {
        Noun::atom(value.re as i64)
    } else {
        Noun::atom(value.re)
    })
}

fn digit(character: char) -> Option<u32> {
    character.to_digit(36).filter(|_| !character.is_ascii_uppercase())
}

/// `16bff`, where every one of its 64 bits may matter.
fn based_integer(word: &str) -> Option<i64> {
    let (radix, digits) = word.split_once('b')?;
    let (radix, (is_negative, digits)) = (integer(radix)?, signed(digits));
    let step = |value: i64, next| value.checked_mul(radix)?.checked_add(digit(next)?.into());
    let size = digits.chars().try_fold(0, step).filter(|_| !digits.is_empty())?;
    if is_negative { size.checked_neg() } else { Some(size) }
}

fn based(word: &str) -> Option<Complex> {
    let Some((radix, digits)) = word.split_once('b') else { return scaled(word) };
    let (radix, (is_negative, digits)) = (scaled(radix)?, signed(digits));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let above = whole
        .chars()
        .try_fold(Complex::ZERO, |value, next| Some(value * radix + f64::from(digit(next)?)))?;
    let below = fraction
        .chars()
        .try_rfold(Complex::ZERO, |value, next| Some((value + f64::from(digit(next)?)) / radix))?;
    (whole.len() + fraction.len() > 0)
        .then(|| if is_negative { -(above + below) } else { above + below })
}

/// `2p1` is twice pi, and `1x2` is e squared.
fn scaled(word: &str) -> Option<Complex> {
    let Some((factor, power)) = word.split_once(['p', 'x']) else { return complex(word) };
    let base = if word.contains('p') { PI } else { E };
    let (factor, power) = (complex(factor)?, complex(power)?);
    Some(match (factor.im == 0.0, power.im == 0.0) {
        (true, true) => (factor.re * base.powf(power.re)).into(),
        (false, true) => factor * base.powf(power.re),
        _ => factor * power.expf(base),
    })
}

fn complex(word: &str) -> Option<Complex> {
    if let Some((real, imaginary)) = word.split_once('j') {
        return Some(Complex::new(ratio(real)?, ratio(imaginary)?));
    }
    let Some((length, angle)) = word.split_once('a') else { return ratio(word).map(Complex::from) };
    let length = ratio(length).filter(|&length| length >= 0.0)?;
    let Some(degrees) = angle.strip_prefix('d') else {
        return Some(Complex::from_polar(length, ratio(angle.strip_prefix('r')?)?));
    };
    // Right angles are exact in degrees, and would not be in radians.
    let degrees = ratio(degrees)?.rem_euclid(360.0);
    let turned = Complex::from_polar(length, (degrees % 90.0).to_radians());
    Some(
        (0..(degrees / 90.0) as usize)
            .fold(turned, |number, _| Complex::new(0.0 - number.im, number.re)),
    )
}

fn ratio(word: &str) -> Option<f64> {
    let Some((above, below)) = word.split_once('r') else { return decimal(word) };
    let (above, below) = (decimal(above)?, decimal(below)?);
    Some(if above == 0.0 { 0.0 } else { above / below })
}

fn decimal(word: &str) -> Option<f64> {
    match word {
        "_" => Some(f64::INFINITY),
        "__" => Some(f64::NEG_INFINITY),
        "_." => Some(f64::NAN),
        _ => {
            let is_allowed = |byte: u8| byte.is_ascii_digit() || b"_.eE".contains(&byte);
            word.bytes().all(is_allowed).then(|| word.replace('_', "-").parse().ok())?
        }
    }
}
