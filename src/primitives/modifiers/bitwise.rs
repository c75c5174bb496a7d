use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

/// `m b.`
pub fn bitwise(_m: &crate::noun::Noun) -> Result<Action> {
    Err(Error::nonce("b."))
}
