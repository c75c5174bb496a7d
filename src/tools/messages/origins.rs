//! What is worth knowing of where a value came from.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use crate::noun::{Kind, Noun};
use crate::source::Span;

#[derive(Clone)]
pub enum Origin {
    /// A phrase gave `_1` because of this file.
    FailedRead { phrase: Span, file: Rc<(PathBuf, Rc<io::Error>)> },
    /// `among i. all` did not find `sought`, which is one cell of `all`.
    NotFound { verb: &'static str, among: Noun, all: Noun, sought: Noun },
    /// A phrase gave something with this quality, which its arguments did not have.
    Made { phrase: Span, quality: Quality },
    /// It came from a global name, whose own origin is yet to be found.
    Name(String),
}

/// What a learner may not expect of a result, and cannot always see in its display.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    ListOfOne,
    Empty,
    Box,
    Fraction,
}

/// Only so many atoms of a noun are looked at.
const MOST_ATOMS: usize = 100_000;

impl Quality {
    pub const ALL: [Quality; 4] =
        [Quality::ListOfOne, Quality::Empty, Quality::Box, Quality::Fraction];

    pub fn is_in(self, noun: &Noun) -> bool {
        match self {
            Quality::ListOfOne => noun.shape() == [1],
            Quality::Empty => noun.tally() == 0,
            Quality::Box => noun.has_boxes() && noun.rank() == 0,
            Quality::Fraction => {
                let is_fraction = |float: &f64| float.abs() < 1e15 && float.fract() != 0.0;
                noun.slice::<f64>()
                    .is_some_and(|floats| floats.iter().take(MOST_ATOMS).any(is_fraction))
            }
        }
    }

    pub fn english(self) -> &'static str {
        match self {
            Quality::ListOfOne => "a list of one item",
            Quality::Empty => "no items",
            Quality::Box => "a box, and not what is in it",
            Quality::Fraction => "a fraction",
        }
    }
}

impl Origin {
    /// Whether it still tells anything of a noun that was computed from the one that it made.
    pub fn shows_in(&self, noun: &Noun) -> bool {
        match self {
            Origin::FailedRead { .. } | Origin::Name(_) => true,
            Origin::NotFound { among, .. } => place_of(among.tally() as i64, noun).is_some(),
            Origin::Made { quality, .. } => quality.is_in(noun),
        }
    }

    /// What `among i. all` failed to find, going by its result.
    pub fn of_search(
        verb: &'static str,
        among: &Noun,
        all: &Noun,
        result: &Noun,
    ) -> Option<Origin> {
        let place = place_of(among.tally() as i64, result).filter(|_| !all.is_sparse())?;
        let sought = all.cell(place, all.shape().get(result.rank()..)?).ok()?;
        Some(Origin::NotFound { verb, among: among.clone(), all: all.clone(), sought })
    }
}

/// Where a whole number first stands in a noun, or in which of its boxes.
pub fn place_of(number: i64, noun: &Noun) -> Option<usize> {
    match noun.kind() {
        _ if noun.is_sparse() || noun.len() > MOST_ATOMS => None,
        Kind::Boxed => {
            let holds =
                |contents: &Noun| !contents.has_boxes() && place_of(number, contents).is_some();
            noun.slice::<Noun>()?.iter().take(100).position(holds)
        }
        Kind::Boolean | Kind::Integer => {
            noun.atoms::<i64>().ok()?.iter().position(|&atom| atom == number)
        }
        _ => None,
    }
}
