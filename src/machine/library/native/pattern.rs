//! From PCRE's syntax, which J uses, to that of `fancy_regex`, where the two differ.

use std::str::Chars;

/// Why a pattern has no translation.
pub enum Fault {
    /// It is PCRE, but this feature is not built.
    Lacking(&'static str),
    Invalid(String),
}

type Result<T> = std::result::Result<T, Fault>;

// In PCRE a word is made of ASCII letters, whatever the text is. `fancy_regex` has such boundaries
// only where it matches bytes.
const WORD_START: &str = "(?:(?<![[:word:]])(?=[[:word:]]))";
const WORD_END: &str = "(?:(?<=[[:word:]])(?![[:word:]]))";
const BOUNDARY: &str = "(?((?<=[[:word:]]))(?![[:word:]])|(?=[[:word:]]))";
const NO_BOUNDARY: &str = "(?((?<=[[:word:]]))(?=[[:word:]])|(?![[:word:]]))";

/// A comment keeps its neighbours apart, as in `\1(?#)0`.
const EMPTY_COMMENT: &str = "(?#)";

const CLASS_NAMES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct",
    "space", "upper", "word", "xdigit",
];

/// A group that has been opened and not yet closed.
#[derive(Clone, Copy, Default)]
struct Group {
    /// Whether `(?x)` holds, so that `#` starts a comment.
    is_spaced: bool,
    /// Whether it is the lookaround in `(?(?=a)b|c)`, which `fancy_regex` wants in parentheses.
    is_condition: bool,
}

/// The same pattern for `fancy_regex`. `is_unicode` says that it will match characters, not bytes.
pub fn translate(pattern: &str, is_unicode: bool) -> Result<String> {
    let (mut output, mut rest) = (String::new(), pattern.chars());
    let (mut group, mut outer) = (Group::default(), Vec::new());
    while let Some(next) = rest.next() {
        match next {
            '\\' => output += &escape(&mut rest, is_unicode)?,
            '(' if skip(&mut rest, "?#") => {
                until(&mut rest, &[')']).ok_or_else(|| invalid("a comment is never closed"))?;
                output += EMPTY_COMMENT;
            }
            '#' if group.is_spaced => {
                if until(&mut rest, &['\r', '\n']).is_none() {
                    break;
                }
                output += EMPTY_COMMENT;
            }
            '(' if let Some((called, after)) = recursion(rest.as_str()) => {
                output += &format!(r"\g<{called}>");
                rest = after.chars();
            }
            '(' if let Some((flags, after)) = flags(rest.as_str()) => {
                let (set, cleared) = flags.split_once('-').unwrap_or((flags, ""));
                if flags.ends_with(':') {
                    outer.push(group);
                    group.is_condition = false;
                }
                group.is_spaced = (group.is_spaced || set.contains('x')) && !cleared.contains('x');
                output += &format!("(?{flags}");
                rest = after.chars();
            }
            '(' => {
                outer.push(group);
                group.is_condition = false;
                if is_lookaround_condition(rest.as_str()) {
                    skip(&mut rest, "?(");
                    outer.push(group);
                    group.is_condition = true;
                    output += "(?((";
                } else {
                    output += &opening(&mut rest)?;
                }
            }
            ')' => {
                output += if group.is_condition { "))" } else { ")" };
                group = outer.pop().unwrap_or(group);
            }
            '[' if skip(&mut rest, "[:<:]]") => {
                output += if is_unicode { WORD_START } else { r"\<" };
            }
            '[' if skip(&mut rest, "[:>:]]") => output += if is_unicode { WORD_END } else { r"\>" },
            '[' => output += &class(&mut rest, is_unicode)?,
            _ if !next.is_ascii() => output += &literal(next, is_unicode),
            _ => output.push(next),
        }
    }
    Ok(output)
}

/// Whether a pattern plainly matches ASCII alone, and never between the bytes of one character.
pub fn keeps_to_ascii(pattern: &[u8]) -> bool {
    let mut rest = pattern;
    loop {
        rest = match rest {
            [] => return true,
            [b'\\', next, after @ ..]
                if next.is_ascii_punctuation() || b"bdnrstw".contains(next) =>
            {
                after
            }
            [b'(', b'?', b':', after @ ..] => after,
            [b'\\' | b'.' | 128.., ..] | [b'(', b'?', ..] | [b'[' | b':', b'^', ..] => {
                return false;
            }
            [_, after @ ..] => after,
        }
    }
}

fn invalid(reason: impl Into<String>) -> Fault {
    Fault::Invalid(reason.into())
}

/// The letters in `?i-x)` or `?i-x:` with the mark that ends them, and what follows.
fn flags(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('?')?;
    let end = text.find(|letter: char| !letter.is_ascii_alphabetic() && letter != '-')?;
    text[end..].starts_with([')', ':']).then(|| text.split_at(end + 1))
}

fn is_lookaround_condition(text: &str) -> bool {
    ["?(?=", "?(?!", "?(?<=", "?(?<!"].iter().any(|start| text.starts_with(start))
}

/// The start of any other group, from what follows its `(`.
fn opening(rest: &mut Chars) -> Result<String> {
    let text = rest.as_str();
    if text.starts_with("?|") {
        return Err(Fault::Lacking("(?|"));
    }
    if text.starts_with('*') && !text.starts_with("*FAIL)") {
        return Err(Fault::Lacking("(*SKIP) and its like"));
    }
    if !skip(rest, "?(") {
        return Ok("(".into());
    }
    let condition = until(rest, &[')']).ok_or_else(|| invalid("a condition is never closed"))?;
    let tests_recursion =
        |after: &str| after.starts_with('&') || after.bytes().all(|it| it.is_ascii_digit());
    if condition.strip_prefix('R').is_some_and(tests_recursion) {
        return Err(Fault::Lacking("(?(R)"));
    }
    // `fancy_regex` would take a bare name for a pattern.
    let is_name = condition.starts_with(|first: char| first.is_alphabetic() || first == '_');
    Ok(match is_name && condition != "DEFINE" {
        true => format!("(?(<{condition}>)"),
        false => format!("(?({condition})"),
    })
}

/// What follows a `[`, as far as its `]`. Every character is spelt as a literal, since `[`, `&&`,
/// `~~` and `--` would otherwise nest the class or combine it with another.
fn class(rest: &mut Chars, is_unicode: bool) -> Result<String> {
    let mut output = String::from(if skip(rest, "^") { "[^" } else { "[" });
    let (start, mut may_start_range, mut ends_range) = (output.len(), false, false);
    while let Some(next) = rest.next() {
        let is_range = next == '-' && may_start_range && !rest.as_str().starts_with(']');
        match next {
            ']' if output.len() > start => return Ok(output + "]"),
            '-' if is_range => output.push('-'),
            '\\' => output += &characters(rest, is_unicode)?,
            '[' if let Some((name, after)) = named_class(rest.as_str()) => {
                if !CLASS_NAMES.contains(&name.strip_prefix('^').unwrap_or(name)) {
                    return Err(invalid(format!("[:{name}:] is not the name of a class")));
                }
                output += &format!("[:{name}:]");
                *rest = after.chars();
            }
            _ => output += &literal(next, is_unicode),
        }
        (may_start_range, ends_range) = (!is_range && !ends_range, is_range);
    }
    Err(invalid("a class is never closed"))
}

fn skip(rest: &mut Chars, prefix: &str) -> bool {
    rest.as_str().strip_prefix(prefix).map(|after| *rest = after.chars()).is_some()
}

/// The name in `:alpha:]`, and what follows.
fn named_class(text: &str) -> Option<(&str, &str)> {
    let is_name =
        |name: &str| name.chars().all(|letter| letter.is_alphabetic() || "^<>".contains(letter));
    text.strip_prefix(':')?.split_once(":]").filter(|(name, _)| is_name(name))
}

/// Takes the text up to the first of some marks, and the mark.
fn until<'a>(rest: &mut Chars<'a>, marks: &[char]) -> Option<&'a str> {
    let (text, after) = rest.as_str().split_once(marks)?;
    *rest = after.chars();
    Some(text)
}

/// Takes what is between braces, if they come next.
fn braced<'a>(rest: &mut Chars<'a>) -> Option<&'a str> {
    let (inside, after) = rest.as_str().strip_prefix('{')?.split_once('}')?;
    *rest = after.chars();
    Some(inside)
}

/// Takes the number of a group, if one comes next. A sign counts from the last group opened.
fn group_number<'a>(rest: &mut Chars<'a>) -> Option<&'a str> {
    let text = rest.as_str();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let after = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    (after.len() < digits.len()).then(|| {
        *rest = after.chars();
        &text[..text.len() - after.len()]
    })
}

/// The group that `?R)`, `?1)`, `?-1)` or `?&name)` matches again, and what follows.
fn recursion(text: &str) -> Option<(&str, &str)> {
    match text.strip_prefix('?')?.split_once(')')? {
        ("R", after) => Some(("0", after)),
        (number, after) if number.parse::<i32>().is_ok() => Some((number, after)),
        (call, after) => Some((call.strip_prefix('&').or(call.strip_prefix("P>"))?, after)),
    }
}

fn literal(character: char, is_unicode: bool) -> String {
    match character.is_ascii() || !is_unicode {
        true => numbered(character.into()),
        false => character.into(),
    }
}

fn numbered(code: u32) -> String {
    format!(r"\x{{{code:x}}}")
}

/// A character's code, carried on through at most two more digits.
fn code(mut code: u32, rest: &mut Chars, radix: u32) -> u32 {
    for _ in 0..2 {
        let Some(digit) = rest.clone().next().and_then(|it| it.to_digit(radix)) else { break };
        code = radix * code + digit;
        rest.next();
    }
    code
}

/// What follows a backslash, outside a class.
fn escape(rest: &mut Chars, is_unicode: bool) -> Result<String> {
    let before = rest.clone();
    Ok(match rest.next() {
        // One or two digits that do not start with 0 refer back to a group.
        Some(first @ '1'..='9')
            if first > '3' || rest.clone().take(2).filter(|it| it.is_digit(8)).count() < 2 =>
        {
            format!(r"\{first}")
        }
        Some('g' | 'k') if let Some(group) = braced(rest) => format!(r"\k<{}>", group.trim()),
        Some('g') if let Some(group) = group_number(rest) => format!(r"\k<{group}>"),
        Some('b') if is_unicode => BOUNDARY.into(),
        Some('B') if is_unicode => NO_BOUNDARY.into(),
        // For J a line ends with CR, LF or both, and with nothing else.
        Some('Z') => r"(?=\r?\n?\z)".into(),
        Some('R') => r"(?>\r\n|[\r\n])".into(),
        Some('N') => r"[^\r\n]".into(),
        Some('X') => return Err(Fault::Lacking(r"\X")),
        Some(letter @ ('A' | 'b' | 'B' | 'g' | 'G' | 'k' | 'K' | 'z')) => format!(r"\{letter}"),
        _ => {
            *rest = before;
            characters(rest, is_unicode)?
        }
    })
}

/// What follows a backslash and stands for characters, as all must in a class.
fn characters(rest: &mut Chars, is_unicode: bool) -> Result<String> {
    let (blanks, breaks) = match is_unicode {
        true => (
            r"\t\x20\xa0\x{1680}\x{180e}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}",
            r"\n-\r\x85\x{2028}\x{2029}",
        ),
        false => (r"\t\x20\xa0", r"\n-\r\x85"),
    };
    Ok(match rest.next() {
        Some('Q') => {
            let (quoted, after) = rest.as_str().split_once(r"\E").unwrap_or((rest.as_str(), ""));
            *rest = after.chars();
            quoted.chars().map(|character| literal(character, is_unicode)).collect()
        }
        Some('E') => String::new(),
        Some(first) if let Some(digit) = first.to_digit(8) => numbered(code(digit, rest, 8)),
        Some('o') if let Some(digits) = braced(rest) => {
            let code = u32::from_str_radix(digits, 8);
            numbered(code.map_err(|_| invalid(format!("{digits} is not an octal code")))?)
        }
        Some(letter @ ('x' | 'p' | 'P')) if let Some(inside) = braced(rest) => {
            format!(r"\{letter}{{{inside}}}")
        }
        Some('x') => numbered(code(0, rest, 16)),
        Some(letter @ ('p' | 'P')) => format!(r"\{letter}{}", String::from_iter(rest.next())),
        Some('c') if let Some(letter) = rest.next().filter(char::is_ascii) => {
            literal(char::from(letter.to_ascii_uppercase() as u8 ^ 64), is_unicode)
        }
        Some('d') => "[0-9]".into(),
        Some('D') => "[^0-9]".into(),
        Some('w') => "[[:word:]]".into(),
        Some('W') => "[[:^word:]]".into(),
        Some('s') => "[[:space:]]".into(),
        Some('S') => "[[:^space:]]".into(),
        Some('h') => format!("[{blanks}]"),
        Some('H') => format!("[^{blanks}]"),
        Some('v') => format!("[{breaks}]"),
        Some('V') => format!("[^{breaks}]"),
        Some('b') => numbered(8),
        Some(letter @ ('a' | 'e' | 'f' | 'n' | 'r' | 't' | 'u' | 'U')) => format!(r"\{letter}"),
        Some(letter) if letter.is_ascii_alphabetic() && letter != 'g' => {
            return Err(invalid(format!(r"\{letter} has no meaning here")));
        }
        Some(mark) => literal(mark, is_unicode),
        None => return Err(invalid("it ends with a backslash")),
    })
}
