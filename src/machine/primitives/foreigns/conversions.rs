//! `3!:`, the type of a noun, numbers as the bytes that a machine stores, and bytes as text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::arguments::{bytes, monad};
use super::letters::change_case;
use crate::array::collect;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::signature::{no_dyad, no_monad, verb};
use crate::machine::runtime::Action;
use crate::noun::{Element, Kind, Noun};
use crate::vocabulary::Ranks;

pub fn foreign(number: i64) -> Option<Action> {
    Some(match number {
        0 => verb(Ranks::WHOLE, type_code, no_dyad),
        4 => verb(Ranks::WHOLE, no_monad, integers),
        5 => verb(Ranks::WHOLE, no_monad, floats),
        10 => monad(1, to_base64),
        11 => monad(1, from_base64),
        12 => verb(Ranks::WHOLE, no_monad, change_case),
        _ => return None,
    })
}

fn type_code(y: &Noun) -> Result<Noun> {
    let code = code_of(y.kind());
    Ok(Noun::atom(if y.is_sparse() { code * 1024 } else { code }))
}

pub(super) fn code_of(kind: Kind) -> i64 {
    match kind {
        Kind::Boolean => 1,
        Kind::Character => 2,
        Kind::Integer => 4,
        Kind::Float => 8,
        Kind::Complex => 16,
        Kind::Boxed => 32,
        Kind::Extended => 64,
        Kind::Rational => 128,
        Kind::Symbol => 65536,
        Kind::Wide => 131_072,
        Kind::Unicode => 262_144,
    }
}

fn integers(x: &Noun, y: &Noun) -> Result<Noun> {
    let numbers = || y.atoms::<i64>().map_err(|_| Error::domain(Argument::Right, "whole numbers"));
    match choice(x, y)? {
        1 => pack(&numbers()?, |number| (number as i16).to_le_bytes()),
        2 | 4 => pack(&numbers()?, |number| (number as i32).to_le_bytes()),
        3 => pack(&numbers()?, i64::to_le_bytes),
        0 => unpack(y, |bytes| i64::from(u16::from_le_bytes(bytes))),
        -1 => unpack(y, |bytes| i64::from(i16::from_le_bytes(bytes))),
        -2 => unpack(y, |bytes| i64::from(i32::from_le_bytes(bytes))),
        -3 => unpack(y, i64::from_le_bytes),
        -4 => unpack(y, |bytes| i64::from(u32::from_le_bytes(bytes))),
        _ => Err(Error::domain(Argument::Left, "a whole number from _4 to 4")),
    }
}

fn floats(x: &Noun, y: &Noun) -> Result<Noun> {
    let numbers = || y.atoms::<f64>().map_err(|_| Error::domain(Argument::Right, "real numbers"));
    match choice(x, y)? {
        1 => pack(&numbers()?, |number| (number as f32).to_le_bytes()),
        2 => pack(&numbers()?, f64::to_le_bytes),
        -1 => unpack(y, |bytes| f64::from(f32::from_le_bytes(bytes))),
        -2 => unpack(y, f64::from_le_bytes),
        _ => Err(Error::domain(Argument::Left, "1, 2, _1 or _2")),
    }
}

fn to_base64(y: &Noun) -> Result<Noun> {
    let bytes = bytes(y, Argument::Right)?;
    limits::afford(bytes.len().div_ceil(3) * 4)?;
    Ok(Noun::text(STANDARD.encode(bytes)))
}

fn from_base64(y: &Noun) -> Result<Noun> {
    let bytes = STANDARD.decode(bytes(y, Argument::Right)?);
    bytes.map(Noun::list).map_err(|_| Error::domain(Argument::Right, "Base64 text, as 3!:10 gives"))
}

/// Which conversion is wanted, of an argument that must be a list.
fn choice(x: &Noun, y: &Noun) -> Result<i64> {
    if y.rank() > 1 { Err(Error::rank(Argument::Right, "a list")) } else { x.integer() }
}

fn pack<T: Copy, const SIZE: usize>(
    numbers: &[T],
    encode: impl Fn(T) -> [u8; SIZE],
) -> Result<Noun> {
    Ok(Noun::list(collect(numbers.iter().map(|&number| encode(number)))?.into_flattened()))
}

fn unpack<T: Element, const SIZE: usize>(y: &Noun, decode: fn([u8; SIZE]) -> T) -> Result<Noun> {
    match y.atoms::<u8>().map_err(|_| Error::domain(Argument::Right, "bytes"))?.as_chunks() {
        (numbers, []) => Ok(Noun::list(collect(numbers.iter().copied().map(decode))?)),
        _ => Err(Error::length(Argument::Right, "bytes that divide evenly into numbers")),
    }
}
