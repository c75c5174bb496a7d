//! Hints for what people bring from Python, C, MATLAB and mathematics. J reads most of it as
//! something else, and fails a little way off, so these look at the whole sentence.

use super::notation;
use crate::error::{Cause, Class, Stage};
use crate::machine::runtime::Runtime;
use crate::name::Name;
use crate::syntax::Lexeme;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::{Word, source, texts};
use crate::vocabulary::{Part, Primitive};

pub fn hint(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    let (class, words) = (scene.facts.cause.class(), scene.sentence());
    let is_unread = matches!(class, Class::Syntax | Class::NounRequired | Class::Value)
        || scene.stage() == Stage::Deriving;
    if !is_unread
        && !matches!(class, Class::Domain | Class::Length | Class::Valence | Class::IllFormedName)
    {
        return None;
    }
    let misread = || {
        notation::comment(words)
            .or_else(|| notation::double_quotes(words))
            .or_else(|| notation::brackets(words, scene.trial()))
            .or_else(|| notation::braces(words))
            .or_else(|| block(words))
    };
    is_unread
        .then(misread)
        .flatten()
        .or_else(|| super::assignments::hint(scene))
        .or_else(|| alphabet(runtime, words))
        .or_else(|| operator(scene, is_unread))
        .or_else(|| notation::minus_in_list(words).filter(|_| class == Class::Length))
        .or_else(|| notation::unspaced_product(words))
        .or_else(|| call(scene))
        .or_else(|| bare_point(scene))
}

/// `if x > 0:`, `for (...) {`
pub fn block(words: &[Word]) -> Option<String> {
    let [first, .., last] = words else { return None };
    let opens_block = last.text.ends_with(':') || last.text == "{";
    let form = match &first.text[..] {
        "if" | "elif" => "if. test do. ... else. ... end.",
        "for" => "for_item. list do. ... end.",
        "while" => "while. test do. ... end.",
        _ => return None,
    };
    (opens_block && first.is_unknown_name()).then(|| {
        format!("J has no blocks with colons or braces. Inside `{{{{ }}}}`, write `{form}`")
    })
}

/// `a.shape`, where `a` is the user's.
fn alphabet(runtime: &mut Runtime, words: &[Word]) -> Option<String> {
    let is_glued = |pair: &[Word]| {
        pair[0].text == "a."
            && pair[0].touches(&pair[1])
            && (pair[1].lexeme == Lexeme::Name || matches!(&pair[1].text[..], "*" | "^" | "/"))
    };
    let name = Name::new(b"a").filter(|_| words.windows(2).any(is_glued))?;
    (runtime.part_of(name.into()) == Some(Part::Noun)).then(|| {
        "`a.` is one word, J's list of all characters, and has \
         nothing to do with your `a`. A verb stands before its \
         argument, as in `$ a`, or between two, as in `a * a`."
            .into()
    })
}

fn operator(scene: &Scene, is_unread: bool) -> Option<String> {
    let is_near = |place: &usize| is_unread || place.abs_diff(scene.place) <= 1;
    (1..scene.words.len()).filter(is_near).find_map(|place| notation::operator(&scene.words, place))
}

/// `add(1,2)`, `add 1 2`
fn call(scene: &Scene) -> Option<String> {
    if !matches!(scene.facts.cause, Cause::Valence { dyadic: false }) {
        return None;
    }
    let stands_alone = scene.near(-1).is_none_or(|word| word.part != Some(Part::Conjunction));
    let verb = &scene.near(0).filter(|word| word.part == Some(Part::Verb) && stands_alone)?.text;
    let argument = scene.words.get(scene.place + 1..scene.end_of_phrase(scene.place))?;
    let (whole, left, right) = match argument {
        [list] if list.lexeme == Lexeme::Numbers && list.text.split_whitespace().count() == 2 => {
            let (left, right) = list.text.split_once(' ')?;
            (list.text.clone(), left.into(), right.trim().into())
        }
        [open, ..] if open.text == "(" => {
            let close = scene.end_of_phrase(scene.place + 1);
            let inside = scene.words.get(scene.place + 2..close)?;
            let comma = texts(inside).iter().position(|&text| text == ",")?;
            let left = source(&inside[..comma])?;
            let left = if comma == 1 { left } else { format!("({left})") };
            (format!("({})", source(inside)?), left, source(&inside[comma + 1..])?)
        }
        _ => return None,
    };
    let offer = scene.offer(format!("{left} {verb} {right}")).unwrap_or(format!("`x {verb} y`"));
    Some(format!(
        "`{whole}` is one list, on the right. A verb stands between its arguments: {offer}."
    ))
}

/// `.5`
fn bare_point(scene: &Scene) -> Option<String> {
    let is_at_fault =
        scene.facts.cause.class() == Class::Syntax || scene.primitive() == Some(Primitive::Dot);
    let pair = scene.words.windows(2).find(|pair| {
        pair[0].text == "."
            && pair[0].touches(&pair[1])
            && pair[1].text.starts_with(|first: char| first.is_ascii_digit())
    })?;
    is_at_fault.then(|| {
        format!(
            "A number cannot start with `.`, which was read as a conjunction. Write `0.{}`.",
            pair[1].text
        )
    })
}
