//! What applying a verb may do, besides giving a result.

use super::{Form, Value};
use crate::machine::primitives::modifiers::amend::is_gerund;
use crate::machine::primitives::records;
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};

/// Each case includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effects {
    /// It always gives the same result for the same arguments, and does nothing else.
    #[default]
    None,
    /// It may use or change a state such as the random seed, but no name.
    State,
    /// It may read, assign and erase any name, and change the locale.
    Names,
}

impl Form {
    /// The effects of a verb in either valence, whatever the names in it may stand for.
    pub(super) fn effects(&self) -> Effects {
        let modifier = self.derivation().map(|(modifier, ..)| modifier);
        let own = match (self, modifier) {
            (Form::Primitive(CallersU | CallersV), _) | (_, Some(Foreign)) => Effects::Names,
            (&Form::Primitive(verb), _) => {
                records::monad(verb).effects.max(records::dyad(verb).effects)
            }
            (_, Some(Adverse)) => Effects::State,
            (Form::Train(_), _) | (_, Some(_)) => Effects::None,
            _ => Effects::Names,
        };
        let of_part = |part: &Value| match part {
            Value::Noun(noun) if may_be_gerund(modifier, noun) => Effects::Names,
            Value::Noun(noun) if noun.is_sparse() => Effects::State,
            Value::Noun(_) => Effects::None,
            Value::Verb(verb) => verb.effects(),
            Value::Modifier(_) => Effects::Names,
        };
        self.parts().map(of_part).fold(own, Effects::max)
    }
}

/// Whether an operand of this modifier, or with none a part of a train, may stand for verbs.
fn may_be_gerund(modifier: Option<Primitive>, operand: &Noun) -> bool {
    match modifier {
        None | Some(Compose | Atop | Fit | Adverse) => false,
        Some(Amend) => is_gerund(operand),
        Some(Power | Rank) => operand.has_boxes() && operand.rank() > 0,
        Some(_) => operand.has_boxes(),
    }
}
