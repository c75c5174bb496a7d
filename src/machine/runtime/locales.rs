//! Locales: the tables of global names, each with a path of others to look in.

use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashMap;

use super::Value;
use crate::error::{Cause, Result};
use crate::name::{Name, is_locale_name};
use crate::noun::Noun;

/// Stands for one locale. It may be reused once that is erased and nothing holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LocaleId(usize);

impl LocaleId {
    pub const BASE: LocaleId = LocaleId(0);
    pub const Z: LocaleId = LocaleId(1);
}

pub type Names = FxHashMap<Name, Value>;

/// A table of global names, and the locales to look in after it.
#[derive(Clone)]
pub struct Locale {
    pub name: Rc<str>,
    names: Names,
    path: Vec<LocaleId>,
    /// One for being alive, one for being current, and one for each path that it is on and each
    /// call that will return to it.
    holds: usize,
}

/// Every locale. `base` and `z` are always there, and an id means one locale as long as it is held.
#[derive(Clone)]
pub struct Locales {
    current: LocaleId,
    all: Vec<Locale>,
    living: FxHashMap<Rc<str>, LocaleId>,
    /// Those that nothing holds.
    vacant: Vec<LocaleId>,
    next_number: usize,
    /// It goes up whenever a name might come to mean another verb or modifier, or to be a noun or not.
    version: u64,
}

impl Default for Locales {
    fn default() -> Locales {
        let mut locales = Locales {
            current: LocaleId::BASE,
            all: Vec::new(),
            living: FxHashMap::default(),
            vacant: Vec::new(),
            next_number: 0,
            version: 0,
        };
        locales.add("base");
        locales.add("z");
        locales.set_path(LocaleId::BASE, vec![LocaleId::Z]);
        locales.hold(LocaleId::BASE);
        locales.create("j");
        locales
    }
}

impl Locales {
    /// A copy, unless there are more than so many names and locales. Its versions are like no
    /// other's, since the verbs that both hold remember versions.
    pub(super) fn copy(&self, most: usize) -> Option<Locales> {
        static COPIES: AtomicU64 = AtomicU64::new(0);
        let size: usize = self.all.iter().map(|locale| 1 + locale.names.len()).sum();
        (size <= most).then(|| Locales {
            all: self.all.clone(),
            living: self.living.clone(),
            vacant: self.vacant.clone(),
            version: (1 << 62) + (COPIES.fetch_add(1, Relaxed) << 24),
            ..*self
        })
    }

    pub fn find(&self, name: &str) -> Option<LocaleId> {
        self.living.get(name).copied()
    }

    /// The locale of this name. A named one is made if need be; a numbered one must be there.
    pub fn open(&mut self, name: &str) -> Result<LocaleId> {
        match self.find(name) {
            Some(locale) => Ok(locale),
            None if !is_locale_name(name) => Err(Cause::IllFormedName { text: name.into() }.into()),
            None if is_numbered(name) => Err(Cause::NoSuchLocale { name: name.into() }.into()),
            None => Ok(self.create(name)),
        }
    }

    pub fn create_numbered(&mut self) -> LocaleId {
        self.next_number += 1;
        self.create(&(self.next_number - 1).to_string())
    }

    fn create(&mut self, name: &str) -> LocaleId {
        let locale = self.add(name);
        self.set_path(locale, vec![LocaleId::Z]);
        locale
    }

    fn add(&mut self, name: &str) -> LocaleId {
        let name = Rc::<str>::from(name);
        let new =
            Locale { name: name.clone(), names: FxHashMap::default(), path: Vec::new(), holds: 1 };
        let locale = self.vacant.pop().unwrap_or(LocaleId(self.all.len()));
        match self.all.get_mut(locale.0) {
            Some(vacant) => *vacant = new,
            None => self.all.push(new),
        }
        self.living.insert(name, locale);
        locale
    }

    /// Erases a locale's names, and the locale too unless it is `base` or `z`. A verb that is
    /// running in it goes on, and still sees its path.
    pub fn erase(&mut self, locale: LocaleId) {
        *self.names_mut(locale) = Names::default();
        if locale != LocaleId::BASE && locale != LocaleId::Z && self.is_living(locale) {
            self.living.remove(&self.all[locale.0].name);
            self.release(locale);
        }
    }

    #[inline(always)]
    pub fn current(&self) -> LocaleId {
        self.current
    }

    #[inline(always)]
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Changes places with another set of locales, under a version that neither has had.
    pub fn exchange(&mut self, other: &mut Locales) {
        std::mem::swap(self, other);
        self.version = self.version.max(other.version) + 1;
    }

    pub fn names_mut(&mut self, locale: LocaleId) -> &mut Names {
        self.version += 1;
        &mut self[locale].names
    }

    /// The noun that a name has in a locale itself, which may be changed or replaced by another.
    #[inline]
    pub fn noun_mut(&mut self, locale: LocaleId, name: Name) -> Option<&mut Noun> {
        if let Some(Value::Noun(noun)) = self[locale].names.get_mut(&name) {
            Some(noun)
        } else {
            None
        }
    }

    pub fn switch_to(&mut self, locale: LocaleId) {
        self.hold(locale);
        self.come_back_to(locale);
    }

    /// The current locale, held so that it lasts until [`Locales::come_back_to`] is given it.
    #[inline(always)]
    pub fn leave(&mut self) -> LocaleId {
        self.hold(self.current);
        self.current
    }

    #[inline(always)]
    pub fn come_back_to(&mut self, held: LocaleId) {
        let left = std::mem::replace(&mut self.current, held);
        self.version += u64::from(left != held);
        self.release(left);
    }

    pub fn set_path(&mut self, locale: LocaleId, path: Vec<LocaleId>) {
        self.version += 1;
        path.iter().for_each(|&other| self.hold(other));
        let former = std::mem::replace(&mut self[locale].path, path);
        former.into_iter().for_each(|other| self.release(other));
    }

    #[inline(always)]
    fn hold(&mut self, locale: LocaleId) {
        self[locale].holds += 1;
    }

    #[inline(always)]
    fn release(&mut self, locale: LocaleId) {
        self[locale].holds -= 1;
        if self[locale].holds == 0 {
            self.vacate(locale);
        }
    }

    /// A loop, since a chain of erased locales may be of any length.
    #[cold]
    fn vacate(&mut self, locale: LocaleId) {
        let mut unheld = vec![locale];
        while let Some(locale) = unheld.pop() {
            *self.names_mut(locale) = Names::default();
            self.vacant.push(locale);
            for other in std::mem::take(&mut self[locale].path) {
                self[other].holds -= 1;
                unheld.extend((self[other].holds == 0).then_some(other));
            }
        }
    }

    pub fn is_living(&self, locale: LocaleId) -> bool {
        self.find(&self[locale].name) == Some(locale)
    }

    /// Every locale that has not been erased, in no order.
    pub fn living(&self) -> impl Iterator<Item = LocaleId> {
        self.living.values().copied()
    }

    /// A locale, then those on its path.
    #[inline]
    pub fn search_order(&self, locale: LocaleId) -> impl Iterator<Item = LocaleId> {
        std::iter::once(locale).chain(self[locale].path.iter().copied())
    }

    /// The value that a simple name has in a locale or on its path, and where it was found.
    #[inline(always)]
    pub fn lookup(&self, locale: LocaleId, name: Name) -> Option<(LocaleId, &Value)> {
        match self[locale].names.get(&name) {
            Some(value) => Some((locale, value)),
            None => self.lookup_on_path(locale, name),
        }
    }

    /// The value that a simple name has in the current locale or on its path.
    #[inline(always)]
    pub fn visible(&self, name: Name) -> Option<&Value> {
        Some(self.lookup(self.current, name)?.1)
    }

    fn lookup_on_path(&self, locale: LocaleId, name: Name) -> Option<(LocaleId, &Value)> {
        self[locale].path.iter().find_map(|&locale| Some((locale, self[locale].names.get(&name)?)))
    }
}

impl Locale {
    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn is_numbered(&self) -> bool {
        is_numbered(&self.name)
    }
}

fn is_numbered(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
}

impl std::ops::Index<LocaleId> for Locales {
    type Output = Locale;

    #[inline]
    fn index(&self, locale: LocaleId) -> &Locale {
        &self.all[locale.0]
    }
}

impl std::ops::IndexMut<LocaleId> for Locales {
    #[inline]
    fn index_mut(&mut self, locale: LocaleId) -> &mut Locale {
        &mut self.all[locale.0]
    }
}
