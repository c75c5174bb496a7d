//! The adverb `f.`, which replaces the names in a verb by what they stand for.

use super::{compose, gerund, trains};
use crate::array::try_collect;
use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::context;
use crate::machine::representation;
use crate::machine::runtime::{Form, Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::vocabulary::Primitive;

/// An adverb that changes nothing, but makes its operand the whole verb that `$:` stands for.
const FENCE: &str = "u (1 : ('u y' ; ':' ; 'x u y'))";

/// `u f.`, and `m f.` for whatever the text `m` names.
pub fn fix(runtime: &mut Runtime, u: &Value) -> Result<Value> {
    let mut fixer = Fixer::default();
    let fixed = match u {
        Value::Noun(text) => Some(fixer.name(runtime, compose::name_in(text)?, true)?),
        _ => fixer.value(runtime, u, true)?,
    };
    Ok(fixed.unwrap_or_else(|| u.clone()))
}

/// The value with each `u.` and `v.` replaced by its operand, and its names left as they are.
pub fn fix_operands(runtime: &mut Runtime, value: Value) -> Result<Value> {
    let fixed = Fixer { keeps_names: true, ..Fixer::default() }.value(runtime, &value, true)?;
    Ok(fixed.unwrap_or(value))
}

#[derive(Default)]
struct Fixer {
    keeps_names: bool,
    /// The names being replaced. One that turns up inside itself has to stay a name.
    open: Vec<Name>,
    /// Whether there is a `$:` in what the innermost of them stands for.
    recurs: bool,
}

impl Fixer {
    /// The value without names, unless it has none.
    fn value(
        &mut self,
        runtime: &mut Runtime,
        of: &Value,
        is_whole: bool,
    ) -> Result<Option<Value>> {
        limits::descend()?;
        limits::poll()?;
        let parts: Vec<Value> = match (of, of.form()) {
            (_, Some(&Form::Name(name))) => {
                if self.keeps_names || self.open.contains(&name) {
                    return Ok(None);
                }
                return self.name(runtime, name, is_whole).map(Some);
            }
            (_, Some(&Form::Primitive(word @ (Primitive::CallersU | Primitive::CallersV)))) => {
                let operand = context::operand(runtime, word)?.into();
                if self.keeps_names {
                    return Ok(Some(operand));
                }
                let fixed = runtime.as_caller(|runtime| self.value(runtime, &operand, is_whole))?;
                return Ok(fixed.or(Some(operand)));
            }
            (_, Some(Form::Train(parts))) => parts.to_vec(),
            (_, Some(Form::Derived { modifier, left, right })) => {
                [left.clone(), modifier.clone().into()].into_iter().chain(right.clone()).collect()
            }
            _ => {
                self.recurs |= of.primitive() == Some(Primitive::SelfReference);
                return Ok(None);
            }
        };
        let has_gerund = matches!(parts[1].primitive(), Some(Primitive::Agenda | Primitive::Evoke));
        let fixed = try_collect(parts.iter().enumerate().map(|(place, part)| match part {
            Value::Noun(gerund) if has_gerund && place == 0 => self.gerund(runtime, gerund),
            _ => self.value(runtime, part, false),
        }))?;
        if fixed.iter().all(Option::is_none) {
            return Ok(None);
        }
        let parts: Vec<_> =
            fixed.into_iter().zip(parts).map(|(new, old)| new.unwrap_or(old)).collect();
        trains::combine(runtime, &parts, of.as_verb().and_then(|verb| verb.span().cloned()))
            .map(Some)
    }

    fn name(&mut self, runtime: &mut Runtime, name: Name, is_whole: bool) -> Result<Value> {
        let named = runtime.lookup(name)?.ok_or(Cause::Undefined(name))?;
        self.open.push(name);
        let outer = std::mem::take(&mut self.recurs);
        let fixed = self.value(runtime, &named, is_whole)?.unwrap_or(named);
        self.open.pop();
        if std::mem::replace(&mut self.recurs, outer) && !is_whole {
            return phrases::verb_with(runtime, FENCE, fixed).map(Value::Verb);
        }
        Ok(fixed)
    }

    fn gerund(&mut self, runtime: &mut Runtime, gerund: &Noun) -> Result<Option<Value>> {
        let Some(representations) = gerund.slice::<Noun>() else { return Ok(None) };
        let fixed = try_collect(representations.iter().map(|representation| {
            let value = gerund::from_atomic(runtime, representation)?;
            match self.value(runtime, &value, false)? {
                Some(fixed) => representation::atomic(&fixed),
                None => Ok(representation.clone()),
            }
        }))?;
        Ok(Some(Noun::new(gerund.shape(), fixed).into()))
    }
}
