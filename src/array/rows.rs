//! Going through the rows of a table. A row of two to four atoms costs more to loop over than to
//! work on, so for the common types each of those widths has a loop of its own.

use crate::noun::Element;

/// `for_rows!(T, atoms, width, rows => expression)` evaluates the expression with `rows` as an
/// iterator over the slices of this width in a slice of `T`.
macro_rules! for_rows {
    ($T:ty, $atoms:expr, $width:expr, $rows:ident => $body:expr) => {
        for_rows!(@arms $T, $atoms, $width, $rows, $body, 2, 3, 4)
    };
    (@arms $T:ty, $atoms:expr, $width:expr, $rows:ident, $body:expr, $($short:literal),*) => {{
        let atoms: &[$T] = $atoms;
        match $width {
            $($short if const { <$T as $crate::noun::Element>::KIND.is_common() } => {
                let $rows = atoms.as_chunks::<$short>().0.iter().map(|row| &row[..]);
                $body
            })*
            width => {
                let $rows = atoms.chunks_exact(width);
                $body
            }
        }
    }};
}
pub(crate) use for_rows;

/// Appends the first atom, and those that are a whole number of strides after it.
pub fn every_nth<T: Element>(output: &mut Vec<T>, atoms: &[T], stride: usize) {
    for_rows!(T, atoms, stride, rows => output.extend(rows.map(|row| row[0].clone())));
    output.extend(atoms.get(atoms.len() - atoms.len() % stride).cloned());
}
