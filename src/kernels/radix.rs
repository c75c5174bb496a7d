//! Digits of machine integers, and the integers that digits stand for.
//!
//! Bits are moved a byte at a time. Dividing many small numbers by the same radices is done by
//! multiplying, which is several times quicker.

use smallvec::SmallVec;

use crate::array::{allocate, filled};
use crate::error::Result;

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
    let (bytes, rest) = bytemuck::cast_slice::<bool, u8>(bits).as_chunks::<8>();
    let gathered = bytes.iter().map(|&byte| u64::from_le_bytes(byte).wrapping_mul(GATHER) >> 56);
    let value = gathered.fold(0, |value, byte| value << 8 | byte as i64);
    rest.iter().fold(value, |value, &bit| value << 1 | i64::from(bit))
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
    let is_small = |number: &i64| u32::try_from(*number).is_ok();
    if numbers.len() > 8 && radices.iter().chain(numbers).all(is_small) && !radices.contains(&1) {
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
    let mut digits = filled(radices.len().saturating_mul(numbers.len()), 0)?;
    for (row, &number) in digits.chunks_exact_mut(radices.len()).zip(numbers) {
        let mut rest = number;
        for ((digit, radix), &reciprocal) in row.iter_mut().zip(radices).zip(&*reciprocals).rev() {
            let quotient = ((u128::from(reciprocal) * u128::from(rest as u64)) >> 64) as i64;
            *digit = rest - quotient * radix;
            rest = quotient;
        }
    }
    Ok(digits)
}
