//! How a verb is applied when an argument is sparse.
//!
//! A verb that only calls other verbs passes the array on. Arithmetic, reductions and structural
//! verbs work on the entries. Any other goes by way of a dense array, and back.

use super::entries::{Entries, can_be_sparse, other_axes, union};
use super::reduce::reduce;
use super::{atomwise, product, structure};
use crate::array::matches;
use crate::error::{Error, Result};
use crate::machine::primitives::modifiers::{amend, rank};
use crate::noun::Noun;

use crate::machine::runtime::{Form, Runtime, Value, Verb};
use crate::vocabulary::Primitive::*;

pub fn apply(runtime: &mut Runtime, verb: &Verb, x: Option<Noun>, y: Noun) -> Result<Noun> {
    let result = on_entries(runtime, verb, x.as_ref(), &y);
    if let Some(result) = result.map_err(|error| error.given(x.as_ref(), &y))? {
        return Ok(result);
    }
    let ranks = verb.ranks();
    let is_one_cell = match &x {
        Some(x) => x.rank() <= ranks.left && y.rank() <= ranks.right,
        None => y.rank() <= ranks.monad,
    };
    if is_one_cell && passes_on(verb.form(), x.is_some()) {
        return match x {
            Some(x) => verb.general_dyad(runtime, x, y),
            None => verb.general_monad(runtime, y),
        };
    }
    let result = verb.apply(runtime, x.as_ref().map(Noun::dense).transpose()?, y.dense()?)?;
    back_to_sparse(verb, x.as_ref(), &y, result)
}

/// Whether a verb has no need to look at the atoms itself.
fn passes_on(form: &Form, is_dyad: bool) -> bool {
    match (form, form.derivation()) {
        (Form::Primitive(Shape | Tally | Format | Greater), _) => !is_dyad,
        (Form::Primitive(primitive), _) => matches!(
            primitive,
            Sparse | Left | Right | Cap | SelfReference | Constant(_) | CallersU | CallersV
        ),

        (_, Some((modifier, ..))) => {
            matches!(modifier, Atop | At | Compose | Appose | Under | UnderWhole | Reflex | Rank)
                || matches!(modifier, Power | Agenda | Evoke | Adverse | Obverse | Define | Foreign)
        }
        _ => true,
    }
}

/// The result, if it can be had without visiting every place.
fn on_entries(
    runtime: &mut Runtime,
    verb: &Verb,
    x: Option<&Noun>,
    y: &Noun,
) -> Result<Option<Noun>> {
    let ranks = verb.ranks();
    let is_atomwise =
        if x.is_some() { ranks.left == 0 && ranks.right == 0 } else { ranks.monad == 0 };
    if is_atomwise && verb.is_pure() {
        return match x {
            Some(x) => atomwise::zip(x, y, verb.primitive() == Some(Times), &mut |x, y| {
                verb.dyad(runtime, x, y)
            }),
            None => atomwise::map(y, &mut |y| verb.monad(runtime, y)),
        };
    }
    match (verb.primitive(), verb.form().derivation(), x) {
        (Some(Less), _, None) | (Some(Link), _, Some(_)) => {
            Err(Error::nonce("boxed sparse arrays"))
        }
        (Some(Match), _, Some(x)) if x.is_sparse() && y.is_sparse() => {
            Ok(Some(Noun::atom(x.shape() == y.shape() && are_same(x, y)?)))
        }
        (Some(Integers), _, Some(x)) if x.rank() == 1 && !x.is_sparse() => {
            atomwise::map(y, &mut |y| verb.dyad(runtime, x.clone(), y))
        }
        (Some(Member), _, Some(x)) if y.rank() <= 1 => {
            atomwise::map(x, &mut |x| verb.dyad(runtime, x, y.dense()?))
        }
        (Some(primitive @ (Append | Stitch | Laminate)), _, Some(x)) => {
            structure::join(primitive, x, y)
        }
        (_, Some((Amend, Value::Noun(m), _)), Some(x)) if y.is_sparse() && !amend::is_gerund(m) => {
            structure::amend(x, m, y).map(Some)
        }
        (_, Some((Dot, u, Some(v))), Some(x)) if is_sum(u) && v.primitive() == Some(Times) => {
            product::multiply(runtime, (u, v), x, y)
        }
        (_, Some((Rank, Value::Verb(u), Some(Value::Noun(n)))), _) => {
            let [monad, left, right] = rank::three_numbers(n)?;
            match x {
                Some(x) if x.frame_rank(left) > 0 => Ok(None),
                Some(_) => within(runtime, u, x, y, y.frame_rank(right)),
                None => within(runtime, u, x, y, y.frame_rank(monad)),
            }
        }
        _ => within(runtime, verb, x, y, 0),
    }
}

/// A reduction or a structural verb, on each cell of `y` after this many leading axes.
fn within(
    runtime: &mut Runtime,
    verb: &Verb,
    x: Option<&Noun>,
    y: &Noun,
    frame: usize,
) -> Result<Option<Noun>> {
    match (verb.primitive(), x) {
        (Some(primitive), Some(x)) => structure::dyad(primitive, &x.dense()?, y, frame),
        (Some(primitive), None) => structure::monad(primitive, y, frame),
        (None, None) if frame < y.rank() => reduce(runtime, verb, y, frame)?
            .map(|reduced| structure::without_axis(y, frame, reduced))
            .transpose(),
        _ => Ok(None),
    }
}

fn is_sum(u: &Value) -> bool {
    let derivation = u.form().and_then(Form::derivation);
    matches!(derivation, Some((Insert, plus, _)) if plus.primitive() == Some(Plus))
}

/// Whether two sparse arrays of one shape match.
fn are_same(x: &Noun, y: &Noun) -> Result<bool> {
    let (left, right) = (Entries::of(x)?, Entries::of(y)?);
    let places = union(&left.places, &right.places)?;
    let elements_agree = places.len() == x.len() || matches(&left.element, &right.element)?;
    Ok(elements_agree && matches(&left.at(&places)?, &right.at(&places)?)?)
}

/// Makes a result sparse, except for the verbs whose results are dense in J.
fn back_to_sparse(verb: &Verb, x: Option<&Noun>, y: &Noun, result: Noun) -> Result<Noun> {
    let modifier = verb.form().derivation().map(|(modifier, ..)| modifier);
    let stays_dense = match (verb.primitive().or(modifier), x) {
        (Some(GradeUp | GradeDown | Indices), None) => true,
        (Some(GradeUp | GradeDown | Member), Some(x)) => !x.is_sparse(),
        (Some(Key | KeyDyad), _) | (Some(MatrixDivide), Some(_)) => true,
        (Some(Tally | Amend | Shape | Take | Drop | Reverse | Transpose | Integers), Some(_)) => {
            !y.is_sparse()
        }
        _ => false,
    };
    if stays_dense || result.is_sparse() || result.rank() == 0 || !can_be_sparse(result.kind()) {
        return Ok(result);
    }
    let model = if y.is_sparse() { y } else { x.unwrap_or(y) };
    let element = model.as_sparse().map(|parts| parts.element.to_kind(result.kind()));
    let entries = match element {
        Some(Ok(element)) if verb.primitive().is_some() => Entries::around(&result, &element)?,
        _ => Entries::of(&result)?,
    };
    match modifier {
        // A running result fills its axis.
        Some(Prefix | Suffix) => entries.with_axes(other_axes(&[0], result.rank())),
        _ => structure::like(model, entries),
    }
}
