use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn anagram_index(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("anagram_index"))
}

pub fn anagram(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("anagram"))
}

pub fn cycle_direct(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("cycle_direct"))
}

pub fn permute(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("permute"))
}
