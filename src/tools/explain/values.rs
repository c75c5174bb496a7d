//! Values, cut down to fit in an explanation.

use unicode_width::UnicodeWidthStr;

use super::sheet::{clipped, padded};
use crate::display::Settings;
use crate::limits::with_small_arrays;
use crate::machine::primitives::verbs::take::take;
use crate::machine::representation;
use crate::machine::runtime::{Form, Value};
use crate::noun::Noun;
use crate::tools::messages::phrases::{glimpse, shape};
use crate::tools::messages::printable;

/// The most lines for the result of a step, and for that of the sentence.
const STEP_LINES: usize = 9;
const RESULT_LINES: usize = 14;
/// The widest that a noun may be and still stand inside a line.
const INLINE: usize = 30;

/// A noun as it would be typed, if that is short and whole.
pub fn typed(noun: &Noun) -> Option<String> {
    match noun.shape() {
        [0] => Some("''".into()),
        [1] => glimpse(noun).map(|atom| format!("(,{atom})")),
        [] | [_] if noun.has_boxes() => glimpse(noun).map(|boxes| format!("({boxes})")),
        [] | [_] if noun.kind().is_numeric() && noun.len() <= INLINE / 2 => {
            Some(plain(noun, &Settings::default()).concat())
        }
        _ => glimpse(noun),
    }
    .filter(|text| text.width() <= INLINE && !text.contains(" ...") && !noun.is_sparse())
}

/// A noun in a few characters: itself, its start, or its shape.
pub fn brief(noun: &Noun) -> String {
    let start = || {
        glimpse(noun)
            .filter(|_| !noun.has_boxes())
            .map(|text| clipped(&text.replace(" ...", " …"), INLINE - 8))
    };
    typed(noun)
        .or_else(start)
        .unwrap_or_else(|| format!("‹shape {}›", shape(noun.shape())).replace("shape ›", "box›"))
}

/// The result of a step: one line, or the corner of a table with its shape beside it.
pub fn step(noun: &Noun, settings: &Settings, width: usize, is_detailed: bool) -> Vec<String> {
    if let Some(text) = typed(noun) {
        return vec![text];
    }
    let kind = if noun.is_sparse() { "sparse, shape" } else { "shape" };
    let label = if noun.rank() == 0 {
        String::new()
    } else {
        format!("  ‹{kind} {}›", shape(noun.shape()))
    };
    let mut lines = corner(
        noun,
        settings,
        width.saturating_sub(label.width()).max(12),
        if is_detailed { STEP_LINES } else { 4 },
    );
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
    let kept = |(from_end, &length): (usize, &usize)| {
        length.min([width, height, 3].get(from_end).copied().unwrap_or(1)) as i64
    };
    let mut lengths: Vec<i64> = noun.shape().iter().rev().enumerate().map(kept).collect();
    lengths.reverse();
    let part = take(&Noun::list(lengths), noun).unwrap_or_else(|_| noun.clone());
    let mut lines = plain(if noun.is_sparse() { noun } else { &part }, settings);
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

fn plain(noun: &Noun, settings: &Settings) -> Vec<String> {
    let text = with_small_arrays(|| representation::render(&noun.clone().into(), settings))
        .unwrap_or_else(|_| "(too large to show)".into());
    text.split_inclusive(|&byte| byte == b'\n')
        .map(|line| printable(line.trim_ascii_end()))
        .collect()
}

/// A verb or a modifier as it would be typed, on one line.
pub fn written(value: &Value) -> String {
    let mut tight = with_braces(first_line(value), value);
    // J sets a space after each brace, in case another follows.
    for (brace, next) in ["{", "}"]
        .into_iter()
        .flat_map(|brace| " ~\"@&/\\^)`".chars().map(move |next| (brace, next)))
    {
        tight = tight.replace(&format!("{brace} {next}"), &format!("{brace}{next}"));
    }
    clipped(tight.trim_end(), 60)
}

fn first_line(value: &Value) -> String {
    let text = with_small_arrays(|| representation::linear(value))
        .unwrap_or_else(|_| "(too large to show)".into());
    printable(text.split(|&byte| byte == b'\n').next().unwrap_or_default())
}

/// J shows `{{ y }}` as `3 : 'y '`, which its writer would hardly know again.
fn with_braces(text: String, value: &Value) -> String {
    let Some(form) = value.form() else { return text };
    let Form::Explicit(definition) = form else { return form.parts().fold(text, with_braces) };
    let own = match &definition.lines[..] {
        [line] if definition.is_direct => {
            format!("{{{{ {} }}}}", printable(line.text().trim_ascii()))
        }
        [_] => return text,
        _ if definition.is_direct => "{{ … }}".into(),
        _ => return text,
    };
    let shown = first_line(value);
    text.replacen(&format!("({shown})"), &shown, 1).replacen(&shown, &own, 1)
}
