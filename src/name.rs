//! Names, and the locales that locatives point to. Each spelling is stored once, so that names
//! compare and hash by address.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// A well-formed name. Equal spellings are one and the same value, so it compares in one step.
#[derive(Clone, Copy)]
pub struct Name(&'static Spelling);

struct Spelling {
    text: &'static str,
    /// The name without its locative part, and where that part points.
    locative: Option<(Name, Locative)>,
    is_argument: bool,
}

/// Where a locative looks for its name.
pub enum Locative {
    /// `name_locale_`, or `name__` for `base`.
    Locale(&'static str),
    /// `name__holder`: in the locale whose boxed name is the value of `holder`, which may itself
    /// be such a locative.
    Object(Name),
}

static NAMES: LazyLock<Mutex<FxHashMap<&'static [u8], Name>>> = LazyLock::new(Mutex::default);

/// No object is reached through more holders than this.
const MOST_HOLDERS: usize = 64;

impl Name {
    /// The name with this spelling, unless it is ill-formed.
    pub fn new(text: &[u8]) -> Option<Name> {
        let names = || NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&name) = names().get(text) {
            return Some(name);
        }
        let is_letter = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_';
        if !text.first()?.is_ascii_alphabetic() || !text.iter().all(is_letter) {
            return None;
        }
        let text = str::from_utf8(text).ok()?;
        let locative = match text.ends_with('_') || text.contains("__") {
            true => Some(locative(text)?),
            false => None,
        };
        let text = &*text.to_owned().leak();
        let is_argument = matches!(text, "x" | "y" | "u" | "v" | "m" | "n");
        let name = Name(Box::leak(Box::new(Spelling { text, locative, is_argument })));
        Some(*names().entry(text.as_bytes()).or_insert(name))
    }

    pub fn text(self) -> &'static str {
        self.0.text
    }

    /// For a locative, the simple name that it starts with and the place that it points to.
    #[inline]
    pub fn locative(self) -> Option<(Name, &'static Locative)> {
        self.0.locative.as_ref().map(|(stem, place)| (*stem, place))
    }

    /// Whether this is one of the names of a definition's arguments and operands.
    #[inline]
    pub fn is_argument(self) -> bool {
        self.0.is_argument
    }
}

fn locative(text: &str) -> Option<(Name, Locative)> {
    let (stem, place) = if let Some(inner) = text.strip_suffix('_') {
        let (stem, locale) = inner.rsplit_once('_')?;
        let locale = if locale.is_empty() { "base" } else { locale };
        (stem, Locative::Locale(is_locale_name(locale).then(|| &*locale.to_owned().leak())?))
    } else {
        let (stem, holder) = text.split_once("__")?;
        if holder.matches("__").count() > MOST_HOLDERS {
            return None;
        }
        (stem, Locative::Object(Name::new(holder.as_bytes())?))
    };
    let is_simple = !stem.ends_with('_') && !stem.contains("__");
    Some((Name::new(is_simple.then_some(stem)?.as_bytes())?, place))
}

/// A locale is named by letters and digits, or numbered without leading zeros.
pub fn is_locale_name(text: &str) -> bool {
    match text.as_bytes() {
        [b'0'] => true,
        [b'1'..=b'9', rest @ ..] => rest.iter().all(u8::is_ascii_digit),
        [first, rest @ ..] => {
            first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_alphanumeric)
        }
        [] => false,
    }
}

impl PartialEq for Name {
    #[inline]
    fn eq(&self, other: &Name) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Name {}

impl Hash for Name {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}
