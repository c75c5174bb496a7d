use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn base_two(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("base_two"))
}

pub fn base(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("base"))
}

pub fn antibase_two(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("antibase_two"))
}

pub fn antibase(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("antibase"))
}
