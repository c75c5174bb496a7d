use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn numbers(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("numbers"))
}
