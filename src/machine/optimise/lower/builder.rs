//! Code that is being made: its registers, its constants, what it assumes, and other code put inside it.

use std::rc::Rc;

use crate::error::Crumb;
use crate::machine::eval::body::Body;
use crate::machine::optimise::assumptions::{Assumption, Meaning};
use crate::machine::optimise::code::{
    Code, Instruction, NOWHERE, Operand, Operation, Origin, Register, Source,
};
use crate::machine::optimise::entry::code_of;
use crate::machine::runtime::{Effects, REGISTERS, Runtime, Value, Verb};
use crate::name::Name;

/// Longer code is called, and not copied.
const LONGEST_INLINED: usize = 48;

pub struct Builder<'a> {
    pub runtime: &'a mut Runtime,
    pub code: Code,
    /// The first register that is not in use.
    pub free: usize,
    /// What each new instruction's origin starts from.
    pub place: Origin,
    /// Whether names may have changed since the assumptions were checked.
    pub is_unsure: bool,
    /// For a body, the names of which nothing may be assumed.
    pub unknown: Option<Vec<Name>>,
    /// From here on no instruction is a jump or a target, or has effects on names.
    pub block: usize,
    /// A body whose calls of itself are taken to leave names alone, as they do if all else in it does.
    pub recursing: Option<&'a Body>,
}

impl<'a> Builder<'a> {
    pub fn new(runtime: &'a mut Runtime, registers: usize) -> Builder<'a> {
        let (code, place) = (Code { registers, ..Code::default() }, Origin::default());
        Builder {
            runtime,
            code,
            free: registers,
            place,
            is_unsure: false,
            unknown: None,
            block: 0,
            recursing: None,
        }
    }

    /// A new register. If there are none left, [`Builder::is_too_large`] says so.
    pub fn register(&mut self) -> Register {
        self.free += 1;
        self.code.registers = self.code.registers.max(self.free);
        (self.free - 1) as Register
    }

    pub fn is_too_large(&self) -> bool {
        self.code.registers > REGISTERS || self.code.constants.len() > u16::MAX.into()
    }

    pub fn constant(&mut self, value: impl Into<Value>) -> Operand {
        self.code.constants.push(Some(value.into()));
        Operand { source: Source::Constant, index: (self.code.constants.len() - 1) as u16 }
    }

    /// The value of an operand that is a constant.
    pub fn known(&self, operand: Operand) -> Option<&Value> {
        let index = (operand.source == Source::Constant).then_some(usize::from(operand.index));
        self.code.constants.get(index?)?.as_ref()
    }

    /// Adds an instruction, and gives its place.
    pub fn emit(
        &mut self,
        operation: Operation,
        given: &[Operand],
        to: Register,
        origin: Origin,
    ) -> usize {
        let operands = std::array::from_fn(|place| given.get(place).copied().unwrap_or_default());
        let (target, origin) = (NOWHERE, Rc::new(origin));
        let instruction =
            Instruction { operation, operands, to, target, is_in_place: false, origin };
        self.code.instructions.push(instruction);
        self.code.instructions.len() - 1
    }

    /// Adds an instruction that gives a value, in a new register.
    pub fn compute(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        origin: Origin,
    ) -> Operand {
        let to = self.register();
        self.emit(operation, operands, to, origin);
        Operand::register(to)
    }

    pub fn copy(&mut self, from: Operand, to: Register) {
        self.emit(Operation::Copy, &[from], to, self.place.clone());
    }

    pub fn copied(&mut self, from: Operand) -> Operand {
        self.compute(Operation::Copy, &[from], self.place.clone())
    }

    /// Adds an instruction that gives no value. If it is a jump, it has yet to be aimed.
    pub fn control(&mut self, operation: Operation, operands: &[Operand]) -> usize {
        self.emit(operation, operands, 0, self.place.clone());
        self.label() - 1
    }

    /// The place of the next instruction, to which something may jump.
    pub fn label(&mut self) -> usize {
        self.block = self.code.instructions.len();
        self.block
    }

    /// Aims these jumps at the next instruction.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        for jump in jumps {
            self.code.instructions[jump].target = self.label();
        }
    }

    /// Applies a verb by one instruction. With no verb, it is the one that the code is for.
    pub fn application(
        &mut self,
        operation: Operation,
        verb: Option<&Verb>,
        (x, y): (Option<Operand>, Operand),
        effects: Effects,
    ) -> Operand {
        let (verb, is_dyad, sees_names) = (verb.cloned(), x.is_some(), effects == Effects::Names);
        let origin = Origin { verb, is_dyad, sees_names, ..self.place.clone() };
        let result = self.compute(operation, &[y, x.unwrap_or_default()], origin);
        self.note(effects);
        result
    }

    /// Notes the effects of the latest instruction.
    pub fn note(&mut self, effects: Effects) {
        self.code.effects = self.code.effects.max(effects);
        if effects == Effects::Names {
            self.is_unsure = true;
            self.label();
        }
    }

    fn may_assume(&self, name: Name) -> bool {
        !self.is_unsure
            && name.locative().is_none()
            && !self.unknown.as_ref().is_some_and(|unknown| unknown.contains(&name))
    }

    /// Assumes that a name goes on standing for what it does now, if that is allowed here.
    pub fn assume(&mut self, name: Name) -> Option<Meaning> {
        // This loads the library's name, if it is one.
        self.may_assume(name).then(|| self.runtime.lookup(name))?.ok()?;
        let assumption = Assumption::of(self.runtime, name, self.unknown.is_some());
        // A verb called `u` or `y` is found by rules of its own.
        if name.is_argument() && !matches!(assumption.meaning, Meaning::Noun) {
            return None;
        }
        self.code.assumptions.add(assumption.clone());
        Some(assumption.meaning)
    }

    /// The verb that a name stands for, if that can be assumed.
    pub fn resolve(&mut self, name: Name) -> Option<Verb> {
        let Meaning::Function(Value::Verb(verb)) = self.assume(name)? else { return None };
        Some(verb)
    }

    /// Takes on the assumptions of other code, and says whether it could.
    pub fn adopt(&mut self, other: &Code) -> bool {
        let all = &other.assumptions.all;
        let is_allowed = all.iter().all(|assumption| self.may_assume(assumption.name));
        self.code.has_lines |= other.has_lines;
        for assumption in all.iter().filter(|_| is_allowed) {
            let is_global = assumption.is_global || self.unknown.is_some();
            self.code.assumptions.add(Assumption { is_global, ..assumption.clone() });
        }
        is_allowed
    }

    /// The code of another verb, if what that assumes can be assumed here.
    pub fn code_of(&mut self, verb: &Verb, is_dyad: bool) -> Option<Rc<Code>> {
        code_of(self.runtime, verb, is_dyad).filter(|code| self.adopt(code))
    }

    /// The effects of applying a verb here.
    pub fn effects_of(&mut self, verb: &Verb, is_dyad: bool) -> Effects {
        match verb.effects() {
            Effects::Names => {
                self.code_of(verb, is_dyad).map_or(Effects::Names, |code| code.effects)
            }
            effects => effects,
        }
    }

    pub fn has_room_for(&self, other: &Code) -> bool {
        other.instructions.len() <= LONGEST_INLINED
            && other.ranks.is_none_or(|ranks| ranks.iter().all(|&rank| rank >= 0))
            && self.free + other.instructions.len() + 8 < REGISTERS
    }

    /// Puts in a copy of other code, which is of this verb or else of a body. Where that is for a cell, arguments with a
    /// frame go to the verb itself.
    pub fn inline(
        &mut self,
        other: &Code,
        verb: Option<&Verb>,
        (x, y): (Option<Operand>, Operand),
    ) -> Operand {
        let (result, mut ends) = (self.register(), Vec::new());
        if let Some(ranks) = other.ranks {
            let fits = match other.is_arithmetic {
                true => Operation::JumpIfSmall,
                false => Operation::JumpIfCells(ranks.map(|rank| rank as usize)),
            };
            let skip = self.control(fits, &[y, x.unwrap_or_default()]);
            let framed = self.application(Operation::Apply, verb, (x, y), other.effects);
            self.copy(framed, result);
            ends.push(self.control(Operation::Jump, &[]));
            self.land([skip]);
        }
        let mut renamed = vec![None; other.registers];
        for (register, argument) in [(0, Some(y)), (1, x)] {
            let is_written = other.instructions.iter().any(|one| one.gives() && one.to == register);
            renamed[usize::from(register)] =
                argument.map(|argument| if is_written { self.copied(argument) } else { argument });
        }
        let constants = self.code.constants.len();
        self.code.constants.extend(other.constants.iter().cloned());
        let (mut places, mut jumps) = (Vec::new(), Vec::new());
        for instruction in &other.instructions {
            places.push(self.code.instructions.len());
            let mut rename = |operand: Operand| match operand.as_register() {
                Some(register) => *renamed[usize::from(register)]
                    .get_or_insert_with(|| Operand::register(self.register())),
                None => Operand { index: operand.index.wrapping_add(constants as u16), ..operand },
            };
            match instruction.operation {
                Operation::Release => {}
                Operation::Return => {
                    let value = rename(instruction.operands[0]);
                    self.copy(value, result);
                    ends.push(self.emit(Operation::Jump, &[], 0, self.place.clone()));
                }
                _ => {
                    let operands = instruction.operands.map(&mut rename);
                    let to = instruction.gives().then(|| rename(Operand::register(instruction.to)));
                    let to = to.and_then(Operand::as_register).unwrap_or_default();
                    let origin = Rc::new(self.within(&instruction.origin, verb));
                    jumps.extend(instruction.jumps().then_some(self.code.instructions.len()));
                    self.code.instructions.push(Instruction {
                        operands,
                        to,
                        origin,
                        ..instruction.clone()
                    });
                }
            }
        }
        for &jump in &jumps {
            let jump = &mut self.code.instructions[jump];
            jump.target = places[jump.target];
        }
        self.note(other.effects);
        if jumps.is_empty() && ends.len() == 1 {
            // Straight code leaves its result where it is, so that it can be fused with what follows.
            let end = self.code.instructions.len() - 2;
            let result = self.code.instructions[end].operands[0];
            self.code.instructions.truncate(end);
            self.block = self.block.min(end);
            return result;
        }
        self.land(ends);
        Operand::register(result)
    }

    /// An origin in the code of this verb, as it is once that code is put here.
    fn within(&self, inner: &Origin, verb: Option<&Verb>) -> Origin {
        Origin {
            verb: inner.verb.as_ref().or(verb).cloned(),
            trail: inner.trail.iter().chain(&self.place.trail).cloned().collect(),
            address: self.place.address,
            fused: inner.fused.iter().map(|fused| self.within(fused, verb)).collect(),
            span: inner.span.clone(),
            ..*inner
        }
    }

    /// Makes some instructions, which lie within a sentence or a named verb.
    pub fn inside<T>(&mut self, crumb: Crumb, make: impl FnOnce(&mut Self) -> T) -> T {
        self.place.trail.insert(0, crumb);
        let made = make(self);
        self.place.trail.remove(0);
        made
    }
}
