//! `13 :`, which finds a tacit verb that does what a sentence does with `x` and `y`.
//!
//! The sentence is parsed as usual, but a noun that depends on the arguments is held as the verb
//! that would compute it from them.

use rustc_hash::FxHashMap;

use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::eval::{Category, define, next_rule};
use crate::machine::primitives::modifiers::trains::train;
use crate::machine::runtime::{Form, Progress, Reference, Rule, Runtime, Value};
use crate::name::Name;
use crate::noun::{Atom, Noun};
use crate::source::Span;
use crate::syntax::{Scope, Token, Word, read_words};
use crate::vocabulary::Primitive;

#[derive(Clone)]
enum Item {
    Known(Value),
    /// A noun that depends on the arguments, as the verb that computes it.
    Computed(Value),
    Target(Name),
    Punctuation(Category),
}

impl Item {
    fn category(&self) -> Category {
        match self {
            Item::Known(value) => value.part().into(),
            Item::Computed(_) => Category::Noun,
            Item::Target(_) => Category::Target,
            Item::Punctuation(category) => *category,
        }
    }
}

struct Translator<'a> {
    runtime: &'a mut Runtime,
    is_dyadic: bool,
    locals: FxHashMap<Name, Item>,
}

/// `13 : lines`. Without a tacit form it is an explicit dyad, or nothing if `x` is not mentioned.
pub fn translate(runtime: &mut Runtime, lines: &[Span]) -> Result<Option<Value>> {
    let tokens = match lines {
        [] => return Ok(None),
        [line] => read_words(line, &mut || Ok(None))?,
        _ => return Err(Error::domain(Argument::RightOperand, "one sentence")),
    };
    let is_dyadic = mentions_x(&tokens);
    let mut translator = Translator { runtime, is_dyadic, locals: FxHashMap::default() };
    match translator.sentence(&tokens) {
        Err(error) if !error.is_catchable() => Err(error),
        Ok(Some(verb)) => Ok(Some(verb)),
        _ if is_dyadic => define(runtime, 4, lines.to_vec(), None).map(Some),
        _ => Ok(None),
    }
}

fn mentions_x(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.word, Word::Name(name) if name.text() == "x"))
}

impl Translator<'_> {
    fn sentence(&mut self, tokens: &[Token]) -> Result<Option<Value>> {
        let mut words = tokens.iter().rev().map(Some).chain([None]);
        let mut stack: Vec<Item> = Vec::new();
        // The words of each item but the mark.
        let mut spans: Vec<Span> = Vec::new();
        loop {
            limits::poll()?;
            let (place, item) = match next_rule(stack.iter().rev().map(Item::category)) {
                Some((rule, places)) => {
                    let start = stack.len() - places.end;
                    let items: Vec<_> = stack.drain(start..start + places.len()).rev().collect();
                    let end = start + items.len();
                    let phrase = spans[end - 1].through(&spans[start]);
                    spans.splice(start..end, [phrase.clone()]);
                    let item = self.reduce(rule, &items)?;
                    if let (Rule::Monad | Rule::Dyad, Some(Item::Computed(verb)), Some(observer)) =
                        (rule, &item, self.runtime.observer())
                    {
                        observer.derived(Progress::Translated(phrase, verb.clone()));
                    }
                    (start, item)
                }
                None => match words.next() {
                    Some(Some(token)) => {
                        spans.push(token.span.clone());
                        (stack.len(), self.item(token, stack.last())?)
                    }
                    Some(None) => (stack.len(), Some(Item::Punctuation(Category::Mark))),
                    None => break,
                },
            };
            let Some(item) = item else { return Ok(None) };
            stack.insert(place, item);
        }
        match &stack[..] {
            [Item::Computed(verb), _] => Ok(Some(verb.clone())),
            [Item::Known(Value::Noun(noun)), _] => self.constant(noun).map(Some),
            _ => Ok(None),
        }
    }

    fn item(&mut self, token: &Token, next: Option<&Item>) -> Result<Option<Item>> {
        let is_assigned = next.is_some_and(|next| next.category() == Category::Copula);
        Ok(Some(match token.word {
            Word::Noun(ref noun) => Item::Known(noun.clone().into()),
            Word::Primitive(primitive) => Item::Known(self.runtime.primitive(primitive)?),
            Word::Name(name) => match (name.text(), self.locals.get(&name)) {
                ("x" | "y", _) if is_assigned => return Ok(None),
                ("x", _) => Item::Computed(self.runtime.primitive(Primitive::Left)?),
                ("y", _) => Item::Computed(self.runtime.primitive(Primitive::Right)?),
                _ if is_assigned => Item::Target(name),
                (_, Some(local)) => local.clone(),
                _ => Item::Known(self.runtime.fetch(Reference::from(name), Some(&token.span))?),
            },
            Word::Copula(Scope::Local) => Item::Punctuation(Category::Copula),
            Word::Open => Item::Punctuation(Category::Open),
            Word::Close => Item::Punctuation(Category::Close),
            _ => return Ok(None),
        }))
    }

    fn reduce(&mut self, rule: Rule, items: &[Item]) -> Result<Option<Item>> {
        use Item::{Computed, Known, Target};
        use Value::{Modifier, Noun, Verb};
        Ok(Some(match (rule, items) {
            (Rule::Parentheses, [_, item, _]) => item.clone(),
            (Rule::Assignment, [Target(name), _, item]) => {
                self.locals.insert(*name, item.clone());
                item.clone()
            }
            (Rule::Monad, [Known(Verb(verb)), Known(Noun(y))]) => {
                Known(verb.run(self.runtime, None, y.clone())?.into())
            }
            (Rule::Dyad, [Known(Noun(x)), Known(Verb(verb)), Known(Noun(y))]) => {
                Known(verb.run(self.runtime, Some(x.clone()), y.clone())?.into())
            }
            (Rule::Dyad, [x, Known(verb), _]) if verb.primitive() == Some(Primitive::Left) => {
                x.clone()
            }
            (Rule::Monad, [Known(verb), Computed(y)]) => Computed(self.monad(verb, y)?),
            (Rule::Dyad, [Known(x) | Computed(x), Known(verb), Known(y) | Computed(y)]) => {
                Computed(self.dyad(x, verb, y)?)
            }
            (Rule::Adverb, [Known(u), Known(Modifier(adverb))]) => {
                Known(adverb.apply(self.runtime, u.clone(), None)?)
            }
            (Rule::Conjunction, [Known(u), Known(Modifier(conjunction)), Known(v)]) => {
                Known(conjunction.apply(self.runtime, u.clone(), Some(v.clone()))?)
            }
            (Rule::Train, [Known(f), Known(g)]) => Known(self.train(&[f, g])?),
            (Rule::Train, [Known(f), Known(g), Known(h)]) => Known(self.train(&[f, g, h])?),
            _ => return Ok(None),
        }))
    }

    fn monad(&mut self, verb: &Value, y: &Value) -> Result<Value> {
        if y.primitive() == Some(Primitive::Right) && !self.is_dyadic {
            return Ok(verb.clone());
        }
        let cap = self.runtime.primitive(Primitive::Cap)?;
        self.train(&[&cap, verb, y])
    }

    fn dyad(&mut self, x: &Value, verb: &Value, y: &Value) -> Result<Value> {
        use Primitive::{Left, Right};
        let is_fork =
            |value: &Value| matches!(value.form(), Some(Form::Train(parts)) if parts.len() == 3);
        match (x.primitive(), y.primitive()) {
            (Some(Left), Some(Right)) => Ok(verb.clone()),
            (Some(Right), Some(Left)) => self.swapped(verb),
            (Some(Right), Some(Right)) if !self.is_dyadic => {
                self.derive(verb, Primitive::Reflex, None)
            }
            // A noun can only stand first in a fork, and a fork needs no parentheses if it is last.
            _ if y.as_noun().is_some() || is_fork(x) && y.primitive().is_some() => {
                let verb = self.swapped(verb)?;
                self.train(&[y, &verb, x])
            }
            _ => self.train(&[x, verb, y]),
        }
    }

    /// The verb with its arguments the other way round.
    fn swapped(&mut self, verb: &Value) -> Result<Value> {
        use Primitive::*;
        self.runtime.primitive(match verb.primitive() {
            Some(Less) => Greater,
            Some(Greater) => Less,
            Some(AtMost) => AtLeast,
            Some(AtLeast) => AtMost,
            Some(same @ (Plus | Times | Equal | NotEqual | Lesser | Larger)) => same,
            Some(same @ (Or | And | Double | Square | Match)) => same,
            _ => return self.derive(verb, Reflex, None),
        })
    }

    fn constant(&mut self, noun: &Noun) -> Result<Value> {
        match noun.as_atom() {
            Some(Atom::Integer(digit @ -9..=9)) => {
                self.runtime.primitive(Primitive::Constant(digit as i8))
            }
            _ => {
                let infinity = Noun::atom(f64::INFINITY).into();
                self.derive(&noun.clone().into(), Primitive::Rank, Some(infinity))
            }
        }
    }

    fn derive(&mut self, u: &Value, modifier: Primitive, v: Option<Value>) -> Result<Value> {
        match self.runtime.primitive(modifier)? {
            Value::Modifier(modifier) => modifier.apply(self.runtime, u.clone(), v),
            _ => Err(untranslatable()),
        }
    }

    fn train(&mut self, parts: &[&Value]) -> Result<Value> {
        let parts: Vec<Value> = parts.iter().copied().cloned().collect();
        train(self.runtime, &parts, None)?.ok_or_else(untranslatable)
    }
}

fn untranslatable() -> Error {
    Error::domain(Argument::RightOperand, "a sentence that has a tacit form")
}
