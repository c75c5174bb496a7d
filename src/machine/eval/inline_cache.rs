//! An inline cache of what a step of a plan derived, such as `f"0` or `f each`. While its operands stay
//! the same, and so does every name that was looked up in making it, the verb is not made again,
//! and keeps the formulas and tables that it has built.
//!
//! What is kept belongs to a definition, so it must hold no definition that could be that one:
//! the ring would never be freed.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use crate::machine::runtime::{Form, Reference, Runtime, Value, VerbIdentity};
use crate::noun::Noun;
use crate::vocabulary::Primitive;

/// The values of the operands of a reduction, in order.
pub type Ingredients = SmallVec<[Value; 3]>;

/// The last value that one step derived, with all that it depends on.
#[derive(Default)]
pub struct InlineCache {
    kept: RefCell<Option<Kept>>,
    /// How many times in a row what was kept has been of no use.
    misses: Cell<u8>,
}

struct Kept {
    /// The operands that can differ from one run to the next, other than names.
    varying: Ingredients,
    /// The names that were looked up, each with its verb, or with none if it had no value.
    names: Vec<(Reference, Option<VerbIdentity>)>,
    result: Value,
}

impl InlineCache {
    pub fn is_worth_trying(&self) -> bool {
        self.misses.get() < 16
    }

    pub fn get(&self, runtime: &Runtime, varying: &[Value]) -> Option<Value> {
        self.misses.update(|misses| misses.saturating_add(1));
        let kept = self.kept.borrow();
        let kept = kept.as_ref()?;
        let is_unchanged =
            |(name, was): &(Reference, Option<VerbIdentity>)| match (runtime.find(*name), was) {
                (Some(Value::Verb(verb)), Some(was)) => verb.has_identity(was),
                (now, was) => now.is_none() && was.is_none(),
            };
        let holds = kept.varying.iter().zip(varying).all(|(one, other)| is_same(one, other))
            && kept.names.iter().all(is_unchanged);
        holds.then(|| {
            self.misses.set(0);
            kept.result.clone()
        })
    }

    /// Keeps the result of a reduction that [`is_repeatable`], if that is safe.
    pub fn keep(
        &self,
        runtime: &Runtime,
        varying: Ingredients,
        names: &[Reference],
        result: &Value,
    ) {
        // To hold on to a large noun would stop it from being freed, or changed in place.
        let is_fit = |value: &Value| match value {
            Value::Noun(noun) => noun.len() <= 16 && is_within(noun, &mut 4096),
            other => !other.holds_definition(),
        };
        let meaning = |&name: &Reference| match runtime.find(name) {
            _ if name.name.locative().is_some() => None,
            Some(value) => Some((name, Some(value.as_verb()?.identity()))),
            None => Some((name, None)),
        };
        let names = names.iter().map(meaning).collect::<Option<_>>();
        let names = names.filter(|_| varying.iter().all(is_fit));
        self.kept.replace(names.map(|names| Kept { varying, names, result: result.clone() }));
    }
}

/// Whether a noun, with all that is in its boxes, keeps no more atoms alive than are allowed.
fn is_within(noun: &Noun, allowance: &mut usize) -> bool {
    const HEADER: usize = 8;
    let Some(left) = allowance.checked_sub(noun.atoms_held().saturating_add(HEADER)) else {
        return false;
    };
    *allowance = left;
    noun.slice().unwrap_or_default().iter().all(|contents| is_within(contents, allowance))
}

fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Noun(one), Value::Noun(other)) => {
            one.is(other) || one.as_scalar().is_some_and(|one| Some(one) == other.as_scalar())
        }
        (Value::Verb(one), Value::Verb(other)) => one.is(other),
        (Value::Modifier(one), Value::Modifier(other)) => one.is(other),
        _ => false,
    }
}

/// Whether a train, or a modifier with its operands, has no effects, and makes the same every
/// time that the names in it mean the same.
pub fn is_repeatable(parts: &[Value]) -> bool {
    let [_, Value::Modifier(modifier), right @ ..] = parts else { return true };
    // A conjunction with one operand, as `each` is, is as good as the conjunction.
    let (primitive, right) = match modifier.form() {
        Form::Train(pair) if let [conjunction, v @ (Value::Noun(_) | Value::Verb(_))] = &**pair => {
            (conjunction.primitive(), Some(v))
        }
        form => (form.primitive(), right.first()),
    };
    let number = right.and_then(Value::as_noun);
    match primitive {
        None | Some(Primitive::Define | Primitive::Fix | Primitive::Memo) => false,
        // These run the parts of a gerund as a sentence.
        Some(Primitive::Agenda) => number.is_none(),
        Some(Primitive::Evoke) => matches!(number.and_then(Noun::as_integer), Some(0 | 3)),
        Some(_) => true,
    }
}
