//! Hints for `thing.member`, where the thing is one of the user's nouns.

use super::foreign_names::j_for;
use crate::machine::runtime::Runtime;
use crate::name::Name;
use crate::syntax::Lexeme;
use crate::tools::messages::literals::enclosed;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::trial::Trial;
use crate::tools::messages::words::{Word, end_of_phrase, source};
use crate::vocabulary::{Part, Primitive};

/// The J for members that differ from the functions of the same names. `y` is the thing, and `x`
/// what is in the parentheses.
const MEMBERS: &[(&str, &str)] = &[
    ("T", "|: y"),
    ("ndim", "# $ y"),
    ("dtype", "datatype y"),
    ("size", "# , y"),
    ("flatten ravel", ", y"),
    ("reshape", "x $ , y"),
    ("append push extend concat add", "y =: y , x"),
    ("pop last", "{: y"),
    ("first", "{. y"),
    ("sort", "/:~ y"),
    ("index indexOf find", "y i. x"),
    ("count", "+/ y = x"),
    ("contains includes", "x e. y"),
    ("argmax", "(i. >./) y"),
    ("argmin", "(i. <./) y"),
    ("dot", "y +/ . * x"),
    ("upper toUpperCase", "toupper y"),
    ("lower toLowerCase", "tolower y"),
    ("strip trim", "dltb y"),
    ("split", "x splitstring y"),
    ("split", "cut y"),
    ("splitlines lines", "cutLF y"),
    ("join", "y joinstring x"),
];

pub fn hint(
    runtime: &mut Runtime,
    words: &[Word],
    locals: &[String],
    trial: &Trial,
) -> Option<String> {
    (1..words.len()).find_map(|place| {
        let (thing, member) = (&words[place - 1], &words[place]);
        let stem = thing
            .text
            .strip_suffix('.')
            .filter(|_| member.lexeme == Lexeme::Name && thing.touches(member))?;
        let is_global = runtime.part_of(Name::new(stem.as_bytes())?.into()) == Some(Part::Noun);
        let is_local = matches!(stem, "x" | "y") || locals.iter().any(|local| local == stem);
        let is_word = Primitive::from_spelling(thing.text.as_bytes()).is_some();
        (is_global || is_local)
            .then_some(())
            .filter(|_| !is_word || member.part != Some(Part::Noun))?;
        let is_called =
            words.get(place + 1).is_some_and(|next| next.text == "(" && member.touches(next));
        let argument = is_called
            .then(|| source(words.get(place + 2..end_of_phrase(words, place + 1))?))
            .flatten();
        let own =
            MEMBERS.iter().filter(|(names, _)| names.split(' ').any(|name| name == member.text));
        let mut forms = own.map(|&(_, form)| form).chain(j_for(&member.text));
        let form = forms.find(|form| {
            let has = |letter| form.split(' ').any(|word| word == letter);
            has("y") && has("x") == argument.is_some()
        })?;
        let fill = |word: &str| match (word, &argument) {
            ("y", _) => stem.into(),
            ("x", Some(argument)) => enclosed(argument),
            _ => String::from(word),
        };
        let mended = form.split(' ').map(fill).collect::<Vec<_>>().join(" ");
        // A definition that cannot be read has never run, so its names have no values to try.
        let offer = (is_local || trial.allows(&mended)).then(|| quoted(mended.as_bytes()))?;
        let word =
            if is_word { format!("`{}` is one word of J. ", thing.text) } else { String::new() };
        Some(format!(
            "{word}A noun has no members; a verb is applied to it. For `{}`, write {offer}.",
            member.text
        ))
    })
}
