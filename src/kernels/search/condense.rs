//! Standing one integer for each item, so that a search neither follows pointers nor compares rows.
//!
//! A row of small whole numbers or of characters is packed, in as few bits as their range needs. So
//! is a short boxed text, and the longer texts among them are numbered. A symbol has its address.

use crate::array::{allocate, reserve};
use crate::error::Result;
use crate::kernels::sort::pack_rows;
use crate::noun::{Kind, Noun, Symbol};

/// Fewer items than this are searched as they are.
const FEW: usize = 32;
/// The most bytes of a text that leave room in a word for its length.
const SHORT: usize = 7;

/// An integer for each item of `size` atoms in all these nouns, equal exactly where the items are.
/// `number` does the same for a list of boxes, by the general means.
pub fn condense(
    nouns: &[&Noun],
    kind: Kind,
    size: usize,
    number: fn(&Noun) -> Result<Vec<u32>>,
) -> Result<Option<Noun>> {
    let count = nouns.iter().map(|noun| noun.len() / size.max(1)).sum();
    let words = match (kind, size) {
        _ if count < FEW => None,
        (Kind::Boolean, 2..=64) => pack_rows::<bool>(nouns, size, count)?,
        (Kind::Character, 2..=64) => pack_rows::<u8>(nouns, size, count)?,
        (Kind::Integer, 2..=64) => pack_rows::<i64>(nouns, size, count)?,
        (Kind::Boxed, 1) => pack_texts(nouns, count, number)?,
        (Kind::Symbol, 1) => Some(addresses(nouns, count)?),
        _ => None,
    };
    Ok(words.map(Noun::list))
}

/// Short texts give words that are not negative, and long ones the complements of their numbers.
fn pack_texts(
    nouns: &[&Noun],
    count: usize,
    number: fn(&Noun) -> Result<Vec<u32>>,
) -> Result<Option<Vec<i64>>> {
    let (mut words, mut long) = (allocate(count)?, Vec::new());
    for noun in nouns {
        for contents in noun.atoms::<Noun>()?.iter() {
            words.push(match (contents.slice::<u8>(), contents.shape()) {
                (_, [0]) => 0,
                (Some(text), [1..=SHORT]) => pack_text(text),
                (Some(&[byte]), []) => 1 << 62 | i64::from(byte),
                (Some([_, ..]), _) if long.len() < FEW + words.len() / 2 => {
                    reserve(&mut long, 1)?;
                    long.push(contents.clone());
                    -1
                }
                _ => return Ok(None),
            });
        }
    }
    let numbers = number(&Noun::list(long))?;
    let places = words.iter_mut().filter(|word| **word < 0);
    numbers.into_iter().zip(places).for_each(|(number, word)| *word = !i64::from(number));
    Ok(Some(words))
}

/// The last byte is repeated to fill the word, which avoids a branch on the length.
#[inline(always)]
fn pack_text(text: &[u8]) -> i64 {
    let byte = |place: usize| i64::from(text[place.min(text.len() - 1)]);
    (0..SHORT).fold(text.len() as i64, |word, place| word << 8 | byte(place))
}

fn addresses(nouns: &[&Noun], count: usize) -> Result<Vec<i64>> {
    let address = |symbol: &Symbol| match symbol.text() {
        [] => 0,
        text => text.as_ptr().addr() as i64,
    };
    let mut words = allocate(count)?;
    for noun in nouns {
        words.extend(noun.atoms::<Symbol>()?.iter().map(address));
    }
    Ok(words)
}
