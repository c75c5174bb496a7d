//! What a submission has earned.

use super::Diagnostic;
use crate::markdown::Prose;
use crate::noun::Noun;

pub struct Marks {
    /// The homework's.
    pub title: String,
    /// What went wrong as the submission was loaded.
    pub faults: Vec<Diagnostic>,
    pub questions: Vec<Question>,
}

/// One exercise.
pub struct Question {
    pub title: String,
    /// What it asks for. With no name it cannot be marked, and has no attempts.
    pub name: Option<&'static str>,
    pub hints: Vec<Prose>,
    /// Each is worth one mark.
    pub attempts: Vec<Attempt>,
}

/// One sentence that tries an answer.
pub struct Attempt {
    pub sentence: String,
    pub is_right: bool,
    pub given: Option<Noun>,
    pub wanted: Noun,
    pub fault: Option<Diagnostic>,
    /// Why it is wrong, where that can be told.
    pub reason: Option<String>,
}

impl Question {
    pub fn total(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_right).count()
    }
}

impl Marks {
    /// What was earned, and what could have been.
    pub fn score(&self) -> (usize, usize) {
        let questions = self.questions.iter();
        questions.fold((0, 0), |(total, most), it| (total + it.total(), most + it.attempts.len()))
    }
}
