//! The steps of a sentence, each as a tree of the steps inside it.

use unicode_width::UnicodeWidthStr;

use super::formula::{how, in_sentence};
use super::labels::Labels;
use super::record::{DEEPEST, Node, What, is_explicit};
use super::remarks;
use super::sheet::{Sheet, clipped, padded};
use super::split::{Split, position};
use super::values::{self, brief, written};
use super::wording::{self, application, name_nouns, title, with_names};
use crate::array::product;
use crate::display::Settings;
use crate::machine::runtime::{Form, Rule, Value, Verb};
use crate::noun::Noun;
use crate::tools::messages::phrases::shape;
use crate::tools::messages::printable;
use crate::vocabulary::Primitive;

/// Unless a depth was asked for, steps lose their deepest branches until they fit in so many lines.
const MOST_LINES: usize = 60;

pub fn show(sheet: &mut Sheet, settings: &Settings, sentence: &Node, may_be_long: bool) {
    if sentence.children.is_empty() {
        return;
    }
    let draft = |levels| {
        let (mut sheet, mut labels) = (sheet.blank(), Labels::default());
        // The result has a heading of its own, and a tall one is not worth drawing twice.
        let is_tall =
            |noun: &&Noun| noun.len() > noun.shape().last().unwrap_or(&1).saturating_mul(3);
        if let Some(result) = sentence.noun().filter(is_tall) {
            labels.add(result, "‹the result›");
        }
        let said = Vec::new();
        Writer { sheet: &mut sheet, settings, labels, cell_verb: None, said, levels }
            .sentence(sentence, "  ");
        sheet
    };
    let whole = draft(DEEPEST);
    let is_short = |draft: &Sheet| draft.lines() <= MOST_LINES;
    let pruned = (!may_be_long && !is_short(&whole))
        .then(|| (2..DEEPEST).rev().map(draft).find(is_short).unwrap_or_else(|| draft(1)))
        .filter(|pruned| pruned.lines() < whole.lines());
    sheet.heading("Steps");
    sheet.append(pruned.as_ref().unwrap_or(&whole));
    if pruned.is_some() {
        sheet.prose("  ", "Deeper steps are left out. `--depth 1` shows them.");
    }
}

struct Writer<'a> {
    sheet: &'a mut Sheet,
    settings: &'a Settings,
    labels: Labels,
    /// The verb that the cells being shown are given to, if it is a single one.
    cell_verb: Option<Verb>,
    /// The general remarks that have been made, none of which is made twice.
    said: Vec<String>,
    /// How many more levels of branches may be drawn.
    levels: usize,
}

/// The start of a step's first line, and of the lines under it.
struct Margin<'a> {
    first: &'a str,
    rest: &'a str,
}

impl Writer<'_> {
    fn sentence(&mut self, sentence: &Node, margin: &str) {
        let outer = self.labels.mark();
        name_nouns(&mut self.labels, sentence);
        self.assignments(sentence, 0, margin);
        for (number, step) in numbered(&sentence.children) {
            let number = number + 1;
            if step.gap > 0 {
                self.sheet.line(margin, &format!("… {} more", step.gap));
            }
            let (first, action) = (format!("{margin}{number}. "), self.action(step));
            let action = match with_names(&self.labels, sentence, number) {
                Some(named) if named != action => format!("{named} → {action}"),
                _ => action,
            };
            let rest = padded(margin, first.width());
            self.step(step, &title(step), &action, Margin { first: &first, rest: &rest }, true);
            if let Some(noun) = step.noun() {
                self.labels.add(noun, format!("‹step {number}›"));
            }
            self.assignments(sentence, number, margin);
        }
        self.labels.forget_since(outer);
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
            let verb = if is_many { "each take one item of" } else { "is now" };
            self.sheet.line(margin, &format!("   {names} {verb} {}", self.labels.argument(noun)));
            if !is_many {
                self.labels.add(noun, names);
            }
        }
    }

    fn action(&self, node: &Node) -> String {
        wording::action(&self.labels, node, self.cell_verb.as_ref())
    }

    fn step(&mut self, node: &Node, title: &str, action: &str, margin: Margin, is_detailed: bool) {
        let gap = if title.is_empty() { "" } else { "  " };
        self.result(&format!("{}{title}{gap}{action}", margin.first), node, &margin, is_detailed);
        self.inside(node, margin.rest);
    }

    /// Writes a step's line, with its result beside it or, if there is no room, below.
    fn result(&mut self, head: &str, node: &Node, margin: &Margin, is_detailed: bool) {
        let room = |used: usize| self.sheet.width().saturating_sub(used + 3);
        let block = |width| match &node.result {
            Some(Value::Noun(noun)) if let Some(label) = self.labels.of(noun) => vec![label.into()],
            Some(Value::Noun(noun)) => values::step(noun, self.settings, width, is_detailed),
            Some(other) => vec![written(other)],
            None => vec!["fails".into()],
        };
        let below = block(room(margin.rest.width() + 1));
        let needed = below.iter().map(|line| line.width()).max().unwrap_or(0);
        let is_beside =
            needed <= room(head.width()) || below.len() == 1 && room(head.width()) >= 40;
        let (head, lines) = if is_beside {
            (head.to_owned(), block(room(head.width())))
        } else {
            let indent = format!("{}  ", margin.rest);
            self.sheet.folded(head, &indent);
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
        if self.levels == 0 {
            return;
        }
        let outer = self.labels.mark();
        if let Some(noun) = node.noun().filter(|noun| self.labels.of(noun).is_none()) {
            self.labels.add(noun, "‹as above›");
        }
        match (&node.what, &node.children[..]) {
            (What::Sentence(_), [_, _, ..]) => self.sentence(node, margin),
            (What::Sentence(_) | What::Cell, [only]) => {
                name_nouns(&mut self.labels, node);
                self.inside(only, margin)
            }
            (What::Verb(verb), [only])
                if let (Form::Name(name), Some(named)) = (verb.form(), only.verb()) =>
            {
                if !is_explicit(named) && (!only.children.is_empty() || named.primitive().is_some())
                {
                    self.say(margin, format!("{name} is {}", written(&named.clone().into())));
                }
                self.inside(only, margin);
            }
            (What::Verb(verb), _) => self.verb(verb, node, margin),
            _ => self.branches(node, &node.children, margin, None),
        }
        self.labels.forget_since(outer);
    }

    fn say(&mut self, margin: &str, remark: String) {
        if !self.said.contains(&remark) {
            self.sheet.prose(margin, &remark);
            self.said.push(remark);
        }
    }

    fn verb(&mut self, verb: &Verb, node: &Node, margin: &str) {
        if let Some(story) = remarks::whole_story(verb, node) {
            return self.sheet.prose(margin, &story);
        }
        let (is_watched, split) = (!node.children.is_empty(), Split::of(verb, node));
        let is_rank = matches!(verb.form().derivation(), Some((Primitive::Rank, ..)));
        if let Some(step) = remarks::handed_on(verb, node) {
            self.sheet.prose(margin, &format!("that is {}", self.action(step)));
            return self.inside(step, margin);
        }
        if let ([only], true, None) = (&node.children[..], is_rank, &split) {
            let action = self.action(only);
            self.sheet.prose(margin, &format!("this rank splits nothing, so that is {action}"));
            return self.inside(only, margin);
        }
        remarks::method(verb, node).into_iter().for_each(|method| self.say(margin, method));
        let has_cells = node.children.first().is_some_and(|child| matches!(child.what, What::Cell));
        if let Some(split) = split.filter(|_| has_cells || is_rank || !is_watched) {
            return self.cells(verb, node, &split, margin);
        }
        if is_watched && (is_explicit(verb) || how(verb, node.x.is_some()).is_some()) {
            for (noun, name) in node.x.iter().zip(["x"]).chain(node.y.iter().zip(["y"])) {
                if self.labels.of(noun).is_none() {
                    self.labels.add(noun, name);
                }
            }
        }
        self.branches(node, &node.children, margin, None);
    }

    fn cells(&mut self, verb: &Verb, node: &Node, split: &Split, margin: &str) {
        if verb.primitive().is_some() && split.cell_ranks().all(|rank| rank == 0) {
            return split.pairing().into_iter().for_each(|text| self.say(margin, text));
        }
        let is_small = node.x.iter().chain(&node.y).all(|noun| noun.len() < 1000);
        if node.children.is_empty()
            && verb.primitive().is_none()
            && is_small
            && node.result.is_some()
        {
            return;
        }
        split.describe().iter().for_each(|line| self.sheet.prose(margin, line));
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
            Some(_) if node.children.is_empty() => {
                self.branches(node, &split.samples(node), margin, split.frame())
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
            self.sheet.prose(margin, &remarks::fill("results", cell_shape));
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
        self.levels -= 1;
        let undoing = |child: &Node| parent.undoing(child.verb()?);
        let heading = |(number, child): (usize, &Node)| match frame {
            Some(frame) => format!("cell {}", shape(&position(number, frame))),
            None if undoing(child).is_some() => "Inverse".into(),
            None => title(child),
        };
        let titles: Vec<String> = numbered(children).map(heading).collect();
        let width = titles.iter().map(|title| title.width()).max().unwrap_or(0);
        for (place, (child, title)) in children.iter().zip(titles).enumerate() {
            let is_last = place + 1 == children.len();
            if child.gap > 0 {
                self.sheet.line(margin, &format!("├─ … {} more", child.gap));
            }
            let (branch, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            let (first, rest) = (format!("{margin}{branch}"), format!("{margin}{stem}"));
            let margin = Margin { first: &first, rest: &rest };
            let title = if title.is_empty() { title } else { padded(&title, width) };
            let is_detailed = children.len() <= 3 && frame.is_none();
            if let Some(undone) = undoing(child) {
                let action =
                    application(&self.labels, &format!("({}^:_1)", in_sentence(undone)), child);
                self.result(&format!("{first}{title}  {action}"), child, &margin, is_detailed);
                continue;
            }
            self.step(child, &title, &self.action(child), margin, is_detailed);
            if let (Some(noun), Some(verb), None) = (child.noun(), child.verb(), frame)
                && self.labels.of(noun).is_none()
            {
                self.labels
                    .add(noun, format!("‹from {}›", clipped(&written(&verb.clone().into()), 12)));
            }
        }
        self.levels += 1;
    }
}

/// Steps with their numbers from 0, which count those that were left out.
fn numbered(steps: &[Node]) -> impl Iterator<Item = (usize, &Node)> {
    steps.iter().scan(0, |next, step| {
        *next += step.gap + 1;
        Some((*next - 1, step))
    })
}
