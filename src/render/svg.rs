//! A chart as an SVG file.

use pulldown_cmark_escape::escape_html_body_text;
use rustc_hash::FxHashSet;

use crate::error::Result;
use crate::limits;
use crate::report::{Chart, Stroke};

/// The frame's place and size on a page of 720 by 480.
const LEFT: f64 = 80.0;
const TOP: f64 = 44.0;
const WIDTH: f64 = 610.0;
const HEIGHT: f64 = 350.0;
const BOTTOM: f64 = TOP + HEIGHT;

fn on_page([across, up]: [f64; 2]) -> [f64; 2] {
    [LEFT + across * WIDTH, BOTTOM - up * HEIGHT].map(|part| (part * 2.0).round() / 2.0)
}

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    let mut escaped = String::new();
    escape_html_body_text(&mut escaped, words).expect("a string takes whatever is written");
    let words = escaped;
    if words.is_empty() {
        words
    } else {
        format!("<text x='{x}' y='{y}' {attributes}>{words}</text>\n")
    }
}

pub fn draw(chart: &Chart) -> Result<String> {
    const CENTRED: &str = "text-anchor='middle'";
    let [across, up] = chart.axes();
    let mut page = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='480' font-family='sans-serif' font-size='13'>\n",
    );
    page += "<rect width='720' height='480' fill='white'/>\n";
    for (value, label) in chart.horizontal_ticks(across, 8) {
        let [x, _] = on_page([across.fraction(value), 0.0]);
        page += &format!(
            "<path d='M{x} {TOP}V{BOTTOM}' stroke='#e4e4e4'/>\n{}",
            text(x, BOTTOM + 18.0, CENTRED, &label)
        );
    }
    for (value, label) in up.ticks(8) {
        let [_, y] = on_page([0.0, up.fraction(value)]);
        page += &format!(
            "<path d='M{LEFT} {y}h{WIDTH}' stroke='#e4e4e4'/>\n{}",
            text(LEFT - 8.0, y + 4.0, "text-anchor='end'", &label)
        );
    }
    page += &format!(
        "<rect x='{LEFT}' y='{TOP}' width='{WIDTH}' height='{HEIGHT}' fill='none' stroke='#555'/>\n"
    );
    let colour = |series| chart.colour(series).map(|part| format!("{part:02x}")).concat();
    for (series, [lines, blocks]) in paths(chart)?.iter().enumerate() {
        let (colour, thickness) = (colour(series), chart.series[series].thickness);
        page += &format!(
            "<path d='{lines}' fill='none' stroke='#{colour}' stroke-width='{thickness}' stroke-linecap='round' stroke-linejoin='round'/>\n"
        );
        page += &format!("<path d='{blocks}' fill='#{colour}'/>\n");
    }
    let mut x = LEFT;
    for (series, name) in chart.legend() {
        page += &format!(
            "<rect x='{x}' y='452' width='12' height='12' fill='#{}'/>\n{}",
            colour(series),
            text(x + 17.0, 463.0, "", &name)
        );
        x += 32.0 + 7.0 * name.chars().count() as f64;
    }
    page += &text(LEFT + WIDTH / 2.0, 28.0, &format!("{CENTRED} font-size='17'"), &chart.title);
    page += &text(LEFT + WIDTH / 2.0, BOTTOM + 40.0, CENTRED, &chart.captions[0]);
    page += &text(
        -(TOP + HEIGHT / 2.0),
        20.0,
        &format!("{CENTRED} transform='rotate(-90)'"),
        &chart.captions[1],
    );
    Ok(page + "</svg>\n")
}

/// For each series, the path that is stroked and the one that is filled.
fn paths(chart: &Chart) -> Result<Vec<[String; 2]>> {
    let mut paths = vec![[String::new(), String::new()]; chart.series.len()];
    // However many points there are, the file holds each mark on the page once, and no upright
    // stroke that earlier ones have covered.
    let (mut drawn, mut column, mut pen) =
        (FxHashSet::default(), (usize::MAX, 0.0, 0.0, 0.0), None);
    for (series, stroke) in chart.strokes() {
        limits::poll()?;
        let (Stroke::Dot(from @ to) | Stroke::Segment(from, to) | Stroke::Block(from, to)) = stroke;
        let ([x, y], [end_x, end_y]) = (on_page(from), on_page(to));
        let (top, bottom) = (y.min(end_y), y.max(end_y));
        let is_same_column = x == end_x
            && (column.0, column.1) == (series, x)
            && top <= column.3
            && bottom >= column.2;
        if is_same_column && top >= column.2 && bottom <= column.3
            || !drawn.insert((series, [x, y, end_x, end_y].map(f64::to_bits)))
        {
            continue;
        }
        column = if is_same_column {
            (series, x, top.min(column.2), bottom.max(column.3))
        } else if x == end_x {
            (series, x, top, bottom)
        } else {
            (usize::MAX, 0.0, 0.0, 0.0)
        };
        let [lines, blocks] = &mut paths[series];
        let radius = 1.0 + chart.series[series].thickness;
        match stroke {
            Stroke::Dot(_) => {
                *blocks += &format!("M{x} {}a{radius} {radius} 0 1 0 .01 0z", y - radius)
            }
            Stroke::Block(..) => {
                *blocks += &format!("M{x} {y}H{}V{end_y}H{x}z", end_x.max(x + 0.5))
            }
            Stroke::Segment(..) if pen == Some((series, x, y)) => {
                *lines += &format!("L{end_x} {end_y}")
            }
            Stroke::Segment(..) => *lines += &format!("M{x} {y}L{end_x} {end_y}"),
        }
        pen = Some((series, end_x, end_y));
    }
    Ok(paths)
}
