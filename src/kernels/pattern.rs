//! Finding each place where one array stands inside another.
//!
//! A block of starts is tried against one atom of the pattern at a time, which vectorises. A long
//! text pattern is left to `memchr`, which can skip.

use memchr::memmem::Finder;
use multiversion::multiversion;

use crate::array::{Convert, Tolerance, filled, matches, product};
use crate::error::Result;
use crate::limits;
use crate::noun::{Complex, Kind, Noun, Rational, Symbol};

/// For each atom of `y`, whether the pattern starts there. The two have one rank, of at least 1.
pub fn occurrences(pattern: &Noun, y: &Noun) -> Result<Vec<bool>> {
    let mut starts = filled(y.len(), false)?;
    if y.is_empty() || pattern.shape().iter().zip(y.shape()).any(|(wanted, has)| wanted > has) {
        return Ok(starts);
    }
    if let (Some(wanted @ [first, ..]), Some(text), &[..=SHORT_TEXT]) =
        (pattern.slice::<u8>(), y.slice::<u8>(), y.shape())
    {
        let room = text.len() - wanted.len() + 1;
        starts.iter_mut().zip(&text[..room]).for_each(|(fits, byte)| *fits = byte == first);
        for (offset, expected) in wanted.iter().enumerate().skip(1) {
            starts[..room]
                .iter_mut()
                .zip(&text[offset..])
                .for_each(|(fits, byte)| *fits &= byte == expected);
        }
        return Ok(starts);
    }
    let tolerance = Tolerance::current();
    let mut search = Search { pattern, y, starts: &mut starts };
    match if pattern.is_empty() { Some(y.kind()) } else { pattern.kind().join(y.kind()) } {
        None => Ok(()),
        Some(Kind::Character) if y.rank() == 1 && pattern.len() > 8 => search.in_text(),
        Some(Kind::Boolean) => search.exactly::<bool>(),
        Some(Kind::Character) => search.exactly::<u8>(),
        Some(Kind::Wide | Kind::Unicode) => search.exactly::<u32>(),
        Some(Kind::Integer) => search.exactly::<i64>(),
        Some(Kind::Extended | Kind::Rational) => search.exactly::<Rational>(),
        Some(Kind::Symbol) => search.exactly::<Symbol>(),
        Some(Kind::Float) => search.by(|&one: &f64, &other| Ok(tolerance.equal(one, other))),
        Some(Kind::Complex) => {
            search.by(|&one: &Complex, &other| Ok(tolerance.equal_complex(one, other)))
        }
        Some(Kind::Boxed) => search.by(matches),
    }?;
    Ok(starts)
}

/// A text no longer than this needs no blocks.
const SHORT_TEXT: usize = 128;
/// So many starts are tried together.
const BLOCK: usize = 1024;

struct Search<'a> {
    pattern: &'a Noun,
    y: &'a Noun,
    starts: &'a mut [bool],
}

impl Search<'_> {
    fn in_text(&mut self) -> Result<()> {
        let (pattern, text) = (self.pattern.atoms::<u8>()?, self.y.atoms::<u8>()?);
        let (finder, mut from) = (Finder::new(&pattern), 0);
        while let Some(distance) = finder.find(&text[from..]) {
            limits::poll()?;
            self.starts[from + distance] = true;
            from += distance + 1;
        }
        Ok(())
    }

    fn exactly<T: Convert + PartialEq>(&mut self) -> Result<()> {
        self.by(|one: &T, other| Ok(one == other))
    }

    fn by<T: Convert>(&mut self, equal: impl Fn(&T, &T) -> Result<bool>) -> Result<()> {
        let (pattern, atoms) = (self.pattern.atoms::<T>()?, self.y.atoms::<T>()?);
        let (shape, wanted) = (self.y.shape(), self.pattern.shape());
        // How far into `y` the atom is that has this place in an array of that shape.
        let offset = |mut place: usize, lengths: &[usize]| {
            let within = (1..shape.len()).rev().fold(0, |offset, axis| {
                let index = place % lengths[axis];
                place /= lengths[axis];
                offset + index * product(&shape[axis + 1..])
            });
            within + place * product(&shape[1..])
        };
        let room: Vec<usize> =
            shape.iter().zip(wanted).map(|(has, wanted)| has - wanted.saturating_sub(1)).collect();
        let width = room[room.len() - 1];
        for row in (0..product(&room)).step_by(width).map(|place| offset(place, &room)) {
            let blocks = self.starts[row..row + width].chunks_mut(BLOCK);
            for (start, block) in (row..).step_by(BLOCK).zip(blocks) {
                block.fill(true);
                for (place, expected) in pattern.iter().enumerate() {
                    limits::poll()?;
                    if !narrow(block, &atoms[start + offset(place, wanted)..], expected, &equal)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Rules out the starts whose atom is not the expected one, and says whether any are left.
#[multiversion(targets("x86_64+avx2"))]
fn narrow<T, F: Fn(&T, &T) -> Result<bool>>(
    starts: &mut [bool],
    atoms: &[T],
    expected: &T,
    equal: &F,
) -> Result<bool> {
    let mut any = 0;
    for (fits, atom) in starts.iter_mut().zip(atoms) {
        *fits &= equal(atom, expected)?;
        any |= u8::from(*fits);
    }
    Ok(any != 0)
}
