//! Identity elements: what `u/` gives when there are no items to put `u` between.

use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::primitives::inverses::{Inverse, is_matrix_product};
use crate::machine::primitives::phrases;
use crate::machine::representation;
use crate::machine::runtime::{Form, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};

const ZEROS: &str = "0 $~ }.@$";
const ONES: &str = "1 $~ }.@$";
const UNIT_MATRIX: &str = "=@/:@{.";

/// The verb that makes the identity element of `u` from an array with no items.
pub fn maker(runtime: &mut Runtime, u: &Verb) -> Result<Verb> {
    limits::descend()?;
    let text = match (u.form(), u.form().derivation()) {
        (&Form::Name(name), _) => {
            let named = runtime.named_verb(name)?;
            return maker(runtime, &named);
        }
        (Form::Primitive(CallersU | CallersV), _)
            if let Value::Verb(operand) = super::fix::fix(runtime, &u.clone().into())? =>
        {
            return maker(runtime, &operand);
        }
        (Form::Primitive(primitive), _) => of_primitive(*primitive),
        (_, Some((Reflex | Fit | Obverse | Modular | Insert, Value::Verb(inner), _)))
        | (_, Some((Define, _, Some(Value::Verb(inner))))) => return maker(runtime, inner),
        (_, Some((Rank, Value::Verb(inner), _))) if inner.ranks() == u.ranks() => {
            return maker(runtime, inner);
        }
        (_, Some((Under, Value::Verb(inner), Some(Value::Verb(v))))) => {
            let element = maker(runtime, inner)?.monad(runtime, Noun::list::<i64>(Vec::new()))?;
            let element = Inverse::of(v.clone()).monad(runtime)?.run(runtime, None, element)?;
            return phrases::verb_with(runtime, "m $~ }.@$", element.into());
        }
        (_, Some((Bitwise, Value::Noun(m), _))) => m.integer().ok().and_then(of_truth_table),
        _ => is_matrix_product(u).then_some(UNIT_MATRIX),
    };
    let Some(text) = text else {
        let verb =
            String::from_utf8_lossy(&representation::linear(&u.clone().into())?).into_owned();
        return Err(Cause::NoIdentity { verb }.into());
    };
    phrases::verb(runtime, text)
}

fn of_primitive(primitive: Primitive) -> Option<&'static str> {
    Some(match primitive {
        Plus | Minus | Or | Residue | Less | Greater | NotEqual | Imaginary | Polar => ZEROS,
        Times | Divide | And | Exponent | Root | Factorial | Equal | AtMost | AtLeast => ONES,
        Lesser => "_ $~ }.@$",
        Larger => "__ $~ }.@$",
        Append => "(0 , 2 }. $) $ ,",
        From | Cycle => "/:@{.",
        MatrixDivide => UNIT_MATRIX,
        _ => return None,
    })
}

/// The identity of `number b.`, which works on Booleans below 16 and on bits from there.
fn of_truth_table(number: i64) -> Option<&'static str> {
    match number {
        2 | 4 | 6 | 7 | 18 | 20 | 22 | 23 => Some(ZEROS),
        1 | 9 | 11 | 13 => Some(ONES),
        17 | 25 | 27 | 29 => Some("_1 $~ }.@$"),
        _ => None,
    }
}
