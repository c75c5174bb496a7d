//! Comparisons. Floats are compared within the tolerance, and atoms of unlike types are unequal.

use crate::array::{Tolerance, exact_beyond_floats, matches};
use crate::error::Result;
use crate::kernels::atomic::{Operation, mixed, quick_test, total};
use crate::noun::{Complex, Extended, Noun, Rational, Symbol};

pub static EQUAL: Operation = Operation::new(&[
    &total(|x: bool, y| x == y),
    &quick_test(|_, x: i64, y| x == y),
    &quick_test(|_, x: u8, y| x == y),
    &quick_test(|_, x: u32, y| x == y),
    &mixed(|x: &Extended, y| Ok(x == y)),
    &mixed(|x: &Rational, y| Ok(x == y)),
    &quick_test(Tolerance::equal),
    &mixed(|&x: &Complex, &y| Ok(Tolerance::current().equal_complex(x, y))),
    &mixed(|x: &Symbol, y| Ok(x == y)),
    &mixed(|x, y| Ok(matches(x, y)?)),
])
.starting(exact_beyond_floats)
.regrouping()
.for_unlike(false);

pub static NOT_EQUAL: Operation = Operation::new(&[
    &total(|x: bool, y| x != y),
    &quick_test(|_, x: i64, y| x != y),
    &quick_test(|_, x: u8, y| x != y),
    &quick_test(|_, x: u32, y| x != y),
    &mixed(|x: &Extended, y| Ok(x != y)),
    &mixed(|x: &Rational, y| Ok(x != y)),
    &quick_test(|tolerance, x, y| !tolerance.equal(x, y)),
    &mixed(|&x: &Complex, &y| Ok(!Tolerance::current().equal_complex(x, y))),
    &mixed(|x: &Symbol, y| Ok(x != y)),
    &mixed(|x, y| Ok(!matches(x, y)?)),
])
.starting(exact_beyond_floats)
.regrouping()
.for_unlike(true);

pub static LESS: Operation = Operation::new(&[
    &total(|x: bool, y| !x & y),
    &quick_test(|_, x: i64, y| x < y),
    &mixed(|x: &Extended, y| Ok(x < y)),
    &mixed(|x: &Rational, y| Ok(x < y)),
    &mixed(|x: &Symbol, y| Ok(x < y)),
    &quick_test(Tolerance::less),
])
.starting(exact_beyond_floats);

pub static AT_MOST: Operation = Operation::new(&[
    &total(|x: bool, y| !x | y),
    &quick_test(|_, x: i64, y| x <= y),
    &mixed(|x: &Extended, y| Ok(x <= y)),
    &mixed(|x: &Rational, y| Ok(x <= y)),
    &mixed(|x: &Symbol, y| Ok(x <= y)),
    &quick_test(|tolerance, x: f64, y| (x < y) | tolerance.equal(x, y)),
])
.starting(exact_beyond_floats);

pub static GREATER: Operation = Operation::new(&[
    &total(|x: bool, y: bool| x & !y),
    &quick_test(|_, x: i64, y| x > y),
    &mixed(|x: &Extended, y| Ok(x > y)),
    &mixed(|x: &Rational, y| Ok(x > y)),
    &mixed(|x: &Symbol, y| Ok(x > y)),
    &quick_test(|tolerance, x, y| tolerance.less(y, x)),
])
.starting(exact_beyond_floats);

pub static AT_LEAST: Operation = Operation::new(&[
    &total(|x: bool, y: bool| x | !y),
    &quick_test(|_, x: i64, y| x >= y),
    &mixed(|x: &Extended, y| Ok(x >= y)),
    &mixed(|x: &Rational, y| Ok(x >= y)),
    &mixed(|x: &Symbol, y| Ok(x >= y)),
    &quick_test(|tolerance, x: f64, y| (x > y) | tolerance.equal(x, y)),
])
.starting(exact_beyond_floats);

/// `x -: y`
pub fn same(x: &Noun, y: &Noun) -> Result<Noun> {
    matches(x, y).map(Noun::atom)
}
