//! How a rule fails.

use crate::error::{Cause, Error};

/// Why a rule gave no result for some atoms. It is small, so that loops can return it.
pub enum Fault {
    /// The result is not of this rule's type, so the next rule must give it.
    Wider,
    Error(Error),
}

/// What a rule makes of some atoms.
pub type AtomResult<T> = Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault::Error(error)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault::Error(cause.into())
    }
}

/// Where no rule is left to try, a result that fits no type has no value.
impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        match fault {
            Fault::Wider => Cause::Indeterminate.into(),
            Fault::Error(error) => error,
        }
    }
}
