//! `doc`: the help pages, found by word or by English.

mod overview;
mod pages;
mod search;

use super::messages::in_j;
use super::messages::phrases::quoted;
use crate::error::Result;
use crate::machine::runtime::{Runtime, Stream};
use crate::markdown::Screen;
use crate::syntax::{Lexeme, lex};
use pages::{Page, pages};
use search::{Fit, search};

/// How many pages a search lists.
const MOST_FOUND: usize = 10;

/// Prints the page for a word, the pages that some English finds, or with no query the whole
/// vocabulary. It says whether anything was found.
pub fn show(runtime: &mut Runtime, query: &str) -> Result<bool> {
    let (screen, pages, query) = (Screen::of(runtime), pages(), query.trim());
    let is_english = query.chars().all(|letter| letter.is_alphabetic() || " -?".contains(letter))
        && query.starts_with(char::is_alphabetic);
    let answer = match query {
        "" => Some(overview::overview(screen)),
        _ if is_english => by_english(screen, pages, query),
        _ => by_word(screen, pages, query).or_else(|| by_parts(screen, pages, query)),
    };
    let is_found = answer.is_some();
    let text = answer.unwrap_or_else(|| {
        let query = quoted(query.as_bytes());
        screen.prose(&format!(
            "There is no page for {query}. With no word, `doc` lists the primitives."
        ))
    });
    runtime.write(Stream::Output, format!("{}\n", text.trim_end()).as_bytes())?;
    Ok(is_found)
}

/// The English title of a word's page.
pub fn title(word: &str) -> Option<&'static str> {
    pages().iter().find(|page| page.is_for(word)).map(|page| &page.title[..])
}

fn shown(screen: Screen, page: &Page) -> String {
    page.blocks.iter().map(|block| screen.show(block)).collect()
}

fn by_word(screen: Screen, pages: &[Page], word: &str) -> Option<String> {
    let text: String =
        pages.iter().filter(|page| page.is_for(word)).map(|page| shown(screen, page)).collect();
    Some(text).filter(|text| !text.is_empty())
}

/// The pages of a family of foreigns such as `9!:`, or of each word in a phrase such as `+/`.
fn by_parts(screen: Screen, pages: &[Page], phrase: &str) -> Option<String> {
    if phrase.contains("!:") {
        let is_in_family = |page: &&Page| {
            phrase.ends_with("!:") && page.words.iter().any(|word| word.starts_with(phrase))
        };
        return listing(screen, "", pages.iter().filter(is_in_family).collect());
    }
    let mut found: Vec<&Page> = Vec::new();
    for (_, word) in lex(phrase.as_bytes()).filter(|(lexeme, _)| *lexeme != Lexeme::Numbers) {
        let page = phrase.get(word).and_then(|word| pages.iter().find(|page| page.is_for(word)));
        found.extend(page.filter(|page| found.iter().all(|earlier| earlier.words != page.words)));
    }
    listing(screen, "That is several words. `explain` shows how they work together.", found)
}

/// Letters may be a name, a word of J without its dot, or English.
fn by_english(screen: Screen, pages: &[Page], query: &str) -> Option<String> {
    let found = search(pages, query);
    let spelt = [query.into(), format!("{query}.")]
        .into_iter()
        .find(|word| by_word(screen, pages, word).is_some());
    let idiom = in_j(query).map(|idiom| screen.prose(&idiom) + "\n");
    let (best, least) = match (&spelt, &found[..]) {
        (Some(word), _) => (pages.iter().filter(|page| page.is_for(word)).collect(), Fit::Title),
        (_, [(best, page), rest @ ..])
            if rest.first().is_none_or(|(next, _)| next < best)
                && (idiom.is_none() || best.0 == Fit::Name) =>
        {
            (vec![*page], Fit::Near)
        }
        _ => (Vec::new(), Fit::Near),
    };
    let is_other = |page: &&Page| best.iter().all(|shown| shown.words != page.words);
    let others = found.iter().filter(|((fit, _), _)| *fit >= least).map(|&(_, page)| page);
    let heading = if best.is_empty() { "" } else { "Also found:" };
    let others = listing(screen, heading, others.filter(is_other).take(MOST_FOUND).collect());
    let text: String = idiom
        .into_iter()
        .chain(best.iter().map(|page| shown(screen, page)))
        .chain(others)
        .collect();
    Some(text).filter(|text| !text.is_empty())
}

/// A line for each page, unless there are none.
fn listing(screen: Screen, heading: &str, pages: Vec<&Page>) -> Option<String> {
    let words = |page: &Page| match &page.words[..] {
        [one, two, three, _, _, ..] => format!("{one} {two} {three} …"),
        all => all.join(" "),
    };
    let width = pages.iter().map(|page| words(page).chars().count()).max()?.min(24);
    let line = |page: &&Page| {
        format!("  {}  {}\n", screen.code(&format!("{:width$}", words(page))), page.title)
    };
    Some(screen.prose(heading) + &pages.iter().map(line).collect::<String>())
}
