//! Local names. Each call of a definition has a frame: a slot for every name that the definition
//! mentions, and a list for any others that it makes as it runs.

use std::rc::Rc;

use super::{LocaleId, Runtime, Value};
use crate::error::Result;
use crate::limits;
use crate::name::Name;
use crate::noun::Noun;

/// The names that have slots, in slot order.
pub type Layout = Rc<[Name]>;

#[derive(Default)]
pub(super) struct Frames {
    /// Those from `top` on are empty, ready for the next call.
    slots: Vec<Option<Value>>,
    top: usize,
    stack: Vec<Frame>,
    /// The frame whose names are visible. It is the last, except inside `u.` and `v.`.
    current: Option<usize>,
    /// Where the current frame's slots start.
    base: usize,
}

struct Frame {
    layout: Layout,
    base: usize,
    unforeseen: Vec<(Name, Option<Value>)>,
    caller: Option<usize>,
    callers_locale: LocaleId,
}

impl Frames {
    #[inline]
    fn select(&mut self, frame: Option<usize>) -> Option<usize> {
        self.base = frame.map_or(0, |frame| self.stack[frame].base);
        std::mem::replace(&mut self.current, frame)
    }
}

impl Runtime {
    /// Does some work in a new frame. A change of the current locale ends with it.
    #[inline]
    pub fn in_frame<T>(
        &mut self,
        layout: &Layout,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        limits::poll()?;
        let (frames, locale) = (&mut self.frames, self.locales.current);
        let (base, caller) = (frames.top, frames.current);
        let callers_locale = self.switched_from.take().unwrap_or(locale);
        frames.top += layout.len();
        if frames.slots.len() < frames.top {
            frames.slots.resize_with(frames.top, || None);
        }
        frames.stack.push(Frame {
            layout: layout.clone(),
            base,
            unforeseen: Vec::new(),
            caller,
            callers_locale,
        });
        (frames.current, frames.base) = (Some(frames.stack.len() - 1), base);
        let result = work(self);
        for slot in &mut self.frames.slots[base..self.frames.top] {
            match slot.take() {
                Some(Value::Noun(noun)) => drop(noun),
                Some(other) => drop(other),
                None => {}
            }
        }
        self.frames.top = base;
        self.frames.stack.truncate(self.frames.stack.len() - 1);
        self.frames.select(caller);
        self.locales.current = locale;
        result
    }

    /// Does some work with the names and the locale of whatever called the running definition.
    pub fn as_caller<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> T {
        let Some(frame) = self.frames.current.map(|frame| &self.frames.stack[frame]) else {
            return work(self);
        };
        self.in_context(frame.caller, frame.callers_locale, work)
    }

    /// Does some work in a locale, with no local names, as if it were typed there.
    pub fn at_top_level<T>(&mut self, locale: LocaleId, work: impl FnOnce(&mut Runtime) -> T) -> T {
        self.in_context(None, locale, work)
    }

    fn in_context<T>(
        &mut self,
        frame: Option<usize>,
        locale: LocaleId,
        work: impl FnOnce(&mut Runtime) -> T,
    ) -> T {
        let outer_frame = self.frames.select(frame);
        let outer_locale = std::mem::replace(&mut self.locales.current, locale);
        let result = work(self);
        self.frames.select(outer_frame);
        self.locales.current = outer_locale;
        result
    }

    #[inline(always)]
    pub fn slot(&self, slot: usize) -> &Option<Value> {
        &self.frames.slots[self.frames.base + slot]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, slot: usize) -> &mut Option<Value> {
        &mut self.frames.slots[self.frames.base + slot]
    }

    #[inline(always)]
    pub fn set_slot(&mut self, slot: usize, noun: Noun) {
        let place = self.slot_mut(slot);
        match place {
            Some(Value::Noun(held)) => held.replace(noun),
            None => *place = Some(Value::Noun(noun)),
            Some(other) => *other = Value::Noun(noun),
        }
    }

    /// The local value of a name, found by searching the frame.
    #[inline]
    pub fn local(&self, name: Name) -> Option<&Value> {
        let frame = &self.frames.stack[self.frames.current?];
        match frame.layout.iter().position(|&slotted| slotted == name) {
            Some(slot) => self.slot(slot).as_ref(),
            None => frame.unforeseen.iter().find(|(other, _)| *other == name)?.1.as_ref(),
        }
    }

    /// The place for a name's local value, unless no definition is running.
    pub(super) fn local_mut(&mut self, name: Name) -> Option<&mut Option<Value>> {
        let Frames { slots, stack, current, base, .. } = &mut self.frames;
        let Frame { layout, unforeseen, .. } = &mut stack[(*current)?];
        if let Some(slot) = layout.iter().position(|&slotted| slotted == name) {
            return Some(&mut slots[*base + slot]);
        }
        let place = unforeseen.iter().position(|(other, _)| *other == name).unwrap_or_else(|| {
            unforeseen.push((name, None));
            unforeseen.len() - 1
        });
        Some(&mut unforeseen[place].1)
    }

    /// The local names that have values.
    pub fn locals(&self) -> Vec<(Name, Value)> {
        let Some(frame) = self.frames.current.map(|frame| &self.frames.stack[frame]) else {
            return Vec::new();
        };
        let slotted =
            frame.layout.iter().copied().zip(self.frames.slots[frame.base..].iter().cloned());
        slotted
            .chain(frame.unforeseen.iter().cloned())
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }
}
