//! The one intermediate form: instructions on registers. It is what is rewritten, lifted, printed and run.

use std::cell::{Cell, OnceCell};
use std::cmp::Ordering;
use std::rc::Rc;

use super::assumptions::Assumptions;
use super::execute::Reduction;
use super::liveness::RegisterSet;
use crate::array::Cells;
use crate::error::{Crumb, Result};
use crate::kernels::atomic;
use crate::machine::eval::words::Term;
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::runtime::{Effects, Modifier, Reference, Runtime, Slot, Verb};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::Part;

/// One valence of a verb, for one cell, or the body of a definition.
///
/// `y` comes in register 0 and `x` in 1. A body's first registers are the slots of its frame. All others
/// are temporary: when the code returns they hold nothing that needs freeing.
#[derive(Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    pub constants: Vec<Slot>,
    pub registers: usize,
    /// What names must stand for, for this to be what the verb or the body does.
    pub assumptions: Assumptions,
    pub effects: Effects,
    /// Whether any of the user's definitions has gone into it.
    pub has_lines: bool,
    /// The ranks of the right and the left cell. A negative one counts the axes of the frame.
    pub ranks: Option<[i64; 2]>,
    /// Whether it is for atoms, and yet gives the same for whole arrays of small integers.
    pub is_arithmetic: bool,
    /// For each instruction of a body, where its code starts, and the slots that must hold nouns there.
    pub entries: Vec<Option<(usize, RegisterSet)>>,
    /// The slots of a body whose names are taken to be global, which must be empty.
    pub vacant: RegisterSet,
    /// How many times in a row it could not be lifted.
    pub declines: Cell<u8>,
    /// The start and the end of the latest chain that could not be run in blocks.
    pub dropped_chain: Cell<[usize; 2]>,
    /// The place of its only instruction, once that has been asked for.
    pub only: OnceCell<Option<usize>>,
}

pub type Register = u8;

#[derive(Clone)]
pub struct Instruction {
    pub operation: Operation,
    /// The right argument, the left, and any indices.
    pub operands: [Operand; 4],
    pub to: Register,
    /// Where it may go on, if it is a jump.
    pub target: usize,
    /// Whether the argument that it could turn into its result is needed no more.
    pub is_in_place: bool,
    pub origin: Rc<Origin>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Operand {
    pub source: Source,
    pub index: u16,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    #[default]
    Absent,
    Register,
    /// A register that is not read again, so that its value may be moved out.
    Last,
    Constant,
}

/// What an instruction came from: the verb to fall back on, and where to say that an error was.
#[derive(Clone, Default)]
pub struct Origin {
    /// There is none for the verb that owns the code, which would be a ring.
    pub verb: Option<Verb>,
    pub is_dyad: bool,
    /// Whether the instruction may read any local name.
    pub sees_names: bool,
    pub span: Option<Span>,
    /// The sentences and named verbs that it lies within, innermost first.
    pub trail: Vec<Crumb>,
    /// The instruction of the body that it is part of.
    pub address: usize,
    /// The applications that have been fused into it, in their order.
    pub fused: Vec<Origin>,
}

/// What an instruction does. Those that apply a verb do its usual cases, and leave the rest to it.
#[derive(Clone)]
#[repr(u8)]
pub enum Operation {
    Copy,
    Release,
    Return,
    Jump,
    /// Jumps if `if.` takes its operand as false.
    JumpUnless,
    /// Jumps unless its operand is this integer.
    JumpUnlessChoice(i64),
    /// Jumps if its operands are dense, and of no more than these ranks.
    JumpIfCells([usize; 2]),
    /// Jumps if its operands are atoms, or suit code that [is arithmetic](Code::is_arithmetic).
    JumpIfSmall,
    /// Compares, and jumps if that gives 0.
    JumpUnlessOrder(Order),
    /// Gives the next item of a `for.`, or else an empty list and jumps. The index is on the left.
    Next,
    /// The index that `Next` is about to come to.
    Count,
    /// Jumps unless a `case.` takes the subject, which is on the left.
    Case,
    Assert,

    Add,
    Subtract,
    Multiply,
    Divide,
    Residue,
    Lesser,
    Larger,
    And,
    Or,
    Not,
    Compare(Order),
    /// `<.@%`
    Quotient,
    Atomic(&'static atomic::Operation),
    Insert(Atomic),
    Tally,
    /// `|.`, in either valence.
    Reverse,
    From,
    /// `{`, with the making of its indices fused in.
    Index(Indices),
    /// The name, if any, is the one whose noun is to be replaced.
    Append(Option<(Reference, Scope)>),
    Amend(Rc<Amend>),
    /// A primitive's function, for arguments of no more than these ranks.
    Reads(fn(&Noun) -> Result<Noun>, u8),
    ReadsPair(fn(&Noun, &Noun) -> Result<Noun>, [u8; 2]),
    Takes(fn(Noun) -> Result<Noun>),
    Kernel(Rc<Kernel>),

    /// Applies the verb by its action.
    Plain,
    /// Applies it by its own code, if that is worth having.
    Apply,
    /// The same, as the whole verb that `$:` stands for.
    Run,
    /// Applies the verb that a name stands for, which may be known.
    Call(Rc<(Reference, Option<Verb>)>),
    /// `$:`
    Recur,
    /// Runs the verb that is the third operand.
    RunOperand,

    /// A global noun that is assumed to be there.
    Fetch(Name),
    Assign(Reference, Scope),
    /// What one of so many names gets in a multiple assignment.
    Share {
        place: u8,
        names: u8,
    },
    /// Any other line of the parse table.
    Reduce(Rc<Reduction>),
    /// Looks up a name of which nothing is assumed. The table goes on unless it is of this part of speech.
    Expect(Rc<(Reference, Part, Checkpoint)>),
    /// The table goes on unless the assumptions still hold.
    Check(Rc<Checkpoint>),
    /// Leaves an instruction of the body to the plain evaluator.
    Leave,
}

/// A comparison: its rules, and a bit each for whether it holds for less, equal and greater.
#[derive(Clone, Copy)]
pub struct Order(pub &'static atomic::Operation, pub u8);

impl Order {
    #[inline(always)]
    pub fn holds(self, ordering: Ordering) -> bool {
        self.1 >> (ordering as i8 + 1) & 1 == 1
    }
}

/// How the indices of a selection are given, in the operands from the third on.
#[derive(Clone, Copy, PartialEq)]
pub enum Indices {
    Plain,
    /// `< p`
    Boxed,
    /// `< i , j`
    Appended,
    /// `< i ; j`
    Linked,
    /// `j { i { y`
    Nested,
}

/// `x m} y`, for which `m}` is seldom derived.
#[derive(Clone)]
pub struct Amend {
    pub adverb: Modifier,
    pub indices: Indices,
    pub name: Option<(Reference, Scope)>,
}

pub type KernelFunction = dyn Fn(&mut Runtime, Option<Cells>, Cells) -> Result<Option<Noun>>;

/// What a rewrite makes of a compound verb. It gets dense arguments that have atoms, and has no
/// effects, so it may decline or fail at any point.
pub struct Kernel {
    pub name: &'static str,
    pub function: Box<KernelFunction>,
    /// Whether it may be given many cells at once.
    pub takes_frames: bool,
    /// Whether it adds or multiplies in an order of its own. An inexact result of it is then the
    /// verb's on every path, so that the last bits never depend on the optimiser.
    pub defines_rounding: bool,
    /// The `f`, if it is `f/\`.
    pub scanned: Option<Atomic>,
}

/// The state of the parse table at some point of a sentence.
pub struct Checkpoint {
    pub words_left: usize,
    pub stack: Vec<(Piece, Span)>,
    /// The slots that must hold nouns.
    pub nouns: RegisterSet,
    pub is_assigned: bool,
}

/// Where a term of the table's stack is kept.
#[derive(Clone)]
pub enum Piece {
    Value(Operand),
    /// The name of a verb that is not known until it is applied.
    Named(Reference),
    /// `m}`, for the `m` in an operand.
    Amend(Operand, Modifier),
    /// Punctuation, or a name before a copula.
    Word(Term),
}

impl Piece {
    pub fn operand(&self) -> Option<Operand> {
        if let Piece::Value(operand) | Piece::Amend(operand, _) = self {
            Some(*operand)
        } else {
            None
        }
    }
}

impl Operand {
    pub const Y: Operand = Operand::register(0);
    pub const X: Operand = Operand::register(1);

    pub const fn register(register: Register) -> Operand {
        Operand { source: Source::Register, index: register as u16 }
    }

    #[inline(always)]
    pub fn as_register(self) -> Option<Register> {
        matches!(self.source, Source::Register | Source::Last).then_some(self.index as Register)
    }

    pub fn is(self, register: Register) -> bool {
        self.as_register() == Some(register)
    }
}

impl Instruction {
    /// Whether it puts a value in `to`.
    pub fn gives(&self) -> bool {
        use Operation::*;
        match &self.operation {
            Next => true,
            Release | Return | Assert | Assign(..) | Check(_) | Leave => false,
            Expect(expected) => expected.1 != Part::Verb || expected.0.is_operand(),
            _ => !self.jumps(),
        }
    }

    pub fn jumps(&self) -> bool {
        use Operation::*;
        match self.operation {
            Jump | JumpUnless | JumpUnlessChoice(_) | JumpIfCells(_) | JumpUnlessOrder(_) => true,
            JumpIfSmall | Next | Case => true,
            Leave => self.target != NOWHERE,
            _ => false,
        }
    }

    /// The instructions that may follow this one, which stands at `place`.
    pub fn successors(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let goes_on = !matches!(self.operation, Operation::Jump | Operation::Return);
        goes_on.then_some(place + 1).into_iter().chain(self.jumps().then_some(self.target))
    }

    /// The operand that it could turn into its result.
    pub fn updated(&self) -> Option<Operand> {
        match self.operation {
            Operation::Append(_) => Some(self.operands[1]),
            Operation::Amend(_) => Some(self.operands[0]),
            _ => None,
        }
    }

    /// The state from which it may hand its sentence to the table.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        match &self.operation {
            Operation::Expect(expected) => Some(&expected.2),
            Operation::Check(checkpoint) => Some(checkpoint),
            Operation::Reduce(reduction) => Some(&reduction.after),
            _ => None,
        }
    }
}

pub const NOWHERE: usize = usize::MAX;

impl Code {
    /// Its one instruction, if it does nothing but return what that gives.
    #[inline]
    pub fn only_instruction(&self) -> Option<&Instruction> {
        let find = || {
            let is_work =
                |(_, one): &(_, &Instruction)| !matches!(one.operation, Operation::Release);
            let mut working = self.instructions.iter().enumerate().filter(is_work);
            let ((place, only), (_, last), None) =
                (working.next()?, working.next()?, working.next())
            else {
                return None;
            };
            (only.gives() && last.operands[0].is(only.to)).then_some(place)
        };
        self.instructions.get((*self.only.get_or_init(find))?)
    }

    /// Makes the instructions anew: `edit` is given each in turn, and adds what is to stand for it.
    pub fn edit(&mut self, mut edit: impl FnMut(usize, Instruction, &mut Vec<Instruction>)) {
        let old = std::mem::take(&mut self.instructions);
        let mut places = Vec::with_capacity(old.len());
        self.instructions.reserve(old.len());
        for (place, instruction) in old.into_iter().enumerate() {
            places.push(self.instructions.len());
            edit(place, instruction, &mut self.instructions);
        }
        for jump in self.instructions.iter_mut().filter(|instruction| instruction.jumps()) {
            jump.target = places[jump.target];
        }
        self.entries.iter_mut().flatten().for_each(|(start, _)| *start = places[*start]);
    }

    /// Whether it holds on to a verb or a modifier that has since lost its name.
    pub fn is_stale(&self, runtime: &Runtime) -> bool {
        let is_stale = |one: &Instruction| matches!(&one.operation, Operation::Reduce(it) if it.is_stale(runtime));
        self.assumptions.are_stale(runtime) || self.instructions.iter().any(is_stale)
    }

    /// The places at which running may start.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().flatten().map(|&(start, _)| start).chain([0])
    }
}
