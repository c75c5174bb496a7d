//! Formulas: what a sentence or a verb does with scalars, as a tree of closures that needs no
//! registers, frames, ranks or errors.
//!
//! A formula has no effects. It declines whatever is out of the ordinary, and the sentence or the
//! verb then runs from its start in the usual way.

use std::rc::Rc;

use super::atoms::{from_table, on_list, on_scalar, on_scalars, with_list};
use super::{Form, Reference, Runtime, Value, Verb};
use crate::limits;
use crate::noun::{Atom, Noun, Scalar};
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::monads::*;

/// An expression on scalars. It has no effects, and gives the plain evaluator's bits or else nothing.
#[derive(Clone)]
#[repr(u8)]
pub enum Formula {
    Slot(usize),
    Constant(Scalar),
    /// `y` is 0 and `x` is 1, as in a frame.
    Argument(usize),
    Work(Rc<Work>),
    Named(Reference),
    /// A constant to select from.
    List(Noun),
    /// `i , j`, and `< i , j`, which have no value but to select with.
    Pair(Rc<[Formula; 2]>),
    BoxedPair(Rc<[Formula; 2]>),
}

type Work = dyn Fn(&Runtime, &Environment) -> Option<Scalar>;

/// A verb that a formula applies.
pub enum Callee {
    /// A part of a larger verb.
    Part(Verb),
    /// A verb that a `$:` in it stands for.
    Whole(Verb),
    Named(Reference),
    /// `$:`
    Itself,
}

/// What the leaves of a formula mean.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    arguments: [Scalar; 2],
    /// What `$:` stands for, unless that is the runtime's running verb.
    whole: Option<&'a Verb>,
    /// In the body of an explicit verb, the value of the latest sentence and the environment before that.
    latest: Option<&'a (Scalar, &'a Environment<'a>)>,
    calls: usize,
    sees_locals: bool,
}

impl Environment<'_> {
    /// The environment of a sentence, which has no arguments.
    pub const SENTENCE: &'static Environment<'static> = &Environment {
        arguments: [Scalar::Boolean(0); 2],
        whole: None,
        latest: None,
        calls: 0,
        sees_locals: true,
    };

    /// The environment in which a verb is applied from this one.
    #[inline(always)]
    pub(super) fn inside(&self, verb: &Verb, x: Scalar, y: Scalar) -> Self {
        // An explicit verb does not see its caller's local names.
        let sees_locals = self.sees_locals && !matches!(verb.form(), Form::Explicit(_));
        Environment {
            arguments: [y, x],
            whole: self.whole,
            latest: None,
            calls: self.calls + 1,
            sees_locals,
        }
    }

    #[inline(always)]
    fn find<'a>(&self, runtime: &'a Runtime, reference: Reference) -> Option<&'a Value> {
        if self.sees_locals { runtime.find(reference) } else { runtime.find_global(reference.name) }
    }
}

fn work(work: impl Fn(&Runtime, &Environment) -> Option<Scalar> + 'static) -> Formula {
    Formula::Work(Rc::new(work))
}

/// Compiles an expression once for each of the commonest primitives, with no choice of primitive
/// left in it, and once for the rest. In it, the primitive's name is a function that gives it.
macro_rules! specialised {
    ($primitive:ident in $($common:ident)* => $expression:block) => {
        match $primitive {
            $($common => {
                let $primitive = || $common;
                $expression
            })*
            other => {
                let $primitive = move || other;
                $expression
            }
        }
    };
}

impl Formula {
    pub const X: Formula = Formula::Argument(1);
    pub const Y: Formula = Formula::Argument(0);

    #[inline(always)]
    pub fn value(&self, runtime: &Runtime, environment: &Environment) -> Option<Scalar> {
        match self {
            Formula::Slot(slot) => runtime.slot(*slot).as_ref()?.as_noun()?.as_scalar(),
            Formula::Argument(place) => Some(environment.arguments[place & 1]),
            Formula::Work(work) => work(runtime, environment),
            _ => self.rarer_value(runtime, environment),
        }
    }

    #[inline(never)]
    fn rarer_value(&self, runtime: &Runtime, environment: &Environment) -> Option<Scalar> {
        match self {
            Formula::Constant(scalar) => Some(*scalar),
            _ => self.noun(runtime, environment)?.as_scalar(),
        }
    }

    /// The noun that a leaf stands for, which may be an array.
    #[inline(always)]
    fn noun<'a>(&'a self, runtime: &'a Runtime, environment: &Environment) -> Option<&'a Noun> {
        match self {
            Formula::Slot(slot) => runtime.slot(*slot).as_ref()?.as_noun(),
            Formula::Named(reference) => environment.find(runtime, *reference)?.as_noun(),
            Formula::List(list) => Some(list),
            _ => None,
        }
    }

    pub fn constant(noun: &Noun) -> Formula {
        noun.as_scalar().map_or_else(|| Formula::List(noun.clone()), Formula::Constant)
    }

    /// A primitive that is applied to these, unless it would always decline.
    pub fn primitive(primitive: Primitive, x: Option<Formula>, y: Formula) -> Option<Formula> {
        match (x, primitive, y) {
            (Some(x), Append, y) => Some(Formula::Pair(Rc::new([x, y]))),
            (None, Less, Formula::Pair(pair)) => Some(Formula::BoxedPair(pair)),
            (Some(Formula::BoxedPair(pair)), From, table) => {
                Some(work(move |runtime, environment| {
                    let index = |axis: usize| pair[axis].value(runtime, environment)?.as_integer();
                    from_table(index(0)?, index(1)?, table.noun(runtime, environment)?)
                }))
            }
            (Some(x), _, y) => Formula::dyad(primitive, x, y),
            (None, _, y) => Formula::monad(primitive, y),
        }
    }

    fn monad(primitive: Primitive, y: Formula) -> Option<Formula> {
        if on_list(primitive, &Noun::text("a")).is_some() {
            return Some(work(move |runtime, environment| {
                on_list(primitive, y.noun(runtime, environment)?)
            }));
        }
        SAMPLES.iter().find_map(|&sample| on_scalar(primitive, sample))?;
        Some(specialised!(primitive in INCREMENT DECREMENT FLOOR HALVE MAGNITUDE => {
            work(move |runtime, environment| on_scalar(primitive(), y.value(runtime, environment)?))
        }))
    }

    fn dyad(primitive: Primitive, x: Formula, y: Formula) -> Option<Formula> {
        if let From | Member | Integers = primitive {
            let (scalar, list) = if primitive == Integers { (y, x) } else { (x, y) };
            return Some(work(move |runtime, environment| {
                with_list(
                    primitive,
                    scalar.value(runtime, environment)?,
                    list.noun(runtime, environment)?,
                )
            }));
        }
        SAMPLES.iter().find_map(|&sample| on_scalars(primitive, sample, sample))?;
        let formula = specialised!(
            primitive in Plus Minus Times Divide Residue Equal Less AtMost Greater AtLeast => {
                Formula::on_both(x, y, move |x, y| on_scalars(primitive(), x, y))
            }
        );
        Some(formula)
    }

    fn on_both(
        x: Formula,
        y: Formula,
        dyad: impl Fn(Scalar, Scalar) -> Option<Scalar> + 'static,
    ) -> Formula {
        match (x, y) {
            (Formula::Constant(x), y) => {
                work(move |runtime, environment| dyad(x, y.value(runtime, environment)?))
            }
            (x, Formula::Constant(y)) => {
                work(move |runtime, environment| dyad(x.value(runtime, environment)?, y))
            }
            (x, y) => work(move |runtime, environment| {
                let y = y.value(runtime, environment)?;
                dyad(x.value(runtime, environment)?, y)
            }),
        }
    }

    /// A function of two integers.
    pub fn on_integers(
        x: Formula,
        y: Formula,
        function: impl Fn(i64, i64) -> Option<i64> + 'static,
    ) -> Formula {
        Formula::on_both(x, y, move |x, y| {
            function(x.as_integer()?, y.as_integer()?).map(Scalar::from)
        })
    }

    /// One of the choices, by its place.
    pub fn choice(place: Formula, choices: Vec<Formula>) -> Formula {
        work(move |runtime, environment| {
            let place = usize::try_from(place.value(runtime, environment)?.as_integer()?).ok()?;
            choices.get(place)?.value(runtime, environment)
        })
    }

    pub fn branch(test: Formula, if_so: Formula, if_not: Formula) -> Formula {
        work(move |runtime, environment| match test.value(runtime, environment)?.as_integer()? {
            0 => if_not.value(runtime, environment),
            _ => if_so.value(runtime, environment),
        })
    }

    /// A sentence in the body of an explicit verb, and what follows it.
    pub fn sequence(first: Formula, rest: Formula) -> Formula {
        work(move |runtime, environment| {
            let latest = Some(&(first.value(runtime, environment)?, environment));
            rest.value(runtime, &Environment { latest, ..*environment })
        })
    }

    /// The value of the sentence so many before the latest.
    pub fn earlier(steps_back: usize) -> Formula {
        work(move |_, environment| {
            let environment = (0..steps_back)
                .try_fold(environment, |environment, _| Some(environment.latest?.1))?;
            Some(environment.latest?.0)
        })
    }

    /// A verb's own formula, on the values of these.
    pub fn call(callee: Callee, x: Option<Formula>, y: Formula) -> Formula {
        work(move |runtime, environment| {
            let y = y.value(runtime, environment)?;
            let left = x.as_ref().map_or(Some(y), |x| x.value(runtime, environment))?;
            callee.apply(runtime, environment, x.is_some(), left, y)
        })
    }

    /// `x callee^:count y`
    pub fn power(callee: Callee, count: Formula, x: Option<Formula>, y: Formula) -> Formula {
        work(move |runtime, environment| {
            let mut y = y.value(runtime, environment)?;
            let left = x.as_ref().map_or(Some(y), |x| x.value(runtime, environment))?;
            let once = |y| callee.apply(runtime, environment, x.is_some(), left, y);
            let count = count.value(runtime, environment)?;
            if let Scalar::Boolean(bit) = count {
                return if bit == 0 {
                    Some(y)
                } else {
                    callee.apply(runtime, environment, x.is_some(), left, y)
                };
            }
            if count.atom() != Atom::Float(f64::INFINITY) {
                let count = count.as_integer().filter(|count| (0..i64::MAX).contains(count))?;
                return (0..count).try_fold(y, |y, _| once(y));
            }
            loop {
                let next = once(y)?;
                if on_scalars(Match, y, next)?.as_integer()? == 1 {
                    return Some(next);
                }
                y = next;
            }
        })
    }
}

const MOST_CALLS: usize = 1 << 16;

/// A primitive that declines all of these has no formula.
const SAMPLES: [Scalar; 3] =
    [Scalar::Integer(2), Scalar::FloatBits(2_f64.to_bits()), Scalar::Boolean(1)];

impl Callee {
    #[inline(always)]
    fn apply(
        &self,
        runtime: &Runtime,
        outer: &Environment,
        is_dyad: bool,
        x: Scalar,
        y: Scalar,
    ) -> Option<Scalar> {
        let verb = match self {
            Callee::Part(verb) | Callee::Whole(verb) => verb,
            Callee::Named(reference) => outer.find(runtime, *reference)?.as_verb()?,
            Callee::Itself => outer.whole.or(runtime.running.as_ref())?,
        };
        // Deep recursion is declined, since all of it would be done again if its last step were.
        if outer.calls > MOST_CALLS || limits::poll().is_err() || limits::descend().is_err() {
            return None;
        }
        let mut environment = outer.inside(verb, x, y);
        if !matches!(self, Callee::Part(_)) {
            environment.whole = Some(verb);
        }
        match (verb.backoff(is_dyad).ready(), verb.primitive()) {
            (Some(formula), _) => formula.value(runtime, &environment),
            (None, primitive) if is_dyad => on_scalars(primitive?, x, y),
            (None, primitive) => on_scalar(primitive?, y),
        }
    }
}
