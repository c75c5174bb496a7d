//! Finding pages by English.

use super::pages::Page;
use crate::vocabulary::Primitive;

/// How well a page answers a query, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Its title has a word that is a slip of the finger away.
    Near,
    /// It has some of the words: so many, counting twice those in its title.
    Part(usize),
    Prose,
    Title,
    /// The query is one of the names in its title.
    Name,
}

/// The pages that fit, best first. A primitive's comes before a library name's that fits as well.
pub fn search<'a>(pages: &'a [Page], query: &str) -> Vec<((Fit, bool), &'a Page)> {
    let wanted = stems(query);
    let score = |page: &'a Page| {
        let is_primitive =
            page.words.iter().any(|word| Primitive::from_spelling(word.as_bytes()).is_some());
        Some(((fit(page, &wanted)?, is_primitive), page))
    };
    let mut found: Vec<_> = pages.iter().filter(|_| !wanted.is_empty()).filter_map(score).collect();
    found.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let least = found.first().map_or(Fit::Near, |&((best, _), _)| best.min(Fit::Prose));
    found.retain(|&((fit, _), _)| fit >= least);
    found
}

fn fit(page: &Page, wanted: &[String]) -> Option<Fit> {
    let title = stems(&page.title);
    let is_its_own =
        |text: &&str| !text.starts_with("Verb, ranks") && !text.starts_with("See also");
    let mut text: Vec<String> = page.prose().filter(is_its_own).flat_map(stems).collect();
    text.extend(title.clone());
    let count = |words: &[String]| wanted.iter().filter(|word| words.contains(word)).count();
    let is_near = |word: &String| {
        word.len() > 4 && title.iter().any(|other| strsim::damerau_levenshtein(word, other) == 1)
    };
    Some(match () {
        _ if page.title.split(['/', ',']).any(|name| stems(name) == wanted) => Fit::Name,
        _ if wanted.iter().all(|word| title.contains(word)) => Fit::Title,
        _ if wanted.iter().all(|word| text.contains(word)) => Fit::Prose,
        _ if count(&text) > 0 => Fit::Part(count(&text) + count(&title)),
        _ if wanted.iter().any(is_near) => Fit::Near,
        _ => return None,
    })
}

/// The words of some English without their endings, so that "sorting" finds "sorts".
fn stems(text: &str) -> Vec<String> {
    const FILLERS: [&str; 9] = ["a", "an", "the", "of", "to", "in", "how", "do", "i"];
    let stem = |word: &str| {
        let shorten = |word, ending| {
            str::strip_suffix(word, ending).filter(|stem| stem.len() > 2).unwrap_or(word)
        };
        ["s", "ing", "ed", "e", "i", "y"].into_iter().fold(word, shorten).to_owned()
    };
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(stem).collect()
}

#[cfg(test)]
mod tests {
    use super::super::pages::pages;
    use super::*;

    #[test]
    fn english_finds_the_primitive_first() {
        let pages = pages();
        for (query, word) in [
            ("reverse", "|."),
            ("revrse", "|."),
            ("how do I rotate", "|."),
            ("Grade Up", "/:"),
            ("sorting", "/:"),
            ("remainder", "|"),
            ("square roots", "%:"),
        ] {
            assert_eq!(search(pages, query)[0].1.words, [word], "{query}");
        }
        assert!(search(pages, "zzz").is_empty());
    }

    #[test]
    fn terms_and_common_phrases_have_pages() {
        let pages = pages();
        for (query, title) in [("frames", "Cell, frame"), ("matrix multiply", "Matrix multiply")] {
            assert!(search(pages, query)[0].1.title.starts_with(title), "{query}");
        }
    }
}
