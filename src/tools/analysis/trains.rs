//! How many arguments each verb of a sentence gets, and how its trains group.

use super::grammar::Parse;
use crate::machine::eval::Category;
use crate::machine::runtime::Rule;
use crate::text::clipped;
use crate::vocabulary::Primitive;

/// Trains inside trains are opened this many deep.
const DEEPEST: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Valence {
    Monad,
    Dyad,
}

/// For each phrase, its valence if that is known. A modifier has that of the verb that it makes.
pub fn valences(parse: &Parse) -> Vec<Option<Valence>> {
    let (monad, dyad) = (Some(Valence::Monad), Some(Valence::Dyad));
    let mut valences = vec![None; parse.phrases.len()];
    for (place, phrase) in parse.phrases.iter().enumerate().rev() {
        let (own, children) = (valences[place], phrase.children());
        let is = |child: usize, category| parse.phrases[child].category == category;
        let given = match (phrase.rule, children) {
            (Some(Rule::Assignment | Rule::Parentheses), _) => [own; 3],
            (_, &[verb, noun]) if is(verb, Category::Verb) && is(noun, Category::Noun) => {
                [monad; 3]
            }
            (_, &[_, verb, noun]) if is(verb, Category::Verb) && is(noun, Category::Noun) => {
                [dyad; 3]
            }
            (_, &[_, _]) if is_train(parse, place) => [dyad, monad, None],
            (_, &[first, _, _]) if is_train(parse, place) => match parse.primitive(first) {
                Some(Primitive::Cap) => [None, monad, own],
                _ => [own, dyad, own],
            },
            (Some(Rule::Adverb | Rule::Conjunction), &[_, modifier, ..]) => {
                use Primitive::*;
                let has_noun = children.iter().any(|&child| is(child, Category::Noun));
                let (left, right) = match parse.primitive(modifier) {
                    Some(Insert | Reflex | KeyDyad) => (dyad, None),
                    Some(Compose) if has_noun => (dyad, dyad),
                    Some(Compose | Appose | Under | UnderWhole) => (own, monad),
                    Some(Prefix | Suffix | Key | Cut) => (monad, None),
                    Some(Atop | At) => (monad, own),
                    Some(Rank | Fit | Obverse | LevelAt | Spread | Fix | Memo) => (own, None),
                    Some(Power | Adverse) => (own, own),
                    Some(Dot | Define | FoldForward | FoldReverse) => (monad, dyad),
                    Some(FoldAllForward | FoldAllReverse) => (monad, dyad),
                    _ if matches!(parse.spelling(modifier), "each" | "every") => (own, None),
                    _ => (None, None),
                };
                [left, own, right]
            }
            _ => [None; 3],
        };
        children.iter().zip(given).for_each(|(&child, valence)| valences[child] = valence);
    }
    valences
}

/// Whether a phrase is a hook or a fork.
pub fn is_train(parse: &Parse, phrase: usize) -> bool {
    let phrase = &parse.phrases[phrase];
    let is_verb = |&child: &usize| parse.phrases[child].category == Category::Verb;
    phrase.rule == Some(Rule::Train)
        && phrase.children()[1..].iter().all(is_verb)
        && phrase.category == Category::Verb
}

/// The whole of the innermost train that a phrase is in, or that is assigned to it.
pub fn train_around(parse: &Parse, mut phrase: usize) -> Option<usize> {
    let mut train = is_train(parse, phrase).then_some(phrase);
    for (place, outer) in parse.phrases.iter().enumerate() {
        match outer.children() {
            children if !children.contains(&phrase) => continue,
            _ if is_train(parse, place) => train = Some(place),
            _ if train.is_some() => break,
            &[target, _, value] if outer.rule == Some(Rule::Assignment) && target == phrase => {
                return Some(bare(parse, value)).filter(|&value| is_train(parse, value));
            }
            _ => {}
        }
        phrase = place;
    }
    train
}

fn bare(parse: &Parse, mut phrase: usize) -> usize {
    while parse.phrases[phrase].rule == Some(Rule::Parentheses) {
        phrase = parse.phrases[phrase].children()[1];
    }
    phrase
}

pub fn written(parse: &Parse, phrase: usize) -> String {
    let text = parse.script.at(&parse.script.extent(&parse.phrases[phrase].words));
    clipped(&text.split(['\r', '\n']).map(str::trim).collect::<Vec<_>>().join(" "), 60)
}

/// A train's application without the train, such as `(+/ y) % (# y)`.
pub fn spelt_out(parse: &Parse, train: usize, valence: Valence) -> String {
    applied(parse, train, (valence == Valence::Dyad).then_some("x"), "y", DEEPEST)
}

fn applied(parse: &Parse, verb: usize, x: Option<&str>, y: &str, levels: usize) -> String {
    let tine = |tine: usize, x| match parse.phrases[tine].category {
        Category::Noun => written(parse, tine),
        _ => format!("({})", applied(parse, tine, x, y, levels - 1)),
    };
    let inner = bare(parse, verb);
    match *parse.phrases[inner].children() {
        [f, g] if levels > 0 && is_train(parse, inner) => {
            applied(parse, f, x.or(Some(y)), &tine(g, None), 0)
        }
        [f, g, h] if levels > 0 && is_train(parse, inner) => {
            let left = (parse.primitive(f) != Some(Primitive::Cap)).then(|| tine(f, x));
            applied(parse, g, left.as_deref(), &tine(h, x), 0)
        }
        _ => {
            let (x, text) = (x.map(|x| format!("{x} ")).unwrap_or_default(), written(parse, verb));
            if is_train(parse, verb) {
                format!("{x}({text}) {y}")
            } else {
                format!("{x}{text} {y}")
            }
        }
    }
}
