//! A table of colours: in half blocks, in shades, or as a PNG.

use anstyle::Style;

use super::colour::{Colour, Palette};

/// It has at least one pixel.
pub struct Image {
    pub columns: usize,
    pub pixels: Vec<Colour>,
}

const SHADES: [&str; 5] = ["  ", "░░", "▒▒", "▓▓", "██"];
/// A small image is magnified to about this many pixels on the terminal, and in a file.
const TERMINAL_SIZE: usize = 32;
const FILE_SIZE: usize = 512;

fn lightness([red, green, blue]: Colour) -> f64 {
    0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue)
}

impl Image {
    fn rows(&self) -> usize {
        self.pixels.len() / self.columns
    }

    /// Two pixels to a character, one above the other, which makes them square.
    pub fn in_colour(&self, lines: usize, width: usize, palette: Palette) -> String {
        let image = self.fitted(2 * lines, width, TERMINAL_SIZE);
        let line = |pair: &[Colour]| {
            let (upper, lower) = pair.split_at(image.columns);
            let cell = |(column, &top): (usize, &Colour)| {
                let style = Style::new()
                    .fg_color(Some(palette.nearest(top)))
                    .bg_color(lower.get(column).map(|&bottom| palette.nearest(bottom)));
                format!("{style}▀")
            };
            upper.iter().enumerate().map(cell).collect::<String>() + "\x1b[0m\n"
        };
        image.pixels.chunks(2 * image.columns).map(line).collect()
    }

    /// Two characters to a pixel, in a frame. The lightest colour gets the most ink.
    pub fn in_shades(&self, lines: usize, width: usize) -> String {
        let image = self.fitted(lines.saturating_sub(2), width.saturating_sub(2) / 2, 1);
        let levels = || image.pixels.iter().map(|&pixel| lightness(pixel));
        let (least, most) = (levels().fold(f64::MAX, f64::min), levels().fold(0.0, f64::max));
        let shade = |&pixel: &Colour| {
            let fraction = if most > least {
                (lightness(pixel) - least) / (most - least)
            } else {
                lightness(pixel) / 255.0
            };
            SHADES[(fraction * 4.0).round() as usize]
        };
        let rows: String = image
            .pixels
            .chunks(image.columns)
            .map(|row| format!("│{}│\n", row.iter().map(shade).collect::<String>()))
            .collect();
        format!("┌{edge}┐\n{rows}└{edge}┘\n", edge = "──".repeat(image.columns))
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let image = self.fitted(usize::MAX, usize::MAX, FILE_SIZE);
        let mut file = Vec::new();
        let side =
            |length: usize| u32::try_from(length).map_err(|_| png::EncodingError::LimitsExceeded);
        let mut encoder = png::Encoder::new(&mut file, side(image.columns)?, side(image.rows())?);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(image.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    /// The image shrunk by averaging until it fits, or magnified by a whole number towards `size`.
    fn fitted(&self, most_rows: usize, most_columns: usize, size: usize) -> Image {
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
        Image { columns: new_columns, pixels: (0..new_rows * new_columns).map(average).collect() }
    }
}
