//! The parts of a lab, which is a guided lesson in J's own format. `docs/course.md` describes it.

use bstr::ByteSlice;

use crate::source::{Origin, Span};
use crate::syntax::split_lines;
use crate::text::printable;

pub struct Lab {
    pub title: String,
    pub origin: Origin,
    /// The J above the first section.
    pub header: Vec<Span>,
    /// The title of each, and its first section.
    pub chapters: Vec<(String, usize)>,
    /// There is at least one.
    pub sections: Vec<Section>,
}

#[derive(Default)]
pub struct Section {
    pub title: String,
    pub prose: Vec<String>,
    pub steps: Vec<Step>,
}

pub enum Step {
    /// Sentences that are shown as if they were typed.
    Shown(Vec<Span>),
    /// Those between two `PREPARE` lines.
    Hidden(Vec<Span>),
    /// The text between two `SCRIPT` lines.
    Script(Vec<u8>),
}

enum Heading {
    Chapter(String),
    Section(String),
}

impl Lab {
    /// There is none unless some line starts a section.
    pub fn read(text: &[u8], origin: &Origin) -> Option<Lab> {
        let lines: Vec<Span> = (1..)
            .zip(split_lines(text))
            .filter(|(_, line)| !line.starts_with(b"NB. ====="))
            .map(|(number, line)| Span::line(line.into(), origin.clone(), number))
            .collect();
        let start = lines.iter().position(|line| heading(line).is_some())?;
        let (header, body) = lines.split_at(start);
        let (mut chapters, mut sections, mut title) = (Vec::new(), Vec::new(), String::new());
        for part in body.chunk_by(|_, next| heading(next).is_none()) {
            match heading(&part[0])? {
                Heading::Chapter(name) => {
                    chapters.push((name.clone(), sections.len()));
                    title = name;
                    if trimmed(&part[1..]).is_empty() {
                        continue;
                    }
                }
                Heading::Section(name) if name.is_empty() => {}
                Heading::Section(name) => title = name,
            }
            sections.push(Section::read(title.clone(), &part[1..]));
        }
        chapters.retain(|&(_, first)| first < sections.len());
        let title = title_in(header).unwrap_or_else(|| "A lab".into());
        let lab = Lab { title, origin: origin.clone(), header: header.into(), chapters, sections };
        Some(lab).filter(|lab| !lab.sections.is_empty())
    }

    /// The chapter that a section is in.
    pub fn chapter_of(&self, section: usize) -> Option<usize> {
        self.chapters.iter().rposition(|&(_, first)| first <= section)
    }
}

impl Section {
    fn read(title: String, lines: &[Span]) -> Section {
        let mut section = Section { title, ..Section::default() };
        let (mut rest, mut is_prose) = (trimmed(lines), true);
        let mut prose = Vec::new();
        while let [line, after @ ..] = rest {
            rest = after;
            match line.text().trim_ascii_end() {
                mark @ (b"PREPARE" | b"SCRIPT") => {
                    let length =
                        after.iter().take_while(|line| line.text().trim_ascii_end() != mark);
                    let (between, later) = after.split_at(length.count());
                    rest = later.get(1..).unwrap_or_default();
                    if mark == b"PREPARE" {
                        section.steps.push(Step::Hidden(between.into()));
                        continue;
                    }
                    let ended = between.iter().flat_map(|line| [line.text(), b"\n"].concat());
                    section.steps.push(Step::Script(ended.collect()));
                    prose.extend(between.iter().filter(|_| is_prose).cloned());
                }
                b")" if is_prose => is_prose = false,
                _ if is_prose => prose.push(line.clone()),
                _ => match section.steps.last_mut() {
                    Some(Step::Shown(sentences)) => sentences.push(line.clone()),
                    _ => section.steps.push(Step::Shown(vec![line.clone()])),
                },
            }
        }
        section.prose = trimmed(&prose).iter().map(|line| printable(line.text())).collect();
        section
    }
}

fn heading(line: &Span) -> Option<Heading> {
    let mut words = line.text().splitn_str(3, " ");
    let (b"Lab", kind) = (words.next()?, words.next()?.trim_ascii_end()) else { return None };
    let title = printable(words.next().unwrap_or_default().trim_ascii());
    match &kind.to_ascii_lowercase()[..] {
        b"chapter" => Some(Heading::Chapter(title)),
        b"section" => Some(Heading::Section(title)),
        _ => None,
    }
}

/// Some lines, without the blank ones at their ends.
fn trimmed(lines: &[Span]) -> &[Span] {
    let has_text = |line: &Span| !line.text().trim_ascii().is_empty();
    let start = lines.iter().position(has_text).unwrap_or(lines.len());
    &lines[start..lines.iter().rposition(has_text).map_or(start, |last| last + 1)]
}

/// The text that `LABTITLE` is given, in quotes or on the next line. To list labs runs none of them.
fn title_in(header: &[Span]) -> Option<String> {
    let place =
        header.iter().position(|line| line.text().trim_ascii_start().starts_with(b"LABTITLE"))?;
    let text = match header[place].text().split_once_str("'") {
        Some((_, quoted)) => quoted.rsplit_once_str("'")?.0.replace("''", "'"),
        None => header.get(place + 1)?.text().into(),
    };
    Some(printable(text.trim_ascii()))
}
