//! JSON, as the add-ons `convert/json` and `convert/pjson` hold it in nouns.

mod decoding;
mod encoding;

pub use decoding::decode;
pub use encoding::encode;

use std::borrow::Cow;
use std::cell::Cell;

use crate::array::allocate;
use crate::display::encoding::write_utf8;
use crate::error::{Cause, Class, Error, Result};
use crate::noun::{Kind, Noun};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// An array is a list of boxes, and an object has its keys above its values.
    Json,
    /// An array of numbers has no boxes, and an object has its keys beside its values.
    Pjson,
}

/// The texts that stand for JSON's three words in [`Dialect::Json`].
const TRUE: &str = "json_true";
const FALSE: &str = "json_false";
const NULL: &str = "json_null";

/// Holds a J error while serde unwinds, since serde's own errors carry only text.
#[derive(Default)]
struct Failure(Cell<Option<Error>>);

impl Failure {
    fn hold<T, E>(&self, result: Result<T>, stand_in: fn(&'static str) -> E) -> Result<T, E> {
        result.map_err(|error| {
            self.0.set(Some(error));
            stand_in("stopped")
        })
    }

    /// The error that is held, or else serde's own.
    fn release(&self, fault: &serde_json::Error) -> Error {
        let own = || refusal(Class::Assertion, &format!("this is not JSON: {fault}"));
        self.0.take().unwrap_or_else(own)
    }
}

fn refusal(class: Class, reason: &str) -> Error {
    let message = Some(format!("{}: {reason}", class.text()).into_bytes());
    Cause::Signalled { number: class as u8, message }.into()
}

/// Characters as bytes. Half a surrogate pair is not replaced, so that it can be refused.
fn utf8(text: &Noun) -> Result<Cow<'_, [u8]>> {
    if !matches!(text.kind(), Kind::Wide | Kind::Unicode) {
        return text.atoms();
    }
    let mut bytes = allocate(4 * text.len())?;
    write_utf8(&mut bytes, &text.atoms::<u32>()?);
    Ok(Cow::Owned(bytes))
}
