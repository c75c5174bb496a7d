//! Hints for assigning a name, or defining a verb, as other languages do.

use crate::error::{Cause, Class};
use crate::syntax::Lexeme;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::{Word, source, texts};
use crate::vocabulary::{Part, Primitive};

const VERB: &str =
    "A verb is defined as `name =: {{ y + 1 }}`, where `y` is its right argument and `x` its left.";

pub fn hint(scene: &Scene) -> Option<String> {
    let words = scene.sentence();
    function(words)
        .or_else(|| bare_body(scene, words))
        .or_else(|| other_copula(scene, words))
        .or_else(|| target(scene, words))
}

/// `def f(x):`, `f(x) = x`, `lambda x: x`, `x -> x`
pub fn function(words: &[Word]) -> Option<String> {
    let is_name = |place: usize| words.get(place).is_some_and(|word| word.lexeme == Lexeme::Name);
    let is_definition = match texts(words)[..] {
        ["def" | "function" | "fn" | "func", _, "(", ..] => {
            is_name(1) && words[1].touches(&words[2])
        }
        [_, "(", _, ")", "=" | "=:" | "=.", ..]
        | [_, "(", _, ",", _, ")", "=" | "=:" | "=.", ..] => {
            words[0].is_unknown_name() && is_name(2)
        }
        [_, "y", "=:" | "=.", ..] => words[0].is_unknown_name(),
        [_, "=:" | "=", "lambda", ..] => words[2].is_unknown_name(),
        [one, "-" | "=", ">", other, ..] => {
            one == other && is_name(0) && words[1].touches(&words[2])
        }
        _ => false,
    };
    is_definition.then(|| VERB.into())
}

/// `f =: y + 1`, `f =: 3 : y + 1`
fn bare_body(scene: &Scene, words: &[Word]) -> Option<String> {
    let name = words.first().filter(|word| word.lexeme == Lexeme::Name)?;
    let is_outside = scene.calls().next().is_none()
        && scene.words.iter().all(|word| word.lexeme != Lexeme::Begin);
    let body = match (&texts(words)[1..], &scene.facts.cause) {
        (["=:" | "=.", "3" | "4", ":", ..], Cause::Operand { found: Part::Verb, .. })
            if scene.primitive() == Some(Primitive::Define) =>
        {
            &words[4..]
        }
        (["=:" | "=.", _, _, ..], Cause::Undefined(name)) if name.text() == "y" && is_outside => {
            &words[2..]
        }
        _ => return None,
    };
    let mended = format!("{} =: {{{{ {} }}}}", name.text, source(body)?);
    Some(format!("To define a verb, put its body in double braces: {}.", quoted(mended.as_bytes())))
}

fn other_copula(scene: &Scene, words: &[Word]) -> Option<String> {
    let is_declared = matches!(
        texts(words)[..],
        ["let" | "var" | "const" | "int" | "float" | "double", _, "=" | "=:" | "=.", ..]
    ) && words[0].is_unknown_name();
    let words = &words[usize::from(is_declared)..];
    let name = words.first().filter(|word| word.lexeme == Lexeme::Name)?;
    let copula = if scene.calls().next().is_some() { "=." } else { "=:" };
    let mended = |first: usize| {
        let value = source(words.get(first..)?)?;
        let offer = scene.offer(format!("{} {copula} {}", name.text, value.trim_end_matches(';')));
        Some(offer.unwrap_or(format!("`{} {copula} ...`", name.text)))
    };
    let is_its_fault =
        matches!(scene.facts.cause, Cause::Undefined(undefined) if undefined.text() == name.text);
    let is_glued = || words[1].touches(&words[2]);
    Some(match texts(words)[1..] {
        _ if is_declared => format!("A name needs no declaration: write {}.", mended(2)?),
        [":", "=", _, ..] if is_glued() => {
            format!("Assignment is `=:`, with the colon second: {}.", mended(3)?)
        }
        ["=", ":" | ".", _, ..] => format!("There is no space inside `=:` Write {}.", mended(3)?),
        ["<", "-", _, ..] if is_glued() && is_its_fault => {
            format!("Assignment is `=:` Write {}.", mended(3)?)
        }
        ["=", next, ..] if next != "=" && is_its_fault => {
            format!("`=` compares. To assign, write {}.", mended(2)?)
        }
        _ => return update(words, |mended| scene.trial().allows(mended)),
    })
}

/// `a += 1`, `a++`
pub fn update(words: &[Word], works: impl Fn(&str) -> bool) -> Option<String> {
    let [name, one, other, value @ ..] = words else { return None };
    let (verb, value) = match (&one.text[..], &other.text[..], source(value)) {
        (verb @ ("+" | "-" | "*"), "=", Some(value)) => (verb, value),
        ("/", "=", Some(value)) => ("%", value),
        (verb @ ("+" | "-"), again, None) if verb == again => (verb, "1".into()),
        _ => return None,
    };
    let mended = format!("{0} =: {0} {verb} {value}", name.text);
    (name.lexeme == Lexeme::Name && name.part != Some(Part::Verb) && one.touches(other)).then(
        || {
            let advice = match works(&mended) {
                true => format!("Write {}.", quoted(mended.as_bytes())),
                false => "A name changes only by `=:` or `=.`".into(),
            };
            format!("J has no `{}{}`. {advice}", one.text, other.text)
        },
    )
}

/// What stands before the copula is not one name.
fn target(scene: &Scene, words: &[Word]) -> Option<String> {
    let copula = words.iter().position(Word::is_copula)?;
    let (before, after) = (&words[..copula], &words[copula + 1..]);
    let names: Vec<&str> = before
        .iter()
        .filter(|word| word.lexeme == Lexeme::Name)
        .map(|word| &word.text[..])
        .collect();
    let is_list = before.iter().all(|word| {
        word.lexeme == Lexeme::Name || matches!(&word.text[..], "," | ";" | "(" | ")" | "[" | "]")
    });
    let is_at_fault = before
        .iter()
        .any(|word| scene.near(0).is_some_and(|at| at.span.range() == word.span.range()))
        || scene.facts.cause.class() == Class::Syntax;
    Some(match (before, after) {
        _ if !is_at_fault => return None,
        ([one, dash, other], _)
            if dash.text == "-" && one.touches(dash) && dash.touches(other) && names.len() == 2 =>
        {
            format!(
                "A name cannot have a hyphen, which is the verb minus. Write `{}`.",
                names.join("_")
            )
        }
        ([first, ..], _)
            if is_list
                && names.len() > 1
                && (first.is_unknown_name() || matches!(&first.text[..], "(" | "[")) =>
        {
            let one = format!("A name has no spaces, so write `{}`. ", names.join("_"));
            let one = if names.len() == before.len() { &one } else { "" };
            let target = format!("'{}' {}", names.join(" "), words[copula].text);
            let offer = source(after).and_then(|value| scene.offer(format!("{target} {value}")));
            let offer = offer.unwrap_or(format!("`{target} ...`"));
            format!("{one}To assign several names at once, quote them: {offer}")
        }
        ([value], [name]) if value.lexeme == Lexeme::Numbers && name.lexeme == Lexeme::Name => {
            format!("The name goes on the left: `{} =: {}`.", name.text, value.text)
        }
        _ => return None,
    })
}
