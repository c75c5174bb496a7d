//! A canvas of Braille characters, each of which holds two dots across and four down.

use crate::report::Stroke;

/// A grid of characters that strokes are drawn on.
pub struct Canvas {
    columns: usize,
    /// The dots of each character, and the last series to mark it.
    cells: Vec<(u8, usize)>,
}

/// The bit of each dot, by row and column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

impl Canvas {
    pub fn new(rows: usize, columns: usize) -> Canvas {
        Canvas { columns, cells: vec![(0, 0); rows * columns] }
    }

    /// The dot, across and down, for a place in the frame.
    pub fn dot(&self, [across, up]: [f64; 2]) -> [usize; 2] {
        let (width, height) = (2 * self.columns - 1, 4 * self.cells.len() / self.columns - 1);
        [(across, width), (1.0 - up, height)]
            .map(|(fraction, last)| ((fraction * last as f64).round() as usize).min(last))
    }

    pub fn draw(&mut self, stroke: &Stroke, series: usize) {
        match *stroke {
            // A single dot is too faint to find, so a point fills half of its character.
            Stroke::Dot(place) => {
                let [across, down] = self.dot(place);
                for [one, other] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                    self.set([across ^ one, down ^ other], series);
                }
            }
            Stroke::Segment(from, to) => {
                let (from, to) = (self.dot(from), self.dot(to));
                let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
                for step in 0..=steps {
                    self.set(
                        [0, 1].map(|side| {
                            (from[side] * (steps - step) + to[side] * step + steps / 2) / steps
                        }),
                        series,
                    );
                }
            }
            Stroke::Block(lower_left, upper_right) => {
                let ([left, bottom], [right, top]) = (self.dot(lower_left), self.dot(upper_right));
                for across in left..right.max(left + 1) {
                    (top..=bottom).for_each(|down| self.set([across, down], series));
                }
            }
        }
    }

    fn set(&mut self, [across, down]: [usize; 2], series: usize) {
        let cell = &mut self.cells[down / 4 * self.columns + across / 2];
        *cell = (cell.0 | BITS[down % 4][across % 2], series);
    }

    /// Each row of characters, with the series that each belongs to.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (char, usize)>> {
        let character = |dots: u8| match dots {
            0 => ' ',
            0xFF => '█',
            _ => char::from_u32(0x2800 + u32::from(dots)).unwrap_or(' '),
        };
        self.cells
            .chunks(self.columns)
            .map(move |row| row.iter().map(move |&(dots, series)| (character(dots), series)))
    }
}
