//! The kinds of argument and result that foreigns share: text, boxed names, and lists of words.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::PathBuf;

use bstr::ByteSlice;

use crate::array::try_collect;
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::primitives::signature::{Dyad, Monad, no_dyad, no_monad, verb};
use crate::machine::runtime::Action;
use crate::name::Name;
use crate::noun::{Kind, Noun};
use crate::vocabulary::{INFINITE, Ranks};

/// A verb with no dyad.
pub fn monad<M>(rank: usize, monad: impl Monad<M>) -> Action {
    verb(Ranks::new(rank, INFINITE, INFINITE), monad, no_dyad)
}

/// A verb with no monad.
pub fn dyad<D>(left: usize, right: usize, dyad: impl Dyad<D>) -> Action {
    verb(Ranks::new(INFINITE, left, right), no_monad, dyad)
}

/// A list of characters, with any wide ones as UTF-8.
pub fn bytes(noun: &Noun, argument: Argument) -> Result<Cow<'_, [u8]>> {
    if !noun.kind().is_text() && !noun.is_empty() {
        return Err(Error::domain(argument, "text"));
    }
    if noun.rank() > 1 {
        return Err(Error::rank(argument, "a list of characters, not a table"));
    }
    let text = match noun.kind() {
        Kind::Wide => String::from_utf16_lossy(&noun.atoms::<u16>()?),
        Kind::Unicode => (noun.atoms::<u32>()?.iter())
            .map(|&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect(),
        _ => return noun.atoms(),
    };
    Ok(Cow::Owned(text.into_bytes()))
}

pub fn string(noun: &Noun, argument: Argument) -> Result<String> {
    Ok(String::from_utf8_lossy(&bytes(noun, argument)?).into_owned())
}

/// Text as the system takes it: on Unix, byte for byte.
pub fn file_name(noun: &Noun, argument: Argument) -> Result<PathBuf> {
    Ok(bytes(noun, argument)?.to_path_lossy().into_owned())
}

/// Text as the system gave it.
pub fn system_text(text: impl AsRef<OsStr>) -> Noun {
    Noun::text(text.as_ref().as_encoded_bytes())
}

/// What is in a box, or the noun itself if it is not one.
pub fn opened(noun: &Noun) -> Result<Noun> {
    if noun.has_boxes() && noun.len() == 1 { noun.atom_at(0)?.scalar() } else { Ok(noun.clone()) }
}

/// The text in a box, without blanks around it.
pub fn boxed_word(y: &Noun) -> Result<String> {
    if !y.has_boxes() {
        return Err(Error::domain(Argument::Right, "a name in a box, such as <'total'"));
    }
    Ok(string(&y.scalar()?, Argument::Right)?.trim_matches(' ').to_owned())
}

pub fn boxed_name(y: &Noun) -> Result<Name> {
    let text = boxed_word(y)?;
    Name::new(text.as_bytes()).ok_or_else(|| Cause::IllFormedName { text: text.into() }.into())
}

/// Checks the argument of a verb that needs none.
pub fn ignored(y: &Noun) -> Result<()> {
    match y.rank() {
        1 if y.is_empty() => Ok(()),
        1 => Err(Error::length(Argument::Right, "empty, as '' is")),
        _ => Err(Error::rank(Argument::Right, "empty, as '' is")),
    }
}

/// A list of boxed words.
pub fn words<T: AsRef<str>>(words: &[T]) -> Result<Noun> {
    try_collect(words.iter().map(|word| Ok(Noun::text(word.as_ref())))).map(Noun::list)
}
