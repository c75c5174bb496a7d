//! Lowering the body of a definition, with its loops and branches.

use super::Builder;
use super::assigned::{surely_assigned, target_of, targets};
use super::sentences::{Knowledge, Lowered, sentence};
use crate::error::Crumb;
use crate::machine::eval::Sentence;
use crate::machine::eval::body::{Body, Instruction};
use crate::machine::optimise::code::{Code, Operand, Operation, Origin, Register};
use crate::machine::optimise::fusion;
use crate::machine::optimise::liveness::{RegisterSet, Visible};
use crate::machine::runtime::{Effects, REGISTERS, Runtime};
use crate::noun::Noun;
use crate::syntax::Scope;
use crate::vocabulary::Part;

/// The code of a body, unless it has too many names for the registers.
pub fn body(runtime: &mut Runtime, body: &Body) -> Option<Code> {
    if body.slots() > REGISTERS - 32 {
        return None;
    }
    let all_targets = body.instructions.iter().flat_map(|instruction| targets(body, instruction));
    let (all_targets, surprises): (Vec<_>, _) =
        (all_targets.collect(), body.cache.surprises.borrow().clone());
    let locals = all_targets.iter().filter(|(_, scope)| *scope == Scope::Local);
    let doubtful = locals.map(|&(name, _)| name).chain(surprises.iter().map(|&(name, _)| name));
    let unknown: Vec<_> = doubtful.chain(body.layout[..body.given].iter().copied()).collect();
    let slot = |&(name, _): &(_, Part)| body.layout.iter().position(|&other| other == name);
    let mut irregular = RegisterSet::of(surprises.iter().filter_map(slot));
    let sure = surely_assigned(body);
    let mut recursing = Some(body).filter(|body| body.guards.is_empty());
    runtime.at_top_level(runtime.locales.current(), |runtime| {
        loop {
            let mut builder = Builder::new(runtime, body.slots());
            (builder.unknown, builder.recursing) = (Some(unknown.clone()), recursing);
            let (nouns, parts) = (RegisterSet::default(), Vec::new());
            let knowledge = Knowledge {
                body,
                targets: &all_targets,
                surprises: &surprises,
                nouns,
                irregular,
                parts,
            };
            let mut lowering = Lowering { builder, knowledge, jumps: Vec::new(), tested: None };
            lowering.instructions(&sure);
            let code = &lowering.builder.code;
            let calls =
                code.instructions.iter().any(|one| matches!(one.operation, Operation::Call(_)));
            if calls && code.effects == Effects::Names && recursing.take().is_some() {
                continue;
            }
            // A slot that turns out to take a verb may have been read as a noun already.
            if lowering.knowledge.irregular == irregular {
                return lowering.finish();
            }
            irregular = lowering.knowledge.irregular;
        }
    })
}

struct Lowering<'a> {
    builder: Builder<'a>,
    knowledge: Knowledge<'a>,
    /// Each jump, with the instruction of the body that it goes to.
    jumps: Vec<(usize, usize)>,
    /// The value of the test that has just been lowered, if the next control word can take it from there.
    tested: Option<Operand>,
}

fn register(slot: usize) -> Operand {
    Operand::register(slot as Register)
}

fn takes_test(instruction: &Instruction) -> bool {
    matches!(
        instruction,
        Instruction::JumpIfFalse(_) | Instruction::Keep { .. } | Instruction::Case { .. }
    )
}

impl Lowering<'_> {
    fn instructions(&mut self, sure: &[RegisterSet]) {
        let body = self.knowledge.body;
        let is_test =
            |address: usize| matches!(body.instructions.get(address), Some(Instruction::Test(_)));
        // Nearly every test is one sentence, and then its value need not go by way of the frame.
        let are_tests_simple =
            body.instructions.iter().enumerate().all(|(address, instruction)| {
                (!is_test(address) || body.instructions.get(address + 1).is_some_and(takes_test))
                    && !target_of(body, instruction).is_some_and(|to| is_test(to.wrapping_sub(1)))
            });
        let nothing = self.builder.constant(Noun::nothing());
        self.builder.copy(nothing, body.result_slot() as Register);
        let mut starts = Vec::new();
        for (address, instruction) in body.instructions.iter().enumerate() {
            let tested = self.tested.take();
            if tested.is_none() {
                self.builder.free = body.slots();
            }
            self.builder.place.address = address;
            self.knowledge.nouns = sure[address].without(self.knowledge.irregular);
            let start = self.builder.label();
            starts.push(start);
            self.builder
                .code
                .entries
                .push(tested.is_none().then_some((start, self.knowledge.nouns)));
            match instruction.sentence() {
                Some(sentence) => self.sentence(instruction, sentence, are_tests_simple),
                None if takes_test(instruction) && tested.is_none() => {
                    if !are_tests_simple || is_test(address.wrapping_sub(1)) {
                        self.leave(instruction);
                    }
                }
                None => self.control(instruction, tested.unwrap_or_default()),
            }
        }
        self.builder.place.address = body.instructions.len();
        starts.push(self.builder.control(Operation::Return, &[register(body.result_slot())]));
        for &(jump, address) in &self.jumps {
            self.builder.code.instructions[jump].target = starts[address];
        }
    }

    fn finish(self) -> Option<Code> {
        let (body, is_too_large) = (self.knowledge.body, self.builder.is_too_large());
        let mut code = Some(self.builder.code).filter(|_| !is_too_large)?;
        code.has_lines |= body.is_users();
        let is_assumed =
            |name| code.assumptions.all.iter().any(|assumption| assumption.name == name);
        code.vacant =
            RegisterSet::of((0..body.layout.len()).filter(|&slot| is_assumed(body.layout[slot])));
        let (names, mut pinned) = (RegisterSet::of(0..body.layout.len()), RegisterSet::default());
        if !body.guards.is_empty() {
            pinned = names.union(RegisterSet::of(body.kept_slot(0)..body.slots()));
            code.effects = Effects::Names;
        }
        // The plain evaluator reads these, and clears them when it has done with them.
        let names = names.union(RegisterSet::of([body.tested_slot()]));
        let kept = RegisterSet::of(body.kept_slot(0)..body.slots());
        let leaves = code.instructions.iter().any(|one| matches!(one.operation, Operation::Leave));
        let pinned = if leaves { pinned.union(kept) } else { pinned };
        fusion::tidy(&mut code, Visible { names, pinned }, RegisterSet::default());
        Some(code)
    }

    /// Whether the body ends once this instruction is reached.
    fn returns_at(&self, mut address: usize) -> bool {
        loop {
            match self.knowledge.body.instructions.get(address) {
                Some(&Instruction::Jump(to)) if to > address => address = to,
                instruction => return instruction.is_none(),
            }
        }
    }

    fn sentence(&mut self, instruction: &Instruction, words: &Sentence, are_tests_simple: bool) {
        let (body, address) = (self.knowledge.body, self.builder.place.address);
        let (start, registers) = (self.builder.label(), self.builder.code.registers);
        let is_last = matches!(instruction, Instruction::Run(_)) && self.returns_at(address + 1);
        let knowledge = &mut self.knowledge;
        let lowered = self.builder.inside(Crumb::Sentence(words.span.clone()), |builder| {
            let lowered = sentence(builder, knowledge, &words.words, is_last)?;
            if let (Instruction::Assert(_), Part::Noun) = (instruction, lowered.part) {
                let origin = Origin { span: Some(words.span.clone()), ..builder.place.clone() };
                builder.emit(Operation::Assert, &[lowered.value], 0, origin);
            }
            Some(lowered)
        });
        self.builder.is_unsure = false;
        match (instruction, lowered.filter(|_| !self.builder.is_too_large())) {
            (Instruction::Run(_), Some(Lowered { value, part: Part::Noun, .. })) if is_last => {
                self.builder.control(Operation::Return, &[value]);
            }
            (Instruction::Run(_), Some(Lowered { value, part, is_assigned }))
                if part == Part::Noun || is_assigned =>
            {
                self.builder.copy(value, body.result_slot() as Register);
                if is_last {
                    self.builder.control(Operation::Return, &[register(body.result_slot())]);
                }
            }
            (Instruction::Test(_), Some(Lowered { value, part: Part::Noun, .. })) => {
                match are_tests_simple {
                    true => self.tested = Some(value),
                    false => self.builder.copy(value, body.tested_slot() as Register),
                }
            }
            (Instruction::Assert(_), Some(Lowered { part: Part::Noun, .. })) => {}
            _ => {
                self.builder.code.instructions.truncate(start);
                self.builder.code.registers = registers;
                self.leave(instruction);
            }
        }
    }

    fn leave(&mut self, instruction: &Instruction) {
        let origin = Origin { sees_names: true, ..self.builder.place.clone() };
        let place = self.builder.emit(Operation::Leave, &[], 0, origin);
        self.builder.code.effects = Effects::Names;
        self.jumps.extend(target_of(self.knowledge.body, instruction).map(|to| (place, to)));
    }

    fn control(&mut self, instruction: &Instruction, tested: Operand) {
        let body = self.knowledge.body;
        let jump = match *instruction {
            Instruction::Jump(to) if self.returns_at(to) => {
                let origin =
                    Origin { address: body.instructions.len(), ..self.builder.place.clone() };
                self.builder.emit(Operation::Return, &[register(body.result_slot())], 0, origin);
                return;
            }
            Instruction::Jump(_) => self.builder.control(Operation::Jump, &[]),
            Instruction::JumpIfFalse(_) => self.builder.control(Operation::JumpUnless, &[tested]),
            Instruction::Case { depth, .. } => {
                self.builder.control(Operation::Case, &[tested, register(body.kept_slot(depth))])
            }
            Instruction::Keep { depth } => {
                let (kept, before_first) =
                    (body.kept_slot(depth), self.builder.constant(Noun::atom(-1_i64)));
                self.builder.copy(tested, kept as Register);
                return self.builder.copy(before_first, kept as Register + 1);
            }
            Instruction::Next { depth, slots, .. } => {
                let builder = &mut self.builder;
                let (items, index) =
                    (register(body.kept_slot(depth)), register(body.kept_slot(depth) + 1));
                let item = slots.map_or_else(|| builder.register(), |(item, _)| item as Register);
                // The index is one on from the latest, whether or not the loop ends.
                if let Some((_, slot)) = slots {
                    builder.emit(
                        Operation::Count,
                        &[index],
                        slot as Register,
                        builder.place.clone(),
                    );
                }
                builder.emit(Operation::Next, &[items, index], item, builder.place.clone())
            }
            _ => return self.leave(instruction),
        };
        self.jumps.extend(target_of(body, instruction).map(|to| (jump, to)));
    }
}
