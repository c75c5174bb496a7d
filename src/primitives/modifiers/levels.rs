use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn level_at(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("level_at"))
}

pub fn spread(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("spread"))
}
