//! Laying reports out: for a terminal, as HTML with SVG, and as JSON.

mod excerpt;
mod figure;
mod html;
pub mod json;
pub mod png;
pub mod raster;
pub mod svg;
mod terminal;

pub use html::STYLE;
pub use terminal::{Palette, Terminal};

use crate::limits::guarding_stack;
use crate::report::{Content, Report};

/// A report as a PNG file, if it is a picture.
pub fn to_png(report: &Report) -> Option<Vec<u8>> {
    match &report.0 {
        Content::Chart(chart) => png::encode(&raster::draw(chart).ok()?).ok(),
        Content::Image(image) => png::encode(image).ok(),
        _ => None,
    }
}

/// A report as an SVG file, if it is a chart.
pub fn to_svg(report: &Report) -> Option<String> {
    let Content::Chart(chart) = &report.0 else { return None };
    svg::draw(chart).ok()
}

impl Report {
    /// Plain text for a page of 80 columns, each line ended.
    pub fn to_text(&self) -> String {
        self.for_terminal(Terminal::default())
    }

    /// One element of class `report`, with no script and no reference to any other file.
    pub fn to_html(&self) -> String {
        guarding_stack(|| html::element(self))
    }

    /// A whole page of HTML, with its style sheet inside it.
    pub fn to_page(&self) -> String {
        guarding_stack(|| html::page(self))
    }

    /// One JSON object, on one line. `docs/reports.md` describes it.
    pub fn to_json(&self) -> String {
        guarding_stack(|| json::render(self).to_string())
    }

    pub(crate) fn for_terminal(&self, terminal: Terminal) -> String {
        guarding_stack(|| terminal::render(&self.0, terminal))
    }
}
