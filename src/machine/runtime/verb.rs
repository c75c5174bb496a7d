//! A verb, and how it is applied: by its optimised code if it has some, and else cell by cell.

use std::rc::Rc;

use super::{Action, Effects, Form, Making, Runtime, Side, Value};
use crate::array::agree;
use crate::error::{Error, Result, Site, Stage};
use crate::limits;
use crate::machine::eval::body::Body;
use crate::machine::optimise::{self, Cache, Holder};
use crate::machine::primitives::exact::{self, Exact};
use crate::machine::primitives::modifiers::amend::is_gerund;
use crate::machine::primitives::sparse;
use crate::machine::primitives::verbs::{join, replace};
use crate::noun::{Kind, Noun};
use crate::source::Span;
use crate::vocabulary::{Primitive, Ranks};

/// A `Form`, which is how it was written, and an `Action`, which is what it does. Neither changes once
/// it is made, and cloning it is cheap. It refers to other verbs by value or by name, and nothing in it
/// may hold it in turn, since the ring would never be freed.
#[derive(Clone)]
pub struct Verb(Rc<VerbNode>);

struct VerbNode {
    form: Form,
    action: Action,
    exact: Option<Exact>,
    /// The word that this verb is, or the modifier that made it.
    span: Option<Span>,
    height: usize,
    effects: Effects,
    /// Whether there is a `$:` in it, not counting inside names.
    refers_to_itself: bool,
    /// The optimised code of the monad and of the dyad.
    caches: [Cache; 2],
}

impl Holder for VerbNode {
    fn caches(&self) -> &[Cache] {
        &self.caches
    }
}

impl Verb {
    pub fn new(form: Form, action: Action, span: Option<Span>) -> Result<Verb> {
        let height = form.height()?;
        let refers_to_itself = form.primitive() == Some(Primitive::SelfReference)
            || form.parts().any(|part| match part {
                Value::Verb(verb) => verb.0.refers_to_itself,
                // It may be a gerund, and looking inside would cost more than being wrong.
                other => other.as_noun().is_some_and(Noun::has_boxes),
            });
        let (exact, effects) = match action.making {
            Making::Bound => (None, Effects::Names),
            _ if action.is_pure => (None, Effects::None),
            _ => (exact::recognise(&form), form.effects()),
        };
        let caches = [false, true].map(|is_dyad| Cache::for_verb(&form, is_dyad));
        let node =
            VerbNode { form, action, exact, span, height, effects, refers_to_itself, caches };
        Ok(Verb(Rc::new(node)))
    }

    #[inline]
    pub fn form(&self) -> &Form {
        &self.0.form
    }

    /// The primitive that this is, if it is one.
    #[inline]
    pub fn primitive(&self) -> Option<Primitive> {
        self.form().primitive()
    }

    #[inline]
    pub fn ranks(&self) -> Ranks {
        self.0.action.ranks
    }

    pub fn span(&self) -> Option<&Span> {
        self.0.span.as_ref()
    }

    #[inline(always)]
    pub fn making(&self) -> &Making {
        &self.0.action.making
    }

    /// Whether it is a definition, with this body for this valence.
    #[inline(always)]
    pub fn is_defined_by(&self, body: &Body, is_dyad: bool) -> bool {
        let Making::Definition(program) = self.making() else { return false };
        program.body(is_dyad).is_some_and(|own| std::ptr::eq(&**own, body))
    }

    /// Whether J gives it a better result than its parts would.
    pub fn is_exact(&self) -> bool {
        self.0.exact.is_some()
    }

    /// What it may do, whatever the names in it stand for.
    pub fn effects(&self) -> Effects {
        self.0.effects
    }

    /// Whether it need not be run again on arguments that it has been given.
    pub fn is_pure(&self) -> bool {
        self.0.effects == Effects::None
    }

    /// Whether both are one and the same verb in memory.
    pub fn is(&self, other: &Verb) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    #[inline(always)]
    pub fn cache(&self, is_dyad: bool) -> &Cache {
        &self.0.caches[usize::from(is_dyad)]
    }

    pub fn holder(&self) -> Rc<dyn Holder> {
        self.0.clone()
    }

    #[inline(always)]
    pub(super) fn switches_locale(&self) -> bool {
        self.0.action.switches_locale
    }

    pub(super) fn height(&self) -> usize {
        self.0.height
    }

    #[inline(never)]
    pub fn monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        if !runtime.is_optimising() {
            runtime.observe(self, None, y)
        } else if self.cache(false).is_idle() {
            self.plain_monad(runtime, y)
        } else {
            optimise::apply(runtime, self, None, y)
        }
    }

    #[inline(never)]
    pub fn dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        if !runtime.is_optimising() {
            runtime.observe(self, Some(x), y)
        } else if self.cache(true).is_idle() {
            self.plain_dyad(runtime, x, y)
        } else {
            optimise::apply(runtime, self, Some(x), y)
        }
    }

    /// The monad, or the dyad if there is an `x`.
    #[inline(always)]
    pub fn apply(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        match x {
            Some(x) => self.dyad(runtime, x, y),
            None => self.monad(runtime, y),
        }
    }

    /// Applies the verb as a sentence or a name does: as the whole verb that `$:` stands for.
    #[inline(always)]
    pub fn run(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        if !self.0.refers_to_itself {
            return self.apply(runtime, x, y);
        }
        self.run_as_self(runtime, x, y)
    }

    fn run_as_self(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        let outer = runtime.running.replace(self.clone());
        let result = self.apply(runtime, x, y);
        runtime.running = outer;
        result
    }

    /// The result with the optimiser off. It is still rounded as a rewrite rounds it, if that
    /// rewrite defines the rounding.
    pub(super) fn literally(
        &self,
        runtime: &mut Runtime,
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Noun> {
        let rounded = taken(optimise::rounded(runtime, self, x.as_ref(), &y)).transpose()?;
        let is_inexact = |noun: &Noun| matches!(noun.kind(), Kind::Float | Kind::Complex);
        if let Some(rounded) = rounded.as_ref().filter(|noun| is_inexact(noun))
            && runtime.observer().is_none()
            && runtime.stepper.is_none()
        {
            return Ok(rounded.clone());
        }
        match (self.plain(runtime, x, y), rounded) {
            (Ok(plain), Some(rounded)) if is_inexact(&plain) || is_inexact(&rounded) => Ok(rounded),
            (Err(error), Some(rounded)) if error.is_computational() && is_inexact(&rounded) => {
                Ok(rounded)
            }
            (plain, _) => plain,
        }
    }

    /// The result by the verb's action, and not by its own optimised code.
    #[inline(never)]
    pub fn plain(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        match x {
            Some(x) => self.plain_dyad(runtime, x, y),
            None => self.plain_monad(runtime, y),
        }
    }

    #[inline(always)]
    fn plain_monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        let result = match &self.0.exact {
            _ if y.is_sparse() => sparse::apply(runtime, self, None, y),
            Some(exact) if let Some(result) = taken(exact(None, &y)) => result,
            _ => self.general_monad(runtime, y),
        };
        result.map_err(|error| self.blame(error, false))
    }

    #[inline(always)]
    fn plain_dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        let result = match &self.0.exact {
            _ if x.is_sparse() || y.is_sparse() => sparse::apply(runtime, self, Some(x), y),
            Some(exact) if let Some(result) = taken(exact(Some(&x), &y)) => result,
            _ => self.general_dyad(runtime, x, y),
        };
        result.map_err(|error| self.blame(error, true))
    }

    /// The monad on each cell, with no regard for sparseness.
    #[inline(always)]
    pub fn general_monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        if limits::is_stack_low() {
            return self.on_more_stack(runtime, None, y);
        }
        self.ranked_monad(runtime, y)
    }

    #[cold]
    #[inline(never)]
    fn on_more_stack(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        limits::deeper(|| match x {
            Some(x) => self.ranked_dyad(runtime, x, y),
            None => self.ranked_monad(runtime, y),
        })
    }

    #[inline(always)]
    fn ranked_monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        let Action { valences, cells, .. } = &self.0.action;
        if y.rank() <= cells.monad {
            return valences.monad(runtime, y);
        }
        self.on_cells(runtime, y)
    }

    #[inline(never)]
    fn on_cells(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        let Action { valences, cells, has_effects, .. } = &self.0.action;
        let frame = y.split_shape(cells.monad).0;
        if *has_effects && frame.contains(&0) {
            return Noun::of_fill(Kind::Boolean, frame);
        }
        self.traversal(None, &y).cells(&y, cells.monad, &mut |cell| {
            runtime.on_cell(None, cell, |runtime, _, y| valences.monad(runtime, y))
        })
    }

    /// The dyad on each pair of cells, with no regard for sparseness.
    #[inline(always)]
    pub fn general_dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        if limits::is_stack_low() {
            return self.on_more_stack(runtime, Some(x), y);
        }
        self.ranked_dyad(runtime, x, y)
    }

    #[inline(always)]
    fn ranked_dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        let Action { valences, cells, .. } = &self.0.action;
        if x.rank() <= cells.left && y.rank() <= cells.right {
            return valences.dyad(runtime, x, y);
        }
        self.on_cell_pairs(runtime, x, y)
    }

    #[inline(never)]
    fn on_cell_pairs(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        let Action { valences, cells, has_effects, .. } = &self.0.action;
        if *has_effects
            && let Ok(frame) = agree(x.split_shape(cells.left).0, y.split_shape(cells.right).0)
            && frame.contains(&0)
        {
            return Noun::of_fill(Kind::Boolean, frame);
        }
        self.traversal(Some(&x), &y).cell_pairs((&x, cells.left), (&y, cells.right), &mut |x, y| {
            runtime.on_cell(Some(x), y, |runtime, x, y| {
                valences.dyad(runtime, x.unwrap_or_default(), y)
            })
        })
    }

    /// The side whose argument the dyad can turn into its result, in place.
    pub fn updated_side(&self) -> Option<Side> {
        match self.form().derivation() {
            Some((Primitive::Amend, Value::Noun(m), _)) if !is_gerund(m) => Some(Side::Right),
            _ => (self.primitive() == Some(Primitive::Append)).then_some(Side::Left),
        }
    }

    /// Tries to do so, and says whether it did. It changes nothing unless it does.
    pub fn update(&self, target: &mut Noun, other: &Noun) -> bool {
        let outcome = match self.form().derivation() {
            _ if other.is_sparse() => return false,
            Some((_, Value::Noun(m), _)) => replace::replace_in_place(other, m, target),
            _ => join::append_in_place(target, other),
        };
        outcome.unwrap_or(false)
    }

    /// Records in an error that this verb failed, unless one inside it did.
    #[cold]
    pub fn blame(&self, error: Error, is_dyad: bool) -> Error {
        let primitive =
            self.primitive().or_else(|| self.form().derivation().map(|(modifier, ..)| modifier));
        let stage = if is_dyad { Stage::Dyad } else { Stage::Monad };
        error.blame(Site { primitive, span: self.0.span.clone(), stage })
    }
}

/// What a quicker way came to, unless the general path must run.
#[inline]
pub fn taken(outcome: Result<Option<Noun>>) -> Option<Result<Noun>> {
    match outcome {
        Err(error) if error.is_computational() => None,
        outcome => outcome.transpose(),
    }
}
