//! Flattening the control structures of a definition into a list of instructions with jumps.

use std::ops::Range;

use super::sentence::{Sentence, Setting};
use crate::error::{Cause, ControlFault, Error, Result};
use crate::machine::optimise::{Cache, Holder};
use crate::machine::runtime::{Layout, Runtime};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::{Case, Clause, Handler, Keyword, Statement, Statements, Token};
use crate::vocabulary::Control;

/// One valence of a definition.
///
/// After the slots of its names, its frame has one for its result so far, one for the value of a
/// test, and two for each `for.` or `select.` around a point: its noun, and the latest index.
#[derive(Default)]
pub struct Body {
    pub instructions: Vec<Instruction>,
    /// Inner ones come first.
    pub guards: Vec<Guard>,
    pub layout: Layout,
    /// How many of the first slots hold nouns when it starts.
    pub arguments: usize,
    /// How many of the first slots are kept for arguments and operands.
    pub given: usize,
    /// How deeply `for.` and `select.` nest.
    pub depth: usize,
    pub cache: Cache,
}

impl Body {
    #[inline(always)]
    pub fn result_slot(&self) -> usize {
        self.layout.len()
    }

    pub fn tested_slot(&self) -> usize {
        self.layout.len() + 1
    }

    #[inline(always)]
    pub fn kept_slot(&self, depth: usize) -> usize {
        self.layout.len() + 2 + 2 * depth
    }

    /// Whether it is no part of jlite's library.
    pub fn is_users(&self) -> bool {
        self.instructions
            .iter()
            .find_map(Instruction::sentence)
            .is_some_and(|it| it.span.is_users())
    }

    /// How many slots its frame has.
    #[inline(always)]
    pub fn slots(&self) -> usize {
        self.kept_slot(self.depth)
    }
}

impl Holder for Body {
    fn caches(&self) -> &[Cache] {
        std::slice::from_ref(&self.cache)
    }
}

/// `depth` counts the `for.` and `select.` structures around an instruction.
pub enum Instruction {
    /// A sentence whose value may be the result.
    Run(Sentence),
    /// A sentence whose value the next control word uses.
    Test(Sentence),
    Assert(Sentence),
    Jump(usize),
    JumpIfFalse(usize),
    /// Keeps the tested value, as the items of a `for.` or the subject of a `select.`
    Keep {
        depth: usize,
    },
    /// Sets the slots of a loop's item and its index, or leaves the loop.
    Next {
        depth: usize,
        slots: Option<(usize, usize)>,
        exit: usize,
    },
    /// Jumps unless the tested value matches the subject.
    Case {
        depth: usize,
        otherwise: usize,
    },
    Throw(Span),
}

impl Instruction {
    pub fn sentence(&self) -> Option<&Sentence> {
        use Instruction::{Assert, Run, Test};
        if let Run(sentence) | Test(sentence) | Assert(sentence) = self {
            Some(sentence)
        } else {
            None
        }
    }
}

/// The instructions in a `try.`, and where its handlers start.
pub struct Guard {
    pub instructions: Range<usize>,
    pub on_error: Option<usize>,
    pub on_throw: Option<usize>,
}

/// The name of the index in a `for_name.` loop.
pub fn index_name(name: Name) -> Option<Name> {
    Name::new(format!("{name}_index").as_bytes())
}

pub fn compile(runtime: &mut Runtime, block: Statements, setting: &Setting) -> Result<Body> {
    let mut compiler = Compiler {
        runtime,
        setting,
        body: Body::default(),
        is_test: false,
        depth: 0,
        read_only: Vec::new(),
        loops: Vec::new(),
        nesting: Vec::new(),
        labels: Vec::new(),
        gotos: Vec::new(),
    };
    compiler.block(block)?;
    compiler.resolve_gotos()?;
    Ok(compiler.body)
}

struct Compiler<'a> {
    runtime: &'a mut Runtime,
    setting: &'a Setting<'a>,
    body: Body,
    is_test: bool,
    depth: usize,
    read_only: Vec<Name>,
    loops: Vec<Loop>,
    /// Where each of the structures around this point starts.
    nesting: Vec<usize>,
    labels: Vec<Marker>,
    gotos: Vec<Marker>,
}

struct Loop {
    start: usize,
    /// The jumps that lead to its end.
    exits: Vec<usize>,
}

/// A `label_name.` or a `goto_name.`
struct Marker {
    name: Name,
    span: Span,
    address: usize,
    nesting: Vec<usize>,
}

/// The address of a jump that has not been aimed. Past the end, it returns.
const END: usize = usize::MAX;

fn fault(fault: ControlFault, span: &Span) -> Error {
    Error::from(Cause::Control(fault)).at(span)
}

impl Compiler<'_> {
    fn block(&mut self, block: Statements) -> Result<()> {
        block.into_iter().try_for_each(|statement| self.statement(statement))
    }

    fn test(&mut self, block: Statements) -> Result<()> {
        let outer = std::mem::replace(&mut self.is_test, true);
        self.block(block)?;
        self.is_test = outer;
        Ok(())
    }

    fn statement(&mut self, statement: Statement) -> Result<()> {
        let instruction = match statement {
            Statement::Sentence(tokens) if self.is_test => {
                Instruction::Test(self.sentence(&tokens)?)
            }
            Statement::Sentence(tokens) => Instruction::Run(self.sentence(&tokens)?),
            Statement::Assert(tokens) => Instruction::Assert(self.sentence(&tokens)?),
            Statement::Simple(keyword) => return self.simple(keyword),
            structure => {
                self.nesting.push(self.here());
                self.structure(structure)?;
                self.nesting.pop();
                return Ok(());
            }
        };
        self.emit(instruction);
        Ok(())
    }

    fn structure(&mut self, structure: Statement) -> Result<()> {
        match structure {
            Statement::If { clauses, otherwise } => self.conditional(clauses, otherwise),
            Statement::While { clause, tests_first } => self.while_loop(clause, tests_first),
            Statement::For { name, clause, keyword } => self.for_loop(name, clause, &keyword),
            Statement::Select { subject, cases, keyword } => self.select(subject, cases, &keyword),
            Statement::Try { body, handlers } => self.guarded(body, handlers),
            simple => self.statement(simple),
        }
    }

    fn sentence(&mut self, tokens: &[Token]) -> Result<Sentence> {
        Sentence::new(
            self.runtime,
            tokens,
            &tokens[0].span,
            &Setting { read_only: &self.read_only, ..*self.setting },
        )
    }

    fn conditional(&mut self, clauses: Vec<Clause>, otherwise: Option<Statements>) -> Result<()> {
        let (count, mut exits) = (clauses.len(), Vec::new());
        for (index, Clause { test, body }) in clauses.into_iter().enumerate() {
            self.test(test)?;
            let skip = self.emit(Instruction::JumpIfFalse(END));
            self.block(body)?;
            if index + 1 < count || otherwise.is_some() {
                exits.push(self.emit(Instruction::Jump(END)));
            }
            self.land([skip]);
        }
        self.block(otherwise.unwrap_or_default())?;
        self.land(exits);
        Ok(())
    }

    fn while_loop(&mut self, Clause { test, body }: Clause, tests_first: bool) -> Result<()> {
        let entry = (!tests_first).then(|| self.emit(Instruction::Jump(END)));
        self.loops.push(Loop { start: self.here(), exits: Vec::new() });
        self.test(test)?;
        let exit = self.emit(Instruction::JumpIfFalse(END));
        self.land(entry);
        self.finish_loop(body, exit)
    }

    fn for_loop(
        &mut self,
        name: Option<Name>,
        Clause { test, body }: Clause,
        keyword: &Keyword,
    ) -> Result<()> {
        let depth = self.keep(test, keyword)?;
        let index = name.and_then(index_name);
        let slot = |name: Option<Name>| {
            self.setting.layout.iter().position(|&slotted| Some(slotted) == name)
        };
        let next = Instruction::Next { depth, slots: slot(name).zip(slot(index)), exit: END };
        let (start, outer) = (self.emit(next), self.read_only.len());
        self.loops.push(Loop { start, exits: Vec::new() });
        self.read_only.extend(index);
        self.finish_loop(body, start)?;
        self.read_only.truncate(outer);
        self.depth = depth;
        Ok(())
    }

    fn finish_loop(&mut self, body: Statements, exit: usize) -> Result<()> {
        self.block(body)?;
        if let Some(Loop { start, exits }) = self.loops.pop() {
            self.emit(Instruction::Jump(start));
            self.land(exits.into_iter().chain([exit]));
        }
        Ok(())
    }

    fn select(&mut self, subject: Statements, cases: Vec<Case>, keyword: &Keyword) -> Result<()> {
        let depth = self.keep(subject, keyword)?;
        let (mut exits, mut falling) = (Vec::new(), None);
        for Case { clause, falls_through } in cases {
            self.test(clause.test)?;
            let skip = self.emit(Instruction::Case { depth, otherwise: END });
            self.land(falling.take());
            self.block(clause.body)?;
            let jump = self.emit(Instruction::Jump(END));
            if falls_through {
                falling = Some(jump)
            } else {
                exits.push(jump)
            }
            self.land([skip]);
        }
        self.land(exits.into_iter().chain(falling));
        self.depth = depth;
        Ok(())
    }

    /// Starts a structure that keeps the value of a test, and gives the depth at which it does.
    fn keep(&mut self, test: Statements, (_, span): &Keyword) -> Result<usize> {
        if test.is_empty() {
            return Err(fault(ControlFault::NoSentence, span));
        }
        self.test(test)?;
        self.emit(Instruction::Keep { depth: self.depth });
        self.depth += 1;
        self.body.depth = self.body.depth.max(self.depth);
        Ok(self.depth - 1)
    }

    fn guarded(&mut self, body: Statements, handlers: Vec<Handler>) -> Result<()> {
        let start = self.here();
        self.block(body)?;
        let mut guard = Guard { instructions: start..self.here(), on_error: None, on_throw: None };
        let (mut exits, mut seen) = (Vec::new(), Vec::new());
        for Handler { keyword: (control, span), body } in handlers {
            if seen.contains(&control) {
                return Err(fault(ControlFault::Handlers, &span));
            }
            seen.push(control);
            exits.push(self.emit(Instruction::Jump(END)));
            let handler = if control == Control::CatchThrow {
                &mut guard.on_throw
            } else {
                &mut guard.on_error
            };
            handler.get_or_insert(self.here());
            self.block(body)?;
        }
        self.land(exits);
        self.body.guards.push(guard);
        Ok(())
    }

    fn simple(&mut self, (control, span): Keyword) -> Result<()> {
        let address = self.here();
        let marker =
            |name| Marker { name, span: span.clone(), address, nesting: self.nesting.clone() };
        let instruction = match (control, self.loops.last_mut()) {
            (Control::Label(name), _) if self.labels.iter().any(|label| label.name == name) => {
                return Err(fault(ControlFault::RepeatedLabel(name), &span));
            }
            (Control::Label(name), _) => {
                self.labels.push(marker(name));
                return Ok(());
            }
            (Control::Goto(name), _) => {
                self.gotos.push(marker(name));
                Instruction::Jump(END)
            }
            (Control::Break | Control::Continue, None) => {
                return Err(fault(ControlFault::OutsideLoop, &span));
            }
            (Control::Continue, Some(innermost)) => Instruction::Jump(innermost.start),
            (Control::Break, Some(innermost)) => {
                innermost.exits.push(address);
                Instruction::Jump(END)
            }
            (Control::Throw, _) => Instruction::Throw(span),
            _ => Instruction::Jump(END),
        };
        self.emit(instruction);
        Ok(())
    }

    fn resolve_gotos(&mut self) -> Result<()> {
        for Marker { name, span, address, nesting } in &self.gotos {
            let label = self.labels.iter().find(|label| label.name == *name);
            let label = label.ok_or_else(|| fault(ControlFault::NoLabel(*name), span))?;
            if !nesting.starts_with(&label.nesting) {
                return Err(fault(ControlFault::JumpInside(*name), span));
            }
            self.body.instructions[*address] = Instruction::Jump(label.address);
        }
        Ok(())
    }

    fn here(&self) -> usize {
        self.body.instructions.len()
    }

    fn emit(&mut self, instruction: Instruction) -> usize {
        self.body.instructions.push(instruction);
        self.here() - 1
    }

    /// Aims these jumps at the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        use Instruction::{Case, Jump, JumpIfFalse, Next};
        let here = self.here();
        for jump in jumps {
            if let Jump(to) | JumpIfFalse(to) | Next { exit: to, .. } | Case { otherwise: to, .. } =
                &mut self.body.instructions[jump]
            {
                *to = here;
            }
        }
    }
}
