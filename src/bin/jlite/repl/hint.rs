//! Naming the primitive at the cursor.

use jlite::Assistant;

/// A remark after the line. No key makes it part of the line.
pub struct Caption(String);

impl rustyline::hint::Hint for Caption {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

/// The names of the primitive under the cursor, or else of the one just before it.
pub fn caption(line: &str, cursor: usize, assistant: &Assistant) -> Option<Caption> {
    Some(Caption(format!("    NB. {}", assistant.inspect(line, cursor)?.caption?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_primitive_at_the_cursor_is_named() {
        let shown =
            |cursor| caption("+ '+' , a", cursor, &Assistant::default()).map(|caption| caption.0);
        assert_eq!(shown(1).unwrap(), "    NB. + y Conjugate, x + y Plus");
        assert_eq!((shown(3), shown(9)), (None, None));
    }
}
