//! How nouns and verbs are shown and compared.

use crate::array::Tolerance;

/// What the `9!:` foreigns set.
#[derive(Clone)]
pub struct Settings {
    /// Significant digits.
    pub precision: usize,
    /// The kernels read it from the thread, where it is put while this interpreter runs.
    pub tolerance: Tolerance,
    /// The nine corners and joints by rows, then the vertical and the horizontal line.
    pub box_characters: [u8; 11],
    /// Where contents stand in their box, down and across: 0 first, 1 centre, 2 last.
    pub box_position: [u8; 2],
    /// The `5!:` representations in which a verb is shown.
    pub verb_forms: Vec<u8>,
    pub line_ending: i64,
    /// Longer lines of output are cut.
    pub line_length: usize,
    /// A result with more lines than these two together is shown by its first and its last ones.
    pub first_lines: usize,
    pub last_lines: usize,
}

impl Settings {
    /// No float has more significant digits than this.
    pub const MOST_DIGITS: i64 = 767;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            precision: 6,
            tolerance: Tolerance::STANDARD,
            box_characters: [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26],
            box_position: [0, 0],
            verb_forms: vec![5],
            line_ending: 0,
            line_length: 256,
            first_lines: 0,
            last_lines: 222,
        }
    }
}
