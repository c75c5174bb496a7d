//! The innermost loops. Each appends its results to a vector. Where there are two arguments, one
//! that has a single atom is paired with every atom of the other.

use std::mem::needs_drop;

use multiversion::multiversion;

use super::fault::Outcome;
use crate::limits;

/// Not zero if a quick rule's result may be wrong. It is a whole word, and is looked at only once
/// for a block, so that the loop vectorises.
pub type Doubt = u64;

/// Applies a rule without branches to pairs, and says whether it could. If not, nothing is added.
#[multiversion(targets("x86_64+avx2"))]
pub fn pairs<A: Copy, R: Copy + Default>(
    x: &[A],
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(A, A) -> (R, Doubt),
) -> bool {
    let count = x.len().max(y.len());
    match (x, y) {
        (&[x], y) => append(output, count, y.iter(), |&y| rule(x, y)),
        (x, &[y]) => append(output, count, x.iter(), |&x| rule(x, y)),
        (x, y) => append(output, count, x.iter().zip(y), |(&x, &y)| rule(x, y)),
    }
}

/// Applies a rule without branches to atoms, and says whether it could. If not, nothing is added.
#[multiversion(targets("x86_64+avx2"))]
pub fn each<A: Copy, R: Copy + Default>(
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(A) -> (R, Doubt),
) -> bool {
    append(output, y.len(), y.iter(), |&y| rule(y))
}

#[inline(always)]
fn append<A, R: Copy + Default>(
    output: &mut Vec<R>,
    count: usize,
    arguments: impl Iterator<Item = A>,
    rule: impl Fn(A) -> (R, Doubt),
) -> bool {
    let start = output.len();
    output.resize(start + count, R::default());
    let mut doubts = 0;
    for (place, argument) in output[start..].iter_mut().zip(arguments) {
        let (result, doubt) = rule(argument);
        *place = result;
        doubts |= doubt;
    }
    if doubts != 0 {
        output.truncate(start);
    }
    doubts == 0
}

/// Applies a rule that may fail to pairs.
pub fn careful_pairs<A, R>(
    x: &[A],
    y: &[A],
    output: &mut Vec<R>,
    rule: impl Fn(&A, &A) -> Outcome<R>,
) -> Outcome<()> {
    let (left_step, right_step) = (usize::from(x.len() > 1), usize::from(y.len() > 1));
    for index in 0..x.len().max(y.len()) {
        poll_if_large::<A>()?;
        output.push(rule(&x[index * left_step], &y[index * right_step])?);
    }
    Ok(())
}

/// One step on atoms that live on the heap can take any time.
#[inline(always)]
pub fn poll_if_large<A>() -> Outcome<()> {
    if needs_drop::<A>() {
        limits::poll()?;
    }
    Ok(())
}
