//! The innermost loops. Each appends its results to a vector. Where there are two arguments, one
//! that has a single atom is paired with every atom of the other.
//!
//! Those without branches are compiled for AVX-512, for AVX2 and for any processor, and the best that
//! this one has is chosen as they run.

use std::mem::needs_drop;

use multiversion::multiversion;

use super::fault::AtomResult;
use crate::limits;
use crate::noun::{append, append_all};

/// Not zero if a quick rule's result may be wrong. It is a whole word, and is looked at only once
/// for a block, so that the loop vectorises.
pub type OverflowFlag = u64;

/// Applies a rule without branches to pairs, and says whether it could. If not, nothing is added.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn pairs<A: Copy, R: Copy>(
    x: &[A],
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(A, A) -> (R, OverflowFlag),
) -> bool {
    match (x, y) {
        (&[x], y) => append_unflagged(output, y.iter(), |&y| rule(x, y)),
        (x, &[y]) => append_unflagged(output, x.iter(), |&x| rule(x, y)),
        (x, y) => append_unflagged(output, x.iter().zip(y), |(&x, &y)| rule(x, y)),
    }
}

/// Applies a rule without branches to atoms, and says whether it could. If not, nothing is added.
#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn each<A: Copy, R: Copy>(
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(A) -> (R, OverflowFlag),
) -> bool {
    append_unflagged(output, y.iter(), |&y| rule(y))
}

#[inline(always)]
fn append_unflagged<A, R>(
    output: &mut Vec<R>,
    arguments: impl ExactSizeIterator<Item = A>,
    rule: impl Fn(A) -> (R, OverflowFlag),
) -> bool {
    let (start, mut flags) = (output.len(), 0);
    append_all(
        output,
        arguments,
        #[inline(always)]
        |argument| {
            let (result, flag) = rule(argument);
            flags |= flag;
            result
        },
    );
    if flags != 0 {
        output.truncate(start);
    }
    flags == 0
}

/// Applies a rule that may fail to pairs.
pub fn careful_pairs<A, R>(
    x: &[A],
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(&A, &A) -> AtomResult<R>,
) -> AtomResult<()> {
    let (left_step, right_step) = (usize::from(x.len() > 1), usize::from(y.len() > 1));
    append(output, 0..x.len().max(y.len()), |index| {
        poll_if_large::<A>()?;
        rule(&x[index * left_step], &y[index * right_step])
    })
}

/// One step on atoms that live on the heap can take any time.
#[inline(always)]
pub fn poll_if_large<A>() -> AtomResult<()> {
    if needs_drop::<A>() {
        limits::poll()?;
    }
    Ok(())
}
