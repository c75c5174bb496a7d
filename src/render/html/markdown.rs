//! Markdown as HTML. A lesson may come from anyone, so its own HTML is shown as text, its images
//! are not fetched, and its links lead only to the web.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd, html};

use super::escape;
use crate::markdown::{Prose, is_comment, names_j};

pub fn render(prose: &Prose) -> String {
    let (mut is_in_link, mut is_in_comment) = (false, false);
    let events = prose.events.iter().cloned().filter_map(|(event, range)| {
        let markup = |html: String| Some(Event::Html(html.into()));
        match event {
            Event::Start(Tag::HtmlBlock) => {
                is_in_comment = is_comment(&prose.markdown[range]);
                markup("<p>".into())
            }
            Event::End(TagEnd::HtmlBlock) => markup("</p>".into()),
            Event::Html(_) if is_in_comment => None,
            Event::InlineHtml(text) if is_comment(&text) => None,
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Start(Tag::Link { dest_url, .. }) => {
                is_in_link = dest_url.starts_with("https://") || dest_url.starts_with("http://");
                let link =
                    format!("<a href=\"{}\" target=_blank rel=noreferrer>", escape(&dest_url));
                markup(link).filter(|_| is_in_link)
            }
            Event::End(TagEnd::Link) => markup("</a>".into()).filter(|_| is_in_link),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if names_j(&info) => {
                markup("<pre class=transcript><code>".into())
            }
            Event::Start(Tag::CodeBlock(_)) => markup("<pre><code>".into()),
            event => Some(event),
        }
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}
