//! Where each part of a chart goes on its page, whether that is drawn in strokes or in pixels.

use crate::report::Chart;

pub const PAGE: [u32; 2] = [720, 480];
/// The frame's place and size.
pub const LEFT: f64 = 80.0;
pub const TOP: f64 = 44.0;
pub const WIDTH: f64 = 610.0;
pub const HEIGHT: f64 = 350.0;
const BOTTOM: f64 = TOP + HEIGHT;
pub const SWATCH: f64 = 12.0;

/// Which part of a label is at its place.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
    Title,
    /// The middle of one that reads upwards.
    Upright,
}

/// All but the frame and the series.
#[derive(Default)]
pub struct Furniture {
    pub grid: Vec<[[f64; 2]; 2]>,
    /// The corner of each patch of the legend, and its series.
    pub swatches: Vec<([f64; 2], usize)>,
    pub labels: Vec<([f64; 2], Anchor, String)>,
}

/// The place of a point that is given in fractions of the frame.
pub fn on_page([across, up]: [f64; 2]) -> [f64; 2] {
    [LEFT + across * WIDTH, BOTTOM - up * HEIGHT].map(|part| (part * 2.0).round() / 2.0)
}

pub fn furniture(chart: &Chart) -> Furniture {
    let ([across, up], mut parts) = (chart.axes(), Furniture::default());
    for (value, label) in chart.horizontal_ticks(across, 8) {
        let [x, _] = on_page([across.fraction(value), 0.0]);
        parts.grid.push([[x, TOP], [x, BOTTOM]]);
        parts.labels.push(([x, BOTTOM + 18.0], Anchor::Middle, label));
    }
    for (value, label) in up.ticks(8) {
        let [_, y] = on_page([0.0, up.fraction(value)]);
        parts.grid.push([[LEFT, y], [LEFT + WIDTH, y]]);
        parts.labels.push(([LEFT - 8.0, y + 4.0], Anchor::End, label));
    }
    let mut x = LEFT;
    for (series, name) in chart.legend() {
        parts.swatches.push(([x, 452.0], series));
        let start = x + 17.0;
        x += 32.0 + 7.0 * name.chars().count() as f64;
        parts.labels.push(([start, 463.0], Anchor::Start, name));
    }
    let [below, beside] = chart.captions.clone();
    parts.labels.extend([
        ([LEFT + WIDTH / 2.0, 28.0], Anchor::Title, chart.title.clone()),
        ([LEFT + WIDTH / 2.0, BOTTOM + 40.0], Anchor::Middle, below),
        ([20.0, TOP + HEIGHT / 2.0], Anchor::Upright, beside),
    ]);
    parts.labels.retain(|(.., text)| !text.is_empty());
    parts
}
