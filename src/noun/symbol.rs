//! Symbols: texts that are stored once, and last as long as the process.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;

/// A symbol's text is UTF-8, or whatever bytes it was made from. Symbols sort by their text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(&'static [u8]);

static TEXTS: LazyLock<Mutex<FxHashSet<&'static [u8]>>> = LazyLock::new(Mutex::default);

impl Symbol {
    pub const EMPTY: Symbol = Symbol(b"");

    pub fn new(text: &[u8]) -> Symbol {
        let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        Symbol(texts.get(text).copied().unwrap_or_else(|| {
            let text = &*text.to_vec().leak();
            texts.insert(text);
            text
        }))
    }

    pub fn text(self) -> &'static [u8] {
        self.0
    }
}
