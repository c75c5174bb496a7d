//! What each word is, and the reading of `{{ }}`, which may run over many lines.

use std::rc::Rc;

use super::text::tidy;
use super::{Lexeme, lex, parse_numbers};
use crate::error::{Cause, ControlFault, Error, Result};
use crate::limits;
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::{Control, Part, Primitive};

/// A word, and where it stands.
#[derive(Clone, Debug)]
pub struct Token {
    pub word: Word,
    pub span: Span,
}

/// A well-spelt word.
#[derive(Clone, Debug)]
pub enum Word {
    Noun(Noun),
    Name(Name),
    /// `name_:`, which gives the name's value and erases the name.
    Erasing(Name),
    Primitive(Primitive),
    Copula(Scope),
    Open,
    Close,
    Control(Control),
    Direct(Rc<Direct>),
}

/// Which copula assigns a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// `=.`
    Local,
    /// `=:`
    Global,
}

/// A direct definition.
#[derive(Debug)]
pub struct Direct {
    /// The letter after `{{)`, if there is one.
    pub letter: Option<u8>,
    /// What is between the braces, line by line.
    pub lines: Vec<Span>,
}

/// The part of speech of a `{{ }}`. Unless its letter gives it, it follows from which names it reads.
pub fn direct_part(letter: Option<u8>, reads: impl Fn(&[&str]) -> bool) -> Part {
    match letter {
        Some(b'n') => Part::Noun,
        Some(b'a') => Part::Adverb,
        Some(b'c') => Part::Conjunction,
        None | Some(b'*') if reads(&["v", "n"]) => Part::Conjunction,
        None | Some(b'*') if reads(&["u", "m"]) => Part::Adverb,
        _ => Part::Verb,
    }
}

/// Supplies the lines that follow, when a definition needs them.
pub type Lines<'a> = dyn FnMut() -> Result<Option<Span>> + 'a;

/// The words of the sentence that starts on this line, without its comment.
pub fn read_words(line: &Span, more: &mut Lines) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = Some(tidy(line));
    while let Some(code) = rest.take() {
        limits::poll()?;
        for (lexeme, range) in lex(code.text()) {
            limits::poll()?;
            let span = code.part(range.clone());
            if lexeme == Lexeme::Begin {
                let (word, after) =
                    read_direct(code.skip(range.end), more).map_err(|error| error.at(&span))?;
                let closer = Span::clone(&after).part(0..0);
                tokens.push(Token { word, span: span.through(&closer) });
                rest = Some(tidy(&after));
                break;
            } else if lexeme != Lexeme::Comment {
                let word = classify(lexeme, span.text()).map_err(|error| error.at(&span))?;
                tokens.push(Token { word, span });
            }
        }
    }
    Ok(tokens)
}

/// Each word, and whether a copula follows it.
pub fn with_targets(tokens: &[Token]) -> impl Iterator<Item = (&Token, bool)> {
    let is_copula = |token: &Token| matches!(token.word, Word::Copula(_));
    let next = move |place: usize| tokens.get(place + 1);
    tokens.iter().enumerate().map(move |(place, token)| (token, next(place).is_some_and(is_copula)))
}

fn classify(lexeme: Lexeme, text: &[u8]) -> Result<Word> {
    let name = |text: &[u8]| {
        Name::new(text).ok_or_else(|| Error::from(Cause::IllFormedName { text: text.into() }))
    };
    Ok(match (lexeme, text) {
        (Lexeme::Numbers, _) => Word::Noun(parse_numbers(text)?),
        (Lexeme::Quoted, _) => Word::Noun(unquote(text)),
        (Lexeme::OpenQuote, _) => return Err(Cause::OpenQuote.into()),
        (Lexeme::Name, _) => Word::Name(name(text)?),
        (_, b"(") => Word::Open,
        (_, b")") => Word::Close,
        (_, b"=.") => Word::Copula(Scope::Local),
        (_, b"=:") => Word::Copula(Scope::Global),
        (_, [first, .., b'_', b':']) if first.is_ascii_alphabetic() => {
            Word::Erasing(name(&text[..text.len() - 2])?)
        }
        (Lexeme::End, _) => {
            return Err(Cause::Control(ControlFault::Misplaced { word: None, opener: None }).into());
        }
        _ => Primitive::from_spelling(text)
            .map(Word::Primitive)
            .or_else(|| Control::from_spelling(text).map(Word::Control))
            .ok_or(Cause::Spelling)?,
    })
}

fn unquote(quoted: &[u8]) -> Noun {
    let mut text = Vec::with_capacity(quoted.len());
    let mut bytes = quoted[1..quoted.len() - 1].iter();
    while let Some(&byte) = bytes.next() {
        text.push(byte);
        if byte == b'\'' {
            bytes.next();
        }
    }
    literal(text)
}

/// One character is an atom.
fn literal(text: Vec<u8>) -> Noun {
    if let [byte] = text[..] { Noun::atom(byte) } else { Noun::list(text) }
}

fn next_line(more: &mut Lines) -> Result<Span> {
    more()?.ok_or_else(|| Cause::Unclosed { closer: "}}" }.into())
}

/// Reads from just after a `{{`, and also gives what follows the matching `}}`.
fn read_direct(start: Span, more: &mut Lines) -> Result<(Word, Span)> {
    let (letter, mut line) = match *start.text() {
        [b')', b'n', ..] => {
            return read_noun(start.skip(2), more)
                .map(|(text, after)| (Word::Noun(literal(text)), after));
        }
        [b')', letter @ (b'm' | b'd' | b'v' | b'a' | b'c' | b'*'), ..] => {
            (Some(letter), start.skip(2))
        }
        [b')', ..] => return Err(Cause::Control(ControlFault::UnknownLetter).into()),
        _ => (None, start),
    };
    let (mut lines, mut depth, mut from) = (Vec::new(), 0_usize, 0);
    loop {
        let code = line.skip(from);
        let mut inner_noun = None;
        for (lexeme, range) in lex(code.text()) {
            match lexeme {
                Lexeme::Begin if code.text()[range.end..].starts_with(b")n") => {
                    inner_noun = Some(code.skip(range.end + 2));
                    break;
                }
                Lexeme::Begin => depth += 1,
                Lexeme::End if depth > 0 => depth -= 1,
                Lexeme::End => {
                    lines.push(line.part(0..from + range.start));
                    return Ok((
                        Word::Direct(Rc::new(Direct { letter, lines })),
                        code.skip(range.end),
                    ));
                }
                _ => {}
            }
        }
        let mut advance = |line: &mut Span| -> Result<Span> {
            lines.push(std::mem::replace(line, next_line(more)?));
            Ok(line.clone())
        };
        from = match inner_noun {
            Some(start) => {
                read_noun(start, &mut || advance(&mut line).map(Some))?.1.range().start
                    - line.range().start
            }
            None => advance(&mut line).map(|_| 0)?,
        };
    }
}

/// Reads from just after a `{{)n`. Past the first line, only a `}}` that starts a line ends it.
fn read_noun(start: Span, more: &mut Lines) -> Result<(Vec<u8>, Span)> {
    let first = start.text();
    if let Some(end) = first.windows(2).position(|pair| pair == b"}}") {
        return Ok((first[..end].to_vec(), start.skip(end + 2)));
    }
    let mut text = if first.is_empty() { Vec::new() } else { [first, b"\n"].concat() };
    loop {
        let line = next_line(more)?;
        if line.text().starts_with(b"}}") {
            return Ok((text, line.skip(2)));
        }
        text.extend(line.text());
        text.push(b'\n');
    }
}
