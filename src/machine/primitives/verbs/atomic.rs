//! Tables, inserts, scans and windows of an atomic dyad, on whole arrays.

use super::{arithmetic, factorial, join, powers, select};
use crate::array::{View, allocate, assemble, collect, output, product, try_collect};
use crate::error::Result;
use crate::kernels::atomic::{
    Axis, Operation, Pairing, Reduction, Running, boolean_prefixes, count_ones, running_counts,
};
use crate::kernels::compress;
use crate::kernels::radix::small_values;
use crate::kernels::scalar::integer::bounded_sum;
use crate::limits;
use crate::machine::primitives::records;
use crate::noun::{Kind, Noun, Shape, for_kind};
use crate::vocabulary::Primitive;

/// A row of so many integers is worth a call, to be added in vector registers.
const LONG_ROW: usize = 16;

/// A cell of so many atoms is worth a call of its own. Under test, even a small one is.
const LARGE_CELL: usize = if cfg!(debug_assertions) { 5 } else { 256 };
/// So many Booleans are worth finding the truth table for.
const MANY_BITS: usize = 256;
/// The longest row whose prefixes are each inserted afresh.
const SHORT_ROW: usize = 8;

/// A dyad that turns each pair of atoms into an atom.
#[derive(Clone, Copy)]
pub struct Atomic {
    operation: &'static Operation,
    is_swapped: bool,
}

impl Atomic {
    pub fn of_primitive(primitive: Primitive) -> Option<Atomic> {
        records::dyad(primitive).operation.map(Atomic::new)
    }

    /// `f~`
    pub fn swapped(self) -> Atomic {
        Atomic { is_swapped: !self.is_swapped, ..self }
    }

    pub fn new(operation: &'static Operation) -> Atomic {
        Atomic { operation, is_swapped: false }
    }

    /// Whether it is associative and commutative.
    pub fn regroups(self) -> bool {
        self.operation.regroups()
    }

    /// `x f y`
    pub fn dyad(self, x: Noun, y: Noun) -> Result<Noun> {
        match (self.is(&powers::POWER), self.is_swapped) {
            (true, false) => powers::power(x, y),
            (true, true) => powers::power(y, x),
            (false, false) => self.operation.dyad(x, y),
            (false, true) if let Some(result) = self.operation.at_once(&y, &x) => Ok(result),
            (false, true) => self.apply(Pairing::dyad(x, y)?),
        }
    }

    /// `x f"(left, right) y`, unless the type of a result depends on how the cells are cut.
    pub fn ranked(self, x: &Noun, left: usize, y: &Noun, right: usize) -> Result<Option<Noun>> {
        let kinds = [x.kind(), y.kind()];
        let may_be_root = kinds.contains(&Kind::Float) && kinds.into_iter().any(Kind::is_exact);
        if may_be_root && self.is(&powers::POWER) {
            return Ok(None);
        }
        let [one, other] =
            if self.is_swapped { [(y, right), (x, left)] } else { [(x, left), (y, right)] };
        if let Some(result) = self.operation.spread_at_once(one, other) {
            return Ok(Some(result));
        }
        self.apply(Pairing::ranked(x.clone(), left, y.clone(), right)?).map(Some)
    }

    pub fn apply(self, pairing: Pairing) -> Result<Noun> {
        self.operation.apply(if self.is_swapped { pairing.swapped() } else { pairing })
    }

    /// `f/` along an axis. It declines an empty array, and results that change type on the way,
    /// as those of a comparison do.
    #[inline]
    pub fn insert(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        if y.rank() == 1 && axis == 0 && (!self.is_swapped || self.regroups()) {
            match y.slice::<bool>() {
                Some(bits @ [_, _, ..]) if self.is(&arithmetic::PLUS) => {
                    return Ok(Some(Noun::count(compress::count_ones(bits))));
                }
                _ if let Some(result) = self.operation.insert_at_once(y) => {
                    return Ok(Some(result));
                }
                _ => {}
            }
        }
        self.insert_along(y, axis)
    }

    #[inline(never)]
    fn insert_along(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let Some(&items) = y.shape().get(axis).filter(|_| !y.is_empty()) else { return Ok(None) };
        let shape = || {
            let mut shape = Shape::from_slice(y.shape());
            shape.remove(axis);
            shape
        };
        if y.shape() == [2] {
            return self.dyad(y.atom_at(0)?, y.atom_at(1)?).map(Some);
        }
        if items == 1 {
            return y.clone().reshaped(&shape()).map(Some);
        }
        if let Some(bits) = y.slice().filter(|_| self.is(&arithmetic::PLUS)) {
            return Ok(Some(Noun::new(&shape(), count_ones(bits, Axis::of(y, axis))?)));
        }
        if let Some(integers) = y.slice().filter(|_| self.is(&arithmetic::PLUS))
            && axis + 1 == y.rank()
            && let Some(sums) = row_sums(integers, items)?
        {
            return Ok(Some(Noun::new(&shape(), sums)));
        }
        match self.reduce(Reduction::Insert, y, axis)? {
            None if items == 2 => self.neighbours(y, axis)?.reshaped(&shape()).map(Some),
            None if axis == 0 && y.kind() == Kind::Integer && self.regroups() => {
                self.insert_in_stretches(y).map(Some)
            }
            result => Ok(result),
        }
    }

    /// `f/` on integers that overflow, strictly from the right. Only the stretch in which they do
    /// is taken an item at a time.
    fn insert_in_stretches(self, y: &Noun) -> Result<Noun> {
        const ITEMS: usize = 512;
        let (in_order, mut end) = (self.operation.in_order(), y.tally() - 1);
        let mut so_far = y.item(end)?;
        while end > 0 {
            let stretch = end.saturating_sub(ITEMS)..end;
            let items = join::append(&y.items(stretch.clone())?, &so_far)?;
            so_far = match in_order.reduce(Reduction::Insert, &items, 0)? {
                Some(result) => result,
                None => (stretch.clone().rev())
                    .try_fold(so_far, |right, index| self.dyad(y.item(index)?, right))?,
            };
            end = stretch.start;
        }
        Ok(so_far)
    }

    /// `f/\` along an axis.
    pub fn prefixes(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        if let ([2..=usize::MAX], 0) = (y.shape(), axis)
            && let Some(result) = self.operation.prefixes_at_once(y)
        {
            return Ok(Some(result));
        }
        let items = y.shape().get(axis).filter(|&&items| items > 1 && !y.is_empty());
        if let Some(bits) = y.slice().filter(|_| self.is(&arithmetic::PLUS))
            && let Some(&length) = items.filter(|_| axis + 1 == y.rank())
        {
            return Ok(Some(Noun::new(y.shape(), running_counts(bits, length)?)));
        }
        let Some(&items) = items else { return Ok(None) };
        if axis + 1 == y.rank()
            && let Some(result) = self.row_prefixes(y, items)?
        {
            return Ok(Some(result));
        }
        if self.regroups()
            && let Some(result) = self.reduce(Reduction::Prefixes, y, axis)?
        {
            return Ok(Some(result));
        }
        if self.is(&arithmetic::MINUS) && !self.is_swapped {
            // In another order, a sum might not overflow to a float where it should.
            let is_large = |atom: &i64| atom.unsigned_abs() > (i64::MAX as usize / items) as u64;
            if y.slice().is_some_and(|atoms| atoms.iter().any(is_large)) {
                return Ok(None);
            }
            let signs = Noun::list(collect((0..items).map(|index| [1_i64, -1][index % 2]))?);
            let signed = Pairing::ranked(signs, 1, y.clone(), y.rank() - axis)?;
            let signed = arithmetic::TIMES.apply(signed)?;
            return arithmetic::PLUS.reduce(Reduction::Prefixes, &signed, axis);
        }
        match y.kind() {
            Kind::Boolean => self.boolean_prefixes(y, axis),
            Kind::Integer | Kind::Float if axis > 0 && items <= SHORT_ROW => {
                self.tests_of_prefixes(y, axis)
            }
            _ => Ok(None),
        }
    }

    /// `f/\"1`, by a kernel that is made for this function and type.
    fn row_prefixes(self, y: &Noun, length: usize) -> Result<Option<Noun>> {
        if y.kind() == Kind::Boolean && y.len() >= MANY_BITS {
            return self.boolean_prefixes(y, y.rank() - 1);
        }
        let (Some(running), Some(integers), LONG_ROW..) = (self.running(), y.slice(), length)
        else {
            return Ok(None);
        };
        let mut results = allocate(y.len())?;
        let is_whole =
            integers.chunks(length).all(|row| running.scan(&mut results, row, None, length));
        Ok(is_whole.then(|| Noun::new(y.shape(), results)))
    }

    /// Its own scan of integers, if it has one.
    pub fn running(self) -> Option<Running> {
        let all = [
            (&arithmetic::PLUS, Running::Sum),
            (&arithmetic::LESSER, Running::Least),
            (&arithmetic::LARGER, Running::Greatest),
        ];
        all.into_iter().find(|(operation, _)| self.is(operation)).map(|(_, running)| running)
    }

    fn boolean_prefixes(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let [left, right] = [[false, false, true, true], [false, true, false, true]];
        let truth = self.dyad(Noun::list(left.to_vec()), Noun::list(right.to_vec()))?;
        let Some(Ok(truth)) = truth.slice().map(<[bool; 4]>::try_from) else { return Ok(None) };
        Ok(Some(Noun::new(y.shape(), boolean_prefixes(&y.atoms()?, Axis::of(y, axis), truth)?)))
    }

    /// The prefixes of many short cells side by side, if every step gives Booleans, as a comparison does.
    fn tests_of_prefixes(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let items = 0..y.shape()[axis];
        let columns =
            try_collect(items.map(|item| select::from_within(&Noun::count(item), y, axis)))?;
        let mut results = columns.clone();
        for (item, column) in columns.iter().enumerate().rev() {
            for result in &mut results[item + 1..] {
                *result = self.dyad(column.clone(), std::mem::take(result))?;
                if result.kind() != Kind::Boolean {
                    return Ok(None);
                }
            }
        }
        let axes = (1..=axis).chain([0]).chain(axis + 1..y.rank());
        let stacked = assemble(&[results.len()], &results, None)?;
        View::of(&stacked).regroup(axes.map(|axis| [axis])).to_noun().map(Some)
    }

    /// `f/\.` along an axis.
    pub fn suffixes(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        self.reduce(Reduction::Suffixes, y, axis)
    }

    /// `length f/\` along an axis. A negative length takes pieces that do not overlap.
    pub fn infixes(self, length: i64, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let (size, items) = (length.unsigned_abs() as usize, y.shape().get(axis));
        let Some(&items) = items.filter(|&&items| (2..=items).contains(&size)) else {
            return Ok(None);
        };
        if length > 0 {
            return self.windows(size, y, axis);
        }
        let (pieces, rest) = (items / size, items % size);
        let mut shape = Shape::from_slice(y.shape());
        shape[axis] = size;
        shape.insert(axis, pieces);
        match (rest, axis) {
            (0, _) => self.insert(&y.run(0, &shape)?, axis + 1),
            (_, 0) => {
                let whole = self.insert(&y.run(0, &shape)?, 1)?;
                let last = self.insert(&y.items(items - rest..items)?, 0)?;
                whole.zip(last).map(|(whole, last)| join::append(&whole, &last)).transpose()
            }
            _ => Ok(None),
        }
    }

    fn windows(self, length: usize, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        match length {
            2 => self.neighbours(y, axis).map(Some),
            _ => self.reduce(Reduction::Windows(length), y, axis),
        }
    }

    fn neighbours(self, y: &Noun, axis: usize) -> Result<Noun> {
        match self.neighbours_by_cells(y, axis)? {
            Some(result) => Ok(result),
            None => self.dyad(all_but_one(y, axis, 0)?, all_but_one(y, axis, 1)?),
        }
    }

    /// In a large cell both arguments are views, which saves copying the array twice.
    fn neighbours_by_cells(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let along = (axis > 0 && !y.is_empty() && y.kind().is_common()).then(|| Axis::of(y, axis));
        let Some(along) = along.filter(|along| along.cell() >= LARGE_CELL) else { return Ok(None) };
        let (mut shape, length) = (Shape::from_slice(y.shape()), [along.cell() - along.width]);
        shape[axis] -= 1;
        let on_cell =
            |start| self.dyad(y.run(start, &length)?, y.run(start + along.width, &length)?);
        let kind = on_cell(0)?.kind();
        let mut results = output(kind, product(&shape))?;
        for start in (0..y.len()).step_by(along.cell()) {
            limits::poll()?;
            match on_cell(start)? {
                result if result.kind() == kind => results.add(&result)?,
                _ => return Ok(None),
            }
        }
        Ok(Some(results.finish(&shape)))
    }

    fn reduce(self, reduction: Reduction, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        // These choose a type from both arguments' values, which differ at every step.
        let is_fickle = y.kind() == Kind::Rational && self.is(&factorial::OUT_OF);
        if is_fickle || self.is_swapped && !self.regroups() {
            return Ok(None);
        }
        self.operation.reduce(reduction, y, axis)
    }

    pub fn is_same(self, other: Atomic) -> bool {
        self.is(other.operation)
    }

    pub fn is(self, operation: &Operation) -> bool {
        std::ptr::eq(self.operation, operation)
    }
}

/// The sum of each row, by a loop for short rows or for long ones, if none could overflow.
fn row_sums(integers: &[i64], length: usize) -> Result<Option<Vec<i64>>> {
    if length < LONG_ROW {
        return small_values(&[1; LONG_ROW][..length], integers);
    }
    let mut sums = allocate(integers.len() / length)?;
    sums.extend(integers.chunks(length).map_while(|row| bounded_sum(row, length)));
    Ok((sums.len() == integers.len() / length).then_some(sums))
}

/// All but the last of the items along an axis if `first` is 0, or all but the first if it is 1.
fn all_but_one(y: &Noun, axis: usize, first: usize) -> Result<Noun> {
    let mut shape = Shape::from_slice(y.shape());
    shape[axis] -= 1;
    let along = Axis::of(y, axis);
    if axis == 0 {
        return y.run(first * along.width, &shape);
    }
    for_kind!(y.kind(), T => {
        let mut atoms = allocate::<T>(y.len())?;
        for cell in y.atoms::<T>()?.chunks(along.cell()) {
            atoms.extend_from_slice(&cell[first * along.width..][..along.cell() - along.width]);
        }
        Ok(Noun::new(&shape, atoms))
    })
}
