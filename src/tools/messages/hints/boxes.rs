//! Hints for a box where its contents were wanted, and the other way round.

use super::provenance::whence;
use crate::error::{Cause, Class};
use crate::machine::runtime::Side;
use crate::noun::Noun;
use crate::tools::messages::application::{Application, Mend};
use crate::tools::messages::origins::Quality;
use crate::tools::messages::phrases::{atom, code};
use crate::tools::messages::scene::Scene;
use crate::vocabulary::Primitive;

/// Boxes joined to what is not boxed.
pub fn joined(scene: &Scene, application: &Application) -> Option<String> {
    use Primitive::{Amend, Append, Laminate, Stitch};
    let verb =
        application.primitive.filter(|verb| matches!(verb, Append | Stitch | Laminate | Amend))?;
    let find =
        |has_boxes| application.arguments().find(|(_, given)| given.noun.has_boxes() == has_boxes);
    let ((boxed_side, boxed), (side, plain)) = (find(true)?, find(false)?);
    matches!(scene.facts.cause, Cause::Mixed(..)).then_some(())?;
    let offer = |side, verb| application.offer(scene.trial(), [Mend::before(side, verb)]);
    // One box beside a plain array was more likely picked from a list, and never opened.
    let is_stray = boxed.noun.rank() == 0 && (verb != Amend || boxed_side == Side::Left);
    if is_stray && let Some(offer) = offer(boxed_side, ">") {
        let whence = whence(scene, boxed, Quality::Box);
        return Some(format!(
            "{whence}A box joins only other boxes. To use what is in it, open it: {offer}."
        ));
    }
    let is_item_by_item =
        matches!(verb, Stitch | Laminate) && plain.noun.tally() == boxed.noun.tally();
    let (what, boxing) = match plain.noun.rank() {
        _ if verb == Amend && side == Side::Right => {
            (format!("each {}", atom(plain.noun.kind())), "<\"0")
        }
        1 if is_item_by_item => (format!("each {}", atom(plain.noun.kind())), "<\"0"),
        2 if is_item_by_item => ("each row".into(), "<\"1"),
        _ => ("the other argument".into(), "<"),
    };
    Some(format!(
        "A box joins only other boxes. Box {what} with `{boxing}`: {}.",
        offer(side, boxing)?
    ))
}

/// Boxes given to a verb that works on what is in them.
pub fn unopened(scene: &Scene, application: &Application) -> Option<String> {
    let is_joining = matches!(scene.facts.cause, Cause::Mixed(..)) && scene.library_verb.is_none();
    if scene.facts.cause.class() != Class::Domain || is_joining {
        return None;
    }
    let (_, boxed) = application.arguments().find(|(_, given)| given.noun.has_boxes())?;
    let sides = application.arguments().filter(|(_, given)| given.noun.has_boxes());
    let opened = sides
        .map(|(side, _)| Mend::before(side, ">"))
        .chain(application.before_each(Noun::has_boxes, ">"));
    let (inside, deep) = (format!("{}&.>", application.verb), format!("{} L:0", application.verb));
    // Beside boxes of lists, a plain list is meant whole.
    let whole = application.before_each(|noun| !noun.has_boxes() && noun.rank() > 0, "<");
    let each = Mend { verb: Some(&inside), ..whole.unwrap_or_default() };
    let holds_lists = boxed.noun.slice::<Noun>()?.iter().any(|contents| contents.rank() > 0);
    let first = (holds_lists && boxed.noun.rank() > 0).then_some(each);
    let offer = application
        .offer(scene.trial(), first.into_iter().chain(opened).chain([each, Mend::verb(&deep)]))?;
    Some(match boxed.noun.rank() {
        0 => format!("{}Open the box with `>`: {offer}.", whence(scene, boxed, Quality::Box)),
        _ => {
            format!("Open the boxes with `>`, or work inside each with {}: {offer}.", code(&inside))
        }
    })
}

/// `'Hi ' ,&.> names`
pub fn unboxed(scene: &Scene, application: &Application) -> Option<String> {
    matches!(scene.facts.cause.class(), Class::Length | Class::Rank).then_some(())?;
    application.arguments().find(|(_, given)| given.noun.has_boxes())?;
    let (side, _) = application
        .arguments()
        .find(|(_, given)| !given.noun.has_boxes() && given.noun.rank() > 0)?;
    Some(format!(
        "Each atom of a plain list is paired with a box of its own. To use the list \
         whole, box it: {}.",
        application.offer(scene.trial(), [Mend::before(side, "<")])?
    ))
}
