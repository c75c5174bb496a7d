//! What a verb does: a monad, a dyad, the ranks they work at.

use std::rc::Rc;

use super::{Runtime, Verb};
use crate::error::{Cause, Error, Result};
use crate::machine::eval::Program;
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

/// What a verb does. It must do what the verb's `Form` says, since inverses and the optimiser go by the form.
pub struct Action {
    pub(super) valences: Box<dyn Valences>,
    /// The ranks that `b. 0` reports, and that compositions take.
    pub(super) ranks: Ranks,
    /// The ranks of the cells that the valences are given.
    pub(super) cells: Ranks,
    pub(super) making: Making,
    /// Whether it changes the world, and so must not be tried on a cell of fill.
    pub(super) has_effects: bool,
    /// Whether it is known to have no effects, where its form cannot say so.
    pub(super) is_pure: bool,
    /// Whether its change of the current locale outlasts a call by name.
    pub(super) switches_locale: bool,
}

/// What the optimiser needs to know of a verb, beyond its form.
pub enum Making {
    AsWritten,
    /// It runs in another locale, so its form does not say what it does.
    Bound,
    /// The verbs of an agenda's gerund.
    Choices(Rc<[Verb]>),
    /// An explicit verb that has no operands.
    Definition(Rc<Program>),
}

/// A monad and a dyad, each for one cell.
pub(super) trait Valences {
    fn monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun>;
    fn dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun>;
}

impl<S, M, D> Valences for (S, M, D)
where
    M: Fn(&S, &mut Runtime, Noun) -> Result<Noun>,
    D: Fn(&S, &mut Runtime, Noun, Noun) -> Result<Noun>,
{
    fn monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        self.1(&self.0, runtime, y)
    }

    fn dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        self.2(&self.0, runtime, x, y)
    }
}

impl Action {
    /// A verb of infinite rank, whose monad and dyad share some state, such as its operands.
    pub fn new<S: 'static>(
        state: S,
        monad: impl Fn(&S, &mut Runtime, Noun) -> Result<Noun> + 'static,
        dyad: impl Fn(&S, &mut Runtime, Noun, Noun) -> Result<Noun> + 'static,
    ) -> Action {
        Action {
            valences: Box::new((state, monad, dyad)),
            ranks: Ranks::WHOLE,
            cells: Ranks::WHOLE,
            making: Making::AsWritten,
            has_effects: false,
            is_pure: false,
            switches_locale: false,
        }
    }

    /// Gives the verb these ranks. Its monad and dyad then get one cell at a time.
    pub fn ranked(self, ranks: Ranks) -> Action {
        Action { ranks, cells: ranks, ..self }
    }

    /// Says that the monad deals with frames itself, so that it gets its argument whole.
    pub fn whole_monad(self) -> Action {
        Action { cells: Ranks { monad: INFINITE, ..self.cells }, ..self }
    }

    /// Says that the dyad deals with frames itself, so that it gets its arguments whole.
    pub fn whole_dyad(self) -> Action {
        Action { cells: Ranks { left: INFINITE, right: INFINITE, ..self.cells }, ..self }
    }

    pub fn whole(self) -> Action {
        self.whole_monad().whole_dyad()
    }

    pub fn with_effects(self) -> Action {
        Action { has_effects: true, ..self }
    }

    pub fn pure(self) -> Action {
        Action { is_pure: true, ..self }
    }

    pub fn switching_locale(self) -> Action {
        Action { switches_locale: true, ..self }
    }

    pub fn made_of(self, making: Making) -> Action {
        Action { making, ..self }
    }
}

/// The monad of a verb that has none.
pub fn no_monad<S>(_: &S, _: &mut Runtime, y: Noun) -> Result<Noun> {
    Err(Error::from(Cause::Valence { dyadic: false }).given(None, &y))
}

/// The dyad of a verb that has none.
pub fn no_dyad<S>(_: &S, _: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
    Err(Error::from(Cause::Valence { dyadic: true }).given(Some(&x), &y))
}

/// One of a dyad's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}
