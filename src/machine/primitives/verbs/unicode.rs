//! `u:`, which converts between bytes, UTF-16, UTF-32 and code points.

use std::borrow::Cow;

use crate::array::{allocate, collect, resolve_index, try_collect};
use crate::display::encoding::{join_surrogates, write_utf8};
use crate::error::{Argument, Error, Result};
use crate::noun::{Element, Kind, Noun};

const CODE_POINTS: i64 = 0x11_0000;

pub fn unicode(y: &Noun) -> Result<Noun> {
    if y.kind().is_text() { resize(y, |code| code as u16) } else { from_numbers(y) }
}

pub fn convert(x: &Noun, y: &Noun) -> Result<Noun> {
    const CONVERSIONS: &str = "one whole number from 1 to 10";
    if x.rank() > 0 {
        return Err(Error::rank(Argument::Left, CONVERSIONS));
    }
    match x.integer() {
        Ok(1) => resize(y, |code| code as u8),
        Ok(2) => resize(y, |code| code as u16),
        Ok(3) => resize(y, i64::from),
        Ok(4) => from_numbers(y),
        Ok(5) => y.to_kind(Kind::Character).map_err(|_| {
            Error::domain(Argument::Right, "characters whose code points are below 256")
        }),
        Ok(6) => from_pairs(y),
        Ok(form @ 7..=9) => encode(form, y),
        Ok(10) if y.kind().is_text() => resize(y, |code| code),
        Ok(10) => Ok(Noun::new(y.shape(), collect(integers(y)?.iter().map(|&code| code as u32))?)),
        _ => Err(Error::domain(Argument::Left, CONVERSIONS)),
    }
}

fn integers(y: &Noun) -> Result<Cow<'_, [i64]>> {
    y.atoms().map_err(|_| Error::domain(Argument::Right, "code points, which are whole numbers"))
}

fn resize<T: Element>(y: &Noun, cast: impl Fn(u32) -> T) -> Result<Noun> {
    let codes = y.atoms::<u32>().map_err(|_| Error::domain(Argument::Right, "characters"))?;
    Ok(Noun::new(y.shape(), collect(codes.iter().copied().map(cast))?))
}

fn from_numbers(y: &Noun) -> Result<Noun> {
    let unit = |&code: &i64| resolve_index(code, 1 << 16).map(|code| code as u16);
    Ok(Noun::new(y.shape(), try_collect(integers(y)?.iter().map(unit))?))
}

fn from_pairs(y: &Noun) -> Result<Noun> {
    let bytes = y.slice::<u8>().or(y.is_empty().then_some(&[]));
    let bytes = bytes.ok_or_else(|| Error::domain(Argument::Right, "bytes"))?;
    let mut shape = y.shape().to_vec();
    match shape.last_mut() {
        Some(length) if *length % 2 == 0 => *length /= 2,
        Some(_) => return Err(Error::length(Argument::Right, "an even number of bytes")),
        None => return Err(Error::rank(Argument::Right, "an even number of bytes")),
    }
    Ok(Noun::new(&shape, collect(bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes))?))
}

/// UTF-16 for 7, UTF-8 for 8 and UTF-32 for 9. Text that is all ASCII is left as bytes.
fn encode(form: i64, y: &Noun) -> Result<Noun> {
    if y.is_empty() {
        return Ok(Noun::text(""));
    }
    if y.rank() > 1 {
        return Err(Error::rank(Argument::Right, "a list, since its length may change"));
    }
    let codes = if y.kind().is_text() {
        let codes = y.atoms::<u32>()?;
        match y.slice::<u8>() {
            Some(bytes) if form == 8 || bytes.is_ascii() => return Ok(y.clone()),
            Some(bytes) => decode(bytes)?,
            None if form != 8 && codes.iter().all(|&code| code < 128) => {
                return y.to_kind(Kind::Character);
            }
            None => codes.into_owned(),
        }
    } else if form == 9 {
        return convert(&Noun::count(10), y);
    } else {
        try_collect(integers(y)?.iter().map(|&code| match code {
            0..CODE_POINTS => Ok(code as u32),
            _ => Err(Error::index(Argument::Right, "code points, from 0 to 1114111")),
        }))?
    };
    Ok(match form {
        7 => Noun::list(to_utf16(&codes)?),
        8 => {
            let mut text = allocate(codes.len())?;
            write_utf8(&mut text, &codes);
            Noun::list(text)
        }
        _ => Noun::list(join_surrogates(&codes).collect()),
    })
}

fn to_utf16(codes: &[u32]) -> Result<Vec<u16>> {
    let mut units = allocate(codes.len())?;
    for &code in codes {
        match char::from_u32(code) {
            Some(character) => units.extend(&*character.encode_utf16(&mut [0; 2])),
            None => units.push(code.try_into().map_err(|_| {
                Error::domain(Argument::Right, "characters whose code points are at most 1114111")
            })?),
        }
    }
    Ok(units)
}

/// The code points of UTF-8, which may also encode lone surrogates.
fn decode(mut bytes: &[u8]) -> Result<Vec<u32>> {
    let mut codes = allocate(bytes.len())?;
    while let Some(chunk) = bytes.utf8_chunks().next() {
        codes.extend(chunk.valid().chars().map(u32::from));
        bytes = match &bytes[chunk.valid().len()..] {
            [] => break,
            [0xED, high @ 0xA0..=0xBF, low @ 0x80..=0xBF, rest @ ..] => {
                codes.push(0xD000 | u32::from(high & 0x3F) << 6 | u32::from(low & 0x3F));
                rest
            }
            _ => return Err(Error::domain(Argument::Right, "well-formed UTF-8")),
        };
    }
    Ok(codes)
}
