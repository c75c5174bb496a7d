//! Joining the results of lifted code, which come a batch of cells at a time.

use crate::array::{Output, output};
use crate::error::Result;
use crate::machine::primitives::verbs::join::concatenate;
use crate::noun::Noun;

#[derive(Default)]
pub struct Batches {
    /// The first batch, and the atoms of all the leading ones that are like it.
    leading: Option<(Noun, Box<dyn Output>)>,
    /// How many cells those have.
    cells: usize,
    rest: Vec<Noun>,
}

impl Batches {
    /// There will be `count` cells in all.
    pub fn add(&mut self, batch: Noun, count: usize) -> Result<()> {
        let (first, atoms) = match &mut self.leading {
            Some(leading) => leading,
            none => {
                let atoms = output(batch.kind(), batch.item_size().saturating_mul(count))?;
                none.insert((batch.clone(), atoms))
            }
        };
        if self.rest.is_empty()
            && first.kind() == batch.kind()
            && first.item_shape() == batch.item_shape()
        {
            self.cells += batch.tally();
            return atoms.add(&batch);
        }
        self.rest.push(batch);
        Ok(())
    }

    /// Whether all have one type, and cells of one shape.
    pub fn are_alike(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn finish(mut self) -> Result<Noun> {
        let leading =
            self.leading.map(|(first, atoms)| atoms.finish(&first.shape_with_tally(self.cells)));
        self.rest.splice(..0, leading);
        match &self.rest[..] {
            [all] => Ok(all.clone()),
            parts => concatenate(parts, None),
        }
    }
}
