use crate::display;
use crate::error::{Error, Result};
use crate::noun::Noun;
use crate::runtime::Runtime;

pub fn default_format(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    display::format(y, &runtime.settings)
}

pub fn format(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("format"))
}
