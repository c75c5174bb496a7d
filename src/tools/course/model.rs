//! What an answer is judged against: the values of the lesson's own answer.

use super::playing::Played;
use crate::error::{Argument, Error, Result};
use crate::machine::runtime::Value;
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::{Lexeme, lex};
use crate::vocabulary::Part;

pub struct Model {
    /// What the answer goes by. Only a noun may have no name.
    pub name: Option<Name>,
    pub part: Part,
    /// The lines of the answer, after those of its helpers.
    pub lines: Vec<Span>,
    /// For a noun, the first is the answer itself.
    pub tries: Vec<Try>,
}

/// A sentence, and what it must give.
pub struct Try {
    pub sentence: Span,
    /// The lines of any definition in it.
    pub body: Vec<Span>,
    pub wanted: Noun,
}

/// The name that a sentence starts by assigning.
pub fn assigned(sentence: &Span) -> Option<Name> {
    let text = sentence.text();
    let mut words = lex(text);
    let ((Lexeme::Name, name), (_, copula)) = (words.next()?, words.next()?) else { return None };
    Name::new(&text[name]).filter(|_| matches!(&text[copula], b"=:" | b"=."))
}

/// The names in a sentence.
pub fn mentioned(sentence: &Span) -> impl Iterator<Item = Name> {
    let names = lex(sentence.text()).filter(|(lexeme, _)| *lexeme == Lexeme::Name);
    names.filter_map(|(_, word)| Name::new(&sentence.text()[word]))
}

impl Model {
    pub fn new(played: &[Played]) -> Result<Model> {
        const WANTED: &str =
            "a noun, or `name =: verb` followed by sentences that try it, in a model answer";
        let unfit = || {
            let error = Error::domain(Argument::Right, WANTED);
            played.iter().take(1).fold(error, |error, answer| error.at(&answer.sentence))
        };
        let mut values = Vec::new();
        for one in played {
            // A comment has no value.
            values.extend(one.value.clone()?.map(|value| (one, value)));
        }
        let definitions = values.iter().take_while(|(_, value)| value.as_noun().is_none()).count();
        let (answer, value) = values.get(definitions.saturating_sub(1)).ok_or_else(unfit)?;
        let (name, part) = (assigned(&answer.sentence), value.part());
        let tried = |(played, value): &(&Played, Value)| {
            let (sentence, body) = (played.sentence.clone(), played.body.clone());
            Some(Try { sentence, body, wanted: value.as_noun()?.clone() })
        };
        let tries: Vec<Try> =
            values[definitions..].iter().map(tried).collect::<Option<_>>().ok_or_else(unfit)?;
        if tries.is_empty() || name.is_none() && part != Part::Noun {
            return Err(unfit());
        }
        let lines = values[..definitions.max(1)]
            .iter()
            .flat_map(|(it, _)| [&it.sentence].into_iter().chain(&it.body));
        Ok(Model { name, part, lines: lines.cloned().collect(), tries })
    }
}
