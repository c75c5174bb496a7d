//! A verb or a modifier as the J text that makes it, with few parentheses or with all of them.

use super::phrase::{Phrase, Script};
use super::spelling::{FULL_PRECISION, as_operand, enclose, quote, spell};
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::{Definition, Value};
use crate::noun::Noun;
use crate::syntax::{Lexeme, lex};

/// `5!:5`: text that would make this value.
pub fn linear(value: &Value) -> Result<Vec<u8>> {
    write(value, LinearStyle::EXACT)
}

/// The same, with each definition laid out as a person would write it.
pub fn as_written(value: &Value) -> Result<Vec<u8>> {
    write(value, LinearStyle { keeps_braces: true, keeps_lines: true, ..LinearStyle::EXACT })
}

/// The verbs of a gerund with ties between them, if the noun is one.
pub fn gerund(noun: &Noun) -> Option<Vec<u8>> {
    let mut phrase = Phrase::Noun(noun.clone());
    let mut writer = Writer { style: LinearStyle::EXACT, bodies: Vec::new() };
    phrase.spell_gerund().then(|| writer.write(&phrase).ok())?
}

/// `5!:6`
pub fn parenthesised(value: &Value) -> Result<Vec<u8>> {
    write(value, LinearStyle { encloses_all: true, ..LinearStyle::EXACT })
}

/// `1 (5!:5)` and `2 (5!:5)`: a definition with the lines of its monad, or of its dyad, alone.
pub fn one_valence(definition: &Definition, is_dyad: bool) -> Vec<u8> {
    let Script { kind, lines, .. } = Script::of(definition);
    let (monad, dyad) = match lines.iter().position(|line| line == b":") {
        Some(colon) => (&lines[..colon], &lines[colon + 1..]),
        None => lines.split_at(if kind == 4 { 0 } else { lines.len() }),
    };
    let opening = [format!("{kind} : 0").into_bytes()];
    [&opening[..], if is_dyad { dyad } else { monad }, &[b")".into()]].concat().join(&b'\n')
}

/// The choices that the linear forms differ in.
#[derive(Clone, Copy)]
pub struct LinearStyle {
    pub precision: usize,
    pub encloses_all: bool,
    /// Whether a direct definition is shown in its braces.
    pub keeps_braces: bool,
    /// Whether the lines of a definition stand apart from what opens and closes it.
    pub keeps_lines: bool,
}

impl LinearStyle {
    const EXACT: LinearStyle = LinearStyle {
        precision: FULL_PRECISION,
        encloses_all: false,
        keeps_braces: false,
        keeps_lines: false,
    };
}

pub fn write(value: &Value, style: LinearStyle) -> Result<Vec<u8>> {
    let mut writer = Writer { style, bodies: Vec::new() };
    let mut text = writer.write(&Phrase::of(value)?)?;
    text.extend(writer.bodies.iter().rev().flatten());
    Ok(text)
}

struct Writer {
    style: LinearStyle,
    /// The lines that follow the sentence, for each `: 0` in it from left to right.
    bodies: Vec<Vec<u8>>,
}

/// Where a phrase stands, which decides whether it needs parentheses.
#[derive(Clone, Copy, PartialEq)]
enum Surroundings {
    /// Left of a modifier, or in a train.
    Left,
    /// Right of a conjunction, which takes just one word.
    Right,
    /// Right of a tie, when all parentheses are shown.
    Tied,
    /// Last in a fork, where another fork carries on the train.
    Tail,
}

impl Writer {
    fn write(&mut self, phrase: &Phrase) -> Result<Vec<u8>> {
        limits::descend()?;
        limits::poll()?;
        Ok(match phrase {
            Phrase::Noun(noun) => spell(noun, self.style.precision)?,
            // A brace must not pair with the next, nor an inflection join the word before it.
            Phrase::Word(word @ ("{" | "}")) => format!("{word} ").into(),
            Phrase::Word(word) if word.starts_with(['.', ':']) => format!(" {word}").into(),
            Phrase::Word(word) => word.as_bytes().into(),
            Phrase::Explicit(script) => self.definition(script),
            Phrase::Gerund(verbs) if self.style.encloses_all => {
                let mut texts = self.each(verbs, Surroundings::Tied)?.into_iter();
                let first_two = texts.by_ref().take(2).collect::<Vec<_>>().join(&b'`');
                texts.fold(first_two, |tied, next| [enclose(&tied), next].join(&b'`'))
            }
            Phrase::Gerund(verbs) => self.each(verbs, Surroundings::Right)?.join(&b'`'),
            Phrase::Derived(modifier, operands) => self.derived(modifier, operands)?,
            Phrase::Train(parts) => self.train(parts)?,
            Phrase::ModifierTrain(parts) => {
                let mut texts = self.each(parts, Surroundings::Right)?;
                // Here a literal goes bare only if it is one character long.
                for (text, part) in texts.iter_mut().zip(parts).skip(1) {
                    if let Phrase::Noun(_) = part
                        && text.len() > 1
                        && (starts_with_number(text) || text[0] == b'\'')
                    {
                        *text = enclose(text);
                    }
                }
                let is_tied = matches!(&parts[0], Phrase::Gerund(verbs) if verbs.len() > 1);
                if is_tied && !self.style.encloses_all || runs_into(&texts[0], &texts[1]) {
                    texts[0] = enclose(&texts[0]);
                }
                if texts.len() == 2 { abut(texts) } else { texts.join(&b' ') }
            }
        })
    }

    /// The first phrase as a left operand, and the others in the given place.
    fn each(&mut self, phrases: &[Phrase], place: Surroundings) -> Result<Vec<Vec<u8>>> {
        let places = std::iter::once(Surroundings::Left).chain(std::iter::repeat(place));
        phrases.iter().zip(places).map(|(phrase, place)| self.operand(phrase, place)).collect()
    }

    fn operand(&mut self, phrase: &Phrase, place: Surroundings) -> Result<Vec<u8>> {
        let text = self.write(phrase)?;
        Ok(self.placed(phrase, text, place))
    }

    fn placed(&self, phrase: &Phrase, text: Vec<u8>, place: Surroundings) -> Vec<u8> {
        let is_whole_numbers = text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'_' | b' '));
        let is_odd_number = starts_with_number(&text) && !is_whole_numbers;
        let is_enclosed = match phrase {
            _ if self.style.encloses_all && place != Surroundings::Right && is_odd_number => true,
            Phrase::Noun(_) => return as_operand(text),
            Phrase::Word("{" | "}") => place == Surroundings::Right || self.style.encloses_all,
            // A primitive of three characters, such as `{::`, but no name.
            Phrase::Word(word) => {
                matches!(place, Surroundings::Right | Surroundings::Tied)
                    && word.len() > 2
                    && word.ends_with(['.', ':'])
            }
            _ if self.style.encloses_all => true,
            Phrase::Explicit(script) if script.is_direct && self.style.keeps_braces => false,
            Phrase::Train(parts) => place != Surroundings::Tail || parts.len() == 2,
            Phrase::ModifierTrain(_) => true,
            _ => place == Surroundings::Right,
        };
        if is_enclosed { enclose(&text) } else { text }
    }

    fn derived(&mut self, modifier: &Phrase, operands: &[Phrase]) -> Result<Vec<u8>> {
        let mut texts = self.each(&operands[..1], Surroundings::Left)?;
        let is_word = matches!(modifier, Phrase::Word(_));
        let text = self.write(modifier)?;
        if !is_word && runs_into(&texts[0], &text) {
            texts[0] = enclose(&texts[0]);
        }
        texts.push(if is_word { text } else { enclose(&text) });
        if let Some(right) = operands.get(1) {
            texts.push(self.operand(right, Surroundings::Right)?);
        }
        Ok(if is_word { abut(texts) } else { texts.join(&b' ') })
    }

    fn train(&mut self, parts: &[Phrase]) -> Result<Vec<u8>> {
        let mut texts: Vec<Vec<u8>> = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let text = self.write(part)?;
            if let Some(before) = texts.last_mut().filter(|before| runs_into(before, &text)) {
                *before = enclose(before);
            }
            texts.push(self.placed(
                part,
                text,
                if index == 2 { Surroundings::Tail } else { Surroundings::Left },
            ));
        }
        Ok(texts.join(&b' '))
    }

    /// Puts some lines after the sentence, and gives the `0` that stands for them.
    fn body(&mut self, lines: &[u8]) -> Vec<u8> {
        self.bodies.push([b"\n", lines, b"\n)"].concat());
        b"0".into()
    }

    fn definition(&mut self, script: &Script) -> Vec<u8> {
        let is_inline = matches!(&script.lines[..], [line] if !line.starts_with(b" "));
        if script.is_direct && self.style.keeps_lines && !is_inline {
            let letter = script.letter.map_or(Vec::new(), |letter| vec![b')', letter]);
            return [b"{{", &letter[..], b"\n", &script.lines.join(&b'\n'), b"\n}}"].concat();
        }
        if script.is_direct && self.style.keeps_braces {
            let opening = script.letter.map_or(vec![b' '], |letter| vec![b')', letter, b'\n']);
            let last = script.lines.last().and_then(|line| lex(line).last());
            let ends_in_comment = matches!(last, Some((Lexeme::Comment, _)));
            let closing: &[u8] = if ends_in_comment { b"\n}}" } else { b"}}" };
            return [b"{{", &opening[..], &script.lines.join(&b'\n'), closing].concat();
        }
        let lines = match &script.lines[..] {
            [colon, dyad @ ..] if colon == b":" && script.kind == 4 => dyad,
            lines => lines,
        };
        let joined = lines.join(&b'\n');
        let body = match lines {
            [line] if self.style.keeps_lines && (!is_inline || line.contains(&b'\'')) => {
                self.body(&joined)
            }
            [line] if line.len() == 1 => [b"(,", &quote(line)[..], b")"].concat(),
            [] | [_] => quote(&joined),
            [colon, line] if colon == b":" => [b"(':'; ", &quote(line)[..], b")"].concat(),
            _ => self.body(&joined),
        };
        [format!("{} : ", script.kind).as_bytes(), &body].concat()
    }
}

fn starts_with_number(text: &[u8]) -> bool {
    matches!(text, [b'0'..=b'9' | b'_', ..])
}

fn ends_with_number(text: &[u8]) -> bool {
    matches!(lex(text).last(), Some((Lexeme::Numbers, _)))
}

/// Whether a blank between two texts would leave their numbers looking like one list. J takes any
/// last dot for the end of a number, and so writes `[: (i.) 1 + ]`.
fn runs_into(left: &[u8], right: &[u8]) -> bool {
    starts_with_number(right) && (ends_with_number(left) || left.ends_with(b"."))
}

/// Joins texts with a blank only where two words would otherwise become one.
fn abut(texts: Vec<Vec<u8>>) -> Vec<u8> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let joined = texts.into_iter().reduce(|mut left, right| {
        if right.first().is_some_and(is_letter)
            && (left.last().is_some_and(is_letter) || ends_with_number(&left))
        {
            left.push(b' ');
        }
        left.extend(right);
        left
    });
    joined.unwrap_or_default()
}
