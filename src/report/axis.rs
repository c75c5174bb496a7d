//! An axis of a chart: its range, and round numbers along it.

/// The range of values along one side of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
}

/// A tick that is this fraction of the axis beyond its end is still shown, at the end.
const NEAR: f64 = 0.002;

impl Axis {
    /// The axis that holds these finite values. One value alone gets some room on each side.
    pub fn around(values: impl Iterator<Item = f64>) -> Axis {
        let (low, high) = values
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let size = low.abs().max(high.abs());
        if low > high {
            Axis { low: 0.0, high: 1.0 }
        } else if high / 2.0 - low / 2.0 > (size * 1e-12).max(1e-300) {
            Axis { low, high }
        } else {
            let room = if size < 1e-290 { 1.0 } else { size / 10.0 };
            Axis { low: (low - room).max(f64::MIN), high: (high + room).min(f64::MAX) }
        }
    }

    /// How far along a value lies, from 0 to 1. It works in halves, so that nothing overflows.
    pub fn fraction(self, value: f64) -> f64 {
        (value / 2.0 - self.low / 2.0) / (self.high / 2.0 - self.low / 2.0)
    }

    /// Up to about this many multiples of 1, 2 or 5 times a power of ten, each with its label.
    pub fn ticks(self, most: usize) -> Vec<(f64, String)> {
        let least_step = (self.high / 2.0 - self.low / 2.0) / most.max(2) as f64 * 2.0;
        let power = 10_f64.powf(least_step.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|factor| factor * power)
            .into_iter()
            .find(|&step| step >= least_step)
            .unwrap_or((10.0 * power).min(f64::MAX));
        let first = (self.low / step - NEAR * least_step / step * most as f64).ceil();
        let values = (0..=most + 1)
            .map(|count| (first + count as f64) * step)
            .filter(|&value| self.fraction(value) <= 1.0 + NEAR);
        values.map(|value| (value, label(value, step))).collect()
    }
}

/// A number as J writes it, with as many digits as the step between ticks calls for.
fn label(value: f64, step: f64) -> String {
    let (size, precision) = (value.abs().log10().floor(), (step * 1.001).log10().floor());
    let text = match value {
        0.0 => "0".into(),
        _ if (-4.0..7.0).contains(&size) => format!("{value:.*}", (-precision).max(0.0) as usize),
        _ => format!("{value:.*e}", (size - precision).max(0.0) as usize),
    };
    text.replace('-', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64]) -> Vec<String> {
        Axis::around(values.iter().copied()).ticks(5).into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_for_any_range() {
        assert_eq!(labels(&[-1.0, 1.0]), ["_1.0", "_0.5", "0", "0.5", "1.0"]);
        assert_eq!(labels(&[3.0, 97.0]), ["20", "40", "60", "80"]);
        assert_eq!(labels(&[0.0]), labels(&[-1.0, 1.0]));
        assert_eq!(labels(&[f64::MIN, f64::MAX]), ["_1e308", "0", "1e308"]);
    }
}
