//! Finding where items fall among bounds that are in order.
//!
//! Each is a binary search with no branches, and several advance together, so that none waits for
//! its own last step. Many real numbers are first turned into words that sort as they do. Among a
//! few such words it is quicker to count those that come before, in vector registers.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::compare::{Ordered, compare_runs, ordinal};
use super::grade::Direction;
use crate::array::{allocate, collect, filled};
use crate::error::Result;
use crate::limits;
use crate::noun::{Kind, Noun, for_kind};

const ABREAST: usize = 16;
/// So few bounds are counted.
const FEW: usize = 24;

/// For each item-sized cell of `sought`, how many bounds come before it. Both have atoms.
pub fn intervals(bounds: &Noun, sought: &Noun, kind: Kind) -> Result<Vec<i64>> {
    let is_many = sought.len() >= ABREAST.max(bounds.len() / 4);
    match (kind, bounds.item_size()) {
        (Kind::Integer, 1) if is_many => {
            of_numbers(&bounds.atoms()?, &sought.atoms()?, |it: i64| it)
        }
        (Kind::Float, 1) if is_many => of_numbers(&bounds.atoms()?, &sought.atoms()?, ordinal),
        // The constant lets the search of a list be compiled by itself.
        (_, 1) => for_kind!(kind, T => of_items::<T>(&bounds.atoms()?, &sought.atoms()?, 1)),
        (_, size) => for_kind!(kind, T => of_items::<T>(&bounds.atoms()?, &sought.atoms()?, size)),
    }
}

/// The steps of a binary search among so many bounds.
fn steps(mut length: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let step = (length / 2).max(1);
        length = length.checked_sub(step)?;
        Some(step)
    })
}

#[inline(always)]
fn of_items<T: Ordered>(bounds: &[T], sought: &[T], size: usize) -> Result<Vec<i64>> {
    let (count, bound) = (bounds.len() / size, |index: usize| &bounds[index * size..][..size]);
    let descends = compare_runs(bound(0), bound(count - 1))?.is_gt();
    let before = if descends { Direction::Down } else { Direction::Up }.before();
    let mut indices = filled(sought.len() / size, 0_i64)?;
    for (starts, items) in indices.chunks_mut(ABREAST).zip(sought.chunks(ABREAST * size)) {
        limits::poll()?;
        for step in steps(count) {
            for (start, item) in starts.iter_mut().zip(items.chunks_exact(size)) {
                let is_past = compare_runs(bound(*start as usize + step - 1), item)? == before;
                *start += select_unpredictable(is_past, step as i64, 0);
            }
        }
    }
    Ok(indices)
}

fn of_numbers<T: Copy>(bounds: &[T], sought: &[T], word: impl Fn(T) -> i64) -> Result<Vec<i64>> {
    let flip = -i64::from(word(bounds[0]) > word(bounds[bounds.len() - 1]));
    let bounds = collect(bounds.iter().map(|&bound| word(bound) ^ flip))?;
    let search = if bounds.len() <= FEW && bounds.is_sorted() { by_counting } else { by_halving };
    let (mut indices, mut words) = (allocate(sought.len())?, [[0; ABREAST]; ABREAST]);
    for block in sought.chunks(ABREAST * ABREAST) {
        limits::poll()?;
        let places = words.as_flattened_mut().iter_mut();
        places.zip(block).for_each(|(place, &number)| *place = word(number) ^ flip);
        search(&bounds, &mut words[..block.len().div_ceil(ABREAST)]);
        indices.extend_from_slice(&words.as_flattened()[..block.len()]);
    }
    Ok(indices)
}

/// Replaces each word by its index.
#[multiversion(targets("x86_64+avx2"))]
fn by_counting(bounds: &[i64], words: &mut [[i64; ABREAST]]) {
    for words in words {
        let mut counts = [0; ABREAST];
        for &bound in bounds {
            (0..ABREAST).for_each(|lane| counts[lane] += i64::from(bound < words[lane]));
        }
        *words = counts;
    }
}

/// Replaces each word by its index.
fn by_halving(bounds: &[i64], words: &mut [[i64; ABREAST]]) {
    for words in words.as_flattened_mut().as_chunks_mut::<{ ABREAST / 2 }>().0 {
        let mut starts = [0; ABREAST / 2];
        for step in steps(bounds.len()) {
            let later = &bounds[step - 1..];
            for (start, &word) in starts.iter_mut().zip(&*words) {
                *start = select_unpredictable(later[*start] < word, *start + step, *start);
            }
        }
        *words = starts.map(|start| start as i64);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn numbers(most: usize) -> impl Strategy<Value = Vec<i64>> {
        vec(prop_oneof![-20..20_i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)], 1..most)
    }

    proptest! {
        #[test]
        fn counts_the_bounds_before(mut bounds in numbers(60), sought in numbers(600), descends: bool) {
            bounds.sort_by_key(|&bound| if descends { !bound } else { bound });
            let descends = bounds[0] > bounds[bounds.len() - 1];
            let count = |&number: &i64| {
                bounds.iter().filter(|&&it| if descends { it > number } else { it < number }).count() as i64
            };
            let wanted: Vec<i64> = sought.iter().map(count).collect();
            prop_assert_eq!(&of_numbers(&bounds, &sought, |it| it).unwrap(), &wanted);
            prop_assert_eq!(&of_items(&bounds, &sought, 1).unwrap(), &wanted);
        }
    }
}
