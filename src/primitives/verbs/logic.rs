use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn or(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("or"))
}

pub fn not_or(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("not_or"))
}

pub fn and(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("and"))
}

pub fn not_and(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("not_and"))
}

pub fn not(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("not"))
}
