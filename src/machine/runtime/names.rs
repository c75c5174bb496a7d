//! Looking names up, assigning to them, and calling the verbs that they stand for.

use std::rc::Rc;

use super::{Action, Derivation, Form, LocaleId, Making, Modifier, Runtime, Value, Verb};
use crate::error::{Cause, Crumb, Error, Result};
use crate::limits;
use crate::machine::library;
use crate::name::{Locative, Name};
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::{Part, Ranks};

/// A name as it stands in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub name: Name,
    /// Its slot, if the sentence is part of a definition.
    pub slot: Option<usize>,
}

impl Reference {
    /// Whether it is an argument or an operand of a definition, which a sentence takes by value.
    pub fn is_operand(self) -> bool {
        self.slot.is_some() && self.name.is_argument()
    }
}

impl From<Name> for Reference {
    fn from(name: Name) -> Reference {
        Reference { name, slot: None }
    }
}

impl Runtime {
    /// The value of a name: the local one, or else the first on the path of its locale.
    #[inline]
    pub fn lookup(&mut self, reference: impl Into<Reference>) -> Result<Option<Value>> {
        let reference = reference.into();
        if let Some(consulted) = &mut self.consulted {
            consulted.push(reference);
        }
        if reference.name.locative().is_none()
            && let Some(value) = self.find(reference)
        {
            return Ok(Some(value.clone()));
        }
        let (locale, stem) = self.locate(reference.name)?;
        self.lookup_in(locale, stem)
    }

    /// Does some work, and also gives the names that it looked up.
    pub fn consulting<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> (T, Vec<Reference>) {
        let outer = self.consulted.replace(Vec::new());
        let result = work(self);
        let consulted = std::mem::replace(&mut self.consulted, outer).unwrap_or_default();
        self.consulted.iter_mut().for_each(|outer| outer.extend(&consulted));
        (result, consulted)
    }

    /// The quick part of [`Runtime::lookup`], which finds no locative and loads no library name.
    #[inline(always)]
    pub fn find(&self, Reference { name, slot }: Reference) -> Option<&Value> {
        match if let Some(slot) = slot { self.slot(slot).as_ref() } else { self.local(name) } {
            Some(local) => Some(local),
            None => self.find_global(name),
        }
    }

    #[inline(always)]
    pub fn find_global(&self, name: Name) -> Option<&Value> {
        self.locales.visible(name)
    }

    /// The part of speech that a name has now, if it has a value. A locative counts as a noun
    /// unless its locale is there, since looking in a locale would make it.
    pub fn part_of(&mut self, reference: Reference) -> Option<Part> {
        if let Some((_, Locative::Locale(locale))) = reference.name.locative()
            && self.locales.find(locale).is_none()
        {
            return Some(Part::Noun);
        }
        self.lookup(reference).map_or(Some(Part::Noun), |value| value.as_ref().map(Value::part))
    }

    /// The value of a simple name in a locale or on its path.
    #[inline]
    pub fn lookup_in(&mut self, locale: LocaleId, name: Name) -> Result<Option<Value>> {
        match self.locales.lookup(locale, name) {
            Some((_, value)) => Ok(Some(value.clone())),
            None => self.lookup_in_library(locale, name),
        }
    }

    #[cold]
    fn lookup_in_library(&mut self, locale: LocaleId, name: Name) -> Result<Option<Value>> {
        for home in self.locales.search_order(locale).collect::<Vec<_>>() {
            let home_name = self.locales[home].name.clone();
            if self.unwatched(|runtime| library::define(runtime, &home_name, name))? {
                return Ok(self.locales[home].names().get(&name).cloned());
            }
        }
        Ok(None)
    }

    /// The locale in which a global name is sought, and the simple name that is sought there.
    #[inline]
    pub fn locate(&mut self, name: Name) -> Result<(LocaleId, Name)> {
        match name.locative() {
            None => Ok((self.locales.current(), name)),
            Some((stem, Locative::Locale(locale))) => Ok((self.locales.open(locale)?, stem)),
            Some((stem, Locative::Object(holder))) => Ok((self.locale_held_by(*holder)?, stem)),
        }
    }

    fn locale_held_by(&mut self, holder: Name) -> Result<LocaleId> {
        let value = self.lookup(holder)?.ok_or_else(|| Cause::Undefined(holder))?;
        let name = value.as_noun().filter(|noun| noun.rank() == 0).and_then(|noun| {
            let contents = noun.slice::<Noun>().map_or(noun, |boxes| &boxes[0]);
            match contents.slice::<u8>().filter(|_| noun.has_boxes() && contents.rank() <= 1) {
                Some(text) => Some(String::from_utf8_lossy(text)),
                None => contents.as_integer().map(|number| number.to_string().into()),
            }
        });
        self.locales.open(&name.ok_or_else(|| Cause::NotALocale { holder })?)
    }

    /// What a name puts in a sentence. A verb stays a name, to be looked up when it is applied,
    /// and so do a name with no value and a global modifier that is more than primitives; the
    /// arguments of a definition never do.
    pub fn fetch(&mut self, reference: Reference, span: Option<&Span>) -> Result<Value> {
        let name = reference.name;
        match self.lookup(reference)? {
            Some(value @ Value::Noun(_)) => Ok(value),
            value if reference.is_operand() => value.ok_or_else(|| Cause::Undefined(name).into()),
            None => Ok(Verb::named(name, Ranks::WHOLE, span)?.into()),
            Some(Value::Verb(verb)) => Ok(Verb::named(name, verb.ranks(), span)?.into()),
            Some(Value::Modifier(modifier)) if name.locative().is_some() => {
                self.bind_to_locale(name, modifier, span)
            }
            Some(Value::Modifier(modifier))
                if !modifier.form().is_all_primitives()? && self.local(name).is_none() =>
            {
                Ok(Modifier::named(name, modifier.part(), span)?.into())
            }
            Some(modifier) => Ok(modifier),
        }
    }

    /// What a name puts in a sentence, if it is known to have been a verb's.
    pub fn by_name(&mut self, reference: Reference, span: &Span) -> Result<Verb> {
        let value = self.lookup(reference)?;
        let ranks = value.as_ref().and_then(Value::as_verb).map_or(Ranks::WHOLE, Verb::ranks);
        Verb::named(reference.name, ranks, Some(span))
    }

    /// A modifier that is named by a locative runs in that locale, and so does the verb it makes.
    /// A verb from `z` is left free: every locale sees `z`, but `z` would not see the operands.
    fn bind_to_locale(
        &mut self,
        name: Name,
        modifier: Modifier,
        span: Option<&Span>,
    ) -> Result<Value> {
        let (locale, _) = self.locate(name)?;
        let home = self.locales[locale].name.clone();
        let bound = Modifier::new(
            modifier.part(),
            Form::Name(name),
            span.cloned(),
            move |runtime, left, right| {
                let locale = runtime.locales.open(&home)?;
                let apply = |runtime: &mut _| modifier.apply(runtime, left.clone(), right.cloned());
                Ok(Derivation::Value(match runtime.in_locale(locale, apply)? {
                    Value::Verb(verb) if locale != LocaleId::Z => {
                        verb.bound_to(home.clone())?.into()
                    }
                    other => other,
                }))
            },
        );
        bound.map(Value::Modifier)
    }

    /// Does some work in a locale, keeping the local names.
    pub fn in_locale<T>(&mut self, locale: LocaleId, work: impl FnOnce(&mut Runtime) -> T) -> T {
        let outer = self.locales.leave();
        self.locales.switch_to(locale);
        self.switched_from = Some(outer);
        let result = work(self);
        self.switched_from = None;
        self.locales.come_back_to(outer);
        result
    }

    /// Does the work of a named verb or modifier, whose end undoes any `cocurrent` inside it.
    #[inline(always)]
    pub fn keeping_locale<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> T {
        let outer = self.locales.leave();
        let result = work(self);
        self.locales.come_back_to(outer);
        result
    }

    /// The verb that a name stands for now, inside a verb that was made with that name in it. A
    /// caller's arguments and local nouns do not hide a global verb from it.
    pub fn named_verb(&mut self, reference: impl Into<Reference>) -> Result<Verb> {
        let reference = reference.into();
        let name = reference.name;
        let value = self.lookup(reference)?;
        if (name.is_argument() || !matches!(value, Some(Value::Verb(_))))
            && self.local(name).is_some()
            && let Some(Value::Verb(global)) = self.lookup_in(self.locales.current(), name)?
        {
            return Ok(global);
        }
        match value {
            Some(Value::Verb(verb)) => Ok(verb),
            Some(other) => {
                Err(Cause::PartChanged { name, was: Part::Verb, now: other.part() }.into())
            }
            None => Err(Cause::Undefined(name).into()),
        }
    }

    /// Applies the verb that a name stands for, in the locale that a locative points to.
    #[inline]
    pub fn call(
        &mut self,
        reference: Reference,
        span: Option<&Span>,
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Noun> {
        let name = reference.name;
        let verb = match self.find(reference) {
            Some(Value::Verb(verb)) if !name.is_argument() => verb.clone(),
            _ => self
                .named_verb(reference)
                .map_err(|error| span.into_iter().fold(error, Error::at))?,
        };
        self.call_verb(name, &verb, span, x, y)
    }

    /// The same, for the verb that the name is known to stand for.
    #[inline]
    pub fn call_verb(
        &mut self,
        name: Name,
        verb: &Verb,
        span: Option<&Span>,
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Noun> {
        limits::poll()?;
        let result = if verb.switches_locale() {
            verb.run(self, x, y)
        } else if name.locative().is_some() {
            let (locale, _) = self.locate(name)?;
            self.in_locale(locale, |runtime| verb.run(runtime, x, y))
        } else {
            self.keeping_locale(|runtime| verb.run(runtime, x, y))
        };
        result.map_err(|error| error.leaving(Crumb::Call { name, span: span.cloned() }))
    }

    pub fn assign(
        &mut self,
        reference: impl Into<Reference>,
        scope: Scope,
        value: Value,
    ) -> Result<()> {
        let Reference { name, slot } = reference.into();
        if name.locative().is_none() {
            let local = slot.map_or_else(|| self.local(name), |slot| self.slot(slot).as_ref());
            if scope == Scope::Global && local.is_some() {
                return Err(Error::from(Cause::Shadowed(name)));
            }
            if scope == Scope::Local && self.has_frame() {
                self.set_local(Reference { name, slot }, Some(value));
                return Ok(());
            }
        }
        let (locale, stem) = self.locate(name)?;
        match (value.compacted()?, self.locales.noun_mut(locale, stem)) {
            (Value::Noun(noun), Some(held)) => held.replace(noun),
            (value, _) => drop(self.locales.names_mut(locale).insert(stem, value)),
        }
        Ok(())
    }

    /// For `name =: name , y` and its like, where `own` is the sentence's copy of the name's noun:
    /// lets `update` change that noun in place, and gives it if it did.
    pub fn update_name(
        &mut self,
        (reference, scope): (Reference, Scope),
        own: &mut Noun,
        update: impl FnOnce(&mut Noun) -> bool,
    ) -> Option<Noun> {
        let held = self.assigned_noun(reference, scope).filter(|held| held.is(own))?;
        // With the sentence's copy gone, the name may be the buffer's only owner.
        own.replace(Noun::default());
        let is_done = update(held);
        if !is_done {
            own.replace(held.clone());
        }
        is_done.then(|| held.clone())
    }

    /// The noun that an assignment to this name would replace, if there is one.
    fn assigned_noun(&mut self, reference: Reference, scope: Scope) -> Option<&mut Noun> {
        let Reference { name, slot } = reference;
        if let (Scope::Local, Some(slot)) = (scope, slot) {
            return if let Some(Value::Noun(noun)) = self.slot_mut(slot) {
                Some(noun)
            } else {
                None
            };
        }
        let local = slot.map_or_else(|| self.local(name), |slot| self.slot(slot).as_ref());
        if local.is_some() || scope == Scope::Local && self.has_frame() && name.locative().is_none()
        {
            return None;
        }
        let (locale, stem) = self.locate(name).ok()?;
        self.locales.noun_mut(locale, stem)
    }

    /// Erases the value that a name is seen to have, if it has one.
    pub fn erase(&mut self, name: Name) -> Result<()> {
        if self.local(name).is_some() {
            self.set_local(name.into(), None);
            return Ok(());
        }
        let (locale, stem) = self.locate(name)?;
        if let Some((home, _)) = self.locales.lookup(locale, stem) {
            self.locales.names_mut(home).remove(&stem);
        }
        Ok(())
    }
}

impl Verb {
    /// This verb, written the same way, but run in a locale.
    fn bound_to(self, home: Rc<str>) -> Result<Verb> {
        let (form, ranks, span) = (self.form().clone(), self.ranks(), self.span().cloned());
        let run = |(verb, home): &(Verb, Rc<str>), runtime: &mut Runtime, x, y| {
            let locale = runtime.locales.open(home)?;
            runtime.in_locale(locale, |runtime| verb.run(runtime, x, y))
        };
        let action = Action::new(
            (self, home),
            move |bound, runtime, y| run(bound, runtime, None, y),
            move |bound, runtime, x, y| run(bound, runtime, Some(x), y),
        );
        Verb::new(form, action.ranked(ranks).whole().made_of(Making::Bound), span)
    }

    /// A verb that applies whatever a name stands for at the time.
    pub fn named(name: Name, ranks: Ranks, span: Option<&Span>) -> Result<Verb> {
        let action = Action::new(
            (name, span.cloned()),
            |&(name, ref span), runtime, y| runtime.call(name.into(), span.as_ref(), None, y),
            |&(name, ref span), runtime, x, y| runtime.call(name.into(), span.as_ref(), Some(x), y),
        );
        Verb::new(Form::Name(name), action.ranked(ranks).whole(), span.cloned())
    }
}

impl Modifier {
    /// A modifier that applies whatever a name stands for at the time.
    fn named(name: Name, part: Part, span: Option<&Span>) -> Result<Modifier> {
        Modifier::new(part, Form::Name(name), span.cloned(), move |runtime, left, right| {
            match runtime.lookup(name)?.ok_or(Cause::Undefined(name))? {
                Value::Modifier(modifier) if modifier.part() == part => {
                    let apply = |it: &mut _| modifier.apply(it, left.clone(), right.cloned());
                    runtime.keeping_locale(apply).map(Derivation::Value)
                }
                other => Err(Cause::PartChanged { name, was: part, now: other.part() }.into()),
            }
        })
    }
}
