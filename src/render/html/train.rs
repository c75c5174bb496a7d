//! A train as a tree in SVG. Values flow up it, from the arguments to the result.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::escape;
use crate::report::explanation::Tine;

/// The widths of a character of code and of a caption, and the height of a level, in pixels.
const CODE: usize = 10;
const CAPTION: usize = 8;
const LEVEL: usize = 84;
/// How far below the top of its level each part of a node is.
const VALUE: usize = 14;
const BOX_TOP: usize = 21;
const BOX_BOTTOM: usize = 61;

pub fn tree(root: &Tine) -> String {
    let (width, height) = (width(root), (height(root) - 1) * LEVEL + BOX_BOTTOM - 12);
    let mut svg = format!(
        "<div class=train><svg role=img aria-label=\"{}\" width={width} height={height} \
         viewBox=\"0 0 {width} {height}\">",
        escape(&spoken(root))
    );
    draw(&mut svg, root, 0, 0);
    svg + "</svg></div>"
}

/// The tree as a sentence, for a screen reader.
fn spoken(tine: &Tine) -> String {
    match &tine.arguments[..] {
        [] => tine.text.clone(),
        [left @ .., right] => {
            let left: String = left.iter().map(|left| spoken(left) + " ").collect();
            format!("({left}{} {})", tine.text, spoken(right))
        }
    }
}

fn box_width(tine: &Tine) -> usize {
    (tine.text.width() * CODE).max(tine.title.width() * (CAPTION - 1)) + 18
}

fn width(tine: &Tine) -> usize {
    let value = tine.value.as_ref().map_or(0, |value| value.width() * CAPTION);
    (box_width(tine).max(value) + 20).max(tine.arguments.iter().map(width).sum())
}

fn height(tine: &Tine) -> usize {
    1 + tine.arguments.iter().map(height).max().unwrap_or(0)
}

fn draw(svg: &mut String, tine: &Tine, left: usize, top: usize) {
    let (middle, inner) = (left + width(tine) / 2, box_width(tine));
    let is_leaf = tine.arguments.is_empty();
    let bottom = top + if is_leaf { BOX_BOTTOM - 14 } else { BOX_BOTTOM };
    let mut text = |class: &str, depth: usize, text: &str| {
        let (y, text) = (top + depth, escape(text));
        let _ = write!(svg, "<text class=\"{class}\" x={middle} y={y}>{text}</text>");
    };
    text("value", VALUE, tine.value.as_deref().unwrap_or_default());
    let lower = if tine.title.is_empty() && !is_leaf { 7 } else { 0 };
    text(&format!("word {}", tine.role.name()), BOX_TOP + 18 + lower, &tine.text);
    text("name", BOX_BOTTOM - 7, &tine.title);
    let (x, y) = (middle - inner / 2, top + BOX_TOP);
    let _ = write!(
        svg,
        "<rect class={} x={x} y={y} width={inner} height={} rx=7 />",
        tine.role.name(),
        bottom - y
    );
    let mut left = middle - tine.arguments.iter().map(width).sum::<usize>() / 2;
    for argument in &tine.arguments {
        let end = top + LEVEL + if argument.value.is_some() { 0 } else { BOX_TOP };
        let _ =
            write!(svg, "<path d=\"M{middle} {bottom}L{} {end}\" />", left + width(argument) / 2);
        draw(svg, argument, left, top + LEVEL);
        left += width(argument);
    }
}
