//! Sorting items into classes of equals.

use super::fingerprint::is_inexact;
use super::items::{Filing, Items, check_count, first_where, narrow_range, with_items};
use crate::array::{Tolerance, allocate, filled, reserve};
use crate::error::Result;
use crate::limits;
use crate::noun::Noun;

/// An item belongs to the earliest class whose first item it equals.
pub struct Classes {
    /// The class of each item. Classes are numbered in order of appearance.
    pub of: Vec<u32>,
    /// The first item of each class.
    pub firsts: Vec<u32>,
}

/// So few items are compared one by one.
const FEW: usize = 12;
/// A hash table starts with room for this many classes, so that it stays in the cache.
const MODEST: usize = 28_000;

pub fn classify(y: &Noun) -> Result<Classes> {
    let count = y.tally();
    check_count(count)?;
    if y.is_empty() {
        return Ok(Classes { of: filled(count, 0)?, firsts: vec![0; count.min(1)] });
    }
    let tolerance = is_inexact(y)?.then(Tolerance::current);
    let mut classes = Classes { of: allocate(count)?, firsts: allocate(count.min(256))? };
    with_items!(y.kind(), y.item_size(), tolerance, [y] => classes.add(y))?;
    Ok(classes)
}

impl Classes {
    /// How many items each class has.
    pub fn sizes(&self) -> Result<Vec<i64>> {
        let mut sizes = filled(self.firsts.len(), 0)?;
        self.of.iter().for_each(|&class| sizes[class as usize] += 1);
        Ok(sizes)
    }

    fn add(&mut self, items: &impl Items) -> Result<()> {
        if items.count() <= FEW {
            self.add_by_scanning(items)
        } else if let Some((least, span)) = narrow_range(items, items.count()) {
            self.add_by_value(items, least, span)
        } else {
            self.add_by_hashing(items)
        }
    }

    #[inline(always)]
    fn found(&mut self, first: usize) -> Result<usize> {
        reserve(&mut self.firsts, 1)?;
        self.firsts.push(first as u32);
        Ok(self.firsts.len() - 1)
    }

    fn add_by_scanning(&mut self, items: &impl Items) -> Result<()> {
        for index in 0..items.count() {
            let fits = |class: usize| items.equal(self.firsts[class] as usize, items, index);
            let known = first_where(0..self.firsts.len(), fits)?;
            let class = known.map_or_else(|| self.found(index), Ok)?;
            self.of.push(class as u32);
        }
        Ok(())
    }

    fn add_by_value(&mut self, items: &impl Items, least: i64, span: usize) -> Result<()> {
        const UNSEEN: u32 = u32::MAX;
        let mut classes = filled(span, UNSEEN)?;
        let Classes { of, firsts } = self;
        reserve(firsts, span.min(items.count()))?;
        of.extend(items.values().enumerate().map(|(index, value)| {
            let class = &mut classes[(value - least) as usize];
            if *class == UNSEEN {
                *class = firsts.len() as u32;
                firsts.push(index as u32);
            }
            *class
        }));
        Ok(())
    }

    fn add_by_hashing(&mut self, items: &impl Items) -> Result<()> {
        let count = items.count();
        let mut filing = Filing::with_capacity(count.min(MODEST))?;
        for index in 0..count {
            limits::poll()?;
            let hashes = items.hashes(index)?;
            let fits = |class: usize| items.equal(self.firsts[class] as usize, items, index);
            let known = match items.is_tolerant() {
                true => filing.best(hashes, |class, other| class < other, fits)?,
                false => filing.any(hashes.home, fits)?,
            };
            if let Some(class) = known {
                self.of.push(class as u32);
                continue;
            }
            if filing.is_full() {
                filing = self.filed(items, count.min(16 * self.firsts.len()))?;
            }
            let class = self.found(index)?;
            filing.insert(hashes.home, class);
            self.of.push(class as u32);
        }
        Ok(())
    }

    #[cold]
    fn filed(&self, items: &impl Items, capacity: usize) -> Result<Filing> {
        let mut filing = Filing::with_capacity(capacity)?;
        for (class, &first) in self.firsts.iter().enumerate() {
            filing.insert(items.hashes(first as usize)?.home, class);
        }
        Ok(filing)
    }
}
