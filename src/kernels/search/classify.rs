//! Sorting items into classes of equals.

use std::convert::identity;

use super::condense::condense;
use super::fingerprint::is_inexact;
use super::hash_table::{HashTable, Probe, for_each_hashed};
use super::items::{Items, check_count, first_where, narrow_range, with_items};
use super::short::{SHORT, Slots, Word};
use crate::array::{Tolerance, allocate, filled, reserve};
use crate::error::Result;
use crate::noun::{Kind, Noun};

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
const MODEST: usize = 2048;

pub fn classify(y: &Noun) -> Result<Classes> {
    if let Some(classes) = classify_short::<i64>(y).or_else(|| classify_short::<u8>(y)) {
        return Ok(classes);
    }
    let words = condensed(&[y], y.kind(), y.item_size())?;
    classify_items(words.as_ref().unwrap_or(y))
}

#[inline(always)]
fn classify_short<T: Word>(y: &Noun) -> Option<Classes> {
    let atoms = y.slice::<T>().filter(|atoms| y.rank() == 1 && atoms.len() <= SHORT)?;
    let (mut of, mut firsts) = (Vec::with_capacity(atoms.len()), Vec::with_capacity(atoms.len()));
    let (mut slots, mut classes, mut count) = (Slots::new(atoms), [0_u8; SHORT], 0);
    let mut news = [0_u8; SHORT];
    of.extend((0..atoms.len()).map(|place| {
        let first = slots.add(place);
        (classes[place % SHORT], news[count % SHORT]) = (count as u8, place as u8);
        count += usize::from(first == place);
        u32::from(classes[first % SHORT])
    }));
    firsts.extend(news[..count].iter().map(|&first| u32::from(first)));
    Some(Classes { of, firsts })
}

/// A list with an integer for each item of these nouns, if that is quicker to search.
pub(super) fn condensed(nouns: &[&Noun], kind: Kind, size: usize) -> Result<Option<Noun>> {
    condense(nouns, kind, size, |boxes| Ok(classify_items(boxes)?.of))
}

fn classify_items(y: &Noun) -> Result<Classes> {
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
        let mut hash_table = HashTable::with_capacity(count.min(MODEST))?;
        for_each_hashed((&mut hash_table, items), items, identity, |hash_table, index, hashes| {
            let fits = |first| items.equal(first, items, index);
            let probe = match items.is_tolerant() {
                true => hash_table.best(hashes, |first, other| first < other, fits)?,
                false => hash_table.probe(hashes.home, fits)?,
            };
            let class = match probe {
                Probe::Found(first) => self.of[first] as usize,
                Probe::Vacant(vacancy) => {
                    let class = self.found(index)?;
                    hash_table.insert(vacancy, hashes.home, index);
                    if class == hash_table.capacity() {
                        hash_table.grow((4 * class).min(class + count - index))?;
                    }
                    class
                }
            };
            self.of.push(class as u32);
            Ok(())
        })
    }
}
