use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn facts_or_bitwise(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("facts_or_bitwise"))
}
