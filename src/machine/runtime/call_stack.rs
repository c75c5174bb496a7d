//! Local names. Each call of a definition has a frame: a slot for every name that the definition
//! mentions, and a list for any others that it makes as it runs. Slots are the optimiser's registers too.

use std::mem::{forget, replace};
use std::rc::Rc;

use super::{LocaleId, Locales, Reference, Runtime, Value};
use crate::error::Result;
use crate::limits;
use crate::name::Name;
use crate::noun::Noun;

/// The names that have slots, in slot order.
pub type Layout = Rc<[Name]>;

pub type Slot = Option<Value>;

/// How many slots optimised code can reach.
pub const REGISTERS: usize = 256;

/// The local names of every definition that is running, in one vector of slots.
#[derive(Default)]
pub(super) struct CallStack {
    /// Those from `top` on hold nothing that needs freeing.
    slots: Vec<Slot>,
    top: usize,
    /// Those from `depth` on are kept for reuse, which is quicker than making one.
    stack: Vec<CallFrame>,
    depth: usize,
    /// The frame whose names are visible. It is the last, except inside `u.` and `v.`.
    current: Option<usize>,
    /// Where the current frame's slots start, and its `view`.
    base: usize,
    view: u64,
    /// It goes up whenever a local name comes, goes, or takes anything but one noun for another.
    version: u64,
}

#[derive(Default)]
struct CallFrame {
    layout: Layout,
    base: usize,
    /// It tells this frame's local verbs and modifiers from all others, and is 0 while it has had none.
    view: u64,
    unforeseen: Vec<(Name, Slot)>,
    caller: Option<usize>,
    callers_locale: LocaleId,
}

impl CallStack {
    #[inline(always)]
    fn select(&mut self, frame: Option<usize>) -> Option<usize> {
        let selected = frame.map(|frame| &self.stack[frame]);
        (self.base, self.view) = selected.map_or((0, 0), |frame| (frame.base, frame.view));
        replace(&mut self.current, frame)
    }

    #[inline(always)]
    fn make_room(&mut self, slots: usize) {
        if self.slots.len() < slots {
            self.grow(slots);
        }
    }

    #[cold]
    fn grow(&mut self, slots: usize) {
        self.slots.resize_with(slots + REGISTERS, || None);
    }
}

impl Runtime {
    /// Does some work in a new frame, which has `extra` slots after those of its names.
    #[inline(always)]
    pub fn in_call_frame<T>(
        &mut self,
        layout: &Layout,
        extra: usize,
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        limits::poll()?;
        let (calls, locale) = (&mut self.calls, self.locales.current());
        let (base, caller) = (calls.top, calls.current);
        let top = base + layout.len() + extra;
        let callers_locale = self.switched_from.take().unwrap_or(locale);
        calls.make_room(top);
        calls.slots[base..top].iter_mut().for_each(|slot| forget(slot.take()));
        if calls.stack.len() == calls.depth {
            calls.stack.push(CallFrame::default());
        }
        let frame = &mut calls.stack[calls.depth];
        if !Rc::ptr_eq(&frame.layout, layout) {
            frame.layout = layout.clone();
        }
        (frame.base, frame.view) = (base, 0);
        (frame.caller, frame.callers_locale) = (caller, callers_locale);
        (calls.current, calls.base, calls.view, calls.top) = (Some(calls.depth), base, 0, top);
        calls.depth += 1;
        let result = work(self);
        self.release_slots(base..top);
        self.calls.top = base;
        self.calls.depth -= 1;
        let unforeseen = &mut self.calls.stack[self.calls.depth].unforeseen;
        if !unforeseen.is_empty() {
            unforeseen.clear();
        }
        self.calls.select(caller);
        result
    }

    /// Frees what some slots hold.
    #[inline(always)]
    pub fn release_slots(&mut self, slots: std::ops::Range<usize>) {
        for slot in &mut self.calls.slots[slots] {
            match slot {
                None => {}
                Some(Value::Noun(noun)) if noun.as_scalar().is_some() => {}
                Some(Value::Noun(noun)) => noun.replace(Noun::default()),
                Some(_) => *slot = None,
            }
        }
    }

    /// Where the first slot that is not in use lies.
    #[inline(always)]
    pub fn top(&self) -> usize {
        self.calls.top
    }

    /// Where the current frame's slots start.
    #[inline(always)]
    pub fn base(&self) -> usize {
        self.calls.base
    }

    /// Takes so many slots from `base` on for registers, and gives the former top.
    #[inline(always)]
    pub fn claim_registers(&mut self, base: usize, count: usize) -> usize {
        self.calls.make_room(base + REGISTERS);
        replace(&mut self.calls.top, base + count)
    }

    #[inline(always)]
    pub fn return_registers(&mut self, top: usize) {
        self.calls.top = top;
    }

    /// Registers that have been claimed, with the global names.
    #[inline(always)]
    pub fn registers(&mut self, base: usize) -> (&mut [Slot; REGISTERS], &Locales) {
        let registers = self.calls.slots[base..].first_chunk_mut();
        (registers.expect("there is room for registers that are claimed"), &self.locales)
    }

    /// While these stay the same, so does what each name of a verb or a modifier stands for.
    #[inline(always)]
    pub fn view(&self) -> (u64, u64) {
        (self.locales.version(), self.calls.view)
    }

    /// While this stays the same, so does the part of speech of every name, and each verb.
    #[inline(always)]
    pub fn version(&self) -> u64 {
        self.locales.version() + self.calls.version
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

    /// Which frame's names are visible.
    pub fn current_frame(&self) -> Option<usize> {
        self.calls.current
    }

    /// Does some work in a new frame that has these names.
    pub fn with_locals<T>(
        &mut self,
        locals: &[(Name, Value)],
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        self.in_call_frame(&Layout::default(), 0, |runtime| {
            for (name, value) in locals {
                runtime.set_local((*name).into(), Some(value.clone()));
            }
            work(runtime)
        })
    }

    /// Does some work with the names of a frame that is open, and in a locale.
    pub fn in_context<T>(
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

    pub fn has_frame(&self) -> bool {
        self.calls.current.is_some()
    }

    #[inline(always)]
    pub fn slot(&self, slot: usize) -> &Slot {
        &self.calls.slots[self.calls.base + slot]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, slot: usize) -> &mut Slot {
        &mut self.calls.slots[self.calls.base + slot]
    }

    /// Gives a noun to a slot that is empty, as an argument's is when a call starts.
    #[inline(always)]
    pub fn fill_slot(&mut self, slot: usize, noun: Noun) {
        forget(self.slot_mut(slot).replace(Value::Noun(noun)));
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

    /// Whether the running definition mentions a name that has no value.
    pub fn is_unassigned(&self, name: Name) -> bool {
        let frame = self.calls.current.map(|frame| &self.calls.stack[frame]);
        frame.is_some_and(|frame| frame.layout.contains(&name)) && self.find(name.into()).is_none()
    }

    /// The local value of a name, unless that is a noun, which hides no verb from a tacit one.
    #[inline]
    pub fn local_function(&self, name: Name) -> Option<&Value> {
        let value = if self.calls.view == 0 { None } else { self.local(name) };
        value.filter(|value| value.as_noun().is_none())
    }

    /// Assigns or erases a local name, if a definition is running.
    pub(super) fn set_local(&mut self, Reference { name, slot }: Reference, value: Slot) {
        let CallStack { slots, stack, current, base, view, version, .. } = &mut self.calls;
        let Some(frame) = current.map(|frame| &mut stack[frame]) else { return };
        let place = match slot.or_else(|| frame.layout.iter().position(|&other| other == name)) {
            Some(slot) => &mut slots[*base + slot],
            None => {
                let known = frame.unforeseen.iter().position(|(other, _)| *other == name);
                let place = known.unwrap_or(frame.unforeseen.len());
                frame.unforeseen.extend(known.is_none().then_some((name, None)));
                &mut frame.unforeseen[place].1
            }
        };
        let is_noun = |slot: &Slot| matches!(slot, Some(Value::Noun(_)));
        let is_function = |slot: &Slot| slot.is_some() && !is_noun(slot);
        *version += u64::from(!is_noun(place) || !is_noun(&value));
        if is_function(place) || is_function(&value) {
            (frame.view, *view) = (*version, *version);
        }
        *place = value;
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
