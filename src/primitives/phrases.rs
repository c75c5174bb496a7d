//! Verbs that are best written in J. Each text is parsed when it is first needed, and only then.

use rustc_hash::FxHashMap;

use crate::error::{Argument, Result};
use crate::eval;
use crate::runtime::{Runtime, Value, Verb};
use crate::source::{Origin, Span};
use crate::vocabulary::Primitive;

#[derive(Default)]
struct Parsed(FxHashMap<&'static str, Value>);

/// The verb that is written so. It must name nothing, since names are the user's.
pub fn verb(runtime: &mut Runtime, text: &'static str) -> Result<Verb> {
    let parse = |runtime: &mut Runtime, line| {
        Ok(eval::execute(runtime, &line)?.into_value().expect("a phrase has a value"))
    };
    parsed(runtime, text, parse)?.verb(Argument::LeftOperand)
}

/// The verb that is written so, where `m` or `u` stands for an operand.
pub fn verb_with(runtime: &mut Runtime, text: &'static str, operand: Value) -> Result<Verb> {
    let adverb = parsed(runtime, text, |runtime, line| eval::define(runtime, 1, vec![line], None))?;
    runtime.unwatched(|runtime| apply(runtime, adverb, operand, None))
}

/// The verb that a primitive modifier makes of these operands.
pub fn derive(
    runtime: &mut Runtime,
    left: impl Into<Value>,
    modifier: Primitive,
    right: Option<Value>,
) -> Result<Verb> {
    let modifier = runtime.primitive(modifier)?;
    apply(runtime, modifier, left.into(), right)
}

fn apply(runtime: &mut Runtime, modifier: Value, u: Value, v: Option<Value>) -> Result<Verb> {
    let Value::Modifier(modifier) = modifier else { unreachable!("only modifiers are applied") };
    modifier.apply(runtime, u, v)?.verb(Argument::LeftOperand)
}

fn parsed(
    runtime: &mut Runtime,
    text: &'static str,
    parse: impl FnOnce(&mut Runtime, Span) -> Result<Value>,
) -> Result<Value> {
    if let Some(value) = runtime.extra::<Parsed>().0.get(text) {
        return Ok(value.clone());
    }
    let line = Span::line(text.into(), Origin::Text, 1);
    let value = runtime.unwatched(|runtime| parse(runtime, line))?;
    runtime.extra::<Parsed>().0.insert(text, value.clone());
    Ok(value)
}
