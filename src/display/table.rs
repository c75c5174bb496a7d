//! Arrays of numbers or symbols as text, in columns.

use super::numerals::{write_complex, write_extended, write_float, write_integer, write_rational};
use crate::array::{allocate, atom_count, filled, product, reserve};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Element, Extended, Kind, Noun, Rational, Shape, Symbol};

/// Room for any number of fixed size, and the blank after it.
const ROOM: usize = 64;

/// The text of a dense array of numbers or symbols that is not empty.
pub fn tabulate(noun: &Noun, precision: usize) -> Result<Noun> {
    match noun.kind() {
        Kind::Boolean => bits(noun),
        Kind::Integer => columns(noun, sure(|text, &integer| write_integer(text, integer))),
        Kind::Float => columns(noun, sure(|text, &float| write_float(text, float, precision))),
        Kind::Complex => {
            columns::<Complex>(noun, sure(|text, &number| write_complex(text, number, precision)))
        }
        Kind::Extended => columns::<Extended>(noun, write_extended),
        Kind::Rational => columns::<Rational>(noun, write_rational),
        _ => columns(
            noun,
            sure(|text, symbol: &Symbol| text.extend(b"`".iter().chain(symbol.text()))),
        ),
    }
}

/// Every column of Booleans is one wide.
fn bits(noun: &Noun) -> Result<Noun> {
    let (frame, row) = noun.split_shape(1);
    let count = product(row);
    let shape: Shape = frame.iter().copied().chain([2 * count - 1]).collect();
    let mut text = filled(atom_count(&shape)?, b' ')?;
    for (line, row) in text.chunks_mut(2 * count - 1).zip(noun.atoms::<bool>()?.chunks(count)) {
        for (digit, &bit) in line.iter_mut().step_by(2).zip(row) {
            *digit = b'0' + u8::from(bit);
        }
    }
    Ok(Noun::new(&shape, text))
}

fn sure<T>(write: impl Fn(&mut Vec<u8>, &T)) -> impl Fn(&mut Vec<u8>, &T) -> Result<()> {
    move |text, atom| {
        write(text, atom);
        Ok(())
    }
}

fn columns<T: Element>(
    noun: &Noun,
    write: impl Fn(&mut Vec<u8>, &T) -> Result<()>,
) -> Result<Noun> {
    let atoms = noun.slice::<T>().unwrap_or_default();
    let is_table = noun.rank() > 1;
    let mut text = allocate(ROOM + 2 * atoms.len())?;
    let mut ends = allocate(if is_table { atoms.len() } else { 0 })?;
    for atom in atoms {
        limits::poll()?;
        reserve(&mut text, ROOM)?;
        write(&mut text, atom)?;
        if is_table { ends.push(text.len()) } else { text.push(b' ') }
    }
    if is_table {
        return align(noun.shape(), &text, &ends, T::KIND == Kind::Symbol);
    }
    text.pop();
    Ok(Noun::list(text))
}

/// Sets pieces of text in columns, each as wide as its widest piece.
fn align(shape: &[usize], text: &[u8], ends: &[usize], is_flush_left: bool) -> Result<Noun> {
    let last = shape.len() - 1;
    let mut widths = filled(shape[last], 0)?;
    let mut start = 0;
    for row in ends.chunks(shape[last]) {
        for (width, &end) in widths.iter_mut().zip(row) {
            *width = (end - start).max(*width);
            start = end;
        }
    }
    let mut shape = Shape::from_slice(shape);
    shape[last] = widths.iter().sum::<usize>() + widths.len() - 1;
    let mut table = filled(atom_count(&shape)?, b' ')?;
    start = 0;
    for (line, row) in table.chunks_mut(shape[last]).zip(ends.chunks(widths.len())) {
        limits::poll()?;
        let mut left = 0;
        for (width, &end) in widths.iter().zip(row) {
            let piece = &text[start..end];
            let indent = if is_flush_left { 0 } else { width - piece.len() };
            line[left + indent..][..piece.len()].copy_from_slice(piece);
            left += width + 1;
            start = end;
        }
    }
    Ok(Noun::new(&shape, table))
}
