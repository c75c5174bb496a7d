use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn precision(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("precision"))
}

pub fn change_precision(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("change_precision"))
}

pub fn extend(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("extend"))
}

pub fn convert(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("convert"))
}
