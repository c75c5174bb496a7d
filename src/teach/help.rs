//! `doc`: the help pages in `docs/vocabulary`, found by word or by English.

use super::markdown::{Block, Screen, blocks, pieces};
use crate::error::Result;
use crate::runtime::{Runtime, Stream};
use crate::vocabulary::{Control, Part, Primitive};

macro_rules! files {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../docs/vocabulary/", $name, ".md"))),*]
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
    "foreigns",
    "library",
    "pictures",
    "addons"
];

/// How many pages a search lists.
const MOST_FOUND: usize = 12;

/// A section of a file. Its heading gives its words, in backquotes, and then its title.
struct Page {
    words: Vec<&'static str>,
    title: &'static str,
    blocks: Vec<Block<'static>>,
}

fn pages() -> Vec<Page> {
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
            pages
                .last_mut()
                .into_iter()
                .zip([block])
                .for_each(|(page, block)| page.blocks.push(block));
        }
    }
    pages
}

/// Prints the page for a word, the pages that some English finds, or with no query the whole
/// vocabulary. It says whether anything was found.
pub fn show(runtime: &mut Runtime, query: &str) -> Result<bool> {
    let (screen, pages, query) = (Screen::of(runtime), pages(), query.trim());
    let in_full =
        |page: &Page| page.blocks.iter().map(|block| screen.show(block)).collect::<String>();
    let word = heading_word(query);
    let exact: String =
        pages.iter().filter(|page| page.words.contains(&&word[..])).map(in_full).collect();
    let found = search(&pages, query);
    let text = match &found[..] {
        _ if query.is_empty() => overview(screen),
        _ if !exact.is_empty() => exact,
        [] => screen.prose(&format!("There is no page for `{query}`. With no word, `doc` lists the primitives; for a whole sentence, use `explain`.")),
        [(best, page), rest @ ..] if rest.first().is_none_or(|(next, _)| next < best) => in_full(page) + &listing("Also found:\n", rest),
        _ => listing("", &found),
    };
    runtime.write(Stream::Output, format!("{}\n", text.trim_end()).as_bytes())?;
    Ok(query.is_empty()
        || !found.is_empty()
        || pages.iter().any(|page| page.words.contains(&&word[..])))
}

/// The English title of a word's page.
pub fn title(word: &str) -> Option<&'static str> {
    pages().iter().find(|page| page.words.contains(&word)).map(|page| page.title)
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

/// The pages that have every word of the query, best first: as a whole name in the title, then in
/// the title, then in the prose.
fn search<'a>(pages: &'a [Page], query: &str) -> Vec<(u8, &'a Page)> {
    let query = query.to_lowercase();
    let has_all = |text: &str| {
        query.split_whitespace().all(|wanted| {
            text.split(|letter: char| !letter.is_alphanumeric())
                .any(|word| word.starts_with(wanted))
        })
    };
    let score = |page: &'a Page| {
        let title = page.title.to_lowercase();
        let prose: String = page
            .blocks
            .iter()
            .filter_map(|block| {
                if let Block::Prose(text) = block {
                    Some(format!("{} ", text.to_lowercase()))
                } else {
                    None
                }
            })
            .collect();
        let is_name = title.split(['/', ',']).any(|name| name.trim() == query);
        let is_primitive =
            page.words.iter().any(|word| Primitive::from_spelling(word.as_bytes()).is_some());
        let score =
            [is_name, has_all(&title), has_all(&prose)].iter().position(|&is_met| is_met)?;
        Some((2 * (2 - score as u8) + u8::from(is_primitive), page))
    };
    let mut found: Vec<_> = pages.iter().filter_map(score).collect();
    found.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    found.truncate(MOST_FOUND);
    found
}

fn listing(heading: &str, found: &[(u8, &Page)]) -> String {
    let width = found.iter().map(|(_, page)| page.words.join(" ").len()).max().unwrap_or(0).min(24);
    let lines: String = found
        .iter()
        .map(|(_, page)| format!("  {:width$}  {}\n", page.words.join(" "), page.title))
        .collect();
    if lines.is_empty() { lines } else { format!("{heading}{lines}") }
}

/// Every primitive with one of its names, in as few lines as the screen allows.
fn overview(screen: Screen) -> String {
    let mut text = String::new();
    for (title, parts) in [
        ("Verbs and nouns", &[Part::Verb, Part::Noun][..]),
        ("Adverbs", &[Part::Adverb]),
        ("Conjunctions", &[Part::Conjunction]),
    ] {
        let is_listed = |primitive: &Primitive| {
            parts.contains(&primitive.entry().part)
                && !matches!(primitive, Primitive::Constant(value) if *value != 0)
        };
        let entry = |primitive: Primitive| {
            let name = if matches!(primitive, Primitive::Constant(_)) {
                "Constant".into()
            } else {
                format!("{primitive:?}")
            };
            format!("{}\u{a0}{name}", primitive.spelling())
        };
        let entries: Vec<String> = Primitive::all().filter(is_listed).map(entry).collect();
        text += &format!("{title}:\n{}", filled(&entries, screen.width));
    }
    let controls: Vec<String> = Control::PLAIN.iter().map(|(word, _)| word.to_string()).collect();
    text + &format!("Control words:\n{}", filled(&controls, screen.width))
        + "Give a word, such as #: or toupper or 1!:1, or some English, such as reverse.\n"
}

fn filled(entries: &[String], width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries.iter().map(|entry| entry.replace('\u{a0}', " ")) {
        match lines.last_mut() {
            Some(line) if line.len() + entry.len() + 2 <= width => *line += &format!("  {entry}"),
            _ => lines.push(format!("  {entry}")),
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prose(page: &Page) -> impl Iterator<Item = &str> {
        page.blocks
            .iter()
            .filter_map(|block| if let Block::Prose(text) = block { Some(&text[..]) } else { None })
    }

    #[test]
    fn every_word_has_a_page_with_an_example() {
        let pages = pages();
        let has_example =
            |page: &Page| page.blocks.iter().any(|block| matches!(block, Block::Fenced("j", _)));
        let has_page = |word: &String| {
            pages
                .iter()
                .any(|page| page.words.contains(&&heading_word(word)[..]) && has_example(page))
        };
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
            assert_eq!(prose(page).next(), Some(&expected[..]), "{}", entry.spelling);
        }
    }

    #[test]
    fn related_words_have_pages() {
        let pages = pages();
        let related = pages
            .iter()
            .flat_map(prose)
            .filter(|text| text.starts_with("See also:"))
            .flat_map(pieces);
        let lacks_page = |&(word, is_code): &(&str, bool)| {
            is_code && !pages.iter().any(|page| page.words.contains(&&heading_word(word)[..]))
        };
        assert_eq!(related.filter(lacks_page).collect::<Vec<_>>(), []);
    }

    #[test]
    fn english_finds_the_primitive_first() {
        let pages = pages();
        for (query, word) in
            [("reverse", "|."), ("Grade Up", "/:"), ("remainder", "|"), ("square root", "%:")]
        {
            assert_eq!(search(&pages, query)[0].1.words, [word]);
        }
    }
}
