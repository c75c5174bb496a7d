//! Charts and images, drawn on a terminal or written to a file. Nothing here knows of J.

mod axis;
mod braille;
mod chart;
mod colour;
mod image;
pub mod svg;
pub mod terminal;

pub use chart::{Chart, Mark, Series};
pub use colour::{Colour, HEAT, Palette, blend, named_colour};
pub use image::Image;
