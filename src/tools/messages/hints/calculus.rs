//! Hints for the primitives of calculus, which older books use and an add-on has replaced.

use crate::error::Cause;
use crate::syntax::Lexeme;
use crate::tools::messages::phrases::quoted;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::Word;

/// Each old spelling, what it was, and its name in `math/calculus`.
const SUCCESSORS: [(&str, &str, &str); 5] = [
    ("d.", "derivative", "deriv"),
    ("D.", "derivative", "pderiv"),
    ("D:", "secant slope", "sslope"),
    ("t.", "Taylor coefficient", "taylor"),
    ("t:", "weighted Taylor coefficient", "wtaylor"),
];

/// For a spelling that J no longer has.
pub fn dropped(scene: &Scene) -> Option<String> {
    let (old, meaning, _) = successor(scene.near(0)?)?;
    Some(format!("J has dropped the {meaning} `{old}` {}", advice(scene)))
}

/// `t.` is still a word, so it fails as a conjunction would.
pub fn taylor(scene: &Scene) -> Option<String> {
    let is_at_fault = scene.text(0) == "t." || matches!(scene.facts.cause, Cause::Syntax { .. });
    let words = scene.sentence();
    let place = words.iter().position(|word| word.text == "t.")?;
    let has_task_options = words.get(place + 1).is_some_and(|next| next.lexeme == Lexeme::Quoted);
    (is_at_fault && !has_task_options).then(|| {
        format!("In older books `t.` gives Taylor coefficients, not a task. {}", advice(scene))
    })
}

fn successor(word: &Word) -> Option<(&'static str, &'static str, &'static str)> {
    SUCCESSORS.into_iter().find(|(old, ..)| *old == word.text)
}

fn advice(scene: &Scene) -> String {
    format!("Run `require 'math/calculus'`, and write {}", quoted(&rewritten(&scene.words)))
}

/// The line with names for the old spellings. A name needs blanks where a primitive did not.
fn rewritten(words: &[Word]) -> Vec<u8> {
    let mut line = Vec::new();
    for (place, word) in words.iter().enumerate() {
        if let Some(before) = words[..place].last() {
            let is_beside_name = successor(before).or(successor(word)).is_some();
            let is_inside_parenthesis = before.text == "(" || word.text == ")";
            if !before.touches(word) || is_beside_name && !is_inside_parenthesis {
                line.push(b' ');
            }
        }
        line.extend(successor(word).map_or(word.span.text(), |(.., name)| name.as_bytes()));
    }
    line
}
