use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn real_and_imaginary(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("real_and_imaginary"))
}

pub fn length_and_angle(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("length_and_angle"))
}

pub fn imaginary(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("imaginary"))
}

pub fn complex(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("complex"))
}

pub fn angle(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("angle"))
}

pub fn polar(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("polar"))
}
