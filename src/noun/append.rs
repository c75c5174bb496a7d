//! Writing results straight into a vector's spare room. Filling that room first takes a quarter of
//! the time of array arithmetic, and `extend` is a call that is not compiled for the caller's vector
//! instructions.
#![allow(unsafe_code)]

use std::convert::Infallible;

/// Appends a result for each argument.
#[inline(always)]
pub fn append_all<A, R>(
    output: &mut Vec<R>,
    arguments: impl ExactSizeIterator<Item = A>,
    mut rule: impl FnMut(A) -> R,
) {
    // Unless it is inlined, the closure is compiled without vector instructions.
    let Ok(()) = append::<_, _, Infallible>(
        output,
        arguments,
        #[inline(always)]
        |argument| Ok(rule(argument)),
    );
}

/// Appends a result for each argument, up to the first that fails.
#[inline(always)]
pub fn append<A, R, E>(
    output: &mut Vec<R>,
    arguments: impl ExactSizeIterator<Item = A>,
    mut rule: impl FnMut(A) -> Result<R, E>,
) -> Result<(), E> {
    output.reserve(arguments.len());
    let (mut length, mut outcome) = (output.len(), Ok(()));
    for (place, argument) in output.spare_capacity_mut().iter_mut().zip(arguments) {
        match rule(argument) {
            Ok(result) => _ = place.write(result),
            Err(error) => {
                outcome = Err(error);
                break;
            }
        }
        length += 1;
    }
    // SAFETY: `length` went up by one for each place that was written, in order from the first
    // spare one, so it is within the capacity and every place below it holds a value.
    unsafe { output.set_len(length) };
    outcome
}
