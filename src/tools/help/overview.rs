//! The whole vocabulary on one screen.

use crate::markdown::Screen;
use crate::vocabulary::{Control, Part, Primitive};

pub fn overview(screen: Screen) -> String {
    let primitives = |parts: &[Part]| {
        let is_listed = |primitive: &Primitive| {
            parts.contains(&primitive.description().part)
                && !matches!(primitive, Primitive::Constant(value) if *value != 0)
        };
        let entry = |primitive: Primitive| (primitive.spelling(), best_known_name(primitive));
        Primitive::all().filter(is_listed).map(entry).collect::<Vec<_>>()
    };
    let groups = [
        ("Verbs and nouns:", primitives(&[Part::Verb, Part::Noun])),
        ("Adverbs:", primitives(&[Part::Adverb])),
        ("Conjunctions:", primitives(&[Part::Conjunction])),
        ("Control words:", Control::PLAIN.iter().map(|&(word, _)| (word, "")).collect()),
    ];
    let text: String =
        groups.iter().map(|(title, entries)| filled(screen, title, entries)).collect();
    text + &screen
        .prose("Most have two meanings. Give `doc` a word, such as `#:`, or some English.")
}

fn best_known_name(primitive: Primitive) -> &'static str {
    use Primitive::*;
    const KNOWN_AS_MONADS: [Primitive; 31] = [
        Less, Greater, Double, Square, Not, Root, Reverse, Transpose, Words, Tally, Factorial,
        GradeUp, GradeDown, Do, Roll, FixedRoll, Integers, Steps, Indices, Imaginary, Derivative,
        Primes, Factors, Symbol, Unicode, Exact, Reflex, Insert, Prefix, Suffix, Bitwise,
    ];
    let entry = primitive.description();
    if entry.dyad.is_empty() || KNOWN_AS_MONADS.contains(&primitive) {
        entry.monad
    } else {
        entry.dyad
    }
}

/// A title and then words with their names, in as few lines as the screen allows.
fn filled(screen: Screen, title: &str, entries: &[(&str, &str)]) -> String {
    let (mut text, mut used) = (screen.strong(title), title.len());
    for (word, name) in entries {
        let name = format!(" {name}");
        let width = 2 + word.len() + name.trim_end().len();
        if used + width > screen.width {
            (text, used) = (text + "\n", 0);
        }
        text += &format!("  {}{}", screen.code(word), name.trim_end());
        used += width;
    }
    text + "\n"
}
