use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn inverse(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("inverse"))
}

pub fn divide(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("divide"))
}
