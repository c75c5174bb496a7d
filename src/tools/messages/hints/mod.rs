//! How to mend a mistake. Each hint knows one kind of mistake, and keeps quiet unless it sees it.

mod arguments;
mod assignments;
mod calculus;
mod foreign_names;
mod habits;
mod library;
mod names;
pub mod notation;
mod sentences;
mod spelling;

pub use foreign_names::in_j;

use super::scene::Scene;
use super::words::Word;
use crate::machine::runtime::Runtime;

/// The first hint that applies. Those that see a whole line gone wrong come before those that see
/// only what it led to.
pub fn find(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    sentences::run_together(scene)
        .or_else(|| spelling::hint(scene))
        .or_else(|| calculus::taylor(scene))
        .or_else(|| names::accidental_modifier(runtime, scene))
        .or_else(|| habits::hint(runtime, scene))
        .or_else(|| names::hint(runtime, scene))
        .or_else(|| sentences::hint(scene))
        .or_else(|| arguments::hint(scene))
        .or_else(|| library::missing_script(runtime, scene))
        .or_else(|| {
            scene.library_verb.map(|verb| format!("`jlite doc {verb}` says what it takes."))
        })
}

/// For a sentence that J accepts, what its writer may have meant by it in another language.
pub fn misread(words: &[Word], is_noun: bool) -> Option<String> {
    let unfinished = || {
        notation::comment(words)
            .or_else(|| notation::double_quotes(words))
            .or_else(|| notation::braces(words))
            .or_else(|| habits::block(words))
    };
    (!is_noun)
        .then(unfinished)
        .flatten()
        .or_else(|| assignments::update(words))
        .or_else(|| notation::minus_in_list(words))
        .or_else(|| notation::range(words))
        .or_else(|| notation::thousands(words))
}
