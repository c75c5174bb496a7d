//! What the course says to a learner.

use crate::display::Settings;
use crate::markdown::Prose;
use crate::noun::Noun;

/// One turn of a lesson.
#[derive(Clone)]
pub struct Teaching {
    pub stage: Stage,
    pub passages: Vec<Passage>,
}

/// Why a lesson speaks. The last three have no passages: each front end says how to go on.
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
}

/// How far the learner has come in a lesson.
#[derive(Clone)]
pub struct Standing {
    /// What it is started by.
    pub name: String,
    pub title: String,
    pub done: usize,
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
            Stage::Graduation => "graduation",
        }
    }
}
