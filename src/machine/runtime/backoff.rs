//! When to try a formula: once it looks likely to pay, and less often while it does not.

use std::cell::{Cell, OnceCell};

use super::{Environment, Formula, Runtime};
use crate::noun::Scalar;

/// A back-off counter, with the formula that it rations.
pub struct Backoff {
    formula: OnceCell<Option<Formula>>,
    /// How many turns to let pass before the next try.
    rest: Cell<u32>,
    /// What the rest was after the latest refusal, less one for each success since.
    penalty: Cell<u32>,
}

impl Default for Backoff {
    fn default() -> Backoff {
        Backoff { formula: OnceCell::new(), rest: Cell::new(3), penalty: Cell::new(0) }
    }
}

impl Backoff {
    /// Counts a turn, and says whether to try the formula on it.
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        let rest = self.rest.get().checked_sub(1);
        rest.inspect(|&rest| self.rest.set(rest)).is_none()
    }

    /// The formula, if one has been made.
    #[inline(always)]
    pub fn ready(&self) -> Option<&Formula> {
        self.formula.get()?.as_ref()
    }

    /// The formula, which is made now if that has not been tried.
    #[inline(always)]
    pub fn formula(&self, make: impl FnOnce() -> Option<Formula>) -> Option<&Formula> {
        self.ready().or_else(|| self.prepare(make))
    }

    #[cold]
    fn prepare(&self, make: impl FnOnce() -> Option<Formula>) -> Option<&Formula> {
        // Making it may load the library, which could ask for this very formula.
        let formula = if self.formula.get().is_none() { make() } else { None };
        self.formula.get_or_init(|| formula).as_ref()
    }

    /// Tries the formula, and takes note of what that came to.
    #[inline(always)]
    pub fn attempt(
        &self,
        formula: Option<&Formula>,
        runtime: &Runtime,
        environment: &Environment,
    ) -> Option<Scalar> {
        let value = match formula {
            Some(Formula::Constant(scalar)) => return Some(*scalar),
            Some(formula) => formula.value(runtime, environment),
            None => None,
        };
        match (value, self.penalty.get()) {
            (Some(_), 0) => {}
            (Some(_), penalty) => self.penalty.set(penalty - 1),
            (None, penalty) => {
                self.penalty.set(penalty.saturating_add(1).saturating_mul(2));
                self.rest.set(self.penalty.get());
            }
        }
        value
    }
}
