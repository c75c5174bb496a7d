use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn self_classify(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("self_classify"))
}

pub fn less(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("less"))
}

pub fn nub(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("nub"))
}

pub fn nub_sieve(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("nub_sieve"))
}

pub fn raze_in(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("raze_in"))
}

pub fn member(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("member"))
}

pub fn find_matches(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("find_matches"))
}

pub fn index_of(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("index_of"))
}

pub fn index_of_last(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("index_of_last"))
}
