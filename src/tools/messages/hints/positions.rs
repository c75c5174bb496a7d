//! Hints about indices, counts, and which side of a verb they go on.

use super::provenance::whence;
use crate::error::{Cause, Class};
use crate::machine::runtime::Side;
use crate::noun::{Kind, Noun};
use crate::syntax::Lexeme;
use crate::tools::messages::application::{Application, Mend};
use crate::tools::messages::literals::{enclosed, unenclosed};
use crate::tools::messages::origins::Quality;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::trial::Verdict;
use crate::tools::messages::words::{Word, source};
use crate::vocabulary::{Part, Primitive};

/// `table { 1 2`, `list {. 2`, `words joinstring ' '`
pub fn swapped(scene: &Scene, application: &Application) -> Option<String> {
    use Primitive::{Drop, Fetch, From, Reverse, Shape, Take, Tally};
    let ((x, y), verb) = (application.pair()?, &application.verb);
    let is_data =
        !y.is_empty() && (x.len() > y.len() || !x.kind().is_numeric() && y.kind().is_numeric());
    let is_mask = y.kind() == Kind::Boolean && x.kind() != Kind::Boolean && x.tally() == y.tally();
    let what = match application.primitive {
        // Indices that overshoot by one were more likely counted from 1.
        Some(From) if x.rank() == 1 && y.rank() > 0 && largest(x) == Some(y.tally() as i64) => {
            return None;
        }
        Some(From | Fetch) if is_data => "index",
        Some(Take | Drop | Reverse) if is_data && y.len() <= x.rank() => "count",
        Some(Shape) if is_data => "shape",
        Some(Tally) if is_mask || is_data && y.rank() == 0 => "count or the mask",
        None if scene.library_verb.is_some_and(|name| name.text() == verb) => {
            let offer = application.offer(scene.trial(), [Mend::SWAP])?;
            return Some(format!(
                "`{verb}` takes its arguments the other way round: write {offer}."
            ));
        }
        _ => return None,
    };
    let names_an_atom =
        application.primitive == Some(From) && x.rank() > 1 && y.shape() == [x.rank()];
    let boxed = names_an_atom.then_some(Mend { left: "<", ..Mend::SWAP });
    let offer = application.offer(scene.trial(), boxed.into_iter().chain([Mend::SWAP]))?;
    Some(format!(
        "The {what} goes on the left of `{verb}`, and the array on the right: write {offer}."
    ))
}

fn largest(numbers: &Noun) -> Option<i64> {
    numbers.atoms::<i64>().ok()?.iter().copied().max()
}

/// An index or a count of the wrong sort.
pub fn index(scene: &Scene, application: &Application) -> Option<String> {
    use Primitive::{Fetch, From, Stitch, Tally};
    let offer = |mend| application.offer(scene.trial(), [mend]);
    if let Cause::Inconvertible { found, wanted: Kind::Integer } = &scene.facts.cause {
        let (side, given) =
            application.arguments().find(|(_, given)| Quality::Fraction.is_in(&given.noun))?;
        let offer = offer(Mend::before(side, "<.")).filter(|_| Quality::Fraction.is_in(found));
        if let Some(offer) = offer {
            let whence = whence(scene, given, Quality::Fraction);
            return Some(format!(
                "{whence}`<.` rounds down to a whole number, and `>.` rounds up: {offer}."
            ));
        }
    }
    let (x, y) = application.pair()?;
    Some(match (application.primitive?, scene.facts.cause.class()) {
        (From | Fetch, Class::Index) if y.rank() == 0 => {
            let whence = whence(scene, &application.y, Quality::Box);
            match offer(Mend::before(Side::Right, ">")).filter(|_| y.has_boxes()) {
                Some(offer) => {
                    format!("{whence}A box is one atom. To index what is in it, write {offer}.")
                }
                None => "The right argument is an atom, and not a list.".into(),
            }
        }
        (From, Class::Index) if y.rank() > 1 && x.shape() == [y.rank()] => format!(
            "Each number picks a whole item. For one atom, box an index for each axis: {}.",
            offer(Mend::before(Side::Left, "<"))?
        ),
        (From, Class::Index) if y.rank() == 2 && largest(x)? > y.tally() as i64 => {
            format!("`{{` picks rows. For a column, write {}.", offer(Mend::verb("{\"1"))?)
        }
        (From, Class::Length) if y.rank() == 1 && x.has_boxes() && x.rank() == 0 => format!(
            "A boxed list has an index for each axis, and this array has one. For \
             several items, write {}.",
            offer(Mend::before(Side::Left, ">"))?
        ),
        (Stitch, Class::Length) if x.rank() == 2 && y.shape() == &x.shape()[1..] => format!(
            "`,.` adds a column, which needs an atom for each row. To add a row, write {}.",
            offer(Mend::verb(","))?
        ),
        (Tally, Class::Length) if x.kind() == Kind::Integer && x.rank() == 1 && largest(x)? > 1 => {
            format!(
                "`#` takes a count for each item. To pick items by their indices, write {}.",
                offer(Mend::verb("{"))?
            )
        }
        _ => return None,
    })
}

/// `'key' { dictionary`
pub fn key(scene: &Scene, application: &Application) -> Option<String> {
    let x = &application.x.as_ref()?.noun;
    let key = x.slice::<Noun>().and_then(<[Noun]>::first).unwrap_or(x);
    let is_lookup = matches!(application.primitive?, Primitive::From | Primitive::Fetch);
    (is_lookup && key.kind().is_text() && scene.facts.cause.class() == Class::Domain).then(|| {
        "An index is a number. To look up by a key, keep the keys in a list of their own, and \
         find the place with `i.`, as in `(keys i. <'key') { values`."
            .into()
    })
}

/// `list % $ list`
pub fn list_of_one(scene: &Scene, application: &Application) -> Option<String> {
    use Cause::{Disagreement, NotAnAtom, UnequalTallies};
    matches!(scene.facts.cause, Disagreement { .. } | UnequalTallies { .. } | NotAnAtom { .. })
        .then_some(())?;
    let (side, given) =
        application.arguments().find(|(_, given)| Quality::ListOfOne.is_in(&given.noun))?;
    let offer = application.offer(scene.trial(), [Mend::before(side, "{.")])?;
    let whence = whence(scene, given, Quality::ListOfOne);
    let count = if whence.starts_with("`$") { " `#` gives a length as an atom." } else { "" };
    Some(format!(
        "{whence}A list of one item is not an atom, and only an atom is paired with \
         everything. `{{.` takes the atom out: {offer}.{count}"
    ))
}

/// A sentence that was meant to change one item.
struct ItemAssignment<'a> {
    name: &'a Word,
    value: String,
    mended: String,
}

/// `1 { list =: 9`, `(1 { list) =: 9`
fn item_assignment(words: &[Word]) -> Option<ItemAssignment<'_>> {
    let copula = words.iter().position(Word::is_copula)?;
    let (index, name) = match &words[..copula] {
        [open, index @ .., from, name, close]
            if open.text == "(" && from.text == "{" && close.text == ")" =>
        {
            (index, name)
        }
        [index @ .., from, name] if from.text == "{" => (index, name),
        _ => return None,
    };
    let (index, value) = (source(index)?, source(&words[copula + 1..])?);
    let is_plain =
        name.lexeme == Lexeme::Name && name.part == Some(Part::Noun) && enclosed(&index) == index;
    let index =
        if unenclosed(&index) == index { format!("({index}}})") } else { format!("{index}}}") };
    let mended =
        format!("{0} {1} {2} {index} {0}", name.text, words[copula].text, enclosed(&value));
    is_plain.then_some(ItemAssignment { name, value, mended })
}

/// What to say of that where it replaced the whole name, and the index still fitted.
pub fn replaced_whole(words: &[Word]) -> Option<String> {
    let ItemAssignment { name, value, mended } =
        item_assignment(words).filter(|_| words.last().is_some_and(Word::is_literal))?;
    Some(replacement(name, &value, &format!("write {}", quoted(mended.as_bytes()))))
}

fn replacement(name: &Word, value: &str, advice: &str) -> String {
    format!(
        "An item cannot be assigned to. This replaced all of `{}` by {}, and then \
         indexed that. To change an item, {advice}.",
        name.text,
        quoted(value.as_bytes())
    )
}

pub fn assigned_item(scene: &Scene) -> Option<String> {
    let ItemAssignment { name, value, mended } = item_assignment(scene.sentence())?;
    let is_replaced = scene.primitive() == Some(Primitive::From) && scene.text(1) == name.text;
    let offer = match is_replaced {
        // The name has lost its value, so the line that gave it is run first.
        true => {
            let earlier = scene.replay.earlier_assignment(&name.text);
            let earlier = earlier.map(|line| String::from_utf8_lossy(line.text()));
            let verdict = earlier
                .filter(|_| scene.definition.is_empty())
                .map(|line| scene.trial().run(&[&line, &mended]));
            (!matches!(verdict, Some(Verdict::Fails))).then(|| quoted(mended.as_bytes()))
        }
        false if scene.primitive().is_none() && scene.text(0) == "(" => scene.offer(&mended),
        false => return None,
    };
    let advice = offer.map_or("amend the array with `}`".into(), |offer| format!("write {offer}"));
    Some(match is_replaced {
        true => replacement(name, &value, &advice),
        false => format!("An item cannot be assigned to. To change one, {advice}."),
    })
}
