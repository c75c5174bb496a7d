//! How to mend a mistake. Each hint knows one kind of mistake, and keeps quiet unless it sees it.

mod arguments;
mod habits;
mod library;
mod names;
mod sentences;
mod spelling;

pub use habits::{double_quotes, foreign_operator};

use super::scene::Scene;
use crate::runtime::Runtime;

/// The first hint that applies. Those that see a whole line gone wrong come before those that see
/// only what it led to.
pub fn find(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    sentences::run_together(scene)
        .or_else(|| spelling::hint(scene))
        .or_else(|| habits::hint(scene))
        .or_else(|| names::hint(runtime, scene))
        .or_else(|| sentences::hint(scene))
        .or_else(|| arguments::hint(scene))
        .or_else(|| {
            scene.library_verb.map(|verb| format!("`jlite doc {verb}` says what it takes."))
        })
}
