//! The pages in `docs/vocabulary`, which are built in.

use std::sync::LazyLock;

use pulldown_cmark::Event;

use crate::markdown::{Block, BlockKind, blocks};
use crate::vocabulary::{Control, Primitive};

macro_rules! files {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../../docs/vocabulary/", $name, ".md"))),*]
    };
}

const FILES: &[&str] = files![
    "arithmetic",
    "structure",
    "searching",
    "mathematics",
    "text",
    "modifiers",
    "grammar",
    "terms",
    "foreigns",
    "library",
    "pictures",
    "addons",
    "statistics",
    "formats"
];

/// A section of a file. Its heading gives its words, in backquotes, and then its title.
pub struct Page {
    pub words: Vec<String>,
    pub title: String,
    /// From its heading on.
    pub blocks: Vec<Block<'static>>,
}

impl Page {
    fn under(heading: &Block) -> Page {
        let (mut words, mut title) = (Vec::new(), String::new());
        for (event, _) in heading.events() {
            match event {
                Event::Code(word) => {
                    words.push(word.into_string());
                    title.clear();
                }
                Event::Text(text) => title += &text,
                _ => {}
            }
        }
        Page { words, title: title.trim().into(), blocks: Vec::new() }
    }

    pub fn is_for(&self, word: &str) -> bool {
        self.words.contains(&heading_word(word))
    }

    /// Its paragraphs and lists, as Markdown.
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        let is_prose = |block: &&Block| {
            matches!(block.kind, BlockKind::Paragraph | BlockKind::List | BlockKind::Quote)
        };
        self.blocks.iter().filter(is_prose).map(|block| block.markdown.trim())
    }
}

pub fn pages() -> &'static [Page] {
    static PAGES: LazyLock<Vec<Page>> =
        LazyLock::new(|| FILES.iter().copied().flat_map(pages_of).collect());
    &PAGES
}

pub fn pages_of(file: &'static str) -> Vec<Page> {
    let mut pages = Vec::new();
    for block in blocks(file) {
        if block.kind == BlockKind::Heading(2) {
            pages.push(Page::under(&block));
        }
        if let Some(page) = pages.last_mut() {
            page.blocks.push(block);
        }
    }
    pages
}

/// The word that heads the page for this one: `for_name.` for `for_item.`, and `1!:1` for `1 !: 1`.
fn heading_word(word: &str) -> String {
    match (Control::from_spelling(word.as_bytes()), Primitive::from_spelling(word.as_bytes())) {
        (Some(Control::For(Some(_))), _) => "for_name.".into(),
        (Some(Control::Goto(_)), _) => "goto_name.".into(),
        (Some(Control::Label(_)), _) => "label_name.".into(),
        (_, Some(Primitive::Constant(_))) => "0:".into(),
        _ if word.contains("!:") => word.replace(' ', ""),
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vocabulary::Part;

    #[test]
    fn every_word_has_a_page_with_an_example() {
        let pages = pages();
        let has_example =
            |page: &Page| page.blocks.iter().any(|block| block.transcripts().next().is_some());
        let has_page =
            |word: &String| pages.iter().any(|page| page.is_for(word) && has_example(page));
        let primitives = Primitive::all().map(Primitive::spelling);
        let controls = Control::PLAIN.map(|(word, _)| word).into_iter().chain([
            "for_item.",
            "goto_top.",
            "label_top.",
        ]);
        let library = crate::machine::library::entries().map(|entry| match entry.locale {
            "z" => entry.name.into(),
            locale => format!("{}_{locale}_", entry.name),
        });
        let foreigns = crate::machine::primitives::foreigns::catalogue::FOREIGNS
            .iter()
            .map(|(family, number, _)| format!("{family}!:{number}"));
        let words = primitives.chain(controls).map(String::from).chain(library).chain(foreigns);
        assert_eq!(words.filter(|word| !has_page(word)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn a_primitives_page_gives_its_names_and_ranks() {
        let pages = pages();
        for entry in Primitive::all()
            .filter(|primitive| !matches!(primitive, Primitive::Constant(_)))
            .map(Primitive::description)
        {
            let page =
                pages.iter().find(|page| page.words == [entry.spelling]).expect(entry.spelling);
            assert!(
                page.title.contains(entry.monad) && page.title.contains(entry.dyad),
                "{}",
                entry.spelling
            );
            let ranks = [entry.ranks.monad, entry.ranks.left, entry.ranks.right]
                .map(|rank| if rank > 9 { "_".into() } else { rank.to_string() });
            let expected = if entry.part == Part::Verb {
                format!("Verb, ranks `{}`.", ranks.join(" "))
            } else {
                format!("{:?}.", entry.part)
            };
            assert_eq!(page.prose().next(), Some(&expected[..]), "{}", entry.spelling);
        }
    }

    #[test]
    fn related_words_have_pages() {
        let pages = pages();
        let related = pages
            .iter()
            .chain(super::super::phrasebook::tasks().map(|task| &task.page))
            .flat_map(|page| &page.blocks)
            .filter(|block| block.markdown.starts_with("See also:"))
            .flat_map(|block| Page::under(block).words);
        let lacks_page = |word: &String| !pages.iter().any(|page| page.is_for(word));
        assert_eq!(related.filter(lacks_page).collect::<Vec<_>>(), [""; 0]);
    }
}
