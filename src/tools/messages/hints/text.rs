//! Hints for text that holds numbers, or several lines.

use crate::error::{Cause, Class};
use crate::machine::runtime::Side;
use crate::noun::Noun;
use crate::source::Origin;
use crate::syntax::{Lexeme, lex};
use crate::tools::messages::application::{Application, Mend};
use crate::tools::messages::phrases::{code, glimpse};
use crate::tools::messages::scene::Scene;
use crate::vocabulary::Primitive;

/// `". text`, where the text is data and no sentence.
pub fn executed(scene: &Scene) -> Option<String> {
    let line = &scene.word.as_ref().filter(|word| word.line.origin == Origin::Text)?.line.text;
    let application = scene.outermost_application();
    let offer = |mends: &[Mend]| application?.offer(scene.trial(), mends.iter().copied());
    let is_direct = application.is_some_and(|outer| outer.primitive == Some(Primitive::Do));
    let by_line = |verb, right| Mend { verb: Some(verb), right, ..Mend::default() };
    if scene.text(0).starts_with('\r') {
        let mends = [by_line("\".;._2", "toJ"), by_line("\".&>", "cutLF toJ")];
        let cleanings = ["toJ", "-.&CR", "-.&CR&.>"].map(|verb| Mend::before(Side::Right, verb));
        let is_several = line.contains(&b'\n') && is_direct;
        let offer = match is_several {
            true => offer(&mends[usize::from(!line.ends_with(b"\n"))..]),
            false => offer(&cleanings[usize::from(is_direct)..]),
        };
        let offer = offer.map(|offer| format!(": {offer}")).unwrap_or_default();
        return Some(format!(
            "Its lines end as on Windows, with a carriage return, `CR`, before each \
             line feed. `toJ` takes those out{offer}."
        ));
    }
    if scene.text(0).starts_with('\n') {
        let mends = [by_line("\".;._2", ""), by_line("\".&>", "cutLF")];
        let advice =
            match offer(&mends[usize::from(!line.ends_with(b"\n"))..]).filter(|_| is_direct) {
                Some(offer) => format!("To read each line, write {offer}."),
                None => "`cutLF` boxes each line, and `;._2` applies a verb to each.".into(),
            };
        return Some(format!("The text has several lines, and `\".` reads only one. {advice}"));
    }
    let text = scene.replay.failure.as_ref()?.passed.executed.as_ref()?;
    // A heading or a record has none of the signs that most sentences have.
    let is_record =
        line.iter().all(|byte| byte.is_ascii_alphanumeric() || b" \t,:.-_".contains(byte));
    // A name that has no value, in a sentence that is written out, is more likely misspelt.
    let is_written_out = application?.y.text.as_ref().is_some_and(|text| is_quotation(text));
    (is_record && !(is_written_out && matches!(scene.facts.cause, Cause::Undefined(_)))).then(
        || {
            format!(
                "`\".` runs text as a sentence, and {} is not one that works. `0 \". text` \
             reads only numbers, and gives 0 for any other word.",
                glimpse(text).map_or("this".into(), |text| code(&text))
            )
        },
    )
}

fn is_quotation(text: &str) -> bool {
    lex(text.as_bytes()).map(|(lexeme, _)| lexeme).eq([Lexeme::Quoted])
}

/// `;:` on prose that has an apostrophe.
pub fn words(scene: &Scene) -> Option<String> {
    let application =
        scene.outermost_application().filter(|outer| outer.primitive == Some(Primitive::Words))?;
    matches!(scene.facts.cause, Cause::OpenQuote).then_some(())?;
    Some(format!(
        "`;:` finds the words of J, in which an apostrophe opens a quotation. To cut at \
         blanks, write {}.",
        application.offer(scene.trial(), [Mend::verb("cut")])?
    ))
}

fn is_numerals(noun: &Noun) -> bool {
    noun.slice::<u8>().is_some_and(|text| {
        text.iter().any(u8::is_ascii_digit)
            && text.iter().all(|byte| b"0123456789._-, \t\r\n".contains(byte))
    })
}

/// Arithmetic on digits that are still text.
pub fn digits(scene: &Scene, application: &Application) -> Option<String> {
    let is_reading =
        application.verb.contains("\".") || matches!(scene.facts.cause, Cause::Mixed(..));
    if scene.facts.cause.class() != Class::Domain || is_reading {
        return None;
    }
    let has = |noun: &Noun, byte| noun.slice::<u8>().is_some_and(|text| text.contains(&byte));
    let is_ended = |noun: &Noun| noun.slice::<u8>().is_some_and(|text| text.ends_with(b"\n"));
    let is_boxed = |noun: &Noun| {
        noun.slice::<Noun>().is_some_and(|boxes| !boxes.is_empty() && boxes.iter().all(is_numerals))
    };
    let mends = [
        application.before_each(|noun| is_numerals(noun) && is_ended(noun), "\".;._2"),
        application.before_each(|noun| is_numerals(noun) && has(noun, b'\n'), "\".&> cutLF"),
        application.before_each(|noun| is_numerals(noun) && has(noun, b'\r'), "\".&> cutLF toJ"),
        application.before_each(is_numerals, "\"."),
        application.before_each(is_boxed, "\".&>"),
    ];
    let offer = application.offer(scene.trial(), mends.into_iter().flatten())?;
    let y = &application.y.noun;
    let is_one_word =
        y.len() > 1 && y.slice::<u8>().is_some_and(|text| text.iter().all(u8::is_ascii_digit));
    let apart = if is_one_word && application.x.is_none() {
        " `\".\"0` reads each digit alone."
    } else {
        ""
    };
    let subject = match application.arguments().any(|(_, given)| is_boxed(&given.noun)) {
        true => "The boxes hold digits, which are text",
        false => "Digits in quotes are text, as is all that comes from a file",
    };
    Some(format!("{subject}. `\".` reads them as numbers: {offer}.{apart}"))
}

/// A column of numbers beside a table of text.
pub fn joined(scene: &Scene, application: &Application) -> Option<String> {
    let is_stitched = application.primitive == Some(Primitive::Stitch);
    matches!(scene.facts.cause, Cause::Mixed(..) if is_stitched).then_some(())?;
    let mend =
        application.before_each(|noun| noun.kind().is_numeric() && noun.rank() == 1, "\": ,.");
    Some(format!(
        "`\": ,.` makes a column of text from the numbers: {}.",
        application.offer(scene.trial(), mend)?
    ))
}
