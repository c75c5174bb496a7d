//! Local names. Each call of a definition has a frame: a slot for every name that the definition
//! mentions, and a list for any others that it makes as it runs.

use std::rc::Rc;

use super::{LocaleId, Reference, Runtime, Value};
use crate::error::Result;
use crate::limits;
use crate::name::Name;
use crate::noun::{Noun, Scalar};

/// The names that have slots, in slot order.
pub type Layout = Rc<[Name]>;

/// The local names of every definition that is running, in one vector of slots.
#[derive(Default)]
pub(super) struct CallStack {
    /// Those from `top` on are empty, ready for the next call.
    slots: Vec<Option<Value>>,
    top: usize,
    /// Those from `depth` on are kept for reuse, which is quicker than making one.
    stack: Vec<CallFrame>,
    depth: usize,
    /// The frame whose names are visible. It is the last, except inside `u.` and `v.`.
    current: Option<usize>,
    /// Where the current frame's slots start.
    base: usize,
}

#[derive(Default)]
struct CallFrame {
    layout: Layout,
    base: usize,
    unforeseen: Vec<(Name, Option<Value>)>,
    caller: Option<usize>,
    callers_locale: LocaleId,
}

impl CallStack {
    #[inline]
    fn select(&mut self, frame: Option<usize>) -> Option<usize> {
        self.base = frame.map_or(0, |frame| self.stack[frame].base);
        std::mem::replace(&mut self.current, frame)
    }
}

#[inline(never)]
fn overwrite(place: &mut Option<Value>, scalar: Scalar) {
    *place = Some(Value::Noun(scalar.into()));
}

impl Runtime {
    /// Does some work in a new frame.
    #[inline]
    pub fn in_call_frame<T>(
        &mut self,
        layout: &Layout,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        limits::poll()?;
        let (calls, locale) = (&mut self.calls, self.locales.current());
        let (base, caller) = (calls.top, calls.current);
        let callers_locale = self.switched_from.take().unwrap_or(locale);
        calls.top += layout.len();
        if calls.slots.len() < calls.top {
            calls.slots.resize_with(calls.top, || None);
        }
        if calls.stack.len() == calls.depth {
            calls.stack.push(CallFrame::default());
        }
        let frame = &mut calls.stack[calls.depth];
        if !Rc::ptr_eq(&frame.layout, layout) {
            frame.layout = layout.clone();
        }
        (frame.base, frame.caller, frame.callers_locale) = (base, caller, callers_locale);
        (calls.current, calls.base) = (Some(calls.depth), base);
        calls.depth += 1;
        let result = work(self);
        for slot in &mut self.calls.slots[base..self.calls.top] {
            if let Some(Value::Noun(noun)) = slot {
                noun.replace(Noun::default());
                // An unboxed atom has nothing to free.
                std::mem::forget(slot.take());
            } else if slot.is_some() {
                *slot = None;
            }
        }
        self.calls.top = base;
        self.calls.depth -= 1;
        let unforeseen = &mut self.calls.stack[self.calls.depth].unforeseen;
        if !unforeseen.is_empty() {
            unforeseen.clear();
        }
        self.calls.select(caller);
        result
    }

    /// Does some work with the names and the locale of whatever called the running definition.
    pub fn as_caller<T>(&mut self, work: impl FnOnce(&mut Runtime) -> T) -> T {
        let Some(frame) = self.calls.current.map(|frame| &self.calls.stack[frame]) else {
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
        let outer_frame = self.calls.select(frame);
        let outer_locale = self.locales.leave();
        self.locales.switch_to(locale);
        let result = work(self);
        self.calls.select(outer_frame);
        self.locales.come_back_to(outer_locale);
        result
    }

    #[inline(always)]
    pub fn slot(&self, slot: usize) -> &Option<Value> {
        &self.calls.slots[self.calls.base + slot]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, slot: usize) -> &mut Option<Value> {
        &mut self.calls.slots[self.calls.base + slot]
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

    /// Quicker than [`Runtime::set_slot`] where the slot holds a scalar already.
    #[inline(always)]
    pub fn set_scalar(&mut self, slot: usize, scalar: Scalar) {
        match self.slot_mut(slot) {
            Some(Value::Noun(held)) if held.as_scalar().is_some() => {
                std::mem::forget(std::mem::replace(held, scalar.into()))
            }
            place => overwrite(place, scalar),
        }
    }

    /// A name, with its slot in the current frame if it has one.
    pub fn reference(&self, name: Name) -> Reference {
        let layout = self.calls.current.map(|frame| &self.calls.stack[frame].layout);
        Reference {
            name,
            slot: layout.and_then(|names| names.iter().position(|&other| other == name)),
        }
    }

    /// The local value of a name, found by searching the frame.
    #[inline]
    pub fn local(&self, name: Name) -> Option<&Value> {
        let frame = &self.calls.stack[self.calls.current?];
        match frame.layout.iter().position(|&slotted| slotted == name) {
            Some(slot) => self.slot(slot).as_ref(),
            None => frame.unforeseen.iter().find(|(other, _)| *other == name)?.1.as_ref(),
        }
    }

    /// The place for a name's local value, unless no definition is running.
    pub(super) fn local_mut(&mut self, name: Name) -> Option<&mut Option<Value>> {
        let CallStack { slots, stack, current, base, .. } = &mut self.calls;
        let CallFrame { layout, unforeseen, .. } = &mut stack[(*current)?];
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
        let Some(frame) = self.calls.current.map(|frame| &self.calls.stack[frame]) else {
            return Vec::new();
        };
        let slotted =
            frame.layout.iter().copied().zip(self.calls.slots[frame.base..].iter().cloned());
        slotted
            .chain(frame.unforeseen.iter().cloned())
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }
}
