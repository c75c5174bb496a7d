//! `doc`: the help pages and the phrasebook, found by word, by English or by another language.

mod english;
mod index;
mod notation;
mod overview;
mod pages;
mod phrasebook;
mod question;
mod search;
#[cfg(test)]
mod tests;

use super::messages::in_j;
use super::messages::phrases::quoted;
use crate::markdown::{Block, Prose};
use crate::report::{Help, HelpPage};
use crate::syntax::{Lexeme, lex};
use crate::vocabulary::Primitive;
use index::Kind;
use pages::{Page, pages};
use phrasebook::{tasks, topics};
use search::{Found, search};

/// How many pages a search lists.
const MOST_FOUND: usize = 10;
/// The least score of a page that is shown as the answer.
const ANSWER: f64 = 0.5;
/// The least score of a page that is listed under that of a word.
const RELATED: f64 = 1.0;

/// The page for a word, the task or page for a question, or with no query the whole vocabulary.
pub fn find(query: &str) -> Help {
    let (pages, query) = (pages(), query.trim());
    let (first, rest) = query.split_once(char::is_whitespace).unwrap_or((query, ""));
    // Letters may be a word of J without its dot.
    let dotted = query.chars().all(char::is_alphabetic).then(|| format!("{query}."));
    let mut spellings = [query].into_iter().chain(dotted.as_deref());
    let help = match spellings.find(|word| pages_for(pages, word).next().is_some()) {
        _ if query.is_empty() => overview::overview(),
        Some(word) => by_word(pages, word, query),
        None if first.eq_ignore_ascii_case("phrasebook") => in_phrasebook(rest.trim()),
        None if is_phrase(query) => by_parts(pages, query),
        None => by_question(query, |_| true),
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

/// The blocks of a word's page, from its heading on.
pub fn page(word: &str) -> Option<&'static [Block<'static>]> {
    pages_for(pages(), word).next().map(|page| &page.blocks[..])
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

/// Whether a query is a phrase of J, and not English or a piece of another language.
fn is_phrase(query: &str) -> bool {
    let has_word = query.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
    let is_only_j = |word: &str| {
        let is_punctuation = word.len() == 1 && ",.?!:;-+*/=<>%\"[]".contains(word);
        let is_sign = word.starts_with(|letter: char| letter.is_ascii_punctuation());
        is_sign && !is_punctuation && Primitive::from_spelling(word.as_bytes()).is_some()
    };
    let mut words = lex(query.as_bytes()).filter_map(|(_, word)| query.get(word));
    query.is_ascii()
        && (!has_word || query.contains("+/") || words.any(is_only_j))
        && notation::subscript(query).is_none()
        && search(query, |kind| kind == Kind::Task).iter().all(|found| found.name.is_none())
}

/// The page of a word of J, with the tasks that go by that name.
fn by_word(pages: &[Page], word: &str, query: &str) -> Help {
    let own: Vec<HelpPage> = pages_for(pages, word).map(whole).collect();
    let is_letters = query.chars().all(char::is_alphabetic);
    let is_related = |found: &Found| {
        let is_own = own.iter().any(|page| page.words == found.entry.page.words);
        !is_own && (found.name.is_some() || is_letters && found.score >= RELATED)
    };
    let found: Vec<Found> = search(query, |_| true).into_iter().filter(is_related).collect();
    // A control word or a sign is near enough to its namesakes for the listing to do.
    let advice = if is_letters && word == query { namesakes(query) } else { String::new() };
    Help { advice: Prose::read(&advice), pages: own, ..also(&found) }
}

/// Points to the tasks for which another language uses a name of J's library.
fn namesakes(word: &str) -> String {
    let mut languages = Vec::new();
    let mut pointers = String::new();
    for task in tasks() {
        let mut names = Vec::new();
        for (language, name) in &task.foreign {
            // The first task is the usual meaning, and the listing has the rest.
            if notation::unqualified(name) == word && !languages.contains(language) {
                languages.push(*language);
                names.push(format!("{language}'s `{name}`"));
            }
        }
        if !names.is_empty() {
            let (names, title) = (names.join(" and "), task.page.title.to_lowercase());
            pointers += &format!("For {names}, see `doc {title}`.\n");
        }
    }
    pointers
}

/// The topics, the tasks of one, or the task for a question.
fn in_phrasebook(query: &str) -> Help {
    match topics().iter().find(|topic| topic.name.eq_ignore_ascii_case(query)) {
        Some(topic) => Help {
            heading: "Give `doc` a task, or a few of its words:",
            listing: topic.tasks.iter().map(|task| listed(&task.page)).collect(),
            ..Help::default()
        },
        None if query.is_empty() => overview::contents(),
        None => by_question(query, |kind| kind == Kind::Task),
    }
}

/// The best page for some English or for a name from another language, and a list of the others.
fn by_question(query: &str, is_wanted: impl Fn(Kind) -> bool) -> Help {
    let found = search(query, is_wanted);
    let advice = Prose::read(&in_j(query).unwrap_or_default());
    match found.split_first() {
        Some((best, others)) if best.score >= ANSWER => {
            Help { advice, pages: vec![whole(best.entry.page)], ..also(others) }
        }
        _ => Help { advice, heading: "Nothing fits well. These come nearest:", ..also(&found) },
    }
}

fn also(found: &[Found]) -> Help {
    let listing = found.iter().take(MOST_FOUND).map(|found| listed(found.entry.page)).collect();
    Help { heading: "Also found:", listing, ..Help::default() }
}
