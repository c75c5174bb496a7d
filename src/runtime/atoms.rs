//! The shortcut for arithmetic on single numbers, which is most of what a loop does. Whatever is
//! out of the ordinary, such as overflow, is declined and left to the primitive itself.

use crate::array::{Tolerance, resolve_index};
use crate::kernels::scalar::real;
use crate::noun::{Atom, Noun};
use crate::vocabulary::Primitive::{self, *};

#[inline(always)]
pub fn atom_dyad(primitive: Primitive, x: &Noun, y: &Noun) -> Option<Noun> {
    match (x.as_integer(), y.as_integer()) {
        (Some(left), Some(right)) if !(x.is_boolean_atom() && y.is_boolean_atom()) => {
            on_integers(primitive, left, right)
        }
        _ => on_others(primitive, x, y),
    }
}

#[inline(always)]
fn on_integers(primitive: Primitive, x: i64, y: i64) -> Option<Noun> {
    Some(match primitive {
        Plus => Noun::atom(x.checked_add(y)?),
        Minus => Noun::atom(x.checked_sub(y)?),
        Times => Noun::atom(x.checked_mul(y)?),
        Residue if x > 0 => Noun::atom(y.rem_euclid(x)),
        Divide if y != 0 => Noun::atom(x as f64 / y as f64),
        Lesser => Noun::atom(x.min(y)),
        Larger => Noun::atom(x.max(y)),
        Equal | Match => Noun::atom(x == y),
        NotEqual => Noun::atom(x != y),
        Less => Noun::atom(x < y),
        AtMost => Noun::atom(x <= y),
        Greater => Noun::atom(x > y),
        AtLeast => Noun::atom(x >= y),
        _ => return None,
    })
}

fn on_others(primitive: Primitive, x: &Noun, y: &Noun) -> Option<Noun> {
    if primitive == From {
        return y
            .atom_at(
                resolve_index(x.as_integer().filter(|_| y.rank() == 1 && !y.is_sparse())?, y.len())
                    .ok()?,
            )
            .ok();
    }
    let (x, y) = (x.as_atom()?, y.as_atom()?);
    match (x, y) {
        (Atom::Boolean(x), Atom::Boolean(y)) => match primitive {
            And | Times | Lesser => Some(Noun::atom(x & y)),
            Or | Larger => Some(Noun::atom(x | y)),
            Residue => None,
            _ => on_integers(primitive, x.into(), y.into()),
        },
        (Atom::Character(x), Atom::Character(y)) => match primitive {
            Equal | Match => Some(Noun::atom(x == y)),
            NotEqual => Some(Noun::atom(x != y)),
            _ => None,
        },
        (Atom::Integer(x @ 1..), Atom::Float(y)) if primitive == Residue => (y.abs() < SMALL_FLOAT
            && y == y as i64 as f64)
            .then(|| Noun::atom((y as i64).rem_euclid(x))),
        _ => on_floats(primitive, float(x)?, float(y)?),
    }
}

fn float(atom: Atom) -> Option<f64> {
    match atom {
        Atom::Boolean(bit) => Some(u8::from(bit).into()),
        Atom::Integer(integer) => Some(integer as f64),
        Atom::Float(float) => float.is_finite().then_some(float),
        Atom::Character(_) => None,
    }
}

fn on_floats(primitive: Primitive, x: f64, y: f64) -> Option<Noun> {
    let tolerance = Tolerance::current();
    Some(match primitive {
        Plus => Noun::atom(x + y),
        Minus => Noun::atom(x - y),
        Times => Noun::atom(x * y + 0.0),
        Divide if y != 0.0 => Noun::atom(x / y),
        Exponent if x >= 0.0 => Noun::atom(real::power(&x, &y).ok()?),
        Lesser => Noun::atom(if x < y { x } else { y }),
        Larger => Noun::atom(if x > y { x } else { y }),
        Equal | Match => Noun::atom(tolerance.equal(x, y)),
        NotEqual => Noun::atom(!tolerance.equal(x, y)),
        Less => Noun::atom(tolerance.less(x, y)),
        AtMost => Noun::atom(!tolerance.less(y, x)),
        Greater => Noun::atom(tolerance.less(y, x)),
        AtLeast => Noun::atom(!tolerance.less(x, y)),
        _ => return None,
    })
}

/// Floats below this in size are spaced closely enough to floor straight to an integer.
const SMALL_FLOAT: f64 = (1_u64 << 52) as f64;

#[inline(always)]
pub fn atom_monad(primitive: Primitive, y: &Noun) -> Option<Noun> {
    Some(match (primitive, y.as_atom()?) {
        (Left | Right, _) => y.clone(),
        (Not, Atom::Boolean(y)) => Noun::atom(!y),
        (AtLeast, Atom::Integer(y)) => Noun::atom(y.checked_add(1)?),
        (AtMost, Atom::Integer(y)) => Noun::atom(y.checked_sub(1)?),
        (Minus, Atom::Integer(y)) => Noun::atom(y.checked_neg()?),
        (Residue, Atom::Integer(y)) => Noun::atom(y.checked_abs()?),
        (Double, Atom::Integer(y)) => Noun::atom(y.checked_mul(2)?),
        (Square, Atom::Integer(y)) => Noun::atom(y.checked_mul(y)?),
        (Match, Atom::Integer(y)) => Noun::atom(y as f64 / 2.0),
        (Lesser | Larger, Atom::Integer(y)) => Noun::atom(y),
        (Residue, Atom::Float(y)) => Noun::atom(y.abs()),
        (Square, Atom::Float(y)) => Noun::atom(y * y),
        (Minus, Atom::Float(y)) => Noun::atom(-y),
        (Match, Atom::Float(y)) => Noun::atom(y / 2.0),
        (Times, Atom::Integer(y)) => Noun::atom(y.signum()),
        (Root, Atom::Integer(y @ 0..)) => Noun::atom((y as f64).sqrt()),
        (Root, Atom::Float(y)) if y >= 0.0 => Noun::atom(y.sqrt()),
        (Lesser, Atom::Float(y)) if y.abs() < SMALL_FLOAT => {
            Noun::atom(Tolerance::current().floor(y) as i64)
        }
        (Larger, Atom::Float(y)) if y.abs() < SMALL_FLOAT => {
            Noun::atom(Tolerance::current().ceiling(y) as i64)
        }
        _ => return None,
    })
}
