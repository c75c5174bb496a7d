use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn square_root(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("square_root"))
}

pub fn root(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("root"))
}

pub fn exponential(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("exponential"))
}

pub fn power(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("power"))
}

pub fn natural_log(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("natural_log"))
}

pub fn logarithm(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("logarithm"))
}

/// `x ^!.step y`
pub fn stope(_x: &Noun, _y: &Noun, _step: &Noun) -> Result<Noun> {
    Err(Error::nonce("stope"))
}
