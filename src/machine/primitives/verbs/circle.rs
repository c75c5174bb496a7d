//! `o.`: multiples of π, and the circle functions.

use std::f64::consts::PI;

use super::arithmetic::{numbers, times};
use crate::error::Result;
use crate::kernels::atomic::{Operation, careful};
use crate::kernels::scalar::trigonometry;
use crate::noun::{Complex, Kind, Noun};

static CIRCLE: Operation =
    Operation::new(&[&careful(trigonometry::on_real), &careful(trigonometry::on_complex)]);

pub fn pi_times(y: Noun) -> Result<Noun> {
    times(numbers(y)?, Noun::atom(PI))
}

/// The result is complex only if it must be.
pub fn circle(x: Noun, y: Noun) -> Result<Noun> {
    let result = CIRCLE.dyad(x, y)?;
    match result.slice::<Complex>() {
        Some(atoms @ [_, ..]) if atoms.iter().all(|atom| atom.im == 0.0) => {
            result.to_kind(Kind::Float)
        }
        _ => Ok(result),
    }
}
