use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn reflex(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("reflex"))
}

pub fn atop(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("atop"))
}

pub fn at(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("at"))
}

pub fn compose(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("compose"))
}

pub fn appose(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("appose"))
}
