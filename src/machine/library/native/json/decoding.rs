//! From JSON to nouns, with no tree in between, so that keys keep their order and their repeats.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Dialect, FALSE, Failure, NULL, TRUE, refusal, utf8};
use crate::array::{allocate, assemble, reserve};
use crate::error::{Argument, Cause, Class, Error, Result};
use crate::limits;
use crate::noun::{Extended, Noun};
use crate::syntax::parse_number;

/// After a fault, serde_json counts the lines again at each level that it leaves.
const MOST_LEVELS: usize = 10_000;

pub fn decode(y: &Noun, dialect: Dialect) -> Result<Noun> {
    if !y.kind().is_text() && !y.is_empty() {
        return Err(Error::domain(Argument::Right, "text"));
    }
    if y.rank() > 1 {
        return Err(Error::rank(Argument::Right, "a list of characters, not a table"));
    }
    let (text, failure) = (utf8(y)?, Failure::default());
    let source = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    let mut parser = serde_json::Deserializer::from_slice(source);
    parser.disable_recursion_limit();
    let value = Reader { source, dialect, failure: &failure, level: 0 }.deserialize(&mut parser);
    value.and_then(|value| parser.end().map(|()| value)).map_err(|fault| failure.release(&fault))
}

/// Reads one value.
#[derive(Clone, Copy)]
struct Reader<'a> {
    source: &'a [u8],
    dialect: Dialect,
    failure: &'a Failure,
    level: usize,
}

impl Reader<'_> {
    fn hold<T, E: de::Error>(self, result: Result<T>) -> Result<T, E> {
        self.failure.hold(result, E::custom)
    }

    /// The reader of an array's or an object's members.
    fn inner(self) -> Result<Self> {
        if self.level == MOST_LEVELS {
            let reason = format!("this JSON is nested more than {MOST_LEVELS} deep");
            return Err(refusal(Class::Limit, &reason));
        }
        limits::descend().map(|()| Reader { level: self.level + 1, ..self })
    }

    fn array(self, items: Vec<Noun>) -> Result<Noun> {
        // A string is a list, so an atom is a number.
        let are_numbers = || items.iter().all(|item| item.rank() == 0);
        match self.dialect {
            Dialect::Pjson if items.is_empty() => Ok(Noun::empty()),
            Dialect::Pjson if are_numbers() => assemble(&[items.len()], &items, None),
            _ => Ok(Noun::list(items)),
        }
    }

    fn object(self, mut keys: Vec<Noun>, mut values: Vec<Noun>) -> Result<Noun> {
        let count = keys.len();
        match self.dialect {
            Dialect::Json if count == 0 => Ok(Noun::new(&[0, 0], keys)),
            Dialect::Pjson if count == 0 => Ok(Noun::list(keys)),
            Dialect::Json => {
                reserve(&mut keys, count)?;
                keys.append(&mut values);
                Ok(Noun::new(&[2, count], keys))
            }
            Dialect::Pjson => {
                let mut pairs = allocate(2 * count)?;
                pairs.extend(keys.into_iter().zip(values).flat_map(<[Noun; 2]>::from));
                Ok(Noun::new(&[count, 2], pairs))
            }
        }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Noun;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Noun, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Noun;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Noun, E> {
        Ok(Noun::text(if self.dialect == Dialect::Json { NULL } else { "" }))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Noun, E> {
        Ok(match self.dialect {
            Dialect::Json => Noun::text(if truth { TRUE } else { FALSE }),
            Dialect::Pjson => Noun::atom(truth),
        })
    }

    fn visit_i64<E>(self, integer: i64) -> Result<Noun, E> {
        Ok(Noun::atom(integer))
    }

    fn visit_u64<E>(self, integer: u64) -> Result<Noun, E> {
        Ok(match i64::try_from(integer) {
            Ok(bit @ (0 | 1)) => Noun::atom(bit == 1),
            Ok(integer) => Noun::atom(integer),
            Err(_) => Noun::atom(Extended::from(integer)),
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Noun, E> {
        Ok(Noun::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Noun, A::Error> {
        let (inner, mut items) = (self.hold(self.inner())?, Vec::new());
        while let Some(item) = array.next_element_seed(inner)? {
            self.hold(push(&mut items, item))?;
        }
        self.hold(self.array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Noun, A::Error> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        while let Some(key) = object.next_key_seed(KeyReader { source: self.source })? {
            let Key::Name(name) = key else {
                return self.hold(number(&object.next_value::<String>()?));
            };
            let value = object.next_value_seed(self.hold(self.inner())?)?;
            self.hold(push(&mut keys, name).and_then(|()| push(&mut values, value)))?;
        }
        self.hold(self.object(keys, values))
    }
}

enum Key {
    Name(Noun),
    /// serde_json gives the digits of a number that is no 64-bit integer as a map of one entry.
    Digits,
}

struct KeyReader<'a> {
    source: &'a [u8],
}

impl<'de> DeserializeSeed<'de> for KeyReader<'_> {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Key, D::Error> {
        parser.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for KeyReader<'_> {
    type Value = Key;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E>(self, name: &str) -> Result<Key, E> {
        Ok(Key::Name(Noun::text(name)))
    }

    /// A document may spell serde_json's private key too, so the two are told apart by their place.
    fn visit_borrowed_str<E: de::Error>(self, name: &'de str) -> Result<Key, E> {
        let is_written = self.source.as_ptr_range().contains(&name.as_ptr());
        if is_written { self.visit_str(name) } else { Ok(Key::Digits) }
    }
}

fn push(nouns: &mut Vec<Noun>, noun: Noun) -> Result<()> {
    limits::poll()?;
    reserve(nouns, 1)?;
    nouns.push(noun);
    Ok(())
}

/// A number has the type that J gives to its spelling, but a long integer keeps all its digits.
fn number(digits: &str) -> Result<Noun> {
    let number = if digits.contains('.') {
        digits.parse::<f64>().ok().map(Noun::atom)
    } else {
        let word = digits.replace('-', "_").replace('+', "").replace('E', "e");
        let is_long = !word.contains('e') && word != "_0";
        parse_number(&if is_long { word + "x" } else { word })
    };
    // A long integer is not read to its end if the user interrupts.
    limits::poll()?;
    number.ok_or_else(|| Cause::IllFormedNumber.into())
}
