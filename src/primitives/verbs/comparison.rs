use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn equal(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("equal"))
}

pub fn less(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("less"))
}

pub fn at_most(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("at_most"))
}

pub fn greater(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("greater"))
}

pub fn at_least(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("at_least"))
}

pub fn same(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("same"))
}

pub fn not_equal(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("not_equal"))
}
