use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn append(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("append"))
}

pub fn stitch(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("stitch"))
}

pub fn laminate(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("laminate"))
}

pub fn raze(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("raze"))
}
