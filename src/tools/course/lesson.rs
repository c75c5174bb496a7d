//! The parts of a lesson. `docs/course.md` describes the format.

use super::bans::Bans;
use crate::markdown::{Block, BlockKind, Fence, blocks};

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
    "16" "text",
    "17" "files",
    "18" "key",
    "19" "under",
    "20" "power",
    "21" "dictionaries",
    "22" "grids",
    "23" "modifiers",
    "24" "debugging",
    "25" "speed",
];

/// How many of them the first release had. A file may have the name of a later one.
pub const FIRST_LESSONS: usize = 15;

/// A lesson that has been read from its Markdown.
pub struct Lesson<'a> {
    pub title: String,
    pub parts: Vec<Section<'a>>,
}

/// A block to show, or an exercise to set.
pub enum Section<'a> {
    Text(Block<'a>),
    Exercise(Exercise<'a>),
}

/// A task with its hints and its model answer.
pub struct Exercise<'a> {
    /// Its heading, which starts with `Exercise`.
    pub title: String,
    pub task: Vec<Block<'a>>,
    pub bans: Bans,
    pub hints: Vec<Block<'a>>,
    /// A transcript: the model answer, then for a verb the sentences that try it.
    pub answer: Fence<'a>,
}

impl Exercise<'_> {
    /// Its own heading, with its number if that says no more than `Exercise`.
    pub fn heading(&self, number: usize) -> String {
        if self.title == "Exercise" { format!("Exercise {number}") } else { self.title.clone() }
    }
}

impl<'a> Lesson<'a> {
    pub fn read(text: &'a str) -> Lesson<'a> {
        let mut lesson = Lesson { title: "A lesson".into(), parts: Vec::new() };
        // The blocks of an exercise that has not come to its answer yet.
        let mut open: Option<Vec<Block>> = None;
        let mut title = String::new();
        for block in blocks(text) {
            match (block.kind, &mut open) {
                (BlockKind::Rule, _) => {}
                (BlockKind::Heading(1), None) if lesson.parts.is_empty() => {
                    lesson.title = block.text()
                }
                (BlockKind::Heading(_), _) if block.text().starts_with("Exercise") => {
                    title = block.text();
                    lesson.abandon(open.replace(Vec::new()));
                }
                (BlockKind::Heading(_), _) | (_, None) => {
                    lesson.abandon(open.take());
                    lesson.parts.push(Section::Text(block));
                }
                (_, Some(earlier)) => {
                    let Some(answer) = block.transcripts().next().cloned() else {
                        earlier.push(block);
                        continue;
                    };
                    let [before, after] = block.around(&answer);
                    let (hints, task): (_, Vec<_>) =
                        earlier.drain(..).chain(before).partition(is_hint);
                    let (title, bans) = (title.clone(), Bans::read(&task));
                    lesson.parts.push(Section::Exercise(Exercise {
                        title,
                        task,
                        bans,
                        hints,
                        answer,
                    }));
                    lesson.parts.extend(after.map(Section::Text));
                    open = None;
                }
            }
        }
        lesson.abandon(open);
        lesson
    }

    /// An exercise with no model answer cannot be judged, so it is only shown.
    fn abandon(&mut self, exercise: Option<Vec<Block<'a>>>) {
        let task = exercise.into_iter().flatten().filter(|block| !is_hint(block));
        self.parts.extend(task.map(Section::Text));
    }

    pub fn exercises(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, Section::Exercise(_))).count()
    }
}

fn is_hint(block: &Block) -> bool {
    matches!(block.kind, BlockKind::Paragraph | BlockKind::Quote)
        && block.text().starts_with("Hint:")
}
