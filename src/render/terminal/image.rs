//! An image in half blocks or in shades.

use anstyle::Style;

use super::{Palette, Terminal};
use crate::report::{Colour, Image};

const SHADES: [&str; 5] = ["  ", "░░", "▒▒", "▓▓", "██"];
/// A small image is magnified to about this many pixels.
const USUAL_SIZE: usize = 32;

pub fn render(image: &Image, terminal: Terminal) -> String {
    let title = if image.title.is_empty() { String::new() } else { format!("{}\n", image.title) };
    title
        + &match terminal.room() {
            (lines, width, Some(palette)) => in_colour(image, lines, width, palette),
            (lines, width, None) => in_shades(image, lines, width),
        }
}

fn lightness([red, green, blue]: Colour) -> f64 {
    0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue)
}

/// Two pixels to a character, one above the other, which makes them square.
fn in_colour(image: &Image, lines: usize, width: usize, palette: Palette) -> String {
    let image = image.fitted(2 * lines, width, USUAL_SIZE);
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
fn in_shades(image: &Image, lines: usize, width: usize) -> String {
    let image = image.fitted(lines.saturating_sub(2), width.saturating_sub(2) / 2, 1);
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
