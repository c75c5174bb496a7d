//! From PCRE's syntax, which J uses, to that of `fancy_regex`, where the two differ.

use std::str::Chars;

use crate::error::{Error, Result};

/// In PCRE a word is made of ASCII letters, whatever the text is.
const BOUNDARY: &str = "(?:(?<=[[:word:]])(?![[:word:]])|(?<![[:word:]])(?=[[:word:]]))";

/// The same pattern for `fancy_regex`. `is_unicode` says that it will match characters, not bytes.
pub fn translate(pattern: &str, is_unicode: bool) -> Result<String> {
    let (mut output, mut rest) = (String::new(), pattern.chars());
    while let Some(next) = rest.next() {
        let after = rest.as_str();
        match next {
            '\\' if after.starts_with('X') => return Err(lacking(r"\X")),
            '\\' => output += &escape(&mut rest, false, is_unicode),
            '(' if after.starts_with("?|") => return Err(lacking("(?|")),
            '(' if after.starts_with('*') && !after.starts_with("*FAIL)") => {
                return Err(lacking("(*SKIP) and its like"));
            }
            '(' if let Some((group, after)) = recursion(after) => {
                output += &format!(r"\g<{group}>");
                rest = after.chars();
            }
            '[' => output += &class(&mut rest, is_unicode),
            _ if !next.is_ascii() => output += &literal(next, is_unicode),
            _ => output.push(next),
        }
    }
    Ok(output)
}

fn lacking(feature: &str) -> Error {
    Error::nonce(format!("{feature} in regular expressions"))
}

/// What follows a `[`, as far as its `]`. Every character is spelt as a literal, since `[`, `&&`,
/// `~~` and `--` would otherwise nest the class or combine it with another.
fn class(rest: &mut Chars, is_unicode: bool) -> String {
    let mut output = String::from(if skip(rest, "^") { "[^" } else { "[" });
    let (start, mut may_start_range, mut ends_range) = (output.len(), false, false);
    while let Some(next) = rest.next() {
        let is_range = next == '-' && may_start_range && !rest.as_str().starts_with(']');
        match next {
            ']' if output.len() > start => return output + "]",
            '-' if is_range => output.push('-'),
            '\\' => output += &escape(rest, true, is_unicode),
            '[' if let Some((name, after)) = named_class(rest.as_str()) => {
                output += &format!("[:{name}:]");
                *rest = after.chars();
            }
            _ => output += &literal(next, is_unicode),
        }
        (may_start_range, ends_range) = (!is_range && !ends_range, is_range);
    }
    output
}

fn skip(rest: &mut Chars, prefix: &str) -> bool {
    rest.as_str().strip_prefix(prefix).map(|after| *rest = after.chars()).is_some()
}

/// The name in `:alpha:]`, and what follows.
fn named_class(text: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| name.chars().all(|letter| letter.is_alphabetic() || letter == '^');
    text.strip_prefix(':')?.split_once(":]").filter(|(name, _)| is_name(name))
}

/// What is between the braces that start a text, and what follows.
fn braced(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('{')?.split_once('}')
}

/// The group that `?R)`, `?1)` or `?&name)` matches again, and what follows.
fn recursion(text: &str) -> Option<(&str, &str)> {
    match text.strip_prefix('?')?.split_once(')')? {
        ("R", after) => Some(("0", after)),
        (number, after) if number.parse::<u16>().is_ok() => Some((number, after)),
        (call, after) => Some((call.strip_prefix('&').or(call.strip_prefix("P>"))?, after)),
    }
}

fn literal(character: char, is_unicode: bool) -> String {
    match character.is_ascii() || !is_unicode {
        true => format!(r"\x{:02x}", u32::from(character)),
        false => character.into(),
    }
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

/// What follows a backslash.
fn escape(rest: &mut Chars, in_class: bool, is_unicode: bool) -> String {
    match rest.next() {
        Some('Q') => {
            let (quoted, after) = rest.as_str().split_once(r"\E").unwrap_or((rest.as_str(), ""));
            *rest = after.chars();
            quoted.chars().map(|character| literal(character, is_unicode)).collect()
        }
        // One or two digits that do not start with 0 refer back to a group.
        Some(first @ '0'..='3')
            if first == '0' || rest.clone().take(2).filter(|it| it.is_digit(8)).count() == 2 =>
        {
            format!(r"\x{:02x}", code(u32::from(first) - u32::from('0'), rest, 8))
        }
        Some(letter @ ('x' | 'p' | 'P')) if let Some((inside, after)) = braced(rest.as_str()) => {
            *rest = after.chars();
            format!(r"\{letter}{{{inside}}}")
        }
        Some('x') => format!(r"\x{:02x}", code(0, rest, 16)),
        Some(letter @ ('p' | 'P')) => format!(r"\{letter}{}", String::from_iter(rest.next())),
        Some('g') if let Some((group, after)) = braced(rest.as_str()) => {
            *rest = after.chars();
            format!(r"\k<{group}>")
        }
        Some('c') if let Some(letter) = rest.next().filter(char::is_ascii) => {
            literal(char::from(letter.to_ascii_uppercase() as u8 ^ 64), is_unicode)
        }
        Some('d') => "[0-9]".into(),
        Some('D') => "[^0-9]".into(),
        Some('w') => "[[:word:]]".into(),
        Some('W') => "[[:^word:]]".into(),
        Some('s') => "[[:space:]]".into(),
        Some('S') => "[[:^space:]]".into(),
        Some('h') => "[[:blank:]]".into(),
        Some('H') => "[[:^blank:]]".into(),
        Some('v') => r"[\n-\r]".into(),
        Some('b') if in_class => r"\x08".into(),
        Some('b') if is_unicode => BOUNDARY.into(),
        Some('B') if is_unicode => format!("(?!{BOUNDARY})"),
        Some(letter) if letter.is_ascii_alphanumeric() => format!(r"\{letter}"),
        Some(mark) => literal(mark, is_unicode),
        None => r"\".into(),
    }
}
