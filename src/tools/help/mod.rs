//! `doc`: the help pages, found by word or by English.

mod overview;
mod pages;
mod search;

use super::messages::in_j;
use super::messages::phrases::quoted;
use crate::markdown::Prose;
use crate::report::{Help, HelpPage};
use crate::syntax::{Lexeme, lex};
use pages::{Page, pages};
use search::{Fit, search};

/// How many pages a search lists.
const MOST_FOUND: usize = 10;

/// The page for a word, the pages that some English finds, or with no query the whole vocabulary.
pub fn find(query: &str) -> Help {
    let (pages, query) = (pages(), query.trim());
    let is_english = query.chars().all(|letter| letter.is_alphabetic() || " -?".contains(letter))
        && query.starts_with(char::is_alphabetic);
    let help = match query {
        "" => overview::overview(),
        _ if is_english => by_english(pages, query),
        _ if pages.iter().any(|page| page.is_for(query)) => {
            Help { pages: pages_for(pages, query).map(whole).collect(), ..Help::default() }
        }
        _ => by_parts(pages, query),
    };
    if !(help.advice.is_empty() && help.pages.is_empty() && help.listing.is_empty()) {
        return help;
    }
    let query = quoted(query.as_bytes());
    let advice = format!("There is no page for {query}. With no word, `doc` lists the primitives.");
    Help { is_missing: true, advice: Prose::read(&advice), ..Help::default() }
}

/// The English title of a word's page.
pub fn title(word: &str) -> Option<&'static str> {
    pages().iter().find(|page| page.is_for(word)).map(|page| &page.title[..])
}

fn pages_for<'a>(pages: &'a [Page], word: &str) -> impl Iterator<Item = &'a Page> {
    pages.iter().filter(move |page| page.is_for(word))
}

fn whole(page: &Page) -> HelpPage {
    HelpPage { text: page.blocks.iter().map(Prose::from).collect(), ..listed(page) }
}

fn listed(page: &Page) -> HelpPage {
    HelpPage { words: page.words.clone(), title: page.title.clone(), text: Vec::new() }
}

/// The pages of a family of foreigns such as `9!:`, or of each word in a phrase such as `+/`.
fn by_parts(pages: &[Page], phrase: &str) -> Help {
    if phrase.contains("!:") {
        let is_in_family = |page: &&Page| {
            phrase.ends_with("!:") && page.words.iter().any(|word| word.starts_with(phrase))
        };
        let listing = pages.iter().filter(is_in_family).map(listed).collect();
        return Help { listing, ..Help::default() };
    }
    let mut listing: Vec<HelpPage> = Vec::new();
    for (_, word) in lex(phrase.as_bytes()).filter(|(lexeme, _)| *lexeme != Lexeme::Numbers) {
        let page = phrase.get(word).and_then(|word| pages_for(pages, word).next());
        let page = page.filter(|page| listing.iter().all(|earlier| earlier.words != page.words));
        listing.extend(page.map(listed));
    }
    let heading = "That is several words. `explain` shows how they work together.";
    Help { heading, listing, ..Help::default() }
}

/// Letters may be a name, a word of J without its dot, or English.
fn by_english(pages: &[Page], query: &str) -> Help {
    let found = search(pages, query);
    let spelt = [query.into(), format!("{query}.")]
        .into_iter()
        .find(|word: &String| pages_for(pages, word).next().is_some());
    let idiom = in_j(query);
    let (best, least) = match (&spelt, &found[..]) {
        (Some(word), _) => (pages_for(pages, word).collect(), Fit::Title),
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
    Help {
        advice: Prose::read(&idiom.unwrap_or_default()),
        pages: best.iter().copied().map(whole).collect(),
        heading: if best.is_empty() { "" } else { "Also found:" },
        listing: others.filter(is_other).take(MOST_FOUND).map(listed).collect(),
        ..Help::default()
    }
}
