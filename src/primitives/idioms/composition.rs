//! Idioms of composition: small tacit verbs on single numbers, and tallies that need no loop of
//! verbs.

use crate::array::{atom_count, collect};
use crate::noun::Noun;
use crate::runtime::{Form, Shortcut, Value, atom_dyad, atom_monad};
use crate::vocabulary::Primitive::{self, *};

pub fn recognise(form: &Form) -> Option<Shortcut> {
    match form {
        Form::Derived { .. } | Form::Train(_) => tallies(form).or_else(|| on_atoms(form)),
        _ => None,
    }
}

/// `#\` and `#&>`
fn tallies(form: &Form) -> Option<Shortcut> {
    let (modifier, u, v) = form.derivation()?;
    match (u.primitive()?, modifier, v.and_then(Value::primitive)) {
        (Tally, Prefix, _) => Some(Shortcut::default().monad(|y| {
            if y.kind().is_exact() {
                return Ok(None);
            }
            let counts = (0..atom_count(&[y.tally()])?).map(|index| index as i64 + 1);
            Ok(Some(Noun::list(collect(counts)?)))
        })),
        (Tally, Compose | Atop, Some(Greater)) => Some(Shortcut::default().monad(|y| {
            let Some(boxes) = y.slice::<Noun>() else { return Ok(None) };
            let tallies = collect(boxes.iter().map(|contents| contents.tally() as i64))?;
            Ok(Some(Noun::new(y.shape(), tallies)))
        })),
        _ => None,
    }
}

/// On atoms, rank makes no difference, so a composition of arithmetic is just a formula.
fn on_atoms(form: &Form) -> Option<Shortcut> {
    let mut shortcut = None;
    if let Some(formula) = Translation::new().form(form, None, Formula::Right) {
        shortcut = Some(Shortcut::default().monad(move |y| Ok(formula.on(y, y))));
    }
    if let Some(formula) = Translation::new().form(form, Some(Formula::Left), Formula::Right) {
        shortcut = Some(shortcut.unwrap_or_default().dyad(move |x, y| Ok(formula.on(x, y))));
    }
    shortcut
}

#[derive(Clone)]
enum Formula {
    Left,
    Right,
    Number(Noun),
    Monad(Primitive, Box<Formula>),
    Dyad(Primitive, Box<[Formula; 2]>),
}

impl Formula {
    /// The value, unless an argument is no atom or a step needs the primitive itself.
    #[inline]
    fn on(&self, x: &Noun, y: &Noun) -> Option<Noun> {
        x.as_atom().and(y.as_atom())?;
        self.value(x, y)
    }

    fn value(&self, x: &Noun, y: &Noun) -> Option<Noun> {
        match self {
            Formula::Monad(primitive, right) => atom_monad(*primitive, &right.operand(x, y)?),
            Formula::Dyad(primitive, both) => {
                atom_dyad(*primitive, &both[0].operand(x, y)?, &both[1].operand(x, y)?)
            }
            leaf => leaf.operand(x, y),
        }
    }

    /// Most operands are leaves, which are not worth a call.
    #[inline(always)]
    fn operand(&self, x: &Noun, y: &Noun) -> Option<Noun> {
        match self {
            Formula::Left => Some(x.clone()),
            Formula::Right => Some(y.clone()),
            Formula::Number(number) => Some(number.clone()),
            _ => self.value(x, y),
        }
    }

    /// A formula that may be copied or dropped: it takes no work, and cannot fail.
    fn leaf(&self) -> Option<Formula> {
        (!matches!(self, Formula::Monad(..) | Formula::Dyad(..))).then(|| self.clone())
    }
}

struct Translation {
    /// How many more verbs may be looked at. The bound keeps recognition cheap.
    allowance: usize,
}

impl Translation {
    fn new() -> Translation {
        Translation { allowance: 24 }
    }

    /// The formula for a verb that is applied to these.
    fn form(&mut self, form: &Form, x: Option<Formula>, y: Formula) -> Option<Formula> {
        self.allowance = self.allowance.checked_sub(1)?;
        match form {
            Form::Primitive(primitive) => primitive_formula(*primitive, x, y),
            Form::Train(tines) => self.train(tines, x, y),
            _ => match (form.derivation()?, x) {
                ((Atop | At, u @ Value::Verb(_), Some(v @ Value::Verb(_))), x) => {
                    let inner = self.verb(v, x, y)?;
                    self.verb(u, None, inner)
                }
                ((Compose, Value::Noun(m), Some(v)), None) => self.verb(v, Some(number(m)?), y),
                ((Compose, u, Some(Value::Noun(n))), None) => self.verb(u, Some(y), number(n)?),
                ((Compose | Appose, u, Some(v)), x) => {
                    let left = match x {
                        Some(x) => Some(self.verb(v, None, x)?),
                        None => None,
                    };
                    let right = self.verb(v, None, y)?;
                    self.verb(u, left, right)
                }
                ((Reflex, u, _), x) => {
                    let right = x.or_else(|| y.leaf())?;
                    self.verb(u, Some(y), right)
                }
                _ => None,
            },
        }
    }

    fn train(&mut self, tines: &[Value], x: Option<Formula>, y: Formula) -> Option<Formula> {
        let (g, left, right) = match tines {
            [u, v] => (u, Some(x.or_else(|| y.leaf())?), self.verb(v, None, y)?),
            [Value::Noun(m), g, h] => (g, Some(number(m)?), self.verb(h, x, y)?),
            [f, g, h] if f.primitive() == Some(Cap) => (g, None, self.verb(h, x, y)?),
            [f, g, h] => {
                let copy = match &x {
                    Some(x) => Some(x.leaf()?),
                    None => None,
                };
                (g, Some(self.verb(f, copy, y.leaf()?)?), self.verb(h, x, y)?)
            }
            _ => return None,
        };
        self.verb(g, left, right)
    }

    fn verb(&mut self, verb: &Value, x: Option<Formula>, y: Formula) -> Option<Formula> {
        self.form(verb.as_verb()?.form(), x, y)
    }
}

/// A primitive is worth a formula only if it has a quick case for some type of number.
fn primitive_formula(primitive: Primitive, x: Option<Formula>, y: Formula) -> Option<Formula> {
    let mut samples = [Noun::count(2), Noun::atom(2.0), Noun::atom(true)].into_iter();
    match (primitive, x) {
        (Left | Right, None) => Some(y),
        (Left, Some(x)) => y.leaf().and(Some(x)),
        (Right, Some(x)) => x.leaf().and(Some(y)),
        (_, None) => samples
            .any(|sample| atom_monad(primitive, &sample).is_some())
            .then(|| Formula::Monad(primitive, Box::new(y))),
        (_, Some(x)) => samples
            .any(|sample| atom_dyad(primitive, &sample, &sample).is_some())
            .then(|| Formula::Dyad(primitive, Box::new([x, y]))),
    }
}

fn number(noun: &Noun) -> Option<Formula> {
    noun.as_atom().map(|_| Formula::Number(noun.clone()))
}
