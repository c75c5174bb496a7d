//! Why two nouns that look alike do not match.

use crate::noun::{Kind, Noun};
use crate::tools::messages::phrases::{code, glimpse};

/// Only so many boxes of each noun are compared.
const MOST_BOXES: usize = 200;

pub enum Mismatch {
    /// Only one has boxes.
    Boxing,
    /// One has text, and the other numbers.
    Type,
    /// One has this atom, and the other a list of it.
    Shape(Noun),
}

pub fn mismatch(one: &Noun, other: &Noun) -> Option<Mismatch> {
    if [one, other].iter().any(|noun| noun.is_empty() || noun.is_sparse()) {
        return None;
    }
    let are = |first: fn(Kind) -> bool, second: fn(Kind) -> bool| {
        first(one.kind()) && second(other.kind()) || second(one.kind()) && first(other.kind())
    };
    match (one.slice::<Noun>(), other.slice::<Noun>()) {
        (Some(ones), Some(others)) => ones
            .iter()
            .take(MOST_BOXES)
            .find_map(|one| others.iter().take(MOST_BOXES).find_map(|other| lone_atom(one, other))),
        (None, None) => are(Kind::is_text, Kind::is_numeric).then_some(Mismatch::Type),
        _ => Some(Mismatch::Boxing),
    }
}

/// One is an atom, and the other a list of only that.
pub fn lone_atom(one: &Noun, other: &Noun) -> Option<Mismatch> {
    let (atom, list) = if one.rank() == 0 { (one, other) } else { (other, one) };
    let is_alone = atom.rank() == 0 && list.shape() == [1] && !list.is_sparse();
    (is_alone && crate::array::matches(atom, &list.item(0).ok()?).ok()?)
        .then(|| Mismatch::Shape(atom.clone()))
}

impl Mismatch {
    pub fn explanation(&self) -> String {
        match self {
            Mismatch::Boxing => {
                "Only a box can match a box. `<` makes one, and `>` opens one.".into()
            }
            Mismatch::Type => {
                "Text never matches a number, even if it is digits. `\".` reads text as numbers."
                    .into()
            }
            Mismatch::Shape(atom) => {
                let atom = glimpse(atom).unwrap_or("y".into());
                format!(
                    "The atom {} and the list of one item {} look alike, but do not \
                     match. `,` makes a list of either.",
                    code(&atom),
                    code(&format!(",{atom}"))
                )
            }
        }
    }
}
