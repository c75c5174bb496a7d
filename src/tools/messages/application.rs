//! A verb with the nouns that it was given, as the user wrote them, and ways to rewrite that.

use super::literals::{enclosed, unenclosed};
use super::origins::Origin;
use super::phrases::code;
use super::trial::{Trial, Verdict};
use crate::machine::runtime::{Side, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::text::printable;
use crate::vocabulary::Primitive;

/// A longer argument is called `x` or `y` in a corrected phrase.
const LONGEST_ARGUMENT: usize = 48;

#[derive(Clone)]
pub struct Application {
    pub verb: String,
    /// The primitive that the verb is. For `m}` it is the adverb.
    pub primitive: Option<Primitive>,
    pub x: Option<Given>,
    pub y: Given,
}

/// An argument.
#[derive(Clone)]
pub struct Given {
    pub noun: Noun,
    /// The words that it came from, unless a train or a modifier handed it on.
    pub text: Option<String>,
    pub origins: Vec<Origin>,
}

/// A way to rewrite an application. `left` and `right` are verbs to put before the arguments, once
/// any swap is made.
#[derive(Clone, Copy, Default)]
pub struct Mend<'a> {
    pub is_swapped: bool,
    pub left: &'a str,
    pub verb: Option<&'a str>,
    pub right: &'a str,
}

impl<'a> Mend<'a> {
    pub const SWAP: Mend<'static> = Mend { is_swapped: true, left: "", verb: None, right: "" };

    pub fn before(side: Side, verb: &'a str) -> Mend<'a> {
        match side {
            Side::Left => Mend { left: verb, ..Mend::default() },
            Side::Right => Mend { right: verb, ..Mend::default() },
        }
    }

    pub fn verb(verb: &'a str) -> Mend<'a> {
        Mend { verb: Some(verb), ..Mend::default() }
    }
}

impl Given {
    pub fn new(noun: &Noun, words: Option<&Span>) -> Given {
        let text = words.and_then(|words| String::from_utf8(words.text().into()).ok());
        let text = text.filter(|text| text.len() <= LONGEST_ARGUMENT);
        Given { noun: noun.clone(), text, origins: Vec::new() }
    }
}

impl Application {
    /// What the parse table applies, if these are a verb and its nouns.
    pub fn of(fragments: &[(Option<Value>, Span)]) -> Option<Application> {
        let (x, (verb, words), y) = match fragments {
            [verb, y] => (None, verb, y),
            [x, verb, y] => (Some(x), verb, y),
            _ => return None,
        };
        let given = |(value, words): &(Option<Value>, Span)| {
            Some(Given::new(value.as_ref()?.as_noun()?, Some(words)))
        };
        let verb = verb.as_ref()?.as_verb()?;
        let modifier = verb.form().derivation().map(|(modifier, ..)| modifier);
        Some(Application {
            verb: String::from_utf8_lossy(words.text()).into_owned(),
            primitive: verb
                .primitive()
                .or(modifier.filter(|&modifier| modifier == Primitive::Amend)),
            x: if let Some(x) = x { Some(given(x)?) } else { None },
            y: given(y)?,
        })
    }

    pub fn arguments(&self) -> impl Iterator<Item = (Side, &Given)> {
        self.x.iter().map(|x| (Side::Left, x)).chain([(Side::Right, &self.y)])
    }

    /// The nouns of a dyad.
    pub fn pair(&self) -> Option<(&Noun, &Noun)> {
        Some((&self.x.as_ref()?.noun, &self.y.noun))
    }

    /// Puts a verb before each argument that passes a test, if any does.
    pub fn before_each<'a>(&self, test: impl Fn(&Noun) -> bool, verb: &'a str) -> Option<Mend<'a>> {
        let prefix =
            |given: Option<&Given>| given.filter(|given| test(&given.noun)).map_or("", |_| verb);
        let (left, right) = (prefix(self.x.as_ref()), prefix(Some(&self.y)));
        (left == verb || right == verb).then_some(Mend { left, right, ..Mend::default() })
    }

    /// The first of some mends that works, as J in backquotes.
    pub fn offer<'a>(
        &self,
        trial: &Trial,
        mends: impl IntoIterator<Item = Mend<'a>>,
    ) -> Option<String> {
        mends.into_iter().find_map(|mend| Some(self.mended(trial, mend)?.0))
    }

    /// A mend as J in backquotes, with its result, if it works.
    pub fn mended(&self, trial: &Trial, mend: Mend) -> Option<(String, Noun)> {
        const NAMES: [&str; 2] = ["leftArgument", "rightArgument"];
        let x = self.x.as_ref().and_then(|x| x.text.as_deref()).unwrap_or("x");
        let phrase = self.written(mend, [x, self.y.text.as_deref().unwrap_or("y")]);
        let is_quoted = self.arguments().all(|(_, given)| given.text.is_some());
        let verdict = match if is_quoted { trial.run(&[&phrase]) } else { Verdict::Unknown } {
            // The arguments are at hand, even where the words that gave them cannot be run again.
            Verdict::Unknown => {
                let named = |(side, given): (Side, &Given)| {
                    let name = NAMES[usize::from(side == Side::Right)];
                    Some((Name::new(name.as_bytes())?, given.noun.clone().into()))
                };
                let names: Vec<_> = self.arguments().filter_map(named).collect();
                trial.run_with(&names, &[&self.written(mend, NAMES)])
            }
            verdict => verdict,
        };
        let Verdict::Works(Value::Noun(result)) = verdict else { return None };
        Some((code(&printable(phrase.as_bytes())), result))
    }

    fn written(&self, mend: Mend, [x, y]: [&str; 2]) -> String {
        let (x, y) = if mend.is_swapped { (y, x) } else { (x, y) };
        let right = applied(mend.verb.unwrap_or(&self.verb), &applied(mend.right, unenclosed(y)));
        match self.x {
            Some(_) => format!("{} {right}", enclosed(&applied(mend.left, unenclosed(x)))),
            None => right,
        }
    }
}

/// A verb, or none, before its argument.
fn applied(verb: &str, argument: &str) -> String {
    let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '_';
    let gap = match verb {
        "" => "",
        "<" if argument.starts_with(|first: char| first.is_alphanumeric() || first == '\'') => "",
        _ if verb.ends_with(is_numeral)
            && !verb.starts_with(char::is_alphabetic)
            && argument.starts_with(is_numeral) =>
        {
            " ] "
        }
        _ => " ",
    };
    format!("{verb}{gap}{argument}")
}
