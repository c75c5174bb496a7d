//! Shapes. Up to three axes take no allocation.

use smallvec::SmallVec;

/// The length of each axis.
pub type Shape = SmallVec<[usize; 3]>;

/// The shape that has these axes, one part after another. Most are short, and for them a call to
/// copy the axes would cost more than the copy.
#[inline(always)]
pub fn joined<const N: usize>(parts: [&[usize]; N]) -> Shape {
    let (mut axes, mut rank) = ([0; 3], 0);
    for part in parts {
        if rank + part.len() > axes.len() {
            return Shape::from_vec(parts.concat());
        }
        for place in 0..axes.len() {
            if let Some(&axis) = part.get(place) {
                axes[(rank + place).min(2)] = axis;
            }
        }
        rank += part.len();
    }
    Shape::from_buf_and_len(axes, rank)
}
