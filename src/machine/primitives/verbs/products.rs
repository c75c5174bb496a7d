//! Inner products, polynomial products, determinants and permanents.

use ndarray::LinalgScalar;

use crate::array::{Convert, atom_count, collect, filled, map_cells};
use crate::error::Result;
use crate::kernels::products::{convolution, is_large, product, sums_of_products, unions};
use crate::kernels::radix::small_values;
use crate::kernels::sort::extremes;
use crate::limits;
use crate::machine::primitives::verbs::arithmetic::{plus, times};
use crate::machine::primitives::verbs::matrices;
use crate::noun::{Complex, Extended, Kind, Noun, Shape};
use crate::vocabulary::Primitive;

/// An inner product that has a loop of its own.
#[derive(Clone, Copy)]
pub struct InnerProduct(fn(&Tables) -> Result<Option<Noun>>);

impl InnerProduct {
    /// `f/ . g`
    pub fn of(f: Primitive, g: Primitive) -> Option<InnerProduct> {
        use Primitive::*;
        Some(InnerProduct(match (f, g) {
            (Plus, Times) => matrix_product,
            (Plus, And) => |tables| tables.of(0_i64, |sum, x: &bool, y| *sum += i64::from(x & y)),
            (Or | Larger, And | Times) => boolean_product,
            (NotEqual, And | Times) => |tables| tables.of(false, |odd, x: &bool, y| *odd ^= x & y),
            (And, Equal) => |tables| tables.of_equalities(true, |all, is_equal| *all &= is_equal),
            (Plus, Equal) => {
                |tables| tables.of_equalities(0, |sum, is_equal| *sum += i64::from(is_equal))
            }
            (Lesser, Plus) => |tables| tables.best_sums(true),
            (Larger, Plus) => |tables| tables.best_sums(false),
            _ => return None,
        }))
    }

    /// The product of arrays that have atoms.
    pub fn apply(self, x: &Noun, y: &Noun) -> Result<Option<Noun>> {
        let (frame, inner) = (x.split_shape(1).0, y.tally());
        // Between one item nothing is inserted, and the result may then have another type.
        if inner < 2 || x.shape().last() != Some(&inner) {
            return Ok(None);
        }
        let Some(kind) = x.kind().join(y.kind()) else { return Ok(None) };
        let shape: Shape = frame.iter().chain(y.item_shape()).copied().collect();
        atom_count(&shape)?;
        self.0(&Tables { x, y, inner, kind, shape })
    }
}

/// The arguments of an inner product, seen as two tables that fit together.
struct Tables<'a> {
    x: &'a Noun,
    y: &'a Noun,
    inner: usize,
    kind: Kind,
    shape: Shape,
}

impl Tables<'_> {
    /// The product, if `T` is the type that the arguments share.
    fn of<T: Convert, R: Convert>(
        &self,
        start: R,
        absorb: impl Fn(&mut R, &T, &T),
    ) -> Result<Option<Noun>> {
        if self.kind != T::KIND {
            return Ok(None);
        }
        let atoms = product(&self.x.atoms()?, &self.y.atoms()?, self.inner, start, absorb)?;
        Ok(Some(Noun::new(&self.shape, atoms)))
    }

    fn of_equalities<R: Convert>(
        &self,
        start: R,
        absorb: impl Fn(&mut R, bool),
    ) -> Result<Option<Noun>> {
        match self.kind {
            Kind::Boolean => self.of(start, |total, x: &bool, y| absorb(total, x == y)),
            Kind::Character => self.of(start, |total, x: &u8, y| absorb(total, x == y)),
            _ => self.of(start, |total, x: &i64, y| absorb(total, x == y)),
        }
    }

    /// The least or the greatest sum, as shortest and longest paths need.
    fn best_sums(&self, is_least: bool) -> Result<Option<Noun>> {
        if self.kind == Kind::Integer {
            if largest(self.x).max(largest(self.y)) >= 1 << 62 {
                return Ok(None);
            }
            return match is_least {
                true => self.of(i64::MAX, |best, x: &i64, y| *best = (x + y).min(*best)),
                false => self.of(i64::MIN, |best, x: &i64, y| *best = (x + y).max(*best)),
            };
        }
        // Infinities of both signs could meet in a sum that has no value.
        let worst = if is_least { f64::INFINITY } else { f64::NEG_INFINITY };
        let is_safe = |noun: &Noun| {
            noun.atoms::<f64>()
                .is_ok_and(|all| all.iter().all(|&one| one.is_finite() || one == worst))
        };
        match is_least {
            _ if self.kind != Kind::Float || !is_safe(self.x) || !is_safe(self.y) => Ok(None),
            true => {
                self.of(worst, |best, x: &f64, y| *best = if x + y < *best { x + y } else { *best })
            }
            false => {
                self.of(worst, |best, x: &f64, y| *best = if x + y > *best { x + y } else { *best })
            }
        }
    }

    fn sums<T: Convert + LinalgScalar>(&self) -> Result<Vec<T>> {
        sums_of_products(&self.x.atoms()?, &self.y.atoms()?, self.inner)
    }
}

/// The greatest magnitude among some Booleans or integers.
fn largest(noun: &Noun) -> u64 {
    let (least, most) = extremes(noun.slice::<i64>().unwrap_or(&[1]), |integer| integer);
    least.unsigned_abs().max(most.unsigned_abs())
}

/// `x +/ . * y`. It declines a result with no value, since in J zero times infinity is zero.
fn matrix_product(tables: &Tables) -> Result<Option<Noun>> {
    let shape = &tables.shape;
    match tables.kind {
        // Short rows times a list are digits times their places.
        Kind::Integer
            if matches!(tables.y.shape(), [..=8])
                && let Some(sums) = small_values(&tables.y.atoms()?, &tables.x.atoms()?)? =>
        {
            Ok(Some(Noun::new(shape, sums)))
        }
        Kind::Boolean | Kind::Integer => integer_product(tables),
        Kind::Float => {
            let sums = tables.sums::<f64>()?;
            let has_value = sums.iter().fold(true, |so_far, sum| so_far & !sum.is_nan());
            Ok(has_value.then(|| Noun::new(shape, sums)))
        }
        Kind::Complex => {
            let sums = tables.sums::<Complex>()?;
            Ok(sums.iter().all(|sum| sum.is_finite()).then(|| Noun::new(shape, sums)))
        }
        _ => tables.of(Extended::ZERO, |sum, x: &Extended, y| *sum += x * y),
    }
}

fn boolean_product(tables: &Tables) -> Result<Option<Noun>> {
    let (Some(x), Some(y)) = (tables.x.slice(), tables.y.slice()) else { return Ok(None) };
    if y.len() == tables.inner {
        return tables.of(false, |any, x: &bool, y| *any |= x & y);
    }
    Ok(Some(Noun::new(&tables.shape, unions(x, y, tables.inner)?)))
}

fn integer_product(tables: &Tables) -> Result<Option<Noun>> {
    let Tables { x, y, inner, shape, .. } = tables;
    let bound = largest(x).saturating_mul(largest(y)).saturating_mul(*inner as u64);
    // Floats multiply faster than integers, and below this bound they are exact.
    let sums = if bound < 1 << f64::MANTISSA_DIGITS && is_large(x.len(), y.len(), *inner) {
        tables.sums::<f64>()?.into_iter().map(|sum| sum as i64).collect()
    } else if bound < 1 << 63 {
        product(&x.atoms()?, &y.atoms()?, *inner, 0, |sum, x: &i64, y| *sum += x * y)?
    } else {
        let absorb = |sum: &mut Option<i64>, x: &i64, y: &i64| {
            *sum = sum.and_then(|sum| sum.checked_add(x.checked_mul(*y)?));
        };
        let sums = product(&x.atoms()?, &y.atoms()?, *inner, Some(0), absorb)?;
        if sums.contains(&None) {
            return Ok(None);
        }
        collect(sums.into_iter().map(Option::unwrap_or_default))?
    };
    Ok(Some(Noun::new(shape, sums)))
}

/// `x +//.@(*/) y` on lists, without the table between.
pub fn polynomial_product(x: &Noun, y: &Noun) -> Result<Option<Noun>> {
    let (&[left], &[right]) = (x.shape(), y.shape()) else { return Ok(None) };
    let bound = largest(x).saturating_mul(largest(y)).saturating_mul(left.min(right) as u64);
    Ok(match x.kind().join(y.kind()) {
        _ if left.min(right) < 2 => None,
        Some(Kind::Integer) if bound < 1 << 63 => {
            Some(Noun::list(convolution::<i64>(&x.atoms()?, &y.atoms()?)?))
        }
        Some(Kind::Float) => {
            let sums = convolution::<f64>(&x.atoms()?, &y.atoms()?)?;
            (!sums.iter().any(|sum| sum.is_nan())).then(|| Noun::list(sums))
        }
        _ => None,
    })
}

/// The order of a square table of numbers, or of each table in an array, from 3 up.
fn order(y: &Noun) -> Option<usize> {
    let &[.., rows, columns] = y.shape() else { return None };
    (rows == columns && rows > 2 && !y.is_empty() && y.kind().is_numeric()).then_some(rows)
}

/// `-/ . * y` by elimination, which as in J gives a float for a table of integers.
pub fn determinant(y: &Noun) -> Result<Option<Noun>> {
    order(y).map(|_| map_cells(y, 2, &mut |table| matrices::determinant(&table))).transpose()
}

/// `+/ . * y`, finding the permanent of each minor once. A minor is known by the set of its rows.
pub fn permanent(y: &Noun) -> Result<Option<Noun>> {
    let Some(order @ ..=24) = order(y).filter(|_| y.rank() == 2) else { return Ok(None) };
    let mut minors = filled(1 << order, Noun::atom(true))?;
    for rows in 1..minors.len() {
        limits::poll()?;
        let column = order - rows.count_ones() as usize;
        let mut members = (0..order).filter(|row| rows >> row & 1 == 1);
        minors[rows] = members.try_rfold(Noun::count(0), |sum, row| {
            plus(times(y.atom_at(row * order + column)?, minors[rows ^ 1 << row].clone())?, sum)
        })?;
    }
    Ok(minors.pop())
}
