//! Help as lines of text.

use super::Terminal;
use super::markdown::Screen;
use crate::report::{Help, HelpPage, Term};

pub fn render(help: &Help, terminal: Terminal) -> String {
    let screen = Screen::of(terminal);
    let vocabulary = help.vocabulary.iter().map(|(title, terms)| filled(screen, title, terms));
    let prose = help.advice.iter().chain(help.pages.iter().flat_map(|page| &page.text));
    let text: String = vocabulary
        .chain(prose.map(|block| screen.show(block)))
        .chain(listing(screen, help))
        .collect();
    format!("{}\n", text.trim_end())
}

/// A line for each page that is only named, unless there are none.
fn listing(screen: Screen, help: &Help) -> Option<String> {
    let width = help.listing.iter().map(|page| page.subject().chars().count()).max()?.min(24);
    let line = |page: &HelpPage| match page.subject() {
        subject if subject.is_empty() => format!("  {}\n", page.title),
        subject => format!("  {}  {}\n", screen.code(&format!("{subject:width$}")), page.title),
    };
    Some(screen.prose(help.heading) + &help.listing.iter().map(line).collect::<String>())
}

/// A title and then words with their names, in as few lines as the screen allows.
fn filled(screen: Screen, title: &str, terms: &[Term]) -> String {
    let (mut text, mut used) = (screen.strong(&format!("{title}:")), title.len() + 1);
    for Term { spelling: word, name, .. } in terms {
        let name = format!(" {name}");
        let width = 2 + word.len() + name.trim_end().len();
        if used + width > screen.width {
            (text, used) = (text + "\n", 0);
        }
        text += &format!("  {}{}", screen.code(word), name.trim_end());
        used += width;
    }
    text + "\n"
}
