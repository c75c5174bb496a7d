//! The matrix product of sparse arrays, in time proportional to the pairs of entries that meet.

use super::entries::{Entries, can_be_sparse, differing, integers, place_count};
use crate::array::{Assembly, product, reserve};
use crate::error::{Argument, Result};
use crate::machine::primitives::verbs::select::from;
use crate::machine::runtime::{Runtime, Value};
use crate::noun::{Kind, Noun, Shape};

/// `x +/ . * y`, given its two operands, if both elements are zero.
pub fn multiply(
    runtime: &mut Runtime,
    (sum, times): (&Value, &Value),
    x: &Noun,
    y: &Noun,
) -> Result<Option<Noun>> {
    let (sum, times) = (sum.verb(Argument::LeftOperand)?, times.verb(Argument::RightOperand)?);
    let (Some((&length, rows)), [inner, columns @ ..]) = (x.shape().split_last(), y.shape()) else {
        return Ok(None);
    };
    if length != *inner || !can_be_sparse(x.kind()) || !can_be_sparse(y.kind()) {
        return Ok(None);
    }
    let (left, right) = (Entries::of(x)?, Entries::of(y)?);
    for element in [&left.element, &right.element] {
        if differing(element, &Noun::atom(false))?.is_true()? {
            return Ok(None);
        }
    }
    let (shape, width): (Shape, _) = ([rows, columns].concat().into(), product(columns));
    place_count(&shape)?;
    // Each meeting is a place in the result, and the entry of each argument.
    let mut meetings = Vec::new();
    for (one, place) in left.places.iter().enumerate() {
        let first_in = |row: usize| right.places.partition_point(|&place| place < row * width);
        let others = first_in(place % length)..first_in(place % length + 1);
        reserve(&mut meetings, others.len())?;
        let row_start = place / length * width;
        meetings.extend(others.map(|other| (row_start + right.places[other] % width, one, other)));
    }
    meetings.sort_unstable();
    let (ones, others): (Vec<_>, Vec<_>) =
        meetings.iter().map(|&(_, one, other)| (one, other)).unzip();
    let factors =
        (from(&integers(&ones)?, &left.values)?, from(&integers(&others)?, &right.values)?);
    let terms = times.dyad(runtime, factors.0, factors.1)?;
    let (mut places, mut sums, mut start) = (Vec::new(), Assembly::new(0), 0);
    for run in meetings.chunk_by(|one, other| one.0 == other.0) {
        sums.push(sum.monad(runtime, terms.items(start..start + run.len())?)?)?;
        places.push(run[0].0);
        start += run.len();
    }
    let element = Noun::of_fill(terms.kind().max(Kind::Integer), &[])?;
    let entries = Entries { shape, element, places, values: sums.finish_list()? };
    // A dense right table fills each row of the result that has any entry.
    let has_dense_rows = !y.is_sparse() && !rows.is_empty();
    if has_dense_rows { entries.with_axes((0..rows.len()).collect()) } else { entries.into_noun() }
        .map(Some)
}
