use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn make(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("make"))
}

pub fn inspect(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("inspect"))
}

/// Applies any verb where an argument is sparse.
pub fn apply(
    runtime: &mut crate::runtime::Runtime,
    verb: &crate::runtime::Verb,
    x: Option<Noun>,
    y: Noun,
) -> Result<Noun> {
    match x {
        Some(x) => verb.general_dyad(runtime, x, y),
        None => verb.general_monad(runtime, y),
    }
}
