//! From nouns to JSON. What JSON cannot hold is an error that names it.

use std::io::{self, Write};

use serde::ser::{self, Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::Number;
use serde_json::ser::Formatter;

use super::{Dialect, FALSE, Failure, NULL, TRUE, refusal, utf8};
use crate::array::reserve;
use crate::display::numerals::write_extended;
use crate::error::{Class, Error, Result};
use crate::limits;
use crate::machine::representation::linear;
use crate::machine::runtime::Value;
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Symbol};

pub fn encode(y: &Noun, dialect: Dialect) -> Result<Noun> {
    let failure = Failure::default();
    let mut output = Output { text: Vec::new(), failure: &failure };
    let mut writer = serde_json::Serializer::with_formatter(&mut output, Style(dialect));
    let whole = Part { noun: y, dialect, failure: &failure };
    whole.serialize(&mut writer).map_err(|fault| failure.release(&fault))?;
    Ok(Noun::text(output.text))
}

/// What a noun is in JSON.
enum Json {
    Null,
    Truth(bool),
    Integer(i64),
    Long(Number),
    Float(f64),
    String(String),
    Array(Noun),
    /// Boxes, with the keys where the dialect has them.
    Object(Noun),
}

impl Json {
    fn of(noun: &Noun, dialect: Dialect) -> Result<Json> {
        limits::descend()?;
        limits::poll()?;
        if noun.is_sparse() {
            return Json::of(&noun.dense()?, dialect);
        }
        Ok(match (noun.kind(), noun.shape()) {
            (kind, [] | [_]) if kind.is_text() => match string(noun)? {
                text if dialect == Dialect::Pjson => Json::String(text),
                text if text == NULL => Json::Null,
                text if text == TRUE || text == FALSE => Json::Truth(text == TRUE),
                text => Json::String(text),
            },
            (Kind::Boxed, []) => Json::Array(noun.clone().reshaped(&[1])?),
            (Kind::Boxed, [0, 0] | [2, _]) if dialect == Dialect::Json => {
                Json::Object(noun.clone())
            }
            (Kind::Boxed, [_, 2]) if dialect == Dialect::Pjson => Json::Object(noun.clone()),
            (_, [_, ..]) => Json::Array(noun.clone()),
            (Kind::Symbol, []) => Json::String(string(noun)?),
            (Kind::Boolean | Kind::Integer, []) => Json::Integer(noun.integer()?),
            (_, []) => Json::number(noun)?
                .ok_or_else(|| unfit(noun, |value| format!("JSON has no number {value}")))?,
        })
    }

    fn number(atom: &Noun) -> Result<Option<Json>> {
        let float = match atom.kind() {
            Kind::Extended => return Json::long(&atom.scalar()?),
            Kind::Rational => {
                let fraction = atom.scalar::<Rational>()?;
                if let Some(whole) = fraction.whole() {
                    return Json::long(whole);
                }
                Some(fraction.to_float()).filter(|&float| float != 0.0)
            }
            Kind::Complex => Some(atom.scalar::<Complex>()?).filter(|z| z.im == 0.0).map(|z| z.re),
            _ => Some(atom.scalar::<f64>()?),
        };
        Ok(float.filter(|float| float.is_finite()).map(Json::Float))
    }

    fn long(integer: &Extended) -> Result<Option<Json>> {
        let mut digits = Vec::new();
        write_extended(&mut digits, integer)?;
        Ok(String::from_utf8_lossy(&digits).replace('_', "-").parse().ok().map(Json::Long))
    }
}

/// The text of some characters, or of a symbol.
fn string(noun: &Noun) -> Result<String> {
    let bytes = match noun.kind() {
        Kind::Symbol => noun.scalar::<Symbol>()?.text().to_vec(),
        _ => utf8(noun)?.into_owned(),
    };
    String::from_utf8(bytes).map_err(|fault| {
        let place = fault.utf8_error().valid_up_to();
        let byte = fault.as_bytes()[place];
        unfit(noun, |value| {
            format!("JSON text must be UTF-8, and {value} is not: byte {place} is {byte}")
        })
    })
}

fn key(noun: &Noun, dialect: Dialect) -> Result<String> {
    match (noun.kind(), noun.shape()) {
        (_, [0]) => Ok(String::new()),
        (Kind::Symbol, []) => string(noun),
        (kind, [] | [_]) if kind.is_text() => string(noun),
        _ => Err(unfit(noun, |value| {
            let lines = if dialect == Dialect::Json { "rows" } else { "columns" };
            format!("two {lines} of boxes are a JSON object, and its key {value} is not text")
        })),
    }
}

/// An item of an array, out of its box if it is one.
fn member(array: &Noun, index: usize) -> Result<Noun> {
    let item = array.item(index)?;
    if item.has_boxes() && item.rank() == 0 { item.scalar() } else { Ok(item) }
}

fn unfit(noun: &Noun, reason: impl FnOnce(&str) -> String) -> Error {
    const MOST_SHOWN: usize = 60;
    let spelling = limits::with_small_arrays(|| linear(&Value::Noun(noun.clone())));
    let spelling = spelling.unwrap_or_else(|_| b"(too long to show)".into());
    let mut value = String::from_utf8_lossy(&spelling).into_owned();
    if let Some((end, _)) = value.char_indices().nth(MOST_SHOWN) {
        value.replace_range(end.., "...");
    }
    refusal(Class::Domain, &reason(&value))
}

struct Part<'a> {
    noun: &'a Noun,
    dialect: Dialect,
    failure: &'a Failure,
}

impl Part<'_> {
    fn hold<T, E: ser::Error>(&self, result: Result<T>) -> Result<T, E> {
        self.failure.hold(result, E::custom)
    }
}

impl Serialize for Part<'_> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        match self.hold(Json::of(self.noun, self.dialect))? {
            Json::Null => writer.serialize_unit(),
            Json::Truth(truth) => writer.serialize_bool(truth),
            Json::Integer(integer) => writer.serialize_i64(integer),
            Json::Long(digits) => digits.serialize(writer),
            Json::Float(float) => writer.serialize_f64(float),
            Json::String(text) => writer.serialize_str(&text),
            Json::Array(items) => {
                let mut array = writer.serialize_seq(None)?;
                for index in 0..items.tally() {
                    let noun = &self.hold(member(&items, index))?;
                    array.serialize_element(&Part { noun, ..*self })?;
                }
                array.end()
            }
            Json::Object(table) => {
                let boxes = self.hold(table.atoms::<Noun>())?;
                let count = boxes.len() / 2;
                let mut object = writer.serialize_map(None)?;
                for index in 0..count {
                    let (name, noun) = match self.dialect {
                        Dialect::Json => (&boxes[index], &boxes[count + index]),
                        Dialect::Pjson => (&boxes[2 * index], &boxes[2 * index + 1]),
                    };
                    let name = self.hold(key(name, self.dialect))?;
                    object.serialize_entry(&name, &Part { noun, ..*self })?;
                }
                object.end()
            }
        }
    }
}

/// Where J's way of writing JSON is not serde_json's.
struct Style(Dialect);

impl Style {
    /// What sets the pairs of an object apart.
    fn line_break(&self) -> &'static str {
        if self.0 == Dialect::Pjson { "\n" } else { "" }
    }
}

impl Formatter for Style {
    /// The fewest digits that give the float back, with no point in a whole number.
    fn write_f64<W: Write + ?Sized>(&mut self, output: &mut W, float: f64) -> io::Result<()> {
        if float == 0.0 {
            output.write_all(b"0")
        } else if (1e-4..1e16).contains(&float.abs()) {
            write!(output, "{float}")
        } else {
            write!(output, "{float:e}")
        }
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        output.write_all(fragment.replace('/', r"\/").as_bytes())
    }

    fn begin_object<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        write!(output, "{{{}", self.line_break())
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if is_first { Ok(()) } else { write!(output, ",{}", self.line_break()) }
    }

    fn end_object<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        write!(output, "{}}}", self.line_break())
    }
}

/// Text that grows within the memory budget.
struct Output<'a> {
    text: Vec<u8>,
    failure: &'a Failure,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure.hold(reserve(&mut self.text, bytes.len()), io::Error::other)?;
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
