use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn fold(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("fold"))
}

pub fn forward(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("forward"))
}

pub fn reverse(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("reverse"))
}

pub fn all(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("all"))
}

pub fn all_forward(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("all_forward"))
}

pub fn all_reverse(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("all_reverse"))
}

pub fn terminate(_x: &crate::noun::Noun, _y: &crate::noun::Noun) -> Result<crate::noun::Noun> {
    Err(Error::nonce("Z:"))
}
