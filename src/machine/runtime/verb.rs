//! A verb, and how it is applied: by a quicker way if it has one, and else cell by cell.

use std::rc::{Rc, Weak};

use super::action::{Shortcut, Side};
use super::atoms::{on_scalar, on_scalars};
use super::short_lists::short_dyad;
use super::{Action, Backoff, Environment, Form, Formula, Runtime, Value};
use crate::array::agree;
use crate::error::{Error, Result, Site, Stage};
use crate::limits;
use crate::machine::primitives::idioms;
use crate::machine::primitives::sparse;
use crate::noun::{Kind, Noun, Scalar};
use crate::source::Span;
use crate::vocabulary::{Primitive, Ranks};

/// A `Form`, which is how it was written, and an `Action`, which is what it does. Neither changes once
/// it is made, and cloning it is cheap. It refers to other verbs by value or by name, and nothing in it
/// may hold it in turn, since the ring would never be freed.
#[derive(Clone)]
pub struct Verb(Rc<VerbNode>);

/// Tells one verb from all others, without keeping it alive.
pub struct VerbIdentity(Weak<VerbNode>);

struct VerbNode {
    form: Form,
    action: Action,
    /// The word that this verb is, or the modifier that made it.
    span: Option<Span>,
    height: usize,
    /// Whether there is a `$:` in it, not counting inside names.
    refers_to_itself: bool,
    /// Whether there is an explicit definition in it, not counting inside names.
    holds_definition: bool,
    /// The formulas of the monad and the dyad.
    backoffs: [Backoff; 2],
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
        let backoffs = Default::default();
        let holds_definition = form.holds_definition();
        let node =
            VerbNode { form, action, span, height, refers_to_itself, holds_definition, backoffs };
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

    pub fn has_shortcut(&self) -> bool {
        self.0.action.shortcut.is_some()
    }

    pub fn has_essential_shortcut(&self) -> bool {
        self.0.action.shortcut.as_ref().is_some_and(|shortcut| shortcut.is_essential)
    }

    /// Whether its form alone says what it does, as that of a verb bound to a locale does not.
    pub fn follows_form(&self) -> bool {
        self.0.action.formula.is_none()
    }

    /// Whether both are one and the same verb in memory.
    pub fn is(&self, other: &Verb) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn identity(&self) -> VerbIdentity {
        VerbIdentity(Rc::downgrade(&self.0))
    }

    pub fn has_identity(&self, identity: &VerbIdentity) -> bool {
        std::ptr::eq(Rc::as_ptr(&self.0), identity.0.as_ptr())
    }

    pub fn holds_definition(&self) -> bool {
        self.0.holds_definition
    }

    #[inline(always)]
    pub(super) fn switches_locale(&self) -> bool {
        self.0.action.switches_locale
    }

    pub(super) fn height(&self) -> usize {
        self.0.height
    }

    #[inline(always)]
    pub(super) fn backoff(&self, is_dyad: bool) -> &Backoff {
        &self.0.backoffs[usize::from(is_dyad)]
    }

    /// The formula of the monad or of the dyad, if it has one.
    #[inline(always)]
    pub fn formula(&self, runtime: &mut Runtime, is_dyad: bool) -> Option<&Formula> {
        self.backoff(is_dyad).formula(|| match &self.0.action.formula {
            Some(formula) => formula(runtime, is_dyad),
            None => idioms::formula(runtime, self, is_dyad),
        })
    }

    #[inline(always)]
    pub fn monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        match y.as_scalar().and_then(|y| self.on_scalars(runtime, false, y, y)) {
            Some(result) => Ok(result.into()),
            None => self.full_monad(runtime, y),
        }
    }

    #[inline(always)]
    pub fn dyad(&self, runtime: &mut Runtime, x: Noun, y: Noun) -> Result<Noun> {
        let both = x.as_scalar().zip(y.as_scalar());
        match both.and_then(|(x, y)| self.on_scalars(runtime, true, x, y)) {
            Some(result) => Ok(result.into()),
            None => self.full_dyad(runtime, x, y),
        }
    }

    #[inline(never)]
    fn on_scalars(
        &self,
        runtime: &mut Runtime,
        is_dyad: bool,
        x: Scalar,
        y: Scalar,
    ) -> Option<Scalar> {
        match (self.primitive(), self.backoff(is_dyad)) {
            _ if !runtime.takes_shortcuts() => None,
            (Some(primitive), _) if is_dyad => on_scalars(primitive, x, y),
            (Some(primitive), _) => on_scalar(primitive, y),
            (_, backoff) if backoff.is_due() => {
                let formula = self.formula(runtime, is_dyad);
                backoff.attempt(formula, runtime, &Environment::SENTENCE.inside(self, x, y))
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn full_monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        if !runtime.takes_shortcuts() {
            return runtime.observe(self, None, y);
        }
        self.unobserved_monad(runtime, y)
    }

    #[inline(never)]
    fn full_dyad(&self, runtime: &mut Runtime, mut x: Noun, mut y: Noun) -> Result<Noun> {
        if !runtime.takes_shortcuts() {
            return runtime.observe(self, Some(x), y);
        }
        if let Some(result) = self.primitive().and_then(|verb| short_dyad(verb, &mut x, &mut y)) {
            return Ok(result);
        }
        self.unobserved_dyad(runtime, x, y)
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

    /// The result with shortcuts off. It is still rounded as a shortcut rounds it, if that
    /// shortcut defines the rounding.
    pub(super) fn plainly(&self, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        let is_dense = !x.iter().chain([&y]).any(Noun::is_sparse);
        let rounded = match self.0.action.shortcut.as_deref() {
            Some(shortcut)
                if shortcut.defines_rounding && is_dense && !runtime.takes_shortcuts() =>
            {
                taken(shortcut.attempt(runtime, x.as_ref(), &y)).transpose()?
            }
            _ => None,
        };
        let is_inexact = |noun: &Noun| matches!(noun.kind(), Kind::Float | Kind::Complex);
        if let Some(rounded) = rounded.as_ref().filter(|noun| is_inexact(noun))
            && runtime.observer().is_none()
        {
            return Ok(rounded.clone());
        }
        let plain = match x {
            Some(x) => self.unobserved_dyad(runtime, x, y),
            None => self.unobserved_monad(runtime, y),
        };
        match (plain, rounded) {
            (Ok(plain), Some(rounded)) if is_inexact(&plain) || is_inexact(&rounded) => Ok(rounded),
            (Err(error), Some(rounded)) if error.is_computational() && is_inexact(&rounded) => {
                Ok(rounded)
            }
            (plain, _) => plain,
        }
    }

    #[inline(always)]
    fn unobserved_monad(&self, runtime: &mut Runtime, y: Noun) -> Result<Noun> {
        let result = if y.is_sparse() {
            sparse::apply(runtime, self, None, y)
        } else if let Some(shortcut) = self.shortcut(runtime)
            && let Some(result) = taken(shortcut.attempt(runtime, None, &y))
        {
            result
        } else {
            self.general_monad(runtime, y)
        };
        result.map_err(|error| self.blame(error, Stage::Monad))
    }

    #[inline(always)]
    fn unobserved_dyad(&self, runtime: &mut Runtime, mut x: Noun, mut y: Noun) -> Result<Noun> {
        let result = if x.is_sparse() || y.is_sparse() {
            sparse::apply(runtime, self, Some(x), y)
        } else if let Some(shortcut) = self.shortcut(runtime) {
            if self.update(Side::Left, &mut x, &y) {
                return Ok(x);
            } else if self.update(Side::Right, &mut y, &x) {
                return Ok(y);
            }
            match taken(shortcut.attempt(runtime, Some(&x), &y)) {
                Some(result) => result,
                None => self.general_dyad(runtime, x, y),
            }
        } else {
            self.general_dyad(runtime, x, y)
        };
        result.map_err(|error| self.blame(error, Stage::Dyad))
    }

    /// The monad on each cell, with no shortcut and no regard for sparseness.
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

    /// The dyad on each pair of cells, with no shortcut and no regard for sparseness.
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

    /// Tries to turn the dyad's argument on one side into its result, in place.
    #[inline(always)]
    pub fn update(&self, side: Side, target: &mut Noun, other: &Noun) -> bool {
        match self.0.action.shortcut.as_deref() {
            Some(Shortcut { update: Some((updated, update)), .. }) if *updated == side => {
                !other.is_sparse() && update(target, other).unwrap_or(false)
            }
            _ => false,
        }
    }

    #[inline(always)]
    fn shortcut(&self, runtime: &Runtime) -> Option<&Shortcut> {
        self.0
            .action
            .shortcut
            .as_deref()
            .filter(|shortcut| shortcut.is_essential || runtime.takes_shortcuts())
    }

    #[cold]
    fn blame(&self, error: Error, stage: Stage) -> Error {
        let primitive =
            self.primitive().or_else(|| self.form().derivation().map(|(modifier, ..)| modifier));
        error.blame(Site { primitive, span: self.0.span.clone(), stage })
    }
}

/// What a shortcut came to, unless the general path must run.
#[inline]
fn taken(outcome: Result<Option<Noun>>) -> Option<Result<Noun>> {
    match outcome {
        Err(error) if error.is_computational() => None,
        outcome => outcome.transpose(),
    }
}
