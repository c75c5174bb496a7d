use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn enclose(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("enclose"))
}

pub fn open(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("open"))
}

pub fn link(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("link"))
}

pub fn catalogue(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("catalogue"))
}

pub fn map(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("map"))
}

pub fn fetch(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("fetch"))
}

pub fn level(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("level"))
}
