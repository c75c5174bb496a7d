//! What optimised code takes names to stand for.

use std::cell::Cell;

use crate::machine::runtime::{LocaleId, Runtime, Value};
use crate::name::Name;

#[derive(Clone)]
pub struct Assumption {
    pub name: Name,
    pub meaning: Meaning,
    /// Whether it is mentioned in a definition, which does not see its caller's local names.
    pub is_global: bool,
    /// The locale that was current when it was made.
    pub locale: LocaleId,
}

#[derive(Clone)]
pub enum Meaning {
    /// Some global noun.
    Noun,
    /// This very verb or modifier.
    Function(Value),
    Nothing,
}

#[derive(Default)]
pub struct Assumptions {
    pub all: Vec<Assumption>,
    /// The view of names under which they were last found to hold.
    checked: Cell<Option<(u64, u64)>>,
}

impl Assumption {
    /// That a simple name goes on standing for what it does now.
    pub fn of(runtime: &Runtime, name: Name, is_global: bool) -> Assumption {
        let meaning = match runtime.local_function(name).or_else(|| runtime.find_global(name)) {
            None => Meaning::Nothing,
            Some(Value::Noun(_)) => Meaning::Noun,
            Some(function) => Meaning::Function(function.clone()),
        };
        Assumption { name, meaning, is_global, locale: runtime.locales.current() }
    }

    pub fn holds(&self, runtime: &Runtime) -> bool {
        let local = runtime.local_function(self.name);
        let is_same = match (&self.meaning, local.or_else(|| runtime.find_global(self.name))) {
            (Meaning::Noun, Some(Value::Noun(_))) | (Meaning::Nothing, None) => true,
            (Meaning::Function(was), Some(now)) => was.is(now),
            _ => false,
        };
        is_same && !(self.is_global && local.is_some())
    }
}

impl Assumptions {
    pub fn add(&mut self, new: Assumption) {
        match self.all.iter_mut().find(|old| old.name == new.name) {
            Some(old) => old.is_global |= new.is_global,
            None => self.all.push(new),
        }
    }

    #[inline(always)]
    pub fn hold(&self, runtime: &Runtime) -> bool {
        self.all.is_empty() || self.checked.get() == Some(runtime.view()) || self.check(runtime)
    }

    /// Whether they hold on to a verb or a modifier that has since lost its name.
    pub fn are_stale(&self, runtime: &Runtime) -> bool {
        self.all.iter().any(|Assumption { name, meaning, locale, .. }| {
            let global = runtime.locales.lookup(*locale, *name).map(|(_, value)| value);
            let mut now = global.into_iter().chain(runtime.local_function(*name));
            matches!(meaning, Meaning::Function(was) if !now.any(|now| was.is(now)))
        })
    }

    #[inline(never)]
    fn check(&self, runtime: &Runtime) -> bool {
        let hold = self.all.iter().all(|assumption| assumption.holds(runtime));
        self.checked.set(hold.then(|| runtime.view()));
        hold
    }
}
