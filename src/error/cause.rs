//! Why something failed.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use super::Class;
use crate::name::Name;
use crate::noun::{Kind, Noun};
use crate::source::Span;
use crate::vocabulary::{Control, Part};

/// The argument or operand at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// `x`
    Left,
    /// `y`
    Right,
    /// `x` and `y` together.
    Both,
    /// `u` or `m`
    LeftOperand,
    /// `v` or `n`
    RightOperand,
}

/// Why a sentence stopped. Each holds the facts that its message needs and no prose, and has one `Class`.
#[derive(Clone, Debug)]
pub enum Cause {
    // Computing.
    /// An argument is not what the primitive needs; `wanted` is a noun phrase.
    Unsuitable {
        class: Class,
        argument: Argument,
        wanted: &'static str,
    },
    /// Neither frame starts with the other.
    Disagreement {
        left: Vec<usize>,
        right: Vec<usize>,
    },
    /// The arguments must have equally many items.
    UnequalTallies {
        left: usize,
        right: usize,
    },
    /// The atoms of `found` are needed as another type, and some cannot be.
    Inconvertible {
        found: Noun,
        wanted: Kind,
    },
    /// An atom is needed, and `found` has a shape.
    NotAnAtom {
        found: Noun,
    },
    /// Atoms of these types cannot share an array.
    Mixed(Kind, Kind),
    OutOfRange {
        index: i64,
        length: usize,
    },
    /// A result has no value, as with `_ - _`.
    Indeterminate,
    /// The verb has no case for this many arguments.
    Valence {
        dyadic: bool,
    },
    /// An operand is the wrong part of speech.
    Operand {
        argument: Argument,
        found: Part,
        wanted: Part,
    },
    /// This verb, as it is displayed, has no inverse.
    NoInverse {
        verb: String,
    },
    /// This verb, as it is displayed, was inserted between no items, and has no identity element.
    NoIdentity {
        verb: String,
    },
    NotBuilt {
        feature: String,
    },

    // Reading.
    Spelling,
    OpenQuote,
    IllFormedNumber,
    IllFormedName {
        text: Vec<u8>,
    },
    /// A control word stands outside a definition.
    StrayControlWord,
    Control(ControlFault),
    /// The input ended inside a definition, which needs `closer`.
    Unclosed {
        closer: &'static str,
    },
    /// What was left when no rule of grammar applied. The part is `None` for punctuation.
    Syntax {
        fragments: Vec<(Option<Part>, Span)>,
    },

    // Names.
    Undefined(Name),
    /// A name that was one part of speech when it was used is now another.
    PartChanged {
        name: Name,
        was: Part,
        now: Part,
    },
    /// `=:` was used on a name that has a local value.
    Shadowed(Name),
    ReadOnly(Name),
    /// Several names were assigned a different number of values.
    UnequalAssignment {
        names: usize,
        values: usize,
    },
    /// The holder in `name__holder` is not the boxed name of a locale.
    NotALocale {
        holder: Name,
    },
    NoSuchLocale {
        name: String,
    },

    // Running.
    /// A verb's sentence gave this, not a noun.
    NounRequired {
        found: Part,
    },
    Assertion {
        found: Noun,
    },
    /// Raised by `13!:8`.
    Signalled {
        number: u8,
        message: Option<Vec<u8>>,
    },
    Throw,
    /// `Z:` is leaving the verbs of a fold, with this left argument.
    FoldSignal(i64),
    FoldLimit,
    NoResult,
    Exit(i32),

    // The machine.
    /// An array would have more atoms or axes than can be counted.
    TooLarge,
    /// This many bytes were asked for at once, or nothing if memory filled by degrees.
    OutOfMemory {
        bytes: Option<usize>,
    },
    /// An exact number would be too long to compute.
    TooManyDigits,
    /// Recursion, or nesting, went too deep.
    TooDeep,
    Interrupted,
    TimedOut,
    File {
        path: PathBuf,
        problem: Rc<io::Error>,
    },
    OutputFailed(Rc<io::Error>),
    /// jlite itself went wrong.
    Bug {
        message: String,
    },
}

/// What is wrong with the control structure of a definition.
#[derive(Clone, Debug)]
pub enum ControlFault {
    /// A word cannot stand here, inside the structure that `opener` starts, if there is one.
    Misplaced {
        word: Option<Control>,
        opener: Option<(Control, Span)>,
    },
    /// The definition ends before the structure that this word starts.
    NoEnd(Control),
    /// `break.` or `continue.` is in no loop.
    OutsideLoop,
    /// `for.`, `select.` or `assert.` has no sentence to work on.
    NoSentence,
    NoLabel(Name),
    RepeatedLabel(Name),
    /// A `goto_name.` leads into a structure from outside it.
    JumpInside(Name),
    /// A `try.` has no handler, or two of one sort.
    Handlers,
    /// `{{)` is not followed by the letter of a part of speech.
    UnknownLetter,
}

impl Cause {
    pub fn class(&self) -> Class {
        use Cause::*;
        match self {
            Unsuitable { class, .. } => *class,
            Disagreement { .. } | UnequalTallies { .. } | UnequalAssignment { .. } => Class::Length,
            Inconvertible { .. }
            | Mixed(..)
            | Operand { .. }
            | NoInverse { .. }
            | NoIdentity { .. } => Class::Domain,
            PartChanged { .. } | Shadowed(_) | NotALocale { .. } => Class::Domain,
            NotAnAtom { .. } => Class::Rank,
            OutOfRange { .. } => Class::Index,
            Indeterminate => Class::NotANumber,
            Valence { .. } => Class::Valence,
            NotBuilt { .. } => Class::Nonce,
            Spelling | StrayControlWord => Class::Spelling,
            OpenQuote => Class::OpenQuote,
            IllFormedNumber => Class::IllFormedNumber,
            IllFormedName { .. } => Class::IllFormedName,
            Control(_) | Unclosed { .. } => Class::Control,
            Syntax { .. } => Class::Syntax,
            Undefined(_) => Class::Value,
            ReadOnly(_) => Class::ReadOnly,
            NoSuchLocale { .. } => Class::Locale,
            NounRequired { .. } => Class::NounRequired,
            Assertion { .. } => Class::Assertion,
            Signalled { number, .. } => Class::from_number(*number).unwrap_or(Class::System),
            Throw => Class::UncaughtThrow,
            FoldSignal(_) | Exit(_) => Class::Stop,
            FoldLimit => Class::FoldLimit,
            NoResult => Class::NoResult,
            TooLarge => Class::Limit,
            OutOfMemory { .. } | TooManyDigits => Class::Memory,
            TooDeep => Class::Stack,
            Interrupted => Class::Break,
            TimedOut => Class::TimeLimit,
            File { problem, .. } => match problem.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::InvalidInput => Class::FileName,
                io::ErrorKind::StorageFull
                | io::ErrorKind::QuotaExceeded
                | io::ErrorKind::FileTooLarge => Class::Interface,
                _ => Class::FileAccess,
            },
            OutputFailed(_) => Class::Interface,
            Bug { .. } => Class::System,
        }
    }
}
