//! The form in which sparse arrays are worked on: the stored atoms, and their places in the ravel.

use crate::array::{Convert, allocate, collect, common_kind, filled, product, reserve};
use crate::error::{Argument, Cause, Error, Result};
use crate::kernels::atomic::each;
use crate::kernels::compress;
use crate::limits;
use crate::machine::primitives::verbs::{copy::copy, join::append, replace::replace, select::from};
use crate::noun::{Complex, Kind, Noun, Shape, Sparse};

/// A sparse array as a list of its stored atoms, whatever its sparse axes.
#[derive(Clone)]
pub struct Entries {
    pub shape: Shape,
    /// The atom at every other place.
    pub element: Noun,
    /// In ascending order.
    pub places: Vec<usize>,
    /// A list, with an atom for each place.
    pub values: Noun,
}

/// Whether a sparse array can hold this type.
pub fn can_be_sparse(kind: Kind) -> bool {
    kind.is_numeric() && !kind.is_exact()
}

/// Which atoms of a dense array are not exactly this atom, as a list.
pub fn differing(array: &Noun, element: &Noun) -> Result<Noun> {
    fn compare<T: Convert + Copy + PartialEq>(array: &Noun, element: &Noun) -> Result<Noun> {
        let (element, mut marks) = (element.scalar::<T>()?, allocate(array.len())?);
        each(&array.atoms::<T>()?, &mut marks, move |atom| (atom != element, 0));
        Ok(Noun::list(marks))
    }
    match common_kind([array, element])? {
        Kind::Boolean if !element.is_true()? => array.clone().reshaped(&[array.len()]),
        Kind::Boolean | Kind::Integer => compare::<i64>(array, element),
        Kind::Float => compare::<f64>(array, element),
        _ => compare::<Complex>(array, element),
    }
}

pub fn integers(numbers: &[usize]) -> Result<Noun> {
    Ok(Noun::list(collect(numbers.iter().map(|&number| number as i64))?))
}

/// The number of atoms in this shape, if each can be given a place.
pub fn place_count(shape: &[usize]) -> Result<usize> {
    Some(product(shape)).filter(|&count| count <= i64::MAX as usize).ok_or(Cause::TooLarge.into())
}

/// The places of all the atoms in these cells of `size` atoms.
pub fn spread(cells: &[usize], size: usize) -> Result<Vec<usize>> {
    let mut places = allocate(cells.len().saturating_mul(size))?;
    places.extend(cells.iter().flat_map(|cell| cell * size..(cell + 1) * size));
    Ok(places)
}

/// The numbers in either of two ascending lists, ascending.
pub fn union(one: &[usize], other: &[usize]) -> Result<Vec<usize>> {
    let mut both = allocate(one.len() + other.len())?;
    both.extend(one.iter().chain(other));
    both.sort();
    both.dedup();
    Ok(both)
}

/// The axes that are not among these.
pub fn other_axes(axes: &[usize], rank: usize) -> Vec<usize> {
    (0..rank).filter(|axis| !axes.contains(axis)).collect()
}

pub fn lengths(shape: &[usize], axes: &[usize]) -> Shape {
    axes.iter().map(|&axis| shape[axis]).collect()
}

impl Entries {
    /// The entries of a sparse array, or the atoms of a dense one that are not zero.
    pub fn of(noun: &Noun) -> Result<Entries> {
        let Some(parts) = noun.as_sparse() else {
            return Entries::around(noun, &Noun::of_fill(noun.kind(), &[])?);
        };
        let order = [&parts.axes[..], &other_axes(&parts.axes, noun.rank())].concat();
        let (shape, size) = (lengths(noun.shape(), &order), parts.values.item_size());
        place_count(&shape)?;
        let mut places = allocate(parts.values.len())?;
        for row in 0..parts.values.tally() {
            let index = &parts.indices[row * parts.axes.len()..][..parts.axes.len()];
            let cell = index.iter().zip(&shape).fold(0, |cell, (at, length)| cell * length + at);
            places.extend(cell * size..(cell + 1) * size);
        }
        let values = parts.values.clone().reshaped(&[places.len()])?;
        let entries = Entries { shape, element: parts.element.clone(), places, values };
        if parts.axes.len() == noun.rank() {
            return Ok(entries);
        }
        let mut back: Vec<usize> = (0..noun.rank()).collect();
        back.sort_by_key(|&place| order[place]);
        entries.compacted()?.transposed(&back)
    }

    /// The entries of any array, given the atom that is not to be stored.
    pub fn around(noun: &Noun, element: &Noun) -> Result<Entries> {
        if let Some(parts) = noun.as_sparse()
            && differing(&parts.element, element)?.slice() == Some(&[false])
        {
            return Entries::of(noun);
        }
        let kind = common_kind([noun, element])?;
        if !can_be_sparse(kind) {
            return Err(unsuitable(kind));
        }
        let atoms = noun.to_kind(kind)?.reshaped(&[noun.len()])?;
        let is_stored = differing(&atoms, element)?;
        let places = compress::places(&is_stored.atoms()?)?;
        let values = match kind {
            Kind::Boolean => Noun::list(filled(places.len(), !element.is_true()?)?),
            _ => copy(&is_stored, &atoms)?,
        };
        Ok(Entries { shape: noun.shape().into(), element: element.to_kind(kind)?, places, values })
    }

    /// The array, sparse on all its axes. An atom is never sparse.
    pub fn into_noun(self) -> Result<Noun> {
        let axes = other_axes(&[], self.shape.len());
        self.with_axes(axes)
    }

    /// The array, sparse on these axes.
    pub fn with_axes(self, axes: Vec<usize>) -> Result<Noun> {
        let kind = self.element.kind().max(self.values.kind());
        let (element, shape) = (self.element.to_kind(kind)?, self.shape.clone());
        if shape.is_empty() {
            return if self.places.is_empty() { element } else { self.values.item(0)? }
                .to_kind(kind);
        }
        let dense_axes = other_axes(&axes, shape.len());
        let (cells, values) = match dense_axes.is_empty() {
            true => (self.places, self.values),
            false => self.transposed(&[&axes[..], &dense_axes].concat())?.into_cells(axes.len())?,
        };
        let indices = index_rows(cells, &lengths(&shape, &axes))?;
        Ok(Noun::sparse(&shape, Sparse { axes, element, indices, values: values.to_kind(kind)? }))
    }

    /// The numbers of the cells after these many axes that have entries, and those cells in full.
    fn into_cells(self, frame: usize) -> Result<(Vec<usize>, Noun)> {
        let size = product(&self.shape[frame..]);
        let (mut cells, mut targets) = (Vec::new(), allocate(self.places.len())?);
        for place in &self.places {
            if cells.last() != Some(&(place / size)) {
                reserve(&mut cells, 1)?;
                cells.push(place / size);
            }
            targets.push((cells.len() - 1) * size + place % size);
        }
        let shape = [&[cells.len()], &self.shape[frame..]].concat();
        let background = copy(&Noun::count(place_count(&shape)?), &self.element)?;
        Ok((cells, replace(&self.values, &integers(&targets)?, background)?.reshaped(&shape)?))
    }

    /// Only the entries that this list of Booleans picks.
    pub fn keeping(mut self, mask: &Noun) -> Result<Entries> {
        let is_kept = mask.atoms::<bool>()?;
        let mut is_kept = is_kept.iter();
        self.places.retain(|_| is_kept.next() == Some(&true));
        Ok(Entries { values: copy(mask, &self.values)?, ..self })
    }

    /// Without the entries that equal the element.
    pub fn compacted(self) -> Result<Entries> {
        let mask = differing(&self.values, &self.element)?;
        self.keeping(&mask)
    }

    /// An array of this shape, with each entry at all the places that `targets` gives for it.
    pub fn moved<Targets: IntoIterator<Item = usize>>(
        &self,
        shape: Shape,
        targets: impl Fn(usize) -> Targets,
    ) -> Result<Entries> {
        place_count(&shape)?;
        let mut moves = Vec::new();
        for (entry, &place) in self.places.iter().enumerate() {
            limits::poll()?;
            for target in targets(place) {
                reserve(&mut moves, 1)?;
                moves.push((target, entry));
            }
        }
        self.gathered(shape, moves)
    }

    /// An array of this shape from pairs of a place and an entry. The last at each place wins.
    pub fn gathered(&self, shape: Shape, mut moves: Vec<(usize, usize)>) -> Result<Entries> {
        moves.sort_unstable_by_key(|&(place, entry)| (place, std::cmp::Reverse(entry)));
        moves.dedup_by_key(|&mut (place, _)| place);
        let entries = Noun::list(collect(moves.iter().map(|&(_, entry)| entry as i64))?);
        let places = collect(moves.iter().map(|&(place, _)| place))?;
        let values = from(&entries, &self.values)?;
        Ok(Entries { shape, element: self.element.clone(), places, values })
    }

    /// These entries with others written over them, whose places need not be in order.
    pub fn overwritten(self, places: &[usize], values: &Noun) -> Result<Entries> {
        let mut moves = allocate(self.places.len() + places.len())?;
        moves.extend(self.places.iter().chain(places).copied().zip(0..));
        let both = Entries { values: append(&self.values, values)?, ..self };
        both.gathered(both.shape.clone(), moves)
    }

    /// The array whose axes are these axes of this one.
    pub fn transposed(&self, order: &[usize]) -> Result<Entries> {
        let stride = |axis: usize| product(&self.shape[axis + 1..]);
        let axes: Vec<_> = order.iter().map(|&axis| (stride(axis), self.shape[axis])).collect();
        self.moved(lengths(&self.shape, order), |place| {
            [axes
                .iter()
                .fold(0, |target, (stride, length)| target * length + place / stride % length)]
        })
    }

    /// The atoms at these places, as a list.
    pub fn at(&self, places: &[usize]) -> Result<Noun> {
        let entry = |place| self.places.binary_search(place).unwrap_or(self.places.len()) as i64;
        from(&Noun::list(collect(places.iter().map(entry))?), &append(&self.values, &self.element)?)
    }
}

/// The index on each axis of each of these places, which ascend.
fn index_rows(places: Vec<usize>, shape: &[usize]) -> Result<Vec<usize>> {
    let [outer @ .., _, columns] = shape else {
        return Ok(if shape.is_empty() { Vec::new() } else { places });
    };
    let mut divider = Divider::by(*columns);
    let rows = collect(places.iter().map(move |&place| {
        let row = divider.quotient(place);
        [row, place - row * columns]
    }))?;
    if outer.is_empty() {
        return Ok(rows.into_flattened());
    }
    let leading = index_rows(collect(rows.iter().map(|&[row, _]| row))?, &shape[..=outer.len()])?;
    let mut indices = allocate(places.len().saturating_mul(shape.len()))?;
    for (leading, [_, column]) in leading.chunks(outer.len() + 1).zip(rows) {
        indices.extend(leading.iter().chain([&column]));
    }
    Ok(indices)
}

/// Divides numbers that ascend. Neighbours mostly have the same quotient, which is then known.
pub struct Divider {
    divisor: usize,
    quotient: usize,
    multiple: usize,
}

impl Divider {
    pub fn by(divisor: usize) -> Divider {
        Divider { divisor, quotient: 0, multiple: 0 }
    }

    #[inline(always)]
    pub fn quotient(&mut self, number: usize) -> usize {
        if number - self.multiple >= self.divisor {
            self.quotient = number / self.divisor;
            self.multiple = self.quotient * self.divisor;
        }
        self.quotient
    }
}

pub fn unsuitable(kind: Kind) -> Error {
    match kind {
        Kind::Boxed => Error::nonce("sparse arrays of boxes"),
        Kind::Character => Error::nonce("sparse arrays of characters"),
        _ => Error::domain(Argument::Right, "numbers that are not extended or rational"),
    }
}
