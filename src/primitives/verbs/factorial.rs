use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn factorial(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("factorial"))
}

pub fn out_of(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("out_of"))
}

/// `!^:_1 y`
pub fn inverse_factorial(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("inverse factorial"))
}
