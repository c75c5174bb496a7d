//! Colouring a line by parts of speech.

use std::collections::BTreeMap;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use jlite::internal::{Control, Lexeme, Part, Primitive, lex};

pub const DIM: Style = Style::new().dimmed();
const FAULT: Style = AnsiColor::Red.on_default();
const PARTNER: Style = Style::new().bold().underline();

/// The text with colours. A parenthesis at the cursor is marked, together with its partner.
pub fn highlight(
    text: &str,
    cursor: Option<usize>,
    names: &BTreeMap<&str, Option<Part>>,
) -> String {
    let (mut coloured, mut start) = (String::new(), 0);
    for line in text.split('\n') {
        if start > 0 {
            coloured.push('\n');
        }
        let cursor = cursor.and_then(|cursor| cursor.checked_sub(start));
        colour_line(&mut coloured, line, cursor, names);
        start += line.len() + 1;
    }
    coloured
}

fn colour_line(
    coloured: &mut String,
    line: &str,
    cursor: Option<usize>,
    names: &BTreeMap<&str, Option<Part>>,
) {
    let words: Vec<(Lexeme, Range<usize>)> = lex(line.as_bytes()).collect();
    let pair = cursor.and_then(|cursor| pair_at(line, &words, cursor));
    let mut copied = 0;
    for (lexeme, range) in words {
        // Outside quotes, each byte of a wide character is a word, and cannot be coloured alone.
        let Some(word) = line.get(range.clone()) else { continue };
        let is_paired = pair.is_some_and(|pair| pair.contains(&range.start));
        let style = if is_paired { PARTNER } else { style_of(lexeme, word, names) };
        *coloured += &format!("{}{style}{word}{style:#}", &line[copied..range.start]);
        copied = range.end;
    }
    *coloured += &line[copied..];
}

/// Where the parenthesis under or just before the cursor is, and where its partner is.
fn pair_at(line: &str, words: &[(Lexeme, Range<usize>)], cursor: usize) -> Option<[usize; 2]> {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (_, range) in words {
        match line.get(range.clone()) {
            Some("(") => open.push(range.start),
            Some(")") => pairs.extend(open.pop().map(|start| [start, range.start])),
            _ => {}
        }
    }
    let holding = |place: usize| pairs.iter().copied().find(|pair| pair.contains(&place));
    holding(cursor).or_else(|| holding(cursor.checked_sub(1)?))
}

fn style_of(lexeme: Lexeme, word: &str, names: &BTreeMap<&str, Option<Part>>) -> Style {
    let part = match lexeme {
        Lexeme::Comment => return DIM,
        Lexeme::OpenQuote => return FAULT,
        Lexeme::Begin | Lexeme::End => return Style::new().bold(),
        Lexeme::Numbers | Lexeme::Quoted => Some(Part::Noun),
        Lexeme::Name => names.get(word).copied().flatten(),
        Lexeme::Inflected => match Primitive::from_spelling(word.as_bytes()) {
            Some(primitive) => Some(primitive.description().part),
            None if matches!(word, "(" | ")" | "=." | "=:") || word.ends_with("_:") => None,
            None if Control::from_spelling(word.as_bytes()).is_some() => {
                return Style::new().bold();
            }
            None => return FAULT,
        },
    };
    let colour = part.map(|part| match part {
        Part::Noun => AnsiColor::Cyan,
        Part::Verb => AnsiColor::Green,
        Part::Adverb => AnsiColor::Yellow,
        Part::Conjunction => AnsiColor::Magenta,
    });
    colour.map_or(Style::new(), AnsiColor::on_default)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_take_the_colours_of_their_parts_of_speech() {
        let names = BTreeMap::from([("sum", Some(Part::Verb))]);
        assert_eq!(
            highlight("sum/@x 1 é", None, &names),
            "\x1b[32msum\x1b[0m\x1b[33m/\x1b[0m\x1b[35m@\x1b[0mx \x1b[36m1\x1b[0m é"
        );
    }

    #[test]
    fn a_quoted_parenthesis_is_no_partner() {
        let line = "(a , '(') , b";
        let words: Vec<_> = lex(line.as_bytes()).collect();
        assert_eq!(pair_at(line, &words, 9), Some([0, 8]));
        assert_eq!(pair_at(line, &words, 6), None);
    }
}
