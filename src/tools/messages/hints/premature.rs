//! Hints for a name that was meant as a verb, and is a noun because its sentence ran at once.

use crate::error::{Class, Stage};
use crate::machine::runtime::Runtime;
use crate::syntax::Lexeme;
use crate::tools::messages::phrases::{code, glimpse, quoted, summary};
use crate::tools::messages::scene::Scene;
use crate::tools::messages::trial::Verdict;
use crate::tools::messages::words::{Word, source, words_of};
use crate::vocabulary::{Part, Primitive, Ranks};

pub fn hint(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    if scene.facts.cause.class() != Class::Syntax && scene.stage() != Stage::Deriving {
        return None;
    }
    let sentence = source(scene.sentence())?;
    let is_noun = |word: &&Word| word.lexeme == Lexeme::Name && word.part == Some(Part::Noun);
    scene.sentence().iter().filter(is_noun).take(8).find_map(|name| {
        let words = words_of(runtime, scene.replay.assignment(&name.text)?);
        let (mended, advice) = spaceless_definition(&words).or_else(|| unbonded(&words))?;
        let value = scene.trial().value(&name.text)?;
        let what = value.as_noun().map(|noun| match glimpse(noun) {
            Some(text) => format!("the noun {}", code(&text)),
            None => summary(noun),
        })?;
        let works = !matches!(scene.trial().run(&[&mended, &sentence]), Verdict::Fails);
        (works && words[0].text == name.text)
            .then(|| format!("`{}` is {what}, not a verb. {advice}", name.text))
    })
}

/// `name =: 3:'y + 1'`: the sentence that was meant, and what to say.
pub fn spaceless_definition(words: &[Word]) -> Option<(String, String)> {
    let [name, copula, kind, body] = words else { return None };
    let number =
        kind.text.strip_suffix(':').filter(|number| matches!(*number, "1" | "2" | "3" | "4"))?;
    let definition = format!("{number} : {}", source(&words[3..])?);
    let advice = format!(
        "`{}` is one word, a verb that always gives {number}. A definition has a space \
         before its colon: {}.",
        kind.text,
        quoted(definition.as_bytes())
    );
    (copula.is_copula() && body.lexeme == Lexeme::Quoted)
        .then(|| (format!("{} {} {definition}", name.text, copula.text), advice))
}

/// `name =: + 1`
fn unbonded(words: &[Word]) -> Option<(String, String)> {
    let [name, copula, verb, operand] = words else { return None };
    let entry = Primitive::from_spelling(verb.text.as_bytes())?.description();
    let is_arithmetic =
        entry.part == Part::Verb && matches!(entry.ranks, Ranks { left: 0, right: 0, .. });
    let is_bondable =
        is_arithmetic && !operand.text.contains(' ') || matches!(&verb.text[..], "," | "-." | "e.");
    let bond = format!("{}&{}", verb.text, operand.text);
    let ran = source(&words[2..])?;
    let advice = format!(
        "If it was meant as a verb, {} ran at once, with nothing on its left. `&` fixes \
         an argument and waits for the other: {} is the verb.",
        quoted(ran.as_bytes()),
        quoted(bond.as_bytes())
    );
    (copula.is_copula() && operand.part == Some(Part::Noun) && is_bondable)
        .then(|| (format!("{} {} {bond}", name.text, copula.text), advice))
}
