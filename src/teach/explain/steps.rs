//! The steps of a sentence, each as a tree of the steps inside it.

use unicode_width::UnicodeWidthStr;

use super::formula::{how, in_sentence, name};
use super::record::{Node, Record, What, is_explicit};
use super::sheet::{Sheet, clipped, padded};
use super::split::Split;
use super::values::{self, brief, typed, written};
use crate::array::product;
use crate::noun::Noun;
use crate::runtime::{Form, Rule, Settings, Value, Verb};
use crate::syntax::{Lexeme, lex};
use crate::teach::messages::phrases::shape;
use crate::teach::messages::printable;
use crate::vocabulary::Primitive;

/// An insert of up to this many items is written out.
const SHORT_INSERT: usize = 6;

pub fn show(sheet: &mut Sheet, settings: &Settings, record: &Record) {
    if let Some(sentence) =
        record.sentence.as_ref().filter(|sentence| !sentence.children.is_empty())
    {
        sheet.heading("Steps");
        Writer { sheet, settings, labels: Vec::new(), cell_verb: None }.sentence(sentence, "  ");
    }
}

struct Writer<'a> {
    sheet: &'a mut Sheet,
    settings: &'a Settings,
    /// What to call the large nouns that the reader has met, latest last.
    labels: Vec<(Noun, String)>,
    /// The verb that the cells being shown are given to, if it is a single one.
    cell_verb: Option<Verb>,
}

/// The start of a step's first line, and of the lines under it.
struct Margin<'a> {
    first: &'a str,
    rest: &'a str,
}

impl Writer<'_> {
    fn sentence(&mut self, sentence: &Node, margin: &str) {
        for (value, span) in sentence.reductions.iter().flat_map(|reduction| &reduction.fragments) {
            if let (Some(Value::Noun(noun)), [(Lexeme::Name, _)]) =
                (value, &lex(span.text()).take(2).collect::<Vec<_>>()[..])
            {
                let is_made_here =
                    sentence.children.iter().filter_map(Node::noun).any(|result| result.is(noun));
                self.labels.extend((!is_made_here).then(|| (noun.clone(), printable(span.text()))));
            }
        }
        let outer = self.labels.len();
        self.assignments(sentence, 0, margin);
        for (place, step) in sentence.children.iter().enumerate() {
            let is_last = place + 1 == sentence.children.len();
            if is_last && sentence.skipped > 0 {
                self.sheet.line(margin, &format!("… {} more steps", sentence.skipped));
            }
            let number = if is_last { sentence.count() } else { place + 1 };
            let first = format!("{margin}{number}. ");
            self.step(
                step,
                &self.title(step),
                Margin { first: &first, rest: &padded(margin, first.width()) },
                true,
            );
            self.labels.extend(step.noun().map(|noun| (noun.clone(), format!("‹step {number}›"))));
            self.assignments(sentence, number, margin);
        }
        self.labels.truncate(outer);
    }

    /// The assignments that came just after a step.
    fn assignments(&mut self, sentence: &Node, steps: usize, margin: &str) {
        for reduction in sentence
            .reductions
            .iter()
            .filter(|reduction| reduction.rule == Rule::Assignment && reduction.steps == steps)
        {
            let (target, Value::Noun(noun)) = (&reduction.fragments[0], &reduction.result) else {
                continue;
            };
            let names = target
                .0
                .as_ref()
                .and_then(Value::as_noun)
                .map_or_else(|| printable(target.1.text()), brief);
            let is_many =
                target.0.is_some() && names.trim_matches(['\'', ' ']).contains([' ', ';']);
            let text = if is_many {
                format!("{names} each take one item of")
            } else {
                format!("{names} is now")
            };
            self.sheet.line(margin, &format!("   {text} {}", self.argument(noun)));
            if !is_many {
                self.labels.push((noun.clone(), names));
            }
        }
    }

    fn title(&self, node: &Node) -> String {
        match &node.what {
            What::Verb(verb) if matches!(verb.form(), Form::Name(_)) => String::new(),
            What::Verb(verb) => name(verb, node.x.is_some()),
            _ => String::new(),
        }
    }

    fn argument(&self, noun: &Noun) -> String {
        let label = || {
            self.labels.iter().rfind(|(known, _)| known.is(noun)).map(|(_, label)| label.clone())
        };
        typed(noun).or_else(label).unwrap_or_else(|| brief(noun))
    }

    /// `x verb y`
    fn application(&self, verb: &Verb, node: &Node) -> String {
        let (x, y) =
            (node.x.as_ref().map(|x| self.argument(x)), node.y.as_ref().map(|y| self.argument(y)));
        x.into_iter()
            .chain([clipped(&in_sentence(&verb.clone().into()), 36)])
            .chain(y)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn step(&mut self, node: &Node, title: &str, margin: Margin, is_detailed: bool) {
        let action = match &node.what {
            What::Verb(verb) => self.application(verb, node),
            What::Sentence(span) => printable(span.text()),
            What::Cell if let Some(verb) = &self.cell_verb => self.application(verb, node),
            What::Cell => node
                .x
                .iter()
                .chain(&node.y)
                .map(|noun| self.argument(noun))
                .collect::<Vec<_>>()
                .join(" with "),
        };
        let gap = if title.is_empty() { "" } else { "  " };
        self.result(&format!("{}{title}{gap}{action}", margin.first), node, &margin, is_detailed);
        self.inside(node, margin.rest);
    }

    /// Writes a step's line, with its result beside it or, if there is no room, below.
    fn result(&mut self, head: &str, node: &Node, margin: &Margin, is_detailed: bool) {
        let room = |used: usize| self.sheet.width().saturating_sub(used + 3);
        let is_same = |(known, _): &&(Noun, String)| {
            node.noun().is_some_and(|noun| noun.is(known) && typed(noun).is_none())
        };
        let block = |width| match (&node.result, self.labels.iter().rfind(is_same)) {
            (_, Some((_, label))) => vec![label.clone()],
            (Some(Value::Noun(noun)), _) => values::step(noun, self.settings, width, is_detailed),
            (Some(other), _) => vec![written(other)],
            (None, _) => vec!["fails".into()],
        };
        let below = block(room(margin.rest.width() + 1));
        let needed = below.iter().map(|line| line.width()).max().unwrap_or(0);
        let is_beside =
            needed <= room(head.width()) || below.len() == 1 && room(head.width()) >= 40;
        let (head, lines) = if is_beside {
            (head.to_owned(), block(room(head.width())))
        } else {
            self.sheet.line("", head);
            (format!("{} ", margin.rest), below)
        };
        for (place, line) in lines.iter().enumerate() {
            let start = if place == 0 {
                format!("{head} → ")
            } else {
                padded(margin.rest, head.width() + 3)
            };
            self.sheet.line(&start, line);
        }
    }

    /// Writes how a step came about.
    fn inside(&mut self, node: &Node, margin: &str) {
        let outer = self.labels.len();
        self.labels.extend(node.noun().map(|noun| (noun.clone(), "‹as above›".into())));
        match (&node.what, &node.children[..]) {
            (What::Sentence(_), [_, _, ..]) => self.sentence(node, margin),
            (What::Sentence(_) | What::Cell, [only]) => self.inside(only, margin),
            (What::Verb(verb), [only])
                if let (Form::Name(name), Some(named)) = (verb.form(), only.verb()) =>
            {
                if !is_explicit(named) && (!only.children.is_empty() || named.primitive().is_some())
                {
                    self.sheet
                        .prose(margin, &format!("{name} is `{}`", written(&named.clone().into())));
                }
                self.inside(only, margin);
            }
            // A rank that splits nothing adds no step.
            (What::Verb(verb), [only])
                if only.verb().is_some()
                    && matches!(verb.form().derivation(), Some((Primitive::Rank, ..))) =>
            {
                self.inside(only, margin)
            }
            (What::Verb(verb), _) => self.verb(verb, node, margin),
            _ => self.branches(node, &node.children, margin, None),
        }
        self.labels.truncate(outer);
    }

    fn verb(&mut self, verb: &Verb, node: &Node, margin: &str) {
        let Some(y) = &node.y else { return };
        let is_watched = !node.children.is_empty();
        if let Some(text) = short_insert(verb, node) {
            return self.sheet.prose(margin, &text);
        }
        if let Some(how) = how(verb, node.x.is_some())
            .filter(|_| is_watched || y.len() > 1000 || self.title(node) == "Inverse")
        {
            self.sheet.prose(margin, &how.replace('`', ""));
        }
        let has_cells = node.children.first().is_some_and(|child| matches!(child.what, What::Cell));
        if let Some(split) = Split::of(verb, node).filter(|_| has_cells || !is_watched) {
            return self.cells(verb, node, &split, margin);
        }
        if is_watched
            && (matches!(verb.form(), Form::Train(_)) || how(verb, node.x.is_some()).is_some())
        {
            let known = |noun: &Noun| self.labels.iter().any(|(other, _)| other.is(noun));
            let new: Vec<_> = [(&node.x, "x"), (&node.y, "y")]
                .into_iter()
                .filter_map(|(noun, name)| {
                    Some((noun.clone().filter(|noun| !known(noun))?, name.to_owned()))
                })
                .collect();
            self.labels.extend(new);
        }
        self.branches(node, &node.children, margin, None);
    }

    fn cells(&mut self, verb: &Verb, node: &Node, split: &Split, margin: &str) {
        let is_atomic = verb.primitive().is_some() && split.cell_ranks().all(|rank| rank == 0);
        if is_atomic && verb.primitive() != Some(Primitive::Greater)
            || is_atomic && node.x.is_some()
        {
            return split.pairing().into_iter().for_each(|text| self.sheet.prose(margin, &text));
        }
        if node.children.is_empty()
            && verb.primitive().is_none()
            && node.x.iter().chain(&node.y).all(|noun| noun.len() < 1000)
        {
            return;
        }
        split.describe().iter().for_each(|line| self.sheet.prose(margin, line));
        let samples = split.samples(node);
        let cell_verb = match verb.form().derivation() {
            Some((Primitive::Rank, u, _)) => u.as_verb().cloned(),
            _ => Some(verb.clone()),
        };
        let outer = std::mem::replace(&mut self.cell_verb, cell_verb);
        match split.frame().map(product) {
            Some(0) => self.sheet.prose(
                margin,
                "there are no cells, so it runs on a cell of fill to find the shape",
            ),
            Some(count) if node.children.is_empty() => {
                let unwatched =
                    Node { skipped: count - samples.len(), ..Node::new(What::Cell, None, None) };
                self.branches(&unwatched, &samples, margin, split.frame());
            }
            _ => self.branches(node, &node.children, margin, split.frame()),
        }
        self.cell_verb = outer;
        let cell_shape = node
            .noun()
            .zip(split.frame())
            .and_then(|(result, frame)| result.shape().get(frame.len()..));
        let is_padded =
            |cell: &Node| cell.noun().is_some_and(|result| Some(result.shape()) != cell_shape);
        if let Some(cell_shape) = cell_shape.filter(|_| node.children.iter().any(is_padded)) {
            self.sheet.prose(
                margin,
                &format!(
                    "the results differ in shape, so each is padded with fill to shape {}",
                    shape(cell_shape)
                ),
            );
        }
    }

    /// Writes steps as the branches of a tree. In a frame, they are cells.
    fn branches(
        &mut self,
        parent: &Node,
        children: &[Node],
        margin: &str,
        frame: Option<&[usize]>,
    ) {
        let count = children.len() + parent.skipped;
        let title = |(place, child): (usize, &Node)| match frame {
            Some(frame) => format!(
                "cell {}",
                shape(&position(
                    if place + 1 == children.len() { count - 1 } else { place },
                    frame
                ))
            ),
            None => self.title(child),
        };
        let titles: Vec<String> = children.iter().enumerate().map(title).collect();
        let width = titles.iter().map(|title| title.width()).max().unwrap_or(0);
        for (place, (child, title)) in children.iter().zip(titles).enumerate() {
            let is_last = place + 1 == children.len();
            if is_last && parent.skipped > 0 {
                self.sheet.line(margin, &format!("├─ … {} more", parent.skipped));
            }
            let (branch, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            let (first, rest) = (format!("{margin}{branch}"), format!("{margin}{stem}"));
            self.step(
                child,
                &padded(&title, width),
                Margin { first: &first, rest: &rest },
                count <= 3 && frame.is_none(),
            );
        }
    }
}

/// "2 + 4 + 9", for a primitive inserted in a short list.
fn short_insert(verb: &Verb, node: &Node) -> Option<String> {
    let (Primitive::Insert, u, _) = verb.form().derivation()? else { return None };
    let y = node.y.as_ref().filter(|y| {
        node.x.is_none()
            && y.rank() == 1
            && (2..=SHORT_INSERT).contains(&y.len())
            && !node.children.is_empty()
    })?;
    let items: Option<Vec<String>> =
        (0..y.len()).map(|place| typed(&y.item(place).ok()?)).collect();
    let is_associative = matches!(
        u.primitive()?,
        Primitive::Plus
            | Primitive::Times
            | Primitive::Larger
            | Primitive::Lesser
            | Primitive::And
            | Primitive::Or
    );
    (is_associative && node.result.is_some())
        .then_some(format!("that is {}", items?.join(&format!(" {} ", written(u)))))
}

/// The index in a frame of the cell with this number.
fn position(mut number: usize, frame: &[usize]) -> Vec<usize> {
    let mut index = vec![0; frame.len()];
    for (digit, &length) in index.iter_mut().zip(frame).rev() {
        (*digit, number) = (number % length.max(1), number / length.max(1));
    }
    index
}
