//! A verb or a modifier that is given no arguments: what it would do with them.

use super::formula::{applied, how, is_bond, name, parts};
use super::meanings::title;
use super::record::is_explicit;
use super::sheet::{Sheet, clipped, padded};
use super::values::written;
use crate::machine::runtime::{Form, Runtime, Value, Verb};
use crate::tools::messages::phrases::part;
use crate::tools::messages::printable;
use crate::vocabulary::{INFINITE, Part};

/// How many levels of a verb are set out.
const DEEPEST: usize = 4;
/// How many lines of a definition are shown.
const MOST_LINES: usize = 20;

pub fn show(sheet: &mut Sheet, runtime: &mut Runtime, value: &Value) {
    sheet.heading(&format!("Result: {}", part(value.part())));
    sheet.line("  ", &written(value));
    let Value::Verb(verb) = value else {
        let (left, right) = (
            "a verb or a noun on its left",
            if value.part() == Part::Conjunction { ", and one on its right" } else { "" },
        );
        return sheet.prose("  ", &format!("It is waiting for {left}{right}."));
    };
    if matches!(*verb.form(), Form::Name(name) if runtime.named_verb(name).is_err()) {
        return;
    }
    if let Form::Explicit(definition) = verb.form() {
        if definition.lines.len() > 1 {
            let lines = definition.lines.iter().map(|line| printable(line.text()));
            lines
                .filter(|line| !line.trim().is_empty())
                .take(MOST_LINES)
                .for_each(|line| sheet.line("  ", &line));
        }
        let takes = match [false, true].map(|is_dyad| has_valence(verb, is_dyad)) {
            [true, true] => "y, or x and y",
            [true, false] => "only y",
            _ => "x and y",
        };
        return sheet
            .prose("  ", &format!("It takes {takes}. To see it work, apply it with `--depth 1`."));
    }
    let rank = |rank: usize| if rank == INFINITE { "_".into() } else { rank.to_string() };
    let ranks = verb.ranks();
    for (is_dyad, heading) in [
        (false, format!("With y (rank {})", rank(ranks.monad))),
        (true, format!("With x and y (ranks {} {})", rank(ranks.left), rank(ranks.right))),
    ] {
        sheet.heading(&heading);
        if !has_valence(verb, is_dyad) {
            sheet.line("  ", "It has no such case.");
            continue;
        }
        let whole = applied(value, is_dyad.then_some("x"), "y", DEEPEST + 1);
        if whole != applied(value, is_dyad.then_some("x"), "y", 1) {
            sheet.prose("  ", &format!("In all: {whole}"));
        }
        outline(sheet, runtime, verb, is_dyad, ("  ", "  "), DEEPEST);
    }
}

fn has_valence(verb: &Verb, is_dyad: bool) -> bool {
    match verb.form() {
        Form::Primitive(primitive) => {
            !if is_dyad { primitive.description().dyad } else { primitive.description().monad }
                .is_empty()
        }
        Form::Explicit(definition) => {
            (definition.kind == 4) == is_dyad
                || definition.lines.iter().any(|line| line.is_only(b":"))
        }
        _ if is_bond(verb) => !is_dyad,
        _ => parts(verb, is_dyad).iter().all(|(part, is_dyad)| has_valence(part, *is_dyad)),
    }
}

fn outline(
    sheet: &mut Sheet,
    runtime: &mut Runtime,
    verb: &Verb,
    is_dyad: bool,
    (first, rest): (&str, &str),
    levels: usize,
) {
    let text = clipped(&written(&verb.clone().into()), 32);
    let (about, inside) = match *verb.form() {
        Form::Name(name) => match runtime.named_verb(name) {
            Ok(named) if is_explicit(&named) => ("an explicit definition".into(), Vec::new()),
            Ok(named) if levels == 0 => {
                (format!("a name for {}", written(&named.into())), Vec::new())
            }
            Ok(named) => ("a name for".into(), vec![(named, is_dyad)]),
            Err(_) => ("a name with no value yet".into(), Vec::new()),
        },
        Form::Primitive(primitive) => (title(primitive, is_dyad), Vec::new()),
        _ => (
            name(verb, is_dyad)
                + &how(verb, is_dyad).map(|how| format!(": {how}")).unwrap_or_default(),
            parts(verb, is_dyad),
        ),
    };
    let is_opened = levels > 0 && !inside.is_empty();
    let stem = format!("{rest}{}", if is_opened { "│" } else { "" });
    sheet.hanging(&format!("{first}{}  ", padded(&text, 3)), &stem, &about.replace('`', ""));
    for (place, (part, is_dyad)) in inside.iter().enumerate().filter(|_| levels > 0) {
        let (branch, stem) =
            if place + 1 == inside.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        outline(
            sheet,
            runtime,
            part,
            *is_dyad,
            (&format!("{rest}{branch}"), &format!("{rest}{stem}")),
            levels - 1,
        );
    }
}
