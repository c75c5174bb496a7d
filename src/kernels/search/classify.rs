//! Sorting items into classes of equals.
//!
//! A short list of integers or bytes has a table on the stack, and a few items of any other sort are
//! compared one by one. A narrow range has a slot for each value. The rest go in a hash table, which
//! starts small so that few classes stay in the cache.

use super::batch::Batch;
use super::condense::condense;
use super::fingerprint::is_inexact;
use super::hash_table::{End, HashTable, in_batches};
use super::items::{Items, Words, check_count, first_where, narrow_range, with_items};
use super::short::{SHORT, Slots, Word};
use crate::array::{Tolerance, allocate, collect, filled, reserve};
use crate::error::Result;
use crate::kernels::compress::ones;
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
const MODEST: usize = 4096;

pub fn classify(y: &Noun) -> Result<Classes> {
    classes(y, true)
}

/// The first item of each class.
pub fn first_items(y: &Noun) -> Result<Vec<u32>> {
    Ok(classes(y, false)?.firsts)
}

/// How many items each class has. Integers from a narrow range are counted where they stand.
pub fn class_sizes(y: &Noun) -> Result<Vec<i64>> {
    let integers = y.slice::<i64>().filter(|integers| y.rank() == 1 && integers.len() > SHORT);
    let range = integers.and_then(|all| narrow_range(&Words(all), all.len())).filter(|it| it.1 > 4);
    let (Some(integers), Some((least, span))) = (integers, range) else {
        return classify(y)?.sizes();
    };
    check_count(integers.len())?;
    let (mut sizes, mut values) = (filled(span, 0_u32)?, filled(span.min(integers.len()) + 1, 0)?);
    let mut count = 0;
    for value in integers.iter().map(|integer| (integer - least) as usize) {
        values[count] = value;
        count += usize::from(sizes[value] == 0);
        sizes[value] += 1;
    }
    collect(values[..count].iter().map(|&value| sizes[value].into()))
}

/// Unless they are `numbered`, the class of each item may be left out.
fn classes(y: &Noun, numbered: bool) -> Result<Classes> {
    if let Some(classes) = classify_short::<i64>(y).or_else(|| classify_short::<u8>(y)) {
        return Ok(classes);
    }
    let words = condensed(&[y], y.kind(), y.item_size())?;
    classify_items(words.as_ref().unwrap_or(y), numbered)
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
    condense(nouns, kind, size, |boxes| Ok(classify_items(boxes, true)?.of))
}

fn classify_items(y: &Noun, numbered: bool) -> Result<Classes> {
    let count = y.tally();
    check_count(count)?;
    if y.is_empty() {
        return Ok(Classes { of: filled(count, 0)?, firsts: vec![0; count.min(1)] });
    }
    let tolerance = is_inexact(y)?.then(Tolerance::current);
    let mut classes =
        Classes { of: allocate(count * usize::from(numbered))?, firsts: allocate(count.min(256))? };
    with_items!(y.kind(), y.item_size(), tolerance, [y] => classes.add(y, numbered))?;
    Ok(classes)
}

impl Classes {
    /// How many items each class has.
    pub fn sizes(&self) -> Result<Vec<i64>> {
        let mut sizes = filled(self.firsts.len(), 0)?;
        // Among so few, each count would wait for the last, and a pass for each vectorises.
        if sizes.len() <= 4 && self.of.len() > SHORT {
            for (class, size) in (0..).zip(&mut sizes) {
                *size = self.of.iter().map(|&other| u32::from(other == class)).sum::<u32>().into();
            }
            return Ok(sizes);
        }
        self.of.iter().for_each(|&class| sizes[class as usize] += 1);
        Ok(sizes)
    }

    fn add(&mut self, items: &impl Items, numbered: bool) -> Result<()> {
        if items.count() <= FEW {
            return self.add_by_scanning(items);
        }
        match narrow_range(items, items.count()) {
            Some(range) if numbered => self.add_by_value(items, range),
            Some(range) => self.add_firsts_by_value(items, range),
            None => self.add_by_hashing(items, numbered),
        }
    }

    fn add_by_scanning(&mut self, items: &impl Items) -> Result<()> {
        for index in 0..items.count() {
            let fits = |class: usize| items.equal(self.firsts[class] as usize, items, index);
            let known = first_where(0..self.firsts.len(), fits)?;
            self.of.push(known.unwrap_or(self.firsts.len()) as u32);
            self.firsts.extend(known.is_none().then_some(index as u32));
        }
        Ok(())
    }

    fn add_by_value(&mut self, items: &impl Items, (least, span): (i64, usize)) -> Result<()> {
        const UNSEEN: u32 = u32::MAX;
        let (mut classes, mut count) = (filled(span, UNSEEN)?, 0);
        self.firsts = filled(span.min(items.count()) + 1, 0)?;
        let (classes, firsts) = (&mut classes[..], &mut self.firsts[..]);
        let values = items.values().map(|value| (value - least) as usize).enumerate();
        // Only where new values are rare can a processor guess which they are.
        if span < items.count() / 32 {
            self.of.extend(values.map(|(index, value)| {
                if classes[value] == UNSEEN {
                    (classes[value], firsts[count]) = (count as u32, index as u32);
                    count += 1;
                }
                classes[value]
            }));
        } else {
            self.of.extend(values.map(|(index, value)| {
                let known = classes[value];
                (classes[value], firsts[count]) = (known.min(count as u32), index as u32);
                count += usize::from(known == UNSEEN);
                classes[value]
            }));
        }
        self.firsts.truncate(count);
        Ok(())
    }

    fn add_firsts_by_value(
        &mut self,
        items: &impl Items,
        (least, span): (i64, usize),
    ) -> Result<()> {
        let (mut is_new, mut count) = (filled(span, true)?, 0);
        let mut firsts = filled(span.min(items.count()) + 1, 0)?;
        for (index, value) in items.values().enumerate() {
            firsts[count] = index as u32;
            count += usize::from(std::mem::take(&mut is_new[(value - least) as usize]));
            if count == span {
                break;
            }
        }
        firsts.truncate(count);
        self.firsts = firsts;
        Ok(())
    }

    fn add_by_hashing(&mut self, items: &impl Items, numbered: bool) -> Result<()> {
        let mut hash_table = HashTable::with_capacity(items.count().min(MODEST), End::First)?;
        in_batches(items, End::First, &mut |batch| {
            hash_table.make_room(items.count() - batch.start)?;
            let new = hash_table.add(batch, &|first, index| items.equal(first, items, index))?;
            self.add_batch(batch, new, numbered)
        })
    }

    /// Each item has been found as the first of its class. Those that are `new` are that first.
    fn add_batch(&mut self, batch: &Batch, new: u64, numbered: bool) -> Result<()> {
        let known = self.firsts.len() as u32;
        reserve(&mut self.firsts, batch.count)?;
        self.firsts.extend(ones(new).map(|place| (batch.start + place) as u32));
        if numbered {
            self.of.resize(batch.start + batch.count, 0);
            let of = &mut self.of[..];
            (known..).zip(ones(new)).for_each(|(class, place)| of[batch.start + place] = class);
            for (index, &first) in (batch.start..).zip(&batch.found[..batch.count]) {
                of[index] = of[first as usize];
            }
        }
        Ok(())
    }
}
