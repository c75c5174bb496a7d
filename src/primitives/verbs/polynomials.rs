use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn roots(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("roots"))
}

pub fn evaluate(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("evaluate"))
}

pub fn derivative(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("derivative"))
}

pub fn integral(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("integral"))
}

/// `x p.!.step y`
pub fn evaluate_stope(_x: &Noun, _y: &Noun, _step: &Noun) -> Result<Noun> {
    Err(Error::nonce("stope polynomial"))
}
