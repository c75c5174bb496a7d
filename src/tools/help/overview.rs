//! The whole vocabulary on one screen.

use crate::markdown::Prose;
use crate::report::{Help, Term};
use crate::vocabulary::{Control, Part, Primitive};

pub fn overview() -> Help {
    let primitives = |parts: &[Part]| {
        let is_listed = |primitive: &Primitive| {
            parts.contains(&primitive.description().part)
                && !matches!(primitive, Primitive::Constant(value) if *value != 0)
        };
        let term = |primitive: Primitive| {
            let (word, name) = (primitive.description(), best_known_name(primitive));
            Term { spelling: word.spelling, name, monad: word.monad, dyad: word.dyad }
        };
        Primitive::all().filter(is_listed).map(term).collect::<Vec<_>>()
    };
    let control = |&(spelling, _)| Term { spelling, ..Term::default() };
    let vocabulary = vec![
        ("Verbs and nouns", primitives(&[Part::Verb, Part::Noun])),
        ("Adverbs", primitives(&[Part::Adverb])),
        ("Conjunctions", primitives(&[Part::Conjunction])),
        ("Control words", Control::PLAIN.iter().map(control).collect()),
    ];
    let advice = "Most have two meanings. Give `doc` a word, such as `#:`, or some English.";
    Help { vocabulary, advice: Prose::read(advice), ..Help::default() }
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
