use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn grade_up(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("grade_up"))
}

pub fn sort_up(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("sort_up"))
}

pub fn grade_down(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("grade_down"))
}

pub fn sort_down(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("sort_down"))
}

pub fn interval_index(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("interval_index"))
}
