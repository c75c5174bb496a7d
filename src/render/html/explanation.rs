//! An explanation for a page: the sentence as a diagram, then a card for each step.
//!
//! Each word has its place in `data-word`, and each step or group the places of its first word
//! and of the one after its last in `data-words`, so that a script can light them.

use std::fmt::Write;

use super::{array, diagnostic, escape, prose, train};
use crate::noun::Noun;
use crate::report::explanation::*;
use crate::text::axes;

/// Steps that lie deeper than this start folded, unless that would hide a train's tree.
const OPEN_LEVELS: usize = 1;

pub fn render(explanation: &Explanation) -> String {
    let mut page = Page { html: String::new(), explanation, said: Vec::new() };
    let sentence = escape(&explanation.sentence());
    let _ = write!(page.html, "<article class=explanation data-sentence=\"{sentence}\">");
    page.diagram();
    if !explanation.steps.is_empty() {
        page.html += "<h2>Steps</h2>";
        page.items(&explanation.steps, 0);
    }
    page.conclusion();
    for note in &explanation.notes {
        let _ = write!(page.html, "<p class=hint><b>Note</b> {}</p>", prose(note));
    }
    page.glossary("Words", &explanation.glossary);
    page.glossary("Words met inside", &explanation.inner_glossary);
    page.html + "</article>"
}

struct Page<'a> {
    html: String,
    explanation: &'a Explanation,
    /// The general remarks that have been made.
    said: Vec<&'a str>,
}

fn places(words: Option<&Words>) -> String {
    words.map(|words| format!(" data-words=\"{} {}\"", words.start, words.end)).unwrap_or_default()
}

impl<'a> Page<'a> {
    /// The words in a row, and under them a bracket for each group, inner ones above outer ones.
    fn diagram(&mut self) {
        let Explanation { words, grouping, .. } = self.explanation;
        // The style sheet fits a long sentence to the page by this.
        let length = self.explanation.sentence().chars().count() + words.len() / 2;
        let _ =
            write!(self.html, "<div class=diagram style=--length:{length}><div class=sentence>");
        for (place, Word { text, role, follows_blank }) in words.iter().enumerate() {
            let (role, blank) = (role.name(), if *follows_blank { " spaced" } else { "" });
            let _ = write!(
                self.html,
                "<code class=\"{role}{blank}\" data-word={place} style=\"grid-area:1/{}\">{}</code>",
                place + 1,
                escape(text)
            );
        }
        let mut rows = vec![1; words.len()];
        for Group { words, title, role, step } in grouping.iter().flat_map(|all| &all.groups) {
            let row = 1 + rows[words.clone()].iter().max().unwrap_or(&1);
            rows[words.clone()].fill(row);
            let number = step.map(|number| format!("<b class=number>{number}</b>"));
            let _ = write!(
                self.html,
                "<div class=\"group {}\"{} style=\"grid-area:{row}/{}/auto/{}\">{}{}</div>",
                role.name(),
                places(Some(words)),
                words.start + 1,
                words.end + 1,
                number.unwrap_or_default(),
                escape(title)
            );
        }
        self.html += "</div></div><p class=key>Each bracket joins some words into one \
            <span class=noun>noun</span> or <span class=verb>verb</span>. \
            An <span class=adverb>adverb</span> or a <span class=conjunction>conjunction</span> \
            makes a verb first; then the verbs are applied, from the right.</p>";
    }

    fn items(&mut self, items: &'a [Item], level: usize) {
        for item in items {
            match item {
                Item::Step(step) => self.step(step, level),
                Item::Assignment(text) => {
                    let _ = write!(self.html, "<p class=assignment>{}</p>", escape(text));
                }
                Item::Derivation { text, lines } => {
                    let _ = write!(
                        self.html,
                        "<p class=remark>{}</p><ul class=structure>",
                        escape(text)
                    );
                    self.html.extend(lines.iter().map(|line| format!("<li>{}", escape(line))));
                    self.html += "</ul>";
                }
                Item::Remark { text, is_general: true } if self.said.contains(&&text[..]) => {}
                Item::Remark { text, .. } => {
                    self.said.push(text);
                    let _ = write!(self.html, "<p class=remark>{}</p>", escape(text));
                }
            }
        }
    }

    fn step(&mut self, step: &'a Step, level: usize) {
        if step.omitted_before > 0 {
            let _ = write!(self.html, "<p class=omitted>… {} more</p>", step.omitted_before);
        }
        let title = escape(&step.title);
        let heading = match step.position {
            Position::Numbered(number) => format!("<b class=number>{number}</b><b>{title}</b>"),
            Position::Cell(cell) => format!("<b class=\"cell {}\">{title}</b>", array::tint(cell)),
            Position::Part => format!("<b>{title}</b>"),
        };
        let _ = write!(
            self.html,
            "<section class=step{}><header>{heading}",
            places(step.words.as_ref())
        );
        self.meaning(step);
        if let Some(lit) = step.words.as_ref().filter(|_| level == 0) {
            self.sentence(lit);
        }
        self.html += "</header>";
        self.application(step);
        let count = step.inside.iter().filter_map(Item::step).count();
        if count > 0 {
            let is_open = level < OPEN_LEVELS + usize::from(step.train.is_some());
            let open = if is_open { " open" } else { "" };
            let _ = write!(self.html, "<details{open}><summary>How</summary>");
        }
        self.html.extend(step.train.as_ref().map(train::tree));
        self.items(&step.inside, level + 1);
        self.html += if count > 0 { "</details></section>" } else { "</section>" };
    }

    /// What the glossary says of a step's verb, the first time that the verb is met.
    fn meaning(&mut self, step: &Step) {
        let Explanation { glossary, inner_glossary, .. } = self.explanation;
        let mut meanings = glossary.iter().chain(inner_glossary).filter_map(|gloss| {
            let (title, meaning) = gloss.meaning.split_once(": ")?;
            (title == step.title && gloss.word == step.verb).then_some(meaning)
        });
        // A verb's monad and dyad may share a title.
        if let (Some(meaning), None) = (meanings.next(), meanings.next())
            && !self.said.contains(&meaning)
        {
            self.said.push(meaning);
            let _ = write!(self.html, "<span class=meaning>{}</span>", escape(meaning));
        }
    }

    /// The sentence in small, with some words lit.
    fn sentence(&mut self, lit: &Words) {
        self.html += "<code class=where aria-hidden=true>";
        for (place, word) in self.explanation.words.iter().enumerate() {
            self.html += if word.follows_blank { " " } else { "" };
            self.html += if place == lit.start { "<mark>" } else { "" };
            self.html += &escape(&word.text);
            self.html += if place + 1 == lit.end { "</mark>" } else { "" };
        }
        self.html += "</code>";
    }

    /// The arguments, the verb and the result, side by side.
    fn application(&mut self, step: &Step) {
        let arguments = || step.x.iter().chain(&step.y);
        let frames = || arguments().map(|argument| argument.frame).filter(|&frame| frame > 0);
        let (shortest, longest) = (frames().min().unwrap_or(0), frames().max().unwrap_or(0));
        // That atoms go with atoms needs no colour, and is not worth a caption.
        let is_on_atoms = arguments().all(|argument| argument.frame == argument.noun.rank());
        let has_cells = step
            .inside
            .iter()
            .filter_map(Item::step)
            .any(|step| matches!(step.position, Position::Cell(_)));
        let is_split = has_cells || !is_on_atoms || shortest < longest;
        let tinted = if is_split { shortest } else { 0 };
        self.html += "<div class=application>";
        let argument = |page: &mut Page, argument: &Option<Argument>| {
            if let Some(Argument { noun, frame, label, .. }) = argument {
                page.figure(noun, tinted.min(*frame), label.as_deref());
            }
        };
        argument(self, &step.x);
        let _ = write!(self.html, "<code class=verb>{}</code>", escape(&step.verb));
        argument(self, &step.y);
        self.html += "<span class=gives role=img aria-label=gives>→</span>";
        match &step.result {
            Product::Noun { noun, .. } => self.figure(noun, tinted, None),
            Product::Other(text) => self.html += &format!("<code>{}</code>", escape(text)),
            Product::Failure => self.html += "<b class=fault>fails</b>",
        }
        self.html += "</div>";
    }

    fn figure(&mut self, noun: &Noun, frame: usize, label: Option<&str>) {
        let shape = match noun.shape().split_at(frame.min(noun.rank())) {
            ([], []) => String::new(),
            ([], shape) => format!("shape {}", axes(shape)),
            (frame, []) => format!("frame {}, atoms", axes(frame)),
            (frame, cell) => format!("frame {}, cells {}", axes(frame), axes(cell)),
        };
        let label = label.map(|label| format!("<i>{}</i>", escape(label.trim_matches(['‹', '›']))));
        let table = self.table(noun, frame);
        let facts = [label, noun.is_sparse().then(|| "sparse".into()), Some(shape)];
        let facts: Vec<_> = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect();
        let caption = facts.join(" · ");
        let _ = write!(self.html, "<figure>{table}<figcaption>{caption}</figcaption></figure>");
    }

    fn table(&self, noun: &Noun, frame: usize) -> String {
        let draw = if self.explanation.is_complete { array::whole_table } else { array::table };
        draw(noun, frame, &self.explanation.settings)
    }

    fn conclusion(&mut self) {
        match &self.explanation.conclusion {
            Conclusion::Nothing => {}
            Conclusion::Noun { noun, summary, is_assigned } => {
                let word = if *is_assigned { "Assigned" } else { "Result" };
                let table = self.table(noun, 0);
                let _ = write!(self.html, "<h2>{word}: {}</h2>{table}", escape(summary));
            }
            Conclusion::Outline(outline) => self.outline(outline),
            Conclusion::Failure(failure) => self.html += &diagnostic::render(failure),
        }
    }

    fn outline(&mut self, outline: &Outline) {
        let lines = escape(&outline.lines.join("\n"));
        let _ = write!(self.html, "<h2>Result: {}</h2><pre>{lines}</pre>", outline.part);
        self.html.extend(outline.remark.iter().map(|remark| format!("<p>{}</p>", prose(remark))));
        for Valence { heading, formula, train, structure } in &outline.valences {
            let _ = write!(self.html, "<h3>{heading}</h3>");
            if let Some(formula) = formula {
                let _ = write!(self.html, "<p>In all: <code>{}</code></p>", escape(formula));
            }
            self.html.extend(train.as_ref().map(train::tree));
            match structure {
                Some(whole) => self.structures(std::slice::from_ref(whole)),
                None => self.html += "<p>It has no such case.</p>",
            }
        }
    }

    fn structures(&mut self, structures: &[Structure]) {
        self.html += "<ul class=structure>";
        for Structure { text, about, parts } in structures {
            let _ =
                write!(self.html, "<li><code class=verb>{}</code> {}", escape(text), escape(about));
            if !parts.is_empty() {
                self.structures(parts);
            }
        }
        self.html += "</ul>";
    }

    fn glossary(&mut self, heading: &str, glosses: &[Gloss]) {
        if glosses.is_empty() {
            return;
        }
        let _ = write!(self.html, "<h2>{heading}</h2><table class=glossary>");
        for Gloss { word, part, meaning } in glosses {
            let (word, meaning) = (escape(word), escape(meaning));
            let _ = write!(
                self.html,
                "<tr><th><code class=\"{part}\">{word}</code><td>{part}<td>{meaning}"
            );
        }
        self.html += "</table>";
    }
}
