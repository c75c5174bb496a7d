use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn prime(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("prime"))
}

pub fn prime_facts(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("prime_facts"))
}

pub fn factors(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("factors"))
}

pub fn exponents(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("exponents"))
}
