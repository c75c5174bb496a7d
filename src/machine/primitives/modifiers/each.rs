//! A verb on what each box holds: `u&.>` boxes the results again, and `u&>` assembles them.

use crate::array::{Assembly, agree, atom_count, box_all, empty_frame, product};
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Kind, Noun};

/// `u&.> y`
pub fn each(u: &Verb, runtime: &mut Runtime, mut y: Noun) -> Result<Noun> {
    // Contents that are taken out of an unshared array may be unshared too, and so reused.
    if let Some(boxes) = y.slice_mut::<Noun>() {
        for contents in boxes {
            limits::poll()?;
            *contents =
                u.monad(runtime, std::mem::replace(contents, Noun::atom(false)))?.compacted()?;
        }
        return Ok(y);
    }
    let y = Contents::of(y, 1)?;
    box_all(y.noun.shape(), (0..y.noun.len()).map(|index| u.monad(runtime, y.get(index)?)))
}

/// `x u&.> y`
pub fn each_pair(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let (x, y) = Contents::paired(x, y)?;
    let frame = agree(x.noun.shape(), y.noun.shape())?;
    let indices = 0..atom_count(frame)?;
    box_all(frame, indices.map(|index| u.dyad(runtime, x.get(index)?, y.get(index)?)))
}

/// `u&> y`
pub fn every(u: &Verb, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let y = Contents::of(y, 1)?;
    assembled(y.noun.shape(), |index| u.monad(runtime, y.get(index)?))
}

/// `x u&> y`
pub fn every_pair(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let (x, y) = Contents::paired(x, y)?;
    let frame = agree(x.noun.shape(), y.noun.shape())?;
    assembled(frame, |index| u.dyad(runtime, x.get(index)?, y.get(index)?))
}

fn assembled(frame: &[usize], mut result: impl FnMut(usize) -> Result<Noun>) -> Result<Noun> {
    if frame.is_empty() {
        return result(0);
    }
    let count = atom_count(frame)?;
    if count == 0 {
        return empty_frame(frame, result(0));
    }
    let mut results = Assembly::new(count);
    for index in 0..count {
        results.push(result(index)?)?;
    }
    results.finish(frame)
}

/// The opened atoms of an argument, each of which stands for `repeats` places in the frame.
struct Contents {
    noun: Noun,
    repeats: usize,
}

impl Contents {
    fn of(noun: Noun, repeats: usize) -> Result<Contents> {
        Ok(Contents { noun: if noun.is_sparse() { noun.dense()? } else { noun }, repeats })
    }

    fn paired(x: Noun, y: Noun) -> Result<(Contents, Contents)> {
        let frame = agree(x.shape(), y.shape()).map_err(|error| error.given(Some(&x), &y))?;
        let [left, right] = [&x, &y].map(|noun| product(&frame[noun.rank()..]));
        Ok((Contents::of(x, left)?, Contents::of(y, right)?))
    }

    /// What stands at a place in the frame, or the opened fill if the argument is empty.
    #[inline(always)]
    fn get(&self, place: usize) -> Result<Noun> {
        let index = if self.repeats <= 1 { place } else { place / self.repeats };
        match self.noun.slice::<Noun>().and_then(|boxes| boxes.get(index)) {
            Some(contents) => Ok(contents.clone()),
            None if !self.noun.is_empty() => self.noun.atom_at(index),
            None if self.noun.kind() == Kind::Boxed => Ok(Noun::empty()),
            None => Noun::of_fill(self.noun.kind(), &[]),
        }
    }
}
