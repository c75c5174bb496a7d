//! Verbs and modifiers as values, names and locales, and the state of a running interpreter.

mod action;
mod call_stack;
mod cells;
mod effects;
mod host;
mod locales;
mod modifier;
mod names;
mod observer;
mod speculation;
mod state;
mod stepping;
mod stores;
mod value;
mod verb;

pub use action::{Action, Making, Side, no_dyad, no_monad};
pub use call_stack::{Layout, REGISTERS, Slot};
pub use effects::Effects;
pub(crate) use host::delegate;
pub use host::{Entry, Host, Reading, Stream};
pub use locales::{LocaleId, Locales, Names};
pub use modifier::{Derivation, Modifier};
pub use names::Reference;
pub use observer::{Observer, Progress, Rule, Strategy};
pub use speculation::Speculation;
pub use state::{Captured, Runtime};
pub use stepping::{FailedCall, Snapshot, Stepper};
pub use value::{Definition, Form, Value};
pub use verb::{Verb, taken};
