//! From PCRE's syntax, which J uses, to that of `fancy_regex`, where the two differ.

use std::str::Chars;

/// In PCRE a word is made of ASCII letters, whatever the text is.
const BOUNDARY: &str = "(?:(?<=[[:word:]])(?![[:word:]])|(?<![[:word:]])(?=[[:word:]]))";

/// The same pattern for `fancy_regex`. `is_unicode` says that it will match characters, not bytes.
pub fn translate(pattern: &str, is_unicode: bool) -> String {
    let (mut output, mut rest, mut in_class) = (String::new(), pattern.chars(), false);
    while let Some(next) = rest.next() {
        match next {
            '\\' => output += &escape(&mut rest, in_class, is_unicode),
            '(' if !in_class && let Some((group, after)) = recursion(rest.as_str()) => {
                output += &format!(r"\g<{group}>");
                rest = after.chars();
            }
            '[' if !in_class => {
                in_class = true;
                output.push('[');
                output += if skip(&mut rest, "^") { "^" } else { "" };
                output += if skip(&mut rest, "]") { r"\]" } else { "" };
            }
            '[' if let Some((name, after)) = named_class(rest.as_str()) => {
                output += &format!("[:{name}:]");
                rest = after.chars();
            }
            ']' if in_class => {
                in_class = false;
                output.push(']');
            }
            // In a class these would nest it, or combine it with another.
            '[' | '&' | '~' if in_class => output += &literal(next, is_unicode),
            '-' if in_class && output.ends_with('-') => output += &literal(next, is_unicode),
            _ if !next.is_ascii() => output += &literal(next, is_unicode),
            _ => output.push(next),
        }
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
            let mut code = u32::from(first) - u32::from('0');
            for _ in 0..2 {
                let Some(digit) = rest.clone().next().and_then(|it| it.to_digit(8)) else { break };
                code = 8 * code + digit;
                rest.next();
            }
            format!(r"\x{code:02x}")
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
