use crate::error::{Error, Result};
use crate::runtime::{Action, Runtime, Value};

/// `13 : lines`, unless the lines have no tacit form.
pub fn translate(_runtime: &mut Runtime, _lines: &[crate::source::Span]) -> Result<Option<Value>> {
    Err(Error::nonce("13 :"))
}
