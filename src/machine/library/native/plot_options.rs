//! The words that tell `plot` and `pd` how to draw.

use crate::display::encoding::write_utf8;
use crate::error::{Argument, Error, Result};
use crate::noun::Noun;
use crate::report::{Chart, Colour, Mark, named_colour};
use crate::syntax::parse_numbers;

/// A chart that is being built, and how the data that come next will be drawn.
#[derive(Default)]
pub struct Drawing {
    pub chart: Chart,
    pub mark: Mark,
    pub colours: Vec<Colour>,
    pub thickness: Option<f64>,
}

/// Types of plot that J has and jlite does not.
const OTHER_TYPES: [&str; 12] = [
    "area", "contour", "density", "errorbar", "fbar", "hist", "pie", "polar", "radar", "sbar",
    "surface", "wire",
];

fn no_such_type(name: &str) -> Error {
    Error::nonce(format!("the plot type `{name}`; it has line, point, bar and stick"))
}

impl Drawing {
    /// Sets an option, and says whether it is one that jlite has.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        let numbers = || {
            parse_numbers(value.as_bytes())
                .and_then(|list| Ok(list.atoms::<f64>()?.into_owned()))
                .unwrap_or_default()
        };
        match (name, &numbers()[..]) {
            ("type", _) if self.set(&value.to_lowercase(), "")? => {}
            ("type", _) => return Err(no_such_type(value)),
            ("line", []) => self.mark = Mark::Line,
            ("point" | "dot" | "marker", []) => self.mark = Mark::Point,
            ("bar", []) => self.mark = Mark::Bar,
            ("stick", []) => self.mark = Mark::Stick,
            (other, []) if OTHER_TYPES.contains(&other) => return Err(no_such_type(other)),
            ("title", _) => self.chart.title = unquoted(value).into(),
            ("xcaption" | "ycaption", _) => {
                self.chart.captions[usize::from(name == "ycaption")] = unquoted(value).into()
            }
            ("xrange" | "yrange", &[low, high]) if low.is_finite() && high.is_finite() => {
                self.chart.ranges[usize::from(name == "yrange")] = Some((low, high))
            }
            ("xlabel", _) => self.chart.labels = phrases(value),
            ("key", _) => self.chart.key = phrases(value),
            ("pensize", &[size]) if (0.0..=100.0).contains(&size) => self.thickness = Some(size),
            ("color", &[red, green, blue]) => {
                self.colours = vec![[red, green, blue].map(|part| part as u8)]
            }
            ("color", _)
                if let Some(colours) =
                    phrases(value).iter().map(|name| named_colour(name)).collect() =>
            {
                self.colours = colours
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The name and the value of each command in a text, where `;` or a line break parts them.
pub fn commands(text: &[u8]) -> Vec<(String, &[u8])> {
    let mut is_quoted = false;
    let commands = text.split(move |&byte| {
        is_quoted ^= byte == b'"';
        !is_quoted && matches!(byte, b';' | b'\n')
    });
    let commands = commands.map(<[u8]>::trim_ascii).filter(|command| !command.is_empty());
    let name_length = |command: &[u8]| command.iter().take_while(|&&byte| byte > b' ').count();
    commands
        .map(|command| command.split_at(name_length(command)))
        .map(|(name, value)| (harmless(name).to_lowercase(), value.trim_ascii()))
        .collect()
}

/// Text without the double quotes that are around all of it.
fn unquoted(text: &str) -> &str {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}

/// Words, parted by commas if there are any and otherwise by spaces. Double quotes hold a phrase.
fn phrases(text: &str) -> Vec<String> {
    let mut is_quoted = false;
    let gap = if text.split('"').step_by(2).any(|part| part.contains(',')) { ',' } else { ' ' };
    let parts = text.split(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && letter == gap
    });
    parts.map(|part| unquoted(part.trim()).to_owned()).filter(|part| !part.is_empty()).collect()
}

pub fn words_in(noun: &Noun, argument: Argument) -> Result<String> {
    Ok(harmless(&text_in(noun, argument)?))
}

pub fn text_in(noun: &Noun, argument: Argument) -> Result<Vec<u8>> {
    let mut bytes = noun.slice::<u8>().unwrap_or_default().to_vec();
    if bytes.is_empty() {
        write_utf8(
            &mut bytes,
            &noun
                .atoms()
                .map_err(|_| Error::domain(argument, "text, where it gives options or a title"))?,
        );
    }
    Ok(bytes)
}

/// Text for a picture, with nothing in it that could control a terminal or break a file.
pub fn harmless(text: &[u8]) -> String {
    let is_unsafe = |letter: char| {
        letter.is_control() && letter != '\n' || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    String::from_utf8_lossy(text).replace(is_unsafe, " ")
}
