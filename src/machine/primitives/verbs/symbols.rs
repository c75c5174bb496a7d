//! `s:`, which makes symbols from texts and gives their texts back.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::array::{assemble, collect, product, reserve, try_collect};
use crate::display::encoding::write_utf8;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::runtime::Runtime;
use crate::noun::{Kind, Noun, Shape, Symbol};

pub fn symbol(y: &Noun) -> Result<Noun> {
    match y.kind() {
        Kind::Boxed => from_boxes(y),
        kind if !kind.is_text() => Err(Error::domain(Argument::Right, "text, or boxes of text")),
        _ if y.rank() > 1 => from_rows(y, b' '),
        _ => from_pieces(y, true),
    }
}

/// The symbols that `6 s:` has given numbers to. The empty one is always number 0.
pub struct Numbering {
    symbols: Vec<Symbol>,
    numbers: FxHashMap<Symbol, i64>,
}

impl Default for Numbering {
    fn default() -> Numbering {
        Numbering {
            symbols: vec![Symbol::EMPTY],
            numbers: [(Symbol::EMPTY, 0)].into_iter().collect(),
        }
    }
}

impl Numbering {
    fn numbers(&mut self, y: &Noun) -> Result<Noun> {
        let mut number = |symbol: Symbol| {
            *self.numbers.entry(symbol).or_insert_with(|| {
                self.symbols.push(symbol);
                self.symbols.len() as i64 - 1
            })
        };
        Ok(Noun::new(y.shape(), collect(symbols(y)?.iter().map(|&symbol| number(symbol)))?))
    }

    fn symbols(&self, y: &Noun) -> Result<Noun> {
        let symbol = |&number: &i64| {
            let symbol = usize::try_from(number).ok().and_then(|place| self.symbols.get(place));
            symbol.copied().ok_or_else(|| Error::index(Argument::Right, "numbers that 6 s: gave"))
        };
        Ok(Noun::new(y.shape(), try_collect(y.atoms()?.iter().map(symbol))?))
    }
}

pub fn convert(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    match x.integer()? {
        -6 => runtime.stores.symbol_numbers.symbols(y),
        -5 => from_boxes(y),
        -4 => from_rows(y, b' '),
        -3 => from_rows(y, 0),
        -2 => from_pieces(y, false),
        -1 => from_pieces(y, true),
        1 => to_list(y, b"`", b""),
        2 => to_list(y, b"", b"\0"),
        3 => to_rows(y, 0),
        4 => to_rows(y, b' '),
        5 => Ok(Noun::new(y.shape(), texts(y)?)),
        6 => runtime.stores.symbol_numbers.numbers(y),
        code @ (0 | 7 | 10) => Err(Error::nonce(format!("{code} s: (the symbol table)"))),
        _ => Err(Error::domain(Argument::Left, "a whole number from _6 to 6, other than 0")),
    }
}

fn codes(text: &Noun) -> Result<Cow<'_, [u32]>> {
    text.atoms().map_err(|_| Error::domain(Argument::Right, "made of text"))
}

/// The symbol for some characters of a text of this type.
fn intern(codes: &[u32], kind: Kind) -> Result<Symbol> {
    limits::poll()?;
    let mut text = Vec::new();
    match kind {
        Kind::Character => text.extend(codes.iter().map(|&code| code as u8)),
        _ => write_utf8(&mut text, codes),
    }
    Ok(Symbol::new(&text))
}

fn from_boxes(y: &Noun) -> Result<Noun> {
    let boxes = y.atoms::<Noun>().map_err(|_| Error::domain(Argument::Right, "boxes of text"))?;
    let symbols = try_collect(boxes.iter().map(|text| match text.rank() {
        0 | 1 => intern(&codes(text)?, text.kind()),
        _ => Err(Error::rank(Argument::Right, "boxes that each hold a list of text")),
    }))?;
    Ok(Noun::new(y.shape(), symbols))
}

fn from_rows(y: &Noun, padding: u8) -> Result<Noun> {
    let (frame, row) = y.split_shape(1);
    let codes = codes(y)?;
    if codes.is_empty() {
        return Noun::of_fill(Kind::Symbol, frame);
    }
    let symbols = try_collect(codes.chunks(product(row)).map(|row| {
        let length =
            row.iter().rposition(|&code| code != u32::from(padding)).map_or(0, |last| last + 1);
        intern(&row[..length], y.kind())
    }))?;
    Ok(Noun::new(frame, symbols))
}

/// The pieces of a text whose first character, or whose last, is the separator.
fn from_pieces(y: &Noun, is_led: bool) -> Result<Noun> {
    if y.rank() > 1 && !y.is_empty() {
        return Err(Error::rank(Argument::Right, "a list of text"));
    }
    let codes = codes(y)?;
    let mut symbols = Vec::new();
    if let Some((separator, rest)) = if is_led { codes.split_first() } else { codes.split_last() } {
        for piece in rest.split(|code| code == separator) {
            reserve(&mut symbols, 1)?;
            symbols.push(intern(piece, y.kind())?);
        }
    }
    Ok(Noun::list(symbols))
}

fn symbols(y: &Noun) -> Result<Cow<'_, [Symbol]>> {
    y.atoms().map_err(|_| Error::domain(Argument::Right, "symbols"))
}

fn texts(y: &Noun) -> Result<Vec<Noun>> {
    collect(symbols(y)?.iter().map(|symbol| Noun::text(symbol.text())))
}

fn to_list(y: &Noun, before: &[u8], after: &[u8]) -> Result<Noun> {
    let mut text: Vec<u8> = Vec::new();
    for symbol in symbols(y)?.iter() {
        reserve(&mut text, symbol.text().len() + 1)?;
        text.extend(before.iter().chain(symbol.text()).chain(after));
    }
    Ok(Noun::list(text))
}

fn to_rows(y: &Noun, padding: u8) -> Result<Noun> {
    if y.is_empty() {
        let shape: Shape = y.shape().iter().copied().chain([0]).collect();
        return Noun::of_fill(Kind::Character, &shape);
    }
    assemble(y.shape(), &texts(y)?, Some(&Noun::atom(padding)))
}
