//! The table of rewrites. Each knows one identity, and looks at what an operand does, in its code, and
//! not at how it is spelt: `sum\` and `{{ +/ y }}\` are both `+/\`.

use std::cell::RefCell;
use std::rc::Rc;

use super::code::{Code, Instruction, Kernel, KernelFunction, Operation};
use super::entry::code_of;
use super::lifting::{on_cells, on_parts, summarises};
use super::lower::Builder;
use super::parts::Parts;
use crate::array::{Cells, product, repeat_runs};
use crate::error::Result;
use crate::kernels::search::{Answer, End, Prepared, class_sizes, locate};
use crate::machine::primitives::cells::structure;
use crate::machine::primitives::modifiers::cut::{Intervals, Mode};
use crate::machine::primitives::modifiers::key::classes;
use crate::machine::primitives::phrases;
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::products::{InnerProduct, permanent, polynomial_product};
use crate::machine::primitives::verbs::{bits, rotate};
use crate::machine::runtime::{Effects, Form, Making, Runtime, Value, Verb};
use crate::noun::{Noun, joined};
use crate::vocabulary::INFINITE;
use crate::vocabulary::Primitive::{self, *};

const REWRITES: [fn(&mut Compound) -> Option<Operation>; 14] = [
    atomic_insert,
    atomic_table,
    table_of_cells,
    table_by_rank,
    joining_insert,
    joined_contents,
    running_insert,
    segmented_reduction,
    inner_product,
    permanent_by_minors,
    convolution,
    bitwise,
    quotient,
    filled_cells,
];

/// `f/ y` is one loop, if `f` is atomic.
fn atomic_insert(verb: &mut Compound) -> Option<Operation> {
    let u = verb.monad_of(Insert)?;
    verb.atomic(u).map(Operation::Insert)
}

/// `x f/ y` pairs each atom of `x` with all of `y`, if `f` is atomic.
fn atomic_table(verb: &mut Compound) -> Option<Operation> {
    let u = verb.dyad_of(Insert).filter(|u| u.ranks().left == 0 && u.ranks().right == 0)?;
    let f = verb.atomic(u)?;
    Some(dyad("table", move |x, y| f.ranked(x.noun, 0, y.noun, y.rank())).rounding().into())
}

/// `x f"r/ y` pairs all of `y` with each cell of `x`, written out once for each cell of `y`.
fn table_of_cells(verb: &mut Compound) -> Option<Operation> {
    let u = verb.dyad_of(Insert)?;
    let (rank, code) = (u.ranks().left, verb.code(u, true)?);
    let only = code
        .only_instruction()
        .filter(|_| code.ranks == Some([rank.try_into().unwrap_or(i64::MIN); 2]))?;
    let f = only
        .atomic()
        .filter(|_| only.origin.is_dyad && only.operands[0].is(0) && only.operands[1].is(1))?;
    let table = move |x: Cells, y: Cells| {
        let ((frame, cell), y) = (x.noun.split_shape(rank), y.noun);
        let (others, other_cell) = y.split_shape(rank);
        if cell != other_cell {
            return Ok(None);
        }
        let spread =
            repeat_runs(x.noun, product(cell), product(others), &joined([frame, y.shape()]))?;
        f.ranked(&spread, y.rank(), y, y.rank())
    };
    Some(dyad("table", table).rounding().into())
}

/// `x u/ y` is `x u"(l, _) y`, where `l` is the left rank of `u`, and that may take many cells at once.
fn table_by_rank(verb: &mut Compound) -> Option<Operation> {
    let u = verb.dyad_of(Insert).filter(|u| u.ranks().left != INFINITE)?;
    let ranks = Noun::list(vec![u.ranks().left as f64, f64::INFINITY]);
    let ranked = phrases::derive(verb.builder.runtime, u.clone(), Rank, Some(ranks.into())).ok()?;
    let function = move |runtime: &mut Runtime, x: Option<Cells>, y: Cells| {
        let code = code_of(runtime, &ranked, true).filter(|code| code.effects == Effects::None);
        code.and_then(|code| on_cells(runtime, &code, x.map(|x| x.noun), y.noun)).transpose()
    };
    Some(Kernel::new("table", Box::new(function)).into())
}

/// `,/ y`, `,./ y` and `;/ y` only move atoms.
fn joining_insert(verb: &mut Compound) -> Option<Operation> {
    let u = verb.monad_of(Insert)?;
    let join = verb.primitive_dyad(u).filter(|join| matches!(join, Append | Stitch | Link))?;
    Some(monad("join of items", move |y| structure::insert(join, y)).on_frames().into())
}

/// `,&.>/ y` is `< ; y`, if the boxes hold lists.
fn joined_contents(verb: &mut Compound) -> Option<Operation> {
    let u = verb.monad_of(Insert)?;
    let u = verb.definition(u)?;
    let (Under, Value::Verb(f), Some(open)) = u.form().derivation()? else { return None };
    let fits = open.primitive() == Some(Greater) && verb.primitive_dyad(f) == Some(Append);
    fits.then(|| monad("raze", |y| structure::join_contents(y.noun)).into())
}

/// `u\ y`, `u\. y` and `x u\ y` are running folds, if `u` is the insert of an atomic dyad.
fn running_insert(verb: &mut Compound) -> Option<Operation> {
    let f = verb.inserted(verb.u.as_verb()?)?;
    let kernel = match (verb.modifier, verb.is_dyad) {
        (Prefix, false) => {
            Kernel { scanned: Some(f), ..monad("scan", move |y| f.prefixes(y.noun, y.frame)) }
        }
        (Suffix, false) => monad("scan from the right", move |y| f.suffixes(y.noun, y.frame)),
        (Prefix, true) => dyad("moving fold", move |x, y| {
            x.noun.as_integer().map_or(Ok(None), |length| f.infixes(length, y.noun, y.frame))
        }),
        _ => return None,
    };
    Some(kernel.on_frames().rounding().into())
}

/// Key, oblique, cut and windows need not make their parts, if `u` only counts and folds them.
fn segmented_reduction(verb: &mut Compound) -> Option<Operation> {
    let mode = verb.v.and_then(|n| Mode::from_number(n.as_noun()?.as_integer()?));
    let (modifier, is_dyad) = (verb.modifier, verb.is_dyad);
    let ((Key | Prefix, _, _) | (Suffix, false, _) | (Cut, _, Some(_))) = (modifier, is_dyad, mode)
    else {
        return None;
    };
    let code = verb.code(verb.u.as_verb()?, false).filter(|code| summarises(code))?;
    let is_fold = |one: &Instruction| matches!(one.operation, Operation::Insert(_));
    let defines_rounding = code.instructions.iter().any(is_fold);
    let is_tally = code
        .only_instruction()
        .is_some_and(|only| only.applies(Tally, false) && only.operands[0].is(0));
    let function = Box::new(move |runtime: &mut Runtime, x: Option<Cells>, y: Cells| {
        // To count the groups of a key, there is no need to know which each item is in.
        if let Some(keys) =
            x.filter(|x| is_tally && modifier == Key && x.noun.tally() == y.noun.tally())
            && !y.noun.kind().is_exact()
        {
            return class_sizes(keys.noun).map(|sizes| Some(Noun::list(sizes)));
        }
        let parts =
            parts(modifier, mode, x.map(|x| x.noun), y.noun)?.filter(|parts| parts.count() > 0);
        parts.map_or(Ok(None), |parts| on_parts(runtime, &code, &parts, y.noun))
    });
    Some(Kernel { defines_rounding, ..Kernel::new("segmented reduction", function) }.into())
}

fn parts(
    modifier: Primitive,
    mode: Option<Mode>,
    x: Option<&Noun>,
    y: &Noun,
) -> Result<Option<Parts>> {
    let Some(&items) = y.shape().first() else { return Ok(None) };
    Ok(Some(match (modifier, mode, x, y.shape()) {
        (Key, _, Some(x), _) => Parts::Groups(classes(x, y)?),
        (Key, _, None, &[rows @ (2..), columns @ (2..)]) => Parts::Diagonals { rows, columns },
        (Cut, Some(mode), None, _) => Parts::Runs(Intervals::at_end_item(mode, y)?),
        (Cut, Some(mode), Some(x), _) => Parts::Runs(Intervals::at_marks(mode, x, items)?),
        (Prefix, _, None, _) => Parts::Prefixes { items },
        (Suffix, _, None, _) => Parts::Suffixes { items },
        (Prefix, _, Some(x), _) => match x.as_integer() {
            Some(length) if (2..=items as u64).contains(&length.unsigned_abs()) => {
                Parts::Windows { length, items }
            }
            _ => return Ok(None),
        },
        _ => return Ok(None),
    }))
}

/// `x f/ . g y` needs no array of all the products.
fn inner_product(verb: &mut Compound) -> Option<Operation> {
    let (f, g) = verb.is_dyad.then(|| verb.dot())??;
    let product = InnerProduct::of(f, g)?;
    Some(dyad("inner product", move |x, y| product.apply(x.noun, y.noun)).rounding().into())
}

/// `+/ . * y` needs the permanent of each minor only once.
fn permanent_by_minors(verb: &mut Compound) -> Option<Operation> {
    let fits = !verb.is_dyad && verb.dot()? == (Plus, Times);
    fits.then(|| monad("permanent", |y| permanent(y.noun)).rounding().into())
}

/// `x +//.@(*/) y` is the product of two polynomials, and needs no table.
fn convolution(verb: &mut Compound) -> Option<Operation> {
    let fits = verb.is_dyad && is_convolution(verb.form);
    fits.then(|| dyad("convolution", |x, y| polynomial_product(x.noun, y.noun)).rounding().into())
}

fn is_convolution(form: &Form) -> bool {
    fn operand(adverb: Primitive, verb: &Value) -> Option<&Value> {
        verb.form()?.derivation().filter(|(modifier, ..)| *modifier == adverb).map(|(_, u, _)| u)
    }
    let Some((Atop | At, u, Some(v))) = form.derivation() else { return false };
    let sum = operand(Key, u).and_then(|sum| operand(Insert, sum)?.primitive());
    sum == Some(Plus) && operand(Insert, v).and_then(Value::primitive) == Some(Times)
}

/// `x m b. y` is an atomic dyad.
fn bitwise(verb: &mut Compound) -> Option<Operation> {
    let m = verb.u.as_noun().filter(|_| verb.modifier == Bitwise && verb.is_dyad)?;
    bits::operation(m.as_integer()?).map(Operation::Atomic)
}

/// `x <.@% y` on integers is their quotient.
fn quotient(verb: &mut Compound) -> Option<Operation> {
    let parts = (verb.u.primitive()?, verb.v?.primitive()?);
    (matches!(verb.modifier, Atop | At) && verb.is_dyad && parts == (Lesser, Divide))
        .then_some(Operation::Quotient)
}

/// A verb that `!.` has given a fill takes many cells at once, as it does without one.
fn filled_cells(verb: &mut Compound) -> Option<Operation> {
    let fill = verb.v?.as_noun().filter(|_| verb.modifier == Fit)?.clone();
    let on_cells = match (verb.u.primitive()?, verb.is_dyad) {
        (Reverse, false) => {
            let shift = move |y: Cells| {
                rotate::rotate_with(&Noun::atom(-1_i64), y.noun, y.frame, Some(&fill))
            };
            return Some(monad("shift", move |y| shift(y).map(Some)).on_frames().into());
        }
        (Reverse, true) => structure::rotate,
        (Append, true) => structure::append,
        (Take, true) => structure::take,
        _ => return None,
    };
    Some(dyad("with fill", move |x, y| on_cells(x, y, Some(&fill))).on_frames().into())
}

/// `m i. y` and `x e. n` keep an index of a long constant table.
pub fn fixed_table(primitive: Primitive, x: Option<&Noun>, y: Option<&Noun>) -> Option<Operation> {
    fn indexed<A: Answer>(is_left: bool, end: End) -> Kernel {
        let prepared = RefCell::new(Prepared::default());
        dyad("search of an index", move |x, y| {
            let (table, sought) = if is_left { (x, y) } else { (y, x) };
            let has_items = sought.frame == 0 || sought.rank() + 1 >= table.rank();
            has_items
                .then(|| {
                    locate::<A>(table.noun, sought.noun, end, Some(&mut prepared.borrow_mut()))
                })
                .transpose()
        })
    }
    let is_long =
        |table: &Noun| table.tally() > 32 && table.slice::<u8>().is_none_or(|_| table.rank() > 1);
    let kernel = match primitive {
        Integers if x.is_some_and(is_long) => indexed::<i64>(true, End::First),
        Steps if x.is_some_and(is_long) => indexed::<i64>(true, End::Last),
        Member if y.is_some_and(is_long) => indexed::<bool>(false, End::First),
        _ => return None,
    };
    Some(kernel.on_frames().into())
}

/// The instruction for a compound verb that has no effects, if a rewrite has one.
pub fn rewrite(builder: &mut Builder, verb: &Verb, is_dyad: bool) -> Option<Operation> {
    let (form, Making::AsWritten) = (verb.form(), verb.making()) else { return None };
    let (modifier, u, v) = form.derivation()?;
    let mut compound = Compound { builder, form, modifier, u, v, is_dyad };
    let is_exact = verb.is_exact() && !(is_dyad && modifier == Dot);
    if is_exact {
        quotient(&mut compound)
    } else {
        REWRITES.iter().find_map(|rule| rule(&mut compound))
    }
}

/// Whether a rewrite of a verb that is written so could round in its own way.
pub fn may_define_rounding(form: &Form, is_dyad: bool) -> bool {
    matches!(form.derivation(), Some((Insert | Prefix | Suffix | Key | Cut | Dot, ..)))
        || is_dyad && is_convolution(form)
}

/// One valence of a derived verb, with the means to ask what its operands do.
struct Compound<'a, 'b> {
    builder: &'a mut Builder<'b>,
    form: &'a Form,
    modifier: Primitive,
    u: &'a Value,
    v: Option<&'a Value>,
    is_dyad: bool,
}

impl<'a> Compound<'a, '_> {
    /// The operand, if this is the monad of what this adverb makes.
    fn monad_of(&self, adverb: Primitive) -> Option<&'a Verb> {
        self.u.as_verb().filter(|_| self.modifier == adverb && !self.is_dyad)
    }

    fn dyad_of(&self, adverb: Primitive) -> Option<&'a Verb> {
        self.u.as_verb().filter(|_| self.modifier == adverb && self.is_dyad)
    }

    fn code(&mut self, verb: &Verb, is_dyad: bool) -> Option<Rc<Code>> {
        self.builder.code_of(verb, is_dyad)
    }

    /// The verb that a name stands for, or else the verb itself.
    fn definition(&mut self, verb: &Verb) -> Option<Verb> {
        let &Form::Name(name) = verb.form() else { return Some(verb.clone()) };
        self.builder.resolve(name)
    }

    /// The one instruction that a dyad is, and whether it takes the arguments the other way round.
    fn lone_dyad(&mut self, verb: &Verb) -> Option<(Instruction, bool)> {
        let code = self.code(verb, true)?;
        let only = code.only_instruction().filter(|only| only.origin.is_dyad)?;
        let is_swapped = match only.operands.map(|operand| operand.as_register()) {
            [Some(0), Some(1), None, None] => false,
            [Some(1), Some(0), None, None] => true,
            _ => return None,
        };
        let is_unranked =
            code.ranks.is_none() || code.ranks == Some([0, 0]) && only.atomic().is_some();
        is_unranked.then(|| (only.clone(), is_swapped))
    }

    fn atomic(&mut self, verb: &Verb) -> Option<Atomic> {
        let (only, is_swapped) = self.lone_dyad(verb)?;
        only.atomic().map(|f| if is_swapped { f.swapped() } else { f })
    }

    fn primitive_dyad(&mut self, verb: &Verb) -> Option<Primitive> {
        let (only, false) = self.lone_dyad(verb)? else { return None };
        only.origin.verb.as_ref()?.primitive()
    }

    /// The `f` of a monad that is `f/`.
    fn inserted(&mut self, verb: &Verb) -> Option<Atomic> {
        let code = self.code(verb, false).filter(|code| code.ranks.is_none())?;
        let only = code.only_instruction().filter(|only| only.operands[0].is(0))?;
        if let Operation::Insert(f) = only.operation { Some(f) } else { None }
    }

    /// The `f` and `g` of `f/ . g`.
    fn dot(&mut self) -> Option<(Primitive, Primitive)> {
        let g = self
            .v?
            .as_verb()
            .filter(|g| self.modifier == Dot && g.ranks().left == 0 && g.ranks().right == 0)?;
        let f = self.inserted(self.u.as_verb()?)?;
        let is_f = |&primitive: &Primitive| {
            Atomic::of_primitive(primitive).is_some_and(|other| other.is_same(f))
        };
        Some((
            [Plus, Or, And, NotEqual, Lesser, Larger].into_iter().find(is_f)?,
            self.primitive_dyad(g)?,
        ))
    }
}

fn monad(name: &'static str, rule: impl Fn(Cells) -> Result<Option<Noun>> + 'static) -> Kernel {
    Kernel::new(name, Box::new(move |_, _, y| rule(y)))
}

fn dyad(
    name: &'static str,
    rule: impl Fn(Cells, Cells) -> Result<Option<Noun>> + 'static,
) -> Kernel {
    let function = Box::new(move |_: &mut Runtime, x: Option<Cells>, y: Cells| {
        x.map_or(Ok(None), |x| rule(x, y))
    });
    Kernel::new(name, function)
}

impl Kernel {
    fn new(name: &'static str, function: Box<KernelFunction>) -> Kernel {
        Kernel { name, function, takes_frames: false, defines_rounding: false, scanned: None }
    }

    fn on_frames(self) -> Kernel {
        Kernel { takes_frames: true, ..self }
    }

    fn rounding(self) -> Kernel {
        Kernel { defines_rounding: true, ..self }
    }
}

impl std::convert::From<Kernel> for Operation {
    fn from(kernel: Kernel) -> Operation {
        Operation::Kernel(Rc::new(kernel))
    }
}
