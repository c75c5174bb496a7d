//! Remembering what a step of a plan derived, such as `f"0` or `f each`. While its operands stay
//! the same, the verb is not made again, and keeps the formulas and tables that it has built.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use crate::noun::Noun;
use crate::runtime::{Form, Value};
use crate::vocabulary::Primitive;

/// What the operands of a reduction stand for, in order.
pub type Ingredients = SmallVec<[Value; 3]>;

#[derive(Default)]
pub struct Recall {
    kept: RefCell<Option<(Ingredients, Value)>>,
    /// How many times in a row what was kept has been of no use.
    misses: Cell<u8>,
}

impl Recall {
    pub fn is_hopeful(&self) -> bool {
        self.misses.get() < 16
    }

    pub fn get(&self, ingredients: &[Value]) -> Option<Value> {
        self.misses.update(|misses| misses.saturating_add(1));
        let kept = self.kept.borrow();
        let (known, result) = kept.as_ref()?;
        known.iter().zip(ingredients).all(|(one, other)| is_same(one, other)).then(|| {
            self.misses.set(0);
            result.clone()
        })
    }

    pub fn keep(&self, ingredients: Ingredients, result: &Value) {
        // To hold on to a large noun would stop it from being freed, or changed in place.
        let is_small = |noun: &Noun| noun.len() <= 16;
        let is_fit = ingredients.iter().filter_map(Value::as_noun).all(is_small);
        self.kept.replace(
            (is_fit && is_repeatable(&ingredients)).then(|| (ingredients, result.clone())),
        );
    }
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

/// Whether a train, or a modifier with its operands, has no effects and makes the same every time.
pub fn is_repeatable(parts: &[Value]) -> bool {
    let [left, Value::Modifier(modifier), ..] = parts else { return true };
    // A conjunction with one operand, as `each` is, is as good as the conjunction.
    let primitive = match modifier.form() {
        Form::Train(pair) if let [conjunction, Value::Noun(_) | Value::Verb(_)] = &**pair => {
            conjunction.primitive()
        }
        form => form.primitive(),
    };
    match primitive {
        None | Some(Primitive::Define | Primitive::Fix | Primitive::Memo) => false,
        Some(Primitive::Reflex | Primitive::Evoke) => left.as_noun().is_none(),
        Some(_) => true,
    }
}
