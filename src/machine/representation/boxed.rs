//! A verb or a modifier as nested boxes.

use super::phrase::Phrase;
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::Value;
use crate::noun::Noun;

/// `5!:2`
pub fn boxed(value: &Value) -> Result<Noun> {
    let phrase = Phrase::of(value)?;
    let content = content(&phrase)?;
    Ok(match phrase {
        Phrase::Noun(noun) if noun.has_boxes() => noun,
        Phrase::Noun(_) | Phrase::Word(_) => Noun::list(vec![content]),
        _ => content,
    })
}

fn content(phrase: &Phrase) -> Result<Noun> {
    limits::descend()?;
    let all = |parts: &[Phrase]| parts.iter().map(content).collect::<Result<Vec<_>>>();
    Ok(Noun::list(match phrase {
        Phrase::Noun(noun) => return Ok(noun.clone()),
        Phrase::Word(word) => return Ok(Noun::text(*word)),
        Phrase::Gerund(parts) | Phrase::Train(parts) | Phrase::ModifierTrain(parts) => all(parts)?,
        Phrase::Explicit(script) => {
            vec![Noun::count(script.kind.into()), Noun::text(":"), script.table()?]
        }
        Phrase::Derived(modifier, operands) => {
            let mut parts = all(operands)?;
            parts.insert(1, content(modifier)?);
            parts
        }
    }))
}
