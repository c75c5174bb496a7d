//! Signs that other languages use, and that J reads as something else. These look only at the words
//! of a sentence, so they serve an error and an explanation alike.

use crate::syntax::Lexeme;
use crate::tools::messages::literals::enclosed;
use crate::tools::messages::phrases::{code, quoted};
use crate::tools::messages::trial::Trial;
use crate::tools::messages::words::{Word, source, texts};
use crate::vocabulary::Part;

/// `# prose`
pub fn comment(words: &[Word]) -> Option<String> {
    let (place, mark) = (0..words.len()).find_map(|place| {
        let length = match texts(&words[place..words.len().min(place + 2)])[..] {
            ["/", "/" | "*"] | ["-", "-"] if words[place].touches(&words[place + 1]) => 2,
            ["#" | "%", _] => 1,
            _ => return None,
        };
        let rest = &words[place + length..];
        is_prose(rest).then(|| (place + length, texts(&words[place..place + length]).concat()))
    })?;
    let unknown: Vec<_> = words[place..]
        .iter()
        .filter(|word| word.is_unknown_name())
        .take(3)
        .map(|word| format!("`{}`", word.text))
        .collect();
    let role = if mark.len() == 1 { "is a verb" } else { "is not special" };
    let have = if unknown.len() == 1 { "has" } else { "have" };
    Some(format!(
        "A comment starts with `NB.` In J `{mark}` {role}, and {} {have} no value.",
        unknown.join(" and ")
    ))
}

/// Whether words start with two unknown names, or with two names of which most mean nothing.
fn is_prose(words: &[Word]) -> bool {
    let names = words.iter().filter(|word| word.lexeme == Lexeme::Name).count();
    let unknown = words.iter().filter(|word| word.is_unknown_name()).count();
    matches!(words, [one, other, ..] if one.lexeme == Lexeme::Name && other.lexeme == Lexeme::Name)
        && 2 * unknown > names
}

/// `"text"`
pub fn double_quotes(words: &[Word]) -> Option<String> {
    let opens = |&place: &usize| {
        let before = place.checked_sub(1).map(|before| &words[before]);
        // The rank conjunction needs something on its left.
        let is_stranded = before.is_none_or(|word| word.text == "(" || word.is_copula());
        let starts_a_word = before.is_some_and(|word| !word.touches(&words[place]))
            && words.get(place + 1).is_some_and(|next| {
                let is_unknown = next.part.is_none() && next.text.starts_with(char::is_alphabetic);
                is_unknown && words[place].touches(next)
            });
        words[place].text == "\"" && (is_stranded || starts_a_word)
    };
    let open = &words[(0..words.len()).find(opens)?].span;
    let rest = &open.line.text[open.range().end..];
    let text = String::from_utf8_lossy(&rest[..rest.iter().position(|&byte| byte == b'"')?]);
    let mended = format!("'{}'", text.replace('\'', "''"));
    Some(format!(
        "`\"` is the rank conjunction. Text goes in single quotes: {}",
        quoted(mended.as_bytes())
    ))
}

/// The places of a pair of brackets that hug what is between them.
fn hugging(words: &[Word], [opener, closer]: [&str; 2]) -> Option<(usize, usize)> {
    let hugs = |place: usize| words.get(place + 1).is_some_and(|next| words[place].touches(next));
    let open = (0..words.len()).find(|&place| words[place].text == opener && hugs(place))?;
    Some((
        open,
        (open + 2..words.len()).find(|&place| words[place].text == closer && hugs(place - 1))?,
    ))
}

/// `list[0]`, `[1, 2]`
pub fn brackets(words: &[Word], trial: &Trial) -> Option<String> {
    let (open, close) = hugging(words, ["[", "]"])?;
    let inside = source(&words[open + 1..close])?;
    let array = open.checked_sub(1).map(|before| &words[before]).filter(|word| {
        word.touches(&words[open]) && matches!(word.lexeme, Lexeme::Name | Lexeme::Quoted)
    });
    let after = &words[close + 1..];
    let advice = match (array.map(|word| &word.text), &texts(after)[..]) {
        (Some(array), ["=" | "=:" | "=.", _, ..]) => {
            let copula = if after[0].text == "=." { "=." } else { "=:" };
            let value = enclosed(&source(&after[1..])?);
            let index =
                if inside.contains(',') { format!("(<{inside})") } else { enclosed(&inside) };
            let mended = format!("{array} {copula} {value} ({index}}}) {array}");
            match trial.allows(&mended) {
                true => format!("To change an item, amend: {}.", quoted(mended.as_bytes())),
                false => "To change an item, amend: `array =: new (index}) array`.".into(),
            }
        }
        (Some(array), ["[", column, "]", ..]) => pick(array, &format!("{inside},{column}"), trial),
        (Some(array), _) => pick(array, &inside, trial),
        (None, ["=:" | "=.", ..]) => return None,
        (None, _) if inside.contains(';') => {
            "A table is a shape and its atoms, as in `2 2 $ 1 2 3 4`.".into()
        }
        (None, _) => {
            "A list is numbers with spaces, as in `1 2 3`, or nouns joined by `,` or `;`".into()
        }
    };
    Some(format!("`[` and `]` are verbs. {advice}"))
}

/// How to select what another language would with this index, or these.
pub fn pick(array: &str, index: &str, trial: &Trial) -> String {
    let index = match index.trim().strip_prefix('-') {
        Some(digits) if digits.parse::<usize>().is_ok() => format!("_{digits}"),
        _ => index.trim().into(),
    };
    let bounds = index
        .split_once(':')
        .and_then(|(from, to)| Some((from.parse::<usize>().ok()?, to.parse::<usize>().ok()?)));
    let (advice, mended, general) = match bounds {
        Some((from, to)) => (
            "For a slice, take and drop:",
            format!("{from} }}. {to} {{. {array}"),
            "1 }. 3 {. list",
        ),
        None if index.contains(':') => {
            return "For a slice, take and drop, as in `1 }. 3 {. list`.".into();
        }
        None if index.contains([',', ';']) => (
            "Index a table with a boxed list:",
            format!("(< {}) {{ {array}", index.replace(';', ",")),
            "(< row , column) { table",
        ),
        None => {
            ("To pick an item, write", format!("{} {{ {array}", enclosed(&index)), "index { list")
        }
    };
    format!("{advice} {}.", code(if trial.allows(&mended) { &mended } else { general }))
}

/// `+/.*`
pub fn unspaced_product(words: &[Word]) -> Option<String> {
    words.windows(3).find_map(|words| {
        let [u, key, v] = words else { return None };
        let is_product = matches!(
            (&u.text[..], &key.text[..], &v.text[..]),
            ("+" | "-" | "+." | "*." | "~:" | "<." | ">.", "/.", "*" | "*." | "+" | "=")
        );
        (is_product && key.touches(v)).then(|| {
            format!(
                "`/.` was read as one word, the adverb key. A matrix product needs a \
                 space before its dot: `{}/ . {}`",
                u.text, v.text
            )
        })
    })
}

/// `{ y + 1 }`, `{1, 2}`
pub fn braces(words: &[Word]) -> Option<String> {
    let value = &words[words.iter().position(Word::is_copula).map_or(0, |copula| copula + 1)..];
    let ["{", inside @ .., "}"] = &texts(value)[..] else { return None };
    if inside.contains(&"y") {
        Some(
            "`{` and `}` are a verb and an adverb. A definition has double braces: `{{ y + 1 }}`."
                .into(),
        )
    } else {
        (inside.contains(&",") || inside.contains(&":")).then(|| {
            "`{` and `}` are a verb and an adverb. A list is \
             `1 2 3`, or `'one' ; 2` for mixed things."
                .into()
        })
    }
}

/// Two signs, from this place on, that are one operator in other languages.
pub fn operator(words: &[Word], place: usize) -> Option<String> {
    let is_value =
        |word: &Word| word.part == Some(Part::Noun) || word.text == ")" || word.text == "(";
    let [before, one, other, after, ..] = words.get(place - 1..)? else { return None };
    let advice = match (&one.text[..], &other.text[..]) {
        ("=", "=") => "Equality is `=` for each atom, or `-:` for whole arrays",
        ("!" | "~", "=") | ("<", ">") => "Not equal is `~:`",
        ("<", "=") | ("=", "<") => "Less or equal is `<:`",
        (">", "=") | ("=", ">") => "Larger or equal is `>:`",
        ("&", "&") => "And is `*.`",
        ("|", "|") => "Or is `+.`",
        ("*", "*") => "Power is `^`",
        ("/", "/") => "Whole-number division is `<. x % y`",
        ("<", "<") => "To shift left by `n` bits, write `n (33 b.) y`",
        (".", "*" | "^" | "/") => "`*`, `%` and `^` work atom by atom as they are",
        ("+.", "*") => "The matrix product is `+/ . *`",
        _ => return None,
    };
    // `x =< y` and `x => y` are good J too, so they count only with a space after them.
    let is_lone = one.text != "=" && one.text != "<"
        || other.text == "="
        || !other.touches(after) && after.lexeme == Lexeme::Numbers;
    let is_infix = one.touches(other) && is_value(before) && is_value(after) && is_lone;
    is_infix.then(|| format!("`{}{}` is two words in J. {advice}", one.text, other.text))
}

/// `1 2 -3`
pub fn minus_in_list(words: &[Word]) -> Option<String> {
    words.windows(3).find_map(|words| {
        let [before, minus, after] = words else { return None };
        let is_sign = minus.text == "-" && !before.touches(minus) && minus.touches(after);
        let is_list = [before, after].iter().all(|word| word.lexeme == Lexeme::Numbers)
            && [before, after].iter().any(|word| word.text.contains(' '));
        let mended = format!("{} _{}", before.text, after.text);
        (is_sign && is_list).then(|| {
            format!(
                "`-` subtracts one list from another. A negative number starts with `_`: {}.",
                quoted(mended.as_bytes())
            )
        })
    })
}

/// `1:10`
pub fn range(words: &[Word]) -> Option<String> {
    words.windows(2).find_map(|pair| {
        let from: u8 = pair[0].text.strip_suffix(':')?.parse().ok()?;
        let to = &pair[1].text;
        Some(
            match to
                .parse::<u64>()
                .ok()
                .filter(|_| pair[0].touches(&pair[1]))?
                .checked_sub(from.into())
            {
                Some(span) => format!(
                    "`{from}:` is a verb that always gives {from}. To count \
                     from {from} to {to}, write `{from} + i. {}`.",
                    span.saturating_add(1)
                ),
                None if to == "0" => format!(
                    "`{from}:` is a verb that always gives {from}. A \
                     definition starts with `{from} : 0`, with spaces."
                ),
                None => return None,
            },
        )
    })
}

/// `1,000`
pub fn thousands(words: &[Word]) -> Option<String> {
    words.windows(3).find_map(|words| {
        let [before, comma, after] = words else { return None };
        let is_group = after.text.len() == 3
            && after.text.starts_with('0')
            && after.text.bytes().all(|byte| byte.is_ascii_digit());
        (before.lexeme == Lexeme::Numbers && comma.text == "," && comma.touches(after) && is_group)
            .then(|| {
                format!(
                    "`,` joins two numbers into a list. Digits are not grouped: write `{}{}`.",
                    before.text, after.text
                )
            })
    })
}
