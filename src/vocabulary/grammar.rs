//! The terms in which words are described.

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Noun,
    Verb,
    Adverb,
    Conjunction,
}

/// The rank of a verb that takes its argument whole.
pub const INFINITE: usize = usize::MAX;

/// The ranks of the cells that a verb works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks {
    pub monad: usize,
    pub left: usize,
    pub right: usize,
}

impl Ranks {
    pub const WHOLE: Ranks = Ranks::all(INFINITE);

    pub const fn new(monad: usize, left: usize, right: usize) -> Ranks {
        Ranks { monad, left, right }
    }

    pub const fn all(rank: usize) -> Ranks {
        Ranks::new(rank, rank, rank)
    }
}
