//! The atomic representation, which gerunds are made of.

use crate::array::try_collect;
use crate::error::Result;
use crate::limits;
use crate::noun::Noun;
use crate::runtime::{Definition, Form, Value};

/// `5!:1`, not yet in its box.
pub fn atomic(value: &Value) -> Result<Noun> {
    match value {
        Value::Noun(noun) => Ok(of_noun(noun.clone())),
        Value::Verb(verb) => of_form(verb.form()),
        Value::Modifier(modifier) => of_form(modifier.form()),
    }
}

fn of_noun(noun: Noun) -> Noun {
    Noun::list(vec![Noun::text("0"), noun])
}

fn of_form(form: &Form) -> Result<Noun> {
    limits::poll()?;
    let (head, parts) = match form {
        Form::Primitive(primitive) => return Ok(Noun::text(primitive.spelling())),
        Form::Name(name) => return Ok(Noun::text(name.text())),
        Form::Explicit(definition) => {
            let kind = Noun::count(definition.kind.into());
            (Noun::text(":"), vec![of_noun(kind), of_noun(body(definition)?)])
        }
        Form::Derived { modifier, .. } => {
            (of_form(modifier.form())?, form.parts().map(atomic).collect::<Result<_>>()?)
        }
        Form::Train(parts) => {
            (Noun::text(parts.len().to_string()), try_collect(parts.iter().map(atomic))?)
        }
    };
    Ok(Noun::list(vec![head, Noun::list(parts)]))
}

/// The text of a definition: a list if it is one line, or else a table.
pub fn body(definition: &Definition) -> Result<Noun> {
    let lines: Vec<Noun> = definition.lines.iter().map(|line| Noun::text(line.text())).collect();
    match &lines[..] {
        [line] => Ok(line.clone()),
        [] => Ok(Noun::new::<u8>(&[0, 0], Vec::new())),
        _ => crate::array::assemble(&[lines.len()], &lines, None),
    }
}
