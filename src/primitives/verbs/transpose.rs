use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn transpose(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("transpose"))
}

pub fn rearrange(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("rearrange"))
}
