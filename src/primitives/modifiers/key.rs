use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn key(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("key"))
}

pub fn key_dyad(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("key_dyad"))
}
