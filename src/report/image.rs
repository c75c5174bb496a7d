//! A table of colours.

use super::colour::Colour;

/// What `viewmat` shows. It has at least one pixel.
#[derive(Clone)]
pub struct Image {
    pub title: String,
    pub columns: usize,
    pub pixels: Vec<Colour>,
}

impl Image {
    pub fn rows(&self) -> usize {
        self.pixels.len() / self.columns
    }

    /// The image shrunk by averaging until it fits, or magnified by a whole number towards `size`.
    pub fn fitted(&self, most_rows: usize, most_columns: usize, size: usize) -> Image {
        let (rows, columns) = (self.rows(), self.columns);
        let room = (most_rows.max(1) as f64 / rows as f64)
            .min(most_columns.max(1) as f64 / columns as f64);
        let scale = if room < 1.0 {
            room
        } else {
            room.min(size as f64 / rows.max(columns) as f64).floor().max(1.0)
        };
        let [new_rows, new_columns] =
            [rows, columns].map(|length| ((length as f64 * scale) as usize).max(1));
        let source = |place: usize, old: usize, new: usize| {
            place * old / new..((place + 1) * old / new).max(place * old / new + 1)
        };
        let average = |place: usize| {
            let across = source(place % new_columns, columns, new_columns);
            let block = source(place / new_columns, rows, new_rows)
                .flat_map(|row| &self.pixels[row * columns..][across.clone()]);
            let (sums, count) = block.fold(([0_usize; 3], 0), |(sums, count), pixel| {
                ([0, 1, 2].map(|part| sums[part] + usize::from(pixel[part])), count + 1)
            });
            sums.map(|sum| (sum / count) as u8)
        };
        Image {
            title: self.title.clone(),
            columns: new_columns,
            pixels: (0..new_rows * new_columns).map(average).collect(),
        }
    }
}
