//! Verbs that are best written in J. Each text is parsed when it is first needed, and only then.

use rustc_hash::FxHashMap;

use crate::error::{Argument, Result};
use crate::machine::eval;
use crate::machine::runtime::{Runtime, Value, Verb};
use crate::source::{Origin, Span};
use crate::vocabulary::Primitive;

/// Each text as a verb, or as the body of an adverb.
#[derive(Default)]
pub struct Parsed {
    verbs: FxHashMap<&'static str, Verb>,
    adverbs: FxHashMap<&'static str, Value>,
}

/// The verb that is written so. It must name nothing, since names are the user's.
pub fn verb(runtime: &mut Runtime, text: &'static str) -> Result<Verb> {
    if let Some(verb) = runtime.stores.phrases.verbs.get(text) {
        return Ok(verb.clone());
    }
    let value = runtime.unwatched(|runtime| eval::execute(runtime, &line(text)))?.into_value();
    let verb = value.expect("a phrase has a value").verb(Argument::LeftOperand)?;
    Ok(runtime.stores.phrases.verbs.entry(text).or_insert(verb).clone())
}

/// The verb that is written so, where `m` or `u` stands for an operand.
pub fn verb_with(runtime: &mut Runtime, text: &'static str, operand: Value) -> Result<Verb> {
    let adverb = match runtime.stores.phrases.adverbs.get(text) {
        Some(adverb) => adverb.clone(),
        None => {
            let adverb = eval::define(runtime, 1, vec![line(text)], None)?;
            runtime.stores.phrases.adverbs.entry(text).or_insert(adverb).clone()
        }
    };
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

fn line(text: &str) -> Span {
    Span::line(text.into(), Origin::Text, 1)
}
