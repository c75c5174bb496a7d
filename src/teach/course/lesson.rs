//! The parts of a lesson. `docs/course.md` describes the format.

use crate::teach::markdown::{Block, blocks};

macro_rules! lessons {
    ($($number:literal $name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../../docs/lessons/", $number, "-", $name, ".md")))),*]
    };
}

/// The name and the text of each lesson, in order.
pub const BUILT_IN: &[(&str, &str)] = lessons![
    "01" "nouns",
    "02" "order",
    "03" "shape",
    "04" "insert",
    "05" "masks",
    "06" "selection",
    "07" "rank",
    "08" "boxes",
    "09" "base",
    "10" "trains",
    "11" "definitions",
    "12" "pictures",
    "13" "torus",
    "14" "life",
    "15" "hanoi",
];

pub struct Lesson<'a> {
    pub title: &'a str,
    pub parts: Vec<Part<'a>>,
}

pub enum Part<'a> {
    /// A block, and the number of its first line.
    Text(usize, Block<'a>),
    Exercise(Exercise<'a>),
}

#[derive(Default)]
pub struct Exercise<'a> {
    pub task: Vec<Block<'a>>,
    pub hints: Vec<String>,
    /// A transcript: the model answer, then for a verb the sentences that try it.
    pub answer: Vec<&'a str>,
    pub answer_line: usize,
}

impl<'a> Lesson<'a> {
    pub fn read(text: &'a str) -> Lesson<'a> {
        let mut lesson = Lesson { title: "A lesson", parts: Vec::new() };
        let mut open: Option<Exercise> = None;
        for (line, block) in blocks(text) {
            match (block, &mut open) {
                (Block::Prose(tag), _)
                    if tag == "---"
                        || tag.starts_with("<details")
                        || tag.starts_with("</details") => {}
                (Block::Heading(1, title), None) if lesson.parts.is_empty() => lesson.title = title,
                (Block::Heading(_, heading), _) if heading.starts_with("Exercise") => {
                    lesson.abandon(
                        open.replace(Exercise { answer_line: line, ..Exercise::default() }),
                    );
                }
                (Block::Transcript(answer), Some(exercise)) => {
                    lesson.parts.push(Part::Exercise(Exercise {
                        answer,
                        answer_line: line,
                        ..std::mem::take(exercise)
                    }));
                    open = None;
                }
                (Block::Prose(text), Some(exercise)) if text.starts_with("Hint:") => {
                    exercise.hints.push(text)
                }
                (block @ (Block::Prose(_) | Block::Verbatim(_)), Some(exercise)) => {
                    exercise.task.push(block)
                }
                (block, _) => {
                    lesson.abandon(open.take());
                    lesson.parts.push(Part::Text(line, block));
                }
            }
        }
        lesson.abandon(open);
        lesson
    }

    /// An exercise with no model answer cannot be judged, so it is only shown.
    fn abandon(&mut self, exercise: Option<Exercise<'a>>) {
        if let Some(Exercise { task, answer_line, .. }) = exercise {
            self.parts.extend(task.into_iter().map(|block| Part::Text(answer_line, block)));
        }
    }

    pub fn exercises(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, Part::Exercise(_))).count()
    }
}
