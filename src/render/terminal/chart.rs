//! A chart as lines of text.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::Terminal;
use super::braille::Canvas;
use crate::error::Result;
use crate::limits;
use crate::report::Chart;

/// Without colour, several series are told apart by these.
const SIGNS: [char; 8] = ['*', 'o', '+', 'x', '#', '@', '%', '='];
/// The lines that a chart may need besides its canvas.
const TRIMMINGS: usize = 7;

pub fn render(chart: &Chart, terminal: Terminal) -> Result<String> {
    let (lines, width, palette) = terminal.room();
    let [across, up] = chart.axes();
    let rows = lines.saturating_sub(TRIMMINGS).clamp(4, 20);
    let side_ticks = up.ticks(rows / 3);
    let margin = side_ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0) + 1;
    let columns = width.saturating_sub(margin + 4).clamp(8, 96);
    let mut canvas = Canvas::new(rows, columns);
    for (series, stroke) in chart.strokes() {
        limits::poll()?;
        canvas.draw(&stroke, series);
    }

    let paint = |(dots, series): (char, usize)| match dots {
        ' ' => " ".into(),
        _ if let Some(palette) = palette => format!(
            "{style}{dots}{style:#}",
            style = Style::new().fg_color(Some(palette.nearest(chart.colour(series))))
        ),
        _ if chart.series.len() > 1 => SIGNS[series % SIGNS.len()].to_string(),
        _ => dots.to_string(),
    };
    let centred = |text: &str| {
        format!("{}{text}", " ".repeat(margin + 1 + columns.saturating_sub(text.width()) / 2))
    };
    let mut page = vec![centred(&chart.title), chart.captions[1].clone()];
    for (row, cells) in canvas.rows().enumerate() {
        let tick = side_ticks
            .iter()
            .find(|&&(value, _)| canvas.dot([0.0, up.fraction(value)])[1] / 4 == row);
        let edge = tick.map_or("│".into(), |(_, label)| format!("{label} ┤"));
        page.push(format!("{edge:>0$}{1}", margin + 1, cells.map(paint).collect::<String>()));
    }
    let (mut rule, mut labels) = (vec!['─'; columns], String::new());
    for (value, label) in chart.horizontal_ticks(across, columns / 10) {
        let column = canvas.dot([across.fraction(value), 0.0])[0] / 2;
        let start = (margin + 1 + column).saturating_sub(label.width() / 2);
        if labels.is_empty() || start > labels.width() {
            rule[column] = '┬';
            labels += &format!("{}{label}", " ".repeat(start - labels.width()));
        }
    }
    let legend: Vec<String> = chart
        .legend()
        .into_iter()
        .map(|(series, name)| format!("{} {name}", paint(('█', series))))
        .collect();
    page.extend([
        format!("{:margin$}└{}", "", String::from_iter(rule)),
        labels,
        centred(&chart.captions[0]),
    ]);
    page.extend(legend.chunks(4).map(|entries| format!("{:margin$} {}", "", entries.join("   "))));
    Ok(page
        .iter()
        .filter(|line| !line.trim().is_empty())
        .map(|line| format!("{}\n", line.trim_end()))
        .collect())
}
