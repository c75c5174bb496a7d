//! Hints for loops, tests and returns that are written as other languages have them.

use crate::error::Cause;
use crate::machine::runtime::Value;
use crate::name::Name;
use crate::source::Span;
use crate::syntax::lex;
use crate::tools::messages::literals::enclosed;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::{Word, source};
use crate::vocabulary::Control;

/// `y > 0 and y < 9`, `word in words`
pub fn connective(scene: &Scene) -> Option<String> {
    let Cause::Undefined(name) = scene.facts.cause else { return None };
    let meaning = match name.text() {
        "and" => "And is `*.`",
        "or" => "Or is `+.`",
        "not" => "Not is `-.`",
        "in" => "`e.` tells whether something is in a list",
        _ => return None,
    };
    let words = scene.sentence();
    let words = &words[words.iter().rposition(Word::is_copula).map_or(0, |copula| copula + 1)..];
    let mended = translated(scene, words)?;
    let grouping = match mended.starts_with('(') && matches!(name.text(), "and" | "or") {
        true => ", and since verbs have no precedence, the test on its left needs parentheses",
        false => "",
    };
    Some(format!("{meaning}{grouping}: write {}.", scene.offer(mended)?))
}

/// A condition in J. Its words bind as Python's do.
fn translated(scene: &Scene, words: &[Word]) -> Option<String> {
    let deepen = |depth: &mut isize, word: &Word| {
        *depth += word.nesting();
        Some(*depth)
    };
    let depths: Vec<isize> = words.iter().scan(0, deepen).collect();
    let find = |keyword| {
        (0..words.len()).find(|&place| {
            depths[place] == 0 && words[place].text == keyword && words[place].is_unknown_name()
        })
    };
    for (keyword, verb) in [("or", "+."), ("and", "*.")] {
        if let Some(place) = find(keyword) {
            let (left, right) =
                (translated(scene, &words[..place])?, translated(scene, &words[place + 1..])?);
            return Some(format!("{} {verb} {right}", enclosed(&left)));
        }
    }
    match (words, find("not"), find("in")) {
        (_, Some(0), _) => Some(format!("-. {}", translated(scene, &words[1..])?)),
        (_, not, Some(place)) => {
            let (item, list) =
                (source(&words[..not.unwrap_or(place).min(place)])?, source(&words[place + 1..])?);
            Some(format!(
                "{}{}",
                if not.is_some() { "-. " } else { "" },
                membership(scene, &item, &list)
            ))
        }
        ([open, inside @ .., _], ..)
            if open.text == "(" && !depths[..words.len() - 1].contains(&0) =>
        {
            translated(scene, inside)
        }
        _ => source(words),
    }
}

fn membership(scene: &Scene, item: &str, list: &str) -> String {
    match [item, list].map(|phrase| scene.trial().value(phrase)) {
        [Some(Value::Noun(one)), Some(Value::Noun(many))]
            if many.has_boxes() && !one.has_boxes() =>
        {
            format!("(<{item}) e. {list}")
        }
        [Some(Value::Noun(one)), Some(Value::Noun(many))]
            if many.kind().is_text() && (one.rank(), many.rank()) == (1, 1) =>
        {
            format!("1 e. {} E. {list}", enclosed(item))
        }
        _ => format!("{} e. {list}", enclosed(item)),
    }
}

/// A name with no value, inside a loop that was meant to set it.
pub fn loop_name(scene: &Scene, name: Name) -> Option<String> {
    let fault = scene.word.as_ref()?;
    let last = scene.definition.iter().position(|line| line.shares_line(fault))?;
    let mut open: Vec<Control> = Vec::new();
    for line in &scene.definition[..=last] {
        let is_earlier =
            |word: &Span| !word.shares_line(fault) || word.range().start < fault.range().start;
        let words = lex(line.text()).map(|(_, range)| line.part(range)).filter(is_earlier);
        for control in words.filter_map(|word| Control::from_spelling(word.text())) {
            match control {
                Control::End => drop(open.pop()),
                Control::For(_)
                | Control::If
                | Control::While
                | Control::Whilst
                | Control::Select
                | Control::Try => open.push(control),
                _ => {}
            }
        }
    }
    open.iter().rev().find_map(|control| match control {
        Control::For(None) => Some(format!(
            "`for.` gives its items no name. `for_{name}.` sets `{name}` to each in turn."
        )),
        Control::For(Some(item)) if matches!(name.text(), "i" | "index") => Some(format!(
            "`for_{item}.` sets `{item}` to each item, and `{item}_index` to its index."
        )),
        _ => None,
    })
}

/// `return. 0`
pub fn value_after_return(words: &[Word]) -> Option<String> {
    let is_control =
        |word: &Word| Control::from_spelling(word.text.as_bytes()).is_some() || word.text == "}}";
    words.split(|word| word.text == "return.").skip(1).find_map(|after| {
        let value = source(after.split(is_control).next()?)?;
        Some(format!(
            "`return.` leaves at once, so {} never runs. The value comes first: {}",
            quoted(value.as_bytes()),
            quoted(format!("{value} return.").as_bytes())
        ))
    })
}
