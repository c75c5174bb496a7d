//! Running a sentence by the parse table. This is the definition of what a sentence means.

use smallvec::SmallVec;

use super::assignment::assign_by_noun;
use super::next_rule;
use super::words::{Fragment, Outcome, Term};
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::primitives::modifiers::trains;
use crate::machine::runtime::{Reference, Rule, Runtime, Side, Value};
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::Scope;

/// Carries on from a stack, with these words still to be moved onto it, the last first.
/// `is_assigned` says whether the latest reduction was an assignment.
pub fn run(
    runtime: &mut Runtime,
    words: &[Fragment],
    mut stack: Vec<Fragment>,
    mut is_assigned: bool,
) -> Result<Outcome> {
    let mut words = words.iter();
    loop {
        if let Some((rule, places)) = next_rule(stack.iter().rev().map(|(term, _)| term.category()))
        {
            limits::poll()?;
            let places = stack.len() - places.end..stack.len() - places.start;
            let mut fragments: SmallVec<[Fragment; 3]> =
                stack.drain(places.clone()).rev().collect();
            let span = fragments[0].1.through(&fragments[fragments.len() - 1].1);
            let value = match (&stack[..], words.as_slice().last()) {
                (&[(Term::Copula(scope), _)], Some(&(Term::Target(target), _)))
                    if let Some(noun) = update(runtime, (target, scope), &mut fragments) =>
                {
                    noun.into()
                }
                _ => reduce_observed(runtime, rule, fragments)?,
            };
            stack.insert(places.start, (Term::Value(value), span));
            is_assigned = rule == Rule::Assignment;
        } else if let Some((word, span)) = words.next_back() {
            stack.push((
                resolve(runtime, word, span).map_err(|error| error.at(span))?,
                span.clone(),
            ));
        } else {
            return match &stack[..] {
                [(Term::Mark, _)] => Ok(Outcome::Nothing),
                [(Term::Value(value), _), (Term::Mark, _)] => {
                    Ok(Outcome::new(value.clone(), is_assigned))
                }
                _ => Err(syntax_error(stack.iter().rev().skip(1))),
            };
        }
    }
}

/// The result of a dyad, if it could be made in the buffer of the name that it is assigned to.
fn update(
    runtime: &mut Runtime,
    target: (Reference, Scope),
    fragments: &mut [Fragment],
) -> Option<Noun> {
    use Value::{Noun, Verb};
    let [(Term::Value(Noun(x)), _), (Term::Value(Verb(verb)), _), (Term::Value(Noun(y)), _)] =
        fragments
    else {
        return None;
    };
    let side = verb.updated_side().filter(|_| runtime.is_optimising())?;
    let (own, other) = if side == Side::Left { (x, &*y) } else { (y, &*x) };
    runtime.update_name(target, own, |held| verb.update(held, other))
}

fn resolve(runtime: &mut Runtime, word: &Term, span: &Span) -> Result<Term> {
    Ok(match *word {
        Term::Name(reference) => Term::Value(runtime.fetch(reference, Some(span))?),
        Term::Erasing(Reference { name, .. }) => {
            let value = runtime.lookup(name)?.ok_or(Cause::Undefined(name))?;
            runtime.erase(name)?;
            Term::Value(value)
        }
        Term::Operand(reference, ref verb) => {
            let noun = runtime.find(reference).filter(|operand| operand.as_noun().is_some());
            Term::Value(noun.unwrap_or(verb).clone())
        }
        _ => word.clone(),
    })
}

fn reduce_observed(
    runtime: &mut Runtime,
    rule: Rule,
    fragments: SmallVec<[Fragment; 3]>,
) -> Result<Value> {
    if runtime.observer().is_none() {
        return reduce(runtime, rule, fragments);
    }
    let seen: Vec<_> =
        fragments.iter().map(|(term, span)| (term.value().cloned(), span.clone())).collect();
    if let Some(observer) = runtime.observer() {
        observer.reducing(rule, &seen);
    }
    let result = reduce(runtime, rule, fragments)?;
    if let Some(observer) = runtime.observer() {
        observer.reduced(rule, &seen, &result);
    }
    Ok(result)
}

/// Carries out a rule on the fragments that it matched, given from the left.
pub fn reduce(
    runtime: &mut Runtime,
    rule: Rule,
    fragments: SmallVec<[Fragment; 3]>,
) -> Result<Value> {
    use Value::{Modifier, Noun, Verb};
    if rule == Rule::Train {
        let parts: SmallVec<[Value; 3]> =
            fragments.iter().filter_map(|(term, _)| term.value().cloned()).collect();
        let span = fragments[0].1.through(&fragments[fragments.len() - 1].1);
        let train = trains::train(runtime, &parts, Some(span))?;
        return train.ok_or_else(|| syntax_error(fragments.iter()));
    }
    let span = fragments[0].1.clone();
    let mut terms = fragments.into_iter().map(|(term, _)| term);
    let mut next = || terms.next().unwrap_or(Term::Mark);
    match (next(), next(), next()) {
        (Term::Value(Verb(verb)), Term::Value(Noun(y)), Term::Mark) => {
            verb.run(runtime, None, y).map(Noun)
        }
        (Term::Value(Noun(x)), Term::Value(Verb(verb)), Term::Value(Noun(y))) => {
            verb.run(runtime, Some(x), y).map(Noun)
        }
        (Term::Value(left), Term::Value(Modifier(modifier)), right) => {
            modifier.apply(runtime, left, right.value().cloned())
        }
        (Term::Open, Term::Value(value), _) => Ok(value),
        (target, Term::Copula(scope), Term::Value(value)) => {
            match target {
                Term::Target(reference) => runtime.assign(reference, scope, value.clone()),
                Term::Value(Noun(names)) => assign_by_noun(runtime, &names, scope, &value),
                Term::ReadOnly(name) => Err(Cause::ReadOnly(name).into()),
                _ => Err(syntax_error([].iter())),
            }
            .map_err(|error| error.at(&span))?;
            Ok(value)
        }
        _ => Err(syntax_error([].iter())),
    }
}

#[cold]
fn syntax_error<'a>(fragments: impl Iterator<Item = &'a Fragment>) -> Error {
    let fragments = fragments.map(|(term, span)| (term.value().map(Value::part), span.clone()));
    Cause::Syntax { fragments: fragments.collect() }.into()
}
