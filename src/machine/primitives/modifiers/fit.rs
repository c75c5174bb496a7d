//! The conjunction `!.`, which varies a verb: its tolerance, its fill, or something of its own.

use super::ambivalent::ambivalent;
use super::key;
use crate::array::{Tolerance, filled, map_cells};
use crate::display::Settings;
use crate::error::{Argument, Cause, Error, Result};
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::filled::with_fill;
use crate::machine::primitives::verbs::{permutations, polynomials, powers, shape};
use crate::machine::runtime::{Action, Form, Runtime, Value, Verb, no_dyad, no_monad};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::Ranks;

/// `2 ^ _34`
const WIDEST_TOLERANCE: f64 = 1.0 / (1_u64 << 34) as f64;

const ROUNDED_LENGTHS: &str = "(u (# y) % */ x -. _) (I. _ = , x)} , x";

/// `u!.n`
pub fn fit(runtime: &mut Runtime, u: &Value, n: &Value) -> Result<Action> {
    let u = u.verb(Argument::LeftOperand)?;
    let ranks = u.ranks();
    if n.as_verb().is_some() && is_reshape(&u) {
        let lengths = phrases::verb_with(runtime, ROUNDED_LENGTHS, n.clone())?;
        let action = Action::new((u, lengths), no_monad, |(u, lengths), runtime, x, y| {
            let x = lengths.dyad(runtime, x, y.clone())?;
            u.dyad(runtime, x, y)
        });
        return Ok(action.ranked(ranks));
    }
    if let Some(reshape) = reshape_of_ravel(runtime, &u)? {
        let fitted = phrases::derive(runtime, reshape, Fit, Some(n.clone()))?;
        return Ok(Action::new(fitted, no_monad, |fitted, runtime, x, y| {
            fitted.dyad(runtime, x, shape::ravel(y)?)
        }));
    }
    let n = n.noun(Argument::RightOperand)?;
    if let Some(primitive) = u.primitive() {
        return of_primitive(primitive, u, n);
    }
    match u.form().derivation() {
        Some((adverb @ (Key | KeyDyad), operand, _)) => {
            key::tolerant(runtime, adverb, operand, tolerance(n)?)
        }
        Some((Insert, plus, _)) if plus.primitive() == Some(Plus) => {
            require(n, 0, "0, for a more accurate sum")?;
            Ok(Action::new(u, compensated_sum, no_dyad))
        }
        Some((Power, Value::Verb(copy), Some(Value::Noun(count))))
            if count.as_integer() == Some(-1) =>
        {
            let copy = filled_copy(runtime, copy, n)?;
            let expand = phrases::derive(runtime, copy, Power, Some(count.clone().into()))?;
            Ok(ambivalent(expand, Verb::apply))
        }
        Some((Rank, Value::Verb(product), _))
            if ranks == Ranks::all(1) && is_sum_of_products(product) =>
        {
            let accurate = phrases::verb(runtime, "+/!.0@:*\"1")?;
            Ok(ambivalent(accurate, Verb::apply).ranked(ranks).whole())
        }
        _ => Err(unfit()),
    }
}

/// Whether a verb is `$`, with or without a fill.
fn is_reshape(verb: &Verb) -> bool {
    match verb.form().derivation() {
        Some((Fit, u, Some(Value::Noun(_)))) => u.primitive() == Some(Shape),
        _ => verb.primitive() == Some(Shape),
    }
}

/// `$` for `($,)`, and `$!.fill` for `($,)!.fill`.
fn reshape_of_ravel(runtime: &mut Runtime, verb: &Verb) -> Result<Option<Verb>> {
    match (verb.form(), verb.form().derivation()) {
        (Form::Train(tines), _) => Ok(match &tines[..] {
            [Value::Verb(u), v] if is_reshape(u) && v.primitive() == Some(Append) => {
                Some(u.clone())
            }
            _ => None,
        }),
        (_, Some((Fit, Value::Verb(hook), fill @ Some(Value::Noun(_))))) => {
            let reshape = reshape_of_ravel(runtime, hook)?;
            reshape.map(|reshape| phrases::derive(runtime, reshape, Fit, fill.cloned())).transpose()
        }
        _ => Ok(None),
    }
}

/// Whether a verb is written `+/@:*`.
fn is_sum_of_products(verb: &Verb) -> bool {
    let Some((At, Value::Verb(sum), Some(times))) = verb.form().derivation() else { return false };
    times.primitive() == Some(Times)
        && matches!(sum.form().derivation(), Some((Insert, u, _)) if u.primitive() == Some(Plus))
}

fn of_primitive(primitive: Primitive, u: Verb, n: &Noun) -> Result<Action> {
    let ranks = u.ranks();
    match primitive {
        // A 1 promises that the arguments are sorted, which changes no result.
        Integers if n.as_integer() == Some(1) => Ok(tolerant(u, Tolerance(0.0))),
        Equal | Less | Lesser | AtMost | Larger | AtLeast | Or | Times | And | Not | Match
        | Sparse | Nub | NotEqual | Residue | Antibase | Member | Find | Integers | Steps
        | Exact => Ok(tolerant(u, tolerance(n)?)),
        Greater => {
            let open =
                Verb::new(u.form().clone(), with_fill(Greater, n)?.ok_or_else(unfit)?, None)?;
            let action = Action::new(
                (open, u, n.clone()),
                |(open, ..), runtime, y| open.general_monad(runtime, y),
                |(_, u, n), runtime, x, y| tolerance(n)?.during(|| u.dyad(runtime, x, y)),
            );
            Ok(action.ranked(ranks).whole())
        }
        Exponent | Polynomial => {
            if !n.kind().is_numeric() {
                return Err(Error::domain(Argument::RightOperand, "the step between factors"));
            }
            let stope =
                if primitive == Exponent { powers::stope } else { polynomials::evaluate_stope };
            let action = Action::new(n.clone(), no_monad, move |step, _, x, y| {
                map_cells(step, 0, &mut |step| stope(&x, &y, &step))
                    .map_err(|error| error.given(Some(&x), &y))
            })
            .ranked(ranks);
            Ok(if n.rank() == 0 { action.whole() } else { action })
        }
        Format => with_precision(u, n),
        Cycle => {
            require(n, 2, "2, for the parity of a permutation")?;
            Ok(Action::new((), |_, _, y| permutations::parity(&y), no_dyad).ranked(ranks))
        }
        _ => with_fill(primitive, n)?.ok_or_else(unfit),
    }
}

fn unfit() -> Error {
    Error::domain(Argument::LeftOperand, "a primitive that has a tolerance or a fill to vary")
}

fn require(n: &Noun, number: i64, wanted: &'static str) -> Result<()> {
    if n.integer()? == number { Ok(()) } else { Err(Error::domain(Argument::RightOperand, wanted)) }
}

fn tolerance(n: &Noun) -> Result<Tolerance> {
    const WANTED: &str = "a tolerance from 0 to 2^_34";
    if n.rank() > 0 {
        return Err(Cause::NotAnAtom { found: n.clone() }.into());
    }
    let tolerance = n.scalar::<f64>()?;
    if !(0.0..=WIDEST_TOLERANCE).contains(&tolerance) {
        return Err(Error::limit(Argument::RightOperand, WANTED));
    }
    Ok(Tolerance(tolerance))
}

fn tolerant(u: Verb, tolerance: Tolerance) -> Action {
    let ranks = u.ranks();
    let action = ambivalent((u, tolerance), |(u, tolerance), runtime, x, y| {
        tolerance.during(|| u.apply(runtime, x, y))
    });
    action.ranked(ranks).whole()
}

fn with_precision(format: Verb, n: &Noun) -> Result<Action> {
    let digits = n.integer()?;
    if digits <= 0 {
        return Err(Error::domain(Argument::RightOperand, "a positive number of digits"));
    }
    let (ranks, digits) = (format.ranks(), digits.min(Settings::MOST_DIGITS) as usize);
    let action = ambivalent((format, digits), |(format, digits), runtime, x, y| {
        let outer = std::mem::replace(&mut runtime.settings.precision, *digits);
        let result = format.apply(runtime, x, y);
        runtime.settings.precision = outer;
        result
    });
    Ok(action.ranked(ranks).whole())
}

/// `#!.fill` for `#`, and `m&(#!.fill)` for `m&#`.
fn filled_copy(runtime: &mut Runtime, copy: &Verb, fill: &Noun) -> Result<Verb> {
    match copy.form().derivation() {
        Some((Compose, m @ Value::Noun(_), Some(Value::Verb(copy)))) => {
            let copy = filled_copy(runtime, copy, fill)?;
            phrases::derive(runtime, m.clone(), Compose, Some(copy.into()))
        }
        _ if copy.primitive() == Some(Tally) => {
            phrases::derive(runtime, copy.clone(), Fit, Some(fill.clone().into()))
        }
        _ => Err(unfit()),
    }
}

/// `+/!.0 y`, by Neumaier's method: what each addition rounds away is kept, and added at the end.
fn compensated_sum(sum: &Verb, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
    let Some(floats) = y.slice::<f64>().filter(|floats| !floats.is_empty()) else {
        return sum.monad(runtime, y);
    };
    let mut sums = filled(y.item_size(), 0.0_f64)?;
    let mut losses = filled(y.item_size(), 0.0_f64)?;
    for item in floats.chunks(sums.len()) {
        for ((sum, loss), &float) in sums.iter_mut().zip(&mut losses).zip(item) {
            let (larger, smaller) =
                if sum.abs() >= float.abs() { (*sum, float) } else { (float, *sum) };
            *sum += float;
            *loss += (larger - *sum) + smaller;
        }
    }
    sums.iter_mut().zip(losses).for_each(|(sum, loss)| *sum += loss);
    match sums.iter().all(|sum| sum.is_finite()) {
        true => Ok(Noun::new(y.item_shape(), sums)),
        false => sum.monad(runtime, y),
    }
}
