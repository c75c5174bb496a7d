//! The words of a line, each with the part of speech that it has now.

use crate::machine::runtime::Runtime;
use crate::name::Name;
use crate::source::Span;
use crate::syntax::{Lexeme, lex};
use crate::text::printable;
use crate::vocabulary::{Control, Part, Primitive};

/// A word of a line, which need not be well spelt.
pub struct Word {
    pub lexeme: Lexeme,
    pub text: String,
    pub span: Span,
    /// `None` for punctuation, and for a name with no global value.
    pub part: Option<Part>,
}

/// Only the words of a line up to this many are looked at.
const MOST_WORDS: usize = 2000;
/// A word's text is kept up to this many bytes.
const LONGEST_WORD: usize = 200;

impl Word {
    pub fn touches(&self, next: &Word) -> bool {
        self.span.range().end == next.span.range().start
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.lexeme, Lexeme::Numbers | Lexeme::Quoted)
    }

    pub fn is_unknown_name(&self) -> bool {
        self.lexeme == Lexeme::Name && self.part.is_none()
    }

    pub fn is_copula(&self) -> bool {
        matches!(&self.text[..], "=:" | "=.")
    }

    /// How it changes the depth of parentheses and braces.
    pub fn nesting(&self) -> isize {
        match &self.text[..] {
            "(" | "{{" => 1,
            ")" | "}}" => -1,
            _ => 0,
        }
    }
}

/// The words of some text, without its comment.
pub fn words_of(runtime: &mut Runtime, line: &Span) -> Vec<Word> {
    let words = lex(line.text()).take(MOST_WORDS).filter(|(lexeme, _)| *lexeme != Lexeme::Comment);
    let word = |(lexeme, range)| {
        let span = line.part(range);
        let text = &span.text()[..span.text().len().min(LONGEST_WORD)];
        let part = match lexeme {
            Lexeme::Numbers | Lexeme::Quoted => Some(Part::Noun),
            Lexeme::Name => Name::new(text).and_then(|name| {
                runtime.part_of(name.into()).or(name.is_argument().then_some(Part::Noun))
            }),
            _ => Primitive::from_spelling(text).map(|primitive| primitive.description().part),
        };
        Word { lexeme, text: String::from_utf8_lossy(text).into_owned(), span, part }
    };
    words.map(word).collect()
}

pub fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(|word| &word.text[..]).collect()
}

/// Some words as they were typed, if there are any.
pub fn source(words: &[Word]) -> Option<String> {
    Some(
        String::from_utf8_lossy(words.first()?.span.through(&words.last()?.span).text())
            .into_owned(),
    )
}

/// The place after the last word that is inside the same parentheses, or the same sentence.
pub fn end_of_phrase(words: &[Word], start: usize) -> usize {
    let mut depth = 0;
    let is_outside = |&place: &usize| {
        depth += words[place].nesting();
        depth < 0 || Control::from_spelling(words[place].text.as_bytes()).is_some()
    };
    (start + 1..words.len()).find(is_outside).unwrap_or(words.len()).max(1)
}

/// The control word that asks for a sentence's value, such as `if.`, with a space after it.
pub fn test_word(sentence: &Span) -> String {
    use Control::{Assert, Case, ElseIf, FallingCase, For, If, Select, While, Whilst};
    let before = &sentence.line.text[..sentence.range().start];
    let word = lex(before).last().map_or(&[][..], |(_, range)| &before[range]);
    match Control::from_spelling(word) {
        Some(If | ElseIf | While | Whilst | For(_) | Select | Case | FallingCase | Assert) => {
            format!("{} ", printable(word))
        }
        _ => String::new(),
    }
}

/// A parenthesis that has no partner.
pub fn unmatched(words: &[Word]) -> Option<&Word> {
    let mut open = Vec::new();
    for word in words {
        match &word.text[..] {
            "(" => open.push(word),
            ")" if open.pop().is_none() => return Some(word),
            _ => {}
        }
    }
    open.pop()
}
