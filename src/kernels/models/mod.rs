//! Each kernel against a plain model, at lengths around its block sizes and values around the limits
//! of each width. A kernel that needs its private parts for that has the test in its own file.

mod arithmetic;
mod moving;
mod order;
mod search;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::noun::Noun;

/// Lengths of no more than this that are near a power of two, or else small.
fn length(most: usize) -> impl Strategy<Value = usize> {
    let near = (2..=most.ilog2(), 0..5_usize).prop_map(|(power, step)| (1 << power) + step - 2);
    prop_oneof![1..30_usize, near].prop_map(move |length| length.min(most))
}

/// Integers with repeats, in a narrow range or a wide one, around 0 or a limit.
fn integers(count: usize) -> impl Strategy<Value = Vec<i64>> {
    let middle = select(vec![0, 0, 1 << 7, 1 << 15, 1 << 31, -1 << 31, 1 << 32, 1 << 53, i64::MAX]);
    let stride = select(vec![1, 1, 3, 1009, 1 << 32, 0x1234_5678_9abc_def1]);
    (middle, stride, select(vec![1, 5, count as i64])).prop_flat_map(
        move |(middle, stride, reach)| {
            let integer = move |step: i64| step.wrapping_mul(stride).wrapping_add(middle);
            vec((-reach..=reach).prop_map(integer), count)
        },
    )
}

/// Some items, each of this many integers.
fn table(most: usize) -> impl Strategy<Value = (Vec<i64>, usize)> {
    (length(most), select(vec![1, 1, 1, 2, 3, 4, 9]))
        .prop_flat_map(|(items, width)| (integers(items * width), Just(width)))
}

/// The items as integers, bytes, floats or boxed texts, by a number up to 3. Floats and boxes are
/// equal only where the low 16 bits are, and bytes where the low 8 are, which `keys` gives.
fn in_form(integers: &[i64], width: usize, form: u8) -> (Noun, Vec<i64>) {
    let shape = &[integers.len() / width, width][..width.min(2)];
    let mask = [-1, 0xff, 0xffff, 0xffff][usize::from(form)];
    let keys: Vec<i64> = integers.iter().map(|integer| integer & mask).collect();
    let text = |&key: &i64| Noun::text(format!("{key:05}{}", "-".repeat(key as usize % 6)));
    let noun = match form {
        0 => Noun::new(shape, keys.clone()),
        1 => Noun::new(shape, keys.iter().map(|&key| key as u8).collect()),
        2 => Noun::new(shape, keys.iter().map(|&key| (key - 100) as f64 / 7.0).collect()),
        _ => Noun::new(shape, keys.iter().map(text).collect()),
    };
    (noun, keys)
}

/// Few cases, since some are long.
fn config() -> ProptestConfig {
    ProptestConfig::with_cases(128)
}
