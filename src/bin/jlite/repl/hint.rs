//! Naming the primitive at the cursor.

use jlite::internal::{Part, Primitive, lex};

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
pub fn caption(line: &str, cursor: usize) -> Option<Caption> {
    let primitive_at = |place: usize| {
        let (_, word) = lex(line.as_bytes()).find(|(_, word)| word.contains(&place))?;
        Primitive::from_spelling(&line.as_bytes()[word])
    };
    let entry =
        primitive_at(cursor).or_else(|| primitive_at(cursor.checked_sub(1)?))?.description();
    let word = entry.spelling;
    let uses = match (entry.part, entry.monad, entry.dyad) {
        (Part::Verb, monad, "") => format!("{word} y {monad}"),
        (Part::Verb, "", dyad) => format!("x {word} y {dyad}"),
        (Part::Verb, monad, dyad) => format!("{word} y {monad}, x {word} y {dyad}"),
        (_, name, "") | (_, "", name) => format!("{word} {name}"),
        (_, monad, dyad) if monad == dyad => format!("{word} {monad}"),
        (_, monad, dyad) => format!("{word} {monad} or {dyad}"),
    };
    Some(Caption(format!("    NB. {uses}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_primitive_at_the_cursor_is_named() {
        let shown = |cursor| caption("+ '+' , a", cursor).map(|caption| caption.0);
        assert_eq!(shown(1).unwrap(), "    NB. + y Conjugate, x + y Plus");
        assert_eq!((shown(3), shown(9)), (None, None));
    }
}
