//! A chart as an SVG file.

use pulldown_cmark_escape::escape_html_body_text;
use rustc_hash::FxHashSet;

use super::figure::{Anchor, HEIGHT, LEFT, PAGE, SWATCH, TOP, WIDTH, furniture, on_page};
use crate::error::Result;
use crate::limits;
use crate::report::{Chart, Stroke};

fn label(([x, y], anchor, words): &([f64; 2], Anchor, String)) -> String {
    let mut text = String::new();
    escape_html_body_text(&mut text, words).expect("a string takes whatever is written");
    let attributes = match anchor {
        Anchor::Start => String::new(),
        Anchor::Middle => "text-anchor='middle'".into(),
        Anchor::End => "text-anchor='end'".into(),
        Anchor::Title => "text-anchor='middle' font-size='17'".into(),
        Anchor::Upright => format!("text-anchor='middle' transform='rotate(-90 {x} {y})'"),
    };
    format!("<text x='{x}' y='{y}' {attributes}>{text}</text>\n")
}

pub fn draw(chart: &Chart) -> Result<String> {
    let ([width, height], parts) = (PAGE, furniture(chart));
    let mut page = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n"
    );
    for [[x, y], [end_x, end_y]] in parts.grid {
        page += &format!("<path d='M{x} {y}L{end_x} {end_y}' stroke='#e4e4e4'/>\n");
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
    for ([x, y], series) in parts.swatches {
        page += &format!(
            "<rect x='{x}' y='{y}' width='{SWATCH}' height='{SWATCH}' fill='#{}'/>\n",
            colour(series)
        );
    }
    page.extend(parts.labels.iter().map(label));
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
