//! What the library, which is built on the foreigns, lends back to them.

use crate::error::Result;
use crate::machine::runtime::{Action, LocaleId, Runtime};
use crate::noun::Noun;

/// The library fills this in when it is first asked for a name.
#[derive(Clone, Copy)]
pub struct Services {
    /// One of the library's verbs that are written in Rust.
    pub native: fn(&[u8]) -> Option<Action>,
    /// Defines all that the library has for a locale.
    pub complete: fn(&mut Runtime, LocaleId) -> Result<()>,
}

impl Default for Services {
    fn default() -> Services {
        Services { native: |_| None, complete: |_, _| Ok(()) }
    }
}

/// `'native' !: 'name'`. Being written so, such a verb can be shown, fixed and put in a gerund
/// like any other.
pub(super) fn native(runtime: &mut Runtime, m: &Noun, n: &Noun) -> Option<Action> {
    let name = n.slice::<u8>().filter(|_| m.slice::<u8>() == Some(b"native"))?;
    (runtime.extra::<Services>().native)(name)
}
