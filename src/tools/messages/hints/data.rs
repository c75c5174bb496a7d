//! Hints for a verb that was given the wrong data. Each corrected phrase has been run, and works.

use super::{boxes, calls, positions, provenance, text};
use crate::tools::messages::scene::Scene;
use crate::vocabulary::Part;

pub fn hint(scene: &Scene) -> Option<String> {
    scene.is_about_data().then_some(())?;
    let outermost = scene.outermost_application();
    let is_plain_verb = scene.primitive().is_none_or(|verb| verb.description().part == Part::Verb);
    let innermost = scene
        .innermost_application()
        .filter(|inner| is_plain_verb && outermost.is_none_or(|outer| outer.verb != inner.verb));
    outermost.into_iter().chain(&innermost).find_map(|application| {
        calls::namesake(scene, application)
            .or_else(|| positions::swapped(scene, application))
            .or_else(|| positions::index(scene, application))
            .or_else(|| positions::list_of_one(scene, application))
            .or_else(|| text::digits(scene, application))
            .or_else(|| positions::key(scene, application))
            .or_else(|| boxes::joined(scene, application))
            .or_else(|| boxes::unopened(scene, application))
            .or_else(|| boxes::unboxed(scene, application))
            .or_else(|| text::joined(scene, application))
            .or_else(|| calls::converted(scene, application))
            .or_else(|| provenance::emptiness(scene, application))
    })
}
