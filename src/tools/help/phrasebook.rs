//! The tasks in `docs/phrasebook`, which are built in.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Tag};

use super::pages::{Page, pages_of};
use crate::markdown::{BlockKind, blocks};

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../docs/phrasebook/", $name, ".md")))),*]
    };
}

/// Of two tasks that answer a question equally well, the earlier comes first.
const FILES: &[(&str, &str)] = files![
    "lists",
    "searching",
    "tables",
    "text",
    "numbers",
    "dictionaries",
    "files",
    "grids",
    "graphs",
    "programs"
];

/// The languages whose names a task gives.
pub const LANGUAGES: [&str; 3] = ["Python", "NumPy", "APL"];

/// A file of the phrasebook.
pub struct Topic {
    pub name: &'static str,
    /// The paragraph under its heading.
    pub summary: String,
    pub tasks: Vec<Task>,
}

/// A page with no words of J in its heading, and a list of its other names.
pub struct Task {
    pub page: Page,
    /// What follows "Also called:", and what follows "Asked as:" in a comment, which is not shown.
    pub english: Vec<String>,
    /// Each language with a name that it has for the task.
    pub foreign: Vec<(&'static str, String)>,
}

pub fn topics() -> &'static [Topic] {
    static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| FILES.iter().map(topic).collect());
    &TOPICS
}

pub fn tasks() -> impl Iterator<Item = &'static Task> {
    topics().iter().flat_map(|topic| &topic.tasks)
}

fn topic(&(name, file): &(&'static str, &'static str)) -> Topic {
    let summary = blocks(file).into_iter().find(|block| block.kind == BlockKind::Paragraph);
    Topic {
        name,
        summary: summary.map(|block| block.text()).unwrap_or_default(),
        tasks: pages_of(file).into_iter().map(task).collect(),
    }
}

fn task(mut page: Page) -> Task {
    let mut items: Vec<(String, Vec<String>)> = Vec::new();
    let lists = page.blocks.iter().filter(|block| block.kind == BlockKind::List);
    for (event, _) in lists.flat_map(|block| block.events()) {
        match (event, items.last_mut()) {
            (Event::Start(Tag::Item), _) => items.push(Default::default()),
            (Event::Text(more), Some((text, _))) => *text += &more,
            (Event::SoftBreak, Some((text, _))) => text.push(' '),
            (Event::Code(name), Some((_, names))) => names.push(name.into_string()),
            _ => {}
        }
    }
    let (mut english, mut foreign) = (Vec::new(), Vec::new());
    for (text, names) in items {
        if let Some(names) = text.strip_prefix("Also called:") {
            english.extend(phrases(names));
        } else if let Some(language) = LANGUAGES.into_iter().find(|name| text.starts_with(name)) {
            foreign.extend(names.into_iter().map(|name| (language, name)));
        }
    }
    for comment in page.blocks.extract_if(.., |block| block.kind == BlockKind::Html) {
        let text = comment.markdown.trim().trim_end_matches("-->");
        english.extend(text.strip_prefix("<!-- Asked as:").into_iter().flat_map(phrases));
    }
    Task { page, english, foreign }
}

fn phrases(list: &str) -> impl Iterator<Item = String> {
    list.split(',').map(|phrase| phrase.trim().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_built_in() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/phrasebook");
        #[allow(clippy::disallowed_methods)]
        let files = std::fs::read_dir(folder).unwrap();
        assert_eq!(files.count(), FILES.len());
    }

    #[test]
    fn every_task_has_an_example_and_other_names() {
        for Task { page, english, .. } in tasks() {
            let has_example = page.blocks.iter().any(|block| block.transcripts().next().is_some());
            assert!(has_example && !english.is_empty() && page.words.is_empty(), "{}", page.title);
        }
    }
}
