//! A noun as a table, with boxes as boxes, and its cells tinted by their places in a frame.

use std::fmt::Write;

use super::escape;
use crate::array::product;
use crate::display::{self, Settings};
use crate::noun::Noun;
use crate::text::axes;

/// How many columns, rows and tables of an array are drawn. Text has room for more columns.
const SHOWN: [usize; 3] = [16, 12, 4];
const SHOWN_OF_TEXT: [usize; 3] = [48, 12, 4];
/// No more boxes are opened once this many atoms have been drawn, or at this depth.
const MOST_ATOMS: usize = 1200;
const DEEPEST: usize = 6;
/// The most atoms in an array that is drawn whole.
const MOST_OF_WHOLE: usize = 10_000;
/// How many tints the style sheet has.
const TINTS: usize = 6;

/// The class that tints the cell with this number.
pub fn tint(cell: usize) -> String {
    format!("t{}", cell % TINTS)
}

/// `frame` is how many leading axes tell the tinted cells apart.
pub fn table(noun: &Noun, frame: usize, settings: &Settings) -> String {
    Tables { html: String::new(), settings, atoms: 0, scale: 1 }.draw(noun, frame)
}

/// The same, with room for all of any array that a page could hold.
pub fn whole_table(noun: &Noun, frame: usize, settings: &Settings) -> String {
    let scale = if noun.len() <= MOST_OF_WHOLE { MOST_OF_WHOLE / SHOWN[2] } else { 1 };
    Tables { html: String::new(), settings, atoms: 0, scale }.draw(noun, frame)
}

struct Tables<'a> {
    html: String,
    settings: &'a Settings,
    atoms: usize,
    /// How many times the usual number of columns, rows and tables are drawn.
    scale: usize,
}

impl Tables<'_> {
    fn draw(mut self, noun: &Noun, frame: usize) -> String {
        self.noun(noun, frame, 0);
        self.html
    }

    fn noun(&mut self, noun: &Noun, frame: usize, depth: usize) {
        if noun.is_empty() {
            let _ = write!(self.html, "<span class=empty>empty, {}</span>", axes(noun.shape()));
            return;
        }
        // The bytes of a wide character mean nothing apart.
        if noun.is_sparse() || noun.slice::<u8>().is_some_and(|bytes| !bytes.is_ascii()) {
            let lines = display::lines(noun, self.settings);
            let most_lines = SHOWN[1] * self.scale;
            let more = if lines.len() > most_lines { "\n…" } else { "" };
            let text = lines[..lines.len().min(most_lines)].join("\n") + more;
            let _ = write!(self.html, "<pre class=array>{}</pre>", escape(&text));
            return;
        }
        if depth > DEEPEST || self.atoms > MOST_ATOMS.max(self.scale * SHOWN[2]) {
            return self.html.push('…');
        }
        let is_text = noun.kind().is_text();
        let shown = if is_text { SHOWN_OF_TEXT } else { SHOWN };
        let [most_columns, most_rows, most_tables] = shown.map(|most| most * self.scale);
        let (planes, plane) = noun.split_shape(2);
        let (rows, row) = plane.split_at(plane.len().saturating_sub(1));
        let (tables, rows, columns) = (product(planes), product(rows), product(row));
        let cell_size = product(&noun.shape()[frame.min(noun.rank())..]);
        let class = match (noun.has_boxes(), is_text) {
            (true, _) => "boxes",
            (_, true) => "text",
            _ => "numbers",
        };
        self.html += "<div class=array>";
        for table in 0..tables.min(most_tables) {
            let _ = write!(self.html, "<table class={class}>");
            for row in 0..rows.min(most_rows) {
                self.html += "<tr>";
                let start = (table * rows + row) * columns;
                for index in start..start + columns.min(most_columns) {
                    self.html += &match frame {
                        0 => "<td>".into(),
                        _ => format!("<td class={}>", tint(index / cell_size)),
                    };
                    self.atom(noun, index, depth);
                }
                self.html += if columns > most_columns { "<td class=more>…" } else { "" };
            }
            self.html += if rows > most_rows { "<tr><td class=more>⋮" } else { "" };
            self.html += "</table>";
        }
        self.html +=
            if tables > most_tables { "<span class=more>…</span></div>" } else { "</div>" };
    }

    fn atom(&mut self, noun: &Noun, index: usize, depth: usize) {
        self.atoms += 1;
        match noun.slice::<Noun>() {
            Some(boxes) => self.noun(&boxes[index], 0, depth + 1),
            None => self.html += &escape(&display::atom(noun, index, self.settings)),
        }
    }
}
