//! A noun is an unboxed atom, or a counted array: a shape over a flat buffer that may be shared.

mod reuse;
mod spare;

use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use super::element::{Buffer, Element, Kind};
use super::{Atom, Scalar, Shape, Sparse, joined};

/// An array of any rank. Cloning one copies no atoms.
#[derive(Clone)]
pub struct Noun(Storage);

/// The cases of a [`Scalar`] are spelt out, so that a noun too travels in two registers.
#[derive(Clone)]
enum Storage {
    Boolean(u64),
    Integer(i64),
    FloatBits(u64),
    Character(u64),
    Array(Rc<Array>),
}

struct Array {
    shape: Shape,
    store: Store,
}

enum Store {
    Own(Buffer),
    /// A run of the atoms of an array that has its own buffer.
    Window {
        owner: Rc<Array>,
        run: Range<usize>,
    },
    Sparse(Box<Sparse>),
}

static SOME_AXIS: [usize; 8] = [0; 8];
static BOOLEANS: [bool; 2] = [false, true];
/// Every byte, in order.
pub static BYTES: [u8; 256] = {
    let mut bytes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        bytes[byte] = byte as u8;
        byte += 1;
    }
    bytes
};

/// Views a value as a `T`. The test is made by the compiler, and costs nothing.
#[inline(always)]
fn cast<T: 'static>(value: &impl Any) -> Option<&T> {
    (value as &dyn Any).downcast_ref()
}

impl Noun {
    /// An array with these atoms, of which there must be as many as the shape holds.
    #[inline]
    pub fn new<T: Element>(shape: &[usize], mut atoms: Vec<T>) -> Noun {
        debug_assert_eq!(
            atoms.len(),
            shape.iter().fold(1, |count, &axis| axis.wrapping_mul(count))
        );
        if shape.is_empty()
            && let Some(atom) = atoms.pop()
        {
            return Noun::atom(atom);
        }
        Noun::array(shape, Store::Own(T::store(atoms)))
    }

    /// A noun of rank 0. Given a noun, this boxes it.
    #[inline(always)]
    pub fn atom<T: Element>(atom: T) -> Noun {
        Noun(if let Some(&boolean) = cast::<bool>(&atom) {
            Storage::Boolean(boolean.into())
        } else if let Some(&integer) = cast::<i64>(&atom) {
            Storage::Integer(integer)
        } else if let Some(float) = cast::<f64>(&atom) {
            Storage::FloatBits(float.to_bits())
        } else if let Some(&byte) = cast::<u8>(&atom) {
            Storage::Character(byte.into())
        } else {
            return Noun::gather(&[], std::iter::once(atom));
        })
    }

    #[inline]
    pub fn list<T: Element>(atoms: Vec<T>) -> Noun {
        Noun::array(&[atoms.len()], Store::Own(T::store(atoms)))
    }

    /// A list of bytes.
    pub fn text(text: impl Into<Vec<u8>>) -> Noun {
        Noun::list(text.into())
    }

    /// An integer atom that is a length or an index.
    #[inline]
    pub fn count(count: usize) -> Noun {
        Noun::atom(count as i64)
    }

    /// `0 $ 0`, which is what the empty box holds.
    pub fn empty() -> Noun {
        thread_local!(static EMPTY: Noun = Noun::list::<bool>(Vec::new()));
        EMPTY.with(Noun::clone)
    }

    /// `0 0 $ 0`, the result that prints nothing.
    pub fn nothing() -> Noun {
        Noun::new::<bool>(&[0, 0], Vec::new())
    }

    pub fn sparse(shape: &[usize], parts: Sparse) -> Noun {
        Noun::array(shape, Store::Sparse(Box::new(parts)))
    }

    /// The header is filled in where it will stay, since to move it there would stall the processor.
    #[inline(always)]
    fn array(shape: &[usize], store: Store) -> Noun {
        let mut array = spare::header();
        if let Some(blank) = Rc::get_mut(&mut array) {
            std::mem::forget(std::mem::replace(&mut blank.shape, joined([shape])));
            std::mem::forget(std::mem::replace(&mut blank.store, store));
        }
        Noun(Storage::Array(array))
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        match &self.0 {
            Storage::Boolean(_) => Kind::Boolean,
            Storage::Integer(_) => Kind::Integer,
            Storage::FloatBits(_) => Kind::Float,
            Storage::Character(_) => Kind::Character,
            Storage::Array(array) => match &array.store {
                Store::Own(buffer) => buffer.kind(),
                _ => array.borrowed_kind(),
            },
        }
    }

    #[inline]
    pub fn shape(&self) -> &[usize] {
        match &self.0 {
            Storage::Array(array) => &array.shape,
            // `&[]` points nowhere, and to compare it with another slice takes a slow fault.
            _ => &SOME_AXIS[..0],
        }
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.shape().len()
    }

    /// The number of atoms.
    #[inline]
    pub fn len(&self) -> usize {
        let Storage::Array(array) = &self.0 else { return 1 };
        match &array.store {
            Store::Own(buffer) => buffer.len(),
            Store::Window { run, .. } => run.len(),
            Store::Sparse(_) => {
                array.shape.iter().fold(1, |count, &axis| axis.saturating_mul(count))
            }
        }
    }

    /// How many atoms there is room for in the buffer that this noun keeps alive.
    #[inline]
    pub fn atoms_held(&self) -> usize {
        let Storage::Array(array) = &self.0 else { return 0 };
        let owner = if let Store::Window { owner, .. } = &array.store { owner } else { array };
        match &owner.store {
            Store::Own(buffer) => buffer.capacity(),
            _ => self.len(),
        }
    }

    /// Whether this is a run of a longer array's atoms.
    #[inline]
    pub fn is_piece(&self) -> bool {
        matches!(&self.0, Storage::Array(array)
            if matches!(&array.store, Store::Window { owner, run }
                if matches!(&owner.store, Store::Own(buffer) if run.len() < buffer.len())))
    }

    /// The array whose buffer this one shares, and where in it this one starts.
    pub fn source(&self) -> Option<(Noun, usize)> {
        let Storage::Array(array) = &self.0 else { return None };
        let Store::Window { owner, run } = &array.store else { return None };
        Some((Noun(Storage::Array(owner.clone())), run.start))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    pub fn as_scalar(&self) -> Option<Scalar> {
        match self.0 {
            Storage::Boolean(bit) => Some(Scalar::Boolean(bit)),
            Storage::Integer(integer) => Some(Scalar::Integer(integer)),
            Storage::FloatBits(bits) => Some(Scalar::FloatBits(bits)),
            Storage::Character(byte) => Some(Scalar::Character(byte)),
            Storage::Array(_) => None,
        }
    }

    #[inline(always)]
    pub fn as_atom(&self) -> Option<Atom> {
        self.as_scalar().map(Scalar::atom)
    }

    /// The value of a Boolean or integer atom.
    #[inline(always)]
    pub fn as_integer(&self) -> Option<i64> {
        self.as_scalar()?.as_integer()
    }

    #[inline]
    pub fn as_sparse(&self) -> Option<&Sparse> {
        match &self.0 {
            Storage::Array(array) if let Store::Sparse(parts) = &array.store => Some(parts),
            _ => None,
        }
    }

    #[inline]
    pub fn is_sparse(&self) -> bool {
        self.as_sparse().is_some()
    }

    /// The atoms, if the noun is dense and stores exactly this type.
    #[inline]
    pub fn slice<T: Element>(&self) -> Option<&[T]> {
        let atom = match &self.0 {
            Storage::Boolean(bit) => cast(&BOOLEANS[*bit as usize & 1]),
            Storage::Integer(integer) => cast(integer),
            Storage::FloatBits(bits) => cast(bytemuck::cast_ref::<u64, f64>(bits)),
            Storage::Character(byte) => cast(&BYTES[usize::from(*byte as u8)]),
            Storage::Array(array) => {
                return match &array.store {
                    Store::Window { owner, run } => owner.own()?.get(run.clone()),
                    _ => array.own(),
                };
            }
        };
        atom.map(std::slice::from_ref)
    }

    /// An atom of an array, by its place in the ravel, if it is of a type that is not boxed.
    #[inline(always)]
    pub fn scalar_at(&self, place: usize) -> Option<Scalar> {
        let Storage::Array(array) = &self.0 else { return None };
        let (owner, place) = match &array.store {
            Store::Window { owner, run } => (owner, run.start + place),
            _ => (array, place),
        };
        match &owner.store {
            Store::Own(Buffer::Integer(atoms)) => atoms.get(place).map(|&atom| atom.into()),
            Store::Own(Buffer::Boolean(atoms)) => atoms.get(place).map(|&atom| atom.into()),
            Store::Own(Buffer::Character(atoms)) => {
                atoms.get(place).map(|&atom| Scalar::Character(atom.into()))
            }
            Store::Own(Buffer::Float(atoms)) => atoms.get(place).map(|&atom| atom.into()),
            _ => None,
        }
    }

    /// Assigns. The old value is dropped last, which lets the new one stay in registers.
    #[inline(always)]
    pub fn replace(&mut self, new: Noun) {
        drop(std::mem::replace(self, new));
    }

    /// Whether both are one and the same array in memory.
    #[inline]
    pub fn is(&self, other: &Noun) -> bool {
        matches!((&self.0, &other.0), (Storage::Array(one), Storage::Array(other)) if Rc::ptr_eq(one, other))
    }

    /// A run of this array's atoms under a new shape, sharing its buffer. There is none for an
    /// unboxed atom or a sparse array. The run must lie in the array and fit the shape, which
    /// must not be an atom's.
    #[inline]
    pub fn window(&self, run: Range<usize>, shape: &[usize]) -> Option<Noun> {
        let Storage::Array(array) = &self.0 else { return None };
        let (owner, start) = match &array.store {
            Store::Own(_) => (array, 0),
            Store::Window { owner, run } => (owner, run.start),
            Store::Sparse(_) => return None,
        };
        let run = start + run.start..start + run.end;
        Some(Noun::array(shape, Store::Window { owner: owner.clone(), run }))
    }
}

impl Default for Array {
    #[inline(always)]
    fn default() -> Array {
        Array { shape: Shape::new(), store: Store::Own(Buffer::Boolean(Vec::new())) }
    }
}

impl Array {
    #[inline]
    fn own<T: Element>(&self) -> Option<&[T]> {
        match &self.store {
            Store::Own(buffer) => T::stored(buffer).map(Vec::as_slice),
            _ => None,
        }
    }

    fn borrowed_kind(&self) -> Kind {
        match &self.store {
            Store::Own(buffer) => buffer.kind(),
            Store::Window { owner, .. } => owner.borrowed_kind(),
            Store::Sparse(parts) => parts.values.kind(),
        }
    }
}

impl Drop for Array {
    #[inline]
    fn drop(&mut self) {
        if let Store::Own(Buffer::Boxed(boxes)) = &mut self.store {
            free(boxes);
        }
    }
}

/// Boxes may nest deeper than any stack, so they are freed by a loop.
#[inline(never)]
fn free(boxes: &mut Vec<Noun>) {
    let mut deeper = Vec::new();
    loop {
        while let Some(mut contents) = boxes.pop() {
            let is_one_of_many = boxes.len() > spare::SHELF;
            if let Some(inner) = contents.last_hold_on_boxes() {
                deeper.push(std::mem::take(inner));
            }
            // The last few will fill the shelves.
            if is_one_of_many {
                contents.0 = Storage::Boolean(0);
            }
        }
        let Some(next) = deeper.pop() else { return };
        *boxes = next;
    }
}

impl From<Scalar> for Noun {
    #[inline(always)]
    fn from(scalar: Scalar) -> Noun {
        Noun(match scalar {
            Scalar::Boolean(bit) => Storage::Boolean(bit),
            Scalar::Integer(integer) => Storage::Integer(integer),
            Scalar::FloatBits(bits) => Storage::FloatBits(bits),
            Scalar::Character(byte) => Storage::Character(byte),
        })
    }
}

impl Default for Noun {
    #[inline(always)]
    fn default() -> Noun {
        Noun::atom(false)
    }
}

impl fmt::Debug for Noun {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.as_atom() {
            Some(atom) => atom.fmt(formatter),
            None => write!(formatter, "{:?}{:?}", self.kind(), self.shape()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_is_two_words_and_an_array_header_eight() {
        assert_eq!(size_of::<Noun>(), 16);
        assert_eq!(size_of::<Array>(), 64);
    }
}
