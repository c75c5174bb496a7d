use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn shape_of(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("shape_of"))
}

pub fn reshape(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("reshape"))
}

pub fn ravel(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("ravel"))
}

pub fn ravel_items(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("ravel_items"))
}

pub fn itemize(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("itemize"))
}

pub fn tally(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("tally"))
}

pub fn integers(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("integers"))
}

pub fn steps(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("steps"))
}
