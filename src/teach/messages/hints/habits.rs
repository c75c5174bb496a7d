//! Hints for what people bring from Python, C and mathematics. J reads most of it as something else,
//! and fails a little way off, so these look at the whole line.

use crate::error::{Cause, Class, Stage};
use crate::syntax::Lexeme;
use crate::teach::messages::phrases::quoted;
use crate::teach::messages::scene::{Scene, Word};
use crate::vocabulary::{Part, Primitive};

pub fn hint(scene: &Scene) -> Option<String> {
    let class = scene.facts.cause.class();
    let is_ungrammatical = matches!(class, Class::Syntax | Class::NounRequired);
    if !(is_ungrammatical
        || matches!(class, Class::Value | Class::Domain | Class::Length | Class::Valence))
    {
        return None;
    }
    let is_unread = is_ungrammatical || class == Class::Value || scene.stage() == Stage::Deriving;
    let whole_line =
        || comment(scene).or_else(|| double_quotes(&scene.words)).or_else(|| brackets(scene));
    is_unread
        .then(whole_line)
        .flatten()
        .or_else(|| assignment(scene))
        .or_else(|| operator(scene, is_unread))
        .or_else(|| call(scene))
        .or_else(|| bare_point(scene))
}

fn comment(scene: &Scene) -> Option<String> {
    let words = &scene.words;
    let (place, mark) = (0..words.len()).find_map(|place| {
        match &words[place..] {
            [one, other, ..]
                if one.touches(other)
                    && matches!(
                        (&one.text[..], &other.text[..]),
                        ("/", "/" | "*") | ("-", "-")
                    ) =>
            {
                Some((place + 2, format!("{}{}", one.text, other.text)))
            }
            [one, ..] if one.text == "#" => Some((place + 1, one.text.clone())),
            _ => None,
        }
        .filter(|(after, _)| is_prose(&words[*after..]))
    })?;
    let unknown: Vec<_> = words[place..]
        .iter()
        .filter(|word| word.is_unknown_name())
        .take(3)
        .map(|word| format!("`{}`", word.text))
        .collect();
    let role = if mark == "#" { "is a verb" } else { "is not special" };
    let have = if unknown.len() == 1 { "has" } else { "have" };
    Some(format!(
        "A comment starts with `NB.` In J `{mark}` {role}, and {} {have} no value.",
        unknown.join(" and ")
    ))
}

/// Whether words start with two names in a row, and most of their names mean nothing.
fn is_prose(words: &[Word]) -> bool {
    let names = words.iter().filter(|word| word.lexeme == Lexeme::Name).count();
    let unknown = words.iter().filter(|word| word.is_unknown_name()).count();
    matches!(words, [one, other, ..] if one.lexeme == Lexeme::Name && other.lexeme == Lexeme::Name)
        && 2 * unknown > names
}

/// `"text"`
pub fn double_quotes(words: &[Word]) -> Option<String> {
    let open = (0..words.len()).find(|&place| {
        let stands_apart =
            place == 0 || !words[place - 1].touches(&words[place]) || words[place - 1].text == "(";
        words[place].text == "\""
            && stands_apart
            && words
                .get(place + 1)
                .is_some_and(|next| next.is_unknown_name() && words[place].touches(next))
    })?;
    let close = words[open + 1..].iter().find(|word| word.text.starts_with('"'))?;
    let text = &close.span.line.text[words[open].span.range().end..close.span.range().start];
    Some(format!(
        "`\"` is the rank conjunction. Text goes in single quotes: {}",
        quoted(&[b"'", text, b"'"].concat())
    ))
}

fn brackets(scene: &Scene) -> Option<String> {
    let words = &scene.words;
    let open = (0..words.len()).find(|&place| {
        words[place].text == "["
            && words.get(place + 1).is_some_and(|next| words[place].touches(next))
    })?;
    let close = (open + 1..words.len())
        .find(|&place| words[place].text == "]" && words[place - 1].touches(&words[place]))?;
    let inside = String::from_utf8_lossy(
        &words[open].span.line.text[words[open].span.range().end..words[close].span.range().start],
    )
    .into_owned();
    let array = open.checked_sub(1).map(|before| &words[before]).filter(|word| {
        word.touches(&words[open]) && matches!(word.lexeme, Lexeme::Name | Lexeme::Quoted)
    });
    let is_assigned = words.get(close + 1).is_some_and(|word| word.text.starts_with('='));
    let index = if close == open + 2 {
        inside.clone()
    } else if inside == "-1" {
        "_1".into()
    } else {
        format!("({inside})")
    };
    Some(match array.map(|word| &word.text) {
        Some(array) if is_assigned => format!("`[` and `]` are verbs. To change an item, amend: `{array} =: new ({inside})}} {array}`."),
        Some(array) if inside.contains(':') => format!("`[` and `]` are verbs. For a slice, take and drop: `3 {{. 1 }}. {array}`."),
        Some(array) if inside.contains(',') => format!("`[` and `]` are verbs. Index a table with a boxed list: `(< {inside}) {{ {array}`."),
        Some(array) => format!("`[` and `]` are verbs. To pick an item, write `{index} {{ {array}`."),
        None => "`[` and `]` are verbs. A list is numbers with spaces, as in `1 2 3`, or nouns joined by `,` or `;`".into(),
    })
}

fn assignment(scene: &Scene) -> Option<String> {
    let texts: Vec<&str> = scene.words.iter().take(5).map(|word| &word.text[..]).collect();
    let skipped = usize::from(
        matches!(
            texts[..],
            ["let" | "var" | "const" | "int" | "float" | "double", _, "=" | "=:" | "=.", ..]
        ) && scene.words[0].is_unknown_name(),
    );
    let name = scene.words.get(skipped).filter(|word| word.lexeme == Lexeme::Name)?;
    let value = |first: usize| {
        Some(scene.words.get(skipped + first)?.span.through(&scene.words.last()?.span))
    };
    let mended = |first, before: &str| {
        Some(quoted(
            &[format!("{} =: {before}", name.text).as_bytes(), value(first)?.text()].concat(),
        ))
    };
    let is_its_fault =
        matches!(scene.facts.cause, Cause::Undefined(undefined) if undefined.text() == name.text);
    let is_glued = || scene.words[skipped + 1].touches(&scene.words[skipped + 2]);
    Some(match texts[skipped + 1..] {
        _ if skipped > 0 => format!("A name needs no declaration: write {}.", mended(2, "")?),
        [":", "=", _, ..] if is_glued() => {
            format!("Assignment is `=:`, with the colon second: {}.", mended(3, "")?)
        }
        ["=", ":" | ".", _, ..] => {
            format!("There is no space inside `=:` Write {}.", mended(3, "")?)
        }
        ["<", "-", _, ..] if is_glued() && is_its_fault => {
            format!("Assignment is `=:` Write {}.", mended(3, "")?)
        }
        [verb @ ("+" | "-" | "*"), "=", _, ..] if is_glued() => {
            format!("J has no `{verb}=`. Write {}.", mended(3, &format!("{} {verb} ", name.text))?)
        }
        ["=", next, ..] if next != "=" && is_its_fault => {
            format!("`=` compares. To assign, write {}.", mended(2, "")?)
        }
        _ => return None,
    })
}

fn operator(scene: &Scene, is_unread: bool) -> Option<String> {
    let is_near = |place: &usize| is_unread || place.abs_diff(scene.place) <= 1;
    (1..scene.words.len()).filter(is_near).find_map(|place| foreign_operator(&scene.words, place))
}

/// Two signs, from this place on, that are one operator in other languages.
pub fn foreign_operator(words: &[Word], place: usize) -> Option<String> {
    let is_value =
        |word: &Word| word.part == Some(Part::Noun) || word.text == ")" || word.text == "(";
    let [before, one, other, after, ..] = words.get(place - 1..)? else { return None };
    let advice = match (&one.text[..], &other.text[..]) {
        ("=", "=") => "Equality is `=` for each atom, or `-:` for whole arrays",
        ("!" | "~", "=") => "Not equal is `~:`",
        ("<", "=") => "Less or equal is `<:`",
        (">", "=") => "Larger or equal is `>:`",
        ("&", "&") => "And is `*.`",
        ("|", "|") => "Or is `+.`",
        ("*", "*") => "Power is `^`",
        ("/", "/") => "Whole-number division is `<. x % y`",
        _ => return None,
    };
    let is_infix = one.touches(other) && is_value(before) && is_value(after);
    is_infix.then(|| format!("`{}{}` is two words in J. {advice}", one.text, other.text))
}

/// `add(1,2)`
fn call(scene: &Scene) -> Option<String> {
    if !matches!(scene.facts.cause, Cause::Valence { dyadic: false }) || scene.text(1) != "(" {
        return None;
    }
    let (verb, close) = (scene.text(0), scene.end_of_phrase(scene.place + 1));
    let comma = (scene.place + 2..close).find(|&place| scene.words[place].text == ",")?;
    let phrase = |first: usize, end: usize| {
        let text = String::from_utf8_lossy(
            scene.words.get(first)?.span.through(&scene.words[end - 1].span).text(),
        )
        .into_owned();
        (first < end).then_some(text)
    };
    let (left, right) = (phrase(scene.place + 2, comma)?, phrase(comma + 1, close)?);
    let left = if comma == scene.place + 3 { left } else { format!("({left})") };
    let whole = phrase(scene.place + 1, scene.words.len().min(close + 1))?;
    Some(format!(
        "`{whole}` is one list, on the right. A verb stands between its arguments: `{left} {verb} {right}`."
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
