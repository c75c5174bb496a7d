//! What to call the nouns that are too large to write out each time that they are used.

use super::values::{brief, typed};
use crate::noun::Noun;

/// The latest label for a noun is the one that counts.
#[derive(Default)]
pub struct Labels(Vec<(Noun, String)>);

impl Labels {
    pub fn add(&mut self, noun: &Noun, label: impl Into<String>) {
        self.0.push((noun.clone(), label.into()));
    }

    pub fn of(&self, noun: &Noun) -> Option<&str> {
        let (_, label) = self.0.iter().rfind(|(known, _)| known.is(noun))?;
        typed(noun).is_none().then_some(label)
    }

    /// A noun as it stands beside a verb.
    pub fn argument(&self, noun: &Noun) -> String {
        self.of(noun).map_or_else(|| brief(noun), String::from)
    }

    /// A point that [`Labels::forget_since`] can go back to.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    pub fn forget_since(&mut self, mark: usize) {
        self.0.truncate(mark);
    }
}
