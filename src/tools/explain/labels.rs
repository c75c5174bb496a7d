//! What to call the nouns that are too large to write out each time that they are used.

use super::values::{brief, displayed, typed};
use crate::noun::Noun;
use crate::text::clipped;

/// The widest that a verb may be between its arguments, unless nothing is to be left out.
const WIDEST_VERB: usize = 36;

/// The latest label for a noun is the one that counts.
pub struct Labels {
    known: Vec<(Noun, String)>,
    is_complete: bool,
}

impl Labels {
    pub fn new(is_complete: bool) -> Labels {
        Labels { known: Vec::new(), is_complete }
    }

    pub fn add(&mut self, noun: &Noun, label: impl Into<String>) {
        if typed(noun).is_none() {
            self.known.push((noun.clone(), label.into()));
        }
    }

    pub fn of(&self, noun: &Noun) -> Option<&str> {
        self.known.iter().rfind(|(known, _)| known.is(noun)).map(|(_, label)| &label[..])
    }

    /// A noun as it stands beside a verb.
    pub fn argument(&self, noun: &Noun) -> String {
        self.of(noun).map_or_else(|| brief(noun), String::from)
    }

    /// A noun as it stands after an arrow, if it need not be drawn.
    pub fn result(&self, noun: &Noun) -> Option<String> {
        displayed(noun).or_else(|| self.of(noun).map(String::from))
    }

    pub fn verb(&self, text: &str) -> String {
        clipped(text, if self.is_complete { usize::MAX } else { WIDEST_VERB })
    }

    /// A point that [`Labels::forget_since`] can go back to.
    pub fn mark(&self) -> usize {
        self.known.len()
    }

    pub fn forget_since(&mut self, mark: usize) {
        self.known.truncate(mark);
    }
}
