//! Problems to practise on. Each is a lesson of one exercise, with a level and some topics.

use std::sync::LazyLock;

use super::progress::Progress;
use crate::markdown::{BlockKind, blocks};

/// What `learn` is given, alone or before a `/` and a level, a topic, a name or a number.
pub const PRACTICE: &str = "practice";

const LEVELS: [(&str, &str); 3] = [
    ("easy", include_str!("../../../docs/practice/easy.md")),
    ("medium", include_str!("../../../docs/practice/medium.md")),
    ("hard", include_str!("../../../docs/practice/hard.md")),
];

pub struct Problem {
    /// What it is started by, and its progress is kept under.
    pub key: String,
    /// Its level, and then its topics.
    pub tags: Vec<&'static str>,
    pub text: &'static str,
}

static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let problems = LEVELS.into_iter().flat_map(|(level, file)| {
        let headings = blocks(file).into_iter();
        let headings = headings.filter(|block| block.kind == BlockKind::Heading(1));
        let starts: Vec<usize> =
            headings.map(|heading| heading.range.start).chain([file.len()]).collect();
        starts
            .windows(2)
            .map(|ends| Problem::read(level, &file[ends[0]..ends[1]]))
            .collect::<Vec<_>>()
    });
    problems.collect()
});

impl Problem {
    fn read(level: &'static str, text: &'static str) -> Problem {
        let title = text.lines().next().unwrap_or_default().to_lowercase().replace('\'', "");
        let words: Vec<&str> =
            title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let topics = text.lines().find_map(|line| line.strip_prefix("Topics:")).unwrap_or_default();
        let tags = [level]
            .into_iter()
            .chain(topics.split(',').map(|topic| topic.trim_matches([' ', '.'])));
        Problem { key: format!("{PRACTICE}/{}", words.join("-")), tags: tags.collect(), text }
    }
}

/// The problems that are meant, each with its number, if this asks for practice at all.
pub fn chosen(wanted: &str) -> Option<Vec<(usize, &'static Problem)>> {
    let choice = wanted.strip_prefix(PRACTICE)?;
    let choice = if choice.is_empty() { choice } else { choice.strip_prefix('/')? };
    let is_meant = |(number, problem): &(usize, &Problem)| {
        choice.is_empty()
            || problem.key == wanted
            || problem.tags.contains(&choice)
            || choice.parse() == Ok(*number)
    };
    Some((1..).zip(PROBLEMS.iter()).filter(is_meant).collect())
}

/// The first that has not been tried, or else the first that was skipped, or else the first.
pub fn next<'a>(problems: &[(usize, &'a Problem)], progress: &Progress) -> Option<&'a Problem> {
    let urgency = |problem: &&Problem| {
        let record = progress.of(&problem.key);
        (record.done() > 0, record.reached > 0)
    };
    problems.iter().map(|&(_, problem)| problem).min_by_key(urgency)
}
