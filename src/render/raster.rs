//! A chart as pixels. Its strokes are drawn large and then shrunk, which smooths their edges.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_7X13, FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle, StyledDrawable};
use embedded_graphics::text::{Alignment, Text};

use super::figure::{Anchor, HEIGHT, LEFT, PAGE, SWATCH, TOP, WIDTH, furniture, on_page};
use crate::error::Result;
use crate::limits;
use crate::report::{Chart, Colour, Image, Stroke};

const SCALE: u32 = 2;

struct Canvas {
    image: Image,
    /// The point about which what is drawn is turned to read upwards.
    pivot: Option<Point>,
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.image.columns as u32, self.image.rows() as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            let point =
                self.pivot.map_or(point, |at| at + Point::new(point.y - at.y, at.x - point.x));
            if self.bounding_box().contains(point) {
                let place = point.y as usize * self.image.columns + point.x as usize;
                self.image.pixels[place] = [colour.r(), colour.g(), colour.b()];
            }
        }
        Ok(())
    }
}

impl Canvas {
    fn add(
        &mut self,
        shape: impl StyledDrawable<PrimitiveStyle<Rgb888>, Color = Rgb888>,
        style: PrimitiveStyle<Rgb888>,
    ) {
        let Ok(_) = shape.draw_styled(&style, self);
    }
}

fn large(place: [f64; 2]) -> Point {
    let [x, y] = place.map(|part| (part * f64::from(SCALE)) as i32);
    Point::new(x, y)
}

fn ink([red, green, blue]: Colour) -> Rgb888 {
    Rgb888::new(red, green, blue)
}

pub fn draw(chart: &Chart) -> Result<Image> {
    let ([columns, rows], parts) = (PAGE.map(|side| side as usize), furniture(chart));
    let pixels = vec![[u8::MAX; 3]; columns * rows * SCALE.pow(2) as usize];
    let image = Image { title: chart.title.clone(), columns: columns * SCALE as usize, pixels };
    let mut canvas = Canvas { image, pivot: None };
    for [from, to] in parts.grid {
        canvas.add(
            Line::new(large(from), large(to)),
            PrimitiveStyle::with_stroke(ink([0xe4; 3]), SCALE),
        );
    }
    let frame = Rectangle::with_corners(large([LEFT, TOP]), large([LEFT + WIDTH, TOP + HEIGHT]));
    canvas.add(frame, PrimitiveStyle::with_stroke(ink([0x55; 3]), SCALE));
    for (series, stroke) in chart.strokes() {
        limits::poll()?;
        let (colour, thickness) = (ink(chart.colour(series)), chart.series[series].thickness);
        let [width, diameter] =
            [thickness, 2.0 + 2.0 * thickness].map(|it| (it * f64::from(SCALE)).ceil() as u32);
        let (at, fill) = (|point| large(on_page(point)), PrimitiveStyle::with_fill(colour));
        match stroke {
            Stroke::Dot(point) => canvas.add(Circle::with_center(at(point), diameter), fill),
            Stroke::Block(from, to) => canvas.add(Rectangle::with_corners(at(from), at(to)), fill),
            Stroke::Segment(from, to) => {
                canvas.add(Line::new(at(from), at(to)), PrimitiveStyle::with_stroke(colour, width));
                canvas.add(Circle::with_center(at(to), width), fill);
            }
        }
    }
    for ([x, y], series) in parts.swatches {
        let patch = Rectangle::with_corners(large([x, y]), large([x + SWATCH, y + SWATCH]));
        canvas.add(patch, PrimitiveStyle::with_fill(ink(chart.colour(series))));
    }
    canvas.image = canvas.image.fitted(rows, columns, columns);
    for ([x, y], anchor, text) in parts.labels {
        let place = Point::new(x as i32, y as i32);
        let (font, alignment) = match anchor {
            Anchor::Start => (&FONT_7X13, Alignment::Left),
            Anchor::Middle | Anchor::Upright => (&FONT_7X13, Alignment::Center),
            Anchor::End => (&FONT_7X13, Alignment::Right),
            Anchor::Title => (&FONT_9X18_BOLD, Alignment::Center),
        };
        canvas.pivot = matches!(anchor, Anchor::Upright).then_some(place);
        let text: String = text.chars().take(columns).collect();
        let Ok(_) =
            Text::with_alignment(&text, place, MonoTextStyle::new(font, Rgb888::BLACK), alignment)
                .draw(&mut canvas);
    }
    Ok(canvas.image)
}
