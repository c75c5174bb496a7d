//! `128!:3` and `128!:6`: checksums and hashes.

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha224, Sha256, Sha384, Sha512};

use super::arguments::bytes;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::signature::verb;
use crate::machine::runtime::Action;
use crate::noun::Noun;
use crate::vocabulary::Ranks;

pub(super) fn foreign(number: i64) -> Option<Action> {
    match number {
        3 => Some(verb(Ranks::WHOLE, standard_check, check)),
        6 => Some(verb(Ranks::new(1, 1, 1), |y: &Noun| hash(&Noun::count(1), y), hash)),
        _ => None,
    }
}

/// How much is hashed between two looks for an interrupt.
const PIECE: usize = 1 << 20;

fn signed(check: u32) -> Noun {
    Noun::atom(i64::from(check.cast_signed()))
}

fn standard_check(y: &Noun) -> Result<Noun> {
    Ok(signed(crc32fast::hash(&bytes(y, Argument::Right)?)))
}

/// `x` is a polynomial, as a number or as 32 bits, and may be boxed with a starting value.
fn check(x: &Noun, y: &Noun) -> Result<Noun> {
    let (polynomial, start) = match x.slice::<Noun>() {
        Some([polynomial, start]) => (polynomial, start.integer()?),
        Some([polynomial]) => (polynomial, -1),
        _ => (x, -1),
    };
    let polynomial = match polynomial.rank() {
        0 => polynomial.integer()? as u32,
        _ => polynomial.atoms::<bool>()?.iter().fold(0, |bits, &bit| bits << 1 | u32::from(bit)),
    };
    let shift = |check: u32, _| (check >> 1) ^ ((check & 1) * polynomial);
    let mut check = start as u32;
    for piece in bytes(y, Argument::Right)?.chunks(PIECE) {
        limits::poll()?;
        check =
            piece.iter().fold(check, |check, &byte| (0..8).fold(check ^ u32::from(byte), shift));
    }
    Ok(signed(!check))
}

/// `x` chooses the method. The result is in hexadecimal, or in bytes if `x` is negative.
fn hash(x: &Noun, y: &Noun) -> Result<Noun> {
    let (method, text) = (x.integer()?, bytes(y, Argument::Right)?);
    let digest = match method.unsigned_abs() {
        1 => digest::<Sha1>(&text),
        2 => digest::<Sha224>(&text),
        3 => digest::<Sha256>(&text),
        4 => digest::<Sha384>(&text),
        5 => digest::<Sha512>(&text),
        15 => digest::<Md5>(&text),
        6..=14 => Err(Error::nonce("the SHA-3, Keccak and MD4 hashes of 128!:6")),
        _ => Err(Error::domain(Argument::Left, "1 for SHA-1, 2 to 5 for SHA-2, or 15 for MD5")),
    }?;
    Ok(match method < 0 {
        true => Noun::text(digest),
        false => Noun::text(digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>()),
    })
}

fn digest<Method: Digest>(text: &[u8]) -> Result<Vec<u8>> {
    let mut method = Method::new();
    for piece in text.chunks(PIECE) {
        limits::poll()?;
        method.update(piece);
    }
    Ok(method.finalize().to_vec())
}
