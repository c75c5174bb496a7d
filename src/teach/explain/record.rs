//! Watching a sentence run, and keeping as much as a reader can take in.

use std::cell::RefCell;
use std::rc::Rc;

use crate::library;
use crate::noun::Noun;
use crate::runtime::{Form, Observer, Rule, Value, Verb};
use crate::source::{Origin, Span};
use crate::vocabulary::Primitive;

/// Of steps that repeat, such as cells or the turns of a power, this many are kept, and the last.
const REPEATS: usize = 3;
/// How many steps of one sentence, or lines of one definition, are kept.
const MOST_STEPS: usize = 24;
/// Nothing more is looked into once this many steps are kept, or at this depth.
const MOST_NODES: usize = 90;
const DEEPEST: usize = 14;
/// With more atoms than this, a verb that has a shortcut is left to take it.
const LARGE: usize = 10_000;

#[derive(Default)]
pub struct Record {
    /// The sentence that was asked about, unless it could not be read.
    pub sentence: Option<Node>,
    /// Each primitive that was applied, and whether to two arguments.
    pub valences: Vec<(Span, bool)>,
}

pub struct Node {
    pub what: What,
    pub x: Option<Noun>,
    pub y: Option<Noun>,
    /// `None` if the step failed.
    pub result: Option<Value>,
    pub children: Vec<Node>,
    /// How many children were left out before the last.
    pub skipped: usize,
    /// For a sentence, what the parse table did.
    pub reductions: Vec<Reduction>,
}

pub enum What {
    Sentence(Span),
    Verb(Verb),
    Cell,
}

pub struct Reduction {
    pub rule: Rule,
    pub fragments: Vec<(Option<Value>, Span)>,
    pub result: Value,
    /// How many of the sentence's steps had been taken, this one included.
    pub steps: usize,
}

impl Reduction {
    pub fn span(&self) -> Span {
        self.fragments[0].1.through(&self.fragments[self.fragments.len() - 1].1)
    }
}

impl Node {
    pub fn new(what: What, x: Option<&Noun>, y: Option<&Noun>) -> Node {
        Node {
            what,
            x: x.cloned(),
            y: y.cloned(),
            result: None,
            children: Vec::new(),
            skipped: 0,
            reductions: Vec::new(),
        }
    }

    pub fn verb(&self) -> Option<&Verb> {
        if let What::Verb(verb) = &self.what { Some(verb) } else { None }
    }

    pub fn noun(&self) -> Option<&Noun> {
        self.result.as_ref()?.as_noun()
    }

    pub fn count(&self) -> usize {
        self.children.len() + self.skipped
    }

    /// This step and all inside it.
    pub fn all(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.children.iter().flat_map(Node::all)).collect()
    }

    fn repeats(&self, other: &Node) -> bool {
        match (&self.what, &other.what) {
            (What::Verb(one), What::Verb(other)) => one.is(other),
            (What::Sentence(one), What::Sentence(other)) => {
                one.shares_line(other) && one.range() == other.range()
            }
            (one, other) => matches!((one, other), (What::Cell, What::Cell)),
        }
    }

    /// How many children are kept before one like this.
    fn room_for(&self, child: &Node) -> usize {
        match (&self.what, &child.what) {
            (What::Sentence(_), _) | (_, What::Sentence(_)) => MOST_STEPS,
            (_, What::Cell) => REPEATS,
            _ => REPEATS + 1,
        }
    }
}

#[derive(Clone)]
pub struct Recorder(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    record: Record,
    /// The steps that have been entered and not left.
    open: Vec<Node>,
    kept: usize,
    definitions: usize,
}

impl Recorder {
    /// `definitions` is how many explicit definitions deep to look.
    pub fn new(definitions: usize) -> Recorder {
        Recorder(Rc::new(RefCell::new(State { definitions, ..State::default() })))
    }

    pub fn finish(self) -> Record {
        self.0.take().record
    }

    fn enter(&self, node: Node) -> bool {
        let mut state = self.0.borrow_mut();
        let is_watched = state.is_worth_watching(&node);
        state.kept += usize::from(is_watched);
        state.open.push(node);
        is_watched
    }
}

impl State {
    fn is_worth_watching(&self, node: &Node) -> bool {
        let Some(parent) = self.open.last() else { return true };
        let is_new = parent.children.len() < parent.room_for(node)
            && !parent.children.iter().any(|earlier| earlier.repeats(node));
        is_new
            && self.kept < MOST_NODES
            && self.open.len() < DEEPEST
            && node.verb().is_none_or(|verb| self.is_open_to_view(verb, node))
    }

    fn is_open_to_view(&self, verb: &Verb, node: &Node) -> bool {
        let is_large = node.x.iter().chain(&node.y).any(|noun| noun.len() > LARGE);
        let is_from_library = verb.span().is_some_and(|span| span.line.origin == Origin::Library);
        let caller = self.open.last().and_then(Node::verb).map(Verb::form);
        let is_library_verb = matches!(caller, Some(Form::Name(name)) if is_from_library && library::named(name.text()).next().is_some());
        let inside =
            self.open.iter().filter_map(Node::verb).filter(|verb| is_explicit(verb)).count();
        let is_inverse = matches!(verb.form().derivation(), Some((Primitive::Power, _, Some(Value::Noun(n)))) if n.as_integer() == Some(-1));
        !(is_inverse
            || is_large && verb.has_shortcut()
            || is_library_verb
            || is_explicit(verb) && inside >= self.definitions)
    }
}

/// Whether a verb runs the lines of a definition.
pub fn is_explicit(verb: &Verb) -> bool {
    match verb.form() {
        Form::Derived { modifier, .. } => matches!(modifier.form(), Form::Explicit(_)),
        form => matches!(form, Form::Explicit(_)),
    }
}

impl Observer for Recorder {
    fn enter_sentence(&mut self, sentence: &Span) -> bool {
        self.enter(Node::new(What::Sentence(sentence.clone()), None, None))
            && sentence.line.origin != Origin::Library
    }

    fn enter_verb(&mut self, verb: &Verb, x: Option<&Noun>, y: &Noun) -> bool {
        if let Some(span) = verb.span().filter(|_| verb.primitive().is_some()) {
            let valences = &mut self.0.borrow_mut().record.valences;
            let is_known = |(known, dyadic): &(Span, bool)| {
                known.range() == span.range() && known.shares_line(span) && *dyadic == x.is_some()
            };
            if valences.len() < MOST_NODES && !valences.iter().any(is_known) {
                valences.push((span.clone(), x.is_some()));
            }
        }
        self.enter(Node::new(What::Verb(verb.clone()), x, Some(y)))
    }

    fn enter_cell(&mut self, x: Option<&Noun>, y: &Noun) -> bool {
        self.enter(Node::new(What::Cell, x, Some(y)))
    }

    fn leave(&mut self, result: Option<Value>) {
        let state = &mut *self.0.borrow_mut();
        let Some(node) = state.open.pop() else { return };
        let node = Node { result, ..node };
        match state.open.last_mut() {
            None => state.record.sentence = Some(node),
            // A modifier may run sentences of its own, which are no steps of this one.
            Some(Node { what: What::Sentence(_), .. }) if node.verb().is_none() => {}
            Some(parent) => {
                if parent.children.len() > parent.room_for(&node) {
                    parent.children.pop();
                    parent.skipped += 1;
                }
                parent.children.push(node);
            }
        }
    }

    fn reduced(&mut self, rule: Rule, fragments: &[(Option<Value>, Span)], result: &Value) {
        if let Some(sentence) = self
            .0
            .borrow_mut()
            .open
            .last_mut()
            .filter(|sentence| sentence.reductions.len() < 8 * MOST_STEPS)
        {
            let steps = sentence.count();
            sentence.reductions.push(Reduction {
                rule,
                fragments: fragments.into(),
                result: result.clone(),
                steps,
            });
        }
    }
}
