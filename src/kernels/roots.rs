//! The roots of a polynomial, whose coefficients are given lowest power first.
//!
//! Aberth's iteration finds all the roots at once, but loses accuracy on repeated ones. So where the
//! coefficients are fractions, repeated factors and rational roots are first divided out exactly.

use dashu_base::{Gcd, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::array::{collect, filled};
use crate::error::Result;
use crate::limits;
use crate::noun::Complex;

const MOST_SWEEPS: usize = 500;
/// Above this degree, the fractions in Euclid's algorithm grow too long to be worth it.
const MOST_EXACT_DEGREE: usize = 40;

/// The roots of a polynomial whose last coefficient is not zero, in no order.
pub fn approximate(coefficients: &[Complex]) -> Result<Vec<Complex>> {
    let zeros =
        coefficients.iter().take_while(|&&coefficient| coefficient == Complex::ZERO).count();
    let coefficients = &coefficients[zeros..];
    let degree = coefficients.len() - 1;
    let radius =
        ((coefficients[0].norm().ln() - coefficients[degree].norm().ln()) / degree as f64).exp();
    // The odd angle keeps the guesses off any line of symmetry.
    let angle = |index: usize| 0.4 + std::f64::consts::TAU * index as f64 / degree as f64;
    let mut roots = collect((0..degree).map(|index| Complex::from_polar(radius, angle(index))))?;
    let mut is_settled = filled(degree, false)?;
    for _ in 0..MOST_SWEEPS {
        for index in 0..degree {
            if is_settled[index] {
                continue;
            }
            limits::poll()?;
            let root = roots[index];
            let (slope, is_noise) = logarithmic_slope(coefficients, root);
            let others = roots.iter().filter(|&&other| other != root);
            let step = (slope - others.map(|other| (root - other).finv()).sum::<Complex>()).finv();
            roots[index] -= if step.is_finite() { step } else { Complex::ZERO };
            is_settled[index] = is_noise;
        }
        if !is_settled.contains(&false) {
            break;
        }
    }
    roots.resize(degree + zeros, Complex::ZERO);
    Ok(roots)
}

/// The derivative over the value, and whether the value is lost in rounding. Outside the unit circle
/// the reversed polynomial is used, so that powers cannot overflow.
fn logarithmic_slope(coefficients: &[Complex], at: Complex) -> (Complex, bool) {
    let (degree, is_outside) = (coefficients.len() - 1, at.norm_sqr() > 1.0);
    let point = if is_outside { at.finv() } else { at };
    let (mut value, mut slope, mut size, radius) =
        (Complex::ZERO, Complex::ZERO, 0.0, point.norm());
    for index in 0..=degree {
        let coefficient = coefficients[if is_outside { index } else { degree - index }];
        slope = slope * point + value;
        value = value * point + coefficient;
        size = size * radius + coefficient.l1_norm();
    }
    let ratio = slope.fdiv(value);
    let ratio = if is_outside { point * (degree as f64 - point * ratio) } else { ratio };
    (ratio, value.l1_norm() <= 4.0 * f64::EPSILON * size)
}

/// The rational roots that can be found, and the others, of which each that is not real stands for
/// itself and its conjugate.
pub fn of_fractions(coefficients: &[RBig]) -> Result<(Vec<RBig>, Vec<Complex>)> {
    let (mut exact, mut inexact) = (Vec::new(), Vec::new());
    let mut rest = monic(coefficients.to_vec());
    while rest.len() > 1 {
        let repeated = repeated_part(&rest)?;
        let mut simple = divide(rest, &repeated)?.0;
        rest = repeated;
        while simple.len() > 1 {
            let floats = simple.iter().map(|coefficient| coefficient.to_f64().value().into());
            let roots = approximate(&collect(floats)?)?;
            let (found, denominator) = (exact.len(), common_denominator(&simple));
            for candidate in roots.iter().filter_map(|root| nearest(root.re, &denominator)) {
                limits::poll()?;
                if might_be_root(&candidate, &simple[0], &denominator) {
                    let (quotient, remainder) = divide(simple.clone(), &[-&candidate, RBig::ONE])?;
                    if remainder.is_empty() {
                        simple = quotient;
                        exact.push(candidate);
                    }
                }
            }
            if exact.len() == found {
                inexact.extend(upper_half(roots));
                break;
            }
        }
    }
    Ok((exact, inexact))
}

pub fn common_denominator(fractions: &[RBig]) -> UBig {
    let denominators = fractions.iter().map(RBig::denominator);
    denominators.fold(UBig::ONE, |common, next| next / next.gcd(&common) * common)
}

fn nearest(float: f64, denominator: &UBig) -> Option<RBig> {
    let scaled = RBig::try_from(float).ok()? * denominator;
    Some(RBig::from_parts(scaled.round(), denominator.clone()))
}

/// The numerator of a rational root divides the constant term, once all terms are made whole.
fn might_be_root(candidate: &RBig, constant: &RBig, denominator: &UBig) -> bool {
    let constant = (constant * denominator).numerator().unsigned_abs();
    constant.is_zero()
        || !candidate.is_zero() && (constant % candidate.numerator().unsigned_abs()).is_zero()
}

/// A root of a real polynomial is real unless another is nearer to its conjugate than it is.
fn upper_half(mut roots: Vec<Complex>) -> Vec<Complex> {
    let mut kept = Vec::new();
    while let Some(root) = roots.pop() {
        let distance = |index: &usize| (roots[*index] - root.conj()).l1_norm();
        let partner =
            (0..roots.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        kept.push(match partner.filter(|partner| distance(partner) < root.im.abs()) {
            Some(partner) => {
                Complex::new((root.re + roots.swap_remove(partner).re) / 2.0, root.im.abs())
            }
            None => root.re.into(),
        });
    }
    kept
}

/// The greatest common divisor of a polynomial and its derivative.
fn repeated_part(polynomial: &[RBig]) -> Result<Vec<RBig>> {
    if polynomial.len() > MOST_EXACT_DEGREE + 1 {
        return Ok(vec![RBig::ONE]);
    }
    let derivative =
        polynomial.iter().enumerate().skip(1).map(|(power, term)| term * UBig::from(power));
    let (mut larger, mut smaller) = (polynomial.to_vec(), monic(derivative.collect()));
    while !smaller.is_empty() {
        (smaller, larger) = (monic(divide(larger, &smaller)?.1), smaller);
    }
    Ok(larger)
}

fn monic(mut polynomial: Vec<RBig>) -> Vec<RBig> {
    if let Some(leading) = polynomial.last().cloned() {
        polynomial.iter_mut().for_each(|term| *term /= &leading);
    }
    polynomial
}

/// The quotient by a monic divisor, and the remainder without its leading zeros.
fn divide(mut terms: Vec<RBig>, divisor: &[RBig]) -> Result<(Vec<RBig>, Vec<RBig>)> {
    let degree = divisor.len() - 1;
    for top in (degree..terms.len()).rev() {
        limits::poll()?;
        let (lower, upper) = terms.split_at_mut(top);
        for (term, factor) in lower[top - degree..].iter_mut().zip(divisor) {
            *term -= factor * &upper[0];
        }
    }
    let quotient = terms.split_off(degree);
    while terms.pop_if(|term| term.is_zero()).is_some() {}
    Ok((quotient, terms))
}
