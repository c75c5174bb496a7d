//! Where a verb or a body keeps its code, and when that is worth making.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::code::Code;
use super::rewrites::may_define_rounding;
use crate::machine::runtime::{Form, Runtime};
use crate::name::Name;
use crate::vocabulary::Part;

#[derive(Default)]
pub struct Cache {
    code: RefCell<Option<Rc<Code>>>,
    /// How much work has been done without code.
    heat: Cell<usize>,
    /// Whether the verb is best applied by its action, as a primitive is.
    is_idle: Cell<bool>,
    /// Whether the verb needs its code from the first, since that may define its rounding.
    pub(super) is_eager: bool,
    pub(super) is_being_made: Cell<bool>,
    /// The names that were not what a body's code took them for, each with its part of speech then.
    pub(super) surprises: RefCell<Vec<(Name, Part)>>,
    is_listed: Cell<bool>,
}

impl Cache {
    pub fn for_verb(form: &Form, is_dyad: bool) -> Cache {
        let (is_idle, is_eager) = (form.primitive().is_some(), may_define_rounding(form, is_dyad));
        Cache { is_idle: is_idle.into(), is_eager, ..Cache::default() }
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.is_idle.get()
    }

    pub(super) fn set_idle(&self) {
        self.is_idle.set(true);
    }

    #[inline(always)]
    pub(super) fn code(&self) -> Option<Rc<Code>> {
        self.code.borrow().clone()
    }

    #[inline(always)]
    pub(super) fn has(&self, code: &Code) -> bool {
        self.code.borrow().as_deref().is_some_and(|own| std::ptr::eq(own, code))
    }

    pub(super) fn keep(&self, code: Option<Rc<Code>>) {
        self.heat.set(0);
        self.code.replace(code);
    }

    /// Counts some work, and says whether so much has been done that code would have paid. Under
    /// test it always would, so that every transcript tries the optimiser.
    #[inline]
    pub(super) fn is_hot_after(&self, work: usize, threshold: usize) -> bool {
        self.heat.update(|heat| heat.saturating_add(work));
        self.heat.get() >= threshold || cfg!(debug_assertions)
    }
}

/// A verb or a body.
pub trait Holder {
    fn caches(&self) -> &[Cache];
}

/// Whatever has code that holds values which it found by name. Such code may close a ring, or keep
/// alive what has been erased. So what is stale is forgotten as the list grows, and all of it when
/// a line of a script or the console ends.
#[derive(Default)]
pub struct Dependents {
    holders: Vec<Weak<dyn Holder>>,
    /// How many were left when the stale ones last went.
    survivors: usize,
}

/// To look through so few costs less than making one more did.
const FEW_DEPENDENTS: usize = 16;
/// One long sentence may make any number of verbs.
const MOST_DEPENDENTS: usize = 1 << 12;

impl Dependents {
    pub(super) fn add(runtime: &mut Runtime, holder: &Rc<dyn Holder>, cache: &Cache) {
        let mut all = std::mem::take(&mut runtime.stores.dependents);
        if all.holders.len() <= FEW_DEPENDENTS || all.holders.len() >= 2 * all.survivors {
            all.forget(|code| code.is_stale(runtime));
        }
        if all.survivors > MOST_DEPENDENTS {
            all.forget_all();
        }
        if !cache.is_listed.replace(true) {
            all.holders.push(Rc::downgrade(holder));
        }
        runtime.stores.dependents = all;
    }

    fn forget(&mut self, is_unwanted: impl Fn(&Code) -> bool) {
        for holder in self.holders.iter().filter_map(Weak::upgrade) {
            let is_forgotten = |cache: &&Cache| cache.code().is_some_and(|code| is_unwanted(&code));
            holder.caches().iter().filter(is_forgotten).for_each(|cache| cache.keep(None));
        }
        self.holders.retain(|holder| holder.strong_count() > 0);
        self.survivors = self.holders.len();
    }

    pub fn forget_all(&mut self) {
        self.survivors = 0;
        for holder in self.holders.drain(..).filter_map(|holder| holder.upgrade()) {
            for cache in holder.caches().iter().filter(|cache| cache.is_listed.take()) {
                cache.keep(None);
                cache.surprises.take();
            }
        }
    }
}

impl Drop for Dependents {
    fn drop(&mut self) {
        self.forget_all();
    }
}
