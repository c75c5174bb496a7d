//! The atomic representation, which gerunds are made of.

use super::phrase::Script;
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::{Form, Value};
use crate::noun::Noun;
use crate::vocabulary::Part;

/// `5!:1`, not yet in its box.
pub fn atomic(value: &Value) -> Result<Noun> {
    match value {
        Value::Noun(noun) => Ok(of_noun(noun.clone())),
        Value::Verb(verb) => of_form(verb.form(), Part::Verb),
        Value::Modifier(modifier) => of_form(modifier.form(), modifier.part()),
    }
}

fn of_noun(noun: Noun) -> Noun {
    Noun::list(vec![Noun::text("0"), noun])
}

fn of_form(form: &Form, part: Part) -> Result<Noun> {
    limits::poll()?;
    let mut parts = form.parts().map(atomic).collect::<Result<Vec<_>>>()?;
    let head = match form {
        Form::Primitive(primitive) => return Ok(Noun::text(primitive.spelling())),
        Form::Name(name) => return Ok(Noun::text(name.text())),
        Form::Explicit(definition) => {
            let body = Script::of(definition).table()?;
            parts.extend([Noun::count(definition.kind.into()), body].map(of_noun));
            Noun::text(":")
        }
        Form::Derived { modifier, .. } => of_form(modifier.form(), modifier.part())?,
        Form::Train(_) if part == Part::Verb => Noun::text(parts.len().to_string()),
        Form::Train(_) => Noun::text("4"),
    };
    Ok(Noun::list(vec![head, Noun::list(parts)]))
}
