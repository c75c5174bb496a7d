//! The pages in `docs/vocabulary`, which are built in.

use crate::teach::markdown::{Block, Screen, blocks, pieces};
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
    "addons"
];

/// A section of a file. Its heading gives its words, in backquotes, and then its title.
pub struct Page {
    pub words: Vec<&'static str>,
    pub title: &'static str,
    blocks: Vec<Block<'static>>,
}

impl Page {
    pub fn is_for(&self, word: &str) -> bool {
        self.words.contains(&&heading_word(word)[..])
    }

    pub fn prose(&self) -> impl Iterator<Item = &str> {
        self.blocks
            .iter()
            .filter_map(|block| if let Block::Prose(text) = block { Some(&text[..]) } else { None })
    }

    pub fn show(&self, screen: Screen) -> String {
        self.blocks.iter().map(|block| screen.show(block)).collect()
    }
}

pub fn pages() -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for file in FILES {
        for (_, block) in
            blocks(file).into_iter().skip_while(|(_, block)| !matches!(block, Block::Heading(2, _)))
        {
            if let Block::Heading(2, heading) = block {
                let pieces = pieces(heading);
                let words =
                    pieces.iter().filter(|(_, is_code)| *is_code).map(|&(word, _)| word).collect();
                pages.push(Page {
                    words,
                    title: pieces.last().map_or("", |(title, _)| title.trim()),
                    blocks: Vec::new(),
                });
            }
            if let Some(page) = pages.last_mut() {
                page.blocks.push(block);
            }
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
            |page: &Page| page.blocks.iter().any(|block| matches!(block, Block::Transcript(_)));
        let has_page =
            |word: &String| pages.iter().any(|page| page.is_for(word) && has_example(page));
        let primitives = Primitive::all().map(Primitive::spelling);
        let controls = Control::PLAIN.map(|(word, _)| word).into_iter().chain([
            "for_item.",
            "goto_top.",
            "label_top.",
        ]);
        let library = crate::library::entries().map(|entry| match entry.locale {
            "z" => entry.name.into(),
            locale => format!("{}_{locale}_", entry.name),
        });
        let foreigns = crate::primitives::foreigns::catalogue::FOREIGNS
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
            .map(Primitive::entry)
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
            .flat_map(Page::prose)
            .filter(|text| text.starts_with("See also:"))
            .flat_map(pieces);
        let lacks_page = |&(word, is_code): &(&str, bool)| {
            is_code && !pages.iter().any(|page| page.is_for(word))
        };
        assert_eq!(related.filter(lacks_page).collect::<Vec<_>>(), []);
    }
}
