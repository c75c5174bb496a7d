//! A verb on what each box holds: `u&.>` boxes the results again, and `u&>` assembles them.

use crate::array::{Assembly, Cells, agree, assemble, atom_count, box_all, empty_frame, product};
use crate::error::Result;
use crate::limits;
use crate::machine::optimise;
use crate::machine::primitives::verbs::boxes::enclose_cells;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Kind, Noun, joined};

/// So many atoms are worth giving to the verb all at once. Under test any few are.
const MANY: usize = if cfg!(debug_assertions) { 3 } else { 128 };

/// `u&.> y`
pub fn each(u: &Verb, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let mut y = Contents::of(y, 1)?;
    if let Some(all) = at_once(u, runtime, None, &y, y.noun.shape()) {
        return enclose_cells(&all?, y.noun.rank());
    }
    // Contents that are taken out of an unshared array may be unshared too, and so reused.
    if let Some(boxes) = y.noun.slice_mut::<Noun>() {
        for contents in boxes {
            limits::poll()?;
            *contents = u.monad(runtime, std::mem::take(contents))?.compacted()?;
        }
        return Ok(y.noun);
    }
    box_all(y.noun.shape(), (0..y.noun.len()).map(y.results(u, runtime)))
}

/// `x u&.> y`
pub fn each_pair(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let (x, y) = Contents::paired(x, y)?;
    let frame = agree(x.noun.shape(), y.noun.shape())?;
    if let Some(all) = at_once(u, runtime, Some(&x), &y, frame) {
        return enclose_cells(&all?, frame.len());
    }
    let indices = 0..atom_count(frame)?;
    box_all(frame, indices.map(|index| u.dyad(runtime, x.get(index)?, y.get(index)?)))
}

/// `u&> y`
pub fn every(u: &Verb, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let y = Contents::of(y, 1)?;
    let frame = y.noun.shape();
    at_once(u, runtime, None, &y, frame).unwrap_or_else(|| assembled(frame, y.results(u, runtime)))
}

/// `x u&> y`
pub fn every_pair(u: &Verb, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    let (x, y) = Contents::paired(x, y)?;
    let frame = agree(x.noun.shape(), y.noun.shape())?;
    at_once(u, runtime, Some(&x), &y, frame)
        .unwrap_or_else(|| assembled(frame, |index| u.dyad(runtime, x.get(index)?, y.get(index)?)))
}

/// On atoms of one type, `u&>` is `u"0`, which may take them all in a few steps.
#[inline]
fn at_once(
    u: &Verb,
    runtime: &mut Runtime,
    x: Option<&Contents>,
    y: &Contents,
    frame: &[usize],
) -> Option<Result<Noun>> {
    if product(frame) < MANY || !runtime.is_optimising() {
        return None;
    }
    let (x, y) = (x.map_or(Some(None), |x| x.opened().map(Some))?, y.opened()?);
    let x = x.as_ref().map(|(noun, frame)| Cells { noun, frame: *frame });
    let all = optimise::on_items(runtime, u, x, Cells { noun: &y.0, frame: y.1 })?;
    Some(all.and_then(|all| all.clone().reshaped(&joined([frame, all.item_shape()]))))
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

    /// One value for the whole frame, or else a list of atoms for it, and how many axes are the frame.
    fn opened(&self) -> Option<(Noun, usize)> {
        let count = [self.noun.len()];
        let is_atom =
            |held: &Noun, first: &Noun| held.as_scalar().is_some() && held.kind() == first.kind();
        match self.noun.slice::<Noun>() {
            _ if self.noun.rank() == 0 => Some((self.get(0).ok()?, 0)),
            _ if self.repeats > 1 => None,
            None => Some((self.noun.clone().reshaped(&count).ok()?, 1)),
            Some(boxes) if boxes.iter().all(|held| is_atom(held, &boxes[0])) => {
                Some((assemble(&count, boxes, None).ok()?, 1))
            }
            Some(_) => None,
        }
    }

    /// The monad on what stands at each place.
    fn results(&self, u: &Verb, runtime: &mut Runtime) -> impl FnMut(usize) -> Result<Noun> {
        let boxes = self.noun.slice::<Noun>().unwrap_or_default();
        let reader =
            runtime.is_optimising().then(|| optimise::reader(runtime, u, boxes.len())).flatten();
        move |place| match reader.and_then(|reader| reader.read(boxes.get(place)?)) {
            Some(result) => Ok(result),
            None => u.monad(runtime, self.get(place)?),
        }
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
