//! How to mend a mistake. Each hint knows one kind of mistake, and keeps quiet unless it sees it.

mod arguments;
mod assignments;
mod boxes;
mod calculus;
mod calls;
mod data;
mod foreign_names;
mod habits;
pub mod keywords;
mod library;
pub mod matching;
pub mod members;
mod names;
pub mod notation;
mod positions;
mod premature;
mod provenance;
mod sentences;
mod spelling;
mod text;

pub use foreign_names::in_j;
pub use provenance::failed_read;

use super::scene::Scene;
use super::words::Word;
use crate::machine::runtime::Runtime;

/// The first hint that applies. Those that see a whole line gone wrong come before those that see
/// only what it led to.
pub fn find(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    provenance::hint(scene)
        .or_else(|| text::executed(scene))
        .or_else(|| text::words(scene))
        .or_else(|| sentences::run_together(scene))
        .or_else(|| members::hint(runtime, &scene.words, &scene.locals, scene.trial()))
        .or_else(|| spelling::hint(scene))
        .or_else(|| calculus::taylor(scene))
        .or_else(|| names::accidental_modifier(runtime, scene))
        .or_else(|| premature::hint(runtime, scene))
        .or_else(|| positions::assigned_item(scene))
        .or_else(|| habits::hint(runtime, scene))
        .or_else(|| keywords::connective(scene))
        .or_else(|| names::hint(runtime, scene))
        .or_else(|| sentences::hint(scene))
        .or_else(|| data::hint(scene))
        .or_else(|| arguments::hint(scene))
        .or_else(|| library::missing_script(runtime, scene))
        .or_else(|| {
            let verb = scene.library_verb?;
            let purpose = calls::purpose(verb.text()).map(|purpose| purpose + " ");
            Some(format!("{}`jlite doc {verb}` says what it takes.", purpose.unwrap_or_default()))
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
        .or_else(|| assignments::update(words, |_| true))
        .or_else(|| positions::replaced_whole(words))
        .or_else(|| Some(premature::spaceless_definition(words)?.1))
        .or_else(|| notation::unspaced_product(words))
        .or_else(|| notation::minus_in_list(words))
        .or_else(|| notation::range(words))
        .or_else(|| notation::thousands(words))
}
