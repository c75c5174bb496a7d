//! Hooks, forks and trains of modifiers, and the modifiers `[.`, `].` and `]:` that serve the last.

use super::compose;
use crate::error::{Cause, Result};
use crate::limits;
use crate::machine::eval::{Category, next_rule};
use crate::machine::runtime::{Action, Derivation, Form, Modifier, Progress, Runtime, Value, Verb};
use crate::source::Span;
use crate::vocabulary::{Part, Primitive};

/// `u ]:`
pub fn identity(_: &mut Runtime, u: &Value) -> Result<Value> {
    Ok(u.clone())
}

/// `u [. v`
pub fn lev(_: &mut Runtime, u: &Value, _: &Value) -> Result<Value> {
    Ok(u.clone())
}

/// `u ]. v`
pub fn dex(_: &mut Runtime, _: &Value, v: &Value) -> Result<Value> {
    Ok(v.clone())
}

/// What two or three values in a row come to, if they mean anything.
pub fn train(runtime: &mut Runtime, parts: &[Value], span: Option<Span>) -> Result<Option<Value>> {
    use Value::{Modifier as M, Noun as N, Verb as V};
    let action = match parts {
        [N(noun), g @ V(_), h @ V(_)]
            if let compact = noun.clone().compacted()?
                && compact.atoms_held() < noun.atoms_held() =>
        {
            return train(runtime, &[compact.into(), g.clone(), h.clone()], span);
        }
        [V(u), V(v)] => hook(u, v),
        [V(f), V(g), V(h)] if f.primitive() == Some(Primitive::Cap) => {
            compose::after(g.clone(), h.clone())
        }
        [V(f), g @ V(_), h @ V(_)] if names_cap(runtime, f) => {
            let cap = runtime.primitive(Primitive::Cap)?;
            return train(runtime, &[cap, g.clone(), h.clone()], span);
        }
        [V(f), V(g), V(h)] => fork(f, g, h),
        [N(noun), V(g), V(h)] => Action::new(
            (noun.clone(), g.clone(), h.clone()),
            |(noun, g, h), runtime, y| {
                let right = h.monad(runtime, y)?;
                g.dyad(runtime, noun.clone(), right)
            },
            |(noun, g, h), runtime, x, y| {
                let right = h.dyad(runtime, x, y)?;
                g.dyad(runtime, noun.clone(), right)
            },
        ),
        [V(verb), N(y)] => return Ok(Some(verb.run(runtime, None, y.clone())?.into())),
        [N(x), V(verb), N(y)] => {
            return Ok(Some(verb.run(runtime, Some(x.clone()), y.clone())?.into()));
        }
        [u @ (N(_) | V(_)), M(adverb)] if adverb.part() == Part::Adverb => {
            return adverb.apply(runtime, u.clone(), None).map(Some);
        }
        [u @ (N(_) | V(_)), M(conjunction), v @ (N(_) | V(_))]
            if conjunction.part() == Part::Conjunction =>
        {
            return conjunction.apply(runtime, u.clone(), Some(v.clone())).map(Some);
        }
        _ => return modifier_train(parts, span),
    };
    Ok(Some(Verb::new(Form::Train(parts.into()), action, span)?.into()))
}

/// Like [`train`], for values that must make one.
pub fn combine(runtime: &mut Runtime, parts: &[Value], span: Option<Span>) -> Result<Value> {
    if let [single] = parts {
        return Ok(single.clone());
    }
    train(runtime, parts, span)?.ok_or_else(|| Cause::Syntax { fragments: Vec::new() }.into())
}

/// What any number of values in a row come to, as a sentence.
pub fn parse(runtime: &mut Runtime, mut values: Vec<Value>) -> Result<Value> {
    let mut stack: Vec<Value> = Vec::new();
    let mut edge = None;
    loop {
        limits::poll()?;
        let categories = stack.iter().rev().map(|value| value.part().into());
        if let Some((_, places)) = next_rule(edge.into_iter().chain(categories)) {
            let top = stack.len() + usize::from(edge.is_some());
            let parts: Vec<_> = stack.drain(top - places.end..top - places.start).rev().collect();
            stack.insert(top - places.end, combine(runtime, &parts, None)?);
        } else if let Some(value) = values.pop() {
            stack.push(value);
        } else if edge.replace(Category::Mark).is_some() {
            return combine(runtime, &stack, None);
        }
    }
}

fn hook(u: &Verb, v: &Verb) -> Action {
    Action::new(
        (u.clone(), v.clone()),
        |(u, v), runtime, y| {
            let right = v.monad(runtime, y.clone())?;
            u.dyad(runtime, y, right)
        },
        |(u, v), runtime, x, y| {
            let right = v.monad(runtime, y)?;
            u.dyad(runtime, x, right)
        },
    )
}

fn fork(f: &Verb, g: &Verb, h: &Verb) -> Action {
    Action::new(
        (f.clone(), g.clone(), h.clone()),
        |(f, g, h), runtime, y| {
            let right = h.monad(runtime, y.clone())?;
            let left = f.monad(runtime, y)?;
            g.dyad(runtime, left, right)
        },
        |(f, g, h), runtime, x, y| {
            let right = h.dyad(runtime, x.clone(), y.clone())?;
            let left = f.dyad(runtime, x, y)?;
            g.dyad(runtime, left, right)
        },
    )
}

/// Whether a tine is a name that stands for `[:`.
fn names_cap(runtime: &mut Runtime, tine: &Verb) -> bool {
    /// Names may stand for each other in a ring.
    const MOST_NAMES: usize = 100;
    let mut tine = tine.clone();
    for _ in 0..MOST_NAMES {
        let &Form::Name(name) = tine.form() else { break };
        let Ok(verb) = runtime.named_verb(name) else { break };
        tine = verb;
    }
    tine.primitive() == Some(Primitive::Cap)
}

/// What a part of a train of modifiers stands for once the train has its operands.
#[derive(Clone, Copy)]
enum Role {
    Itself,
    /// `u part`
    OnLeft,
    /// `v part`
    OnRight,
    /// `u part v`
    OnBoth,
}

/// How the results of the parts are put together.
#[derive(Clone, Copy)]
enum Joining {
    Train,
    /// As a train with `u` after it.
    BeforeOperand,
    /// As a train with `u` before it.
    AfterOperand,
    /// Each part after the first is an adverb for what came before.
    Chain,
}

/// The modifier that some parts of speech make as a train, if they make one.
pub fn modifier_part(pattern: &[Part]) -> Option<Part> {
    plan(pattern).map(|(part, ..)| part)
}

fn plan(pattern: &[Part]) -> Option<(Part, Joining, &'static [Role])> {
    use Joining::*;
    use Part::{Adverb as A, Conjunction as C, Noun as N, Verb as V};
    use Role::*;
    #[rustfmt::skip]
    let plan: (Part, Joining, &'static [Role]) = match pattern {
        [A, A | V]          => (A, Train,         &[OnLeft, Itself]),
        [A, C]              => (A, BeforeOperand, &[OnLeft, Itself]),
        [N | V, C]          => (A, BeforeOperand, &[Itself, Itself]),
        [C, N | V]          => (A, AfterOperand,  &[Itself, Itself]),
        [C, A]              => (C, Train,         &[OnBoth, Itself]),
        [C, C]              => (C, Train,         &[OnBoth, OnBoth]),
        [A, A, A]           => (A, Chain,         &[OnLeft, Itself, Itself]),
        [C, A, A]           => (C, Chain,         &[OnBoth, Itself, Itself]),
        [A, A, V]           => (C, Train,         &[OnLeft, OnRight, Itself]),
        [A, V, V]
        | [A, C, N | V]     => (A, Train,         &[OnLeft, Itself, Itself]),
        [N | V, C, A]       => (A, Train,         &[Itself, Itself, OnLeft]),
        [N | V, V | C, C]   => (C, Train,         &[Itself, Itself, OnBoth]),
        [C, V, V]
        | [C, C, N | V]     => (C, Train,         &[OnBoth, Itself, Itself]),
        [C, V | C, C]       => (C, Train,         &[OnBoth, Itself, OnBoth]),
        [A, C, A]           => (C, Train,         &[OnLeft, Itself, OnRight]),
        [A, C, C]           => (C, Train,         &[OnLeft, Itself, OnBoth]),
        [C, C, A]           => (C, Train,         &[OnBoth, Itself, OnRight]),
        _ => return None,
    };
    Some(plan)
}

fn modifier_train(parts: &[Value], span: Option<Span>) -> Result<Option<Value>> {
    use Joining::*;
    let pattern: Vec<Part> = parts.iter().map(Value::part).collect();
    let Some((part, joining, roles)) = plan(&pattern) else { return Ok(None) };
    let (own_parts, own_span) = (parts.to_vec(), span.clone());
    let derive = move |runtime: &mut Runtime, u: &Value, v: Option<&Value>| {
        limits::poll()?;
        let mut results = Vec::new();
        for (part, role) in own_parts.iter().zip(roles).rev() {
            results.push(play(runtime, part, *role, u, v)?);
        }
        results.reverse();
        match joining {
            Train => {}
            BeforeOperand => results.push(u.clone()),
            AfterOperand => results.insert(0, u.clone()),
            Chain => {
                let first = combine_watched(runtime, &results[..2], own_span.clone())?;
                results.splice(..2, [first]);
            }
        }
        combine_watched(runtime, &results, own_span.clone()).map(Derivation::Value)
    };
    Ok(Some(Modifier::new(part, Form::Train(parts.into()), span, derive)?.into()))
}

fn play(
    runtime: &mut Runtime,
    part: &Value,
    role: Role,
    u: &Value,
    v: Option<&Value>,
) -> Result<Value> {
    let parts = match (role, v) {
        (Role::OnLeft, _) => &[u.clone(), part.clone()][..],
        (Role::OnRight, Some(v)) => &[v.clone(), part.clone()],
        (Role::OnBoth, Some(v)) => &[u.clone(), part.clone(), v.clone()],
        _ => return Ok(part.clone()),
    };
    combine_watched(runtime, parts, None)
}

fn combine_watched(runtime: &mut Runtime, parts: &[Value], span: Option<Span>) -> Result<Value> {
    let result = combine(runtime, parts, span)?;
    if let Some(observer) = runtime.observer() {
        observer.derived(Progress::Combined(parts.into(), result.clone()));
    }
    Ok(result)
}
