//! Calls of groups in a translated pattern. In PCRE a call such as `(?1)` leaves what the groups
//! have captured as it was, but in `fancy_regex` it captures anew.

use std::sync::LazyLock;

use fancy_regex::{Captures, Regex};

/// A call, a condition, or the start of a group that captures. A translation has no other `(` or
/// `\` that could be mistaken for these, since it spells literal ones by their codes.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\g[<'](?<called>[^>']*)[>']|\(\?\(|(?<opening>\((?![?*])|\(\?(?:P?<|')\w+[>'])")
        .expect("the pattern is well formed")
});

/// What reads a capture, and so could need one that is made inside a call.
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\[1-9k]|\(\?P=|\(\?\([^(D]").expect("the pattern is well formed")
});

/// The pattern with its calls sent to a second copy of itself, whose groups come after its own.
/// There is none if it makes no calls, or refers back to a group.
pub fn isolated(regex: &Regex) -> Option<String> {
    let pattern = regex.as_str();
    if !pattern.contains(r"\g") || REFERENCE.is_match(pattern).unwrap_or(true) {
        return None;
    }
    let mut opened = 0;
    let redirected = MARK.try_replacen(pattern, 0, |mark: &Captures<str>| {
        if mark.name("opening").is_some() {
            opened += 1;
            return "(".into();
        }
        match mark.name("called").and_then(|called| number(regex, called.as_str(), opened)) {
            Some(group) => format!(r"\g<{}>", regex.captures_len() + group),
            None => mark[0].to_owned(),
        }
    });
    redirected.ok().map(|pattern| format!("(?:{pattern})(?(DEFINE)({pattern}))"))
}

/// The group that is called by name, by number, or by its distance from those opened so far.
fn number(regex: &Regex, called: &str, opened: usize) -> Option<usize> {
    match called.parse::<isize>() {
        Ok(distance) if called.starts_with('+') => opened.checked_add_signed(distance),
        Ok(distance @ ..0) => opened.checked_add_signed(distance + 1),
        Ok(group) => Some(group.unsigned_abs()),
        Err(_) => regex.capture_names().position(|name| name == Some(called)),
    }
}
