//! The corner of a noun that fits in a few lines.

use unicode_width::UnicodeWidthStr;

use crate::display::{self, Settings};
use crate::noun::Noun;
use crate::text::{axes, clipped, padded};

/// The most lines for the result of a step, and for that of the sentence.
const STEP_LINES: usize = 9;
const RESULT_LINES: usize = 14;

/// The corner of a step's result, with its shape beside it.
pub fn labelled(noun: &Noun, settings: &Settings, width: usize, is_detailed: bool) -> Vec<String> {
    let width = width.saturating_sub(label(noun).width()).max(12);
    with_shape(noun, corner(noun, settings, width, if is_detailed { STEP_LINES } else { 4 }))
}

fn label(noun: &Noun) -> String {
    let kind = if noun.is_sparse() { "sparse, shape" } else { "shape" };
    if noun.rank() == 0 { String::new() } else { format!("  ‹{kind} {}›", axes(noun.shape())) }
}

/// All of a noun, whatever the limits on output.
pub fn whole(noun: &Noun, settings: &Settings) -> Vec<String> {
    display::all_lines(
        noun,
        &Settings { line_length: 1 << 20, first_lines: 1 << 20, ..settings.clone() },
    )
}

/// The lines that show a noun, with its shape beside the first.
pub fn with_shape(noun: &Noun, mut lines: Vec<String>) -> Vec<String> {
    let label = label(noun);
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    match lines.first_mut() {
        Some(first) if widest > 0 => *first = padded(first, widest) + &label,
        _ => return vec![label.trim().into()],
    }
    lines
}

/// A noun as J prints it if that is small.
pub fn preview(noun: &Noun, settings: &Settings, width: usize) -> Vec<String> {
    corner(noun, settings, width, RESULT_LINES)
}

fn corner(noun: &Noun, settings: &Settings, width: usize, height: usize) -> Vec<String> {
    let part = (!noun.is_sparse()).then(|| noun.corner(&[width, height, 3]).ok());
    let part = part.flatten().unwrap_or_else(|| noun.clone());
    let mut lines = display::lines(&part, settings);
    if lines.len() > height
        || part.shape().iter().rev().skip(1).ne(noun.shape().iter().rev().skip(1))
    {
        lines.truncate(height - 1);
        lines.push("…".into());
    }
    let dots = if part.shape().last() < noun.shape().last() { " …" } else { "" };
    lines
        .iter()
        .map(|line| clipped(&format!("{line}{}", if line.len() > 3 { dots } else { "" }), width))
        .collect()
}
