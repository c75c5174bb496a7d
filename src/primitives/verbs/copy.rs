use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn copy(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("copy"))
}

pub fn indices(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("indices"))
}

/// `x #^:_1 y`, with the fill that `!.` gave.
pub fn expand(_x: &Noun, _y: &Noun, _fill: Option<&Noun>) -> Result<Noun> {
    Err(Error::nonce("expand"))
}
