//! The course for a page.

use super::{array, escape, markdown, prose};
use crate::report::{Passage, Stage, Standing, Teaching};

pub fn render(teaching: &Teaching) -> String {
    let html: String = match teaching.stage {
        Stage::Left => "<p>You have left the lesson. It will go on from here.</p>".into(),
        Stage::End { .. } => "<p>That is the end of the lesson.</p>".into(),
        Stage::Practised => "<p>That is the end of the problem.</p>".into(),
        Stage::Graduation => "<p>You have finished the course.</p>".into(),
        _ => teaching.passages.iter().map(passage).collect(),
    };
    format!("<div class=\"teaching {}\">{html}</div>", teaching.stage.name())
}

fn passage(passage: &Passage) -> String {
    match passage {
        Passage::Title(text) => format!("<h1>{}</h1>", escape(text)),
        Passage::Heading(text) => format!("<h2>{}</h2>", escape(text)),
        Passage::Prose(text) => markdown::render(text),
        Passage::Line(text) => format!("<p>{}</p>", prose(text)),
        Passage::Code(lines) => format!("<pre><code>{}</code></pre>", escape(&lines.join("\n"))),
        Passage::Comparison(sides, settings) => {
            let figures = sides.each_ref().map(|(caption, noun)| {
                let table = array::table(noun, 0, settings);
                format!("<figure>{table}<figcaption>{}</figcaption></figure>", escape(caption))
            });
            format!("<div class=application>{}</div>", figures.concat())
        }
        Passage::Session(lines) => {
            format!("<pre class=transcript><code>{}</code></pre>", escape(&lines.join("\n")))
        }
        Passage::Shown(report) => super::element(report),
        Passage::Folded(label, inside) => {
            let inside: String = inside.iter().map(self::passage).collect();
            format!("<details class=folded><summary>{label}</summary>{inside}</details>")
        }
        Passage::Guide => {
            "<p class=remark>Answer at the prompt, where you can try any sentence.</p>".into()
        }
        Passage::LabGuide => {
            "<p class=remark>Try any sentence at the prompt. Enter alone goes on.</p>".into()
        }
        Passage::Plain(lines) => format!("<pre class=plain>{}</pre>", escape(&lines.join("\n"))),
        Passage::Chapters(titles) => {
            let items = titles.iter().map(|title| format!("<li>{}", escape(title)));
            format!("<ol class=chapters>{}</ol>", items.collect::<String>())
        }
    }
}

pub fn list(lessons: &[Standing]) -> String {
    let item = |Standing { title, done, exercises, .. }: &Standing| {
        format!("<li>{} <small>{done} of {exercises}</small>", escape(title))
    };
    format!("<ol>{}</ol>", lessons.iter().map(item).collect::<String>())
}
