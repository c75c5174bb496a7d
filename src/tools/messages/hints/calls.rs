//! Hints for a verb of the library that was given what it does not take.

use crate::machine::library;
use crate::machine::runtime::Side;
use crate::tools::messages::application::{Application, Mend};
use crate::tools::messages::scene::Scene;

/// `split` is not what other languages call so.
pub fn namesake(scene: &Scene, application: &Application) -> Option<String> {
    scene.library_verb.filter(|verb| verb.text() == "split" && application.verb == "split")?;
    let (x, y) = application.pair().filter(|(x, y)| x.kind().is_text() && y.kind().is_text())?;
    let mend = Mend { is_swapped: x.len() > y.len(), ..Mend::verb("splitstring") };
    Some(format!(
        "`split` takes a count, and cuts once. To cut at each separator, write {}. For lines \
         there is `cutLF`, and `<;._2` for text that ends with its separator.",
        application.offer(scene.trial(), [mend])?
    ))
}

/// An argument that needs to be made text, or boxed.
pub fn converted(scene: &Scene, application: &Application) -> Option<String> {
    let verb = scene.library_verb.filter(|verb| verb.text() == application.verb)?;
    let has_text = application.arguments().any(|(_, given)| given.noun.kind().is_text());
    let conversions =
        application.arguments().collect::<Vec<_>>().into_iter().rev().flat_map(|(side, given)| {
            let noun = &given.noun;
            let holds_numbers = noun.kind().is_numeric() || noun.has_boxes();
            let verbs = [
                (noun.kind().is_numeric() && has_text).then_some(("\":", "text")),
                (holds_numbers && side == Side::Right && noun.rank() > 0)
                    .then_some(("\":&.>", "boxes of text")),
                (noun.kind().is_text() && noun.rank() == 2)
                    .then_some(("<\"1", "a box for each row")),
                (noun.kind().is_numeric() && !has_text).then_some(("\":", "text")),
            ];
            verbs.into_iter().flatten().map(move |(verb, what)| (Mend::before(side, verb), what))
        });
    let mut offers = conversions
        .filter_map(|(mend, what)| Some((application.offer(scene.trial(), [mend])?, what)));
    let (offer, what) = offers.next()?;
    Some(format!("{} It works with {what}: {offer}.", purpose(verb.text())?))
}

/// What the library says of its verb.
pub fn purpose(verb: &str) -> Option<String> {
    Some(format!("`{verb}`: {}", library::named(verb).next()?.summary()))
}
