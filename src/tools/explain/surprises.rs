//! Notes on steps that worked, but whose data was not what the writer took it for.

use super::record::{Node, ParseStep, What};
use crate::machine::runtime::{Form, Rule, Side, Value};
use crate::noun::{Kind, Noun};
use crate::source::{Origin, Span};
use crate::text::printable;
use crate::tools::messages::application::{Application, Mend};
use crate::tools::messages::literals::{enclosed, unenclosed};
use crate::tools::messages::matching::{Mismatch, lone_atom, mismatch};
use crate::tools::messages::phrases::{code, glimpse, quoted};
use crate::tools::messages::test_word;
use crate::tools::messages::trial::Trial;
use crate::vocabulary::Primitive;

/// At most this many are noted.
const MOST_NOTES: usize = 3;

/// `trial` has no context, since a step may be inside a definition.
pub fn find(trial: &Trial, record: &Node) -> Vec<String> {
    let mut notes = Vec::new();
    for node in record.all() {
        let What::Sentence(words) = &node.what else { continue };
        if words.line.origin == Origin::Library || notes.len() >= MOST_NOTES {
            continue;
        }
        let applied = |reduction: &ParseStep| {
            matches!(reduction.rule, Rule::Monad | Rule::Dyad).then_some(())?;
            let (application, result) =
                (Application::of(&reduction.fragments)?, reduction.result.as_noun()?);
            unmatched(trial, &application, result)
                .or_else(|| unopened(trial, &application))
                .or_else(|| lines(trial, &application))
                .or_else(|| count_on_right(trial, &application))
                .or_else(|| selection(trial, &application))
                .or_else(|| chained_tests(reduction, &node.reductions))
        };
        let note = node.noun().and_then(|value| tested(words, value));
        notes.extend(
            note.or_else(|| node.reductions.iter().find_map(applied))
                .filter(|note| !notes.contains(note)),
        );
    }
    notes
}

/// `for_i. 5`, and `if.` on a list.
fn tested(words: &Span, value: &Noun) -> Option<String> {
    let (keyword, phrase) = (test_word(words), printable(words.text()));
    let is_count = value.as_integer().is_some_and(|count| count > 1);
    let is_mixed = || {
        let bits = value.slice::<bool>().unwrap_or_default();
        bits.contains(&true) && bits.contains(&false)
    };
    match &keyword[..] {
        _ if keyword.starts_with("for") && is_count => Some(format!(
            "The loop runs once, over the atom {}. To count up to it, write {}.",
            glimpse(value)?,
            code(&format!("{keyword}i. {phrase}"))
        )),
        "if. " | "elseif. " | "while. " | "whilst. " if is_mixed() => Some(format!(
            "{} is a list, and `{}` looks only at its first atom. `*./` asks whether all are 1, \
             `+./` whether any is, and `-:` compares whole arrays.",
            code(&phrase),
            keyword.trim_end()
        )),
        _ => None,
    }
}

/// `'ab' e. words`, `'a' -: ,'a'`
fn unmatched(trial: &Trial, application: &Application, result: &Noun) -> Option<String> {
    use Primitive::{Equal, Integers, Match, Member, Not, NotEqual, Steps};
    let ((x, y), verb) = (application.pair()?, application.primitive?);
    let finds_nothing = |result: &Noun| match verb {
        Integers | Steps => result
            .atoms::<i64>()
            .is_ok_and(|places| places.iter().all(|&place| place == x.tally() as i64)),
        Not => result.tally() == x.tally(),
        _ => result.slice::<bool>().is_some_and(|bits| !bits.contains(&(verb != NotEqual))),
    };
    if !matches!(verb, Equal | NotEqual | Match | Member | Integers | Steps | Not)
        || !finds_nothing(result)
    {
        return None;
    }
    let mismatch = mismatch(x, y).or_else(|| lone_atom(x, y).filter(|_| verb == Match))?;
    let (side, plain) = if x.has_boxes() { (Side::Right, y) } else { (Side::Left, x) };
    let is_sought = side == if verb == Member { Side::Left } else { Side::Right };
    let is_compared = matches!(verb, Equal | NotEqual | Match);
    let is_boxed_on_purpose = application.arguments().any(|(_, given)| {
        given.text.as_ref().is_some_and(|text| unenclosed(text).starts_with('<'))
    });
    let mend = match mismatch {
        Mismatch::Boxing if is_compared && is_boxed_on_purpose => return None,
        Mismatch::Boxing if !is_sought && !is_compared => {
            application.before_each(Noun::has_boxes, ">")
        }
        Mismatch::Boxing => Some(Mend::before(side, "<")),
        Mismatch::Shape(_) if x.has_boxes() => application.before_each(
            |noun| noun.slice::<Noun>().is_some_and(|boxes| boxes.iter().any(|it| it.rank() == 0)),
            ",&.>",
        ),
        Mismatch::Shape(_) => application.before_each(|noun| noun.rank() == 0, ","),
        Mismatch::Type => None,
    };
    let mended = mend.and_then(|mend| application.mended(trial, mend));
    // `-:` is also how a program asks whether it was given some special value.
    if verb == Match && mended.as_ref().is_none_or(|(_, result)| finds_nothing(result)) {
        return None;
    }
    let is_spelt_out = matches!(mismatch, Mismatch::Boxing)
        && is_sought
        && !is_compared
        && plain.rank() > 0
        && plain.kind().is_text();
    let letters = if is_spelt_out { "Each letter was sought among boxes. " } else { "" };
    let offer = mended.map(|(offer, _)| format!(" Write {offer}.")).unwrap_or_default();
    Some(format!("{letters}{}{offer}", mismatch.explanation()))
}

/// `# 0 { words`
fn unopened(trial: &Trial, application: &Application) -> Option<String> {
    use Primitive::{Curtail, Drop, Reverse, Tail, Take, Tally};
    let y = &application.y.noun;
    let holds_list = y.slice::<Noun>().is_some_and(|boxes| y.rank() == 0 && boxes[0].tally() > 1);
    let is_on_items =
        matches!(application.primitive?, Tally | Reverse | Take | Tail | Drop | Curtail);
    (holds_list && is_on_items && application.x.is_none()).then_some(())?;
    Some(format!(
        "`{}` was given a box, which is one atom whatever is in it. For its contents, write {}.",
        application.verb,
        application.offer(trial, [Mend::before(Side::Right, ">")])?
    ))
}

/// `<;._2 'a,b'`, `0 ". lines`, `text cut ','`
fn lines(trial: &Trial, application: &Application) -> Option<String> {
    let y = &application.y.noun;
    let text = y.slice::<u8>().filter(|_| y.rank() <= 1)?;
    let (&last, rest) = text.split_last()?;
    match (&application.x, &application.verb[..]) {
        (None, verb) if verb.ends_with(";._2") && last.is_ascii_alphanumeric() => {
            let separator = [b'\n', b',', b' '].into_iter().find(|byte| text.contains(byte))?;
            let append = format!(",&{}", glimpse(&Noun::atom(separator))?);
            Some(format!(
                "`;._2` cuts at whatever the text ends with, which here is {}. Put the \
                 separator at the end: {}.",
                code(&glimpse(&Noun::atom(last))?),
                application.offer(trial, [Mend::before(Side::Right, &append)])?
            ))
        }
        (None, "\".") if has_minus_sign(text) => Some(format!(
            "`\".` runs text as a sentence, in which `-` subtracts. To read it as \
             a sign, write {}.",
            application.offer(trial, [Mend::verb("0 \".")])?
        )),
        (Some(_), "\".") if rest.contains(&b'\n') => Some(format!(
            "The text has several lines, and `\".` takes a line feed for part of a \
             word. To read each line, write {}.",
            application.offer(trial, [Mend::before(Side::Right, "> cutLF")])?
        )),
        (Some(x), verb @ ("cut" | "splitstring")) if x.noun.len() > 2 * text.len() => {
            x.noun
                .slice::<u8>()
                .filter(|whole| whole.windows(text.len()).any(|part| part == text))?;
            Some(format!(
                "`{verb}` takes the separator on its left: write {}.",
                application.offer(trial, [Mend::SWAP])?
            ))
        }
        _ => None,
    }
}

/// Whether text is numbers, of which one after the first is negative as other languages write it.
fn has_minus_sign(text: &[u8]) -> bool {
    text.iter().all(|byte| b"0123456789.- ".contains(byte))
        && text.trim_ascii().windows(3).any(|bytes| matches!(bytes, [b' ', b'-', b'0'..=b'9']))
}

/// `list {. 2`
fn count_on_right(trial: &Trial, application: &Application) -> Option<String> {
    use Primitive::{Drop, Reverse, Take};
    let (x, y) = application
        .pair()
        .filter(|_| matches!(application.primitive, Some(Take | Drop | Reverse)))?;
    (x.len() > 2 && y.as_integer().is_some_and(|count| count != 0)).then_some(())?;
    Some(format!(
        "`{}` took each number on its left for an axis. The count goes on the left: {}.",
        application.verb,
        application.offer(trial, [Mend::SWAP])?
    ))
}

/// `(list > 2) { list`
fn selection(trial: &Trial, application: &Application) -> Option<String> {
    let (x, y) = application.pair().filter(|_| application.primitive == Some(Primitive::From))?;
    let is_computed =
        application.x.as_ref()?.text.as_ref()?.starts_with(|first: char| !first.is_ascii_digit());
    (x.kind() == Kind::Boolean && x.shape() == [y.tally()] && y.tally() > 2 && is_computed)
        .then_some(())?;
    Some(format!(
        "`{{` took each 0 or 1 as an index. To keep the items that a mask picks, write {}.",
        application.offer(trial, [Mend::verb("#")])?
    ))
}

/// `y > 0 *. y < 9`
fn chained_tests(outer: &ParseStep, all: &[ParseStep]) -> Option<String> {
    use Primitive::{And, AtLeast, AtMost, Equal, Greater, Less, NotEqual, Or};
    let verb = |reduction: &ParseStep| match &reduction.fragments[..] {
        [_, (Some(Value::Verb(verb)), _), _] if reduction.rule == Rule::Dyad => verb.primitive(),
        _ => None,
    };
    let is_test = |reduction| {
        matches!(verb(reduction), Some(Less | Greater | AtMost | AtLeast | Equal | NotEqual))
    };
    let right =
        |of: &ParseStep| all.iter().find(|inner| inner.span().range() == of.fragments[2].1.range());
    let joint = right(Some(outer).filter(|outer| is_test(outer))?)
        .filter(|joint| matches!(verb(joint), Some(And | Or)))?;
    right(joint).filter(|last| is_test(last))?;
    let left = printable(outer.fragments[0].1.through(&joint.fragments[0].1).text());
    let rest = printable(joint.fragments[1].1.through(&joint.fragments[2].1).text());
    Some(format!(
        "Verbs have no precedence, so {} ran first. The test on the left needs parentheses: {}.",
        quoted(joint.span().text()),
        code(&format!("{} {rest}", enclosed(&left)))
    ))
}

/// The lines of the user's definitions that ran.
pub fn definitions(record: &Node) -> Vec<Span> {
    let mut lines: Vec<Span> = Vec::new();
    for verb in record.all().into_iter().filter_map(Node::verb) {
        if let Form::Explicit(definition) = verb.form()
            && let Some(first) =
                definition.lines.first().filter(|line| line.line.origin != Origin::Library)
            && !lines.iter().any(|line| line.shares_line(first) && line.range() == first.range())
        {
            lines.extend(definition.lines.iter().cloned());
        }
    }
    lines
}
