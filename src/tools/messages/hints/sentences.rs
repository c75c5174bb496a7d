//! Hints for sentences and definitions that are put together wrongly.

use super::notation::pick;
use crate::error::{Cause, Class, ControlFault};
use crate::machine::library;
use crate::source::Span;
use crate::syntax::Lexeme;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::{Word, source, texts};
use crate::vocabulary::{Control, Part, Primitive};

/// A line that holds what were several, as text copied from a web page or a PDF often does.
pub fn run_together(scene: &Scene) -> Option<String> {
    let words = &scene.words;
    let is_faulty_text = matches!(
        scene.facts.cause.class(),
        Class::Syntax | Class::Spelling | Class::Control | Class::Value
    );
    let body_follows = words.windows(2).any(|pair| {
        pair[0].text == "define"
            && (pair[1].lexeme == Lexeme::Name
                && pair[1].part.is_none_or(|part| part == Part::Noun)
                || pair[1].text == "if.")
    }) && words.iter().filter(|word| word.text == ")").count()
        > words.iter().filter(|word| word.text == "(").count();
    let starts_anew = |words: &[Word]| {
        words[0].is_literal() && words[1].lexeme == Lexeme::Name && words[2].is_copula()
    };
    let sentences_touch =
        words.windows(3).any(starts_anew) && words.iter().all(|word| word.lexeme != Lexeme::Begin);
    (is_faulty_text && (body_follows || sentences_touch)).then(|| {
        "Several lines seem to have been run together here. Each sentence \
         needs a line of its own, as does the `)` that ends a definition."
            .into()
    })
}

pub fn hint(scene: &Scene) -> Option<String> {
    match &scene.facts.cause {
        Cause::Syntax { fragments } => syntax(scene, fragments),
        Cause::Control(fault) => control(scene, fault),
        Cause::NounRequired { found: Part::Verb } => {
            Some("A verb here has no argument on its right. Perhaps a `y` is missing.".into())
        }
        Cause::Valence { dyadic } => valence(scene, *dyadic),
        Cause::UnequalAssignment { names, .. } => Some(format!(
            "To give each name a whole array, box them: `'a b' =. first ; second`. \
             `{names} {{.` keeps the first {names} items, or fills up to so many."
        )),
        Cause::PartChanged { name, was: Part::Verb, .. } => Some(format!(
            "A name with no value counts as a verb. If `{name}` was \
             meant as a noun, assign it before it is used."
        )),
        Cause::TooDeep => {
            let (name, _) = scene.calls().next()?;
            (scene.calls().filter(|(other, _)| *other == name).count() > 2).then(|| {
                format!(
                    "`{name}` keeps calling itself. Check that it has a case \
                     which stops, and that each call comes nearer to it."
                )
            })
        }
        _ => None,
    }
}

fn syntax(scene: &Scene, fragments: &[(Option<Part>, Span)]) -> Option<String> {
    let values: Vec<_> =
        fragments.iter().filter_map(|(part, span)| Some(((*part)?, span.text()))).take(3).collect();
    if matches!(scene.text(0), "(" | ")") && scene.word.as_ref()?.text().len() == 1 {
        return stray_parenthesis(scene);
    }
    let joined = |one: &[u8], verb: &[u8], other: &[u8]| {
        scene.offer([one, b" ", verb, b" ", other].concat())
    };
    Some(match values[..] {
        [(Part::Noun, one), (Part::Noun, other), ..]
            if scene.touches(0) && other.starts_with(b"(") && !one[0].is_ascii_alphabetic() =>
        {
            format!("A product needs its verb: {}.", joined(one, b"*", other)?)
        }
        [(Part::Noun, one), (Part::Noun, [b'(', index @ .., b')']), ..] if scene.touches(0) => {
            let (array, index) = (String::from_utf8_lossy(one), String::from_utf8_lossy(index));
            format!(
                "{} is a noun, so it cannot be applied. {}",
                quoted(one),
                pick(&array, &index, scene.trial())
            )
        }
        [(Part::Noun, _), (Part::Noun, _), ..] => side_by_side(scene)?,
        [(Part::Adverb, b"~"), (Part::Noun, noun)] => {
            format!("Not is `-.`: write {}.", scene.offer([b"-. ", noun].concat())?)
        }
        [(Part::Adverb, adverb), (Part::Verb, verb), ..]
            if Primitive::from_spelling(adverb).is_some() =>
        {
            format!("An adverb follows its verb: {}.", quoted(&[verb, adverb].concat()))
        }
        [(Part::Verb, verb)] if texts(scene.sentence()).ends_with(&["(", ")"]) => {
            format!(
                "A verb always has an argument. To give it an empty one, write {}.",
                scene.offer([verb, b" ''"].concat())?
            )
        }
        [(Part::Noun, noun), (Part::Verb, verb)]
            if matches!(scene.sentence(), [_, copula, _, _] if copula.is_copula())
                && !matches!(verb, b";" | b"!") =>
        {
            format!(
                "To make a verb with one argument fixed, bond them: {}.",
                quoted(&[noun, b"&", verb].concat())
            )
        }
        [(Part::Noun, [b'|', ..]), (Part::Verb, b"|")] => {
            "Magnitude has one bar, in front: `| y`.".into()
        }
        [(Part::Noun, noun), (Part::Verb, b"%")] if scene.touches(0) => {
            format!("`%` divides, so a percentage is {}.", joined(noun, b"%", b"100")?)
        }
        [(Part::Noun, _), (Part::Verb, b";")] => {
            "A sentence needs no `;` at its end. In J that is a verb, which links its arguments."
                .into()
        }
        [(Part::Noun, noun), (Part::Verb, b"!")] => format!(
            "Factorial comes first, like every verb with one argument: {}.",
            scene.offer([b"! ", noun].concat())?
        ),
        [(Part::Noun, noun), (Part::Verb, verb)]
            if scene.sentence().last()?.part == Some(Part::Adverb)
                || scene.sentence().last()?.lexeme == Lexeme::Name && !verb.contains(&b' ') =>
        {
            format!(
                "A verb with one argument stands before it: {}.",
                scene.offer([verb, b" ", noun].concat())?
            )
        }
        _ => return None,
    })
}

fn stray_parenthesis(scene: &Scene) -> Option<String> {
    match &scene.words[..] {
        [only] if only.text == ")" => Some(
            "A `)` alone ends a definition that starts with `3 : 0` or `define`, and none is open."
                .into(),
        ),
        [first, name, ..]
            if first.text == ")" && first.touches(name) && name.lexeme == Lexeme::Name =>
        {
            Some(format!(
                "jlite has no command `){}`. In the REPL, `)help` lists those that it has.",
                name.text
            ))
        }
        _ => None,
    }
}

/// `a b`, where a list was meant.
fn side_by_side(scene: &Scene) -> Option<String> {
    let is_noun = |place: &usize| {
        let word = &scene.words[*place];
        word.is_literal() || word.lexeme == Lexeme::Name && word.part == Some(Part::Noun)
    };
    let start = (0..scene.place).rev().take_while(is_noun).last();
    let end = (scene.place..scene.words.len()).take_while(is_noun).last();
    let joined = |verb| {
        let (start, end) = start.zip(end)?;
        let list = texts(&scene.words[start..=end]).join(verb);
        scene.offer(match source(&scene.words[end + 1..scene.end_of_phrase(end)]) {
            Some(rest) => format!("({list}) {rest}"),
            None => list,
        })
    };
    let list = joined(" , ").or_else(|| joined(" ; ")).unwrap_or("`x , y`".into());
    let is_assigned = end.and_then(|end| scene.words.get(end + 1)).is_some_and(Word::is_copula);
    let as_verb = match scene.sentence() {
        [name, argument] if name.lexeme == Lexeme::Name && argument.is_literal() => format!(
            " If `{0}` was meant as a verb, what was assigned to it ran at once; a \
             verb waits for its argument, as in `{0} =: {{{{ y * 2 }}}}`.",
            name.text
        ),
        _ => String::new(),
    };
    (!is_assigned).then(|| {
        format!(
            "Only written numbers form a list by standing side \
             by side. To join these, write {list}.{as_verb}"
        )
    })
}

fn control(scene: &Scene, fault: &ControlFault) -> Option<String> {
    let undotted = scene.words.iter().find(|word| {
        word.lexeme == Lexeme::Name
            && matches!(&word.text[..], "if" | "do" | "end" | "else" | "while" | "then")
    });
    let else_if =
        scene.words.windows(2).any(|pair| pair[0].text == "else." && pair[1].text == "if.");
    let is_loop = |word: &Word| {
        word.lexeme == Lexeme::Name && (word.text == "for" || word.text.starts_with("for_"))
    };
    Some(match fault {
        _ if scene.words.iter().any(is_loop) => {
            "The form is `for_item. list do. ... end.`, with a dot after the name.".into()
        }
        _ if let Some(word) = undotted.filter(|word| word.text == "then") => {
            format!("For `{}`, J writes `do.`", word.text)
        }
        _ if let Some(word) = undotted => {
            format!("`{0}` lacks its dot: the control word is `{0}.`", word.text)
        }
        ControlFault::NoEnd(Control::If) if else_if => {
            "`else. if.` opens a second `if.`, which needs its \
             own `end.` The one word `elseif.` does not."
                .into()
        }
        ControlFault::NoEnd(opener) | ControlFault::Misplaced { opener: Some((opener, _)), .. } => {
            format!(
                "The form is `{}`",
                match opener {
                    Control::If => "if. test do. ... else. ... end.",
                    Control::While => "while. test do. ... end.",
                    Control::Whilst => "whilst. test do. ... end.",
                    Control::For(_) => "for_item. list do. ... end.",
                    Control::Select => "select. value case. choice do. ... end.",
                    _ => "try. ... catch. ... end.",
                }
            )
        }
        _ => return None,
    })
}

fn valence(scene: &Scene, dyadic: bool) -> Option<String> {
    Some(match (scene.primitive(), dyadic) {
        (Some(Primitive::Cap), _) => "A train needs parentheses, or a name, before its \
            argument: `([: +/ *:) y`. In a long train, count the \
            verbs: the `[:` must be third, fifth or so from the end."
            .into(),
        (Some(Primitive::Compose), true) => "A verb with a noun bonded to it has one \
            argument left. To repeat it, use `^:`."
            .into(),
        (None, _) if library::named(scene.text(0)).next().is_some() => return None,
        (None, false) => "Mentioning `x` in `{{ }}`, or starting with `4 :`, makes a verb \
            need two arguments. A single argument is called `y`."
            .into(),
        (None, true) => "A definition takes a left argument if it uses `x` in `{{ }}`, \
            or starts with `4 :`. If the noun on the left is not meant for \
            this verb, put a verb such as `,` or `]` after it."
            .into(),
        _ => return None,
    })
}
