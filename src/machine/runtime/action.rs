//! What a verb does: a monad, a dyad, the ranks they work at, and perhaps a quicker way.

use super::{Formula, Runtime};
use crate::error::{Cause, Error, Result};
use crate::noun::Noun;
use crate::vocabulary::{INFINITE, Ranks};

/// What a verb does. It must do what the verb's `Form` says, since inverses and idioms go by the form.
pub struct Action {
    pub(super) valences: Box<dyn Valences>,
    /// The ranks that `b. 0` reports, and that compositions take.
    pub(super) ranks: Ranks,
    /// The ranks of the cells that the valences are given.
    pub(super) cells: Ranks,
    pub(super) shortcut: Option<Box<Shortcut>>,
    /// Makes the formula of the monad, or of the dyad, where that does not follow from the form.
    pub(super) formula: Option<Box<MakeFormula>>,
    /// Whether it changes the world, and so must not be tried on a cell of fill.
    pub(super) has_effects: bool,
    /// Whether its change of the current locale outlasts a call by name.
    pub(super) switches_locale: bool,
}

type MakeFormula = dyn Fn(&mut Runtime, bool) -> Option<Formula>;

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
            shortcut: None,
            formula: None,
            has_effects: false,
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

    pub fn switching_locale(self) -> Action {
        Action { switches_locale: true, ..self }
    }

    pub fn with_formula(
        self,
        make: impl Fn(&mut Runtime, bool) -> Option<Formula> + 'static,
    ) -> Action {
        Action { formula: Some(Box::new(make)), ..self }
    }

    pub fn with_shortcut(self, shortcut: Option<Shortcut>) -> Action {
        Action { shortcut: shortcut.map(Box::new).or(self.shortcut), ..self }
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

type Monad = Box<dyn Fn(&Noun) -> Result<Option<Noun>>>;
type Dyad = Box<dyn Fn(&Noun, &Noun) -> Result<Option<Noun>>>;
type Either = Box<dyn Fn(&mut Runtime, Option<&Noun>, &Noun) -> Result<Option<Noun>>>;
type Update = Box<dyn Fn(&mut Noun, &Noun) -> Result<bool>>;

/// A quicker way to a verb's result. It gets whole, dense arguments and has no effects, so it may
/// decline, or fail, at any point: the general path then gives the result or the error.
#[derive(Default)]
pub struct Shortcut {
    monad: Option<Monad>,
    dyad: Option<Dyad>,
    with_names: Option<Either>,
    pub(super) update: Option<(Side, Update)>,
    pub(super) is_essential: bool,
    pub(super) defines_rounding: bool,
}

impl Shortcut {
    pub fn monad(self, monad: impl Fn(&Noun) -> Result<Option<Noun>> + 'static) -> Shortcut {
        Shortcut { monad: Some(Box::new(monad)), ..self }
    }

    pub fn dyad(self, dyad: impl Fn(&Noun, &Noun) -> Result<Option<Noun>> + 'static) -> Shortcut {
        Shortcut { dyad: Some(Box::new(dyad)), ..self }
    }

    /// A way for both valences that needs to look names up or apply primitives. It is tried last.
    pub fn with_names(
        self,
        either: impl Fn(&mut Runtime, Option<&Noun>, &Noun) -> Result<Option<Noun>> + 'static,
    ) -> Shortcut {
        Shortcut { with_names: Some(Box::new(either)), ..self }
    }

    #[inline]
    pub(super) fn attempt(
        &self,
        runtime: &mut Runtime,
        x: Option<&Noun>,
        y: &Noun,
    ) -> Result<Option<Noun>> {
        let direct = match (x, &self.monad, &self.dyad) {
            (None, Some(monad), _) => monad(y)?,
            (Some(x), _, Some(dyad)) => dyad(x, y)?,
            _ => None,
        };
        match &self.with_names {
            Some(either) if direct.is_none() && runtime.takes_shortcuts() => either(runtime, x, y),
            _ => Ok(direct),
        }
    }

    /// A way to turn the argument on one side into the result, in place, given the other. It says
    /// whether it did, and must change nothing unless it does.
    pub fn update(
        self,
        side: Side,
        update: impl Fn(&mut Noun, &Noun) -> Result<bool> + 'static,
    ) -> Shortcut {
        Shortcut { update: Some((side, Box::new(update))), ..self }
    }

    /// This shortcut, with another's valences where it has none of its own.
    pub fn or(self, other: Shortcut) -> Shortcut {
        Shortcut {
            monad: self.monad.or(other.monad),
            dyad: self.dyad.or(other.dyad),
            with_names: self.with_names.or(other.with_names),
            update: self.update.or(other.update),
            is_essential: self.is_essential,
            defines_rounding: self.defines_rounding || other.defines_rounding,
        }
    }

    /// Marks a shortcut that J defines to give a better result, as `<.@%:` does on extended
    /// integers. It is taken even where shortcuts are off.
    pub fn essential(self) -> Shortcut {
        Shortcut { is_essential: true, ..self }
    }

    /// Marks a shortcut that adds or multiplies in an order of its own. Where the result is
    /// inexact it is the verb's result on every path, so that the last bits never depend on
    /// whether shortcuts are on, or on who is watching.
    pub fn defining_rounding(self) -> Shortcut {
        Shortcut { defines_rounding: true, ..self }
    }
}
