//! Hints for a verb or a modifier that was given the wrong thing.

use crate::error::{Argument, Cause, Class, Stage};
use crate::noun::{Kind, Noun};
use crate::syntax::Lexeme;
use crate::tools::messages::phrases::{glimpse, quoted};
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::Word;
use crate::vocabulary::{Part, Primitive, Ranks};

pub fn hint(scene: &Scene) -> Option<String> {
    match scene.facts.cause {
        Cause::OutOfMemory { .. } => {
            return Some(
                "Check the sizes that are asked for. `--max-memory` sets the budget.".into(),
            );
        }
        Cause::NoInverse { .. } => return Some("`u :. v` is `u` with `v` as its inverse.".into()),
        _ => {}
    }
    let primitive = scene.primitive()?;
    if scene.stage() == Stage::Deriving {
        return operand(scene, primitive);
    }
    let (x, y) = (scene.left(), scene.right()?);
    match (&scene.facts.cause, scene.facts.cause.class()) {
        (Cause::Disagreement { .. }, _) => shapes(scene, primitive, x?, y),
        (&Cause::OutOfRange { index, length }, _) => range(scene, index, length),
        (Cause::Mixed(..), _) => mixture(primitive, x, y),
        (_, Class::Rank | Class::Length) if x.is_none() && primitive == Primitive::Amend => {
            let (new, index) = scene.text(-1).rsplit_once(' ')?;
            Some(format!(
                "All of `{new} {index}` was taken as the index. If `{new}` \
                 is the new value, write `{new} ({index}}}) y`."
            ))
        }
        (_, Class::Domain) => types(scene, primitive, x, y),
        _ => None,
    }
}

fn operand(scene: &Scene, modifier: Primitive) -> Option<String> {
    let is_noun = |offset| {
        scene.near(offset).is_some_and(|word| {
            word.part == Some(Part::Noun) || word.text == ")" || word.text == "("
        })
    };
    if let (Primitive::Rank, Class::Length, Some((rank, argument))) =
        (modifier, scene.facts.cause.class(), scene.text(1).split_once(' '))
    {
        return Some(format!(
            "All of `{}` was taken as the rank. Part the rank \
             from the argument: `\"{rank} ] {argument}`.",
            scene.text(1)
        ));
    }
    let is_verb_operand = matches!(
        scene.facts.cause,
        Cause::Operand { found: Part::Verb, .. }
            | Cause::Unsuitable { argument: Argument::RightOperand, .. }
    );
    if modifier == Primitive::Define && scene.text(-2) == "?" && is_noun(-1) && is_noun(1) {
        return Some("To choose by a test, index a list: `test { no , yes`.".into());
    }
    if modifier == Primitive::Prefix && is_noun(-1) && is_noun(1) {
        return Some("To solve linear equations, write `b %. matrix`.".into());
    }
    let is_infix =
        is_noun(-1) && (is_noun(1) || modifier == Primitive::Insert && scene.near(1).is_some());
    if is_verb_operand || scene.facts.cause.class() != Class::Domain || !is_infix {
        return None;
    }
    let plain = |offset, letter: &'static str| {
        let word = scene.near(offset).filter(|word| word.part == Some(Part::Noun));
        word.map(|word| &word.text[..]).filter(|text| text.len() < 20).unwrap_or(letter)
    };
    let (x, y) = (plain(-1, "x"), plain(1, "y"));
    let offer = |verb| {
        let mended = format!("{x} {verb} {y}");
        if x == "x" || y == "y" { Some(quoted(mended.as_bytes())) } else { scene.offer(mended) }
    };
    let write = |verb| offer(verb).map(|offer| format!(": write {offer}")).unwrap_or_default();
    Some(match modifier {
        Primitive::Insert if let Some(mask) = offer("#").filter(|_| x.contains(' ')) => format!(
            "Division is `%`{}. To keep the items that a mask picks, as APL's `/` \
             does, write {mask}.",
            write("%")
        ),
        Primitive::Insert => format!("Division is `%`{}.", write("%")),
        Primitive::Compose => format!("`&` bonds a noun to a verb. And is `*.`{}.", write("*.")),
        Primitive::Atop | Primitive::Dot => {
            format!("The matrix product is `+/ . *`{}.", write("+/ . *"))
        }
        Primitive::Define
            if scene.near(1)?.lexeme == Lexeme::Numbers
                && scene.near(-1)?.lexeme != Lexeme::Quoted =>
        {
            "J has no `from:to`. `2 + i. 3` counts 2 3 4.".into()
        }
        _ => return None,
    })
}

fn is_atomic(primitive: Primitive) -> bool {
    let entry = primitive.description();
    entry.part == Part::Verb && matches!(entry.ranks, Ranks { left: 0, right: 0, .. })
}

fn shapes(scene: &Scene, primitive: Primitive, x: &Noun, y: &Noun) -> Option<String> {
    let verb = primitive.spelling();
    let (short, long) = if x.rank() < y.rank() { (x, y) } else { (y, x) };
    if matches!(primitive, Primitive::Equal | Primitive::NotEqual)
        && x.kind().is_text()
        && y.kind().is_text()
        && long.rank() == 1
    {
        return Some(format!("`{verb}` compares letter by letter. `-:` compares whole arrays."));
    }
    if scene.text(-1) == "." {
        return Some(
            "In a matrix product, the left table needs as many \
             columns as the right has rows. `|:` transposes."
                .into(),
        );
    }
    if primitive == Primitive::Times
        && matches!((x.shape(), y.shape()), ([_, columns], [rows, _]) if columns == rows)
    {
        return Some("`*` multiplies atom by atom. The matrix product is `+/ . *`".into());
    }
    if !is_atomic(primitive) {
        return None;
    }
    if scene.text(1) == "\"" && scene.near(2)?.lexeme == Lexeme::Numbers {
        return Some(format!(
            "These are not the whole arguments, but the cells that \
             `\"{}` cuts from them. `explain` shows how.",
            scene.text(2)
        ));
    }
    if short.rank() < long.rank() && long.shape().ends_with(short.shape()) {
        let cells = if short.rank() == 1 { "row by row" } else { "on the last axes" };
        return Some(format!(
            "`{verb}\"{}` works {cells}, where the shapes do agree.",
            short.rank()
        ));
    }
    nearest_noun(scene)
}

/// `3 4 $ 1 2 + y`, where the writer may have meant all of `3 4 $ 1 2` as the left argument.
fn nearest_noun(scene: &Scene) -> Option<String> {
    let (left, first) = scene.left_phrase()?;
    let earlier =
        scene.words.get(first.checked_sub(1)?).filter(|word| word.part == Some(Part::Verb))?;
    let owner = first.checked_sub(2).filter(|&place| {
        scene.words[place].part == Some(Part::Noun) || scene.words[place].text == ")"
    })?;
    let start = scene.start_of_noun(owner)?;
    if start > 0 && scene.words[start - 1].part == Some(Part::Conjunction) {
        return None;
    }
    let whole = scene.words[start].span.through(&left);
    Some(format!(
        "`{}` failed before `{}` ran: a left argument is only the \
         nearest noun. If you meant more, it needs parentheses: {}.",
        scene.text(0),
        earlier.text,
        quoted(&[b"(", whole.text(), b")"].concat())
    ))
}

fn range(scene: &Scene, index: i64, length: usize) -> Option<String> {
    // Where the run was too long to follow again, only the words can tell of a search.
    let is_search = |pair: &[Word]| {
        pair[1].text == "i." && (pair[0].part == Some(Part::Noun) || pair[0].text == ")")
    };
    if index == length as i64
        && scene.replay.failure.is_none()
        && scene.sentence().windows(2).any(is_search)
    {
        return Some(
            "`i.` gives the length of its left argument for what it does not \
            find. Test with `e.` first."
                .into(),
        );
    }
    (length > 0 && index == length as i64)
        .then(|| format!("Counting starts from 0, so the last item is number {}.", length - 1))
}

fn mixture(primitive: Primitive, x: Option<&Noun>, y: &Noun) -> Option<String> {
    let Some(x) = x else {
        return matches!(primitive, Primitive::Greater | Primitive::Link).then(|| {
            "The boxes hold different types. Work inside them with \
             `&.>`, or make text of each with `\":&.>`."
                .into()
        });
    };
    if !matches!(
        primitive,
        Primitive::Append | Primitive::Stitch | Primitive::Laminate | Primitive::Amend
    ) {
        return None;
    }
    let side = |test: fn(Kind) -> bool| {
        [(x, "left"), (y, "right")].into_iter().find(|(noun, _)| test(noun.kind()))
    };
    Some(match (side(Kind::is_numeric), side(|kind| kind == Kind::Boxed)) {
        (_, Some(_)) => "A box joins only other boxes. `<` makes one, and `>` opens one.".into(),
        (Some((number, side)), None) if primitive != Primitive::Amend => {
            let number = glimpse(number).filter(|text| text.len() < 12).unwrap_or("number".into());
            format!(
                "`\": {number}` makes text of the number on the {side}. \
                 To keep both as they are, box them with `;`"
            )
        }
        _ => return None,
    })
}

fn types(scene: &Scene, primitive: Primitive, x: Option<&Noun>, y: &Noun) -> Option<String> {
    use Primitive::{AtLeast, AtMost, Double, Greater, Less, Minus, Plus, Square, Times};
    let verb = primitive.spelling();
    let nouns = || x.into_iter().chain([y]);
    let text = nouns().filter(|noun| noun.kind().is_text()).count();
    let is_word = |noun: &Noun| noun.kind().is_text() && noun.len() > 1;
    Some(match primitive {
        Plus if text == 2 && scene.is_applied_directly() => "Text is joined with `,`".into(),
        Plus if text == 1 && x.is_some() && nouns().any(is_word) => {
            "Text is joined with `,` and `\":` makes text of a number: `'n = ' , \": 5`.".into()
        }
        Times if text == 1 && x.is_some() => "To repeat each character, use `3 # text`; to \
            repeat the whole, `; 3 # < text`."
            .into(),
        Less | Greater | AtMost | AtLeast if text == 2 => {
            "Characters have no size. Compare their codes, \
             `a. i. text`, or put them in order with `/:~`"
                .into()
        }
        Plus | Minus | AtMost | AtLeast if text > 0 && scene.is_applied_directly() => {
            "`a. i. text` gives the codes of characters, \
             and `codes { a.` turns them back."
                .into()
        }
        Double | Square if x.is_some() => format!(
            "With two arguments `{verb}` is a logical verb. If the noun on its \
             left is not meant for it, a verb is missing between them."
        ),
        _ => return None,
    })
}
