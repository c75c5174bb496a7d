//! Lowering a verb. Trains, compositions, bonds and names vanish here, and so do small definitions.

use std::rc::Rc;

use super::Builder;
use crate::error::Crumb;
use crate::machine::optimise::code::{Code, Operand, Operation, Origin};
use crate::machine::optimise::entry::code_of_body;
use crate::machine::optimise::liveness::{RegisterSet, Visible};
use crate::machine::optimise::{arithmetic, fusion, rewrites};
use crate::machine::primitives::inverses::Inverse;
use crate::machine::primitives::modifiers::rank::three_numbers;
use crate::machine::runtime::{Effects, Form, Making, Reference, Runtime, Value, Verb};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::Primitive::{self, *};

/// The left argument, if there is one, and the right.
type Arguments = (Option<Operand>, Operand);

pub fn verb(runtime: &mut Runtime, verb: &Verb, is_dyad: bool) -> Code {
    let arguments = (is_dyad.then_some(Operand::X), Operand::Y);
    let mut builder = Builder::new(runtime, 2);
    let result = match builder.own(verb, arguments).filter(|_| !builder.is_too_large()) {
        Some(result) => result,
        None => {
            builder = Builder::new(builder.runtime, 2);
            builder.by_rewrite(verb, arguments)
        }
    };
    builder.control(Operation::Return, &[result]);
    let mut code = builder.code;
    fusion::tidy(&mut code, Visible::default(), RegisterSet::of(0..=usize::from(is_dyad)));
    code.is_arithmetic = arithmetic::is_arithmetic(&code, is_dyad);
    code
}

impl Builder<'_> {
    /// Applies a verb that is a part of the one being lowered.
    fn part(&mut self, verb: &Verb, (x, y): Arguments) -> Operand {
        if let Some(primitive) = verb.primitive() {
            return self.primitive(verb, primitive, x, y);
        }
        match self.code_of(verb, x.is_some()) {
            Some(code) if self.has_room_for(&code) => self.inline(&code, Some(verb), (x, y)),
            code => {
                let effects = code.map_or(verb.effects(), |code| code.effects);
                self.application(Operation::Apply, Some(verb), (x, y), effects)
            }
        }
    }

    fn operand(&mut self, verb: &Value, arguments: Arguments) -> Option<Operand> {
        Some(self.part(verb.as_verb()?, arguments))
    }

    fn word(&mut self, primitive: Primitive, arguments: Arguments) -> Option<Operand> {
        let verb = self.runtime.primitive(primitive).ok()?;
        self.operand(&verb, arguments)
    }

    /// Applies a verb that stands by itself, in a sentence or behind a name, if it leaves names alone.
    pub(super) fn whole(&mut self, verb: &Verb, arguments: Arguments) -> Option<Operand> {
        let is_harmless = self.effects_of(verb, arguments.0.is_some()) < Effects::Names;
        is_harmless.then(|| self.part(verb, arguments))
    }

    /// Applies the verb that a name stands for.
    pub(super) fn named(&mut self, named: &Verb, name: Name, arguments: Arguments) -> Operand {
        let (verb, span) = (self.resolve(name), named.span().cloned());
        let is_recursion = |verb: &Verb| {
            self.recursing.is_some_and(|body| verb.is_defined_by(body, arguments.0.is_some()))
        };
        if verb.as_ref().is_some_and(is_recursion) {
            let origin = Origin { is_dyad: arguments.0.is_some(), span, ..self.place.clone() };
            let operands = [arguments.1, arguments.0.unwrap_or_default()];
            return self.compute(Operation::Call(Rc::new((name.into(), verb))), &operands, origin);
        }
        let crumb = Crumb::Call { name, span: span.clone() };
        let inlined =
            verb.as_ref().and_then(|verb| self.inside(crumb, |it| it.whole(verb, arguments)));
        inlined.unwrap_or_else(|| self.call((name.into(), verb), span, arguments))
    }

    /// The instructions for the verb that the code is for, if they follow from its parts.
    fn own(&mut self, verb: &Verb, (x, y): Arguments) -> Option<Operand> {
        match (verb.making(), verb.form()) {
            (Making::Bound, _) => None,
            _ if verb.is_exact() => None,
            (Making::Choices(choices), form) => {
                let choices = choices.iter().map(Some).collect();
                self.choice(form.derivation()?.2?.as_verb()?, choices, (x, y))
            }
            (Making::Definition(program), _) => {
                let code = code_of_body(self.runtime, program.body(x.is_some())?)?;
                let fits = code.effects < Effects::Names && self.adopt(&code);
                fits.then(|| self.inline(&code, None, (x, y)))
            }
            (_, &Form::Primitive(primitive)) => Some(self.primitive(verb, primitive, x, y)),
            (_, &Form::Name(name)) => Some(self.named(verb, name, (x, y))),
            (_, Form::Train(tines)) => self.train(tines, (x, y)),
            (_, form) => {
                let (modifier, u, v) = form.derivation()?;
                self.derived(verb, modifier, u, v, (x, y))
            }
        }
    }

    fn train(&mut self, tines: &[Value], (x, y): Arguments) -> Option<Operand> {
        let (g, right, left) = match tines {
            [u, v] => (u, self.operand(v, (None, y))?, Some(x.unwrap_or(y))),
            [Value::Noun(m), g, h] => (g, self.operand(h, (x, y))?, Some(self.constant(m.clone()))),
            [f, g, h] if f.primitive() == Some(Cap) => (g, self.operand(h, (x, y))?, None),
            [f, g, h] => (g, self.operand(h, (x, y))?, Some(self.operand(f, (x, y))?)),
            _ => return None,
        };
        self.operand(g, (left, right))
    }

    fn derived(
        &mut self,
        verb: &Verb,
        modifier: Primitive,
        u: &Value,
        v: Option<&Value>,
        (x, y): Arguments,
    ) -> Option<Operand> {
        let opens = v.and_then(Value::primitive) == Some(Greater) && u.as_verb().is_some();
        match (modifier, u, v) {
            (Under | Compose, ..) if opens => self.on_contents(u, modifier == Under, (x, y)),
            (Atop, ..) if opens && x.is_none() => self.on_contents(u, false, (x, y)),
            (Under | UnderWhole, Value::Verb(u), Some(Value::Verb(v)))
                if v.primitive().is_some_and(|v| v != Append) =>
            {
                let inverse = Inverse::of(v.clone()).monad(self.runtime).ok()?;
                inverse.primitive()?;
                self.take_cells_of(verb, x.is_some());
                let right = self.part(v, (None, y));
                let left = x.map(|x| self.part(v, (None, x)));
                let result = self.part(u, (left, right));
                Some(self.part(&inverse, (None, result)))
            }
            (Atop, _, Some(Value::Noun(n))) => {
                let n = self.constant(n.clone());
                self.operand(u, (None, n))
            }
            (Atop | At, ..) if verb.cache(x.is_some()).is_eager => None,
            (Atop | At, _, Some(v)) => {
                self.take_cells_of(verb, x.is_some());
                let inner = self.operand(v, (x, y))?;
                self.operand(u, (None, inner))
            }
            (Compose, Value::Noun(m), Some(v)) => {
                let m = self.constant(m.clone());
                x.is_none().then(|| self.operand(v, (Some(m), y)))?
            }
            (Compose, _, Some(Value::Noun(n))) => {
                let n = self.constant(n.clone());
                x.is_none().then(|| self.operand(u, (Some(y), n)))?
            }
            (Compose | Appose, _, Some(v)) => {
                self.take_cells_of(verb, x.is_some());
                let right = self.operand(v, (None, y))?;
                let left = x.map_or(Some(None), |x| self.operand(v, (None, x)).map(Some))?;
                self.operand(u, (left, right))
            }
            (Reflex, ..) => self.operand(u, (Some(y), x.unwrap_or(y))),
            (Rank, Value::Noun(m), _) if m.has_boxes() && m.rank() == 1 => None,
            (Rank, _, Some(n)) => {
                self.take_cells_of(verb, x.is_some());
                let written = n.as_noun().and_then(|n| three_numbers(n).ok());
                if let Some([monad, left, right]) = written.filter(|all| all.iter().any(|&n| n < 0))
                {
                    self.code.ranks = Some(if x.is_some() { [right, left] } else { [monad, -1] });
                }
                match u {
                    Value::Noun(m) => Some(self.constant(m.clone())),
                    _ => self.operand(u, (x, y)),
                }
            }
            (Obverse, ..) => self.operand(u, (x, y)),
            (Define, _, Some(v)) => self.operand(if x.is_some() { v } else { u }, (x, y)),
            (Power, Value::Verb(u), Some(Value::Verb(v))) => {
                self.choice(v, vec![None, Some(u)], (x, y))
            }
            (Power, Value::Verb(u), Some(Value::Noun(n))) => self.repetition(u, n, (x, y)),
            _ => None,
        }
    }

    /// Says that the code is for the cells that a verb declares.
    fn take_cells_of(&mut self, verb: &Verb, is_dyad: bool) {
        let ranks = verb.ranks();
        let ranks = if is_dyad { [ranks.right, ranks.left] } else { [ranks.monad; 2] };
        let ranks = ranks.map(|rank| rank.try_into().unwrap_or(i64::MAX));
        self.code.ranks = Some(ranks).filter(|&ranks| ranks != [i64::MAX; 2]);
    }

    /// `u&>`, or `u&.>` if it boxes. The verb's own action goes through more than one box.
    fn on_contents(&mut self, u: &Value, boxes: bool, (x, y): Arguments) -> Option<Operand> {
        let (effects, result) = (self.effects_of(u.as_verb()?, x.is_some()), self.register());
        let was_unsure = self.is_unsure;
        let skip = self.control(Operation::JumpIfCells([0, 0]), &[y, x.unwrap_or_default()]);
        let all = self.application(Operation::Plain, None, (x, y), effects);
        self.copy(all, result);
        let end = self.control(Operation::Jump, &[]);
        self.land([skip]);
        self.is_unsure = was_unsure;
        let right = self.word(Greater, (None, y))?;
        let left = x.and_then(|x| self.word(Greater, (None, x)));
        let one = self.operand(u, (left, right))?;
        let one = if boxes { self.word(Less, (None, one))? } else { one };
        self.copy(one, result);
        self.land([end]);
        self.is_unsure |= effects == Effects::Names;
        Some(Operand::register(result))
    }

    /// Applies the verb that a selector chooses, where none stands for `]`. The verb's own action
    /// deals with any other choice, for which it asks the selector again.
    fn choice(
        &mut self,
        selector: &Verb,
        choices: Vec<Option<&Verb>>,
        (x, y): Arguments,
    ) -> Option<Operand> {
        if self.effects_of(selector, x.is_some()) != Effects::None {
            return None;
        }
        let (chosen, result) = (self.part(selector, (x, y)), self.register());
        let (was_unsure, mut ends) = (self.is_unsure, Vec::new());
        for (number, choice) in (0..).zip(choices) {
            let skip = self.control(Operation::JumpUnlessChoice(number), &[chosen]);
            let value = choice.map_or(y, |verb| self.part(verb, (x, y)));
            self.copy(value, result);
            ends.push(self.control(Operation::Jump, &[]));
            self.land([skip]);
            self.is_unsure = was_unsure;
        }
        let other = self.application(Operation::Plain, None, (x, y), self.code.effects);
        self.copy(other, result);
        self.land(ends);
        Some(Operand::register(result))
    }

    /// `u^:n`, for a count or for `_`.
    fn repetition(&mut self, u: &Verb, n: &Noun, (x, y): Arguments) -> Option<Operand> {
        let count = n.as_integer().filter(|count| (0..i64::MAX).contains(count));
        let is_endless = n.rank() == 0 && n.slice() == Some(&[f64::INFINITY]);
        if count.is_none() && !is_endless || self.effects_of(u, x.is_some()) == Effects::Names {
            return None;
        }
        let (latest, left) = (self.register(), self.register());
        let (value, counter) = (Operand::register(latest), Operand::register(left));
        let n = self.constant(n.clone());
        self.copy(y, latest);
        self.copy(n, left);
        let start = self.label();
        let end = if is_endless {
            let next = self.part(u, (x, value));
            let is_same = self.word(Match, (Some(value), next))?;
            self.copy(next, latest);
            self.control(Operation::JumpUnlessChoice(0), &[is_same])
        } else {
            let end = self.control(Operation::JumpUnless, &[counter]);
            let next = self.part(u, (x, value));
            self.copy(next, latest);
            let fewer = self.word(AtMost, (None, counter))?;
            self.copy(fewer, left);
            end
        };
        let again = self.control(Operation::Jump, &[]);
        self.code.instructions[again].target = start;
        self.land([end]);
        Some(value)
    }

    /// One instruction for the verb that the code is for: what a rewrite gives, or else its action.
    fn by_rewrite(&mut self, verb: &Verb, (x, y): Arguments) -> Operand {
        let is_dyad = x.is_some();
        let effects = match (verb.making(), verb.form().derivation()) {
            (Making::AsWritten, Some((modifier, Value::Verb(u), v))) => match (modifier, v) {
                (Insert, _) => self.effects_of(u, true),
                (Prefix | Suffix | Key | Cut, _) => self.effects_of(u, false),
                (Dot, Some(Value::Verb(v))) if is_dyad => {
                    self.effects_of(u, false).max(self.effects_of(v, true))
                }
                (Atop | At, Some(Value::Verb(v))) => {
                    self.effects_of(u, false).max(self.effects_of(v, is_dyad))
                }
                _ => verb.effects(),
            },
            _ => verb.effects(),
        };
        let rewritten = (effects == Effects::None).then(|| rewrites::rewrite(self, verb, is_dyad));
        self.application(rewritten.flatten().unwrap_or(Operation::Plain), None, (x, y), effects)
    }

    /// Calls a verb by its name.
    pub(super) fn call(
        &mut self,
        callee: (Reference, Option<Verb>),
        span: Option<Span>,
        (x, y): Arguments,
    ) -> Operand {
        let sees_names = !callee.1.as_ref().is_some_and(is_private);
        let origin = Origin { is_dyad: x.is_some(), sees_names, span, ..self.place.clone() };
        let result =
            self.compute(Operation::Call(Rc::new(callee)), &[y, x.unwrap_or_default()], origin);
        self.note(Effects::Names);
        result
    }
}

/// Whether a verb is a definition that cannot see its caller's local names.
pub(super) fn is_private(verb: &Verb) -> bool {
    matches!(verb.making(), Making::Definition(program) if !program.has_callers_operand)
}
