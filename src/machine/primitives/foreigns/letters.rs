//! Changing the case of the letters A to Z. Anything that is not text is left as it is.

use crate::array::{Convert, collect};
use crate::error::{Argument, Error, Result};
use crate::noun::{Kind, Noun};

/// `x 3!:12 y`
pub fn change_case(x: &Noun, y: &Noun) -> Result<Noun> {
    const WANTED: &str = "0 for lower case, or 1 for upper case";
    match x.integer() {
        Ok(0 | 1) if x.rank() > 0 => Err(Error::rank(Argument::Left, WANTED)),
        Ok(0) => to_lower(y),
        Ok(1) => to_upper(y),
        _ => Err(Error::domain(Argument::Left, WANTED)),
    }
}

pub fn to_lower(y: &Noun) -> Result<Noun> {
    recased(y, |byte| byte.to_ascii_lowercase())
}

pub fn to_upper(y: &Noun) -> Result<Noun> {
    recased(y, |byte| byte.to_ascii_uppercase())
}

fn recased(y: &Noun, change: impl Fn(u8) -> u8) -> Result<Noun> {
    match y.kind() {
        Kind::Character => each::<u8>(y, change),
        Kind::Wide => each::<u16>(y, change),
        Kind::Unicode => each::<u32>(y, change),
        _ => Ok(y.clone()),
    }
}

fn each<T: Convert + Copy + From<u8> + TryInto<u8>>(
    y: &Noun,
    change: impl Fn(u8) -> u8,
) -> Result<Noun> {
    let changed = |&letter: &T| letter.try_into().map_or(letter, |byte| change(byte).into());
    Ok(Noun::new(y.shape(), collect(y.atoms()?.iter().map(changed))?))
}
