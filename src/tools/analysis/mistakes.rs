//! Slips with names. J might accept each of them, so they are warnings, and none is given unless
//! its cure can be named.

use std::ops::Range;

use super::cures::{self, Edit, Fix};
use super::faults::MOST;
use super::names::{Locale, Mention, Names};
use super::script::{FILE, Form, Script};
use crate::syntax::tree::NodeKind;
use crate::tools::messages::phrases;
use crate::vocabulary::{Control, Part, Primitive};

pub struct Mistake {
    pub range: Range<usize>,
    pub message: String,
    pub fix: Fix,
}

pub fn find(script: &Script, names: &Names) -> Vec<Mistake> {
    let is_undefined = |mention: &&Mention| {
        let symbol = &names.symbols[mention.symbol];
        symbol.scope == FILE
            && symbol.assignments == 0
            && !symbol.is_supplied
            && mention.locale == Locale::Current
    };
    let undefined = names.mentions.iter().filter(is_undefined).take(MOST);
    let mut mistakes: Vec<Mistake> = undefined
        .filter_map(|mention| {
            notation(script, mention).or_else(|| misnamed(script, names, mention))
        })
        .collect();
    mistakes.extend(names.mentions.iter().filter_map(|it| colon_first(script, it.word)).take(MOST));
    for scope in FILE + 1..script.scopes.len() {
        let words = &script.scopes[scope].words;
        let place = |word| names.mentions.partition_point(|mention| mention.word < word);
        let mentions = &names.mentions[place(words.start)..place(words.end)];
        mistakes.extend(made_a_modifier(script, names, scope, mentions));
        mistakes.extend(shadowed(script, names, mentions));
    }
    mistakes
}

/// `name := value`, which J reads as the verb `name : =` with an argument.
fn colon_first(script: &Script, word: usize) -> Option<Mistake> {
    let sentence = Some(script.statement_of(word)).filter(|sentence| sentence.start == word)?;
    let [_, colon, equal, _, ..] = &script.words[sentence] else { return None };
    let range = matches!(colon.kind, NodeKind::Primitive(Primitive::Define))
        .then_some(colon.range.start..equal.range.end)?;
    (script.at(&range) == ":=").then(|| Mistake {
        range: range.clone(),
        message: "Assignment is `=:`, with the colon second.".into(),
        fix: Fix::write(range, "=:"),
    })
}

/// A name with no value that shows the sentence to be in some other notation.
fn notation(script: &Script, mention: &Mention) -> Option<Mistake> {
    let (name, word, range) = (script.at(&mention.range), mention.word, mention.range.clone());
    let sentence = script.statement_of(word);
    let before: Vec<&str> =
        (sentence.start..word).rev().take(3).map(|it| script.spelling(it)).collect();
    let is_prose = word + 1 < sentence.end && script.words[word + 1].kind == NodeKind::Name;
    let start = script.words[sentence.start].range.start;
    let is_first = start == script.trimmed_line(script.line_of(start)).start;
    let dotted = format!("{name}.");
    let (range, message, fix) = match before[..] {
        [] if name == "NB" => (
            range.clone(),
            "A comment starts with `NB.`, with its dot.".into(),
            Fix::write(range, "NB."),
        ),
        ["#"] | ["/", "/"] if is_prose && is_first && script.text[range.start - 1] == b' ' => {
            let mark = start..script.words[word - 1].range.end;
            let message = format!("`{name}` has no value. A comment starts with `NB.`");
            (mark.clone(), message, Fix::write(mark, "NB."))
        }
        ["\"", ..] if matches!(script.text[..range.start], [.., b' ' | b'(' | b':', b'"']) => {
            let fix = cures::single_quotes(script, range.start - 1)?;
            let message = "`\"` is the rank conjunction. Text goes in single quotes.".into();
            (fix.edits[0].range.clone(), message, fix)
        }
        [] if Control::from_spelling(dotted.as_bytes()).is_some()
            && (name != "return" || sentence.len() == 1)
            && script.scope_of(word) != FILE =>
        {
            let message = format!("`{name}` has no value. The control word is `{dotted}`");
            (range.clone(), message, Fix::write(range, &dotted))
        }
        _ => return None,
    };
    Some(Mistake { range, message, fix })
}

/// A name with no value, in a script that cannot get names by other ways.
fn misnamed(script: &Script, names: &Names, mention: &Mention) -> Option<Mistake> {
    let (name, word, range) = (script.at(&mention.range), mention.word, mention.range.clone());
    let (sentence, scope) = (script.statement_of(word), script.scope_of(word));
    let own = &script.scopes[scope];
    // The last sentence of a definition is its result, and one before a control word may be a test.
    let is_unused = scope == FILE
        || script.words[sentence.end..own.words.end].first().is_some_and(|next| {
            !matches!(next.kind, NodeKind::Control | NodeKind::Primitive(Primitive::Define))
        }) && (sentence.start == own.words.start
            || script.spelling(sentence.start - 1) != "assert.");
    let (advice, fix) = match () {
        _ if names.is_open => return None,
        _ if word == sentence.start
            && sentence.len() > 2
            && script.spelling(word + 1) == "="
            && is_unused =>
        {
            let copula = if scope == FILE { "=:" } else { "=." };
            let fix =
                cures::habit(script, &sentence).filter(|fix| fix.edits[0].text.starts_with('='));
            let fix =
                fix.unwrap_or_else(|| Fix::write(script.words[word + 1].range.clone(), copula));
            (format!("`=` compares. To assign, write `{copula}`"), fix)
        }
        _ if name == "x"
            && let opener @ ("3" | "monad" | "verb") = script.at(&own.opener) =>
        {
            let dyad = if opener == "3" { "4" } else { "dyad" };
            let advice =
                format!("Only a definition that starts with `{dyad}` has a left argument.");
            (advice, Fix::write(own.opener.clone(), dyad))
        }
        _ => {
            let meant = nearest(script, names, scope, name)
                .filter(|_| names.symbols[mention.symbol].uses == 1)?;
            (format!("Did you mean `{meant}`?"), Fix::write(range.clone(), meant))
        }
    };
    Some(Mistake { range, message: format!("`{name}` has no value. {advice}"), fix })
}

/// A name that is one slip of the finger away. Those that differ by a digit or a final letter are
/// as likely to be its fellows.
fn nearest<'a>(script: &'a Script, names: &Names, scope: usize, name: &str) -> Option<&'a str> {
    let visible = names.symbols.iter().filter(|symbol| {
        symbol.name.len().abs_diff(name.len()) <= 1
            && symbol.assignments > 0
            && (symbol.scope == FILE || symbol.scope == scope)
    });
    let stem = |name: &str| name[..name.len() - 1].to_owned();
    visible.map(|symbol| script.at(&symbol.name)).filter(|other| other.len() > 4).find(|other| {
        let is_fellow = other.starts_with(&stem(name)) && name.starts_with(&stem(other))
            || name.contains(|letter: char| letter.is_ascii_digit());
        other.eq_ignore_ascii_case(name) || !is_fellow && strsim::osa_distance(name, other) == 1
    })
}

/// `{{ n =. # y` ... `n }}`, which is a conjunction.
fn made_a_modifier(
    script: &Script,
    names: &Names,
    scope: usize,
    mentions: &[Mention],
) -> Option<Mistake> {
    let (own, part) = (&script.scopes[scope], names.signatures[scope].part);
    let has_callers_operand =
        || own.words.clone().any(|word| matches!(script.spelling(word), "u." | "v."));
    if part == Part::Verb
        || own.form != Form::Direct
        || own.opener.len() > 2
        || has_callers_operand()
    {
        return None;
    }
    let is_operand =
        |mention: &&Mention| matches!(script.at(&mention.range), "u" | "v" | "m" | "n");
    let operands: Vec<&Mention> = mentions.iter().filter(is_operand).collect();
    let mut edits = Vec::new();
    for letter in ["u", "v", "m", "n"] {
        let all: Vec<_> = operands.iter().filter(|it| script.at(&it.range) == letter).collect();
        let [first, rest @ ..] = &all[..] else { continue };
        let sentence = script.statement_of(first.word);
        if !first.is_target
            || rest.iter().any(|later| later.word > first.word && sentence.contains(&later.word))
        {
            return None;
        }
        let is_free = |fresh: &String| mentions.iter().all(|it| script.at(&it.range) != fresh);
        let fresh = (1..).map(|number| format!("{letter}{number}")).find(is_free)?;
        edits.extend(all.iter().map(|it| Edit { range: it.range.clone(), text: fresh.clone() }));
    }
    edits.sort_by_key(|edit| edit.range.start);
    let Edit { range, text } = edits.first()?.clone();
    let name = script.at(&range);
    let message = format!(
        "Mentioning `{name}` makes this {}, not a verb: in `{{{{ }}}}`, `u v m n` name operands.",
        phrases::part(part)
    );
    Some(Mistake {
        range,
        message,
        fix: Fix { title: format!("Rename `{name}` to `{text}`"), edits },
    })
}

/// `name =: ...` after `name =. ...`, with no control word between to keep them apart.
fn shadowed(script: &Script, names: &Names, mentions: &[Mention]) -> Option<Mistake> {
    let is_local =
        |it: &&Mention| it.is_target && names.symbols[it.symbol].scope != FILE && !names.is_open;
    let copula = |mention: &Mention| match script.words[mention.word].kind {
        NodeKind::Control => "=.",
        _ => script.spelling(mention.word + 1),
    };
    let global = mentions.iter().filter(is_local).find(|mention| copula(mention) == "=:")?;
    let start = script.statement_of(global.word).start;
    let local = mentions
        .iter()
        .rfind(|it| it.symbol == global.symbol && it.is_target && it.word < start)?;
    let parts =
        |word: usize| script.words[word].kind == NodeKind::Control || script.spelling(word) == ":";
    let (name, range) = (script.at(&global.range), script.words[global.word + 1].range.clone());
    let message = format!("`{name}` is a local name here, so `=:` cannot give it a global value.");
    (!(local.word..start).any(parts)).then(|| Mistake {
        range: range.clone(),
        message,
        fix: Fix::write(range, "=."),
    })
}
