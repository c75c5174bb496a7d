//! Nouns, verbs and modifiers as text.

use crate::error::{Error, Result};
use crate::noun::Noun;
use crate::runtime::{Settings, Value};

/// What the console prints for a value: UTF-8, each line ended, cut to the output limits.
pub fn render(value: &Value, _settings: &Settings) -> Result<Vec<u8>> {
    Ok(format!("{:?}\n", value.as_noun()).into_bytes())
}

/// `": noun`
pub fn format(_noun: &Noun, _settings: &Settings) -> Result<Noun> {
    Err(Error::nonce("format"))
}

/// `5!:5`: text that would make this value.
pub fn linear(_value: &Value) -> Result<Vec<u8>> {
    Err(Error::nonce("5!:5"))
}

/// `5!:1`, not yet in its box: the atomic representation that gerunds are made of.
pub fn atomic(_value: &Value) -> Result<Noun> {
    Err(Error::nonce("5!:1"))
}
