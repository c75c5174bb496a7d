//! What is known of a primitive verb in one valence. `records.rs` has one for each.

use crate::array::Cells;
use crate::error::Result;
use crate::kernels::atomic::Operation;
use crate::machine::runtime::{Action, Effects, Runtime};
use crate::noun::Noun;
use crate::vocabulary::Ranks;

#[derive(Clone, Copy)]
pub struct Record<Function, OnCells> {
    pub function: Function,
    /// Whether the function deals with frames itself, and so gets its arguments whole.
    pub is_whole: bool,
    pub effects: Effects,
    pub lifting: Lifting<OnCells>,
    /// The rules for each type, if it is an atomic dyad that has them.
    pub operation: Option<&'static Operation>,
}

pub type MonadRecord = Record<Monad, fn(Cells) -> Result<Option<Noun>>>;
pub type DyadRecord = Record<Dyad, fn(Cells, Cells) -> Result<Option<Noun>>>;

/// How a verb is applied to many cells at once.
#[derive(Clone, Copy)]
pub enum Lifting<OnCells> {
    OneByOne,
    /// It turns atoms into atoms, so frames are all one to it.
    Atomwise,
    /// By this function. The shape of a result follows from the shapes of the cells.
    Alike(OnCells),
    /// By this function, which fills, so nothing can go on from its results cell by cell.
    Ragged(OnCells),
}

/// A monad that reads its argument, takes it and may reuse its buffer, or needs the runtime.
#[derive(Clone, Copy)]
pub enum Monad {
    Reads(fn(&Noun) -> Result<Noun>),
    Takes(fn(Noun) -> Result<Noun>),
    Asks(fn(&mut Runtime, &Noun) -> Result<Noun>),
}

#[derive(Clone, Copy)]
pub enum Dyad {
    Reads(fn(&Noun, &Noun) -> Result<Noun>),
    Takes(fn(Noun, Noun) -> Result<Noun>),
    Asks(fn(&mut Runtime, &Noun, &Noun) -> Result<Noun>),
    Atomic(&'static Operation),
}

impl<Function, OnCells> Record<Function, OnCells> {
    fn new(function: Function) -> Self {
        let (effects, lifting) = (Effects::None, Lifting::OneByOne);
        Record { function, is_whole: false, effects, lifting, operation: None }
    }

    pub fn whole(self) -> Self {
        Record { is_whole: true, ..self }
    }

    pub fn having(self, effects: Effects) -> Self {
        Record { effects, ..self }
    }

    pub fn atomwise(self) -> Self {
        Record { lifting: Lifting::Atomwise, ..self.whole() }
    }

    pub fn alike(self, on_cells: OnCells) -> Self {
        Record { lifting: Lifting::Alike(on_cells), ..self }
    }

    pub fn ragged(self, on_cells: OnCells) -> Self {
        Record { lifting: Lifting::Ragged(on_cells), ..self }
    }
}

impl DyadRecord {
    /// An atomic dyad that has a case of its own, to try before its rules.
    pub fn through(self, function: fn(Noun, Noun) -> Result<Noun>) -> Self {
        Record { function: Dyad::Takes(function), ..self }
    }
}

pub mod monads {
    use super::*;

    pub fn reads(function: fn(&Noun) -> Result<Noun>) -> MonadRecord {
        Record::new(Monad::Reads(function))
    }

    pub fn takes(function: fn(Noun) -> Result<Noun>) -> MonadRecord {
        Record::new(Monad::Takes(function))
    }

    pub fn atomwise(function: fn(Noun) -> Result<Noun>) -> MonadRecord {
        takes(function).atomwise()
    }

    pub fn asks(
        function: fn(&mut Runtime, &Noun) -> Result<Noun>,
        effects: Effects,
    ) -> MonadRecord {
        Record::new(Monad::Asks(function)).having(effects)
    }
}

pub mod dyads {
    use super::*;

    pub fn reads(function: fn(&Noun, &Noun) -> Result<Noun>) -> DyadRecord {
        Record::new(Dyad::Reads(function))
    }

    pub fn takes(function: fn(Noun, Noun) -> Result<Noun>) -> DyadRecord {
        Record::new(Dyad::Takes(function))
    }

    pub fn atomic(operation: &'static Operation) -> DyadRecord {
        Record { operation: Some(operation), ..Record::new(Dyad::Atomic(operation)).atomwise() }
    }

    pub fn asks(
        function: fn(&mut Runtime, &Noun, &Noun) -> Result<Noun>,
        effects: Effects,
    ) -> DyadRecord {
        Record::new(Dyad::Asks(function)).having(effects)
    }
}

/// What a primitive with these records does. One that takes its arguments notes them in an error itself.
pub fn action(ranks: Ranks, monad: MonadRecord, dyad: DyadRecord) -> Action {
    let action = Action::new(
        (monad.function, dyad.function),
        |(monad, _), runtime, y| match monad {
            Monad::Reads(reads) => reads(&y).map_err(|error| error.given(None, &y)),
            Monad::Takes(takes) => takes(y),
            Monad::Asks(asks) => asks(runtime, &y).map_err(|error| error.given(None, &y)),
        },
        |(_, dyad), runtime, x, y| match dyad {
            Dyad::Reads(reads) => reads(&x, &y).map_err(|error| error.given(Some(&x), &y)),
            Dyad::Takes(takes) => takes(x, y),
            Dyad::Asks(asks) => asks(runtime, &x, &y).map_err(|error| error.given(Some(&x), &y)),
            Dyad::Atomic(operation) => operation.dyad(x, y),
        },
    );
    let action = action.ranked(ranks);
    let action = if monad.is_whole { action.whole_monad() } else { action };
    if dyad.is_whole { action.whole_dyad() } else { action }
}
