//! The answer to a request for help.

use crate::markdown::Prose;

/// Any of its parts may be empty. They are shown in this order.
#[derive(Clone, Default)]
pub struct Help {
    /// Whether nothing was found, as the advice then says.
    pub is_missing: bool,
    /// Each class of words, under its title.
    pub vocabulary: Vec<(&'static str, Vec<Term>)>,
    pub advice: Vec<Prose>,
    pub pages: Vec<HelpPage>,
    /// What stands above the listing. J stands between backquotes.
    pub heading: &'static str,
    /// The pages that are only named, and have no text here.
    pub listing: Vec<HelpPage>,
}

/// A word of J with its English names, any of which may be empty.
#[derive(Clone, Default)]
pub struct Term {
    pub spelling: &'static str,
    /// The better known of the two that follow.
    pub name: &'static str,
    pub monad: &'static str,
    pub dyad: &'static str,
}

/// A page of the manual.
#[derive(Clone)]
pub struct HelpPage {
    pub words: Vec<String>,
    pub title: String,
    /// From its heading on.
    pub text: Vec<Prose>,
}

impl HelpPage {
    /// Its words, or the first few.
    pub fn subject(&self) -> String {
        match &self.words[..] {
            [one, two, three, _, _, ..] => format!("{one} {two} {three} …"),
            all => all.join(" "),
        }
    }
}
