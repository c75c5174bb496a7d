//! Verbs and modifiers as values, names and locales, and the state of a running interpreter.

mod action;
mod atoms;
mod backoff;
mod call_stack;
mod cells;
mod formula;
mod host;
mod locales;
mod modifier;
mod names;
mod observer;
mod purity;
mod short_lists;
mod state;
mod stores;
mod value;
mod verb;

pub use action::{Action, Shortcut, Side, no_dyad, no_monad};
pub use atoms::{atom_dyad, atom_monad};
pub use backoff::Backoff;
pub use call_stack::Layout;
pub use formula::{Callee, Environment, Formula};
pub use host::{Entry, Host, Reading, Stream};
pub use locales::{LocaleId, Locales};
pub use modifier::{Derivation, Modifier};
pub use names::Reference;
pub use observer::{Observer, Rule, Strategy};
pub use short_lists::short_insert;
pub use state::Runtime;
pub use value::{Definition, Form, Value};
pub use verb::{Verb, VerbIdentity};
