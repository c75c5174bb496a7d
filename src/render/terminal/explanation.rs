//! An explanation as lines of text, with its steps as a tree.

use unicode_width::UnicodeWidthStr;

use super::Terminal;
use super::corner;
use super::sheet::Sheet;
use crate::noun::Noun;
use crate::report::explanation::*;
use crate::text::{clipped, padded};

const MOST_WORDS: usize = 40;
const MOST_INNER_WORDS: usize = 10;
/// A word that is wider than this does not widen its column.
const WIDEST_WORD: usize = 12;
/// Unless a depth was asked for, steps lose their deepest branches until they fit in so many lines.
const MOST_LINES: usize = 60;
const MOST_LEVELS: usize = 14;

pub fn render(explanation: &Explanation, terminal: Terminal) -> String {
    let mut sheet = Sheet::new(terminal);
    let most = |usual| if explanation.is_complete { usize::MAX } else { usual };
    sheet.clips_lines = !explanation.is_complete;
    sheet.heading("Words");
    glossary(&mut sheet, &explanation.glossary, most(MOST_WORDS));
    if !explanation.inner_glossary.is_empty() {
        sheet.heading("Words met inside");
        glossary(&mut sheet, &explanation.inner_glossary, most(MOST_INNER_WORDS));
    }
    if let Some(grouping) = &explanation.grouping {
        let has_failed = explanation.has_failed();
        sheet.heading(if has_failed { "Grouping, as far as it went" } else { "Grouping" });
        sheet.prose("  ", &clipped(&grouping.text, most(600)));
    }
    steps(&mut sheet, explanation);
    match &explanation.conclusion {
        Conclusion::Noun { noun, summary, is_assigned } => {
            let word = if *is_assigned { "Assigned" } else { "Result" };
            sheet.heading(&format!("{word}: {summary}"));
            let lines = match explanation.is_complete {
                true => corner::whole(noun, &explanation.settings),
                false => corner::preview(noun, &explanation.settings, sheet.width() - 2),
            };
            lines.iter().for_each(|line| sheet.line("  ", line));
        }
        Conclusion::Outline(outline) => self::outline(&mut sheet, outline),
        Conclusion::Nothing | Conclusion::Failure(_) => {}
    }
    if explanation.depth == 0 && explanation.hides_definitions {
        sheet.prose("", "");
        sheet.prose("", "With `--depth 1`, the lines of explicit definitions are shown too.");
    }
    for note in &explanation.notes {
        sheet.heading("Note");
        sheet.prose("  ", note);
    }
    sheet.finish(explanation.has_failed())
}

fn glossary(sheet: &mut Sheet, glosses: &[Gloss], most: usize) {
    let shown = &glosses[..glosses.len().min(most)];
    let widest = |width: fn(&Gloss) -> usize| {
        shown.iter().map(width).filter(|&width| width <= WIDEST_WORD).max().unwrap_or(0)
    };
    let (words, parts) = (widest(|gloss| gloss.word.width()), widest(|gloss| gloss.part.len()));
    for Gloss { word, part, meaning } in shown {
        sheet.hanging(
            &format!("  {}  {}  ", padded(word, words), padded(part, parts)),
            "",
            meaning,
        );
    }
    if glosses.len() > most {
        sheet.line("  ", &format!("and {} more", glosses.len() - most));
    }
}

fn steps(sheet: &mut Sheet, explanation: &Explanation) {
    if explanation.steps.is_empty() {
        return;
    }
    let draft = |levels| {
        let mut sheet = sheet.blank();
        Tree { sheet: &mut sheet, explanation, said: Vec::new() }.items(
            &explanation.steps,
            "  ",
            levels,
        );
        sheet
    };
    let whole = draft(if explanation.is_complete { usize::MAX } else { MOST_LEVELS });
    let is_short = |draft: &Sheet| draft.lines() <= MOST_LINES;
    let pruned = (explanation.depth == 0 && !explanation.is_complete && !is_short(&whole))
        .then(|| (2..MOST_LEVELS).rev().map(draft).find(is_short).unwrap_or_else(|| draft(1)))
        .filter(|pruned| pruned.lines() < whole.lines());
    sheet.heading("Steps");
    sheet.append(pruned.as_ref().unwrap_or(&whole));
    if pruned.is_some() {
        sheet.prose("  ", "Deeper steps are left out. `--depth 1` shows them.");
    }
}

struct Tree<'a> {
    sheet: &'a mut Sheet,
    explanation: &'a Explanation,
    /// The general remarks that have been made.
    said: Vec<&'a str>,
}

impl<'a> Tree<'a> {
    /// `levels` is how many more levels of branches may be drawn.
    fn items(&mut self, items: &'a [Item], margin: &str, levels: usize) {
        let steps = || items.iter().filter_map(Item::step);
        let (count, mut place) = (steps().count(), 0);
        let width = steps().map(|step| step.title.width()).max().unwrap_or(0);
        for item in items.iter().filter(|_| levels > 0) {
            let step = match item {
                Item::Step(step) => step,
                Item::Assignment(text) => {
                    self.sheet.line(margin, &format!("   {text}"));
                    continue;
                }
                Item::Derivation { text, lines } => {
                    self.sheet.prose(margin, text);
                    for (place, line) in lines.iter().enumerate() {
                        let (first, rest) = branch_margins(margin, place + 1 == lines.len());
                        self.sheet.hanging(&first, &rest, line);
                    }
                    continue;
                }
                Item::Remark { text, is_general } => {
                    if !(*is_general && self.said.contains(&&text[..])) {
                        self.sheet.prose(margin, text);
                        self.said.extend(is_general.then_some(&text[..]));
                    }
                    continue;
                }
            };
            place += 1;
            let is_branch = !matches!(step.position, Position::Numbered(_));
            if step.omitted_before > 0 {
                let branch = if is_branch { "├─ " } else { "" };
                self.sheet.line(margin, &format!("{branch}… {} more", step.omitted_before));
            }
            let (first, rest) = match step.position {
                Position::Numbered(number) => {
                    let first = format!("{margin}{number}. ");
                    let rest = padded(margin, first.width());
                    (first, rest)
                }
                _ => branch_margins(margin, place == count),
            };
            let title = match &step.title[..] {
                "" => String::new(),
                title => padded(title, if is_branch { width } else { 0 }) + "  ",
            };
            let is_detailed = !is_branch || count <= 3 && step.position == Position::Part;
            self.line(&format!("{first}{title}{}", step.action), &step.result, &rest, is_detailed);
            for argument in step.x.iter().chain(&step.y).filter(|argument| argument.is_new) {
                let head = format!("{rest}{} is ", argument.label.as_deref().unwrap_or_default());
                let width = self.sheet.width().saturating_sub(head.width());
                let lines = self.drawn(&argument.noun, width, true);
                self.block(&head, &rest, &lines);
            }
            self.items(&step.inside, &rest, levels - usize::from(is_branch));
        }
    }

    /// Writes a step's line, with its result beside it or, if there is no room, below.
    fn line(&mut self, head: &str, result: &Product, margin: &str, is_detailed: bool) {
        let room = |used: usize| self.sheet.width().saturating_sub(used + 3);
        let block = |width| match result {
            Product::Noun { inline: Some(text), .. } | Product::Other(text) => vec![text.clone()],
            Product::Noun { noun, .. } => self.drawn(noun, width, is_detailed),
            Product::Failure => vec!["fails".into()],
        };
        let below = block(room(margin.width() + 1));
        let needed = below.iter().map(|line| line.width()).max().unwrap_or(0);
        let is_beside = needed <= room(head.width())
            || below.len() == 1 && (room(head.width()) >= 40 || self.explanation.is_complete);
        let (head, lines) = if is_beside {
            (head.to_owned(), block(room(head.width())))
        } else {
            self.sheet.folded(head, &format!("{margin}  "));
            (format!("{margin} "), below)
        };
        self.block(&format!("{head} → "), margin, &lines);
    }

    /// Writes some lines one under another, with a head before the first.
    fn block(&mut self, head: &str, margin: &str, lines: &[String]) {
        let rest = padded(margin, head.width());
        for (place, line) in lines.iter().enumerate() {
            self.sheet.line(if place == 0 { head } else { &rest }, line);
        }
    }

    fn drawn(&self, noun: &Noun, width: usize, is_detailed: bool) -> Vec<String> {
        let Explanation { settings, is_complete, .. } = self.explanation;
        match is_complete {
            true => corner::with_shape(noun, corner::whole(noun, settings)),
            false => corner::labelled(noun, settings, width, is_detailed),
        }
    }
}

/// The start of a branch's first line, and of the lines under it.
fn branch_margins(margin: &str, is_last: bool) -> (String, String) {
    let (branch, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
    (format!("{margin}{branch}"), format!("{margin}{stem}"))
}

fn outline(sheet: &mut Sheet, outline: &Outline) {
    sheet.heading(&format!("Result: {}", outline.part));
    outline.lines.iter().for_each(|line| sheet.line("  ", line));
    outline.remark.iter().for_each(|remark| sheet.prose("  ", remark));
    for valence in &outline.valences {
        sheet.heading(&valence.heading);
        if let Some(formula) = &valence.formula {
            sheet.prose("  ", &format!("In all: {formula}"));
        }
        match &valence.structure {
            Some(whole) => structure(sheet, whole, "  ", "  "),
            None => sheet.line("  ", "It has no such case."),
        }
    }
}

fn structure(
    sheet: &mut Sheet,
    Structure { text, about, parts }: &Structure,
    first: &str,
    rest: &str,
) {
    let stem = format!("{rest}{}", if parts.is_empty() { "" } else { "│" });
    sheet.hanging(&format!("{first}{}  ", padded(text, 3)), &stem, about);
    for (place, part) in parts.iter().enumerate() {
        let (first, rest) = branch_margins(rest, place + 1 == parts.len());
        structure(sheet, part, &first, &rest);
    }
}
