//! Word formation: where each word of a line starts and ends.

use std::ops::Range;

use logos::Logos;

/// What kind of word some bytes look like, before their spelling is checked.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip r"[ \t]+")]
pub enum Lexeme {
    #[regex(br"NB\.([^.:\n][^\n]*)?", priority = 10, allow_greedy = true)]
    Comment,
    #[regex(br"'([^']|'')*'")]
    Quoted,
    #[regex(br"'([^']|'')*")]
    OpenQuote,
    /// A number, or a list of them.
    #[regex(br"[0-9_][0-9A-Za-z_.]*")]
    Numbers,
    #[regex(br"[A-Za-z][0-9A-Za-z_]*")]
    Name,
    /// A primitive, a control word or punctuation, if it is spelt correctly.
    #[regex(br"[^ \t0-9A-Za-z_'][.:]*")]
    #[regex(br"[A-Za-z][0-9A-Za-z_]*[.:]+")]
    #[regex(br"[0-9_][0-9A-Za-z_.]*:[.:]*")]
    Inflected,
    /// `{{`
    Begin,
    /// `}}`
    End,
}

/// The words of a text. Every byte but blanks belongs to one.
pub fn lex(text: &[u8]) -> impl Iterator<Item = (Lexeme, Range<usize>)> {
    let mut pieces = Lexeme::lexer(text)
        .spanned()
        .map(|(lexeme, range)| (lexeme.unwrap_or(Lexeme::Inflected), range))
        .peekable();
    // Lists and double braces are joined afterwards, since a later dot or colon can break them up.
    std::iter::from_fn(move || {
        let (mut lexeme, mut range) = pieces.next()?;
        if lexeme == Lexeme::Numbers {
            while let Some((_, next)) = pieces.next_if(|(next, _)| *next == Lexeme::Numbers) {
                range.end = next.end;
            }
        } else if let brace @ (b"{" | b"}") = &text[range.clone()]
            && pieces
                .next_if(|(_, next)| next.start == range.end && text[next.clone()] == *brace)
                .is_some()
        {
            lexeme = if brace == b"{" { Lexeme::Begin } else { Lexeme::End };
            range.end += 1;
        }
        Some((lexeme, range))
    })
}
