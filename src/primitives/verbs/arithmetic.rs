use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn floor(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("floor"))
}

pub fn lesser(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("lesser"))
}

pub fn decrement(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("decrement"))
}

pub fn ceiling(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("ceiling"))
}

pub fn larger(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("larger"))
}

pub fn increment(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("increment"))
}

pub fn conjugate(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("conjugate"))
}

pub fn plus(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("plus"))
}

pub fn double(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("double"))
}

pub fn signum(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("signum"))
}

pub fn times(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("times"))
}

pub fn square(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("square"))
}

pub fn negate(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("negate"))
}

pub fn minus(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("minus"))
}

pub fn halve(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("halve"))
}

pub fn reciprocal(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("reciprocal"))
}

pub fn divide(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("divide"))
}

pub fn magnitude(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("magnitude"))
}

pub fn residue(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("residue"))
}

/// `+/!.0 y`
pub fn compensated_sum(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("compensated sum"))
}
