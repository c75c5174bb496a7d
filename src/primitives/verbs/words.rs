use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn words(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("words"))
}

pub fn sequential_machine(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("sequential_machine"))
}
