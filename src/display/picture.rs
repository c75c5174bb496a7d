//! The layout of a noun on a page. A picture is measured whole, and then drawn a line at a time.

use super::Settings;
use super::encoding::{screen_width, write_utf8};
use super::table::tabulate;
use crate::array::{allocate, atom_count, collect, filled, list, product, reserve, try_collect};
use crate::error::{Error, Result};
use crate::limits;
use crate::noun::{Kind, Noun, Shape, Sparse, joined};

/// A noun that has been measured, so that any of its rows can be drawn without the others.
pub struct Picture {
    /// The axes along which the rows are arranged.
    frame: Shape,
    /// In screen columns.
    width: usize,
    /// In lines, with the blank ones between planes.
    height: usize,
    content: Content,
}

enum Content {
    /// Characters of any size.
    Text(Noun),
    Boxes(Box<Grid>),
}

/// Boxes, whose planes all have the same rows and columns.
struct Grid {
    cells: Vec<Picture>,
    widths: Vec<usize>,
    /// The row of a plane on which each horizontal rule lies.
    rules: Vec<usize>,
}

/// Places in `Settings::box_characters`. The first three start a left end, a joint and a right end.
pub const TOP: usize = 0;
pub const MIDDLE: usize = 3;
pub const BOTTOM: usize = 6;
pub const VERTICAL: usize = 9;
pub const HORIZONTAL: usize = 10;

impl Picture {
    pub fn of(noun: &Noun, settings: &Settings) -> Result<Picture> {
        limits::descend()?;
        if noun.has_boxes() && !noun.is_sparse() {
            return Picture::of_boxes(noun, settings);
        }
        let text = match noun.as_sparse() {
            Some(parts) => sparse_text(parts, settings)?,
            None => plain_text(noun, settings.precision)?,
        };
        let text = if text.rank() == 0 { text.reshaped(&[1])? } else { text };
        let (frame, row) = text.split_shape(1);
        let mut picture = Picture::new(joined([frame]), product(row), Content::Text(text.clone()));
        if !text.is_empty() && !text.slice::<u8>().is_some_and(<[u8]>::is_ascii) {
            let (mut line, mut width) = (Vec::new(), 0);
            for row in 0..product(frame) {
                line.clear();
                write_text_row(&text, row, &mut line)?;
                width = screen_width(&line).max(width);
            }
            picture.width = width;
        }
        Ok(picture)
    }

    fn of_boxes(noun: &Noun, settings: &Settings) -> Result<Picture> {
        let cells = try_collect(noun.atoms()?.iter().map(|noun| Picture::of(noun, settings)))?;
        let (planes, plane) = noun.split_shape(2);
        let (rows, row) = plane.split_at(plane.len().saturating_sub(1));
        let (rows, columns) = (product(rows), product(row));
        let (mut widths, mut rules) = (filled(columns, 0)?, filled(rows + 1, 0)?);
        for (index, cell) in cells.iter().enumerate() {
            let (below, column) = (index / columns % rows + 1, index % columns);
            widths[column] = cell.width.max(widths[column]);
            rules[below] = cell.height.max(rules[below]);
        }
        for row in 0..rows {
            rules[row + 1] = rules[row + 1].saturating_add(rules[row]).saturating_add(1);
        }
        let width = widths.iter().fold(columns + 1, |sum, &width| sum.saturating_add(width));
        let frame = joined([planes, &[rules[rows].saturating_add(1)]]);
        limits::afford(atom_count(&[product(&frame), width])?)?;
        Ok(Picture::new(frame, width, Content::Boxes(Box::new(Grid { cells, widths, rules }))))
    }

    fn new(frame: Shape, width: usize, content: Content) -> Picture {
        Picture { height: height(&frame), frame, width, content }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The picture as an array of bytes, whose rows are padded to one length.
    pub fn to_noun(&self, settings: &Settings) -> Result<Noun> {
        let rows = product(&self.frame);
        let mut text = allocate(atom_count(&[rows, self.width])?)?;
        let mut ends = allocate(rows + 1)?;
        ends.push(0);
        for row in 0..rows {
            self.write_row(row, settings, &mut text)?;
            ends.push(text.len());
        }
        let length = ends.windows(2).map(|row| row[1] - row[0]).max().unwrap_or(0);
        let shape = joined([&self.frame, &[length]]);
        let count = atom_count(&shape)?;
        if count == text.len() {
            return Ok(Noun::new(&shape, text));
        }
        let mut padded = filled(count, b' ')?;
        for (line, row) in padded.chunks_mut(length).zip(ends.windows(2)) {
            line[..row[1] - row[0]].copy_from_slice(&text[row[0]..row[1]]);
        }
        Ok(Noun::new(&shape, padded))
    }

    /// Which row stands on a line, unless the line is blank.
    pub fn row_at(&self, mut line: usize) -> Option<usize> {
        if line >= self.height {
            return None;
        }
        let mut row = 0_usize;
        for (axis, &length) in self.frame.iter().enumerate() {
            let inner = &self.frame[axis + 1..];
            let period = height(inner).saturating_add(inner.len());
            row = row.saturating_mul(length).saturating_add(line / period);
            line %= period;
            if line >= height(inner) {
                return None;
            }
        }
        Some(row)
    }

    /// Writes a row as UTF-8.
    pub fn write_row(&self, row: usize, settings: &Settings, text: &mut Vec<u8>) -> Result<()> {
        limits::descend()?;
        limits::poll()?;
        match &self.content {
            Content::Boxes(grid) => grid.write_row(row, settings, text),
            Content::Text(noun) => write_text_row(noun, row, text),
        }
    }

    /// Makes the row that starts at this place in the text as wide as the picture.
    pub fn pad_row(&self, start: usize, text: &mut Vec<u8>) -> Result<()> {
        repeat(text, b' ', self.width.saturating_sub(screen_width(&text[start..])))
    }

    /// Writes a row for the inside of a box, where nothing may push the right side out of line.
    fn write_inner_row(&self, row: usize, settings: &Settings, text: &mut Vec<u8>) -> Result<()> {
        let start = text.len();
        self.write_row(row, settings, text)?;
        if let Content::Text(_) = self.content {
            for byte in &mut text[start..] {
                if matches!(byte, b'\0' | b'\x08' | b'\t' | b'\n' | b'\r') {
                    *byte = b' ';
                }
            }
            self.pad_row(start, text)?;
        }
        Ok(())
    }
}

impl Grid {
    fn write_row(&self, row: usize, settings: &Settings, text: &mut Vec<u8>) -> Result<()> {
        let pens = &settings.box_characters;
        let rows = self.rules.len() - 1;
        let (plane, row) = (row / (self.rules[rows] + 1), row % (self.rules[rows] + 1));
        let above = match self.rules.binary_search(&row) {
            Ok(0) => return self.write_rule(TOP, pens, text),
            Ok(rule) if rule == rows => return self.write_rule(BOTTOM, pens, text),
            Ok(_) => return self.write_rule(MIDDLE, pens, text),
            Err(below) => below - 1,
        };
        let top = self.rules[above] + 1;
        let (line, height) = (row - top, self.rules[above + 1] - top);
        let [down, across] = settings.box_position.map(|halves| usize::from(halves.min(2)));
        let cells = &self.cells[(plane * rows + above) * self.widths.len()..];
        text.push(pens[VERTICAL]);
        for (cell, &width) in cells.iter().zip(&self.widths) {
            let line = line.checked_sub((height - cell.height) * down / 2);
            if let Some(row) = line.and_then(|line| cell.row_at(line)) {
                let indent = (width - cell.width) * across / 2;
                repeat(text, b' ', indent)?;
                cell.write_inner_row(row, settings, text)?;
                repeat(text, b' ', width - cell.width - indent)?;
            } else {
                repeat(text, b' ', width)?;
            }
            text.push(pens[VERTICAL]);
        }
        Ok(())
    }

    fn write_rule(&self, left: usize, pens: &[u8; 11], text: &mut Vec<u8>) -> Result<()> {
        for (column, &width) in self.widths.iter().enumerate() {
            text.push(pens[left + column.min(1)]);
            repeat(text, pens[HORIZONTAL], width)?;
        }
        text.push(pens[left + 2]);
        Ok(())
    }
}

/// The lines that rows take, where each axis past the second adds a blank line between its items.
fn height(frame: &[usize]) -> usize {
    if frame.contains(&0) {
        return 0;
    }
    frame
        .iter()
        .rev()
        .enumerate()
        .fold(1, |inner, (gap, &length)| inner.saturating_add(gap).saturating_mul(length) - gap)
}

fn repeat(text: &mut Vec<u8>, byte: u8, count: usize) -> Result<()> {
    reserve(text, count)?;
    text.resize(text.len() + count, byte);
    Ok(())
}

/// The characters of a dense noun that has no boxes.
pub fn plain_text(noun: &Noun, precision: usize) -> Result<Noun> {
    match noun.kind() {
        Kind::Integer if let Some(integer @ 0..) = noun.as_integer() => {
            list(itoa::Buffer::new().format(integer).bytes())
        }
        _ if noun.is_empty() => Noun::of_fill(Kind::Character, noun.shape()),
        kind if kind.is_text() => Ok(noun.clone()),
        _ => tabulate(noun, precision),
    }
}

fn write_text_row(noun: &Noun, row: usize, text: &mut Vec<u8>) -> Result<()> {
    let length = product(noun.split_shape(1).1);
    reserve(text, length)?;
    match noun.slice::<u8>() {
        Some(bytes) => text.extend_from_slice(&bytes[row * length..][..length]),
        None => write_utf8(text, &noun.cell(row, &[length])?.atoms()?),
    }
    Ok(())
}

/// Each stored cell of a sparse array, beside its indices.
fn sparse_text(parts: &Sparse, settings: &Settings) -> Result<Noun> {
    if parts.values.has_boxes() {
        return Err(Error::nonce("the display of sparse boxes"));
    }
    let count = parts.values.tally();
    let indices = collect(parts.indices.iter().map(|&index| index as i64))?;
    let indices = Picture::of(&Noun::new(&[count, parts.axes.len()], indices), settings)?;
    let mut shape = Shape::from_slice(parts.values.shape());
    shape.resize(shape.len().max(2), 1);
    let values = Picture::of(&parts.values.clone().reshaped(&shape)?, settings)?;
    let rows_per_cell = product(&values.frame[1..]).max(1);
    let mut text = Vec::new();
    for line in 0..values.height {
        let row = values.row_at(line);
        match row.filter(|row| row % rows_per_cell == 0) {
            Some(row) => indices.write_row(row / rows_per_cell, settings, &mut text)?,
            None => repeat(&mut text, b' ', indices.width)?,
        }
        text.extend([b' ', settings.box_characters[VERTICAL], b' ']);
        match row {
            Some(row) => values.write_row(row, settings, &mut text)?,
            None => repeat(&mut text, b' ', values.width)?,
        }
    }
    let length = text.len().checked_div(values.height).unwrap_or(indices.width + 3 + values.width);
    Ok(Noun::new(&[values.height, length], text))
}
