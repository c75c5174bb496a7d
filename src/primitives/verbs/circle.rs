use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn pi_times(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("pi_times"))
}

pub fn circle(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("circle"))
}
