//! A query, read as English or as a name from another language.

use super::english::{Term, words};
use super::index::{Index, Name};
use super::notation::{spelling, subscript, unqualified, without_arguments};
use super::phrasebook::LANGUAGES;

/// More words than any question needs. The rest are ignored, as each costs a pass over the index.
const MOST_WORDS: usize = 24;

pub struct Question {
    /// The language that it mentions.
    pub language: Option<&'static str>,
    /// The words that some page has, each with its weight.
    pub terms: Vec<(Term, f64)>,
    /// How many words no page has.
    pub unknown: usize,
    /// The ways in which it may spell a name: whole, without its arguments, and so on.
    spellings: Vec<String>,
}

impl Question {
    pub fn read(index: &Index, query: &str) -> Question {
        let mut language = None;
        let mut pieces = Vec::new();
        for piece in query.split_whitespace().take(MOST_WORDS) {
            let piece = piece.to_lowercase().replace("numpy.", "np.");
            let piece = match piece.split_once('.') {
                Some(("pd" | "df", rest)) => format!("pandas.{rest}"),
                _ => piece,
            };
            let named = language_named(&piece);
            language = language.or(named).or(piece.starts_with("np.").then_some("NumPy"));
            pieces.extend(named.is_none().then_some(piece));
        }
        let text = pieces.join(" ");
        let mut spellings = vec![spelling(&text), spelling(without_arguments(&text))];
        let is_code = |piece: &&String| piece.contains(['.', '_', '[', '(']);
        spellings
            .extend(pieces.iter().filter(is_code).map(|code| spelling(without_arguments(code))));
        spellings.retain(|spelling| !spelling.is_empty());

        // A subscript that no task spells is still a slice or an index.
        let mut names = index.entries.iter().flat_map(|entry| &entry.names);
        let text = match subscript(&text) {
            Some(_) if names.any(|name| spellings.first() == Some(&name.spelling)) => "",
            Some(inside) if inside.contains(':') => "slice",
            Some(_) => "subscript",
            None => &text,
        };
        let text = with_literals_named(text);
        let (mut terms, mut unknown) = (Vec::<(Term, f64)>::new(), 0);
        for word in words(&text).iter().filter(|word| *word != "np").take(MOST_WORDS) {
            // A number or a variable in a question is mostly an example.
            let is_example = word.len() == 1 || word.parse::<u64>().is_ok();
            let share = if is_example { 0.4 } else { 1.0 };
            match index.term(word) {
                Some(term) if terms.iter().any(|(earlier, _)| *earlier == term) => {}
                Some(term) => terms.push((term.clone(), share * index.weight(&term))),
                None => unknown += usize::from(!is_example),
            }
        }
        Question { language, terms, unknown, spellings }
    }

    /// How surely it is this very name, from 0 to 1.
    pub fn spells(&self, name: &Name) -> f64 {
        let whole = &name.spelling;
        let is_spelt = |text: &str| self.spellings.iter().any(|spelling| spelling == text);
        let fit = match name.language {
            _ if self.spellings.first() == Some(whole) => 1.0,
            None => 0.0,
            Some(_) if is_spelt(whole) => 0.9,
            Some(_) if is_spelt(unqualified(whole)) => 0.8,
            // A method, called on the asker's own variable.
            Some(_) if self.spellings.iter().any(|own| unqualified(own) == unqualified(whole)) => {
                0.6
            }
            Some(_) => 0.0,
        };
        if self.language.is_none_or(|asked| name.language == Some(asked)) { fit } else { fit / 2.0 }
    }
}

/// "convert text to 123" for `convert "123" to 123`.
fn with_literals_named(text: &str) -> String {
    let name = |piece| match str::as_bytes(piece) {
        [open @ (b'"' | b'\''), inside @ .., close] if open == close => {
            if inside.iter().any(u8::is_ascii_alphabetic) { piece } else { "text" }
        }
        _ => piece,
    };
    text.split(' ').map(name).collect::<Vec<_>>().join(" ")
}

fn language_named(word: &str) -> Option<&'static str> {
    let word = word.split(|letter: char| "'’,:?".contains(letter)).next()?;
    let word = if word == "np" { "numpy" } else { word };
    LANGUAGES.into_iter().find(|language| language.eq_ignore_ascii_case(word))
}
