//! The adverb `M.`, which remembers a verb's results for single whole numbers.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::ambivalent::ambivalent;
use crate::error::{Argument, Result};
use crate::limits;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::noun::{Kind, Noun};

/// A whole number with its type, since `30x` and `30` may have different results.
type Key = (Kind, i64);

struct Memo {
    verb: Verb,
    results: RefCell<FxHashMap<(Option<Key>, Key), Noun>>,
}

/// `u M.`
pub fn memo(_: &mut Runtime, u: &Value) -> Result<Action> {
    let verb = u.verb(Argument::LeftOperand)?;
    let ranks = verb.ranks();
    Ok(ambivalent(Memo { verb, results: RefCell::default() }, recall).ranked(ranks))
}

fn recall(memo: &Memo, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
    let key = match (x.as_ref().map(key_of), key_of(&y)) {
        (Some(None), _) | (_, None) => return memo.verb.apply(runtime, x, y),
        (left, Some(right)) => (left.flatten(), right),
    };
    if let Some(result) = memo.results.borrow().get(&key) {
        return Ok(result.clone());
    }
    let result = memo.verb.apply(runtime, x, y)?.compacted()?;
    // A sandbox shares this verb, and must leave no trace in it.
    if !limits::is_rationed() {
        memo.results.borrow_mut().insert(key, result.clone());
    }
    Ok(result)
}

fn key_of(noun: &Noun) -> Option<Key> {
    if let Some(integer) = noun.as_integer() {
        return Some((Kind::Integer, integer));
    }
    let integer = (noun.rank() == 0).then(|| noun.integer().ok())??;
    // A float that is only tolerantly whole is not that number.
    let is_exact = noun.slice::<f64>().is_none_or(|float| float[0] == integer as f64);
    is_exact.then_some((noun.kind(), integer))
}
