//! The structure of a verb or a modifier as it is shown, with its gerunds spelt out.

use crate::array::assemble;
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::{Definition, Form, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::vocabulary::{Part, Primitive};

/// A value as it is shown. Unlike a `Form`, it spells out the verbs of a gerund.
pub enum Phrase {
    Noun(Noun),
    /// A primitive or a name.
    Word(&'static str),
    Gerund(Vec<Phrase>),
    /// A modifier with its one or two operands.
    Derived(Box<Phrase>, Vec<Phrase>),
    /// A hook or a fork.
    Train(Vec<Phrase>),
    ModifierTrain(Vec<Phrase>),
    Explicit(Script),
}

/// The text of an explicit definition.
pub struct Script {
    pub kind: u8,
    pub lines: Vec<Vec<u8>>,
    pub is_direct: bool,
    pub letter: Option<u8>,
}

impl Script {
    pub fn of(definition: &Definition) -> Script {
        let Definition { kind, is_direct, letter, .. } = *definition;
        let mut lines: Vec<_> = definition.lines.iter().map(|line| line.text().to_vec()).collect();
        if let Some(colon) = lines.iter_mut().find(|line| line.trim_ascii() == b":") {
            *colon = b":".into();
        }
        if is_direct {
            // The lines that the braces stand on count only if they hold something else.
            lines.pop_if(|last| last.trim_ascii().is_empty());
            match lines.first().map(|first| first.trim_ascii_start()) {
                Some([]) => drop(lines.remove(0)),
                Some(first) => lines[0] = first.to_vec(),
                None => {}
            }
        }
        if definition.implies_colon {
            lines.insert(0, b":".into());
        }
        Script { kind, lines, is_direct, letter }
    }

    /// The lines as a table of text.
    pub fn table(&self) -> Result<Noun> {
        let lines: Vec<Noun> = self.lines.iter().map(|line| Noun::text(&line[..])).collect();
        if lines.is_empty() {
            return Ok(Noun::new::<u8>(&[0, 0], Vec::new()));
        }
        assemble(&[lines.len()], &lines, None)
    }

    /// The definition in an atomic representation.
    fn decode(kind: &Noun, body: &Noun) -> Option<Script> {
        let kind = kind.as_integer().filter(|kind| (1..=4).contains(kind))? as u8;
        let text = body.slice::<u8>().filter(|_| body.rank() <= 2)?;
        let lines = match *body.shape() {
            [rows, length] if rows > 1 && length > 0 => {
                text.chunks(length).map(|line| line.trim_ascii_end().into()).collect()
            }
            _ => text.split(|&byte| byte == b'\n').map(Vec::from).collect(),
        };
        Some(Script { kind, lines, is_direct: false, letter: None })
    }
}

impl Phrase {
    pub fn of(value: &Value) -> Result<Phrase> {
        match value {
            Value::Noun(noun) => Ok(Phrase::Noun(noun.clone())),
            Value::Verb(verb) => Phrase::of_form(verb.form(), Part::Verb),
            Value::Modifier(modifier) => Phrase::of_form(modifier.form(), modifier.part()),
        }
    }

    fn of_form(form: &Form, part: Part) -> Result<Phrase> {
        limits::poll()?;
        let parts = form.parts().map(Phrase::of).collect::<Result<_>>()?;
        Ok(match form {
            Form::Primitive(primitive) => Phrase::Word(primitive.spelling()),
            Form::Name(name) => Phrase::Word(name.text()),
            Form::Explicit(definition) => Phrase::Explicit(Script::of(definition)),
            Form::Train(_) if part == Part::Verb => Phrase::Train(parts),
            Form::Train(_) => Phrase::modifier_train(parts),
            Form::Derived { modifier, .. } => {
                Phrase::derived(Phrase::of_form(modifier.form(), modifier.part())?, parts)
            }
        })
    }

    fn derived(modifier: Phrase, mut operands: Vec<Phrase>) -> Phrase {
        let place = match modifier {
            Phrase::Word("@." | "`:" | "}" | "/" | "/." | "/.." | "\\" | "\\." | ";.") => Some(0),
            Phrase::Word("^:") => Some(1),
            _ => None,
        };
        if place.and_then(|place| operands.get_mut(place)).is_some_and(Phrase::spell_gerund)
            && matches!(modifier, Phrase::Word("/"))
        {
            operands.push(Phrase::Noun(Noun::count(3)));
            return Phrase::Derived(Box::new(Phrase::Word("`:")), operands);
        }
        Phrase::Derived(Box::new(modifier), operands)
    }

    fn modifier_train(mut parts: Vec<Phrase>) -> Phrase {
        if let [operand, Phrase::Word("@." | "`:" | "`")] | [Phrase::Word("^:" | "`"), operand] =
            &mut parts[..]
        {
            operand.spell_gerund();
        }
        Phrase::ModifierTrain(parts)
    }

    /// Turns a noun into the verbs that it ties, and says whether it is a gerund.
    pub(super) fn spell_gerund(&mut self) -> bool {
        let verbs = match self {
            Phrase::Noun(noun) if noun.has_boxes() => Phrase::decode_all(noun),
            _ => None,
        };
        verbs.map(|verbs| *self = Phrase::Gerund(verbs)).is_some()
    }

    fn decode_all(boxes: &Noun) -> Option<Vec<Phrase>> {
        boxes.slice::<Noun>().filter(|_| boxes.rank() <= 1)?.iter().map(Phrase::decode).collect()
    }

    /// What an atomic representation stands for, if it is one.
    fn decode(atomic: &Noun) -> Option<Phrase> {
        limits::descend().and(limits::poll()).ok()?;
        if let Some(word) = atomic.slice::<u8>() {
            let primitive = Primitive::from_spelling(word).map(Primitive::spelling);
            let name = || {
                word.first()
                    .filter(|first| first.is_ascii_alphabetic())
                    .and_then(|_| Name::new(word))
            };
            return primitive.or_else(|| name().map(Name::text)).map(Phrase::Word);
        }
        let [head, rest] = atomic.slice::<Noun>()? else { return None };
        if head.slice::<u8>() == Some(b"0") {
            return Some(Phrase::Noun(rest.clone()));
        }
        let parts = Phrase::decode_all(rest)?;
        match (head.slice::<u8>(), &parts[..]) {
            (Some(b"2" | b"3"), [_, _] | [_, _, _]) => Some(Phrase::Train(parts)),
            (Some(b"4"), [_, _] | [_, _, _]) => Some(Phrase::modifier_train(parts)),
            (Some(b":"), [Phrase::Noun(kind), Phrase::Noun(body)]) => {
                Script::decode(kind, body).map(Phrase::Explicit)
            }
            (_, [_] | [_, _]) => Some(Phrase::derived(Phrase::decode(head)?, parts)),
            _ => None,
        }
    }
}
