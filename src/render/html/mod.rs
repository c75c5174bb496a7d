//! Reports as HTML. Every piece of text goes in through `escape`, so none can become markup.

mod array;
mod course;
mod diagnostic;
mod explanation;
mod help;
mod markdown;
mod train;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use pulldown_cmark_escape::escape_html;

use super::{png, svg};
use crate::report::{Content, Passage, Report};
use crate::text::printable;

/// The style sheet for the HTML of any report.
pub const STYLE: &str = include_str!("style.css");

pub fn element(report: &Report) -> String {
    let html = match &report.0 {
        Content::Diagnostic(diagnostic) => diagnostic::render(diagnostic),
        Content::Explanation(explanation) => explanation::render(explanation),
        Content::Help(help) => help::render(help),
        Content::Teaching(teaching) => course::render(teaching),
        Content::Lessons(lessons) => course::list(lessons),
        Content::Stop(stop) => {
            let row = |(name, value): &(&str, String)| {
                format!("<dt>{}</dt><dd>{}</dd>", escape(name), prose(value))
            };
            let rows: String = stop.locals.iter().map(row).collect();
            format!("<p>{}</p><dl class=locals>{rows}</dl>", escape(&stop.headline))
        }
        Content::Chart(chart) => picture(
            "svg+xml",
            svg::draw(chart).unwrap_or_default().as_bytes(),
            &chart.title,
            "A chart",
        ),
        Content::Image(image) => picture(
            "png",
            &png::encode(image).unwrap_or_default(),
            &image.title,
            "A table as colours",
        ),
    };
    format!("<div class=report>{html}</div>")
}

/// The policy forbids scripts and any fetching, whatever the report holds.
pub fn page(report: &Report) -> String {
    let title = match &report.0 {
        Content::Explanation(explanation) => explanation.sentence(),
        Content::Teaching(teaching) if let [Passage::Title(title), ..] = &teaching.passages[..] => {
            title.clone()
        }
        _ => "jlite".into(),
    };
    format!(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=Content-Security-Policy \
         content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n<body class=handout>\n{}\n</html>\n",
        escape(&title),
        element(report)
    )
}

fn picture(format: &str, file: &[u8], title: &str, description: &str) -> String {
    let description = escape(if title.is_empty() { description } else { title });
    let data = BASE64_STANDARD.encode(file);
    format!("<img class=picture alt=\"{description}\" src=\"data:image/{format};base64,{data}\">")
}

/// Text as HTML, fit for an element or for an attribute in quotes.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    escape_html(&mut escaped, text).expect("a string takes whatever is written");
    escaped
}

/// Prose in which J stands between backquotes. A lone backquote inside is J's own tie.
fn prose(text: &str) -> String {
    let text = escape(&printable(text.as_bytes()));
    let (mut html, mut rest) = (String::new(), &text[..]);
    while let Some((before, code)) = rest.split_once('`') {
        if let Some((code, after)) = code.strip_prefix("` ").and_then(|code| code.split_once(" ``"))
        {
            html += &format!("{before}<code>{code}</code>");
            rest = after;
            continue;
        }
        let ends_phrase =
            |after: &str| after.chars().next().is_none_or(|next| " .,;:?)&".contains(next));
        let mut marks = code.match_indices('`').map(|(place, _)| place).filter(|&place| place > 0);
        let Some(end) = marks.clone().find(|&end| ends_phrase(&code[end + 1..])).or(marks.next())
        else {
            break;
        };
        html += &format!("{before}<code>{}</code>", &code[..end]);
        rest = &code[end + 1..];
    }
    html + rest
}
