//! A long array of a known type and size that is made a piece at a time, while each is in the cache.

use super::{Convert, allocate, extend};
use crate::error::Result;
use crate::noun::{Kind, Noun, for_kind};

pub trait Output {
    fn add(&mut self, piece: &Noun) -> Result<()>;
    /// The shape must hold all that was added.
    fn finish(self: Box<Self>, shape: &[usize]) -> Noun;
}

impl<T: Convert> Output for Vec<T> {
    fn add(&mut self, piece: &Noun) -> Result<()> {
        extend(self, &piece.atoms()?);
        Ok(())
    }

    fn finish(self: Box<Self>, shape: &[usize]) -> Noun {
        Noun::new(shape, *self)
    }
}

/// One with room for this many atoms.
pub fn output(kind: Kind, count: usize) -> Result<Box<dyn Output>> {
    for_kind!(kind, T => Ok(Box::new(allocate::<T>(count)?)))
}
