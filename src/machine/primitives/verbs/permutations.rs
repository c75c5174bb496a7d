//! Permutations: by their place in sorted order (`A.`), and as cycles (`C.`).

use dashu_base::{DivRem, UnsignedAbs};
use dashu_int::UBig;

use crate::array::{
    Convert, allocate, atom_count, collect, filled, reserve, resolve_index, try_collect,
};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Extended, Kind, Noun, Shape, for_kind};

/// `A. y`: where a permutation comes among all those of its length.
pub fn anagram_index(y: &Noun) -> Result<Noun> {
    if y.is_empty() {
        return Ok(Noun::count(0));
    }
    let order = direct_form(y, implied_length(y)?, Argument::Right)?;
    let mut index = UBig::ZERO;
    for (place, item) in order.iter().enumerate() {
        limits::poll()?;
        index *= order.len() - place;
        index += order[place..].iter().filter(|&later| later < item).count();
    }
    Ok(Noun::atom(Extended::from(index)))
}

/// `x A. y`: the items of `y` in each of the orders that `x` numbers.
pub fn anagram(x: &Noun, y: &Noun) -> Result<Noun> {
    let shape: Shape = x.shape().iter().chain(y.shape()).copied().collect();
    let out_of_range =
        || Error::index(Argument::Left, "less than the number of permutations of the items, ! # y");
    if x.slice::<f64>().is_some_and(|floats| floats.iter().any(|float| float.is_infinite())) {
        return Err(out_of_range());
    }
    let indices = x.atoms::<Extended>()?;
    for_kind!(y.kind(), T => {
        let (items, mut atoms) = (y.atoms::<T>()?, allocate::<T>(atom_count(&shape)?)?);
        let mut digits = Vec::new();
        for index in indices.iter() {
            limits::poll()?;
            factorial_digits(index, y.tally(), &mut digits)?.ok_or_else(out_of_range)?;
            push_anagram(&mut atoms, &items, y.item_size(), *index < Extended::ZERO, &digits);
        }
        Ok(Noun::new(&shape, atoms))
    })
}

/// Finds the digits of an index in the radices 1, 2, 3 and so on, if `length` of them are enough.
/// A negative index is counted from the last permutation.
fn factorial_digits(
    index: &Extended,
    length: usize,
    digits: &mut Vec<usize>,
) -> Result<Option<()>> {
    digits.clear();
    let mut big = if *index < Extended::ZERO { !index } else { index.clone() }.unsigned_abs();
    let mut rest = loop {
        if let Ok(small) = usize::try_from(&big) {
            break small;
        }
        limits::poll()?;
        let (quotient, digit) = big.div_rem(digits.len() + 1);
        digits.push(digit);
        big = quotient;
    };
    while rest > 0 {
        let radix = digits.len() + 1;
        digits.push(rest % radix);
        rest /= radix;
    }
    Ok((digits.len() <= length).then_some(()))
}

/// Each digit says which of the remaining items comes next. Counting from the last permutation is
/// the same as starting from the items reversed.
fn push_anagram<T: Clone>(
    atoms: &mut Vec<T>,
    items: &[T],
    size: usize,
    is_reversed: bool,
    digits: &[usize],
) {
    match is_reversed && size > 0 {
        true => items.rchunks(size).for_each(|item| atoms.extend_from_slice(item)),
        false => atoms.extend_from_slice(items),
    }
    for (later, &digit) in digits.iter().enumerate().rev() {
        let start = atoms.len() - (later + 1) * size;
        if size == 1 {
            (start..start + digit).rev().for_each(|place| atoms.swap(place, place + 1));
        } else {
            atoms[start..][..(digit + 1) * size].rotate_right(size);
        }
    }
}

/// `C. y`: the cycles of a permutation, or the permutation that has some cycles.
pub fn cycle_direct(y: &Noun) -> Result<Noun> {
    let order = direct_form(y, implied_length(y)?, Argument::Right)?;
    if y.kind() == Kind::Boxed {
        return Ok(integers(&order));
    }
    let mut boxes = Vec::new();
    for_each_cycle(&order, |cycle| {
        reserve(&mut boxes, 1)?;
        boxes.push(integers(cycle));
        Ok(())
    })?;
    boxes.reverse();
    Ok(Noun::list(boxes))
}

/// `x C. y`
pub fn permute(x: &Noun, y: &Noun) -> Result<Noun> {
    fn reorder<T: Convert>(order: &[usize], y: &Noun) -> Result<Noun> {
        let (items, size, mut atoms) = (y.atoms::<T>()?, y.item_size(), allocate(y.len())?);
        match size {
            1 => atoms.extend(order.iter().map(|&item| items[item].clone())),
            _ => {
                atoms.extend(order.iter().flat_map(|&item| &items[item * size..][..size]).cloned())
            }
        }
        Ok(Noun::new(y.shape(), atoms))
    }
    let order = direct_form(x, y.tally(), Argument::Left)?;
    for_kind!(y.kind(), T => reorder::<T>(&order, y))
}

/// `C.!.2 y`: 1 for an even permutation, `_1` for an odd one, and 0 for any other list.
pub fn parity(y: &Noun) -> Result<Noun> {
    y.atoms::<i64>()?;
    let order = match completed(y, y.len(), Argument::Right) {
        Err(error) if error.is_computational() => return Ok(Noun::count(0)),
        order => order?,
    };
    let mut sign = 1_i64;
    for_each_cycle(&order, |cycle| {
        sign *= if cycle.len() % 2 == 0 { -1 } else { 1 };
        Ok(())
    })?;
    Ok(Noun::atom(sign))
}

fn integers(places: &[usize]) -> Noun {
    Noun::list(places.iter().map(|&place| place as i64).collect())
}

/// Visits each cycle, starting from its largest member, in descending order of those.
fn for_each_cycle(order: &[usize], mut visit: impl FnMut(&[usize]) -> Result<()>) -> Result<()> {
    let (mut seen, mut cycle) = (filled(order.len(), false)?, allocate(order.len())?);
    for mut place in (0..order.len()).rev() {
        while !std::mem::replace(&mut seen[place], true) {
            cycle.push(place);
            place = order[place];
        }
        if !cycle.is_empty() {
            visit(&cycle)?;
            cycle.clear();
        }
    }
    Ok(())
}

/// A permutation that stands alone is just long enough for the largest place that it names.
fn implied_length(permutation: &Noun) -> Result<usize> {
    let mut length = 0;
    for part in permutation.slice::<Noun>().unwrap_or(std::slice::from_ref(permutation)) {
        for &place in part.atoms::<i64>()?.iter() {
            length = length.max(usize::try_from(place).map_or(0, |place| place + 1));
        }
    }
    Ok(length)
}

/// Where each of `length` items comes from, under a permutation in either of its forms.
fn direct_form(permutation: &Noun, length: usize, argument: Argument) -> Result<Vec<usize>> {
    let Some(cycles) = permutation.slice::<Noun>() else {
        return completed(permutation, length, argument);
    };
    let (mut order, mut seen) = (collect(0..length)?, filled(length, false)?);
    for cycle in cycles.iter().rev() {
        let cycle = distinct_places(cycle, &mut seen, argument)?;
        cycle.windows(2).for_each(|pair| order.swap(pair[0], pair[1]));
        cycle.iter().for_each(|&place| seen[place] = false);
    }
    Ok(order)
}

/// The places that a list names go last, and the others keep their order.
fn completed(list: &Noun, length: usize, argument: Argument) -> Result<Vec<usize>> {
    let mut seen = filled(length, false)?;
    let last = distinct_places(list, &mut seen, argument)?;
    let mut order = allocate(length)?;
    order.extend((0..length).filter(|&place| !seen[place]).chain(last));
    Ok(order)
}

fn distinct_places(list: &Noun, seen: &mut [bool], argument: Argument) -> Result<Vec<usize>> {
    try_collect(list.atoms::<i64>()?.iter().map(|&index| {
        let place = resolve_index(index, seen.len())?;
        if std::mem::replace(&mut seen[place], true) {
            return Err(Error::index(argument, "a permutation, which names no place twice"));
        }
        Ok(place)
    }))
}
