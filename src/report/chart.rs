//! What a chart shows, and the strokes that make it up, wherever it is drawn.

use super::axis::Axis;
use super::colour::{Colour, series_colour};

/// What `plot` shows. It has no size: each renderer fits it to its own frame.
#[derive(Clone, Default)]
pub struct Chart {
    pub title: String,
    /// For the horizontal and the vertical axis, as are the ranges.
    pub captions: [String; 2],
    pub ranges: [Option<(f64, f64)>; 2],
    /// Words for the places 0, 1, 2 and so on along the horizontal axis.
    pub labels: Vec<String>,
    /// The names of the series.
    pub key: Vec<String>,
    pub series: Vec<Series>,
}

/// The points of one curve, or of one set of bars.
#[derive(Clone)]
pub struct Series {
    pub mark: Mark,
    pub colour: Option<Colour>,
    pub thickness: f64,
    /// A point that is not finite leaves a gap.
    pub points: Vec<[f64; 2]>,
}

/// How a series draws its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Line,
    Point,
    Bar,
    Stick,
}

/// A piece of a series. Places are fractions of the frame, from its lower left corner.
pub enum Stroke {
    Dot([f64; 2]),
    Segment([f64; 2], [f64; 2]),
    Block([f64; 2], [f64; 2]),
}

/// A legend names this many series at most.
const LONGEST_LEGEND: usize = 8;

fn is_finite(point: &&[f64; 2]) -> bool {
    point.iter().all(|part| part.is_finite())
}

impl Chart {
    pub fn has_points(&self) -> bool {
        self.series.iter().any(|series| series.points.iter().any(|point| is_finite(&point)))
    }

    pub fn axes(&self) -> [Axis; 2] {
        let half_bar = self.bar_spacing() / 2.0;
        [0, 1].map(|side| match self.ranges[side] {
            Some((low, high)) => Axis::around([low, high].into_iter()),
            None => Axis::around(self.series.iter().flat_map(|series| {
                series.points.iter().filter(is_finite).flat_map(move |point| {
                    match (series.mark, side) {
                        (Mark::Bar, 0) => [
                            (point[0] - half_bar).max(f64::MIN),
                            (point[0] + half_bar).min(f64::MAX),
                        ],
                        (Mark::Bar | Mark::Stick, 1) => [point[1], 0.0],
                        _ => [point[side]; 2],
                    }
                })
            })),
        })
    }

    pub fn horizontal_ticks(&self, axis: Axis, most: usize) -> Vec<(f64, String)> {
        let words = (0..)
            .map(f64::from)
            .zip(self.labels.iter().cloned())
            .filter(|&(place, _)| (0.0..=1.0).contains(&axis.fraction(place)));
        let is_whole = self
            .series
            .iter()
            .flat_map(|series| &series.points)
            .all(|point| point[0].fract() == 0.0);
        match self.labels.len() {
            0 if is_whole && axis.high - axis.low >= 1.0 => axis
                .ticks(most.min((axis.high - axis.low) as usize))
                .into_iter()
                .filter(|(value, _)| value.fract() == 0.0)
                .collect(),
            0 => axis.ticks(most),
            _ => words.collect(),
        }
    }

    pub fn colour(&self, number: usize) -> Colour {
        self.series[number].colour.unwrap_or_else(|| series_colour(number))
    }

    /// The number and the name of each series that needs one.
    pub fn legend(&self) -> Vec<(usize, String)> {
        let count = if self.key.is_empty() && self.series.len() == 1 {
            0
        } else {
            self.series.len().min(LONGEST_LEGEND)
        };
        (0..count)
            .map(|number| {
                (
                    number,
                    self.key.get(number).cloned().unwrap_or_else(|| format!("series {number}")),
                )
            })
            .collect()
    }

    /// The least distance between neighbouring bars.
    fn bar_spacing(&self) -> f64 {
        let bars = self.series.iter().filter(|series| series.mark == Mark::Bar);
        let gaps = bars.flat_map(|series| {
            series.points.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs())
        });
        gaps.filter(|gap| gap.is_finite() && *gap > 0.0).reduce(f64::min).unwrap_or(1.0)
    }

    /// Every stroke, cut to the frame, with the number of its series.
    pub fn strokes(&self) -> impl Iterator<Item = (usize, Stroke)> {
        let [across, up] = self.axes();
        let place = move |[x, y]: [f64; 2]| [across.fraction(x), up.fraction(y)];
        let inside = move |point| place(point).map(|part: f64| part.clamp(0.0, 1.0));
        let bars =
            self.series.iter().filter(|series| series.mark == Mark::Bar).count().max(1) as f64;
        let (width, mut earlier_bars) = (0.8 * self.bar_spacing() / bars, -1.0);
        self.series.iter().enumerate().flat_map(move |(number, Series { mark, points, .. })| {
            earlier_bars += f64::from(*mark == Mark::Bar);
            let offset = (earlier_bars - bars / 2.0) * width;
            let stroke = move |(index, &point @ [x, y]): (usize, &[f64; 2])| match (
                mark,
                points.get(index + 1).filter(is_finite),
            ) {
                (Mark::Bar, _) => Some(Stroke::Block(
                    inside([x + offset, y.min(0.0)]),
                    inside([x + offset + width, y.max(0.0)]),
                )),
                (Mark::Stick, _) => clip(place([x, 0.0]), place(point)),
                (Mark::Line, Some(&next)) => clip(place(point), place(next)),
                (Mark::Line, None) if index > 0 && is_finite(&&points[index - 1]) => None,
                _ => (inside(point) == place(point)).then(|| Stroke::Dot(place(point))),
            };
            points
                .iter()
                .enumerate()
                .filter(|(_, point)| is_finite(point))
                .filter_map(stroke)
                .map(move |stroke| (number, stroke))
        })
    }
}

/// The part of a segment that lies in the frame.
fn clip(from: [f64; 2], to: [f64; 2]) -> Option<Stroke> {
    let (mut start, mut end) = (0_f64, 1_f64);
    for (from, to) in from.into_iter().zip(to) {
        if from == to && !(0.0..=1.0).contains(&from) {
            return None;
        } else if from != to {
            let (at_zero, at_one) = (from / (from - to), (from - 1.0) / (from - to));
            (start, end) = (start.max(at_zero.min(at_one)), end.min(at_zero.max(at_one)));
        }
    }
    let along = |part: f64| {
        [0, 1].map(|side| (from[side] + part * (to[side] - from[side])).clamp(0.0, 1.0))
    };
    (start <= end).then(|| Stroke::Segment(along(start), along(end)))
}
