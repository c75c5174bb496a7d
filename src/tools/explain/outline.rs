//! A verb or a modifier that is given no arguments: what it would do with them.

use super::formula::{applied, how, is_bond, name, parts};
use super::meanings::title;
use super::record::is_explicit;
use super::trains;
use super::values::{written, written_whole};
use crate::machine::runtime::{Form, Runtime, Value, Verb};
use crate::report::explanation::{Outline, Structure, Valence};
use crate::text::{clipped, printable};
use crate::tools::messages::phrases::part;
use crate::vocabulary::{INFINITE, Part};

/// How many levels of a verb are set out.
const DEEPEST: usize = 4;
/// A verb may name itself, so even all of it must end somewhere.
const DEEPEST_OF_ALL: usize = 10;
/// How many lines of a definition are shown.
const MOST_LINES: usize = 20;

pub fn outline(runtime: &mut Runtime, value: &Value, is_complete: bool) -> Outline {
    let (text, most_lines, levels) = match is_complete {
        true => (written_whole(value), usize::MAX, DEEPEST_OF_ALL),
        false => (written(value), MOST_LINES, DEEPEST),
    };
    let mut outline = Outline { part: part(value.part()), lines: vec![text], ..Outline::default() };
    let Value::Verb(verb) = value else {
        let right = if value.part() == Part::Conjunction { ", and one on its right" } else { "" };
        outline.remark = Some(format!("It is waiting for a verb or a noun on its left{right}."));
        return outline;
    };
    match verb.form() {
        &Form::Name(name) if runtime.named_verb(name).is_err() => {}
        Form::Explicit(definition) => {
            if definition.lines.len() > 1 {
                let lines = definition.lines.iter().map(|line| printable(line.text()));
                outline.lines.extend(lines.filter(|line| !line.trim().is_empty()).take(most_lines));
            }
            let takes = match [false, true].map(|is_dyad| has_valence(verb, is_dyad)) {
                [true, true] => "y, or x and y",
                [true, false] => "only y",
                _ => "x and y",
            };
            outline.remark =
                Some(format!("It takes {takes}. To see it work, apply it with `--depth 1`."));
        }
        _ => {
            outline.valences =
                [false, true].map(|is_dyad| valence(runtime, verb, is_dyad, levels)).into()
        }
    }
    outline
}

fn valence(runtime: &mut Runtime, verb: &Verb, is_dyad: bool, levels: usize) -> Valence {
    let rank = |rank: usize| if rank == INFINITE { "_".into() } else { rank.to_string() };
    let ranks = verb.ranks();
    let heading = match is_dyad {
        false => format!("With y (rank {})", rank(ranks.monad)),
        true => format!("With x and y (ranks {} {})", rank(ranks.left), rank(ranks.right)),
    };
    if !has_valence(verb, is_dyad) {
        return Valence { heading, formula: None, train: None, structure: None };
    }
    let formula = |levels| applied(&verb.clone().into(), is_dyad.then_some("x"), "y", levels);
    Valence {
        heading,
        formula: Some(formula(DEEPEST + 1)).filter(|whole| *whole != formula(1)),
        train: trains::as_written(verb, is_dyad),
        structure: Some(structure(runtime, verb, is_dyad, levels)),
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

fn structure(runtime: &mut Runtime, verb: &Verb, is_dyad: bool, levels: usize) -> Structure {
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
    let inside = inside.iter().filter(|_| levels > 0);
    Structure {
        text: clipped(&written(&verb.clone().into()), 32),
        about,
        parts: inside
            .map(|(part, is_dyad)| structure(runtime, part, *is_dyad, levels - 1))
            .collect(),
    }
}
