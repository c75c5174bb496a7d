use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn foreign(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("foreign"))
}
