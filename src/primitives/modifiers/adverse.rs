use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn obverse(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("obverse"))
}

pub fn adverse(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("adverse"))
}
