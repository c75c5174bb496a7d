//! Pushing rank through compositions. `(f g h)"1` is `(f"1 y) g"1 (h"1 y)` if `f` and `h` give one
//! shape for every row, and then each part can take all the rows at once.

use crate::array::product;
use crate::error::Result;
use crate::machine::primitives::modifiers::rank::three_numbers;
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::context::constant_of;
use crate::machine::runtime::{Form, Runtime, Shortcut, Value, Verb};
use crate::noun::{Kind, Noun};
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::Ranks;
use crate::vocabulary::monads::*;

/// With fewer cells than this, building the parts costs more than it saves.
const FEWEST_CELLS: usize = 12;
/// Cells larger than this are better done one at a time, in the cache.
const LARGEST_CELL: usize = 256;
/// How many verbs may be looked at. Names may stand for each other in a ring.
const MOST_VERBS: usize = 64;

pub fn recognise(form: &Form) -> Option<Shortcut> {
    let (inner, written) = match form.derivation()? {
        (Rank, Value::Verb(u), Some(Value::Noun(n))) if is_composite(u.form()) => {
            (Inner::Verb(u.clone().into()), three_numbers(n).ok()?)
        }
        (Atop | Compose, Value::Verb(_), Some(Value::Verb(v))) if v.ranks() != Ranks::WHOLE => {
            let Ranks { monad, left, right } =
                if form.derivation()?.0 == Atop { v.ranks() } else { Ranks::all(v.ranks().monad) };
            (
                Inner::Composition(form.clone()),
                [monad, left, right].map(|rank| rank.min(i64::MAX as usize) as i64),
            )
        }
        _ => return None,
    };
    Some(Shortcut::default().with_names(move |runtime, x, y| {
        if y.len().max(x.map_or(0, Noun::len)) < FEWEST_CELLS {
            return Ok(None);
        }
        let [monad, left, right] = written;
        let (x, y) =
            (x.map(|x| Cells::of(x, left)), Cells::of(y, if x.is_some() { right } else { monad }));
        let sides = || x.iter().chain([&y]);
        let Some(frame) = sides().map(Cells::frame).find(|frame| product(frame) >= FEWEST_CELLS)
        else {
            return Ok(None);
        };
        let is_fit = |side: &Cells| {
            (side.frame == 0 || side.frame() == frame)
                && (1..=LARGEST_CELL).contains(&product(side.cell()))
                && is_plain(&side.noun)
        };
        let mut planner = Lifter { runtime, allowance: MOST_VERBS };
        let left = x.as_ref().map(|_| CellExpression::Left);
        let step = match &inner {
            _ if !sides().all(is_fit) => None,
            Inner::Verb(verb) => planner.verb(verb, left, CellExpression::Right),
            Inner::Composition(form) => planner.form(form, left, CellExpression::Right),
        };
        let Some(step) = step else { return Ok(None) };
        let result = step.run(runtime, x.as_ref().unwrap_or(&y), &y)?;
        Ok(result.filter(|result| result.frame > 0).map(|result| result.noun))
    }))
}

/// What is applied to each cell.
enum Inner {
    Verb(Value),
    Composition(Form),
}

fn is_composite(form: &Form) -> bool {
    matches!(form, Form::Name(_) | Form::Train(_))
        || matches!(form.derivation(), Some((Atop | At | Compose | Appose, ..)))
}

/// A noun whose first axes are a frame, or with no frame a noun that goes with every cell.
#[derive(Clone)]
struct Cells {
    noun: Noun,
    frame: usize,
}

impl Cells {
    fn of(noun: &Noun, rank: i64) -> Cells {
        Cells { noun: noun.clone(), frame: noun.frame_rank(rank) }
    }

    fn frame(&self) -> &[usize] {
        &self.noun.shape()[..self.frame]
    }

    fn cell(&self) -> &[usize] {
        &self.noun.shape()[self.frame..]
    }
}

fn is_plain(noun: &Noun) -> bool {
    matches!(noun.kind(), Kind::Boolean | Kind::Character | Kind::Integer | Kind::Float)
        && !noun.is_empty()
}

/// What a composition does to one cell.
#[derive(Clone)]
enum CellExpression {
    Left,
    Right,
    Constant(Noun),
    Apply(Verb, Option<Box<CellExpression>>, Box<CellExpression>),
    /// A composition that has the ranks of one of its verbs. It holds while no argument is split.
    Within(Ranks, Option<Box<CellExpression>>, Box<CellExpression>, Box<CellExpression>),
}

struct Lifter<'a> {
    runtime: &'a mut Runtime,
    allowance: usize,
}

impl Lifter<'_> {
    fn verb(
        &mut self,
        verb: &Value,
        x: Option<CellExpression>,
        y: CellExpression,
    ) -> Option<CellExpression> {
        let verb =
            verb.as_verb().filter(|verb| verb.follows_form() && !verb.has_essential_shortcut())?;
        if is_uniform(verb.form(), x.as_ref()) {
            return Some(CellExpression::Apply(verb.clone(), x.map(Box::new), Box::new(y)));
        }
        if matches!(verb.form(), Form::Name(_) | Form::Primitive(_)) {
            return self.form(verb.form(), x, y);
        }
        let body = self.form(
            verb.form(),
            x.as_ref().map(|_| CellExpression::Left),
            CellExpression::Right,
        )?;
        let ranks = if matches!(verb.form().derivation(), Some((Reflex, ..))) {
            Ranks::WHOLE
        } else {
            verb.ranks()
        };
        Some(CellExpression::Within(ranks, x.map(Box::new), Box::new(y), Box::new(body)))
    }

    /// `x` and `y` are cheap to repeat, unless the form is a name or a primitive.
    fn form(
        &mut self,
        form: &Form,
        x: Option<CellExpression>,
        y: CellExpression,
    ) -> Option<CellExpression> {
        self.allowance = self.allowance.checked_sub(1)?;
        let constant = |noun: &Noun| {
            (is_plain(noun) && !noun.is_sparse()).then(|| CellExpression::Constant(noun.clone()))
        };
        match (form, form.derivation()) {
            (Form::Primitive(Right), _) => x.is_none_or(|x| x.depth() == 0).then_some(y),
            (Form::Primitive(Left), _) => {
                x.clone().map_or(Some(y.clone()), |x| (y.depth() == 0).then_some(x))
            }
            (&Form::Primitive(Constant(value @ -9..=9)), _)
                if y.depth() == 0 && x.iter().all(|x| x.depth() == 0) =>
            {
                Some(CellExpression::Constant(constant_of(value)))
            }
            (Form::Name(name), _) if name.locative().is_none() && !name.is_argument() => {
                let named = self.runtime.find((*name).into())?.clone();
                self.verb(&named, x, y)
            }
            (Form::Train(tines), _) => {
                let (g, left, right) = match &tines[..] {
                    [u, v] => (u, Some(x.unwrap_or(y.clone())), self.verb(v, None, y)?),
                    [Value::Noun(m), g, h] => (g, Some(constant(m)?), self.verb(h, x, y)?),
                    [f, g, h] if f.primitive() == Some(Cap) => (g, None, self.verb(h, x, y)?),
                    [f, g, h] => {
                        (g, Some(self.verb(f, x.clone(), y.clone())?), self.verb(h, x, y)?)
                    }
                    _ => return None,
                };
                self.verb(g, left, right)
            }
            (_, Some((Atop | At, u, Some(v)))) => {
                let inner = self.verb(v, x, y)?;
                self.verb(u, None, inner)
            }
            (_, Some((Compose, Value::Noun(m), Some(v)))) if x.is_none() => {
                self.verb(v, Some(constant(m)?), y)
            }
            (_, Some((Compose, u, Some(Value::Noun(n))))) if x.is_none() => {
                self.verb(u, Some(y), constant(n)?)
            }
            (_, Some((Compose | Appose, u, Some(v)))) => {
                let left = x.map_or(Some(None), |x| self.verb(v, None, x).map(Some))?;
                let right = self.verb(v, None, y)?;
                self.verb(u, left, right)
            }
            (_, Some((Reflex, u, _))) => self.verb(u, Some(y.clone()), x.unwrap_or(y)),
            _ => None,
        }
    }
}

fn is_atomic(primitive: Primitive, is_dyad: bool) -> bool {
    matches!(
        primitive,
        Plus | Minus
            | Times
            | Divide
            | Residue
            | Lesser
            | Larger
            | AtMost
            | AtLeast
            | Root
            | Exponent
            | Logarithm
            | Circle
            | Double
            | Square
    ) || is_dyad && matches!(primitive, Equal | NotEqual | Less | Greater | And | Or)
        || !is_dyad && matches!(primitive, Not | HALVE)
}

/// Whether a verb has no effects, and its result's shape follows from the shapes of its arguments.
fn is_uniform(form: &Form, x: Option<&CellExpression>) -> bool {
    let is_atomic_dyad = |verb: &Value| verb.primitive().is_some_and(|verb| is_atomic(verb, true));
    let is_insert = |verb: &Value| matches!(verb.form().and_then(Form::derivation), Some((Insert, u, _)) if is_atomic_dyad(u));
    match (form.primitive(), form.derivation(), x) {
        (Some(verb), ..) if is_atomic(verb, x.is_some()) => true,
        (Some(verb), _, None) => matches!(
            verb,
            Reverse
                | Append
                | Take
                | Tail
                | Drop
                | Curtail
                | Tally
                | GradeUp
                | GradeDown
                | Transpose
                | NotEqual
                | Integers
                | Base
        ),
        (Some(Take | Drop | Tally | Reverse | Antibase), _, Some(x)) => {
            matches!(x, CellExpression::Constant(_))
        }
        (Some(verb), ..) => {
            matches!(verb, Append | From | GradeUp | GradeDown | Base | Member | Integers | Match)
        }
        (_, Some((Insert, u, _)), _) => is_atomic_dyad(u),
        (_, Some((Prefix | Suffix, u, _)), None | Some(CellExpression::Constant(_))) => {
            is_insert(u)
        }
        (_, Some((Reflex, u, _)), None) => matches!(u.primitive(), Some(GradeUp | GradeDown)),
        _ => false,
    }
}

impl CellExpression {
    fn depth(&self) -> usize {
        match self {
            CellExpression::Apply(_, x, y) => {
                1 + y.depth().max(x.as_ref().map_or(0, |x| x.depth()))
            }
            CellExpression::Within(_, _, y, body) => y.depth() + body.depth().max(1),
            _ => 0,
        }
    }

    /// The results for all the cells, unless they might not be what each cell gives alone.
    fn run(&self, runtime: &mut Runtime, x: &Cells, y: &Cells) -> Result<Option<Cells>> {
        let (left, right) = match self {
            CellExpression::Left => return Ok(Some(x.clone())),
            CellExpression::Right => return Ok(Some(y.clone())),
            CellExpression::Constant(noun) => {
                return Ok(Some(Cells { noun: noun.clone(), frame: 0 }));
            }
            CellExpression::Apply(_, left, right) | CellExpression::Within(_, left, right, _) => {
                (left, right)
            }
        };
        let Some(right) = right.run(runtime, x, y)? else { return Ok(None) };
        let Some(left) = left
            .as_ref()
            .map_or(Ok(Some(None)), |left| left.run(runtime, x, y).map(|left| left.map(Some)))?
        else {
            return Ok(None);
        };
        match (self, &left) {
            (CellExpression::Apply(verb, ..), _) => apply(runtime, verb, left, right),
            (CellExpression::Within(ranks, .., body), None)
                if right.cell().len() <= ranks.monad =>
            {
                body.run(runtime, &right, &right)
            }
            (CellExpression::Within(ranks, .., body), Some(left))
                if left.cell().len() <= ranks.left && right.cell().len() <= ranks.right =>
            {
                body.run(runtime, left, &right)
            }
            _ => Ok(None),
        }
    }
}

fn apply(runtime: &mut Runtime, verb: &Verb, x: Option<Cells>, y: Cells) -> Result<Option<Cells>> {
    let frame = y.frame.max(x.as_ref().map_or(0, |x| x.frame));
    let ranks: Vec<i64> = x.iter().chain([&y]).map(|side| side.cell().len() as i64).collect();
    let had_floats = x.iter().chain([&y]).any(|side| side.noun.kind() == Kind::Float);
    let core = std::iter::successors(Some(verb.form()), |form| form.derivation()?.1.form())
        .find_map(Form::primitive);
    if x.is_none() && verb.primitive() == Some(Tally) {
        return Ok(Some(Cells {
            noun: Noun::count(y.cell().first().copied().unwrap_or(1)),
            frame: 0,
        }));
    }
    // The shape of `i. y` follows from the value of `y`, which must be the same for all cells.
    if x.is_none() && verb.primitive() == Some(Integers) && frame > 0 {
        return Ok(None);
    }
    let is_rounding = x.is_none() && matches!(verb.primitive(), Some(FLOOR | CEILING));
    let is_atomwise = verb.primitive().is_some_and(|verb| is_atomic(verb, x.is_some()))
        && x.iter().chain([&y]).all(|side| side.frame == frame || side.noun.rank() == 0);
    let lifted = if is_atomwise || frame == 0 {
        verb.clone()
    } else {
        phrases::derive(runtime, verb.clone(), Rank, Some(Noun::list(ranks).into()))?
    };
    let noun = lifted.apply(runtime, x.map(|x| x.noun), y.noun)?;
    // An overflow in one cell would have made floats of the others.
    let gives_floats =
        had_floats || matches!(core, Some(Divide | Root | Exponent | Logarithm | Circle | HALVE));
    let is_sound = is_plain(&noun) && (noun.kind() != Kind::Float || gives_floats && !is_rounding);
    Ok(is_sound.then_some(Cells { noun, frame }))
}
