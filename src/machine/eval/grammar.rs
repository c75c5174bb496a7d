//! J's parse table. Words move from the right end of a sentence onto a stack, and after each move
//! the first line of the table that matches the top four is carried out.

use std::ops::Range;

use crate::machine::runtime::Rule;
use crate::vocabulary::Part;

/// What the table sees of a word or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Noun,
    Verb,
    Adverb,
    Conjunction,
    /// A name that is being assigned to.
    Target,
    Copula,
    Open,
    Close,
    /// The start of the sentence, and the emptiness below the stack.
    Mark,
}

impl From<Part> for Category {
    fn from(part: Part) -> Category {
        match part {
            Part::Noun => Category::Noun,
            Part::Verb => Category::Verb,
            Part::Adverb => Category::Adverb,
            Part::Conjunction => Category::Conjunction,
        }
    }
}

/// The rule for a stack, given from its top, and the places that the rule replaces.
pub fn next_rule(mut stack: impl Iterator<Item = Category>) -> Option<(Rule, Range<usize>)> {
    use Category::*;
    macro_rules! edge {
        () => {
            Mark | Copula | Open
        };
    }
    macro_rules! before {
        () => {
            edge!() | Adverb | Verb | Noun
        };
    }
    macro_rules! operand {
        () => {
            Verb | Noun
        };
    }
    macro_rules! value {
        () => {
            Conjunction | Adverb | Verb | Noun
        };
    }

    let top: [Category; 4] = std::array::from_fn(|_| stack.next().unwrap_or(Mark));
    #[rustfmt::skip]
    let line = match top {
        [edge!(),       Verb,       Noun,        _         ] => (Rule::Monad,       1..3),
        [before!(),     Verb,       Verb,        Noun      ] => (Rule::Monad,       2..4),
        [before!(),     Noun,       Verb,        Noun      ] => (Rule::Dyad,        1..4),
        [before!(),     operand!(), Adverb,      _         ] => (Rule::Adverb,      1..3),
        [before!(),     operand!(), Conjunction, operand!()] => (Rule::Conjunction, 1..4),
        [before!(),     operand!(), Verb,        Verb      ] => (Rule::Train,       1..4),
        [edge!(),       value!(),   value!(),    value!()  ] => (Rule::Train,       1..4),
        [edge!(),       value!(),   value!(),    _         ] => (Rule::Train,       1..3),
        [Target | Noun, Copula,     value!(),    _         ] => (Rule::Assignment,  0..3),
        [Open,          value!(),   Close,       _         ] => (Rule::Parentheses, 0..3),
        _ => return None,
    };
    Some(line)
}
