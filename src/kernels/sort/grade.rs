//! The permutation that puts items in order, keeping equal ones as they were.
//!
//! Each item gives a series of words that sort as it does. An index is packed under its item's first
//! word, so that sorting integers is stable and needs no second array; ties go on to the next word.
//! Rows that fit in one word are packed first. Bytes, and words from a narrow range, are counted.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::compare::{Ordered, compare_runs, ordinal};
use super::merge::merge_sort;
use super::packing::pack_rows;
use super::radix::{self, distribute, extremes, ranks, sort_integers};
use crate::array::{collect, filled};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Symbol};

/// Which way to sort. Equal items keep their order either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
}

impl Direction {
    /// How an item compares with one that it must stand before.
    pub fn before(self) -> Ordering {
        if self == Direction::Up { Ordering::Less } else { Ordering::Greater }
    }

    /// The bits to flip in a word so that ascending order is this order.
    pub(super) fn mask(self) -> i64 {
        -i64::from(self == Direction::Down)
    }
}

/// So few items are sorted by comparison.
const FEW: usize = 20;
/// Items that agree in this many words are sorted by comparison.
const MOST_WORDS: usize = 32;

pub fn grade(y: &Noun, direction: Direction) -> Result<Vec<i64>> {
    grade_runs(y, y.tally(), direction)
}

/// The grade of each run of `length` items, of which there must be a whole number.
pub fn grade_runs(y: &Noun, length: usize, direction: Direction) -> Result<Vec<i64>> {
    let words = match (y.kind(), y.item_size(), y.tally()) {
        (Kind::Integer, size @ 2..=16, count @ 16..) => pack_rows::<i64>(&[y], size, count)?,
        (Kind::Boolean, size @ 2..=16, count @ 16..) => pack_rows::<bool>(&[y], size, count)?,
        (Kind::Character, size @ 2..=8, count @ 16..) => pack_rows::<u8>(&[y], size, count)?,
        (Kind::Character, 1, count @ 64..) if count == length => {
            return grade_bytes(&y.atoms()?, direction);
        }
        (Kind::Boolean, 1, count @ 64..) if count == length => {
            return grade_bytes(bytemuck::cast_slice(&y.atoms::<bool>()?), direction);
        }
        _ => None,
    };
    if let Some(words) = words {
        return grade_runs(&Noun::list(words), length, direction);
    }
    let mut order = collect((0..y.tally()).map(|index| index as i64))?;
    if y.is_empty() {
        return Ok(order);
    }
    if length <= TINY_RUN
        && y.rank() == 1
        && let Some(words) = whole_words(y)?
    {
        grade_by_counting(&words, length, direction, &mut order);
        return Ok(order);
    }
    let mut job = Job { y, length, direction, order: &mut order };
    match y.kind() {
        Kind::Boolean => job.by_bits(),
        Kind::Character => job.by_bytes(),
        Kind::Wide | Kind::Unicode => job.by_atoms(|&code: &u32| code.into()),
        Kind::Integer => job.by_atoms(|&integer: &i64| integer),
        Kind::Float => job.by_atoms(|&float: &f64| ordinal(float)),
        Kind::Complex => job.by_first_atom(1, |number: &Complex, _| ordinal(number.re)),
        Kind::Extended => job.by_first_atom(1, |big: &Extended, _| ordinal(big.to_f64().value())),
        Kind::Rational => job.by_first_atom(1, |exact: &Rational, _| ordinal(exact.to_float())),
        Kind::Symbol => job.by_first_atom(2, |name: &Symbol, level| text_word(name.text(), level)),
        Kind::Boxed => job.by_contents(),
    }?;
    Ok(order)
}

/// Bytes are counted, and each index then goes straight to its place.
fn grade_bytes(bytes: &[u8], direction: Direction) -> Result<Vec<i64>> {
    let (mut order, mut places, mut start) = (filled(bytes.len(), 0)?, [0_usize; 256], 0);
    let values = || bytes.iter().map(|byte| usize::from(byte ^ direction.mask() as u8));
    values().for_each(|value| places[value] += 1);
    places.iter_mut().for_each(|size| start += std::mem::replace(size, start));
    for (index, value) in (0..).zip(values()) {
        order[places[value]] = index;
        places[value] += 1;
    }
    Ok(order)
}

const TINY_RUN: usize = 8;

/// A word for each atom, if one word is enough to order atoms of this type.
fn whole_words(y: &Noun) -> Result<Option<Cow<'_, [i64]>>> {
    Ok(Some(match y.kind() {
        Kind::Boolean | Kind::Integer => y.atoms()?,
        Kind::Character => collect(y.atoms::<u8>()?.iter().map(|&byte| byte.into()))?.into(),
        Kind::Float => collect(y.atoms()?.iter().map(|&float| ordinal(float)))?.into(),
        _ => return Ok(None),
    }))
}

/// In a very short run, an atom's place is the number of those that come before it, which takes no
/// branches to count.
fn grade_by_counting(atoms: &[i64], length: usize, direction: Direction, order: &mut [i64]) {
    let flip = direction.mask();
    for (run, order) in atoms.chunks_exact(length).zip(order.chunks_exact_mut(length)) {
        for (index, atom) in run.iter().enumerate() {
            let precedes = |(place, other): &(usize, &i64)| {
                (*other ^ flip < atom ^ flip) | (*other == atom) & (*place < index)
            };
            order[run.iter().enumerate().filter(precedes).count()] = index as i64;
        }
    }
}

/// Seven bytes of a text as one word, the first the most significant.
#[inline(always)]
fn text_word(text: &[u8], level: usize) -> i64 {
    let rest = text.get(level * 7..).unwrap_or(&[]);
    match rest.first_chunk() {
        Some(&bytes) => (u64::from_be_bytes(bytes) >> 8) as i64,
        None => {
            rest.iter().fold(0, |word, &byte| word << 8 | i64::from(byte)) << (56 - 8 * rest.len())
        }
    }
}

struct Job<'a> {
    y: &'a Noun,
    length: usize,
    direction: Direction,
    order: &'a mut [i64],
}

impl Job<'_> {
    fn by_bits(&mut self) -> Result<()> {
        const BITS: usize = 24;
        self.by_words(self.y.item_size().div_ceil(BITS), true, |item: &[bool], level| {
            item[level * BITS..].iter().take(BITS).fold(0, |word, &bit| word << 1 | i64::from(bit))
        })
    }

    fn by_bytes(&mut self) -> Result<()> {
        match self.y.item_size() {
            1 => self.by_atoms(|&byte: &u8| byte.into()),
            size => self.by_words(size.div_ceil(7), true, text_word),
        }
    }

    fn by_atoms<T: Ordered>(&mut self, word: impl Fn(&T) -> i64) -> Result<()> {
        self.by_words(self.y.item_size(), true, |item, level| word(&item[level]))
    }

    fn by_first_atom<T: Ordered>(
        &mut self,
        levels: usize,
        word: impl Fn(&T, usize) -> i64,
    ) -> Result<()> {
        self.by_words(levels, false, |item, level| word(&item[0], level))
    }

    /// Boxes have words if they all hold texts, or all hold real numbers and have one rank.
    fn by_contents(&mut self) -> Result<()> {
        let boxes = self.y.atoms::<Noun>()?;
        let all = |test: &dyn Fn(&Noun) -> bool| {
            boxes.iter().step_by(self.y.item_size()).all(|held| !held.is_sparse() && test(held))
        };
        let rank = boxes[0].rank();
        let is_whole = |kind| matches!(kind, Kind::Boolean | Kind::Integer);
        let is_real = |kind| is_whole(kind) || kind == Kind::Float;
        if all(&|held| held.rank() == 1 && (held.kind() == Kind::Character || held.is_empty())) {
            self.by_first_atom(4, |held: &Noun, level| {
                text_word(held.slice().unwrap_or(&[]), level)
            })
        } else if rank <= 1 && all(&|held| held.rank() == rank && is_whole(held.kind())) {
            self.by_first_atom(8, |held: &Noun, level| {
                let bit = || held.slice::<bool>()?.get(level).map(|&bit| bit.into());
                let integer = held.slice::<i64>().and_then(|all| all.get(level).copied());
                integer.or_else(bit).unwrap_or(i64::MIN)
            })
        } else if rank <= 1 && all(&|held| held.rank() == rank && is_real(held.kind())) {
            self.by_first_atom(1, |held: &Noun, _| {
                let first = (!held.is_empty()).then(|| held.atom_at(0)?.scalar());
                first.and_then(Result::ok).map_or(i64::MIN, ordinal)
            })
        } else {
            self.by_first_atom(0, |_: &Noun, _| 0)
        }
    }

    /// Sorts by some levels of words, of which an item that comes earlier never has a greater.
    /// They are `decisive` if items with the same words are equal.
    fn by_words<T: Ordered>(
        &mut self,
        levels: usize,
        decisive: bool,
        word: impl Fn(&[T], usize) -> i64,
    ) -> Result<()> {
        let (atoms, size) = (self.y.atoms::<T>()?, self.y.item_size());
        let (atoms, mask, before) = (&atoms[..], self.direction.mask(), self.direction.before());
        let item = move |index: i64| &atoms[index as usize * size..][..size];
        let grader = Grader {
            word: move |index, level| word(item(index), level) ^ mask,
            precedes: move |one, other| Ok(compare_runs(item(one), item(other))? == before),
            levels,
            decisive,
            index_bits: self.order.len().ilog2() + 1,
        };
        let mut spare = filled(self.length, 0)?;
        for (start, run) in (0..).step_by(self.length).zip(self.order.chunks_mut(self.length)) {
            grader.sort(run, &mut spare, 0)?;
            if start > 0 {
                run.iter_mut().for_each(|index| *index -= start);
            }
        }
        Ok(())
    }
}

struct Grader<W, P> {
    word: W,
    precedes: P,
    levels: usize,
    decisive: bool,
    index_bits: u32,
}

impl<W: Fn(i64, usize) -> i64, P: Fn(i64, i64) -> Result<bool>> Grader<W, P> {
    /// Sorts the ascending indices of items that agree in all the words before this level.
    fn sort(&self, order: &mut [i64], spare: &mut [i64], level: usize) -> Result<()> {
        if level == self.levels && self.decisive {
            return Ok(());
        }
        limits::poll()?;
        let is_last = self.decisive && level + 1 == self.levels;
        let is_spent = level == self.levels.min(MOST_WORDS) || self.index_bits > 32;
        if is_spent || order.len() <= FEW && !is_last {
            return merge_sort(order, &self.precedes);
        }
        let words = &mut spare[..order.len()];
        words.iter_mut().zip(&*order).for_each(|(word, &index)| *word = (self.word)(index, level));
        if is_last && order.len() <= radix::FEW {
            let ranks = ranks(words);
            words.copy_from_slice(order);
            words.iter().zip(ranks).for_each(|(&index, rank)| order[usize::from(rank)] = index);
            return Ok(());
        }
        let (least, most) = extremes(words, |word| word);
        let span = most.abs_diff(least);
        if span == 0 {
            return self.sort(order, spare, level + 1);
        }
        // Each index is sorted under as many of its word's leading bits as there is room for.
        let (shift, index_mask) = (self.index_bits, (1 << self.index_bits) - 1);
        let lost = (span.ilog2() + 1 + shift).saturating_sub(63);
        for (word, index) in words.iter_mut().zip(&*order) {
            *word = ((word.wrapping_sub(least) as u64 >> lost) << shift) as i64 | index;
        }
        if is_last && span < order.len().min(1 << 16) as u64 {
            let entries = words.iter().map(|word| ((word >> shift) as usize, word & index_mask));
            let mut sizes = filled(span as usize + 1, 0)?;
            entries.clone().for_each(|(value, _)| sizes[value] += 1);
            distribute(entries, &mut sizes, order);
            return Ok(());
        }
        sort_integers(words, order)?;
        order.iter_mut().zip(&*words).for_each(|(index, word)| *index = word & index_mask);
        if is_last && lost == 0 {
            return Ok(());
        }
        let is_tie = |pair: &[i64]| pair[0] ^ pair[1] <= index_mask;
        let mut end = 0;
        while let Some(step) = words[end..].windows(2).position(is_tie) {
            let start = end + step;
            end = start + 1 + words[start..].windows(2).take_while(|pair| is_tie(pair)).count();
            let level = level + usize::from(lost == 0);
            self.sort(&mut order[start..end], &mut words[start..end], level)?;
        }
        Ok(())
    }
}
