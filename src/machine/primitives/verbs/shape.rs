//! Asking for a shape, giving a new one, and counting to fill one.

use crate::array::{
    View, allocate, atom_count, collect, common_kind, copies_between_polls, fill_atom, list, pad,
    product, repeated,
};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Complex, Kind, Noun, Shape, for_kind};

/// `$ y`
pub fn shape_of(y: &Noun) -> Result<Noun> {
    as_exact_as(y, list(y.shape().iter().map(|&axis| axis as i64))?)
}

/// `# y`
pub fn tally(y: &Noun) -> Result<Noun> {
    as_exact_as(y, Noun::count(y.tally()))
}

/// Counts that come from exact numbers are extended, so that what follows stays exact.
#[inline]
fn as_exact_as(y: &Noun, counts: Noun) -> Result<Noun> {
    if y.kind().is_exact() { counts.to_kind(Kind::Extended) } else { Ok(counts) }
}

/// `, y`
pub fn ravel(y: Noun) -> Result<Noun> {
    let shape = [y.len()];
    y.reshaped(&shape)
}

/// `,. y`
pub fn ravel_items(y: Noun) -> Result<Noun> {
    let shape = [y.tally(), y.item_size()];
    y.reshaped(&shape)
}

/// `,: y`
pub fn itemize(y: Noun) -> Result<Noun> {
    let shape: Shape = [1].iter().chain(y.shape()).copied().collect();
    y.reshaped(&shape)
}

/// `x $ y`
pub fn reshape(x: &Noun, y: &Noun) -> Result<Noun> {
    match x.as_integer() {
        Some(count @ 2..) if y.rank() == 0 => repeated(&[count as usize], y),
        _ => reshape_with(x, y, None),
    }
}

/// The items of `y` in the frame `x`. When they run out they start again, unless there is a fill.
pub fn reshape_with(x: &Noun, y: &Noun, fill: Option<&Noun>) -> Result<Noun> {
    let mut shape = frame(x, y.tally())?;
    shape.extend_from_slice(y.item_shape());
    let count = atom_count(&shape)?;
    if count <= y.len() {
        return y.part(0, &shape);
    }
    if y.is_empty() && fill.is_none() {
        return Err(Error::length(Argument::Right, "an array with some items to repeat"));
    }
    for_kind!(common_kind([y].into_iter().chain(fill))?, T => {
        let mut atoms = allocate::<T>(count)?;
        let source = y.atoms::<T>()?;
        atoms.extend_from_slice(&source);
        match (fill, &source[..]) {
            (Some(_), _) => pad(&mut atoms, count - y.len(), &fill_atom(fill)?)?,
            (None, [only]) => pad(&mut atoms, count - 1, only)?,
            (None, _) => {
                while atoms.len() < count {
                    limits::poll()?;
                    let start = atoms.len() % source.len();
                    let most = (count - atoms.len()).min(copies_between_polls::<T>());
                    atoms.extend_from_within(start..atoms.len().min(start + most));
                }
            }
        }
        Ok(Noun::new(&shape, atoms))
    })
}

/// The lengths that `x` lists. One may be `_`, which means as long as it takes to use all items.
pub fn frame(x: &Noun, items: usize) -> Result<Shape> {
    let unsuitable = || Error::domain(Argument::Left, "a list of lengths, none of them negative");
    let open =
        x.slice::<f64>().and_then(|lengths| lengths.iter().position(|&n| n == f64::INFINITY));
    let Some(open) = open else {
        return x.atoms::<i64>()?.iter().map(|&n| n.try_into().map_err(|_| unsuitable())).collect();
    };
    let mut lengths = x.atoms::<f64>()?.into_owned();
    lengths[open] = 1.0;
    if lengths.contains(&f64::INFINITY) {
        return Err(Error::domain(Argument::Left, "a shape with at most one _ in it"));
    }
    let mut frame = frame(&Noun::list(lengths), items)?;
    let others = product(&frame);
    if others == 0 || !items.is_multiple_of(others) {
        return Err(Error::domain(Argument::Left, "a shape whose _ can stand for a whole number"));
    }
    frame[open] = items / others;
    Ok(frame)
}

/// `i. y`: an array of shape `| y` that counts from 0, backwards along each negative axis.
pub fn integers(y: &Noun) -> Result<Noun> {
    if let Some(count @ 0..) = y.as_integer() {
        return list((0..count as usize).map(|n| n as i64));
    }
    if let Some(count @ (-0xffff_ffff..0)) = y.as_integer() {
        return list((0..-count as usize).rev().map(|n| n as i64));
    }
    let lengths = y.atoms::<i64>()?;
    let shape: Shape = lengths.iter().map(|length| length.unsigned_abs() as usize).collect();
    let mut counted = Noun::new(&shape, collect((0..atom_count(&shape)?).map(|n| n as i64))?);
    if lengths.iter().any(|&length| length < 0) {
        let backwards = (0..shape.len()).filter(|&axis| lengths[axis] < 0);
        counted = backwards.fold(View::of(&counted), View::reverse).to_noun()?;
    }
    as_exact_as(y, counted)
}

/// `i: y`: from `-y` to `y` by ones, or for `a j. n` from `-a` to `a` in `n` steps.
pub fn steps(y: &Noun) -> Result<Noun> {
    let number = y.scalar::<Complex>()?;
    let unsuitable = || Error::domain(Argument::Right, "a number that whole steps can reach");
    let count = if number.im == 0.0 { 2.0 * number.re.abs() } else { number.im };
    if number.re.is_infinite() {
        return Err(Error::limit(Argument::Right, "a finite number"));
    }
    let count = Noun::atom(count).integer().ok().filter(|&count| count >= 0);
    let count = count.ok_or_else(unsuitable)? as usize;
    let stride = if count == 0 { 0.0 } else { 2.0 * number.re / count as f64 };
    let places = 0..atom_count(&[count + 1])?;
    let whole = |float: f64| Noun::atom(float).integer();
    let steps = match (whole(number.re), whole(stride)) {
        (Ok(end), Ok(stride)) => {
            let step = |place: usize| (place as i64).wrapping_mul(stride).wrapping_sub(end);
            Noun::list(collect(places.map(step))?)
        }
        _ => Noun::list(collect(places.map(|place| place as f64 * stride - number.re))?),
    };
    match steps.kind() {
        Kind::Float if y.kind().is_exact() => steps.to_kind(Kind::Rational),
        _ => as_exact_as(y, steps),
    }
}
