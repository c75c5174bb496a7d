use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn under(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("under"))
}

pub fn under_whole(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("under_whole"))
}
