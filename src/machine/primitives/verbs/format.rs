//! `":`, which gives a noun as text: as it is displayed, or in fields of given sizes.

use crate::array::{allocate, atom_count, collect, filled, product, try_collect};
use crate::display;
use crate::display::Settings;
use crate::display::decimals::Decimal;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::runtime::Runtime;
use crate::noun::{Complex, Kind, Noun, Rational, Shape};

pub fn default_format(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    display::format(y, &runtime.settings)
}

pub fn format(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    if y.kind() == Kind::Boxed {
        let settings = Settings { box_position: box_position(x)?, ..runtime.settings.clone() };
        return display::format(y, &settings);
    }
    if !y.kind().is_numeric() {
        return Err(Error::domain(Argument::Right, "numbers or boxes"));
    }
    let (frame, row) = y.split_shape(1);
    let fields = fields(x, product(row))?;
    match y.kind() {
        Kind::Boolean | Kind::Integer => tabulate(&y.atoms::<i64>()?, frame, fields, Field::write),
        Kind::Extended | Kind::Rational => {
            tabulate(&y.atoms()?, frame, fields, |field, number: &Rational, text| {
                if !field.is_fitted || field.places > 0 {
                    return field.write(number, text);
                }
                // With no width and no places, a fraction stays a fraction.
                text.extend(&*default_format(runtime, &Noun::atom(number.clone()))?.atoms::<u8>()?);
                Ok(())
            })
        }
        Kind::Complex => {
            let reals = collect(y.atoms::<Complex>()?.iter().map(|number| number.re))?;
            tabulate(&reals, frame, fields, Field::write)
        }
        _ => tabulate(&y.atoms::<f64>()?, frame, fields, Field::write),
    }
}

fn box_position(x: &Noun) -> Result<[u8; 2]> {
    const WANTED: &str =
        "one or two of 0, 1 and 2, which place the contents down and across their boxes";
    match *x.atoms::<i64>().map_err(|_| Error::domain(Argument::Left, WANTED))? {
        [down @ 0..=2] => Ok([down as u8, 0]),
        [down @ 0..=2, across @ 0..=2] => Ok([down as u8, across as u8]),
        [_] | [_, _] => Err(Error::domain(Argument::Left, WANTED)),
        _ => Err(Error::length(Argument::Left, WANTED)),
    }
}

/// How one column is written.
#[derive(Clone, Copy)]
struct Field {
    width: usize,
    places: usize,
    is_exponential: bool,
    /// Whether the width is whatever the numbers need.
    is_fitted: bool,
    /// Whether a blank stands for the sign of a number that has an exponent and is not negative.
    has_sign: bool,
}

fn fields(x: &Noun, columns: usize) -> Result<Vec<Field>> {
    let unsuitable =
        |_| Error::domain(Argument::Left, "whole widths and decimal places, as in 8j2");
    let whole = |part: f64| Noun::atom(part).integer().map_err(unsuitable);
    let fields = try_collect(x.atoms::<Complex>().map_err(unsuitable)?.iter().map(|number| {
        let (width, places) = (whole(number.re)?, whole(number.im)?);
        Ok(Field {
            width: atom_count(&[width.unsigned_abs() as usize])?,
            places: atom_count(&[places.unsigned_abs() as usize])?,
            is_exponential: width < 0 || places < 0,
            is_fitted: width == 0,
            has_sign: width != 0,
        })
    }))?;
    match x.rank() {
        0 => filled(columns, fields[0]),
        _ if fields.len() == columns => Ok(fields),
        _ => Err(Error::length(Argument::Left, "one format, or a list with one for each column")),
    }
}

fn tabulate<T>(
    numbers: &[T],
    frame: &[usize],
    mut fields: Vec<Field>,
    mut write: impl FnMut(&Field, &T, &mut Vec<u8>) -> Result<()>,
) -> Result<Noun> {
    let (mut text, mut ends) = (Vec::new(), allocate(numbers.len() + 1)?);
    ends.push(0);
    for (number, field) in numbers.iter().zip(fields.iter().cycle()) {
        limits::poll()?;
        write(field, number, &mut text)?;
        ends.push(text.len());
    }
    let pieces = || ends.windows(2).map(|piece| &text[piece[0]..piece[1]]);
    let columns = fields.len();
    for (column, field) in fields.iter_mut().enumerate().filter(|(_, field)| field.is_fitted) {
        let pieces = || pieces().skip(column).step_by(columns);
        field.has_sign = pieces().any(is_negative);
        let widest = pieces().map(|piece| field.indent(piece) + piece.len()).max();
        field.width = widest.map_or(0, |widest| widest + column.min(1));
    }
    let length = fields.iter().fold(0_usize, |sum, field| sum.saturating_add(field.width));
    let shape: Shape = frame.iter().copied().chain([length]).collect();
    let mut table = filled(atom_count(&shape)?, b' ')?;
    let mut start = 0;
    for (piece, (column, field)) in pieces().zip(fields.iter().enumerate().cycle()) {
        let gap = usize::from(field.is_fitted && column > 0);
        field.place(piece, &mut table[start + gap..start + field.width]);
        start += field.width;
    }
    Ok(Noun::new(&shape, table))
}

fn is_negative(piece: &[u8]) -> bool {
    matches!(piece, [b'_', b'0'..=b'9' | b'_', ..])
}

impl Field {
    fn write(&self, number: &impl Decimal, text: &mut Vec<u8>) -> Result<()> {
        match self.is_exponential {
            true => number.write_exponential(text, self.places),
            false => number.write_fixed(text, self.places),
        }
    }

    /// The blanks that line up a number's first digit with the others in its column.
    fn indent(&self, piece: &[u8]) -> usize {
        if !self.is_exponential || !self.has_sign {
            return 0;
        }
        usize::from(!is_negative(piece)) + usize::from(!piece.contains(&b'e'))
    }

    #[inline]
    fn place(&self, piece: &[u8], room: &mut [u8]) {
        let indent = self.indent(piece);
        match room.len().checked_sub(indent + piece.len()) {
            Some(_) if self.is_exponential => room[indent..][..piece.len()].copy_from_slice(piece),
            Some(spare) => room[spare..].copy_from_slice(piece),
            None => room.fill(b'*'),
        }
    }
}
