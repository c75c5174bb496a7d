use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

pub fn identity(_runtime: &mut Runtime, _u: &Value) -> Result<Action> {
    Err(Error::nonce("identity"))
}

pub fn lev(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("lev"))
}

pub fn dex(_runtime: &mut Runtime, _u: &Value, _v: &Value) -> Result<Action> {
    Err(Error::nonce("dex"))
}

pub fn train(
    _runtime: &mut Runtime,
    _parts: &[Value],
    _span: Option<crate::source::Span>,
) -> Result<Option<Value>> {
    Err(Error::nonce("trains"))
}
