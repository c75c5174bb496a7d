//! What jlite has to show, as data with no layout. `render` sets it out.

mod axis;
mod chart;
mod colour;
mod course;
mod diagnostic;
pub mod explanation;
mod help;
mod image;
pub mod marks;
mod stop;

use std::rc::Rc;

pub use chart::{Chart, Mark, Series, Stroke};
pub use colour::{Colour, HEAT, blend, named_colour};
pub use course::{Passage, Stage, Standing, Teaching};
pub use diagnostic::{Call, Diagnostic};
pub use help::{Help, HelpPage, Term};
pub use image::Image;
pub use stop::Stop;

use crate::vocabulary::Part;

/// An error's message, an explanation, help, a part of a lesson, or a picture.
///
/// It can be laid out as text, HTML or JSON. The user's own text stays text in each of them.
#[derive(Clone)]
pub struct Report(pub(crate) Content);

/// The kinds of report.
#[derive(Clone)]
pub enum Content {
    Diagnostic(Box<Diagnostic>),
    Explanation(Box<explanation::Explanation>),
    Help(Box<Help>),
    Teaching(Teaching),
    Lessons(Vec<Standing>),
    Chart(Box<Chart>),
    Image(Rc<Image>),
    Stop(Box<Stop>),
}

impl Report {
    /// What it is, as its JSON says: `diagnostic`, `explanation`, `help`, `teaching`, `lessons`,
    /// `chart`, `image` or `stop`. A later release may have more kinds.
    pub fn kind(&self) -> &'static str {
        match self.0 {
            Content::Diagnostic(_) => "diagnostic",
            Content::Explanation(_) => "explanation",
            Content::Help(_) => "help",
            Content::Teaching(_) => "teaching",
            Content::Lessons(_) => "lessons",
            Content::Chart(_) => "chart",
            Content::Image(_) => "image",
            Content::Stop(_) => "stop",
        }
    }
}

/// What a word is, for choosing its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Numbers, text, or a name or a primitive that stands for an array.
    Noun,
    /// A verb, or the name of one.
    Verb,
    /// An adverb, or the name of one.
    Adverb,
    /// A conjunction, or the name of one.
    Conjunction,
    /// A name whose part of speech is not known.
    Name,
    /// A control word, or what starts or ends a definition.
    Control,
    /// A parenthesis or a copula.
    Punctuation,
    /// From `NB.` to the end of its line.
    Comment,
    /// What is no word of J.
    Fault,
}

impl Role {
    /// Its name in lower case, as in JSON and in the classes of HTML.
    pub fn name(self) -> &'static str {
        match self {
            Role::Noun => "noun",
            Role::Verb => "verb",
            Role::Adverb => "adverb",
            Role::Conjunction => "conjunction",
            Role::Name => "name",
            Role::Control => "control",
            Role::Punctuation => "punctuation",
            Role::Comment => "comment",
            Role::Fault => "fault",
        }
    }
}

impl From<Part> for Role {
    fn from(part: Part) -> Role {
        match part {
            Part::Noun => Role::Noun,
            Part::Verb => Role::Verb,
            Part::Adverb => Role::Adverb,
            Part::Conjunction => Role::Conjunction,
        }
    }
}
