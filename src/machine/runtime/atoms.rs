//! The shortcut for arithmetic on single numbers, which is most of what a loop does. Whatever is
//! out of the ordinary, such as overflow, is declined and left to the primitive itself.

use crate::array::{Tolerance, resolve_index};
use crate::kernels::scalar::{real, trigonometry};
use crate::noun::{Atom, Kind, Noun, Scalar};
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::monads::*;

/// A primitive's monad, on a scalar or on a list that it takes one from.
#[inline(always)]
pub fn atom_monad(primitive: Primitive, y: &Noun) -> Option<Scalar> {
    y.as_scalar().map_or_else(|| on_list(primitive, y), |y| on_scalar(primitive, y))
}

/// A primitive's dyad, on scalars or on a list that it takes one from.
#[inline(always)]
pub fn atom_dyad(primitive: Primitive, x: &Noun, y: &Noun) -> Option<Scalar> {
    match (x.as_scalar(), y.as_scalar(), primitive) {
        (Some(x), Some(y), _) => on_scalars(primitive, x, y),
        (Some(x), None, From | Member) => with_list(primitive, x, y),
        (None, Some(y), Integers) => with_list(primitive, y, x),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn on_scalars(primitive: Primitive, x: Scalar, y: Scalar) -> Option<Scalar> {
    match (x, y) {
        (Scalar::Integer(x), Scalar::Integer(y)) => on_integers(primitive, x, y),
        (Scalar::Boolean(x), Scalar::Integer(y)) => on_integers(primitive, x as i64, y),
        (Scalar::Integer(x), Scalar::Boolean(y)) => on_integers(primitive, x, y as i64),
        _ => uncommon_dyad(primitive, x, y),
    }
}

#[inline(always)]
fn on_integers(primitive: Primitive, x: i64, y: i64) -> Option<Scalar> {
    Some(match primitive {
        Plus => Scalar::from(x.checked_add(y)?),
        Minus => Scalar::from(x.checked_sub(y)?),
        Times => Scalar::from(x.checked_mul(y)?),
        Residue if x > 0 && x & (x - 1) == 0 => Scalar::from(y & (x - 1)),
        Residue if x > 0 => Scalar::from(y.rem_euclid(x)),
        Circle => return uncommon_dyad(primitive, x.into(), y.into()),
        Divide if y != 0 => Scalar::from(x as f64 / y as f64),
        Lesser => Scalar::from(x.min(y)),
        Larger => Scalar::from(x.max(y)),
        Equal | Match => Scalar::from(x == y),
        NotEqual => Scalar::from(x != y),
        Less => Scalar::from(x < y),
        AtMost => Scalar::from(x <= y),
        Greater => Scalar::from(x > y),
        AtLeast => Scalar::from(x >= y),
        _ => return None,
    })
}

#[inline(never)]
fn uncommon_dyad(primitive: Primitive, x: Scalar, y: Scalar) -> Option<Scalar> {
    let (x, y) = (x.atom(), y.atom());
    match (x, y) {
        (Atom::Boolean(x), Atom::Boolean(y)) => match primitive {
            And | Times | Lesser => Some(Scalar::from(x & y)),
            Or | Larger => Some(Scalar::from(x | y)),
            Residue | Circle => None,
            _ => on_integers(primitive, x.into(), y.into()),
        },
        (Atom::Character(x), Atom::Character(y)) => match primitive {
            Equal | Match => Some(Scalar::from(x == y)),
            NotEqual => Some(Scalar::from(x != y)),
            _ => None,
        },
        (Atom::Integer(x @ 1..), Atom::Float(y)) if primitive == Residue => (y.abs() < SMALL_FLOAT
            && y == y as i64 as f64)
            .then(|| Scalar::from((y as i64).rem_euclid(x))),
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

#[inline(always)]
fn on_floats(primitive: Primitive, x: f64, y: f64) -> Option<Scalar> {
    let tolerance = Tolerance::current();
    Some(match primitive {
        Plus => Scalar::from(x + y),
        Minus => Scalar::from(x - y),
        Times => Scalar::from(x * y + 0.0),
        Divide if y != 0.0 => Scalar::from(x / y),
        Exponent if x >= 0.0 => Scalar::from(real::power(&x, &y).ok()?),
        Circle if x.abs() <= 3.0 => Scalar::from(trigonometry::on_real(&x, &y).ok()?),
        Lesser => Scalar::from(if x < y { x } else { y }),
        Larger => Scalar::from(if x > y { x } else { y }),
        Equal | Match => Scalar::from(tolerance.equal(x, y)),
        NotEqual => Scalar::from(!tolerance.equal(x, y)),
        Less => Scalar::from(tolerance.less(x, y)),
        AtMost => Scalar::from(!tolerance.less(y, x)),
        Greater => Scalar::from(tolerance.less(y, x)),
        AtLeast => Scalar::from(!tolerance.less(x, y)),
        _ => return None,
    })
}

/// Floats below this in size are spaced closely enough to floor straight to an integer.
const SMALL_FLOAT: f64 = (1_u64 << 52) as f64;

/// The tolerant floor of a small float, without the call that rounding would take.
#[inline(always)]
fn floor(float: f64) -> i64 {
    let shift = SMALL_FLOAT.copysign(float);
    let nearest = float + shift - shift;
    nearest as i64 - i64::from(Tolerance::current().less(float, nearest))
}

#[inline(always)]
pub(super) fn on_scalar(primitive: Primitive, y: Scalar) -> Option<Scalar> {
    Some(match (primitive, y.atom()) {
        (INCREMENT, Atom::Integer(y)) => Scalar::from(y.checked_add(1)?),
        (DECREMENT, Atom::Integer(y)) => Scalar::from(y.checked_sub(1)?),
        (MAGNITUDE, Atom::Integer(y)) => Scalar::from(y.checked_abs()?),
        (HALVE, Atom::Integer(y)) => Scalar::from(y as f64 / 2.0),
        (FLOOR, Atom::Float(y)) if y.abs() < SMALL_FLOAT => Scalar::from(floor(y)),
        _ => return uncommon_monad(primitive, y),
    })
}

#[inline(never)]
fn uncommon_monad(primitive: Primitive, y: Scalar) -> Option<Scalar> {
    Some(match (primitive, y.atom()) {
        (Left | Right, _) => y,
        (_, Atom::Float(y)) if y.is_nan() => return None,
        (Not, Atom::Boolean(y)) => Scalar::from(!y),
        (NEGATE, Atom::Integer(y)) => Scalar::from(y.checked_neg()?),
        (Double, Atom::Integer(y)) => Scalar::from(y.checked_mul(2)?),
        (Square, Atom::Integer(y)) => Scalar::from(y.checked_mul(y)?),
        (FLOOR | CEILING, Atom::Integer(y)) => Scalar::from(y),
        (INCREMENT, Atom::Boolean(y)) => Scalar::from(i64::from(y) + 1),
        (DECREMENT, Atom::Boolean(y)) => Scalar::from(i64::from(y) - 1),
        (INCREMENT, Atom::Float(y)) => Scalar::from(y + 1.0),
        (DECREMENT, Atom::Float(y)) => Scalar::from(y - 1.0),
        (Double, Atom::Float(y)) => Scalar::from(y + y + 0.0),
        (RECIPROCAL, Atom::Integer(y @ 1..)) => Scalar::from(1.0 / y as f64),
        (RECIPROCAL, Atom::Float(y)) if y > 0.0 => Scalar::from(1.0 / y),
        (MAGNITUDE, Atom::Float(y)) => Scalar::from(y.abs()),
        (Square, Atom::Float(y)) => Scalar::from(y * y),
        (NEGATE, Atom::Float(y)) => Scalar::from(-y),
        (HALVE, Atom::Float(y)) => Scalar::from(y / 2.0),
        (SIGNUM, Atom::Integer(y)) => Scalar::from(y.signum()),
        (Exponent, y) => Scalar::from(float(y)?.exp()),
        (Logarithm, y @ (Atom::Float(_) | Atom::Integer(_))) => {
            Scalar::from(real::logarithm(&float(y)?).ok()?)
        }
        (Root, Atom::Integer(y @ 0..)) => Scalar::from((y as f64).sqrt()),
        (Root, Atom::Float(y)) if y >= 0.0 => Scalar::from(y.sqrt()),
        (CEILING, Atom::Float(y)) if y.abs() < SMALL_FLOAT => Scalar::from(-floor(-y)),
        _ => return None,
    })
}

#[inline(always)]
pub(super) fn on_list(primitive: Primitive, y: &Noun) -> Option<Scalar> {
    match primitive {
        Tally if !y.kind().is_exact() => Some(Scalar::from(y.tally() as i64)),
        Take => from_list(0, y),
        Tail => from_list(-1, y),
        _ => None,
    }
}

/// `scalar { list`, `scalar e. list` or `list i. scalar`
#[inline(always)]
pub(super) fn with_list(primitive: Primitive, scalar: Scalar, list: &Noun) -> Option<Scalar> {
    match primitive {
        From => from_list(scalar.as_integer()?, list),
        Member => Some((place_in(scalar, list)? < list.len()).into()),
        _ => Some((place_in(scalar, list)? as i64).into()),
    }
}

/// A long list is left to the search that vectorises.
#[inline(never)]
fn place_in(scalar: Scalar, list: &Noun) -> Option<usize> {
    let &[length] = list.shape() else { return None };
    let place = match scalar.atom() {
        Atom::Character(byte) => memchr::memchr(byte, list.slice()?),
        _ if length > 32 => return None,
        _ => {
            let wanted = scalar.as_integer()?;
            list.slice::<i64>()?.iter().position(|&integer| integer == wanted)
        }
    };
    Some(place.unwrap_or(length))
}

#[inline(never)]
fn from_list(index: i64, list: &Noun) -> Option<Scalar> {
    let &[length] = list.shape() else { return None };
    scalar_at(resolve_index(index, length).ok()?, list)
}

/// `(< row , column) { table`
pub(super) fn from_table(row: i64, column: i64, table: &Noun) -> Option<Scalar> {
    let (&[rows, columns], false) = (table.shape(), table.is_sparse()) else { return None };
    scalar_at(
        resolve_index(row, rows).ok()? * columns + resolve_index(column, columns).ok()?,
        table,
    )
}

#[inline(always)]
fn scalar_at(place: usize, array: &Noun) -> Option<Scalar> {
    match array.kind() {
        Kind::Boolean => Some(array.slice::<bool>()?[place].into()),
        Kind::Integer => Some(array.slice::<i64>()?[place].into()),
        Kind::Float => Some(array.slice::<f64>()?[place].into()),
        Kind::Character => Some(Scalar::Character(array.slice::<u8>()?[place].into())),
        _ => None,
    }
}
