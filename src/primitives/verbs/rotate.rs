use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn reverse(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("reverse"))
}

pub fn rotate(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("rotate"))
}
