//! The names in pieces of Python, NumPy and APL.

use super::english::is_glyph;

/// A name without what varies between those who write it: case, spaces and the array's own name.
pub fn spelling(name: &str) -> String {
    let name = name.trim_end_matches('?');
    subscript(name).unwrap_or(name).replace(' ', "").to_lowercase()
}

/// A name without its module or class: `inv` for `np.linalg.inv`.
pub fn unqualified(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((_, last)) if last.starts_with(char::is_alphabetic) => last,
        _ => name,
    }
}

/// `[1:]` for `scores[1:]`.
pub fn subscript(code: &str) -> Option<&str> {
    let rest = code.trim_start_matches(char::is_alphabetic);
    (rest.len() < code.len() && rest.starts_with('[') && rest.ends_with(']')).then_some(rest)
}

/// `len` for `len(x)`, and `⍴` for `2 3⍴x`.
pub fn without_arguments(code: &str) -> &str {
    if code.contains(is_glyph) {
        return code
            .trim_matches(|letter: char| letter.is_alphanumeric() || " ⍺⍵{}".contains(letter));
    }
    code.split('(').next().unwrap_or(code)
}
