//! Watching a sentence run, and keeping as much as a reader can take in.

use std::cell::RefCell;
use std::rc::Rc;

use super::Detail;
use super::meanings::undone;
use crate::error::{Cause, Error};
use crate::machine::library;
use crate::machine::runtime::{Form, Observer, Progress, Rule, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::source::{Origin, Span};
use crate::vocabulary::{Primitive, Ranks};

/// Of steps that repeat, such as cells or the turns of a power, this many are kept, and the last.
const REPEATS: usize = 3;
/// How many steps of one sentence, or lines of one definition, are kept.
const MOST_STEPS: usize = 24;
/// Nothing more is looked into once this many steps are kept, or at this depth.
const MOST_NODES: usize = 90;
const DEEPEST: usize = 14;
/// The same two, where nothing is to be left out. A sentence may never end, so these must be.
pub const MOST_OF_ALL: usize = 20_000;
pub const DEEPEST_OF_ALL: usize = 200;
/// With more atoms than this, a verb that has a rewrite is left to take it.
const LARGE: usize = 10_000;

/// A step that was watched, with the steps inside it that were kept.
pub struct Node {
    pub what: What,
    pub x: Option<Noun>,
    pub y: Option<Noun>,
    /// `None` if the step failed.
    pub result: Option<Value>,
    /// What the step did instead of giving a result, if that was no fault.
    pub escape: Option<&'static str>,
    pub children: Vec<Node>,
    /// How many steps were left out just before this one.
    pub gap: usize,
    /// For a sentence, what the parse table did.
    pub reductions: Vec<ParseStep>,
}

/// What a step ran.
pub enum What {
    Sentence(Span),
    Verb(Verb),
    Cell,
}

/// One use of a line of the parse table.
pub struct ParseStep {
    pub rule: Rule,
    pub fragments: Vec<(Option<Value>, Span)>,
    pub result: Value,
    /// How many of the sentence's steps had been taken, this one included.
    pub steps: usize,
    pub derivation: Derivation,
}

/// How a modifier came to its result.
#[derive(Default)]
pub struct Derivation {
    pub moves: Vec<Progress>,
    /// How many moves were left out just before the last.
    pub gap: usize,
}

impl ParseStep {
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
            escape: None,
            children: Vec::new(),
            gap: 0,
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
        self.children.iter().map(|child| 1 + child.gap).sum()
    }

    /// This step and all inside it.
    pub fn all(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.children.iter().flat_map(Node::all)).collect()
    }

    /// Whether this ran a user's definition, and its lines were not watched.
    pub fn is_closed_definition(&self) -> bool {
        let Some(Form::Explicit(definition)) = self.verb().map(Verb::form) else { return false };
        let is_users = |line: &Span| line.line.origin != Origin::Library;
        self.children.is_empty() && definition.lines.first().is_some_and(is_users)
    }

    /// In `u&.v`, the `v` that this step's verb undoes, unless that is a primitive.
    pub fn undoing(&self, step: &Verb) -> Option<&Value> {
        let (Primitive::Under | Primitive::UnderWhole, u, Some(v)) =
            self.verb()?.form().derivation()?
        else {
            return None;
        };
        let is_operand =
            [u, v].iter().any(|operand| operand.as_verb().is_none_or(|verb| verb.is(step)));
        (!is_operand && step.primitive().is_none()).then_some(v)
    }

    fn repeats(&self, step: &Node) -> bool {
        match (&self.what, &step.what) {
            (What::Verb(one), What::Verb(other)) => match (one.form(), other.form()) {
                (Form::Name(one), Form::Name(other)) => {
                    one == other && self.x.is_some() == step.x.is_some()
                }
                _ => one.is(other),
            },
            (What::Sentence(one), What::Sentence(other)) => {
                one.shares_line(other) && one.range() == other.range()
            }
            (one, other) => matches!((one, other), (What::Cell, What::Cell)),
        }
    }

    /// Whether the latest child is a line that a loop has run often enough to show the idea.
    fn is_looping(&self) -> bool {
        self.children.last().is_some_and(|last| {
            matches!(last.what, What::Sentence(_))
                && self.children.iter().filter(|earlier| earlier.repeats(last)).count() > REPEATS
        })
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

/// The observer that keeps the record. Its clones share one.
#[derive(Clone)]
pub struct Recorder(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// The sentence that was asked about, once it has run.
    sentence: Option<Node>,
    /// The steps that have been entered and not left.
    open: Vec<Node>,
    kept: usize,
    detail: Detail,
    /// That of the reduction which is under way.
    derivation: Derivation,
    /// Whether something was left out, though nothing was to be.
    has_overflowed: bool,
}

impl Recorder {
    pub fn new(detail: Detail) -> Recorder {
        Recorder(Rc::new(RefCell::new(State { detail, ..State::default() })))
    }

    pub fn has_overflowed(&self) -> bool {
        self.0.borrow().has_overflowed
    }

    /// The sentence with its steps, unless it could not be read.
    pub fn finish(self) -> Option<Node> {
        self.0.take().sentence
    }

    fn enter(&self, node: Node) -> bool {
        let mut state = self.0.borrow_mut();
        let is_watched = state.is_worth_watching(&node);
        state.has_overflowed |= state.detail.is_complete && !state.keeps_all();
        state.kept += usize::from(is_watched || state.keeps_all());
        state.open.push(node);
        is_watched
    }
}

impl State {
    fn keeps_all(&self) -> bool {
        self.detail.is_complete && self.kept < MOST_OF_ALL && self.open.len() < DEEPEST_OF_ALL
    }

    fn is_worth_watching(&self, node: &Node) -> bool {
        let Some(parent) = self.open.last() else { return true };
        let is_new = || {
            parent.children.len() < parent.room_for(node)
                && !parent.children.iter().any(|earlier| earlier.repeats(node))
        };
        (self.keeps_all() || self.kept < MOST_NODES && self.open.len() < DEEPEST && is_new())
            && node.verb().is_none_or(|verb| self.is_open_to_view(verb, node))
    }

    fn is_open_to_view(&self, verb: &Verb, node: &Node) -> bool {
        let is_large = node.x.iter().chain(&node.y).any(|noun| noun.len() > LARGE);
        let is_from_library = verb.span().is_some_and(|span| span.line.origin == Origin::Library);
        let caller = self.open.last().and_then(Node::verb).map(Verb::form);
        let is_library_verb = is_from_library
            && matches!(caller, Some(Form::Name(name)) if library::named(name.text()).count() > 0);
        let inside =
            self.open.iter().filter_map(Node::verb).filter(|verb| is_explicit(verb)).count();
        // Out of its fit, the verb inside would not give what it gives there.
        let is_fitted = matches!(verb.form().derivation(), Some((Primitive::Fit, ..)));
        !(undone(verb).is_some()
            || is_fitted
            || self.open.last().is_some_and(|parent| parent.undoing(verb).is_some())
            || is_large && !self.keeps_all() && goes_through_pieces(verb)
            || is_library_verb
            || is_explicit(verb) && inside >= self.detail.depth)
    }
}

/// Whether a verb applies another to cells, items or parts, which the optimiser does far sooner.
fn goes_through_pieces(verb: &Verb) -> bool {
    use Primitive::{Atop, Compose, Cut, Dot, Insert, Key, Prefix, Rank, Suffix};
    match verb.form().derivation() {
        Some((Insert | Prefix | Suffix | Key | Cut | Dot | Rank, u, _)) => {
            u.as_verb().is_some_and(|u| !is_explicit(u))
        }
        Some((Atop | Compose, ..)) => verb.ranks() != Ranks::WHOLE,
        _ => false,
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
        self.enter(Node::new(What::Verb(verb.clone()), x, Some(y)))
    }

    fn enter_cell(&mut self, x: Option<&Noun>, y: &Noun) -> bool {
        self.enter(Node::new(What::Cell, x, Some(y)))
    }

    fn leave(&mut self, result: Option<Value>) {
        let state = &mut *self.0.borrow_mut();
        let Some(node) = state.open.pop() else { return };
        let (mut node, keeps_all) = (Node { result, ..node }, state.keeps_all());
        match state.open.last_mut() {
            None => state.sentence = Some(node),
            // A modifier may run sentences of its own, which are no steps of this one.
            Some(Node { what: What::Sentence(_), .. }) if node.verb().is_none() => {}
            Some(parent) => {
                if !keeps_all
                    && (parent.children.len() > parent.room_for(&node) || parent.is_looping())
                {
                    node.gap = parent.children.pop().map_or(0, |dropped| dropped.gap + 1);
                }
                parent.children.push(node);
            }
        }
    }

    fn reduced(&mut self, rule: Rule, fragments: &[(Option<Value>, Span)], result: &Value) {
        let state = &mut *self.0.borrow_mut();
        let most = if state.detail.is_complete { MOST_OF_ALL } else { 8 * MOST_STEPS };
        let derivation = std::mem::take(&mut state.derivation);
        if let Some(sentence) = state.open.last_mut().filter(|open| open.reductions.len() < most) {
            let (fragments, result, steps) = (fragments.into(), result.clone(), sentence.count());
            sentence.reductions.push(ParseStep { rule, fragments, result, steps, derivation });
        }
    }

    fn reducing(&mut self, _: Rule, _: &[(Option<Value>, Span)]) {
        self.0.borrow_mut().derivation = Derivation::default();
    }

    fn derived(&mut self, progress: Progress) {
        let State { derivation, detail, .. } = &mut *self.0.borrow_mut();
        if derivation.moves.len() > if detail.is_complete { MOST_OF_ALL } else { MOST_STEPS } {
            derivation.moves.pop();
            derivation.gap += 1;
        }
        derivation.moves.push(progress);
    }

    fn failed(&mut self, error: &Error, _: &Runtime) {
        let mut state = self.0.borrow_mut();
        let Some(step) = state.open.last_mut() else { return };
        step.escape = match error.cause() {
            Cause::FoldSignal(-1) => Some("abandons this turn of the fold"),
            Cause::FoldSignal(_) => Some("stops the fold"),
            Cause::Throw => Some("throws"),
            Cause::Exit(_) => Some("ends the program"),
            Cause::Interrupted | Cause::TimedOut => Some("is interrupted"),
            _ => None,
        };
    }
}
