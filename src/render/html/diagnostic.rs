//! An error's message for a page.

use super::{escape, prose};
use crate::render::excerpt::{Excerpt, shortened};
use crate::report::Diagnostic;
use crate::source::Span;
use crate::text::printable;

pub fn render(diagnostic: &Diagnostic) -> String {
    let paragraph = |text: &str| match text {
        "" => String::new(),
        _ => format!("<p>{}</p>", prose(&shortened(text))),
    };
    let list = |items: Vec<String>| match &items[..] {
        [] => String::new(),
        _ => {
            let item = |item: &String| format!("<li>{}", prose(&shortened(item)));
            format!("<ul>{}</ul>", items.iter().map(item).collect::<String>())
        }
    };
    let headline: Vec<String> =
        shortened(&diagnostic.headline).lines().map(|line| printable(line.as_bytes())).collect();
    let mut html =
        format!("<div class=diagnostic><p class=headline>{}</p>", escape(&headline.join("\n")));
    html.extend(diagnostic.span.as_ref().map(excerpt));
    html += &paragraph(&diagnostic.cause);
    html +=
        &list(diagnostic.arguments.iter().map(|(side, text)| format!("{side}: {text}")).collect());
    if let Some((remark, span)) = &diagnostic.related {
        html += &(paragraph(remark) + &excerpt(span));
    }
    for hint in &diagnostic.hints {
        html += &format!("<p class=hint><b>Hint</b> {}</p>", prose(&shortened(hint)));
    }
    html + &list(diagnostic.history()) + "</div>"
}

fn excerpt(span: &Span) -> String {
    let Excerpt { place, before, word, after } = Excerpt::of(span);
    let place = place.map(|place| format!("<p class=place>at {}</p>", escape(&place)));
    let [before, word, after] = [before, word, after].map(|text| escape(&text));
    format!("{}<pre>{before}<u>{word}</u>{after}</pre>", place.unwrap_or_default())
}
