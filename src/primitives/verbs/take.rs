use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn head(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("head"))
}

pub fn take(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("take"))
}

pub fn tail(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("tail"))
}

pub fn behead(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("behead"))
}

pub fn drop(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("drop"))
}

pub fn curtail(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("curtail"))
}
