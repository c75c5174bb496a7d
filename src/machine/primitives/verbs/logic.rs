//! Or, and, and their negations. On other numbers, or is the greatest common divisor and and is
//! the least common multiple.

use super::arithmetic::{minus, numbers};
use crate::error::Result;
use crate::kernels::atomic::{Operation, careful, quick_monad, total};
use crate::kernels::scalar::{complex, extended, integer, rational, real};
use crate::noun::{Kind, Noun};

pub static OR: Operation = Operation::new(&[
    &total(|x: bool, y| x | y),
    &careful(integer::gcd),
    &careful(|x, y| Ok(extended::gcd(x, y)?)),
    &careful(rational::gcd),
    &careful(real::gcd),
    &careful(complex::gcd),
])
.regrouping();

pub static AND: Operation = Operation::new(&[
    &total(|x: bool, y| x & y),
    &careful(integer::lcm),
    &careful(|x, y| Ok(extended::lcm(x, y)?)),
    &careful(rational::lcm),
    &careful(real::lcm),
    &careful(complex::lcm),
])
.regrouping();

pub static NOT_OR: Operation = Operation::new(&[&total(|x: bool, y| !(x | y))]);

pub static NOT_AND: Operation = Operation::new(&[&total(|x: bool, y| !(x & y))]);

static NOT: Operation = Operation::new(&[&quick_monad(|_, y: bool| (!y, 0))]);

pub fn not(y: Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Boolean => NOT.monad(y),
        _ => minus(Noun::atom(1_i64), numbers(y)?),
    }
}
