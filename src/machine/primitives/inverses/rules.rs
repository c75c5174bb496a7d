//! How the inverse of a compound follows from the inverses of its parts.

use super::table::Bound;
use super::{dyads, table};
use crate::error::{Argument, Cause, Crumb, Error, Result};
use crate::limits;
use crate::machine::primitives::modifiers::fix::fix;
use crate::machine::primitives::modifiers::trains::train;
use crate::machine::primitives::phrases;
use crate::machine::representation;
use crate::machine::runtime::{Action, Form, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::Ranks;

/// One attempt to find an inverse.
pub struct Search<'a> {
    runtime: &'a mut Runtime,
    /// Whether what was found rests on the present value of a name.
    pub met_name: bool,
}

impl Search<'_> {
    pub fn new(runtime: &mut Runtime) -> Search<'_> {
        Search { runtime, met_name: false }
    }

    /// The inverse of a monad.
    pub fn invert(&mut self, verb: &Verb) -> Result<Verb> {
        let verb = self.resolve(verb)?;
        let found = match verb.form() {
            Form::Primitive(primitive) => self.phrase(table::monad(*primitive))?,
            Form::Train(tines) => self.invert_fork(tines)?,
            _ => self.invert_derived(&verb)?,
        };
        found.ok_or_else(|| no_inverse(&verb))
    }

    fn invert_derived(&mut self, verb: &Verb) -> Result<Option<Verb>> {
        use Value::{Noun as N, Verb as V};
        let Some(derivation) = verb.form().derivation() else { return Ok(None) };
        Ok(Some(match derivation {
            (Obverse, u, Some(v)) => self.derive(v.clone(), Obverse, u.clone())?,
            (Compose, N(m), Some(V(v))) => self.invert_bond(m, Bound::Left, v)?,
            (Compose, V(u), Some(N(n))) => self.invert_bond(n, Bound::Right, u)?,
            (modifier @ (Atop | Compose | At | Appose), V(u), Some(V(v))) => {
                let (first, second) = (self.invert(u)?, self.invert(v)?);
                let modifier = if matches!(modifier, Atop | Compose) { Atop } else { At };
                self.derive(second, modifier, first)?
            }
            (modifier @ (Under | UnderWhole | Rank), V(u), Some(v)) => {
                let inverse = self.invert(u)?;
                self.derive(inverse, modifier, v.clone())?
            }
            (Power, V(u), Some(N(n))) if n.kind().is_numeric() => {
                let count = n.integer()?;
                match count {
                    ..0 => self.derive(u.clone(), Power, Noun::atom(count.saturating_neg()))?,
                    _ => {
                        let inverse = self.invert(u)?;
                        self.derive(inverse, Power, n.clone())?
                    }
                }
            }
            (Fit, V(u), _) if u.primitive() == Some(Exact) => self.invert(u)?,
            (Foreign, ..) => {
                return self.phrase(foreign(verb).and_then(|both| table::foreign(both, false)));
            }
            (_, V(_), None) => return self.invert_modified(verb),
            _ => return Ok(None),
        }))
    }

    /// A primitive under adverbs, such as `+/\`.
    fn invert_modified(&mut self, verb: &Verb) -> Result<Option<Verb>> {
        let (mut core, mut adverbs) = (verb.clone(), Vec::new());
        while adverbs.len() < 2
            && let Some((adverb, Value::Verb(u), None)) = core.form().derivation()
        {
            adverbs.insert(0, adverb);
            core = self.resolve(u)?;
        }
        self.phrase(core.primitive().and_then(|primitive| table::modified(primitive, &adverbs)))
    }

    /// A fork can be undone if it is capped, or if one of its outer tines is constant.
    fn invert_fork(&mut self, tines: &[Value]) -> Result<Option<Verb>> {
        let [f, Value::Verb(g), h] = tines else { return Ok(None) };
        let (first, varying) = if f.primitive() == Some(Cap) {
            (self.invert(g)?, h)
        } else if let Some(m) = self.constant(f)? {
            (self.invert_bond(&m, Bound::Left, g)?, h)
        } else if let Some(n) = self.constant(h)? {
            (self.invert_bond(&n, Bound::Right, g)?, f)
        } else {
            return Ok(None);
        };
        let first = match first.form().derivation() {
            Some((Compose, m @ Value::Noun(_), Some(v))) if f.primitive() != Some(Cap) => {
                self.fork([m.clone(), v.clone(), self.runtime.primitive(Right)?])?
            }
            _ => first,
        };
        if varying.primitive() == Some(Right) {
            return Ok(Some(first));
        }
        let second = self.invert(&varying.verb(Argument::LeftOperand)?)?;
        self.chain(second.into(), first).map(Some)
    }

    /// `[: second first`, as one long train where `second` is a fork that only passes results left.
    fn chain(&mut self, second: Value, first: Verb) -> Result<Verb> {
        limits::descend()?;
        if second.primitive() == Some(Right) {
            return Ok(first);
        }
        if let Some(Form::Train(tines)) = second.form()
            && let [f, g, h] = &tines[..]
            && (f.as_noun().is_some() || f.primitive() == Some(Cap))
        {
            let rest = self.chain(h.clone(), first)?;
            return self.fork([f.clone(), g.clone(), rest.into()]);
        }
        self.fork([self.runtime.primitive(Cap)?, second, first.into()])
    }

    /// The noun that a tine always gives, if it is written as a constant or as a fork of such.
    fn constant(&mut self, tine: &Value) -> Result<Option<Noun>> {
        let Value::Verb(tine) = tine else { return Ok(tine.as_noun().cloned()) };
        let tine = self.resolve(tine)?;
        if let Form::Train(tines) = tine.form()
            && let [f, Value::Verb(g), h] = &tines[..]
        {
            let Some((m, n)) = self.constant(f)?.zip(self.constant(h)?) else { return Ok(None) };
            self.met_name |= !g.is_pure();
            return self.runtime.unwatched(|runtime| g.dyad(runtime, m, n)).map(Some);
        }
        match tine.form().derivation() {
            Some((Rank, m, _)) if tine.ranks() == Ranks::WHOLE => Ok(m.as_noun().cloned()),
            _ if matches!(tine.primitive(), Some(Constant(_))) => {
                self.runtime.unwatched(|runtime| tine.monad(runtime, Noun::empty())).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The inverse of a dyad with a noun bound to one side.
    pub fn invert_bond(&mut self, m: &Noun, side: Bound, verb: &Verb) -> Result<Verb> {
        let verb = &self.resolve(verb)?;
        let other_side = if side == Bound::Left { Bound::Right } else { Bound::Left };
        let text = match verb.form().derivation() {
            Some((Reflex, Value::Verb(u), _)) => return self.invert_bond(m, other_side, u),
            Some((Rank, Value::Verb(u), _)) if u.ranks() == verb.ranks() => {
                return self.invert_bond(m, side, u);
            }
            Some((Rank, u, _))
                if side == Bound::Right
                    && u.primitive() == Some(Integers)
                    && (verb.ranks().left, verb.ranks().right) == (1, 1)
                    && m.as_integer() == Some(1) =>
            {
                Some(table::ROWS_WITH_ONE)
            }
            Some((Obverse, _, Some(v))) if side == Bound::Right => {
                return self.derive(v.clone(), Compose, m.clone());
            }
            Some((Fit, Value::Verb(u), _)) if u.primitive() == Some(Exact) => {
                return self.invert_bond(m, side, u);
            }
            Some((Prefix, u, _))
                if side == Bound::Left
                    && matches!(u.primitive(), Some(Left | Right))
                    && m.as_integer().is_some_and(|length| length < 0) =>
            {
                Some(",/")
            }
            Some((Bitwise, Value::Noun(number), _)) => {
                number.integer().ok().and_then(|number| table::bitwise(number, side))
            }
            Some((Foreign, ..)) if side == Bound::Left => {
                foreign(verb).and_then(|numbers| table::foreign(numbers, true))
            }
            _ if is_matrix_product(verb) => Some(table::matrix_product(side)),
            _ => verb.primitive().and_then(|primitive| table::bond(primitive, side, m)),
        };
        if let Some(text) = text {
            return phrases::verb_with(self.runtime, text, m.clone().into());
        }
        let (left, right): (Value, Value) = match side {
            Bound::Left => match self.invert_dyad(verb)? {
                Some(inverse) => return self.derive(m.clone(), Compose, inverse),
                None => (m.clone().into(), verb.clone().into()),
            },
            Bound::Right => (verb.clone().into(), m.clone().into()),
        };
        Err(no_inverse(&self.derive(left, Compose, right)?))
    }

    /// The dyad that undoes this one when it has the same left argument, if there is such a verb.
    pub fn invert_dyad(&mut self, verb: &Verb) -> Result<Option<Verb>> {
        let verb = &self.resolve(verb)?;
        let action = match (verb.primitive(), verb.form().derivation()) {
            (Some(Base), _) => dyads::digits(self.runtime)?,
            (Some(Tally), _) => dyads::expansion(None),
            (_, Some((Fit, u, Some(fill)))) if u.primitive() == Some(Tally) => {
                dyads::expansion(fill.as_noun().cloned())
            }
            (_, Some((Obverse, u, Some(v)))) => {
                return self.derive(v.clone(), Obverse, u.clone()).map(Some);
            }
            (_, Some((Power, Value::Verb(u), Some(Value::Noun(n)))))
                if n.as_integer() == Some(-1) =>
            {
                return Ok(Some(u.clone()));
            }
            _ => return Ok(None),
        };
        self.written_as_inverse(verb, action).map(Some)
    }

    /// A verb that does this, and is displayed as `verb^:_1`.
    fn written_as_inverse(&mut self, verb: &Verb, action: Action) -> Result<Verb> {
        let form = self.derive(verb.clone(), Power, Noun::atom(-1_i64))?.form().clone();
        Verb::new(form, action, verb.span().cloned())
    }

    /// The verb itself, or the one that it names.
    fn resolve(&mut self, verb: &Verb) -> Result<Verb> {
        limits::descend()?;
        limits::poll()?;
        if let Some(CallersU | CallersV) = verb.primitive() {
            self.met_name = true;
            return fix(self.runtime, &verb.clone().into())?.verb(Argument::LeftOperand);
        }
        let &Form::Name(name) = verb.form() else { return Ok(verb.clone()) };
        self.met_name = true;
        let named = self.runtime.named_verb(name)?;
        self.resolve(&named).map_err(|error| error.leaving(Crumb::Call { name, span: None }))
    }

    fn phrase(&mut self, text: Option<&'static str>) -> Result<Option<Verb>> {
        text.map(|text| phrases::verb(self.runtime, text)).transpose()
    }

    fn derive(
        &mut self,
        left: impl Into<Value>,
        conjunction: Primitive,
        right: impl Into<Value>,
    ) -> Result<Verb> {
        phrases::derive(self.runtime, left, conjunction, Some(right.into()))
    }

    fn fork(&mut self, tines: [Value; 3]) -> Result<Verb> {
        let fork = train(self.runtime, &tines, None)?;
        fork.expect("a noun or a verb and two verbs make a fork").verb(Argument::LeftOperand)
    }
}

/// Whether a verb is written `+/ . *`.
pub fn is_matrix_product(verb: &Verb) -> bool {
    let Some((Dot, Value::Verb(sum), Some(times))) = verb.form().derivation() else { return false };
    times.primitive() == Some(Times)
        && matches!(sum.form().derivation(), Some((Insert, u, _)) if u.primitive() == Some(Plus))
}

fn foreign(verb: &Verb) -> Option<(i64, i64)> {
    let (_, m, n) = verb.form().derivation()?;
    Some((m.as_noun()?.integer().ok()?, n?.as_noun()?.integer().ok()?))
}

fn no_inverse(verb: &Verb) -> Error {
    let text = limits::with_small_arrays(|| representation::linear(&verb.clone().into()));
    let verb = text.map_or_else(|_| "…".into(), |text| String::from_utf8_lossy(&text).into_owned());
    Cause::NoInverse { verb }.into()
}
