//! `m H. n`: the hypergeometric series, in which each term is the one before times `y`, times the
//! product of `m + k`, divided by the product of `n + k` and by `k + 1`.

use crate::error::{Argument, Cause, Error, Result};
use crate::limits;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Complex, Noun};
use crate::vocabulary::Ranks;

/// A series that has not settled after this many terms is taken not to converge.
const MOST_TERMS: i64 = 1_000_000;

/// The factors above or below the line.
enum Factors {
    Rising(Vec<Complex>),
    /// A verb that gives, for each `k`, what stands for the whole rising product.
    Computed(Verb),
}

impl Factors {
    fn new(operand: &Value, argument: Argument) -> Result<Factors> {
        match operand.as_noun() {
            None => operand.verb(argument).map(Factors::Computed),
            Some(noun) if noun.rank() > 1 => Err(Error::rank(argument, "a list of numbers")),
            Some(noun) => Ok(Factors::Rising(noun.atoms()?.into_owned())),
        }
    }

    /// What carries over from term `step` to all the later ones.
    fn growth(&self, step: i64) -> Complex {
        match self {
            Factors::Rising(starts) => starts.iter().fold(Complex::ONE, |product, start| {
                scaled(product, start + step as f64, Complex::ONE)
            }),
            Factors::Computed(_) => Complex::ONE,
        }
    }

    /// What applies to term `step` alone.
    fn weight(&self, runtime: &mut Runtime, step: i64) -> Result<Complex> {
        match self {
            Factors::Rising(_) => Ok(Complex::ONE),
            Factors::Computed(verb) => verb.monad(runtime, Noun::atom(step))?.scalar(),
        }
    }
}

/// Complex arithmetic would turn an infinite real into a number with no value.
fn scaled(term: Complex, factor: Complex, divisor: Complex) -> Complex {
    match [term, factor, divisor].iter().all(|number| number.im == 0.0) {
        true => (term.re * (factor.re / divisor.re)).into(),
        false => term * (factor / divisor),
    }
}

pub fn hypergeometric(_runtime: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let mut factors =
        [Factors::new(u, Argument::LeftOperand)?, Factors::new(v, Argument::RightOperand)?];
    if let [Factors::Rising(above), Factors::Rising(below)] = &mut factors {
        cancel(above, below);
    }
    let action = Action::new(
        factors,
        |factors, runtime, y| sum(factors, runtime, i64::MAX, &y),
        |factors, runtime, x, y| match x.saturated_integers()?[0] {
            ..0 => Err(Error::domain(Argument::Left, "a number of terms, so not negative")),
            terms => sum(factors, runtime, terms, &y),
        },
    );
    Ok(action.ranked(Ranks::all(0)))
}

/// Removes the factors that are on both sides of the line, which might come to `0 % 0`.
fn cancel(above: &mut Vec<Complex>, below: &mut Vec<Complex>) {
    above.retain(|start| {
        below.iter().position(|other| other == start).map(|place| below.remove(place)).is_none()
    });
}

/// The sum of some terms, or with `i64::MAX`, of as many as make a difference.
fn sum([above, below]: &[Factors; 2], runtime: &mut Runtime, terms: i64, y: &Noun) -> Result<Noun> {
    let y = y.scalar::<Complex>()?;
    let (mut sum, mut term) = (Complex::ZERO, Complex::ONE);
    for step in 0..terms {
        limits::poll()?;
        let before = sum;
        let weight = above.weight(runtime, step)?;
        sum += scaled(term, weight, below.weight(runtime, step)?);
        if sum.is_nan() {
            return Err(Cause::Indeterminate.into());
        }
        let has_settled = sum == before && weight != Complex::ZERO;
        if step + 1 == terms || term == Complex::ZERO || terms == i64::MAX && has_settled {
            break;
        }
        if terms == i64::MAX && step > MOST_TERMS {
            return Err(Error::limit(Argument::Right, "a number at which the series converges"));
        }
        let factor = scaled(y, above.growth(step), Complex::ONE);
        term = scaled(term, factor, below.growth(step) * (step + 1) as f64);
    }
    Ok(if sum.im == 0.0 { Noun::atom(sum.re) } else { Noun::atom(sum) })
}
