use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn prefix(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("prefix"))
}

pub fn suffix(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("suffix"))
}
