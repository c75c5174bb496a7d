//! The functions of `m b.` that work on the bits of integers.

use crate::kernels::atomic::{Operation, careful, total};

/// The function with this number, from 16 to 34. Only the common ones have loops of their own.
pub fn operation(number: i64) -> Option<&'static Operation> {
    OPERATIONS.get(usize::try_from(number.checked_sub(16)?).ok()?)
}

static OPERATIONS: [Operation; 19] = [
    Operation::new(&[&careful::<i64>(|_, _| Ok(0))]),
    Operation::new(&[&total(|x: i64, y| x & y)]).regrouping(),
    Operation::new(&[&careful::<i64>(|x, y| Ok(x & !y))]),
    Operation::new(&[&careful::<i64>(|x, _| Ok(*x))]),
    Operation::new(&[&careful::<i64>(|x, y| Ok(!x & y))]),
    Operation::new(&[&careful::<i64>(|_, y| Ok(*y))]),
    Operation::new(&[&total(|x: i64, y| x ^ y)]).regrouping(),
    Operation::new(&[&total(|x: i64, y| x | y)]).regrouping(),
    Operation::new(&[&careful::<i64>(|x, y| Ok(!(x | y)))]),
    Operation::new(&[&careful::<i64>(|x, y| Ok(!(x ^ y)))]).regrouping(),
    Operation::new(&[&careful::<i64>(|_, y| Ok(!y))]),
    Operation::new(&[&careful::<i64>(|x, y| Ok(x | !y))]),
    Operation::new(&[&careful::<i64>(|x, _| Ok(!x))]),
    Operation::new(&[&careful::<i64>(|x, y| Ok(!x | y))]),
    Operation::new(&[&careful::<i64>(|x, y| Ok(!(x & y)))]),
    Operation::new(&[&careful::<i64>(|_, _| Ok(-1))]),
    Operation::new(&[&total(|x: i64, y| y.rotate_left((x & 63) as u32))]),
    Operation::new(&[&total(shift)]),
    Operation::new(&[&total(signed_shift)]),
];

/// To the left, or to the right for a negative count, with zeros coming in.
#[inline(always)]
fn shift(count: i64, bits: i64) -> i64 {
    match count {
        0..64 => bits << count,
        -63..0 => (bits as u64 >> -count) as i64,
        _ => 0,
    }
}

#[inline(always)]
fn signed_shift(count: i64, bits: i64) -> i64 {
    if count < 0 { bits >> count.unsigned_abs().min(63) } else { shift(count, bits) }
}
