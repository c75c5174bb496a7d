//! Making complex numbers, and taking them apart.

use super::arithmetic::{numbers, times};
use super::powers::exponential;
use crate::array::{Convert, agree, allocate, atom_count};
use crate::error::Result;
use crate::kernels::atomic::{Operation, quick, quick_monad};
use crate::kernels::scalar::complex::{self, flagged, turned};
use crate::noun::{Complex, Kind, Noun, Shape, for_kind};

pub static COMPLEX: Operation =
    Operation::new(&[&quick(|x, y| complex::plus(x, &turned(y)), |x, y| flagged(x + turned(&y)))]);

static IMAGINARY: Operation = Operation::new(&[&quick_monad(|_, y| (turned(&y), 0))]);

pub fn real_and_imaginary(y: &Noun) -> Result<Noun> {
    let y = numbers(y.clone())?;
    match y.kind() {
        Kind::Complex => split(&y, |number: &Complex| [number.re, number.im]),
        kind => for_kind!(kind, T => split(&y, with_zero::<T>)),
    }
}

fn with_zero<T: Convert>(number: &T) -> [T; 2] {
    [number.clone(), T::fill()]
}

pub fn length_and_angle(y: &Noun) -> Result<Noun> {
    split(y, |number| [complex::magnitude(number), complex::angle(number)])
}

/// Two parts for each atom, along a new last axis.
fn split<A: Convert, R: Convert>(y: &Noun, parts: impl Fn(&A) -> [R; 2]) -> Result<Noun> {
    let shape: Shape = y.shape().iter().copied().chain([2]).collect();
    let mut results = allocate(atom_count(&shape)?)?;
    results.extend(y.atoms()?.iter().flat_map(parts));
    Ok(Noun::new(&shape, results))
}

pub fn imaginary(y: Noun) -> Result<Noun> {
    IMAGINARY.monad(y)
}

pub fn complex(x: Noun, y: Noun) -> Result<Noun> {
    // As in `x + j. y`, `y` must be numbers even if there is nothing to add it to.
    let y = if x.is_empty() { numbers(y)? } else { y };
    COMPLEX.dyad(x, y)
}

/// `r. y`: the point at this angle on the unit circle.
pub fn angle(y: &Noun) -> Result<Noun> {
    exponential(imaginary(y.clone())?)
}

pub fn polar(x: &Noun, y: &Noun) -> Result<Noun> {
    agree(x.shape(), y.shape())?;
    times(x.clone(), angle(y)?)
}
