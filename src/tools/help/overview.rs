//! The whole vocabulary on one screen, and the contents of the phrasebook.

use super::phrasebook::{Topic, topics};
use crate::markdown::Prose;
use crate::report::{Help, HelpPage, Term};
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
    let advice = "Most have two meanings. Give `doc` a word, such as `#:`, or some English. \
        `doc phrasebook` has everyday tasks, with their names in Python, NumPy and APL.";
    Help { vocabulary, advice: Prose::read(advice), ..Help::default() }
}

pub fn contents() -> Help {
    let line = |topic: &Topic| HelpPage {
        words: vec![format!("phrasebook {}", topic.name)],
        title: topic.summary.trim_end_matches('.').into(),
        text: Vec::new(),
    };
    let advice = "Ask `doc` for a task in English, as in `doc remove duplicates`, or by its name \
        in Python, NumPy or APL, as in `doc argsort`.";
    Help {
        advice: Prose::read(advice),
        heading: "Give `doc` a topic to list its tasks:",
        listing: topics().iter().map(line).collect(),
        ..Help::default()
    }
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
