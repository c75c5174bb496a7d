//! What a verb's form says about how its cells may be gone through.

use super::{Value, Verb};
use crate::array::Traversal;
use crate::noun::Noun;
use crate::vocabulary::Primitive::*;
use crate::vocabulary::Ranks;

impl Verb {
    /// How to go through the cells of these arguments.
    pub fn traversal(&self, x: Option<&Noun>, y: &Noun) -> Traversal {
        let is_pure = (y.is_empty() || x.is_some_and(Noun::is_empty)) && self.is_pure();
        let (outer, inner) = (self.ranks(), self.nested_ranks());
        let axes = |noun: &Noun, outer: usize, inner| noun.rank().min(outer).saturating_sub(inner);
        let inner_frame = match x {
            Some(x) => axes(x, outer.left, inner.left).max(axes(y, outer.right, inner.right)),
            None => axes(y, outer.monad, inner.monad),
        };
        Traversal { is_pure, inner_frame }
    }

    /// The ranks of the `u` in `u"n`, unless it fills its results before `"` sees them, as
    /// primitives and verbs that open boxes do.
    fn nested_ranks(&self) -> Ranks {
        let Some((Rank, Value::Verb(u), _)) = self.form().derivation() else { return Ranks::WHOLE };
        match u.form().derivation() {
            Some((Atop | Compose, _, Some(v))) if v.primitive() == Some(Greater) => Ranks::WHOLE,
            _ if u.primitive().is_some() => Ranks::WHOLE,
            _ => u.ranks(),
        }
    }
}
