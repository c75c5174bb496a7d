//! The conjunction `^:`, which applies a verb some number of times.

use super::ambivalent::ambivalent;
use super::gerund;
use crate::array::{Assembly, assemble, collect, filled, matches, try_collect};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::inverses::Inverse;
use crate::machine::runtime::{Action, Derivation, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::Primitive;

/// The count that means "until nothing changes".
const ENDLESS: u64 = i64::MAX as u64;
const COUNTS: &str = "whole numbers, a boxed whole number, a verb that gives these, or a gerund";

/// `u^:n`, `u^:v` and ``u^:(v0`v1`v2)``
pub fn power(runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Derivation> {
    let verb = u.verb(Argument::LeftOperand)?;
    let Value::Noun(n) = v else {
        return Ok(counted_by(Repeated::new(verb), v.verb(Argument::RightOperand)?).into());
    };
    Ok(match n.as_integer() {
        Some(0) => runtime.primitive(Primitive::Right)?.into(),
        Some(1) => u.clone().into(),
        _ if is_gerund(n) => {
            let operands = (Repeated::new(verb), gerund_verbs(runtime, n)?);
            ambivalent(operands, |(u, verbs), runtime, x, y| u.by_gerund(runtime, verbs, x, y))
                .into()
        }
        _ if n.scalar::<f64>().is_ok_and(f64::is_nan) => while_loop(&verb)?.into(),
        _ => ambivalent((Repeated::new(verb), Counts::of(n)?), |(u, counts), runtime, x, y| {
            u.apply(runtime, counts, x, y)
        })
        .into(),
    })
}

/// How often to apply a verb. A negative count asks for its inverse.
enum Counts {
    One(i64),
    /// An array of counts, and its shape.
    Many(Vec<i64>, Vec<usize>),
    /// Every count from 0 up to this one, but not including it.
    Below(i64),
}

impl Counts {
    fn of(n: &Noun) -> Result<Counts> {
        let unsuitable = || Error::domain(Argument::RightOperand, COUNTS);
        let whole = |n: &Noun| match n.saturated_integers() {
            Ok(counts) if !counts.is_empty() => collect(counts.iter().copied()),
            _ => Err(unsuitable()),
        };
        Ok(match n.slice::<Noun>() {
            Some([contents]) if n.rank() == 0 => match contents.rank() {
                _ if contents.is_empty() => Counts::Below(i64::MAX),
                0 if contents.kind().is_numeric() => match whole(contents)?[0] {
                    0 => return Err(unsuitable()),
                    count => Counts::Below(count),
                },
                _ => return Err(Error::length(Argument::RightOperand, COUNTS)),
            },
            _ if n.rank() == 0 => Counts::One(whole(n)?[0]),
            _ => Counts::Many(whole(n)?, n.shape().into()),
        })
    }
}

struct Repeated {
    verb: Verb,
    inverse: Inverse,
}

impl Repeated {
    fn new(verb: Verb) -> Repeated {
        Repeated { inverse: Inverse::of(verb.clone()), verb }
    }

    #[inline]
    fn by_noun(&self, runtime: &mut Runtime, n: &Noun, x: Option<Noun>, y: Noun) -> Result<Noun> {
        match n.as_integer() {
            Some(0) => Ok(y),
            Some(1) => self.verb.apply(runtime, x, y),
            _ if is_gerund(n) => {
                let verbs = gerund_verbs(runtime, n)?;
                self.by_gerund(runtime, &verbs, x, y)
            }
            _ => self.apply(runtime, &Counts::of(n)?, x, y),
        }
    }

    /// The last verb of the gerund makes the right argument, the one before it the count, and any
    /// before that the left argument.
    fn by_gerund(
        &self,
        runtime: &mut Runtime,
        verbs: &[Verb],
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Noun> {
        limits::descend()?;
        let needed = verbs.iter().rev().take(if x.is_some() { 3 } else { 2 });
        let made = try_collect(needed.map(|verb| verb.apply(runtime, x.clone(), y.clone())))?;
        self.by_noun(runtime, &made[1], made.get(2).cloned().or(x), made[0].clone())
    }

    fn apply(&self, runtime: &mut Runtime, n: &Counts, x: Option<Noun>, y: Noun) -> Result<Noun> {
        match *n {
            Counts::One(count) => {
                self.step(runtime, count < 0, x)?.repeat(runtime, count.unsigned_abs(), y)
            }
            Counts::Below(count) => {
                self.step(runtime, count < 0, x)?.trace(runtime, count.unsigned_abs(), y)
            }
            Counts::Many(ref counts, ref frame) => {
                assemble(frame, &self.at_counts(runtime, counts, x, y)?, None)
            }
        }
    }

    /// The result for each count. The verb is applied only as often as the largest needs.
    fn at_counts(
        &self,
        runtime: &mut Runtime,
        counts: &[i64],
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Vec<Noun>> {
        let mut order = collect(0..counts.len())?;
        order.sort_by_key(|&place| (counts[place] < 0, counts[place].unsigned_abs()));
        let mut results = filled(counts.len(), y.clone())?;
        for places in order.chunk_by(|&one, &other| (counts[one] < 0) == (counts[other] < 0)) {
            let step = self.step(runtime, counts[places[0]] < 0, x.clone())?;
            let (mut done, mut result) = (0, y.clone());
            for &place in places {
                let count = counts[place].unsigned_abs();
                if count > done {
                    let more = if count >= ENDLESS { ENDLESS } else { count - done };
                    (done, result) = (count, step.repeat(runtime, more, result)?);
                }
                results[place] = result.clone();
            }
        }
        Ok(results)
    }

    fn step(&self, runtime: &mut Runtime, is_inverse: bool, x: Option<Noun>) -> Result<Iteration> {
        let (verb, x) =
            if is_inverse { self.inverse.given(runtime, x)? } else { (self.verb.clone(), x) };
        Ok(Iteration { verb, x, is_inverse })
    }
}

/// One application of a verb or of its inverse, with its left argument.
struct Iteration {
    verb: Verb,
    x: Option<Noun>,
    is_inverse: bool,
}

impl Iteration {
    #[inline]
    fn once(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        limits::poll()?;
        match self.is_inverse {
            // An inverse is no part of the verb that is running, so a `$:` in it means itself.
            true => self.verb.run(runtime, self.x.clone(), y),
            false => self.verb.apply(runtime, self.x.clone(), y),
        }
    }

    fn repeat(&self, runtime: &mut Runtime, count: u64, mut y: Noun) -> Result<Noun> {
        if count < ENDLESS {
            return (0..count).try_fold(y, |y, _| self.once(runtime, y));
        }
        loop {
            let next = self.once(runtime, y.clone())?;
            if matches(&y, &next)? {
                return Ok(next);
            }
            y = next;
        }
    }

    /// `y` and what follows from it, `count` values in all.
    fn trace(&self, runtime: &mut Runtime, count: u64, mut y: Noun) -> Result<Noun> {
        let longest = self.longest_chain();
        let mut results = Assembly::new(0);
        for done in 1.. {
            results.push(y.clone())?;
            if done == count {
                break;
            }
            let next = self.once(runtime, y.clone())?;
            if count >= ENDLESS && matches(&y, &next)? {
                break;
            }
            if count >= ENDLESS && done > longest {
                return Err(Error::limit(Argument::Left, "links that lead to an end, not a ring"));
            }
            y = next;
        }
        results.finish_list()
    }

    /// Following the links in a list with `{` either ends within so many steps, or never does.
    fn longest_chain(&self) -> u64 {
        let is_from = |u: &Value| u.primitive() == Some(Primitive::From);
        let links = match (&self.x, self.verb.form().derivation()) {
            (Some(links), Some((Primitive::Reflex, u, _))) if is_from(u) => links,
            (None, Some((Primitive::Compose, u, Some(Value::Noun(links))))) if is_from(u) => links,
            _ => return u64::MAX,
        };
        if links.rank() == 1 { links.len() as u64 + 2 } else { u64::MAX }
    }
}

fn counted_by(u: Repeated, v: Verb) -> Action {
    ambivalent((u, v), |(u, v), runtime, x, y| {
        let n = v.apply(runtime, x.clone(), y.clone())?;
        u.by_noun(runtime, &n, x, y)
    })
}

fn is_gerund(n: &Noun) -> bool {
    n.has_boxes() && n.rank() > 0
}

fn gerund_verbs(runtime: &mut Runtime, gerund: &Noun) -> Result<Vec<Verb>> {
    if !matches!(gerund.len(), 2 | 3) {
        return Err(Error::length(Argument::RightOperand, "a gerund of two verbs or three"));
    }
    gerund::verbs(runtime, gerund)
}

/// `u^:v^:_.` applies `u` while `v` gives 1, whether or not anything changes.
fn while_loop(conditional: &Verb) -> Result<Action> {
    let Some((Primitive::Power, Value::Verb(u), Some(Value::Verb(v)))) =
        conditional.form().derivation()
    else {
        return Err(Error::domain(Argument::RightOperand, COUNTS));
    };
    Ok(ambivalent((u.clone(), v.clone()), |(u, v), runtime, x, mut y| {
        let unsuitable = |_| Error::domain(Argument::RightOperand, "a test that gives 0 or 1");
        while v.apply(runtime, x.clone(), y.clone())?.scalar::<bool>().map_err(unsuitable)? {
            limits::poll()?;
            y = u.apply(runtime, x.clone(), y)?;
        }
        Ok(y)
    }))
}
