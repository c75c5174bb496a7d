//! Reports as lines of text.

mod braille;
mod chart;
pub(super) mod corner;
mod course;
mod diagnostic;
mod explanation;
mod help;
mod image;
mod markdown;
mod sheet;

use anstyle::{Color, RgbColor};

use crate::report::{Colour, Content};

/// What text is laid out for. The default is a file or a pipe.
#[derive(Clone, Copy, Default)]
pub struct Terminal {
    /// Its rows and columns.
    pub size: Option<(usize, usize)>,
    /// Its colours, if it may use any.
    pub palette: Option<Palette>,
}

pub fn render(content: &Content, terminal: Terminal) -> String {
    match content {
        Content::Diagnostic(diagnostic) => diagnostic::render(diagnostic, terminal),
        Content::Explanation(explanation) => explanation::render(explanation, terminal),
        Content::Help(help) => help::render(help, terminal),
        Content::Teaching(teaching) => course::render(teaching, terminal),
        Content::Lessons(lessons) => course::list(lessons),
        Content::Chart(chart) => chart::render(chart, terminal).unwrap_or_default(),
        Content::Image(image) => image::render(image, terminal),
        // The debugger has said where it is, and `)names` lists the locals.
        Content::Stop(_) => String::new(),
    }
}

impl Terminal {
    fn columns(self) -> Option<usize> {
        self.size.map(|(_, columns)| columns)
    }

    fn has_colour(self) -> bool {
        self.palette.is_some()
    }

    /// The lines and columns that a picture may take, and its colours if it may have any.
    fn room(self) -> (usize, usize, Option<Palette>) {
        let (lines, columns) = self.size.unwrap_or((26, 80));
        (lines.saturating_sub(2), columns, self.size.and(self.palette))
    }
}

/// The colours that a terminal can show.
#[derive(Clone, Copy)]
pub enum Palette {
    /// The 256 of xterm.
    Indexed,
    /// Any of 24 bits.
    Direct,
}

impl Palette {
    fn nearest(self, [red, green, blue]: Colour) -> Color {
        let exact = RgbColor(red, green, blue);
        match self {
            Palette::Indexed => anstyle_lossy::rgb_to_xterm(exact).into(),
            Palette::Direct => exact.into(),
        }
    }
}
