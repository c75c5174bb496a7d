//! From text to words, and from the words of a definition to its control structures.

mod blocks;
mod control;
mod lexer;
mod numbers;
mod text;
pub mod tree;
mod words;

pub use blocks::{Case, Clause, Handler, Keyword, Statement, Statements};
pub use control::parse_body;
pub use lexer::{Lexeme, lex};
pub use numbers::{parse_number, parse_numbers};
pub use text::{decode, encode_like, script_lines, split_lines};
pub use words::{Direct, Lines, Scope, Token, Word, direct_part, read_words, with_targets};
