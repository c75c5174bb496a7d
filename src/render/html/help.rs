//! Help for a page. Whatever leads to another page of help has that page's word in `data-help`.

use super::{escape, markdown, prose};
use crate::report::{Help, HelpPage, Term};

pub fn render(help: &Help) -> String {
    let mut html = String::new();
    for (title, terms) in &help.vocabulary {
        let item = |term: &Term| item(term.spelling, term.spelling, term.name);
        let items: String = terms.iter().map(item).collect();
        html += &format!("<h2>{title}</h2><ul class=vocabulary>{items}</ul>");
    }
    let text = help.advice.iter().chain(help.pages.iter().flat_map(|page| &page.text));
    html.extend(text.map(markdown::render));
    if !help.listing.is_empty() {
        let item = |page: &HelpPage| {
            item(page.words.first().unwrap_or(&page.title), &page.subject(), &page.title)
        };
        let items: String = help.listing.iter().map(item).collect();
        html += &format!("<p>{}</p><ul class=listing>{items}</ul>", prose(help.heading));
    }
    html
}

fn item(word: &str, subject: &str, title: &str) -> String {
    let [word, subject, title] = [word, subject, title].map(escape);
    format!("<li><span data-help=\"{word}\"><code>{subject}</code> {title}</span>")
}
