//! Parsing the words of a definition into control structures, and saying where that fails.

use lalrpop_util::{ParseError, lalrpop_mod};

use super::blocks::Piece;
use super::{Keyword, Statements, Token, Word};
use crate::error::{Cause, ControlFault, Error, Result};
use crate::vocabulary::Control;

lalrpop_mod!(
    #[allow(clippy::all, reason = "generated code")]
    j
);

/// Structures may nest this deep. The bound lets what walks them recurse without checks.
const DEEPEST: usize = 2000;

/// The structure of a body, given the words of each of its lines.
pub fn parse_body(lines: Vec<Vec<Token>>) -> Result<Statements> {
    // A piece's location is the number of control words before it.
    let (mut pieces, mut keywords) = (Vec::new(), Vec::<Keyword>::new());
    for line in lines {
        let mut tokens = line.into_iter().peekable();
        while let Some(first) = tokens.next() {
            let location = keywords.len();
            let piece = if let Word::Control(control) = first.word {
                keywords.push((control, first.span.clone()));
                Piece::from((control, first.span))
            } else {
                let rest = std::iter::from_fn(|| {
                    tokens.next_if(|token| !matches!(token.word, Word::Control(_)))
                });
                Piece::Sentence(std::iter::once(first).chain(rest).collect())
            };
            pieces.push((location, piece, location));
        }
    }
    unclosed(&keywords)?;
    j::StatementsParser::new().parse(pieces).map_err(|failure| match failure {
        ParseError::UnrecognizedToken { token: (location, ..), .. } => fault(&keywords, location),
        _ => fault(&keywords, keywords.len()),
    })
}

/// The words that start structures which are still open after these words, outermost first.
fn unclosed(keywords: &[Keyword]) -> Result<Vec<&Keyword>> {
    use Control::{End, For, If, Select, Try, While, Whilst};
    let mut open = Vec::new();
    for keyword in keywords {
        match keyword.0 {
            If | While | Whilst | For(_) | Select | Try => open.push(keyword),
            End => drop(open.pop()),
            _ => {}
        }
        if open.len() > DEEPEST {
            return Err(Error::from(Cause::TooDeep).at(&keyword.1));
        }
    }
    Ok(open)
}

/// The error for a parse that could not take the control word at this location, or the end.
fn fault(keywords: &[Keyword], location: usize) -> Error {
    let (before, after) = keywords.split_at(location);
    let opener = unclosed(before).ok().and_then(|mut open| open.pop().cloned());
    let (fault, span) = match (after.first(), opener, before.last()) {
        (Some((word, span)), opener, _) => {
            (ControlFault::Misplaced { word: Some(*word), opener }, span.clone())
        }
        (None, Some((word, span)), _) => (ControlFault::NoEnd(word), span),
        (None, None, Some((_, span))) => (ControlFault::NoSentence, span.clone()),
        (None, None, None) => {
            return Cause::Control(ControlFault::Misplaced { word: None, opener: None }).into();
        }
    };
    Error::from(Cause::Control(fault)).at(&span)
}
