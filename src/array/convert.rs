//! Reading a noun's atoms as the type that a verb needs. A conversion never changes a value by
//! more than the standard tolerance, and an empty array converts to anything.

use std::borrow::Cow;

use dashu_ratio::RBig;
use multiversion::multiversion;

use super::{Tolerance, allocate, build, collect, extend};
use crate::error::{Cause, Error, Result};
use crate::noun::{Complex, Element, Extended, Kind, Noun, Rational, Symbol, append_all, for_kind};

/// An element type that the atoms of other types may be converted to.
pub trait Convert: Element {
    /// The atoms of a dense noun of another type, unless some have no such value.
    fn convert(_other: &Noun) -> Result<Option<Vec<Self>>> {
        Ok(None)
    }
}

impl Noun {
    /// The atoms as this type, converted if they must be.
    #[inline]
    pub fn atoms<T: Convert>(&self) -> Result<Cow<'_, [T]>> {
        match self.slice() {
            Some(atoms) => Ok(Cow::Borrowed(atoms)),
            None => self.converted().map(Cow::Owned),
        }
    }

    /// The atoms of a dense noun as this type. If they must be converted, they are kept in `room`.
    #[inline(always)]
    pub fn read<'a, T: Convert>(&'a self, room: &'a mut Option<Noun>) -> Option<&'a [T]> {
        match self.slice() {
            None => room.insert(self.widened(T::KIND)?).slice(),
            atoms => atoms,
        }
    }

    /// Adds the atoms, as this type, to a vector that has room for them.
    #[inline(always)]
    pub fn append_to<T: Convert>(&self, output: &mut Vec<T>) -> Result<()> {
        match self.slice() {
            Some(atoms) => extend(output, atoms),
            None => self.append_converted(output)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn append_converted<T: Convert>(&self, output: &mut Vec<T>) -> Result<()> {
        let widened = (self.rank() == 0).then(|| self.widened(T::KIND)).flatten();
        extend(output, &widened.as_ref().unwrap_or(self).atoms()?);
        Ok(())
    }

    #[inline(never)]
    fn widened(&self, kind: Kind) -> Option<Noun> {
        match (self.as_integer(), self.slice::<bool>(), kind) {
            (Some(integer), _, Kind::Integer) => Some(Noun::atom(integer)),
            (Some(integer), _, Kind::Float) => Some(Noun::atom(integer as f64)),
            (Some(integer), _, Kind::Extended) => Some(Noun::atom(Extended::from(integer))),
            (_, Some(bits), Kind::Integer) => {
                build(self.shape(), |output| widen_into(output, bits, i64::from)).ok()
            }
            (_, _, Kind::Float) if let Some(integers) = self.slice::<i64>() => {
                build(self.shape(), |output| widen_into(output, integers, to_float)).ok()
            }
            _ if self.is_sparse() => None,
            _ => self.to_kind(kind).ok(),
        }
    }

    fn converted<T: Convert>(&self) -> Result<Vec<T>> {
        if self.is_empty() {
            return Ok(Vec::new());
        }
        if self.is_sparse() {
            return Ok(self.dense()?.atoms()?.into_owned());
        }
        T::convert(self)?
            .ok_or_else(|| Cause::Inconvertible { found: self.clone(), wanted: T::KIND }.into())
    }

    /// A dense noun with the same values, stored as this type.
    pub fn to_kind(&self, kind: Kind) -> Result<Noun> {
        if self.kind() == kind {
            return self.dense();
        }
        for_kind!(kind, T => Ok(Noun::new(self.shape(), self.converted::<T>()?)))
    }

    /// The value of a noun that must be an atom.
    #[inline]
    pub fn scalar<T: Convert>(&self) -> Result<T> {
        if self.rank() > 0 {
            return Err(Cause::NotAnAtom { found: self.clone() }.into());
        }
        Ok(self.atoms::<T>()?[0].clone())
    }

    /// The value of a noun that must be one whole number.
    #[inline]
    pub fn integer(&self) -> Result<i64> {
        self.as_integer().map_or_else(|| self.scalar(), Ok)
    }

    /// Whole numbers, where `_` and `__` and whatever else is too large become `±i64::MAX`.
    pub fn saturated_integers(&self) -> Result<Cow<'_, [i64]>> {
        self.atoms().or_else(|error: Error| {
            let floats = self.atoms::<f64>().map_err(|_| error.clone())?;
            let saturate = |&float: &f64| match float.abs() >= INTEGER_BOUND {
                true => Some(i64::MAX * float.signum() as i64),
                false => float_to_integer(float),
            };
            floats.iter().map(saturate).collect::<Option<_>>().ok_or(error)
        })
    }

    /// Whether `if.` takes this as true: it does unless the first atom is zero.
    #[inline]
    pub fn is_true(&self) -> Result<bool> {
        match self.as_integer() {
            Some(integer) => Ok(integer != 0),
            None if self.is_empty() || !self.kind().is_numeric() => Ok(true),
            None => Ok(self.atom_at(0)?.scalar::<Complex>()? != Complex::ZERO),
        }
    }
}

/// `2 ^ 63`, the least float that is too large for an integer.
const INTEGER_BOUND: f64 = 9_223_372_036_854_775_808.0;

fn whole(float: f64) -> Option<f64> {
    let nearest = float.round_ties_even();
    Tolerance::STANDARD.equal(float, nearest).then_some(nearest)
}

fn float_to_integer(float: f64) -> Option<i64> {
    whole(float)
        .filter(|whole| (-INTEGER_BOUND..INTEGER_BOUND).contains(whole))
        .map(|whole| whole as i64)
}

fn real(number: Complex) -> Option<f64> {
    let is_real = number.im == 0.0
        || number.im.is_finite() && number.im.abs() <= Tolerance::STANDARD.0 * number.re.abs();
    is_real.then_some(number.re)
}

/// The fraction that a float stores. `x:` looks for a simpler one nearby instead.
fn float_to_rational(float: f64) -> Option<Rational> {
    match float {
        f64::INFINITY => Some(Rational::Infinity),
        f64::NEG_INFINITY => Some(Rational::NegativeInfinity),
        _ => RBig::try_from(float).ok().map(Rational::Finite),
    }
}

/// Converts by a rule that always succeeds, reading the noun as `S`.
fn widen<S: Convert, T>(noun: &Noun, rule: impl Fn(&S) -> T) -> Result<Option<Vec<T>>> {
    collect(noun.atoms::<S>()?.iter().map(rule)).map(Some)
}

/// The same, in vector registers.
fn widen_plain<S: Convert + Copy, T>(noun: &Noun, rule: impl Fn(S) -> T) -> Result<Option<Vec<T>>> {
    let mut output = allocate(noun.len())?;
    widen_into(&mut output, &noun.atoms()?, rule)?;
    Ok(Some(output))
}

#[multiversion(targets("x86_64+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn widen_into<S: Copy, T>(output: &mut Vec<T>, atoms: &[S], rule: impl Fn(S) -> T) -> Result<()> {
    append_all(output, atoms.iter(), |&atom| rule(atom));
    Ok(())
}

fn to_float(integer: i64) -> f64 {
    integer as f64
}

/// Converts by a rule that may fail, reading the noun as `S` if it can be.
fn narrow<S: Convert, T>(noun: &Noun, rule: impl Fn(&S) -> Option<T>) -> Result<Option<Vec<T>>> {
    let source = match noun.slice::<S>() {
        Some(atoms) => Cow::Borrowed(atoms),
        None => match S::convert(noun)? {
            Some(atoms) => Cow::Owned(atoms),
            None => return Ok(None),
        },
    };
    let mut atoms = allocate(source.len())?;
    atoms.extend(source.iter().map_while(rule));
    Ok((atoms.len() == source.len()).then_some(atoms))
}

impl Convert for bool {
    fn convert(other: &Noun) -> Result<Option<Vec<bool>>> {
        narrow(other, |&integer: &i64| matches!(integer, 0 | 1).then_some(integer == 1))
    }
}

impl Convert for i64 {
    fn convert(other: &Noun) -> Result<Option<Vec<i64>>> {
        match other.kind() {
            Kind::Boolean => widen_plain::<bool, _>(other, i64::from),
            Kind::Extended | Kind::Rational => narrow(other, |big: &Extended| big.try_into().ok()),
            Kind::Float | Kind::Complex => narrow(other, |&float: &f64| float_to_integer(float)),
            _ => Ok(None),
        }
    }
}

impl Convert for f64 {
    fn convert(other: &Noun) -> Result<Option<Vec<f64>>> {
        match other.kind() {
            Kind::Boolean => widen_plain::<bool, _>(other, f64::from),
            Kind::Integer => widen_plain(other, to_float),
            Kind::Extended => widen(other, |big: &Extended| big.to_f64().value()),
            Kind::Rational => widen(other, Rational::to_float),
            Kind::Complex => narrow(other, |&number: &Complex| real(number)),
            _ => Ok(None),
        }
    }
}

impl Convert for Complex {
    fn convert(other: &Noun) -> Result<Option<Vec<Complex>>> {
        match other.kind() {
            Kind::Boolean | Kind::Integer | Kind::Float => {
                widen_plain::<f64, _>(other, Complex::from)
            }
            _ => narrow(other, |&float: &f64| Some(float.into())),
        }
    }
}

impl Convert for Extended {
    fn convert(other: &Noun) -> Result<Option<Vec<Extended>>> {
        match other.kind() {
            Kind::Boolean | Kind::Integer => widen(other, |&integer: &i64| integer.into()),
            Kind::Rational => narrow(other, |fraction: &Rational| fraction.whole().cloned()),
            _ => narrow(other, |&float: &f64| float_to_rational(whole(float)?)?.whole().cloned()),
        }
    }
}

impl Convert for Rational {
    fn convert(other: &Noun) -> Result<Option<Vec<Rational>>> {
        match other.kind() {
            Kind::Boolean | Kind::Integer | Kind::Extended => {
                widen(other, |big: &Extended| big.clone().into())
            }
            _ => narrow(other, |&float: &f64| float_to_rational(float)),
        }
    }
}

impl Convert for u8 {
    fn convert(other: &Noun) -> Result<Option<Vec<u8>>> {
        narrow(other, |&code: &u32| code.try_into().ok())
    }
}

impl Convert for u16 {
    fn convert(other: &Noun) -> Result<Option<Vec<u16>>> {
        narrow(other, |&code: &u32| code.try_into().ok())
    }
}

impl Convert for u32 {
    fn convert(other: &Noun) -> Result<Option<Vec<u32>>> {
        match other.kind() {
            Kind::Character => widen(other, |&byte: &u8| byte.into()),
            Kind::Wide => widen(other, |&code: &u16| code.into()),
            _ => Ok(None),
        }
    }
}

impl Convert for Symbol {}

impl Convert for Noun {}
