//! What a verb does with its arguments, from the way that it is written.

use super::meanings::{english, undone};
use super::record::is_explicit;
use super::values::{WIDEST_VERB, brief, tied, written, written_whole};
use crate::machine::runtime::{Form, Value, Verb};
use crate::noun::Noun;
use crate::text::clipped;
use crate::tools::messages::literals::{enclosed, unenclosed};
use crate::vocabulary::{INFINITE, Primitive};

/// A verb's English name, as a monad or a dyad.
pub fn name(verb: &Verb, is_dyad: bool) -> String {
    let of = |primitive| english(primitive, is_dyad);
    match (verb.form(), verb.form().derivation()) {
        (Form::Primitive(primitive), _) => of(*primitive).into(),
        (Form::Name(name), _) => name.to_string(),
        (Form::Train(parts), _) => if parts.len() == 2 { "Hook" } else { "Fork" }.into(),
        (_, Some((Primitive::Compose, ..))) => {
            if is_bond(verb) { "Bond" } else { "Compose" }.into()
        }
        _ if undone(verb).is_some() => "Inverse".into(),
        _ if is_gerund_insert(verb) => "Insert".into(),
        (_, Some((Primitive::Power, ..))) => "Power".into(),
        (_, Some((modifier, ..))) => of(modifier).into(),
        _ => "Explicit".into(),
    }
}

/// Whether a verb is `m&v` or `u&n`.
pub fn is_bond(verb: &Verb) -> bool {
    matches!(verb.form().derivation(), Some((Primitive::Compose, ..)))
        && verb.form().parts().any(|operand| operand.as_noun().is_some())
}

fn is_gerund_insert(verb: &Verb) -> bool {
    let Some((Primitive::Evoke, _, Some(code))) = verb.form().derivation() else { return false };
    code.as_noun().is_some_and(|code| code.as_integer() == Some(3))
}

/// A verb as it would stand between arguments.
pub fn in_sentence(value: &Value) -> String {
    clipped(&whole_in_sentence(value), WIDEST_VERB)
}

pub fn whole_in_sentence(value: &Value) -> String {
    if let Value::Noun(noun) = value {
        return brief(noun);
    }
    let text = written_whole(value);
    let needs_parentheses = match value.form() {
        Some(Form::Derived { right: Some(Value::Noun(_)), .. } | Form::Train(_)) => true,
        Some(Form::Derived { .. }) => {
            text.starts_with(|first: char| first.is_ascii_digit() || "_'(".contains(first))
                || text.ends_with(|last: char| last.is_ascii_digit())
        }
        Some(Form::Explicit(definition)) => !definition.is_direct,
        _ => false,
    };
    if needs_parentheses { format!("({text})") } else { text }
}

/// A verb on `y`, or on `x` and `y`, with hooks, forks and compositions written out this many deep.
pub fn applied(value: &Value, x: Option<&str>, y: &str, levels: usize) -> String {
    use Primitive::{Appose, At, Atop, Compose, Reflex};
    let inner = |value: &Value, x: Option<&str>, y: &str| applied(value, x, y, levels - 1);
    let tine = |value: &Value, x: Option<&str>, y: &str| enclosed(&inner(value, x, y));
    let plainly =
        || x.into_iter().chain([&in_sentence(value)[..], y]).collect::<Vec<_>>().join(" ");
    let Some(form) = value.form() else { return in_sentence(value) };
    match (form, form.derivation(), x) {
        (Form::Primitive(Primitive::Right), ..) | (Form::Primitive(Primitive::Left), _, None) => {
            y.into()
        }
        (Form::Primitive(Primitive::Left), _, Some(x)) => x.into(),
        _ if levels == 0 => plainly(),
        (Form::Train(parts), ..) => match &parts[..] {
            [u, v] => inner(u, Some(x.unwrap_or(y)), &tine(v, None, y)),
            [cap, g, h] if cap.primitive() == Some(Primitive::Cap) => {
                inner(g, None, &tine(h, x, y))
            }
            [f, g, h] => inner(g, Some(&tine(f, x, y)), &tine(h, x, y)),
            _ => plainly(),
        },
        (_, Some((Reflex, u @ Value::Verb(_), _)), _) => inner(u, Some(y), x.unwrap_or(y)),
        (_, Some((Atop | At, u, Some(v))), _) if levels == 1 || !splits(value, x.is_some()) => {
            inner(u, None, &tine(v, x, y))
        }
        (_, Some((Compose, m @ Value::Noun(_), Some(v))), None) => {
            inner(v, Some(&in_sentence(m)), y)
        }
        (_, Some((Compose, u, Some(n @ Value::Noun(_)))), None) => {
            inner(u, Some(y), &in_sentence(n))
        }
        (_, Some((Compose | Appose, u @ Value::Verb(_), Some(v @ Value::Verb(_)))), _)
            if levels == 1 || !splits(value, x.is_some()) =>
        {
            inner(u, x.map(|x| tine(v, None, x)).as_deref(), &tine(v, None, y))
        }
        _ => plainly(),
    }
}

fn splits(value: &Value, is_dyad: bool) -> bool {
    value.as_verb().map(Verb::ranks).is_some_and(
        |ranks| if is_dyad { ranks.left.min(ranks.right) } else { ranks.monad } < INFINITE,
    )
}

/// How a derived verb works, in a line.
pub fn how(verb: &Verb, is_dyad: bool) -> Option<String> {
    use Primitive::*;
    let (value, x) = (Value::from(verb.clone()), is_dyad.then_some("x"));
    let formula = || Some(unenclosed(&applied(&value, x, "y", 1)).to_owned());
    if matches!(verb.form(), Form::Train(_)) {
        return formula();
    }
    let (modifier, left, right) = verb.form().derivation()?;
    let operand = |value: &Value| value.as_noun().map_or_else(|| written(value), brief);
    let gerund = tied(left).filter(|_| modifier != Rank);
    let u = gerund.as_ref().map_or_else(|| operand(left), |verbs| format!("{verbs} by turns"));
    let (v, count) = (right.map(operand).unwrap_or_default(), right.and_then(Value::as_noun));
    let on = if is_dyad { format!("x {}", in_sentence(left)) } else { u.clone() };
    Some(match (modifier, is_dyad) {
        (Compose, true) if is_bond(verb) => format!("{}, x times over", written(&value)),
        (Evoke, false) if is_gerund_insert(verb) => {
            "the verbs go between the items of y by turns".into()
        }
        (Reflex, true) => format!("{u} with its arguments swapped"),
        (Reflex | Atop | At | Compose | Appose, _) => return formula(),
        (Insert, false) => format!("{u} goes between the items of y, and works from the right"),
        (Insert, true) => format!("{u} between each cell of x and all of y"),
        (Prefix, false) => format!("{u} on the first item of y, then on the first two, and so on"),
        (Prefix, true) => {
            format!("{u} on each run of x items of y; the runs overlap unless x is negative")
        }
        (Suffix, false) => format!("{u} on all of y, then on all but the first item, and so on"),
        (Suffix, true) => format!("{u} on what is left of y when each run of x items is taken out"),
        (Key, false) => format!("{u} on each slanting diagonal of y"),
        (Key | KeyDyad, true) => {
            format!("{u} on each group of the items of y that have the same key in x")
        }
        (Amend, true) if let Some(verbs) = gerund => match left.as_noun()?.len() {
            2 => format!("the verbs {verbs} give what to put in y, and where"),
            _ => format!("the verbs {verbs} give what to put in, where, and in which array"),
        },
        (Amend, true) if left.as_verb().is_some() => {
            format!("y, with x put in at the places in its ravel that {u} gives")
        }
        (Amend, true) => format!("y, with x put in at {u}"),
        (Power, _) if let Some(verbs) = right.and_then(tied) => {
            let left = if is_dyad && count?.len() == 3 { "its left argument, " } else { "" };
            format!(
                "{u} repeatedly; the verbs {verbs} give {left}how many times, and \
                 what it starts from"
            )
        }
        (Power, _) => match count.map(|count| (count.as_integer(), brief(count))) {
            None => format!("{on} as many times as {v} gives, so 1 means do it and 0 means do not"),
            Some((Some(-1), _)) => format!("the verb that undoes {on}"),
            Some((Some(0), _)) => format!("{on} is not applied at all"),
            Some((Some(1), _)) => format!("{on}, once"),
            Some((Some(times), _)) if times > 0 => format!("{on}, {times} times over"),
            Some((Some(times), _)) => {
                format!("the verb that undoes {on}, {} times over", times.unsigned_abs())
            }
            Some((_, count)) if count == "_" => {
                format!("{on} again and again, until the result stops changing")
            }
            Some(_) if count.is_some_and(is_endless_box) => {
                format!("{on} until the result stops changing, keeping each result")
            }
            Some(_) if count?.has_boxes() && count?.rank() == 0 => {
                format!(
                    "{on} repeatedly, keeping y and each result, as many in all as the box says"
                )
            }
            Some(_) => format!("{on} repeatedly, keeping the result after each count in {v}"),
        },
        (Under, _) if right?.primitive() == Some(Greater) => {
            format!("{u} inside each box: open it, apply, and box the result")
        }
        (Under | UnderWhole, _) if count.is_some() => {
            format!(
                "first the verb of the gerund on one argument alone, then {u}, then undo the first"
            )
        }
        (Under | UnderWhole, _) => format!("first {v}, then {u}, then undo {v}"),
        (Agenda, _) => format!("{v} gives the number of the verb to apply, counting from 0"),
        (Cut, _) => format!("{u} on {}", pieces(count?.as_integer()?, is_dyad)),
        (Fold | FoldAll, _) => {
            format!("{v} again and again until Z: stops it, and {u} on each result")
        }
        (FoldForward | FoldReverse | FoldAllForward | FoldAllReverse, _) => format!(
            "{v} between each item of y, from the {}, and the result \
             so far; {u} on each result, of which {} kept",
            if matches!(modifier, FoldForward | FoldAllForward) { "first" } else { "last" },
            if matches!(modifier, FoldForward | FoldReverse) { "the last is" } else { "all are" }
        ),
        (Dot, true) => format!("{u} on the result of {v} between each row of x and y"),
        (Adverse, _) => format!("{u}, or {v} if that fails"),
        (LevelAt | Spread, _) => format!("{u} on what lies at level {v} of the boxes"),
        (Rank, _) if left.as_noun().is_some_and(|noun| !noun.has_boxes()) => {
            format!("the constant {u}, whatever the cell")
        }
        _ => return None,
    })
}

/// `a:` or `<_`, which as a power keep each result until it stops changing.
fn is_endless_box(count: &Noun) -> bool {
    let is_endless = |noun: &Noun| noun.is_empty() || noun.slice() == Some(&[f64::INFINITY]);
    count.rank() == 0 && count.slice::<Noun>().is_some_and(|boxes| is_endless(&boxes[0]))
}

/// What `u;.n` cuts `y` into.
fn pieces(code: i64, is_dyad: bool) -> String {
    let (side, own) = if code.abs() == 1 { ("starts", "first") } else { ("ends", "last") };
    let mark = if is_dyad { "x has a 1".into() } else { format!("y has its {own} item") };
    let fate = if code < 0 { ", without that item" } else { "" };
    match code {
        0 if is_dyad => "the block of y that has the corner and the size in x".into(),
        0 => "y, reversed along every axis".into(),
        3 => "each tile of y".into(),
        -3 => "each complete tile of y".into(),
        _ => format!("each piece of y that {side} where {mark}{fate}"),
    }
}

/// The verbs that a verb is made of, each with whether it gets two arguments.
pub fn parts(verb: &Verb, is_dyad: bool) -> Vec<(Verb, bool)> {
    use Primitive::*;
    let operands: Vec<&Value> = verb.form().parts().collect();
    let valences = match (verb.form().derivation().map(|(modifier, ..)| modifier), &operands[..]) {
        _ if is_explicit(verb) => return Vec::new(),
        (None, [_, _]) => [true, false, false],
        (None, [cap, ..]) if cap.primitive() == Some(Cap) => {
            return [(operands[1], false), (operands[2], is_dyad)]
                .iter()
                .filter_map(|&(part, is_dyad)| Some((part.as_verb()?.clone(), is_dyad)))
                .collect();
        }
        (None, _) => [is_dyad, true, is_dyad],
        (Some(Define), _) => {
            return operands
                .get(usize::from(is_dyad))
                .and_then(|part| part.as_verb())
                .map(|part| (part.clone(), is_dyad))
                .into_iter()
                .collect();
        }
        (Some(Compose), _) if is_bond(verb) => [true; 3],
        (Some(Reflex | Insert | KeyDyad), _) => [true; 3],
        (Some(Prefix | Suffix | Key | Cut), _) => [false; 3],
        (Some(Atop | At), _) => [false, is_dyad, false],
        (Some(Compose | Appose | Under | UnderWhole), _) => [is_dyad, false, false],
        (
            Some(
                Dot | Fold | FoldForward | FoldReverse | FoldAll | FoldAllForward | FoldAllReverse,
            ),
            _,
        ) => [false, true, false],
        _ => [is_dyad; 3],
    };
    operands
        .iter()
        .zip(valences)
        .filter_map(|(operand, is_dyad)| Some((operand.as_verb()?.clone(), is_dyad)))
        .collect()
}
