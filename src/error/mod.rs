//! Errors as data: a class, a cause, and where it happened. `tools` finds the words.

mod cause;
mod class;

pub use cause::{Argument, Cause, ControlFault};
pub use class::Class;

use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::Primitive;

/// The result of anything in jlite that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// One pointer wide, so that a `Result<Noun>` is no bigger than a noun.
#[derive(Clone, Debug)]
pub struct Error(Box<Facts>);

/// All that is known of an error. It is filled in on the way out, and the innermost fact wins.
#[derive(Clone, Debug)]
pub struct Facts {
    pub cause: Cause,
    /// The innermost word or verb that failed.
    pub site: Option<Site>,
    /// What that verb was given, unless it had already used it up.
    pub arguments: Option<Arguments>,
    /// The sentences and named verbs that the error came out of, innermost first.
    pub trail: Vec<Crumb>,
    /// How many crumbs were dropped from the middle of a long trail.
    pub omitted: usize,
    /// How many calls of the user's definitions it has come out of.
    pub definitions: usize,
    /// Whether any of those ran as optimised code, which keeps only the names that it needs.
    pub was_optimised: bool,
}

/// The word that failed.
#[derive(Clone, Debug)]
pub struct Site {
    /// The primitive itself, or the modifier that made the verb.
    pub primitive: Option<Primitive>,
    pub span: Option<Span>,
    pub stage: Stage,
}

/// What was being done with the word that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Reading it, looking it up or assigning to it.
    Word,
    /// Applying a modifier to its operands.
    Deriving,
    Monad,
    Dyad,
}

/// The nouns that a failing verb was given.
#[derive(Clone, Debug)]
pub struct Arguments {
    pub left: Option<Noun>,
    pub right: Noun,
}

/// A sentence or a named verb that an error passed through.
#[derive(Clone, Debug)]
pub enum Crumb {
    Sentence(Span),
    Call { name: Name, span: Option<Span> },
}

/// A trail keeps this many crumbs from each end.
const TRAIL_END: usize = 12;

impl Error {
    /// An argument is of the wrong type or has the wrong values. `wanted` completes the sentence
    /// "The left argument must be ...", as it does for the four that follow.
    #[cold]
    pub fn domain(argument: Argument, wanted: &'static str) -> Error {
        Cause::Unsuitable { class: Class::Domain, argument, wanted }.into()
    }

    #[cold]
    pub fn length(argument: Argument, wanted: &'static str) -> Error {
        Cause::Unsuitable { class: Class::Length, argument, wanted }.into()
    }

    #[cold]
    pub fn rank(argument: Argument, wanted: &'static str) -> Error {
        Cause::Unsuitable { class: Class::Rank, argument, wanted }.into()
    }

    #[cold]
    pub fn index(argument: Argument, wanted: &'static str) -> Error {
        Cause::Unsuitable { class: Class::Index, argument, wanted }.into()
    }

    #[cold]
    pub fn limit(argument: Argument, wanted: &'static str) -> Error {
        Cause::Unsuitable { class: Class::Limit, argument, wanted }.into()
    }

    /// Something that J has and jlite does not.
    #[cold]
    pub fn nonce(feature: impl Into<String>) -> Error {
        Cause::NotBuilt { feature: feature.into() }.into()
    }

    pub fn facts(&self) -> &Facts {
        &self.0
    }

    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub fn class(&self) -> Class {
        self.0.cause.class()
    }

    /// Whether `catch.` and `::` may handle this.
    pub fn is_catchable(&self) -> bool {
        use Cause::{Exit, FoldSignal, Interrupted, OutputFailed, Throw, TimedOut};
        !matches!(
            self.cause(),
            Exit(_) | FoldSignal(_) | Interrupted | OutputFailed(_) | Throw | TimedOut
        )
    }

    /// Whether this only says that a verb cannot compute on its arguments. Such an error counts
    /// for nothing on a cell of fill.
    pub fn is_computational(&self) -> bool {
        use Class::{Control, Memory, Nonce, Spelling, Stack, Syntax, Valence, Value};
        self.is_catchable()
            && !matches!(
                self.class(),
                Control | Memory | Nonce | Spelling | Stack | Syntax | Valence | Value
            )
    }

    /// Records the word at fault, unless a place is known already.
    #[cold]
    pub fn at(self, span: &Span) -> Error {
        self.blame(Site { primitive: None, span: Some(span.clone()), stage: Stage::Word })
    }

    /// Records what failed, unless that is known already.
    #[cold]
    pub fn blame(mut self, site: Site) -> Error {
        self.0.site.get_or_insert(site);
        self
    }

    /// Records the arguments of the verb that is failing, unless the fault lies deeper.
    #[cold]
    pub fn given(mut self, left: Option<&Noun>, right: &Noun) -> Error {
        if self.0.site.is_none() {
            self.0.arguments = Some(Arguments { left: left.cloned(), right: right.clone() });
        }
        self
    }

    #[cold]
    pub fn leaving_definition(mut self) -> Error {
        self.0.definitions += 1;
        self
    }

    #[cold]
    pub fn leaving_optimised(mut self) -> Error {
        self.0.was_optimised = true;
        self
    }

    /// Records a sentence or a named verb that the error is leaving.
    #[cold]
    pub fn leaving(mut self, crumb: Crumb) -> Error {
        if self.0.trail.len() == 2 * TRAIL_END {
            self.0.trail.remove(TRAIL_END);
            self.0.omitted += 1;
        }
        self.0.trail.push(crumb);
        self
    }
}

impl From<Cause> for Error {
    #[cold]
    fn from(cause: Cause) -> Error {
        Error(Box::new(Facts {
            cause,
            site: None,
            arguments: None,
            trail: Vec::new(),
            omitted: 0,
            definitions: 0,
            was_optimised: false,
        }))
    }
}
