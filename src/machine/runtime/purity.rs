//! Which verbs need not be run again on arguments that they have been given.

use super::{Form, Value};
use crate::vocabulary::Primitive::{self, *};

impl Form {
    /// Whether a verb always gives the same result for the same arguments, and does nothing else.
    pub fn is_pure(&self) -> bool {
        let is_impure = |primitive: Primitive| {
            matches!(primitive, Roll | FixedRoll | Do | Foreign | Define | SelfReference)
                || matches!(primitive, CallersU | CallersV | Threads)
        };
        let word = self.primitive().or_else(|| self.derivation().map(|(modifier, ..)| modifier));
        word.map_or(matches!(self, Form::Train(_)), |word| !is_impure(word))
            && self.parts().all(|part| match part {
                Value::Noun(noun) => !noun.has_boxes() && !noun.is_sparse(),
                other => other.form().is_some_and(Form::is_pure),
            })
    }
}
