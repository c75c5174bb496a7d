//! Verbs whose monad and dyad are one function.

use crate::error::Result;
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;

/// A verb that does this with its state and its arguments, of which the left may be missing.
pub fn ambivalent<S: 'static>(
    state: S,
    apply: impl Fn(&S, &mut Runtime, Option<Noun>, Noun) -> Result<Noun> + Copy + 'static,
) -> Action {
    Action::new(
        state,
        move |state, runtime, y| apply(state, runtime, None, y),
        move |state, runtime, x, y| apply(state, runtime, Some(x), y),
    )
}
