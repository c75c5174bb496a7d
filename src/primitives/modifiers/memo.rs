use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn memo(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("memo"))
}
