//! The two inverses that are dyads in their own right: digits and expansion.

use crate::error::{Argument, Result};
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::copy;
use crate::machine::runtime::{Action, Runtime, no_monad};
use crate::noun::{Kind, Noun};
use crate::vocabulary::Primitive;

const DIGIT_COUNT: &str = ">:@(|@[ <.@^. 1 >. >./@:|@,@])";

/// `x #.^:_1 y`: the digits of `y`, as many as it needs if `x` is a single base.
pub fn digits(runtime: &mut Runtime) -> Result<Action> {
    let antibase = runtime.primitive(Primitive::Antibase)?.verb(Argument::LeftOperand)?;
    let shape = runtime.primitive(Primitive::Shape)?.verb(Argument::LeftOperand)?;
    Ok(Action::new((antibase, shape), no_monad, |(antibase, shape), runtime, mut x, y| {
        if x.rank() == 0 {
            let count = match integer_digit_count(&x, &y) {
                Some(count) => count,
                None => phrases::verb(runtime, DIGIT_COUNT)?.dyad(runtime, x.clone(), y.clone())?,
            };
            x = shape.dyad(runtime, count, x)?;
        }
        antibase.dyad(runtime, x, y)
    }))
}

fn integer_digit_count(x: &Noun, y: &Noun) -> Option<Noun> {
    let base = x.as_integer()?.unsigned_abs();
    let largest = match y.kind() {
        Kind::Boolean => 1,
        _ => y.slice::<i64>()?.iter().fold(1, |most, number| number.unsigned_abs().max(most)),
    };
    Some(Noun::count(largest.checked_ilog(base)? as usize + 1))
}

/// `x #^:_1 y`: the items of `y` where `x` has a 1, and fill where it has a 0.
pub fn expansion(fill: Option<Noun>) -> Action {
    Action::new(fill, no_monad, |fill, _, x, y| {
        copy::expand(&x, &y, fill.as_ref()).map_err(|error| error.given(Some(&x), &y))
    })
}
