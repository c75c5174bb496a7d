//! Telling the steps of a sentence, each as a tree of the steps inside it.

use super::formula::{how, in_sentence, whole_in_sentence};
use super::labels::Labels;
use super::pieces::Pieces;
use super::places::Places;
use super::record::{Node, ParseStep, What, is_explicit};
use super::split::{Split, position};
use super::values::{brief, typed, written};
use super::wording::{self, application, name_nouns, title, with_names};
use super::{derivations, remarks, trains};
use crate::array::product;
use crate::machine::runtime::{Form, Rule, Value, Verb};
use crate::noun::Noun;
use crate::report::explanation::{Argument, Item, Position, Product, Step};
use crate::text::{axes, clipped, printable};
use crate::vocabulary::Primitive;

pub fn tell(sentence: &Node, places: &Places, is_complete: bool) -> Vec<Item> {
    let labels = Labels::new(is_complete);
    let mut narrator = Narrator { places, labels, cell_verb: None, is_complete };
    // The result has a heading of its own, and a tall one is not worth drawing twice.
    let is_tall = |noun: &&Noun| noun.len() > noun.shape().last().unwrap_or(&1).saturating_mul(3);
    if let Some(result) = sentence.noun().filter(is_tall) {
        narrator.labels.add(result, "‹the result›");
    }
    match sentence.children.is_empty() {
        true => sentence.reductions.iter().filter_map(derivations::tell).collect(),
        false => narrator.sentence(sentence),
    }
}

struct Narrator<'a> {
    places: &'a Places<'a>,
    labels: Labels,
    /// The verb that the cells being told of are given to, if it is a single one.
    cell_verb: Option<Verb>,
    is_complete: bool,
}

fn remark(text: impl Into<String>) -> Item {
    Item::Remark { text: text.into(), is_general: false }
}

fn general(text: String) -> Item {
    Item::Remark { text, is_general: true }
}

impl Narrator<'_> {
    fn sentence(&mut self, sentence: &Node) -> Vec<Item> {
        let outer = self.labels.mark();
        name_nouns(&mut self.labels, sentence);
        let mut items = self.between_steps(sentence, 0);
        for (number, node) in numbered(&sentence.children) {
            let (number, action) = (number + 1, self.action(node));
            let action = match with_names(&self.labels, sentence, number) {
                Some(named) if named != action => format!("{named} → {action}"),
                _ => action,
            };
            let mut step = self.step(node, Position::Numbered(number), title(node), action);
            step.inside = self.inside(node);
            items.push(Item::Step(step));
            if let Some(noun) = node.noun() {
                self.labels.add(noun, format!("‹step {number}›"));
            }
            items.extend(self.between_steps(sentence, number));
        }
        self.labels.forget_since(outer);
        items
    }

    /// The assignments and derivations that came just after a step.
    fn between_steps(&mut self, sentence: &Node, steps: usize) -> Vec<Item> {
        let reductions = sentence.reductions.iter().filter(|reduction| reduction.steps == steps);
        reductions
            .filter_map(|reduction| {
                self.assignment(reduction).or_else(|| derivations::tell(reduction))
            })
            .collect()
    }

    fn assignment(&mut self, reduction: &ParseStep) -> Option<Item> {
        let noun = reduction.result.as_noun().filter(|_| reduction.rule == Rule::Assignment)?;
        let (target, span) = &reduction.fragments[0];
        let names =
            target.as_ref().and_then(Value::as_noun).map_or_else(|| printable(span.text()), brief);
        let is_many = target.is_some() && names.trim_matches(['\'', ' ']).contains([' ', ';']);
        let verb = match (is_many, noun.rank()) {
            (false, _) => "is now",
            (true, 0) if !noun.has_boxes() => "are each now",
            (true, _) => "each take one item of",
        };
        let value = self.labels.result(noun).unwrap_or_else(|| brief(noun));
        let text = format!("{names} {verb} {value}");
        if !is_many {
            self.labels.add(noun, names);
        }
        Some(Item::Assignment(text))
    }

    fn action(&self, node: &Node) -> String {
        wording::action(&self.labels, node, self.cell_verb.as_ref())
    }

    /// A step, with nothing yet inside it.
    fn step(&self, node: &Node, position: Position, title: String, action: String) -> Box<Step> {
        let verb = match &node.what {
            What::Cell => self.cell_verb.as_ref(),
            _ => node.verb(),
        };
        let frames = node.verb().and_then(|verb| Split::of(verb, node)).map(|split| split.frames());
        let [left, right] = frames.unwrap_or_default();
        let argument = |noun: &Option<Noun>, frame| {
            let label = noun.as_ref().and_then(|noun| self.labels.of(noun)).map(String::from);
            Some(Argument { noun: noun.clone()?, frame, label, is_new: false })
        };
        let result = match &node.result {
            Some(Value::Noun(noun)) => {
                Product::Noun { noun: noun.clone(), inline: self.labels.result(noun) }
            }
            Some(other) => Product::Other(written(other)),
            None => node.escape.map_or(Product::Failure, |how| Product::Other(format!("‹{how}›"))),
        };
        Box::new(Step {
            position,
            omitted_before: node.gap,
            title,
            action,
            verb: match &node.what {
                What::Sentence(line) => printable(line.text()),
                _ => {
                    let text = if self.is_complete { whole_in_sentence } else { in_sentence };
                    verb.map(|verb| text(&verb.clone().into())).unwrap_or_default()
                }
            },
            words: verb.and_then(|verb| self.places.of_verb(verb)),
            x: argument(&node.x, left),
            y: argument(&node.y, right),
            result,
            train: trains::as_run(node),
            inside: Vec::new(),
        })
    }

    /// How a step came about.
    fn inside(&mut self, node: &Node) -> Vec<Item> {
        let outer = self.labels.mark();
        if let Some(noun) = node.noun().filter(|noun| self.labels.of(noun).is_none()) {
            self.labels.add(noun, "‹as above›");
        }
        let items = match (&node.what, &node.children[..]) {
            (What::Sentence(_), [_, _, ..]) => self.sentence(node),
            (What::Sentence(_) | What::Cell, [only]) => {
                name_nouns(&mut self.labels, node);
                self.inside(only)
            }
            (What::Verb(verb), [only])
                if let (Form::Name(name), Some(named)) = (verb.form(), only.verb()) =>
            {
                let is_worth_quoting = !is_explicit(named)
                    && (!only.children.is_empty() || named.primitive().is_some());
                let quoted = || general(format!("{name} is {}", written(&named.clone().into())));
                is_worth_quoting.then(quoted).into_iter().chain(self.inside(only)).collect()
            }
            (What::Verb(verb), _) => self.verb(verb, node),
            _ => self.branches(node, &node.children, None),
        };
        self.labels.forget_since(outer);
        items
    }

    fn verb(&mut self, verb: &Verb, node: &Node) -> Vec<Item> {
        if let Some(story) = remarks::whole_story(verb, node, self.is_complete) {
            return vec![remark(story)];
        }
        let (is_watched, split) = (!node.children.is_empty(), Split::of(verb, node));
        let is_rank = matches!(verb.form().derivation(), Some((Primitive::Rank, ..)));
        let same_step = match (&node.children[..], is_rank, &split) {
            _ if let Some(step) = remarks::handed_on(verb, node) => Some((step, "")),
            ([only], true, None) => Some((only, "this rank splits nothing, so ")),
            _ => None,
        };
        if let Some((step, reason)) = same_step {
            let same = remark(format!("{reason}that is {}", self.action(step)));
            return [same].into_iter().chain(self.inside(step)).collect();
        }
        let mut items: Vec<Item> = remarks::method(verb, node).map(general).into_iter().collect();
        let has_cells = node.children.first().is_some_and(|child| matches!(child.what, What::Cell));
        if let Some(split) = split.filter(|_| has_cells || is_rank || !is_watched) {
            items.extend(self.cells(verb, node, &split));
            return items;
        }
        if is_watched && (is_explicit(verb) || how(verb, node.x.is_some()).is_some()) {
            for (noun, name) in node.x.iter().zip(["x"]).chain(node.y.iter().zip(["y"])) {
                if self.labels.of(noun).is_none() {
                    self.labels.add(noun, name);
                }
            }
        }
        items.extend(self.branches(node, &node.children, None));
        items
    }

    fn cells(&mut self, verb: &Verb, node: &Node, split: &Split) -> Vec<Item> {
        if verb.primitive().is_some() && split.cell_ranks().all(|rank| rank == 0) {
            return split.pairing().map(general).into_iter().collect();
        }
        let is_small = node.x.iter().chain(&node.y).all(|noun| noun.len() < 1000);
        if node.children.is_empty()
            && verb.primitive().is_none()
            && is_small
            && node.result.is_some()
        {
            return Vec::new();
        }
        let mut items: Vec<Item> = split.describe().into_iter().map(remark).collect();
        let cell_verb = match verb.form().derivation() {
            Some((Primitive::Rank, u, _)) => u.as_verb().cloned(),
            _ => Some(verb.clone()),
        };
        let outer = std::mem::replace(&mut self.cell_verb, cell_verb);
        items.extend(match split.frame().map(product) {
            Some(0) => {
                vec![remark("there are no cells, so it runs on a cell of fill to find the shape")]
            }
            Some(_) if node.children.is_empty() => {
                self.branches(node, &split.samples(node, self.is_complete), split.frame())
            }
            _ => self.branches(node, &node.children, split.frame()),
        });
        self.cell_verb = outer;
        let cell_shape = node
            .noun()
            .zip(split.frame())
            .and_then(|(result, frame)| result.shape().get(frame.len()..));
        let is_padded =
            |cell: &Node| cell.noun().is_some_and(|result| Some(result.shape()) != cell_shape);
        if let Some(cell_shape) = cell_shape.filter(|_| node.children.iter().any(is_padded)) {
            items.push(remark(remarks::fill("results", cell_shape)));
        }
        items
    }

    /// The parts of a verb's work. In a frame, they are cells.
    fn branches(&mut self, parent: &Node, children: &[Node], frame: Option<&[usize]>) -> Vec<Item> {
        let pieces = frame.is_none().then(|| Pieces::of(parent)).flatten();
        let branch = |(number, child): (usize, &Node)| {
            let undone = child.verb().and_then(|verb| parent.undoing(verb));
            let (place, title) = match frame {
                Some(frame) => {
                    (Position::Cell(number), format!("cell {}", axes(&position(number, frame))))
                }
                None if undone.is_some() && child.x.is_some() => {
                    (Position::Part, "Put Back".into())
                }
                None if undone.is_some() => (Position::Part, "Inverse".into()),
                None => {
                    let own = pieces.as_ref().and_then(|pieces| pieces.title(number));
                    (Position::Part, own.unwrap_or_else(|| title(child)))
                }
            };
            if let Some(undone) = undone.filter(|_| child.x.is_none()) {
                let verb = format!("({}^:_1)", in_sentence(undone));
                let step = self.step(child, place, title, application(&self.labels, &verb, child));
                return Item::Step(Box::new(Step { verb, train: None, ..*step }));
            }
            let outer = self.labels.mark();
            let are_new = [
                self.introduce(&child.x, self.is_complete.then_some("‹left›")),
                self.introduce(
                    &child.y,
                    pieces.as_ref().map(Pieces::label).or(self.is_complete.then_some("‹right›")),
                ),
            ];
            let mut step = self.step(child, place, title, self.action(child));
            for (argument, is_new) in [&mut step.x, &mut step.y].into_iter().zip(are_new) {
                argument.iter_mut().for_each(|argument| argument.is_new = is_new);
            }
            step.inside = self.inside(child);
            self.labels.forget_since(outer);
            if let (Some(noun), Some(verb), None) = (child.noun(), child.verb(), frame)
                && self.labels.of(noun).is_none()
            {
                let source = clipped(&written(&verb.clone().into()), 12);
                self.labels.add(noun, format!("‹from {source}›"));
            }
            Item::Step(step)
        };
        numbered(children).map(branch).collect()
    }

    /// Labels an argument that could not be read from its step, and says whether it did.
    fn introduce(&mut self, argument: &Option<Noun>, label: Option<&str>) -> bool {
        let is_unseen = |noun: &&Noun| self.labels.of(noun).is_none() && typed(noun).is_none();
        let unseen = label.and_then(|label| Some((argument.as_ref().filter(is_unseen)?, label)));
        unseen.inspect(|&(noun, label)| self.labels.add(noun, label)).is_some()
    }
}

/// Steps with their numbers from 0, which count those that were left out.
pub fn numbered(steps: &[Node]) -> impl Iterator<Item = (usize, &Node)> {
    steps.iter().scan(0, |next, step| {
        *next += step.gap + 1;
        Some((*next - 1, step))
    })
}
