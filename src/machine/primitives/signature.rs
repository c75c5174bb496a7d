//! Turning plain functions into verbs and modifiers.
//!
//! A monad or a dyad asks for what it needs by its signature. Most borrow their arguments, which
//! are then recorded in any error. One that can reuse a buffer takes them by value, and records
//! them itself with `Error::given`. One that has effects also takes the runtime.

use crate::error::{Cause, Result};
use crate::machine::runtime::{Action, Derivation, Form, Modifier, Runtime, Value};
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::{Part, Primitive, Ranks};

/// Marks a function that only reads its arguments.
pub struct Borrowing;
/// Marks a function that takes its arguments, and so may reuse their buffers.
pub struct Consuming;
/// Marks a function that needs the runtime.
pub struct Effectful;

/// A function that can be a verb's monad. Its parameter is one of the three marks.
pub trait Monad<Signature>: 'static {
    fn call(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun>;
}

/// A function that can be a verb's dyad.
pub trait Dyad<Signature>: 'static {
    fn call(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun>;
}

impl<F: Fn(&Noun) -> Result<Noun> + 'static> Monad<Borrowing> for F {
    fn call(&self, _: &mut Runtime, y: Noun) -> Result<Noun> {
        self(&y).map_err(|error| error.given(None, &y))
    }
}

impl<F: Fn(Noun) -> Result<Noun> + 'static> Monad<Consuming> for F {
    fn call(&self, _: &mut Runtime, y: Noun) -> Result<Noun> {
        self(y)
    }
}

impl<F: Fn(&mut Runtime, &Noun) -> Result<Noun> + 'static> Monad<Effectful> for F {
    fn call(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        self(runtime, &y).map_err(|error| error.given(None, &y))
    }
}

impl<F: Fn(&Noun, &Noun) -> Result<Noun> + 'static> Dyad<Borrowing> for F {
    fn call(&self, _: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        self(&x, &y).map_err(|error| error.given(Some(&x), &y))
    }
}

impl<F: Fn(Noun, Noun) -> Result<Noun> + 'static> Dyad<Consuming> for F {
    fn call(&self, _: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        self(x, y)
    }
}

impl<F: Fn(&mut Runtime, &Noun, &Noun) -> Result<Noun> + 'static> Dyad<Effectful> for F {
    fn call(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        self(runtime, &x, &y).map_err(|error| error.given(Some(&x), &y))
    }
}

/// A verb whose monad and dyad are given cells of these ranks.
pub fn verb<M, D>(ranks: Ranks, monad: impl Monad<M>, dyad: impl Dyad<D>) -> Action {
    Action::new(
        (monad, dyad),
        |(monad, _), runtime, y| monad.call(runtime, y),
        |(_, dyad), runtime, x, y| dyad.call(runtime, x, y),
    )
    .ranked(ranks)
}

pub fn no_monad(_: &Noun) -> Result<Noun> {
    Err(Cause::Valence { dyadic: false }.into())
}

pub fn no_dyad(_: &Noun, _: &Noun) -> Result<Noun> {
    Err(Cause::Valence { dyadic: true }.into())
}

/// `derive` gives an [`Action`], a [`Value`], or a [`Derivation`] if it may give either.
pub fn adverb<D: Into<Derivation>>(
    primitive: Primitive,
    span: Option<Span>,
    derive: impl Fn(&mut Runtime, &Value) -> Result<D> + 'static,
) -> Result<Value> {
    let derive =
        move |runtime: &mut Runtime, u: &Value, _: Option<&Value>| derive(runtime, u).map(D::into);
    Modifier::new(Part::Adverb, Form::Primitive(primitive), span, derive).map(Value::Modifier)
}

pub fn conjunction<D: Into<Derivation>>(
    primitive: Primitive,
    span: Option<Span>,
    derive: impl Fn(&mut Runtime, &Value, &Value) -> Result<D> + 'static,
) -> Result<Value> {
    let derive = move |runtime: &mut Runtime, u: &Value, v: Option<&Value>| {
        derive(runtime, u, v.ok_or(Cause::Syntax { fragments: Vec::new() })?).map(D::into)
    };
    Modifier::new(Part::Conjunction, Form::Primitive(primitive), span, derive).map(Value::Modifier)
}
