use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn symbol(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("symbol"))
}

pub fn convert(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("convert"))
}
