//! `u m. n`: arithmetic modulo `n`.

use dashu_base::{Abs, Signed};

use crate::array::{collect, try_collect};
use crate::error::{Argument, Error, Result};
use crate::kernels::atomic::{Operation, pair_atoms};
use crate::kernels::modular_matrix::Elimination;
use crate::kernels::scalar::modular;
use crate::machine::primitives::signature::{no_dyad, no_monad, verb};
use crate::machine::primitives::verbs::arithmetic::{MINUS, PLUS, TIMES, residue};
use crate::machine::runtime::{Action, Runtime, Value};
use crate::noun::{Extended, Kind, Noun};
use crate::vocabulary::Primitive::{self, Divide, Dot, Exponent, Insert, MatrixDivide};
use crate::vocabulary::Primitive::{Minus, Plus, Times};
use crate::vocabulary::Ranks;

/// The largest modulus whose residues can be multiplied as machine integers.
const LARGEST_SMALL: i64 = i64::MAX.isqrt();

#[derive(Clone)]
struct Ring {
    modulus: Extended,
    /// The modulus as an atom of the type that results have.
    atom: Noun,
}

pub fn modular(_: &mut Runtime, u: &Value, v: &Value) -> Result<Action> {
    let ring = Ring::new(v.noun(Argument::RightOperand)?)?;
    let other = ring.clone();
    match u.verb(Argument::LeftOperand)?.primitive() {
        Some(primitive @ (Plus | Minus | Times | Divide | Exponent)) => {
            let monad = move |y: &Noun| match primitive {
                Divide => ring.reciprocals(y),
                _ => no_monad(y),
            };
            let dyad = move |x: &Noun, y: &Noun| other.dyad(primitive, x, y);
            Ok(verb(Ranks::all(0), monad, dyad).whole())
        }
        Some(MatrixDivide) => Ok(verb(
            Ranks::WHOLE,
            move |y: &Noun| ring.solve(None, y),
            move |x: &Noun, y: &Noun| other.solve(Some(x), y),
        )),
        _ if is_determinant(u) => {
            Ok(verb(Ranks::all(2), move |y: &Noun| ring.determinant(y), no_dyad))
        }
        _ if matches!(u.form().and_then(|form| form.derivation()), Some((Dot, ..))) => {
            Err(Error::domain(
                Argument::LeftOperand,
                "-/ . * if it has a dot: a matrix product is (+ m. n)/ . (* m. n)",
            ))
        }
        _ => Err(Error::domain(Argument::LeftOperand, "one of + - * % ^ %. and -/ . *")),
    }
}

fn is_determinant(u: &Value) -> bool {
    let Some((Dot, u, Some(v))) = u.form().and_then(|form| form.derivation()) else { return false };
    let Some((Insert, u, _)) = u.form().and_then(|form| form.derivation()) else { return false };
    u.primitive() == Some(Minus) && v.primitive() == Some(Times)
}

impl Ring {
    fn new(n: &Noun) -> Result<Ring> {
        let modulus = n.scalar::<Extended>()?;
        if modulus.is_zero() {
            return Err(Error::domain(Argument::RightOperand, "a whole number other than 0"));
        }
        let is_small = !n.kind().is_exact() && (&modulus).abs() <= LARGEST_SMALL.into();
        let atom = n.to_kind(if is_small { Kind::Integer } else { Kind::Extended })?;
        Ok(Ring { modulus, atom })
    }

    /// The residues of whole numbers, in the ring's type.
    fn reduce(&self, y: &Noun) -> Result<Noun> {
        let whole = y.to_kind(self.atom.kind()).or_else(|_| y.to_kind(Kind::Extended))?;
        residue(self.atom.clone(), whole)?.to_kind(self.atom.kind())
    }

    fn dyad(&self, primitive: Primitive, x: &Noun, y: &Noun) -> Result<Noun> {
        let (operation, y): (&Operation, _) = match primitive {
            Plus => (&PLUS, self.reduce(y)?),
            Minus => (&MINUS, self.reduce(y)?),
            Times => (&TIMES, self.reduce(y)?),
            Divide => (&TIMES, self.reciprocals(y)?),
            _ => return self.power(x, y),
        };
        residue(self.atom.clone(), operation.dyad(self.reduce(x)?, y)?)
    }

    fn power(&self, x: &Noun, y: &Noun) -> Result<Noun> {
        let small_exponents = y.atoms::<i64>().is_ok_and(|y| y.iter().all(|&y| y >= 0));
        if let Some(modulus) = self.atom.as_integer().filter(|_| small_exponents) {
            return pair_atoms(self.reduce(x)?, y.clone(), &|&x: &i64, &y| {
                Ok(modular::integer_power(modulus, x, y as u64))
            });
        }
        let powers = pair_atoms(x.clone(), y.clone(), &|x: &Extended, y| {
            let base = if y.is_negative() { &self.inverse(x, Argument::Left)? } else { x };
            Ok(modular::power(&self.modulus, base, y)?)
        })?;
        powers.to_kind(self.atom.kind())
    }

    fn reciprocals(&self, y: &Noun) -> Result<Noun> {
        let inverses = try_collect(y.atoms()?.iter().map(|y| self.inverse(y, Argument::Right)))?;
        Noun::new(y.shape(), inverses).to_kind(self.atom.kind())
    }

    fn inverse(&self, number: &Extended, argument: Argument) -> Result<Extended> {
        modular::inverse(&self.modulus, number)?.ok_or_else(|| {
            Error::domain(argument, "a number that has no factor in common with the modulus")
        })
    }

    /// A square matrix with more columns beside it, brought to triangular form.
    fn eliminate(&self, y: &Noun, beside: &[Extended]) -> Result<Elimination> {
        let size = y.tally();
        if y.rank() > 2 || y.item_size() != size {
            return Err(Error::domain(Argument::Right, "a square matrix"));
        }
        Elimination::new(&self.modulus, size, &y.atoms()?, beside)
    }

    fn determinant(&self, y: &Noun) -> Result<Noun> {
        Noun::atom(self.eliminate(y, &[])?.determinant()).to_kind(self.atom.kind())
    }

    /// The inverse of `y`, or `x` divided by `y`.
    fn solve(&self, x: Option<&Noun>, y: &Noun) -> Result<Noun> {
        let size = y.tally();
        let (shape, beside) = match x {
            Some(x) if x.tally() == size => (x.shape(), x.atoms()?.into_owned()),
            Some(_) => return Err(Error::length(Argument::Left, "as long as the right argument")),
            None => {
                let identity = (0..y.len()).map(|index| (index % (size + 1) == 0).into());
                (&[size, size][..], collect(identity)?)
            }
        };
        let solution = self.eliminate(y, &beside)?.solution()?.ok_or_else(|| {
            Error::domain(Argument::Right, "a matrix that has an inverse with this modulus")
        })?;
        Noun::new(shape, solution).to_kind(self.atom.kind())
    }
}
