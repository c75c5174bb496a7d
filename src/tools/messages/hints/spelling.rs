//! Hints for words that cannot be read.

use super::{assignments, calculus, habits, notation};
use crate::error::Cause;
use crate::syntax::{Lexeme, parse_numbers};
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::Word;
use crate::vocabulary::{Control, Part, Primitive};

pub fn hint(scene: &Scene) -> Option<String> {
    match scene.facts.cause {
        Cause::Spelling => stray_character(scene)
            .or_else(|| notation::double_quotes(&scene.words))
            .or_else(|| notation::comment(&scene.words))
            .or_else(|| assignments::function(&scene.words))
            .or_else(|| habits::block(&scene.words))
            .or_else(|| calculus::dropped(scene))
            .or_else(|| dropped(scene.text(0)))
            .or_else(|| misspelt(scene)),
        Cause::IllFormedNumber => number(scene),
        Cause::OpenQuote => notation::double_quotes(&scene.words)
            .or_else(|| notation::comment(&scene.words))
            .or_else(|| Some(quote(scene))),
        Cause::StrayControlWord => {
            Some("Put it in a verb and apply that: `{{ if. y do. 'yes' end. }} 1`".into())
        }
        _ => None,
    }
}

/// Glyphs of APL and of print, and the J for each.
const APL: [(&str, &str); 40] = [
    ("⍳", "i."),
    ("⍴", "$"),
    ("←", "=:"),
    ("¯", "_"),
    ("⌈", ">."),
    ("⌊", "<."),
    ("⌽", "|."),
    ("⊖", "|."),
    ("⍉", "|:"),
    ("↑", "{."),
    ("↓", "}."),
    ("⊂", "<"),
    ("⊃", ">"),
    ("∊∈", "e."),
    ("⍋", "/:"),
    ("⍒", "\\:"),
    ("⊥", "#."),
    ("⊤", "#:"),
    ("⍟", "^."),
    ("○", "o."),
    ("⌹", "%."),
    ("≢", "#"),
    ("≡", "-:"),
    ("∧", "*."),
    ("∨", "+."),
    ("⍝", "NB."),
    ("⍵", "y"),
    ("⍺", "x"),
    ("¨", "&.>"),
    ("⍨", "~"),
    ("⍤", "\""),
    ("⍣", "^:"),
    ("∘", "@:"),
    ("⊢", "]"),
    ("⊣", "["),
    ("⍎", "\"."),
    ("⍕", "\":"),
    ("∪", "~."),
    ("⍸", "I."),
    ("⌿", "/"),
];
const MATHEMATICS: [(&str, &str); 10] = [
    ("×·", "*"),
    ("÷", "%"),
    ("≤", "<:"),
    ("≥", ">:"),
    ("≠", "~:"),
    ("π", "1p1"),
    ("∞", "_"),
    ("√", "%:"),
    ("∑", "+/"),
    ("²", "^ 2"),
];

fn stray_character(scene: &Scene) -> Option<String> {
    let word = scene.word.as_ref()?;
    let rest = word.line.text.get(word.range().start..)?;
    if rest.first()?.is_ascii_graphic() {
        return None;
    }
    let Some(letter) = rest[..rest.len().min(4)].utf8_chunks().next()?.valid().chars().next()
    else {
        return Some(
            "This byte is not UTF-8. Save the file as UTF-8, \
             and keep accented letters inside quotes."
                .into(),
        );
    };
    let find = |table: &[(&str, &'static str)]| {
        table.iter().find(|(glyphs, _)| glyphs.contains(letter)).map(|&(_, j)| j)
    };
    Some(match letter {
        '‘' | '’' | '“' | '”' | '„' | '´' | '′' => format!(
            "{letter} is a curly quote, as word processors make. Text \
             goes in straight single quotes: `'like this'`."
        ),
        '−' => "This is the Unicode minus sign. Type `-` to \
            subtract, or `_` to start a negative number."
            .into(),
        '‐'..='―' => "This is a typographic dash. Type `-` to \
            subtract, or `_` to start a negative number."
            .into(),
        '…' => "This is one character, an ellipsis, which an \
            editor may have made of three dots."
            .into(),
        _ if let Some(j) = find(&MATHEMATICS) => {
            format!("{letter} is the sign in mathematics and APL. J writes `{j}`")
        }
        _ if let Some(j) = find(&APL) => format!("{letter} is APL. J writes `{j}`"),
        '⌶'..='⍺' | '⎕' | '∇' | '⋄' => {
            format!("{letter} is APL, and J has no such glyph. `jlite doc` lists J's words.")
        }
        '│' | '─' | '┌'..='╋' => "This is part of the picture of a box, so it \
            looks like output that was pasted as input."
            .into(),
        _ => format!(
            "This is the character U+{:04X}. Names have only the \
             letters a to z and A to Z, digits and `_`.",
            u32::from(letter)
        ),
    })
}

/// Spellings that J once had.
fn dropped(word: &str) -> Option<String> {
    Some(match word {
        "x." | "y." | "n." => {
            format!("`{word}` is the old spelling, which older books use. Write `{}`.", &word[..1])
        }
        ".." => "J has dropped the even part `u .. v`. Write `-:@(u + u&v)`.".into(),
        ".:" => "J has dropped the odd part `u .: v`. Write `-:@(u - u&v)`.".into(),
        _ => return None,
    })
}

fn misspelt(scene: &Scene) -> Option<String> {
    let word = scene.text(0);
    let stem = word.trim_end_matches(['.', ':']);
    let is_name = stem.starts_with(|first: char| first.is_ascii_alphabetic());
    let lower = stem.to_lowercase();
    let control = match &lower[..] {
        "elif" | "elsif" => Some("elseif."),
        "endif" | "endfor" | "endwhile" | "fi" | "done" => Some("end."),
        "then" => Some("do."),
        "except" => Some("catch."),
        "switch" => Some("select."),
        _ => Control::PLAIN.iter().map(|&(spelling, _)| spelling).find(|spelling| {
            let other = spelling.trim_end_matches('.');
            other == lower
                || word.ends_with('.')
                    && lower.len() > 3
                    && strsim::damerau_levenshtein(other, &lower) == 1
        }),
    };
    let other_case = [word.to_lowercase(), word.to_uppercase()]
        .into_iter()
        .find(|other| Primitive::from_spelling(other.as_bytes()).is_some());
    Some(match () {
        _ if lower == "nb" => "A comment starts with `NB.`, in capitals, with one dot.".into(),
        _ if is_name && word.ends_with(':') && scene.text(1) == "=" && scene.touches(1) => {
            format!("Assignment is `=:`, with the colon second: `{stem} =: ...`")
        }
        _ if let Some(control) = control => format!("The control word is `{control}`"),
        _ if let Some(other) = other_case => format!("Case matters: the primitive is `{other}`"),
        _ if !is_name
            && word.ends_with(':')
            && scene.touches(1)
            && stem.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            "J has no `from:to`. `2 + i. 3` counts 2 3 4, and `{.` and `}.` take and drop.".into()
        }
        _ if is_name
            && word.ends_with('.')
            && scene.touches(1)
            && scene.near(1)?.lexeme == Lexeme::Name =>
        {
            "J has no `thing.member`. A verb stands before its argument, as \
             in `# list`; a name in an object is `name__object`."
                .into()
        }
        _ if word == "(:" => "For a whole row of a table, write \
            `1 { table`; for a column, `1 {\"1 table`."
            .into(),
        _ if is_name && scene.words.iter().filter(|word| word.is_unknown_name()).count() > 3 => {
            "This line looks like prose. Start it with `NB.` to make it a comment.".into()
        }
        _ if stem == ")"
            || stem.is_empty()
            || Primitive::from_spelling(stem.as_bytes()).is_some()
            || is_name =>
        {
            format!(
                "If the `{}` is meant as a word of its own, put a space before it.",
                &word[word.len() - 1..]
            )
        }
        _ => return None,
    })
}

fn number(scene: &Scene) -> Option<String> {
    let list = scene.text(0);
    let Some(word) =
        list.split_ascii_whitespace().find(|word| parse_numbers(word.as_bytes()).is_err())
    else {
        return Some(
            "A number with `x` is exact, so the others in its list must be whole too.".into(),
        );
    };
    let digits = word.len()
        - word.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.').len();
    let (number, rest) = word.split_at(digits);
    Some(match rest {
        _ if scene.near(1).is_some_and(Word::is_copula) => {
            "A name must start with a letter.".into()
        }
        "e" | "E" if scene.text(1) == "-" => {
            format!("A negative exponent has `_`: write `{number}e_{}`.", scene.text(2))
        }
        "e" | "E" if scene.text(1) == "+" => {
            format!("An exponent has no plus sign: write `{number}e{}`.", scene.text(2))
        }
        _ if number == "0" && rest.starts_with(['x', 'X']) => {
            format!("Hexadecimal is written `16b{}`.", rest[1..].to_lowercase())
        }
        "i" | "j" => format!("An imaginary number has its real part first: `0j{number}`."),
        "x" => format!(
            "`x` makes a whole number exact. An exact fraction is \
             written `1r2`; a product is `{number} * x`."
        ),
        "" if number.contains("..") => {
            "J has no `from..to`. `i. 5` counts 0 1 2 3 4, and `1 + i. 5` counts from 1.".into()
        }
        "" => "A number has at most one point. Put spaces between the numbers of a list.".into(),
        _ if number.is_empty() && rest[1..].starts_with(char::is_alphabetic) => format!(
            "`_` is a sign for written numbers only. To negate a name, write `- {}`.",
            &rest[1..]
        ),
        _ if !number.is_empty() && rest.starts_with('_') => format!(
            "Digits are not grouped: write `{}`. In a list, put a space before a negative number.",
            word.replace('_', "")
        ),
        _ if !number.is_empty() && rest.chars().all(|letter| letter.is_ascii_alphabetic()) => {
            format!(
                "A name cannot start with a digit, and a product \
                 needs its verb: `{number} * {rest}`."
            )
        }
        _ => return None,
    })
}

fn quote(scene: &Scene) -> String {
    let is_apostrophe = |pair: &[Word]| {
        pair[0].lexeme == Lexeme::Quoted
            && pair[1].lexeme == Lexeme::Name
            && pair[0].touches(&pair[1])
    };
    if let Some(pair) = scene.words.windows(2).find(|pair| is_apostrophe(pair)) {
        let rest: String =
            String::from_utf8_lossy(&pair[1].span.line.text[pair[1].span.range().start..])
                .chars()
                .take(30)
                .collect();
        format!("A quote inside text is doubled: `{}'{}`", pair[0].text, rest.trim_end())
    } else if let Some(table) = scene.near(-1).filter(|word| {
        word.part == Some(Part::Noun) && word.lexeme == Lexeme::Name && scene.touches(0)
    }) {
        format!("A quote starts text. To transpose, write `|: {}`.", table.text)
    } else if scene.text(0).contains(['’', '‘']) {
        "The quote that should close it is a curly one. Type a straight `'`.".into()
    } else {
        "Text must end on its own line, and a quote inside it is \
         doubled, as in `'it''s'`. For several lines, use `0 : 0`."
            .into()
    }
}
