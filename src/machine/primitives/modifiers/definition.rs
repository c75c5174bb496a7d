//! The conjunction `:`, which makes explicit definitions and joins a monad to a dyad.

use super::tacit;
use crate::array::try_collect;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::eval;
use crate::machine::runtime::{Action, Derivation, Runtime, Value};
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::syntax::split_lines;
use crate::vocabulary::Ranks;

const KINDS: &str =
    "0 for a noun, 1 for an adverb, 2 for a conjunction, 3 or 4 for a verb, or 13 for a tacit one";

/// `m : n` and `u : v`
pub fn define(runtime: &mut Runtime, left: &Value, right: &Value) -> Result<Derivation> {
    let Value::Noun(kind) = left else { return ambivalent(left, right).map(Derivation::Verb) };
    let body = right.noun(Argument::RightOperand)?;
    let kind = kind.integer().ok().filter(|kind| matches!(kind, 0..=4 | 13));
    let kind = kind.ok_or_else(|| Error::domain(Argument::LeftOperand, KINDS))?;
    let lines = match body.as_integer() {
        Some(0) => eval::read_body(runtime)?,
        _ if kind == 0 => return Ok(right.clone().into()),
        _ => lines_of(body)?,
    };
    Ok(Derivation::Value(match kind {
        0 => Noun::list(
            lines.iter().flat_map(|line| line.text().iter().chain(b"\n")).copied().collect(),
        )
        .into(),
        13 => match tacit::translate(runtime, &lines)? {
            Some(verb) => verb,
            None => eval::define(runtime, 3, lines, None)?,
        },
        _ => eval::define(runtime, kind as u8, lines, None)?,
    }))
}

/// The lines of a body that is given as text, as a table of text, or in boxes.
pub fn lines_of(body: &Noun) -> Result<Vec<Span>> {
    let unsuitable = || Error::domain(Argument::RightOperand, "0, or lines of text");
    let rows = match body.rank() {
        0 | 1 if body.has_boxes() => body.atoms::<Noun>()?.into_owned(),
        0 | 1 => vec![body.clone()],
        2 => try_collect((0..body.tally()).map(|row| body.item(row)))?,
        _ => return Err(Error::rank(Argument::RightOperand, "a list or a table of text")),
    };
    let mut lines = Vec::new();
    for row in rows {
        let text = row.atoms::<u8>().ok().filter(|_| row.rank() <= 1).ok_or_else(unsuitable)?;
        for line in split_lines(&text).chain(text.is_empty().then_some(&[][..])) {
            limits::poll()?;
            lines.push(Span::line(line.into(), Origin::Text, lines.len() + 1));
        }
    }
    Ok(lines)
}

/// `u : v` is the monad of `u` with the dyad of `v`.
fn ambivalent(u: &Value, v: &Value) -> Result<Action> {
    let (u, v) = (u.verb(Argument::LeftOperand)?, v.verb(Argument::RightOperand)?);
    let ranks = Ranks { monad: u.ranks().monad, ..v.ranks() };
    let action = Action::new(
        (u, v),
        |(u, _), runtime, y| u.monad(runtime, y),
        |(_, v), runtime, x, y| v.dyad(runtime, x, y),
    );
    Ok(action.ranked(ranks).whole())
}
