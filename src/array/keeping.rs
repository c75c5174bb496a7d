//! Keeping a piece of an array without keeping the whole.
//!
//! A piece shares its array's buffer, which is what makes cells cheap. So a small piece is copied
//! when it goes somewhere that may outlive the array: into a box, a global name or a verb.

use std::ops::Range;

use super::{build, extend, try_collect};
use crate::error::Result;
use crate::noun::{Kind, Noun, for_kind};

/// A kept noun may hold four times its own atoms, and this many more.
const SLACK: usize = 256;
/// One box beside so few may hold any amount, so they are always copied.
const FEW_BOXES: usize = 64;

impl Noun {
    /// This noun, or a copy of it if it would hold much more than itself.
    #[inline(always)]
    pub fn compacted(self) -> Result<Noun> {
        if self.is_wasteful() { self.copy_of(0..self.len(), self.shape()) } else { Ok(self) }
    }

    #[inline(always)]
    fn is_wasteful(&self) -> bool {
        let held = self.atoms_held();
        held > 0
            && (held.saturating_sub(SLACK) / 4 > self.len()
                || self.is_piece() && self.len() <= FEW_BOXES && self.kind() == Kind::Boxed)
    }

    /// A run of the atoms under a new shape, in a buffer of their own.
    #[inline(never)]
    pub fn copy_of(&self, run: Range<usize>, shape: &[usize]) -> Result<Noun> {
        for_kind!(self.kind(), T => build::<T>(shape, |atoms| {
            extend(atoms, &self.atoms::<T>()?[run]);
            Ok(())
        }))
    }
}

/// An array of boxes with these contents, each of which takes work.
#[inline]
pub fn box_all(
    shape: &[usize],
    contents: impl ExactSizeIterator<Item = Result<Noun>>,
) -> Result<Noun> {
    let mut stretch = Stretch::default();
    Ok(Noun::new(shape, try_collect(contents.map(|contents| stretch.keep(contents?)))?))
}

/// The latest short stretch of an array to be copied. Neighbouring pieces, such as the words of a
/// text, share that one copy, which costs far less than one for each.
#[derive(Default)]
struct Stretch {
    array: Noun,
    run: Range<usize>,
    copy: Noun,
}

impl Stretch {
    #[inline(always)]
    fn keep(&mut self, mut noun: Noun) -> Result<Noun> {
        let is_moved = noun.move_piece(&self.array, &self.run, &self.copy);
        if is_moved || !noun.is_wasteful() { Ok(noun) } else { self.copy_from(noun) }
    }

    #[inline(never)]
    fn copy_from(&mut self, mut piece: Noun) -> Result<Noun> {
        let is_short = piece.len() < SLACK / 2 && piece.kind() != Kind::Boxed;
        let Some((array, start)) = piece.source().filter(|_| is_short) else {
            return piece.compacted();
        };
        let is_next =
            array.is(&self.array) && (self.run.start..self.run.end + SLACK).contains(&start);
        let length = if is_next { SLACK.min(array.len() - start) } else { piece.len() };
        let run = start..start + length;
        *self = Stretch { copy: array.copy_of(run.clone(), &[length])?, array, run };
        if piece.move_piece(&self.array, &self.run, &self.copy) {
            Ok(piece)
        } else {
            piece.compacted()
        }
    }
}
