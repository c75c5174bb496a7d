//! A sentence taken apart: its words, how they group, and a tree of the steps that it took.

use std::ops::Range;

use super::{Diagnostic, Role};
use crate::display::Settings;
use crate::noun::Noun;

/// Some of [`Explanation::words`], by their places.
pub type Words = Range<usize>;

/// All that `explain` has to say. Its text is safe to print.
#[derive(Clone)]
pub struct Explanation {
    pub words: Vec<Word>,
    /// Each different word of the sentence.
    pub glossary: Vec<Gloss>,
    /// The primitives that the steps show and the sentence does not.
    pub inner_glossary: Vec<Gloss>,
    pub grouping: Option<Grouping>,
    pub steps: Vec<Item>,
    pub conclusion: Conclusion,
    /// What the writer may have meant instead. J stands between backquotes.
    pub notes: Vec<String>,
    /// How many explicit definitions deep the steps go.
    pub depth: usize,
    /// Whether it is to be shown with nothing left out, however long that is.
    pub is_complete: bool,
    /// Whether a user's definition ran without being looked into.
    pub hides_definitions: bool,
    /// How its nouns are to be shown.
    pub settings: Settings,
}

/// A word as it stands in the sentence.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    pub role: Role,
    pub follows_blank: bool,
}

/// What a word means in this sentence.
#[derive(Clone, PartialEq)]
pub struct Gloss {
    pub word: String,
    /// Its part of speech, or `name` or `copula`.
    pub part: &'static str,
    pub meaning: String,
}

/// What the parse table joined.
#[derive(Clone)]
pub struct Grouping {
    /// The sentence, with a pair of parentheses for each group.
    pub text: String,
    /// In the order that they were made, so inner ones come first.
    pub groups: Vec<Group>,
}

/// Some words that came to one value.
#[derive(Clone)]
pub struct Group {
    pub words: Words,
    /// Such as `Fork`, or the name of the verb that was applied.
    pub title: String,
    /// The part of speech of the value.
    pub role: Role,
    /// The number of the step, if a verb was applied.
    pub step: Option<usize>,
}

/// One part of the account of a sentence or of a step.
#[derive(Clone)]
pub enum Item {
    Step(Box<Step>),
    /// A general remark is worth making only once.
    Remark {
        text: String,
        is_general: bool,
    },
    /// Such as `total is now 15`.
    Assignment(String),
    /// What a modifier came to, and a line for each move on the way.
    Derivation {
        text: String,
        lines: Vec<String>,
    },
}

/// A verb applied, a cell given to one, or a line of a definition run.
#[derive(Clone)]
pub struct Step {
    pub position: Position,
    /// How many steps were left out just before it.
    pub omitted_before: usize,
    /// The English name of what it does. It may be empty.
    pub title: String,
    /// What it does, in J, with short names for large nouns.
    pub action: String,
    /// Its verb or its line, as written.
    pub verb: String,
    /// Where its verb is in the sentence, if it is there.
    pub words: Option<Words>,
    pub x: Option<Argument>,
    pub y: Option<Argument>,
    pub result: Product,
    /// How the arguments flow through its verb, if that is a hook or a fork.
    pub train: Option<Tine>,
    /// How it came about.
    pub inside: Vec<Item>,
}

/// Where a step stands among its fellows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    /// A step of a sentence, counted from 1.
    Numbered(usize),
    /// One of a verb's cells, counted from 0.
    Cell(usize),
    /// Any other part of a verb's work.
    Part,
}

/// A noun that a verb is given.
#[derive(Clone)]
pub struct Argument {
    pub noun: Noun,
    /// How many of its leading axes are the frame. The rest are those of a cell.
    pub frame: usize,
    /// The name or the step that it comes from, if it is too large to write out.
    pub label: Option<String>,
    /// Whether that label stands for something that no other step shows.
    pub is_new: bool,
}

/// What a step came to.
#[derive(Clone)]
pub enum Product {
    /// `inline` is the noun as it would be typed, or a label for it, if it has either.
    Noun {
        noun: Noun,
        inline: Option<String>,
    },
    /// A verb or a modifier as written, or what the step did instead of giving a result.
    Other(String),
    Failure,
}

/// A verb in a train, over what it is applied to. At the leaves are `x`, `y` and constants.
#[derive(Clone)]
pub struct Tine {
    pub text: String,
    pub role: Role,
    /// Its English name. It may be empty.
    pub title: String,
    /// What it gave, in brief, if that was seen.
    pub value: Option<String>,
    pub arguments: Vec<Tine>,
}

/// What the whole sentence came to.
#[derive(Clone)]
pub enum Conclusion {
    Nothing,
    Noun { noun: Noun, summary: String, is_assigned: bool },
    Outline(Outline),
    Failure(Box<Diagnostic>),
}

/// A verb or a modifier that is given no arguments: what it would do with them.
#[derive(Clone, Default)]
pub struct Outline {
    /// Such as `a verb`.
    pub part: &'static str,
    /// As written, with the lines of its definition.
    pub lines: Vec<String>,
    pub remark: Option<String>,
    pub valences: Vec<Valence>,
}

/// A verb's monad, or its dyad.
#[derive(Clone)]
pub struct Valence {
    pub heading: String,
    /// The verb on its arguments with all its parts written out, if that says more.
    pub formula: Option<String>,
    pub train: Option<Tine>,
    /// `None` if it has no such case.
    pub structure: Option<Structure>,
}

/// A verb, and the verbs that it is made of.
#[derive(Clone)]
pub struct Structure {
    pub text: String,
    pub about: String,
    pub parts: Vec<Structure>,
}

impl Explanation {
    /// Its words, with one blank wherever there were any.
    pub fn sentence(&self) -> String {
        let spaced =
            self.words.iter().map(|word| [if word.follows_blank { " " } else { "" }, &word.text]);
        spaced.flatten().collect()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.conclusion, Conclusion::Failure(_))
    }
}

impl Item {
    pub fn step(&self) -> Option<&Step> {
        if let Item::Step(step) = self { Some(step) } else { None }
    }
}
