use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn default_format(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("default_format"))
}

pub fn format(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("format"))
}
