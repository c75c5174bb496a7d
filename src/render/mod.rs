//! Laying reports out: for a terminal, as HTML with SVG, and as JSON.

mod excerpt;
mod figure;
mod html;
pub mod json;
pub mod png;
pub mod raster;
pub mod svg;
mod terminal;

pub use terminal::{Palette, Terminal};

use crate::limits::guarding_stack;
use crate::report::Report;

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
