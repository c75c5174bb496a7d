//! Digits of machine integers, and the integers that digits stand for.
//!
//! Bits are moved a byte at a time. Dividing many small numbers by the same radices is done by
//! multiplying, which is several times quicker. Rows of up to eight digits have loops of their own,
//! which are unrolled.

use smallvec::SmallVec;

use crate::array::{allocate, filled};
use crate::error::Result;
use crate::noun::append_all;

/// What each digit is worth, leftmost first.
pub type Places<T> = SmallVec<[T; 8]>;

static BITS_OF_BYTE: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][7 - index % 8] = (index / 8) >> (index % 8) & 1 == 1;
        index += 1;
    }
    table
};

/// The last `width` bits of each number, where `width` is at most 64.
pub fn bits(numbers: &[i64], width: usize) -> Result<Vec<bool>> {
    // Each row is written in whole bytes, and the next row overwrites what was too much.
    let mut bits = filled(numbers.len() * width + 8, false)?;
    for (row, number) in numbers.iter().enumerate() {
        let mut rest = number << (64 - width);
        for start in (row * width..(row + 1) * width).step_by(8) {
            bits[start..start + 8].copy_from_slice(&BITS_OF_BYTE[(rest >> 56) as u8 as usize]);
            rest <<= 8;
        }
    }
    bits.truncate(numbers.len() * width);
    Ok(bits)
}

/// The number that at most 63 bits stand for.
#[inline]
pub fn value_of_bits(bits: &[bool]) -> i64 {
    /// Multiplying by this gathers the low bits of eight bytes in the top byte, in reverse.
    const GATHER: u64 = 0x8040_2010_0804_0201;
    let bytes: &[u8] = bytemuck::cast_slice(bits);
    let gather = |&eight: &[u8; 8]| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as i64;
    let Some(last) = bytes.last_chunk() else {
        return bytes.iter().fold(0, |value, &bit| value << 1 | i64::from(bit));
    };
    // The last eight may overlap those before them, with which they agree.
    let (eights, rest) = bytes.as_chunks();
    eights.iter().fold(0, |value, eight| value << 8 | gather(eight)) << rest.len() | gather(last)
}

/// The worth of each of `width` digits, unless `times` fails. One radix serves for every digit.
#[inline]
pub fn places<T: Copy + From<bool>>(
    radices: &[T],
    width: usize,
    times: impl Fn(T, T) -> Option<T>,
) -> Option<Places<T>> {
    let mut places = Places::from_elem(true.into(), width);
    for place in (1..width).rev() {
        places[place - 1] = times(places[place], radices[place.min(radices.len() - 1)])?;
    }
    Some(places)
}

/// The number that some digits stand for, unless it overflows.
#[inline]
pub fn value<T: Copy + Into<i64>>(places: &[i64], digits: &[T]) -> Option<i64> {
    let mut terms = places.iter().zip(digits);
    terms.try_fold(0_i64, |sum, (place, &digit)| sum.checked_add(place.checked_mul(digit.into())?))
}

/// `for_digits!(count, COUNT => expression)` gives `Some` of the expression, if the count is small.
macro_rules! for_digits {
    ($count:expr, $COUNT:ident => $body:expr) => {
        for_digits!(@arms $count, $COUNT, $body, 2, 3, 4, 5, 6, 7, 8)
    };
    (@arms $count:expr, $COUNT:ident, $body:expr, $($short:literal),*) => {
        match $count {
            $($short => {
                const $COUNT: usize = $short;
                Some($body)
            })*
            _ => None,
        }
    };
}

/// The number that each row of digits stands for, if rows are short and none could overflow.
pub fn small_values(places: &[i64], digits: &[i64]) -> Result<Option<Vec<i64>>> {
    fn rows<const COUNT: usize>(places: &[i64], digits: &[i64], values: &mut Vec<i64>) -> i64 {
        let (places, mut all): ([i64; COUNT], _) = (std::array::from_fn(|place| places[place]), 0);
        append_all(values, digits.as_chunks::<COUNT>().0.iter(), |row| {
            all |= row.iter().fold(0, |all, digit| all | (digit ^ digit >> 63));
            let terms = places.iter().zip(row).map(|(place, &digit)| place.wrapping_mul(digit));
            terms.fold(0, i64::wrapping_add)
        });
        all
    }
    let mut values = allocate(digits.len() / places.len())?;
    let all = for_digits!(places.len(), COUNT => rows::<COUNT>(places, digits, &mut values));
    let most = places.iter().fold(0_u64, |sum, place| sum.saturating_add(place.unsigned_abs()));
    let fits = |&all: &i64| most.saturating_mul(all as u64 + 1) <= i64::MAX as u64;
    Ok(all.filter(fits).map(|_| values))
}

/// The number that a few small digits stand for, by Horner's rule, which needs no places. One
/// radix serves for every digit.
#[inline]
pub fn lone_value(radices: &[i64], digits: &[i64]) -> Option<i64> {
    let (&first, rest) = digits.split_first()?;
    // The places are followed only so that they overflow where those of `value` do.
    let step = |(value, place): (i64, i64), (index, &digit): (usize, &i64)| {
        let radix = *radices.get(index + 1).unwrap_or(radices.last()?);
        let value = value.checked_mul(radix)?.checked_add(digit)?;
        Some((value, place.checked_mul(radix)?)).filter(|_| radix > 0 && digit | first >= 0)
    };
    Some(rest.iter().enumerate().try_fold((first, 1), step)?.0)
}

/// The digits of each number, unless one overflows. There must be a radix.
pub fn digits(radices: &[i64], numbers: &[i64]) -> Result<Option<Vec<i64>>> {
    let are_small = |numbers: &[i64]| numbers.iter().fold(0, |all, number| all | number) >> 32 == 0;
    if numbers.len() > 8 && are_small(radices) && are_small(numbers) && !radices.contains(&1) {
        return small_digits(radices, numbers).map(Some);
    }
    let mut digits = allocate(radices.len().saturating_mul(numbers.len()))?;
    let is_whole = numbers.iter().try_for_each(|&number| push_digits(&mut digits, radices, number));
    Ok(is_whole.map(|()| digits))
}

/// Appends the digits of a number, unless one overflows.
#[inline(always)]
pub fn push_digits(digits: &mut Vec<i64>, radices: &[i64], mut rest: i64) -> Option<()> {
    let start = digits.len();
    for &radix in radices.iter().rev() {
        let (quotient, digit) = divide_down(rest, radix)?;
        digits.push(digit);
        rest = quotient;
    }
    digits[start..].reverse();
    Some(())
}

/// The floor of a quotient, and the residue. A radix of zero leaves everything in the residue.
#[inline]
fn divide_down(number: i64, radix: i64) -> Option<(i64, i64)> {
    if radix == 0 {
        return Some((0, number));
    }
    let (quotient, rest) = (number.checked_div(radix)?, number % radix);
    let is_across_zero = rest != 0 && (rest < 0) != (radix < 0);
    Some(if is_across_zero { (quotient - 1, rest + radix) } else { (quotient, rest) })
}

/// Lemire's division by a reciprocal, which is exact for 32-bit numbers and radices other than 1.
fn small_digits(radices: &[i64], numbers: &[i64]) -> Result<Vec<i64>> {
    let reciprocal = |&radix: &i64| u64::MAX.checked_div(radix as u64).map_or(0, |floor| floor + 1);
    let reciprocals: Places<u64> = radices.iter().map(reciprocal).collect();
    fn rows<const COUNT: usize>(
        radices: &[i64],
        reciprocals: &[u64],
        numbers: &[i64],
    ) -> Result<Vec<i64>> {
        let mut rows = allocate(numbers.len())?;
        append_all(&mut rows, numbers.iter(), |&number| {
            let mut row = [0; COUNT];
            split(number, &radices[..COUNT], &reciprocals[..COUNT], &mut row);
            row
        });
        Ok(rows.into_flattened())
    }
    for_digits!(radices.len(), COUNT => rows::<COUNT>(radices, &reciprocals, numbers))
        .unwrap_or_else(|| {
            let mut digits = filled(radices.len().saturating_mul(numbers.len()), 0)?;
            for (row, &number) in digits.chunks_exact_mut(radices.len()).zip(numbers) {
                split(number, radices, &reciprocals, row);
            }
            Ok(digits)
        })
}

#[inline(always)]
fn split(mut rest: i64, radices: &[i64], reciprocals: &[u64], row: &mut [i64]) {
    for place in (0..row.len()).rev() {
        let quotient = ((u128::from(reciprocals[place]) * u128::from(rest as u64)) >> 64) as i64;
        row[place] = rest - quotient * radices[place];
        rest = quotient;
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn numbers(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<i64>> {
        (vec(any::<i64>(), count), 0..64, any::<bool>()).prop_map(|(all, shift, is_signed)| {
            all.iter().map(|it| (if is_signed { *it } else { it & i64::MAX }) >> shift).collect()
        })
    }

    proptest! {
        #[test]
        fn many_numbers_have_the_digits_that_each_has(radices in numbers(1..11), all in numbers(0..20)) {
            let mut wanted = Vec::new();
            let is_whole = all.iter().try_for_each(|&number| push_digits(&mut wanted, &radices, number));
            prop_assert_eq!(digits(&radices, &all).unwrap(), is_whole.map(|()| wanted));
        }

        #[test]
        fn many_rows_have_the_value_that_each_has(places in numbers(1..11), all in numbers(10..40)) {
            let wanted: Option<Vec<i64>> = all.chunks_exact(places.len()).map(|row| value(&places, row)).collect();
            let is_small = |numbers: &[i64]| numbers.iter().all(|number| number >> 28 == 0);
            match small_values(&places, &all).unwrap() {
                None => prop_assert!(!(is_small(&places) && is_small(&all) && (2..=8).contains(&places.len()))),
                values => prop_assert_eq!(values, wanted),
            }
        }

        #[test]
        fn bits_give_back_their_number(all in numbers(1..5), width in 1..64_usize) {
            let values: Vec<i64> = bits(&all, width).unwrap().chunks(width).map(value_of_bits).collect();
            prop_assert!(values.into_iter().eq(all.iter().map(|it| it & (i64::MAX >> (63 - width)))));
        }
    }
}
