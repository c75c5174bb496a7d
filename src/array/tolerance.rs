//! Tolerant comparison: floats that differ by a tiny fraction of the larger count as equal.

use std::cell::Cell;

use crate::noun::Complex;

/// The fraction of the larger of two floats by which they may differ and still be equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance(pub f64);

thread_local!(static CURRENT: Cell<Tolerance> = const { Cell::new(Tolerance::STANDARD) });

impl Tolerance {
    /// `2 ^ _44`
    pub const STANDARD: Tolerance = Tolerance(1.0 / (1_u64 << 44) as f64);

    /// The tolerance that `9!:19` or `!.` has put in force.
    #[inline]
    pub fn current() -> Tolerance {
        CURRENT.get()
    }

    /// Puts this tolerance in force, and gives the one that was.
    pub fn install(self) -> Tolerance {
        CURRENT.replace(self)
    }

    /// Does some work with this tolerance in force.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = self.install();
        let result = work();
        outer.install();
        result
    }

    /// Written without branches, so that loops over it vectorise.
    #[inline(always)]
    pub fn equal(self, one: f64, other: f64) -> bool {
        let (gap, larger) =
            ((one - other).abs(), if one.abs() > other.abs() { one } else { other });
        (one == other) | ((gap <= self.0 * larger.abs()) & (gap < f64::INFINITY))
    }

    #[inline(always)]
    pub fn less(self, one: f64, other: f64) -> bool {
        (one < other) & !self.equal(one, other)
    }

    pub fn equal_complex(self, one: Complex, other: Complex) -> bool {
        if !(one.is_finite() && other.is_finite()) {
            let has_infinity = |part: f64, same: f64| part.is_infinite() && part == same;
            return one == other
                || has_infinity(one.re, other.re) && one.im.is_finite() && other.im.is_finite()
                || has_infinity(one.im, other.im) && one.re.is_finite() && other.re.is_finite();
        }
        one == other || (one - other).norm() <= self.0 * one.norm().max(other.norm())
    }

    /// The nearest whole number if the float equals it, and otherwise the one below.
    #[inline(always)]
    pub fn floor(self, float: f64) -> f64 {
        let nearest = nearest_whole(float);
        if self.less(float, nearest) { nearest - 1.0 } else { nearest }
    }

    #[inline(always)]
    pub fn ceiling(self, float: f64) -> f64 {
        let nearest = nearest_whole(float);
        if self.less(nearest, float) { nearest + 1.0 } else { nearest }
    }
}

/// A half goes up, which shows where a float is so large that it equals both its neighbours.
#[inline(always)]
fn nearest_whole(float: f64) -> f64 {
    let even = float.round_ties_even();
    if float - even == 0.5 { even + 1.0 } else { even }
}
