//! The verbs that `!.` can give another fill.

use super::{boxes, copy, join, rotate, shape, take};
use crate::error::{Argument, Error, Result};
use crate::machine::runtime::{Action, no_dyad};
use crate::noun::Noun;
use crate::vocabulary::Primitive;

type Monad = fn(&Noun, Option<&Noun>) -> Result<Noun>;
type Dyad = fn(&Noun, &Noun, Option<&Noun>) -> Result<Noun>;

/// `primitive!.fill`, if the primitive takes a fill.
pub fn with_fill(primitive: Primitive, fill: &Noun) -> Result<Option<Action>> {
    use Primitive::*;
    let (monad, dyad): (Monad, Option<Dyad>) = match primitive {
        Shape => (|y, _| shape::shape_of(y), Some(shape::reshape_with)),
        Reverse => (
            |y, fill| rotate::rotate_with(&Noun::atom(-1_i64), y, 0, fill),
            Some(|x, y, fill| rotate::rotate_with(x, y, 0, fill)),
        ),
        Append => (|y, _| shape::ravel(y.clone()), Some(join::append_with)),
        Stitch => (|y, _| shape::ravel_items(y.clone()), Some(join::stitch_with)),
        Laminate => (|y, _| shape::itemize(y.clone()), Some(join::laminate_with)),
        Link => (join::raze_with, Some(|x, y, _| boxes::link(x, y))),
        Tally => (|y, _| shape::tally(y), Some(|x, y, fill| copy::copy_with(x, y, 0, fill))),
        Take => (
            |y, fill| take::end_item(y, 0, fill),
            Some(|x, y, fill| take::take_with(x, y, 0, fill)),
        ),
        Tail => (|y, fill| take::end_item(y, y.tally().saturating_sub(1), fill), None),
        Greater => (boxes::open_with, None),
        _ => return Ok(None),
    };
    // For these two, an empty list asks for the usual fill.
    let is_usual = matches!(primitive, Shape | Reverse) && fill.is_empty();
    if fill.rank() > 0 && !is_usual {
        return Err(Error::rank(Argument::RightOperand, "an atom to fill with"));
    }
    let action = Action::new(
        fill.clone(),
        move |fill, _, y| monad(&y, Some(fill)).map_err(|error| error.given(None, &y)),
        move |fill, runtime, x, y| match dyad {
            Some(dyad) => dyad(&x, &y, Some(fill)).map_err(|error| error.given(Some(&x), &y)),
            None => no_dyad(fill, runtime, x, y),
        },
    );
    Ok(Some(action.ranked(primitive.description().ranks).whole_monad()))
}
