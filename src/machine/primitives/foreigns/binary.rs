//! `3!:1`, `3!:2` and `3!:3`: a noun as the bytes that a 64-bit J keeps in a file.
//!
//! A record is made of 8-byte words: a mark, the type, the count of atoms, the rank, the shape and
//! the atoms. Boxes and exact numbers are further records, each found by its offset from this one.

use dashu_base::{Sign, UnsignedAbs};
use dashu_int::UBig;

use super::conversions::code_of;
use crate::array::{Convert, allocate, atom_count, collect, pad, reserve, try_collect};
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::signature::{no_dyad, verb};
use crate::machine::runtime::Action;
use crate::noun::{Complex, Element, Extended, Kind, Noun, Rational};
use crate::vocabulary::Ranks;

const WORD: usize = 8;
/// Says that words have 64 bits, with the low byte first.
const MARK: i64 = 0xe3;

pub fn foreign(number: i64) -> Option<Action> {
    let other_layouts =
        |_: &Noun, _: &Noun| Err(Error::nonce("a choice of word size and byte order"));
    Some(match number {
        1 => verb(Ranks::WHOLE, |y: &Noun| encode(y).map(Noun::list), other_layouts),
        2 => verb(Ranks::WHOLE, decode, no_dyad),
        3 => verb(Ranks::WHOLE, hexadecimal, other_layouts),
        _ => return None,
    })
}

fn encode(noun: &Noun) -> Result<Vec<u8>> {
    let mut writer = Writer(Vec::new());
    writer.noun(noun)?;
    Ok(writer.0)
}

fn hexadecimal(noun: &Noun) -> Result<Noun> {
    let bytes = encode(noun)?;
    let mut digits = allocate(2 * bytes.len())?;
    let halves = bytes.iter().flat_map(|&byte| [byte >> 4, byte & 15]);
    digits.extend(halves.map(|half| b"0123456789abcdef"[usize::from(half)]));
    Ok(Noun::new(&[bytes.len() / WORD, 2 * WORD], digits))
}

/// Reads a list of bytes, or a table of their hexadecimal digits.
fn decode(y: &Noun) -> Result<Noun> {
    let text = y.atoms::<u8>().map_err(|_| malformed())?;
    if y.rank() < 2 {
        return Reader { record: &text, place: 0 }.noun();
    }
    let digit = |letter: u8| char::from(letter).to_digit(16).ok_or_else(malformed);
    let byte = |&[high, low]: &[u8; 2]| Ok((16 * digit(high)? + digit(low)?) as u8);
    Reader { record: &try_collect(text.as_chunks().0.iter().map(byte))?, place: 0 }.noun()
}

fn malformed() -> Error {
    Error::domain(Argument::Right, "bytes such as 3!:1 gives")
}

fn cut_short() -> Error {
    Error::length(Argument::Right, "all the bytes that 3!:1 gave")
}

struct Writer(Vec<u8>);

impl Writer {
    fn noun(&mut self, noun: &Noun) -> Result<()> {
        limits::descend()?;
        limits::poll()?;
        let start = self.0.len();
        self.header(noun.kind(), noun.len(), noun.shape().iter().map(|&axis| axis as i64))?;
        match noun.kind() {
            _ if noun.is_sparse() => return Err(Error::nonce("sparse arrays as bytes")),
            Kind::Symbol => return Err(Error::nonce("symbols as bytes")),
            Kind::Boolean => self.atoms(noun, |atom: bool| [atom.into()]),
            Kind::Character => self.atoms(noun, u8::to_le_bytes),
            Kind::Wide => self.atoms(noun, u16::to_le_bytes),
            Kind::Unicode => self.atoms(noun, u32::to_le_bytes),
            Kind::Integer => self.atoms(noun, i64::to_le_bytes),
            Kind::Float => self.atoms(noun, f64::to_le_bytes),
            Kind::Complex => noun.atoms::<Complex>()?.iter().try_for_each(|atom| {
                self.bytes([atom.re, atom.im].map(f64::to_le_bytes).as_flattened())
            }),
            Kind::Boxed => self.records(start, &noun.atoms()?, Writer::noun),
            Kind::Extended => self.records(start, &noun.atoms()?, Writer::extended),
            Kind::Rational => {
                let mut parts = allocate(2 * noun.len())?;
                parts.extend(noun.atoms()?.iter().flat_map(Rational::parts));
                self.records(start, &parts, Writer::extended)
            }
        }?;
        // Text and Booleans end with at least one zero.
        let has_ending = noun.kind().is_text() || noun.kind() == Kind::Boolean;
        self.fill_to((self.0.len() + usize::from(has_ending)).next_multiple_of(WORD))
    }

    /// The magnitude as bytes. In place of a shape is their count in words, with the number's sign.
    fn extended(&mut self, number: &Extended) -> Result<()> {
        let bytes = number.unsigned_abs().to_le_bytes();
        let words = bytes.len().div_ceil(WORD);
        let signed = if number.sign() == Sign::Negative { -(words as i64) } else { words as i64 };
        self.header(Kind::Character, words * WORD, [signed].into_iter())?;
        self.bytes(&bytes)?;
        self.fill_to(self.0.len().next_multiple_of(WORD))
    }

    fn header(
        &mut self,
        kind: Kind,
        count: usize,
        shape: impl ExactSizeIterator<Item = i64>,
    ) -> Result<()> {
        let mut words =
            [MARK, code_of(kind), count as i64, shape.len() as i64].into_iter().chain(shape);
        words.try_for_each(|word| self.bytes(&word.to_le_bytes()))
    }

    fn atoms<T: Convert + Copy, const SIZE: usize>(
        &mut self,
        noun: &Noun,
        bytes_of: fn(T) -> [u8; SIZE],
    ) -> Result<()> {
        noun.atoms()?.iter().try_for_each(|&atom| self.bytes(&bytes_of(atom)))
    }

    /// The offsets of some records from `start`, and then the records.
    fn records<T>(
        &mut self,
        start: usize,
        contents: &[T],
        write: fn(&mut Writer, &T) -> Result<()>,
    ) -> Result<()> {
        let offsets = self.0.len();
        self.fill_to(offsets + WORD * contents.len())?;
        for (place, content) in (offsets..).step_by(WORD).zip(contents) {
            let offset = (self.0.len() - start) as u64;
            self.0[place..][..WORD].copy_from_slice(&offset.to_le_bytes());
            write(self, content)?;
        }
        Ok(())
    }

    fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        reserve(&mut self.0, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn fill_to(&mut self, length: usize) -> Result<()> {
        let zeros = length - self.0.len();
        reserve(&mut self.0, zeros)?;
        pad(&mut self.0, zeros, &0)
    }
}

struct Reader<'a> {
    /// From the start of a record to the end of all the bytes.
    record: &'a [u8],
    place: usize,
}

impl<'a> Reader<'a> {
    fn noun(mut self) -> Result<Noun> {
        limits::descend()?;
        limits::poll()?;
        let (kind, count, shape) = self.header()?;
        let shape = try_collect(shape.iter().map(|&axis| natural(axis)))?;
        if atom_count(&shape)? != count {
            return Err(malformed());
        }
        Ok(match kind {
            Kind::Boolean => self.atoms(&shape, |[byte]| byte != 0)?,
            Kind::Character => self.atoms(&shape, u8::from_le_bytes)?,
            Kind::Wide => self.atoms(&shape, u16::from_le_bytes)?,
            Kind::Unicode => self.atoms(&shape, u32::from_le_bytes)?,
            Kind::Integer => self.atoms(&shape, i64::from_le_bytes)?,
            Kind::Float => self.atoms(&shape, f64::from_le_bytes)?,
            Kind::Complex => self.atoms(&shape, |bytes| {
                let bits = u128::from_le_bytes(bytes);
                Complex::new(f64::from_bits(bits as u64), f64::from_bits((bits >> 64) as u64))
            })?,
            Kind::Boxed => Noun::new(&shape, self.records(count, Reader::noun)?),
            Kind::Extended => Noun::new(&shape, self.records(count, Reader::extended)?),
            Kind::Rational => {
                let parts = self.records(count.saturating_mul(2), Reader::extended)?;
                let pairs = parts.as_chunks().0.iter().cloned();
                Noun::new(&shape, collect(pairs.map(|[above, below]| Rational::new(above, below)))?)
            }
            Kind::Symbol => return Err(Error::nonce("symbols as bytes")),
        })
    }

    fn extended(mut self) -> Result<Extended> {
        let (Kind::Character, _, &[words]) = self.header()? else { return Err(malformed()) };
        let words = i64::from_le_bytes(words);
        let bytes = self.chunks::<WORD>(words.unsigned_abs() as usize)?.as_flattened();
        let sign = if words < 0 { Sign::Negative } else { Sign::Positive };
        Ok(Extended::from_parts(sign, UBig::from_le_bytes(bytes)))
    }

    fn header(&mut self) -> Result<(Kind, usize, &'a [[u8; WORD]])> {
        use Kind::*;
        const KINDS: [Kind; 11] = [
            Boolean, Character, Wide, Unicode, Integer, Boxed, Extended, Rational, Symbol, Float,
            Complex,
        ];
        let &[mark, code, count, rank] = self.chunks(4)? else { return Err(cut_short()) };
        let kind = KINDS.into_iter().find(|&kind| code_of(kind).to_le_bytes() == code);
        let kind = kind.filter(|_| mark == MARK.to_le_bytes()).ok_or_else(malformed)?;
        Ok((kind, natural(count)?, self.chunks(natural(rank)?)?))
    }

    fn atoms<T: Element, const SIZE: usize>(
        &mut self,
        shape: &[usize],
        atom_of: fn([u8; SIZE]) -> T,
    ) -> Result<Noun> {
        let chunks = self.chunks(atom_count(shape)?)?;
        Ok(Noun::new(shape, collect(chunks.iter().copied().map(atom_of))?))
    }

    fn records<T>(&mut self, count: usize, read: fn(Reader<'a>) -> Result<T>) -> Result<Vec<T>> {
        try_collect(self.chunks(count)?.iter().map(|&offset| {
            // An offset that led back would go round for ever.
            let offset = Some(natural(offset)?).filter(|&offset| offset >= self.place);
            let record = self.record.get(offset.ok_or_else(malformed)?..).ok_or_else(cut_short)?;
            read(Reader { record, place: 0 })
        }))
    }

    fn chunks<const SIZE: usize>(&mut self, count: usize) -> Result<&'a [[u8; SIZE]]> {
        let chunks = self.record[self.place..].as_chunks().0.get(..count).ok_or_else(cut_short)?;
        self.place += count * SIZE;
        Ok(chunks)
    }
}

fn natural(word: [u8; WORD]) -> Result<usize> {
    i64::from_le_bytes(word).try_into().map_err(|_| malformed())
}
