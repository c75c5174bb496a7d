//! A table with its columns in line.

use pulldown_cmark::Alignment;

use super::phrase::{Line, Phrase};

/// A column is not squeezed below this to make a table fit.
const NARROWEST: usize = 8;

/// The cells of a table, as they are gathered.
#[derive(Default)]
pub struct Table {
    pub alignments: Vec<Alignment>,
    /// Row after row, from the head.
    pub cells: Vec<Phrase>,
}

impl Table {
    pub fn lines(&self, width: usize, has_colour: bool) -> Vec<String> {
        let columns = self.alignments.len().max(1);
        let filled = |limit| -> Vec<Vec<Line>> {
            self.cells.iter().map(|cell| cell.lines(limit, has_colour)).collect()
        };
        let widths_of = |cells: &[Vec<Line>]| -> Vec<usize> {
            let lines = |column| cells.iter().skip(column).step_by(columns).flatten();
            (0..columns)
                .map(|column| lines(column).fold(1, |most, line| line.width.max(most)))
                .collect()
        };
        let natural = widths_of(&filled(usize::MAX));
        let fits = |&limit: &usize| {
            natural.iter().map(|&column| column.min(limit) + " | ".len()).sum::<usize>() < width
        };
        let cells = filled((NARROWEST..=width).rfind(fits).unwrap_or(NARROWEST));
        let widths = widths_of(&cells);

        let joined = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let mut lines = Vec::new();
        for (number, row) in cells.chunks(columns).enumerate() {
            for depth in 0..row.iter().map(Vec::len).fold(1, usize::max) {
                let places = row.iter().zip(&widths).zip(&self.alignments);
                let cells =
                    places.map(|((cell, &width), &side)| aligned(cell.get(depth), width, side));
                lines.push(joined(cells.collect()));
            }
            if number == 0 {
                lines.push(joined(widths.iter().map(|&width| "-".repeat(width)).collect()));
            }
        }
        lines
    }
}

fn aligned(line: Option<&Line>, width: usize, alignment: Alignment) -> String {
    let (text, spare) = line.map_or(("", width), |line| (&line.text[..], width - line.width));
    let before = match alignment {
        Alignment::Right => spare,
        Alignment::Center => spare / 2,
        Alignment::Left | Alignment::None => 0,
    };
    " ".repeat(before) + text + &" ".repeat(spare - before)
}
