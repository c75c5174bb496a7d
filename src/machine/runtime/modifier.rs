//! Adverbs and conjunctions.

use std::rc::Rc;

use super::{Action, Form, Runtime, Value, Verb};
use crate::error::{Error, Result, Site, Stage};
use crate::limits;
use crate::source::Span;
use crate::vocabulary::Part;

/// An adverb or a conjunction. It never changes once made, and cloning it is cheap.
#[derive(Clone)]
pub struct Modifier(Rc<ModifierNode>);

type Derive = dyn Fn(&mut Runtime, &Value, Option<&Value>) -> Result<Derivation>;
type DeriveFromOne = dyn Fn(&mut Runtime, &Value) -> Result<Derivation>;

struct ModifierNode {
    part: Part,
    form: Form,
    span: Option<Span>,
    height: usize,
    derive: Box<Derive>,
}

/// What a modifier makes of its operands.
pub enum Derivation {
    /// A verb that is written as the modifier with its operands.
    Verb(Action),
    /// A modifier that is written so, such as `5!:0`.
    Adverb(Box<DeriveFromOne>),
    /// A value that shows no trace of the modifier.
    Value(Value),
}

impl Modifier {
    /// A conjunction's `derive` is always given a right operand, and an adverb's never.
    pub fn new(
        part: Part,
        form: Form,
        span: Option<Span>,
        derive: impl Fn(&mut Runtime, &Value, Option<&Value>) -> Result<Derivation> + 'static,
    ) -> Result<Modifier> {
        let (height, derive) = (form.height()?, Box::new(derive));
        Ok(Modifier(Rc::new(ModifierNode { part, form, span, height, derive })))
    }

    pub fn part(&self) -> Part {
        self.0.part
    }

    pub fn form(&self) -> &Form {
        &self.0.form
    }

    pub fn span(&self) -> Option<&Span> {
        self.0.span.as_ref()
    }

    /// Whether both are one and the same modifier in memory.
    pub fn is(&self, other: &Modifier) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn height(&self) -> usize {
        self.0.height
    }

    pub fn apply(&self, runtime: &mut Runtime, left: Value, right: Option<Value>) -> Result<Value> {
        limits::descend()?;
        let (left, right) = (left.compacted()?, right.map(Value::compacted).transpose()?);
        let derivation =
            (self.0.derive)(runtime, &left, right.as_ref()).map_err(|error| self.blame(error))?;
        let (form, span) =
            (Form::Derived { modifier: self.clone(), left, right }, self.0.span.clone());
        Ok(match derivation {
            Derivation::Value(value) => value,
            Derivation::Adverb(derive) => {
                Modifier::new(Part::Adverb, form, span, move |runtime, operand, _| {
                    derive(runtime, operand)
                })?
                .into()
            }
            Derivation::Verb(action) => Verb::new(form, action, span)?.into(),
        })
    }

    #[cold]
    fn blame(&self, error: Error) -> Error {
        error.blame(Site {
            primitive: self.form().primitive(),
            span: self.0.span.clone(),
            stage: Stage::Deriving,
        })
    }
}

impl From<Action> for Derivation {
    fn from(action: Action) -> Derivation {
        Derivation::Verb(action)
    }
}

impl From<Value> for Derivation {
    fn from(value: Value) -> Derivation {
        Derivation::Value(value)
    }
}
