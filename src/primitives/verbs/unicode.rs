use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn unicode(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("unicode"))
}

pub fn convert(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("convert"))
}
