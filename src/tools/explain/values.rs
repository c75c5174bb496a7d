//! Values, cut down to fit in an explanation.

use unicode_width::UnicodeWidthStr;

use crate::display::{self, Settings};
use crate::limits::with_small_arrays;
use crate::machine::representation;
use crate::machine::runtime::{Form, Value};
use crate::noun::Noun;
use crate::text::{axes, clipped, printable};
use crate::tools::messages::phrases::glimpse;

/// The widest that a noun may be and still stand inside a line.
const INLINE: usize = 30;

/// A noun as it would be typed, if that is short and whole.
pub fn typed(noun: &Noun) -> Option<String> {
    match noun.shape() {
        [0] => Some("''".into()),
        [1] => glimpse(noun).map(|atom| format!("(,{atom})")),
        [] | [_] if noun.has_boxes() => glimpse(noun).map(|boxes| format!("({boxes})")),
        [] | [_] if noun.kind().is_numeric() && noun.len() <= INLINE / 2 => {
            Some(display::lines(noun, &Settings::default()).concat())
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
        .unwrap_or_else(|| format!("‹shape {}›", axes(noun.shape())).replace("shape ›", "box›"))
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
