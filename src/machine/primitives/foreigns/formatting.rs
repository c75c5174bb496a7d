//! `8!:`, numbers as text for reports, by format phrases such as `c12.2`.

use crate::array::{allocate, assemble, atom_count, collect, filled, product, try_collect};
use crate::display::decimals::Decimal;
use crate::display::numerals::{POWERS_OF_TEN, special};
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::signature::verb;
use crate::machine::runtime::Action;
use crate::noun::{Kind, Noun};
use crate::vocabulary::Ranks;

const MOST_PLACES: usize = 9;
/// The characters that `s<..>` may replace.
const MARKS: &[u8] = b"e,.-*";

pub fn foreign(number: i64) -> Option<Action> {
    let arrange = match number {
        0 => atoms,
        1 => columns,
        2 => table,
        _ => return None,
    };
    let dyad = move |x: &Noun, y: &Noun| arrange(Some(x), y);
    Some(verb(Ranks::WHOLE, move |y: &Noun| arrange(None, y), dyad))
}

/// `8!:0`: a box for each atom.
fn atoms(x: Option<&Noun>, y: &Noun) -> Result<Noun> {
    let texts = texts(x, y)?;
    Ok(Noun::new(if y.kind().is_text() { y.split_shape(1).0 } else { y.shape() }, texts))
}

/// `8!:1`: a box for each column.
fn columns(x: Option<&Noun>, y: &Noun) -> Result<Noun> {
    if y.rank() > 2 {
        return Err(Error::rank(Argument::Right, "a list or a table"));
    }
    let texts = atoms(x, y)?;
    let count = product(texts.split_shape(1).1);
    let texts = texts.atoms::<Noun>()?;
    Ok(Noun::list(try_collect((0..count).map(|column| {
        let texts: Vec<Noun> = texts.iter().skip(column).step_by(count).cloned().collect();
        if texts.is_empty() {
            return Noun::of_fill(Kind::Character, &[0, 0]);
        }
        assemble(&[texts.len()], &texts, None)
    }))?))
}

/// `8!:2`: one table of text.
fn table(x: Option<&Noun>, y: &Noun) -> Result<Noun> {
    let columns = columns(x, y)?;
    let columns = columns.atoms::<Noun>()?;
    let rows = columns.first().map_or(1, Noun::tally);
    let shape = [rows, columns.iter().map(Noun::item_size).sum()];
    let mut text: Vec<u8> = allocate(atom_count(&shape)?)?;
    for row in 0..rows {
        for column in columns.iter() {
            text.extend(column.item(row)?.atoms::<u8>()?.iter());
        }
    }
    Ok(Noun::new(&shape, text))
}

enum Cell {
    /// A null is `__` or the least integer.
    Number {
        number: f64,
        is_null: bool,
    },
    Text(Noun),
}

impl Cell {
    fn number(number: f64, is_least_integer: bool) -> Cell {
        Cell::Number { number, is_null: is_least_integer || number == f64::NEG_INFINITY }
    }
}

fn is_least_integer(noun: &Noun, index: usize) -> bool {
    noun.slice::<i64>().is_some_and(|integers| integers[index] == i64::MIN)
}

fn cells(y: &Noun) -> Result<Vec<Cell>> {
    let unsuitable = |_| Error::domain(Argument::Right, "real numbers or text");
    if y.kind().is_text() {
        let (frame, row) = y.split_shape(1);
        return try_collect((0..product(frame)).map(|index| y.cell(index, row).map(Cell::Text)));
    }
    let Some(boxes) = y.slice::<Noun>() else {
        let numbers = y.atoms::<f64>().map_err(unsuitable)?;
        let cell = |index| Cell::number(numbers[index], is_least_integer(y, index));
        return collect((0..numbers.len()).map(cell));
    };
    try_collect(boxes.iter().map(|content| match content.rank() {
        0 | 1 if content.kind().is_text() || content.is_empty() => Ok(Cell::Text(content.clone())),
        0 => Ok(Cell::number(content.scalar().map_err(unsuitable)?, is_least_integer(content, 0))),
        _ => Err(Error::rank(Argument::Right, "boxes that each hold one number or a list of text")),
    }))
}

/// The text of each cell. Those that share a phrase get the same places and the same width.
fn texts(x: Option<&Noun>, y: &Noun) -> Result<Vec<Noun>> {
    let cells = cells(y)?;
    let shape = if y.kind().is_text() { y.split_shape(1).0 } else { y.shape() };
    let columns = shape.last().copied().unwrap_or(1);
    let phrases = match x {
        Some(x) => phrases(x)?,
        None => filled(columns, Phrase::default())?,
    };
    if phrases.len() != 1 && phrases.len() != columns {
        return Err(Error::length(Argument::Left, "one format phrase, or one for each column"));
    }
    let mut texts = filled(cells.len(), Noun::empty())?;
    for (first, phrase) in phrases.iter().enumerate() {
        let places = (first..cells.len()).step_by(phrases.len());
        let needed = |place: usize| match cells[place] {
            Cell::Number { number, .. } => places_needed(number),
            Cell::Text(_) => 0,
        };
        let shared = places.clone().map(needed).max().unwrap_or(0);
        let written = try_collect(places.clone().map(|place| match &cells[place] {
            Cell::Number { is_null: true, .. } if let Some(text) = phrase.given(b'i') => {
                Ok(text.into())
            }
            Cell::Number { number, .. } => {
                phrase.write(*number, if y.has_boxes() { needed(place) } else { shared })
            }
            Cell::Text(_) => Ok(Vec::new()),
        }))?;
        let widest = written.iter().map(Vec::len).max().unwrap_or(0);
        for (place, text) in places.zip(written) {
            texts[place] = match &cells[place] {
                // Boxed numbers do not share a width.
                Cell::Number { .. } if y.has_boxes() && phrase.width == Some(0) => Noun::text(text),
                Cell::Number { .. } => Noun::text(phrase.fit(text, widest)?),
                Cell::Text(text) => text.clone().reshaped(&[text.len()])?,
            };
        }
    }
    Ok(texts)
}

/// Whether a number is written with an exponent when a phrase gives no decimal places.
fn is_extreme(size: f64) -> bool {
    size > 2e9 || size != 0.0 && size < 1e-9
}

fn places_needed(number: f64) -> usize {
    let mut size = number.abs();
    if !size.is_finite() {
        return 0;
    }
    if is_extreme(size) {
        size /= 10_f64.powf(size.log10().floor());
    }
    let is_whole = |scaled: f64| (scaled - scaled.round()).abs() <= 1e-13 * scaled;
    (0..MOST_PLACES).find(|&places| is_whole(size * POWERS_OF_TEN[places])).unwrap_or(MOST_PLACES)
}

fn phrases(x: &Noun) -> Result<Vec<Phrase>> {
    let texts = if x.has_boxes() { x.atoms::<Noun>()?.into_owned() } else { vec![x.clone()] };
    let mut phrases = Vec::new();
    for text in texts {
        let text = text.atoms::<u8>().map_err(|_| ill_formed())?;
        let mut awaited = None;
        let ends_phrase = |&byte: &u8| {
            awaited = match awaited {
                Some(close) => (byte != close).then_some(close),
                None => closing(byte),
            };
            byte == b',' && awaited.is_none()
        };
        for phrase in text.split(ends_phrase) {
            phrases.push(Phrase::parse(phrase).ok_or_else(ill_formed)?);
        }
    }
    Ok(phrases)
}

/// The bracket that ends the text which this one starts.
fn closing(bracket: u8) -> Option<u8> {
    b"<([{".iter().position(|&open| open == bracket).map(|place| b">)]}"[place])
}

fn ill_formed() -> Error {
    Error::domain(Argument::Left, "format phrases, such as '8.2' or 'c12.2,m<(>n<)>9.0'")
}

#[derive(Clone, Default)]
struct Phrase {
    /// Each letter, with the text in brackets after it.
    modifiers: Vec<(u8, Vec<u8>)>,
    width: Option<usize>,
    places: Option<usize>,
}

impl Phrase {
    fn parse(mut text: &[u8]) -> Option<Phrase> {
        let mut phrase = Phrase::default();
        while let [letter @ (b'b'..=b'd' | b'i' | b'l'..=b'n' | b'p'..=b's'), rest @ ..] = text {
            let mut argument: &[u8] = b"";
            text = rest;
            if let [open, quoted @ ..] = rest
                && let Some(close) = closing(*open)
            {
                let end = quoted.iter().position(|&byte| byte == close)?;
                (argument, text) = (&quoted[..end], &quoted[end + 1..]);
            }
            let is_pair = |pair: &[u8]| pair.len() == 2 && MARKS.contains(&pair[0]);
            if phrase.given(*letter).is_some()
                || *letter == b's' && !argument.chunks(2).all(is_pair)
            {
                return None;
            }
            phrase.modifiers.push((*letter, argument.into()));
        }
        let sizes =
            str::from_utf8(text.trim_ascii_end()).ok().filter(|sizes| !sizes.contains('+'))?;
        match sizes.split_once('.') {
            Some((width, places)) => {
                phrase.width = Some(width.parse().ok()?);
                phrase.places = Some(if places.is_empty() { 0 } else { places.parse().ok()? });
            }
            None if sizes.is_empty() => {}
            None => phrase.places = Some(sizes.parse().ok()?),
        }
        (phrase.places <= Some(MOST_PLACES)).then_some(phrase)
    }

    fn given(&self, letter: u8) -> Option<&[u8]> {
        self.modifiers.iter().find(|(given, _)| *given == letter).map(|(_, text)| &text[..])
    }

    fn substitute(&self, mark: u8) -> u8 {
        let mut pairs = self.given(b's').unwrap_or_default().chunks(2);
        pairs.find(|pair| pair[0] == mark).map_or(mark, |pair| pair[1])
    }

    fn write(&self, number: f64, default_places: usize) -> Result<Vec<u8>> {
        if let Some(spelling) = special(number) {
            return Ok(self.given(b'd').unwrap_or(spelling).into());
        }
        let (mut size, places) = (number.abs(), self.places.unwrap_or(default_places));
        let mut digits = Vec::new();
        if self.places.is_none() && is_extreme(size) {
            size.write_exponential(&mut digits, places)?;
        } else {
            // Here a half is rounded away from zero.
            let scaled = size * POWERS_OF_TEN[places];
            size = if scaled < 1e15 { scaled.round() / POWERS_OF_TEN[places] } else { size };
            size.write_fixed(&mut digits, places)?;
        }
        if let Some(blank) = self.given(b'b').filter(|_| size == 0.0) {
            return Ok(blank.into());
        }
        if self.given(b'c').is_some() {
            let whole = digits.iter().take_while(|digit| digit.is_ascii_digit()).count();
            (1..whole).rev().skip(2).step_by(3).for_each(|place| digits.insert(place, b','));
        }
        for digit in &mut digits {
            *digit = self.substitute(if *digit == b'_' { b'-' } else { *digit });
        }
        let minus = [self.substitute(b'-')];
        let (before, after) = match (self.given(b'm'), self.given(b'n')) {
            _ if number >= 0.0 || size == 0.0 => (self.given(b'p'), self.given(b'q')),
            (None, None) => (Some(&minus[..]), None),
            signs => signs,
        };
        Ok([before.unwrap_or_default(), &digits, after.unwrap_or_default()].concat())
    }

    fn fit(&self, text: Vec<u8>, widest: usize) -> Result<Vec<u8>> {
        let width = match self.width {
            None => return Ok(text),
            Some(0) => widest,
            Some(width) => atom_count(&[width])?,
        };
        let mut field = filled(width, self.substitute(b'*'))?;
        if let Some(spare) = width.checked_sub(text.len()) {
            let pattern = self.given(b'r').filter(|pattern| !pattern.is_empty()).unwrap_or(b" ");
            field.iter_mut().zip(pattern.iter().cycle()).for_each(|(place, &byte)| *place = byte);
            let start = if self.given(b'l').is_some() { 0 } else { spare };
            field[start..][..text.len()].copy_from_slice(&text);
        }
        Ok(field)
    }
}
