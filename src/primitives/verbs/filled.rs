use crate::error::{Error, Result};
use crate::noun::Noun;

/// `primitive!.fill`, if the primitive takes a fill.
pub fn with_fill(
    _primitive: crate::vocabulary::Primitive,
    _fill: &Noun,
) -> Result<Option<crate::runtime::Action>> {
    Err(Error::nonce("fill"))
}
