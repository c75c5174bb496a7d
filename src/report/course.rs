//! What the course says to a learner.

use super::Report;
use crate::display::Settings;
use crate::markdown::Prose;
use crate::noun::Noun;

/// One turn of a lesson.
#[derive(Clone)]
pub struct Teaching {
    pub stage: Stage,
    pub passages: Vec<Passage>,
}

/// Why a lesson speaks. The last four have no passages: each front end says how to go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Reading,
    /// An exercise is set.
    Task,
    /// A section of a lab is given.
    Section,
    Hint,
    Right,
    Wrong,
    Skipped,
    /// The learner has stopped part of the way through.
    Left,
    /// The lesson is over, and this built-in one is due next.
    End {
        next: Option<&'static str>,
    },
    /// A problem is over.
    Practised,
    /// There was no lesson left to start.
    Graduation,
}

/// A piece of what a lesson says.
#[derive(Clone)]
pub enum Passage {
    Title(String),
    Heading(String),
    Prose(Prose),
    /// J stands between backquotes.
    Line(String),
    /// Lines of J, safe to print.
    Code(Vec<String>),
    /// What was given and what was wanted, each under a caption.
    Comparison([(String, Noun); 2], Settings),
    /// How to answer and to ask for help, which differs from one front end to another.
    Guide,
    /// The same, for going through a lab.
    LabGuide,
    /// Lines with no markup, safe to print.
    Plain(Vec<String>),
    /// The titles of a lab's chapters.
    Chapters(Vec<String>),
    /// Sentences and what they printed, safe to print.
    Session(Vec<String>),
    /// A picture, an explanation or an error.
    Shown(Report),
    /// Some passages that the reader may open, under a label.
    Folded(&'static str, Vec<Passage>),
}

/// How far the learner has come in a lesson.
#[derive(Clone)]
pub struct Standing {
    pub number: usize,
    /// What it is started by.
    pub name: String,
    pub title: String,
    /// A problem's level and topics.
    pub tags: String,
    pub done: usize,
    pub skipped: usize,
    pub exercises: usize,
}

impl Passage {
    pub fn read(markdown: &str) -> Vec<Passage> {
        Prose::read(markdown).into_iter().map(Passage::Prose).collect()
    }
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Stage::Reading => "reading",
            Stage::Task => "task",
            Stage::Section => "section",
            Stage::Hint => "hint",
            Stage::Right => "right",
            Stage::Wrong => "wrong",
            Stage::Skipped => "skipped",
            Stage::Left => "left",
            Stage::End { .. } => "end",
            Stage::Practised => "practised",
            Stage::Graduation => "graduation",
        }
    }
}
