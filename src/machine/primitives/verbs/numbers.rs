//! Dyadic `".`, which reads numbers as J writes them or as other programs do.

use crate::array::{allocate, assemble, atom_count, collect, filled, product, reserve};
use crate::display::numerals::POWERS_OF_TEN;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::noun::{Atom, Complex, Element, Kind, Noun, Shape, for_kind};
use crate::syntax::parse_number;

pub fn numbers(x: &Noun, y: &Noun) -> Result<Noun> {
    const DEFAULT: &str = "one number, to stand for whatever is not a number";
    if x.rank() > 0 {
        return Err(Error::rank(Argument::Left, DEFAULT));
    }
    if !x.kind().is_numeric() {
        return Err(Error::domain(Argument::Left, DEFAULT));
    }
    let text = y.atoms::<u8>().map_err(|_| Error::domain(Argument::Right, "text"))?;
    if let (Some((Atom::Integer(integer), length)), ..=1, true) =
        (plain_decimal(&text), y.rank(), x.kind() <= Kind::Integer)
        && length == text.len()
        && (!(0..=1).contains(&integer) || x.kind() == Kind::Integer)
    {
        return Ok(Noun::atom(integer));
    }
    let (frame, row) = y.split_shape(1);
    let mut shape = Shape::from_slice(frame);
    if text.is_empty() {
        shape.push(0);
        return Noun::of_fill(x.kind(), &shape);
    }
    let rows = || text.chunks(product(row));
    let mut counts = allocate(product(frame))?;
    let mut reals = Reals::Integers(Vec::new());
    let list = match reals.read(rows(), x, &mut counts)? {
        true => reals.into_noun(x.kind()),
        false => {
            counts = collect(rows().map(|row| words(row).count()))?;
            read_any(rows().flat_map(words), x)?
        }
    };
    let longest = counts.iter().copied().max().unwrap_or(0);
    shape.extend((longest != 1).then_some(longest));
    if atom_count(&shape)? == list.len() {
        return list.reshaped(&shape);
    }
    for_kind!(list.kind().max(x.kind()), T => {
        Ok(Noun::new(&shape, pad::<T>(&list.atoms()?, &counts, longest, x.scalar()?)?))
    })
}

fn pad<T: Element>(mut atoms: &[T], counts: &[usize], length: usize, default: T) -> Result<Vec<T>> {
    let mut padded = filled(counts.len() * length, default)?;
    for (row, &count) in padded.chunks_mut(length).zip(counts) {
        row[..count].clone_from_slice(&atoms[..count]);
        atoms = &atoms[count..];
    }
    Ok(padded)
}

#[inline]
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\0')
}

fn words(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    row.split(is_blank).filter(|word| !word.is_empty())
}

/// Real numbers, which are kept as integers for as long as they can be.
enum Reals {
    Integers(Vec<i64>),
    Floats(Vec<f64>),
}

impl Reals {
    /// Reads each row and counts its numbers. It gives up at a number that is exact or complex.
    fn read<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a [u8]>,
        default: &Noun,
        counts: &mut Vec<usize>,
    ) -> Result<bool> {
        for mut rest in rows {
            let mut count = 0;
            while let Some(start) = rest.iter().position(|byte| !is_blank(byte)) {
                limits::poll()?;
                rest = &rest[start..];
                let (number, length) = match plain_decimal(rest) {
                    Some(found) => found,
                    None => {
                        let word = words(rest).next().unwrap_or_default();
                        let number = lenient(word).unwrap_or_else(|| default.clone());
                        let Some(number) = number.as_atom() else { return Ok(false) };
                        (number, word.len())
                    }
                };
                self.push(number)?;
                rest = &rest[length..];
                count += 1;
            }
            counts.push(count);
        }
        Ok(true)
    }

    #[inline(always)]
    fn push(&mut self, number: Atom) -> Result<()> {
        let integer = match number {
            Atom::Integer(integer) => integer,
            Atom::Boolean(bit) => bit.into(),
            Atom::Character(byte) => byte.into(),
            Atom::Float(float) => {
                if let Reals::Integers(integers) = self {
                    *self = Reals::Floats(collect(integers.iter().map(|&integer| integer as f64))?);
                }
                return if let Reals::Floats(floats) = self { push(floats, float) } else { Ok(()) };
            }
        };
        match self {
            Reals::Integers(integers) => push(integers, integer),
            Reals::Floats(floats) => push(floats, integer as f64),
        }
    }

    fn into_noun(self, default: Kind) -> Noun {
        match self {
            Reals::Integers(bits)
                if default == Kind::Boolean && bits.iter().all(|bit| matches!(bit, 0 | 1)) =>
            {
                Noun::list(bits.iter().map(|&bit| bit == 1).collect())
            }
            Reals::Integers(integers) => Noun::list(integers),
            Reals::Floats(floats) => Noun::list(floats),
        }
    }
}

#[inline(always)]
fn push<T>(atoms: &mut Vec<T>, atom: T) -> Result<()> {
    reserve(atoms, 1)?;
    atoms.push(atom);
    Ok(())
}

/// The first word and its length, if it is a short number of digits, perhaps with a sign and a point.
#[inline(always)]
fn plain_decimal(text: &[u8]) -> Option<(Atom, usize)> {
    let is_negative = matches!(text.first(), Some(b'_' | b'-'));
    let (mut size, mut end) = (0_i64, usize::from(is_negative));
    let mut read_digits = |end: &mut usize| {
        let start = *end;
        while let Some(digit @ 0..10) = text.get(*end).map(|byte| byte.wrapping_sub(b'0')) {
            size = size.wrapping_mul(10).wrapping_add(digit.into());
            *end += 1;
        }
        *end - start
    };
    let whole = read_digits(&mut end);
    let mut places = 0;
    if text.get(end) == Some(&b'.') {
        end += 1;
        places = read_digits(&mut end);
    }
    // Fifteen digits and their power of ten are exact as floats, so the quotient is rounded once.
    let most = if places == 0 { 18 } else { 15 };
    if !(1..=most).contains(&(whole + places)) || !text.get(end).is_none_or(is_blank) {
        return None;
    }
    let signed = if is_negative { -size } else { size };
    if places == 0 {
        return Some((Atom::Integer(signed), end));
    }
    Some((demoted(signed as f64 / POWERS_OF_TEN[places]), end))
}

#[inline]
fn demoted(float: f64) -> Atom {
    let integer = float as i64;
    let is_whole = integer as f64 == float && integer != i64::MAX;
    if is_whole { Atom::Integer(integer) } else { Atom::Float(float) }
}

/// The number that a word spells, where `-` and `+` are signs, commas may group digits, `0x`
/// starts hexadecimal, and a point with no digits is zero.
fn lenient(word: &[u8]) -> Option<Noun> {
    let word = str::from_utf8(word).ok().filter(|word| word.trim_matches(',') == *word)?;
    let mut spelling = String::with_capacity(word.len());
    for (index, character) in word.char_indices() {
        let starts_digits =
            || word[index + 1..].starts_with(|next: char| next.is_ascii_digit() || next == '.');
        match character {
            ',' => {}
            '-' => spelling.push('_'),
            '+' if (index == 0 || spelling.ends_with(char::is_alphabetic)) && starts_digits() => {}
            _ => spelling.push(character),
        }
    }
    if spelling.eq_ignore_ascii_case("inf") || spelling.eq_ignore_ascii_case("_inf") {
        spelling.replace_range(spelling.len() - 3.., "_");
    }
    if spelling == "." {
        return Some(Noun::count(0));
    }
    let (sign, size) = spelling.split_at(usize::from(spelling.starts_with('_')));
    if let Some(digits) = size.strip_prefix("0x").or(size.strip_prefix("0X"))
        && !digits.is_empty()
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    {
        spelling = format!("16b{sign}{}", digits.to_ascii_lowercase());
    }
    let number = parse_number(&spelling)?;
    Some(match number.slice::<Complex>() {
        Some([number]) if number.im == 0.0 => Noun::atom(number.re),
        _ => number,
    })
    .map(|number| match number.as_atom() {
        Some(Atom::Float(float)) if let Atom::Integer(integer) = demoted(float) => {
            Noun::atom(integer)
        }
        _ => number,
    })
}

/// Numbers of any type. They are exact if some word is, and every other can be.
fn read_any<'a>(words: impl Iterator<Item = &'a [u8]>, default: &Noun) -> Result<Noun> {
    let (mut exact, mut inexact) = (Some(Vec::new()), Vec::new());
    let mut is_marked = false;
    for word in words {
        limits::poll()?;
        let number = lenient(word);
        let marked = number.clone().filter(|number| number.kind().is_exact());
        is_marked |= marked.is_some();
        let unmarked =
            || lenient(&[word, b"x"].concat()).or_else(|| lenient(&[word, b"r1"].concat()));
        match (marked.or_else(unmarked).filter(|number| number.kind().is_exact()), &mut exact) {
            (Some(number), Some(exact)) => push(exact, Some(number))?,
            (None, Some(exact)) if number.is_none() && !looks_inexact(word) => push(exact, None)?,
            _ => exact = None,
        }
        let number = number.filter(|number| number.kind() != Kind::Extended);
        let number = number.unwrap_or_else(|| default.clone());
        push(
            &mut inexact,
            if number.kind().is_exact() { number.to_kind(Kind::Float)? } else { number },
        )?;
    }
    let exact = exact.filter(|_| is_marked).and_then(|exact| with_exact_default(exact, default));
    let atoms = exact.unwrap_or(inexact);
    assemble(&[atoms.len()], &atoms, None)
}

/// Whether a word has a mark of a float or a complex number, which counts though it is no number.
fn looks_inexact(word: &[u8]) -> bool {
    word.iter().any(|byte| b".abejp".contains(byte))
}

/// Exact numbers with the default for each faulty word, if that can be of their type.
fn with_exact_default(numbers: Vec<Option<Noun>>, default: &Noun) -> Option<Vec<Noun>> {
    let has_fraction = numbers.iter().flatten().any(|number| number.kind() == Kind::Rational);
    let default = match default.kind() {
        Kind::Boolean | Kind::Integer | Kind::Extended => Some(default.clone()),
        _ => default.to_kind(Kind::Rational).ok().filter(|_| has_fraction),
    };
    numbers.into_iter().map(|number| number.or_else(|| default.clone())).collect()
}
