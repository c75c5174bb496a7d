use crate::error::{Error, Result};
use crate::noun::Noun;

pub fn roll(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("roll"))
}

pub fn deal(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("deal"))
}

pub fn fixed_roll(_y: &Noun) -> Result<Noun> {
    Err(Error::nonce("fixed_roll"))
}

pub fn fixed_deal(_x: &Noun, _y: &Noun) -> Result<Noun> {
    Err(Error::nonce("fixed_deal"))
}

/// The foreigns that read and set the random generator: `9!:0`, `9!:1` and `9!:42` to `9!:45`.
pub fn foreign(_number: i64) -> Option<crate::runtime::Action> {
    None
}
