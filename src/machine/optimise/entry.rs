//! The ways into optimised code: applying a verb, and starting or joining the body of a definition.

use std::rc::Rc;

use super::arithmetic::are_small;
use super::code::{Code, Operation};
use super::execute::{Stop, admits, execute, run};
use super::{Dependents, Holder, lifting, lower};
use crate::array::Cells;
use crate::error::Result;
use crate::limits;
use crate::machine::eval::body::Body;
use crate::machine::primitives::record::Monad;
use crate::machine::primitives::records;
use crate::machine::primitives::verbs::rotate::reverse_in_place;
use crate::machine::runtime::{Effects, Runtime, Verb, taken};
use crate::noun::Noun;
use crate::vocabulary::Primitive;

/// A verb gets code after so many calls or atoms.
const HOT_VERB: usize = 48;
/// An insert of so few atoms is never regrouped.
const SHORT_INSERT: usize = 3;
/// A body gets code once it has run so many times as many instructions as it has.
const HOT_BODY: usize = 4;

/// Applies a verb that is not a primitive, by its code once it is hot.
#[inline(always)]
pub fn apply(runtime: &mut Runtime, verb: &Verb, x: Option<Noun>, y: Noun) -> Result<Noun> {
    let is_dyad = x.is_some();
    let code = match verb.cache(is_dyad).code() {
        _ if y.is_sparse() || x.as_ref().is_some_and(Noun::is_sparse) => None,
        Some(code) if code.assumptions.hold(runtime) => Some(code),
        _ => warm(runtime, verb, is_dyad, y.len().max(x.as_ref().map_or(1, Noun::len))),
    };
    match code {
        None => verb.plain(runtime, x, y),
        Some(_) if limits::is_stack_low() => on_more_stack(runtime, verb, x, y),
        Some(code)
            if code.ranks.is_some()
                && lifting::is_framed(&code, x.as_ref(), &y)
                && !(code.is_arithmetic && are_small(x.as_ref(), &y)) =>
        {
            on_cells(runtime, verb, &code, x, y).map_err(|error| verb.blame(error, is_dyad))
        }
        Some(code) => run(runtime, &code, verb, x, y),
    }
}

#[cold]
fn on_more_stack(runtime: &mut Runtime, verb: &Verb, x: Option<Noun>, y: Noun) -> Result<Noun> {
    let is_dyad = x.is_some();
    let deeper = || match verb.cache(is_dyad).code() {
        Some(code) if !lifting::is_framed(&code, x.as_ref(), &y) => run(runtime, &code, verb, x, y),
        _ => verb.plain(runtime, x, y),
    };
    limits::deeper(deeper).map_err(|error| verb.blame(error, is_dyad))
}

#[inline(never)]
fn warm(runtime: &mut Runtime, verb: &Verb, is_dyad: bool, atoms: usize) -> Option<Rc<Code>> {
    let cache = verb.cache(is_dyad);
    if cache.code().is_some() {
        cache.keep(None);
    }
    // A short insert rounds alike with code and without, and its verb may have been made for one use.
    let is_short_insert = !is_dyad
        && atoms <= SHORT_INSERT
        && matches!(verb.form().derivation(), Some((Primitive::Insert, ..)));
    (cache.is_hot_after(atoms, HOT_VERB) || cache.is_eager && !is_short_insert)
        .then(|| code_of(runtime, verb, is_dyad))?
}

/// The code of a verb, made now if need be. There is none for a verb that is part of itself.
pub(super) fn code_of(runtime: &mut Runtime, verb: &Verb, is_dyad: bool) -> Option<Rc<Code>> {
    // A primitive's code holds the primitive, so to keep it would make a ring.
    if verb.primitive().is_some() {
        return Some(Rc::new(lower::verb(runtime, verb, is_dyad)));
    }
    let cache = verb.cache(is_dyad);
    if let Some(code) = cache.code().filter(|code| code.assumptions.hold(runtime)) {
        return Some(code);
    }
    if limits::descend().is_err() || cache.is_being_made.replace(true) {
        return None;
    }
    let code = Rc::new(lower::verb(runtime, verb, is_dyad));
    cache.is_being_made.set(false);
    if !code.assumptions.all.is_empty() {
        Dependents::add(runtime, &verb.holder(), cache);
    }
    let only = code.only_instruction().filter(|only| only.origin.verb.is_none());
    if only.is_some_and(|only| matches!(only.operation, Operation::Plain))
        && (!cache.is_eager || code.assumptions.all.is_empty())
    {
        cache.set_idle();
    }
    cache.keep(Some(code.clone()));
    // Making it may have loaded the library, which changes names.
    Some(code).filter(|code| code.assumptions.hold(runtime))
}

/// Runs a verb's code on all the cells of its arguments at once, or else on one after another.
#[inline(never)]
fn on_cells(
    runtime: &mut Runtime,
    verb: &Verb,
    code: &Code,
    x: Option<Noun>,
    mut y: Noun,
) -> Result<Noun> {
    if y.is_empty() || x.as_ref().is_some_and(Noun::is_empty) {
        return verb.plain(runtime, x, y);
    }
    if let (None, Some(only), Some([rank, _])) = (&x, code.only_instruction(), code.ranks)
        && only.applies(Primitive::Reverse, false)
        && only.operands[0].is(0)
        && let frame = y.frame_rank(rank)
        && reverse_in_place(&mut y, frame)
    {
        return Ok(y);
    }
    if let Some(result) = lifting::on_cells(runtime, code, x.as_ref(), &y) {
        return result;
    }
    let [Ok(right), Ok(left)] = code.ranks.unwrap_or_default().map(usize::try_from) else {
        return verb.plain(runtime, x, y);
    };
    let mut on_cell = |x, y| match code.assumptions.hold(runtime) {
        true => run(runtime, code, verb, x, y),
        false => verb.plain(runtime, x, y),
    };
    let traversal = verb.traversal(x.as_ref(), &y);
    match &x {
        Some(x) => traversal.cell_pairs((x, left), (&y, right), &mut |x, y| on_cell(Some(x), y)),
        None => traversal.cells(&y, right, &mut |y| on_cell(None, y)),
    }
}

/// The results of a verb for all the items of arguments that have a frame of one axis, or of none if
/// they serve for every item. There are none unless they can be had at once, and are alike.
pub fn on_items(
    runtime: &mut Runtime,
    verb: &Verb,
    x: Option<Cells>,
    y: Cells,
) -> Option<Result<Noun>> {
    let code = code_of(runtime, verb, x.is_some()).filter(|code| code.effects == Effects::None)?;
    taken(lifting::on_items(runtime, &code, x, y))
}

/// The one primitive that a monad comes to, if it does nothing else and that only reads its argument.
pub fn reader(runtime: &mut Runtime, verb: &Verb, uses: usize) -> Option<Reader> {
    let primitive = verb.primitive().or_else(|| {
        let is_worth_code = verb.cache(false).code().is_some() || uses >= HOT_VERB;
        let code = is_worth_code.then(|| code_of(runtime, verb, false))??;
        let only = code
            .only_instruction()
            .filter(|only| code.ranks.is_none() && only.operands[0].is(0))?;
        only.origin.verb.as_ref()?.primitive().filter(|&primitive| only.applies(primitive, false))
    })?;
    let record = records::monad(primitive);
    let (Monad::Reads(function), Effects::None) = (record.function, record.effects) else {
        return None;
    };
    Some(Reader { function, rank: primitive.description().ranks.monad })
}

/// A primitive's function, which may be called directly on a dense array of no more than this rank.
#[derive(Clone, Copy)]
pub struct Reader {
    function: fn(&Noun) -> Result<Noun>,
    rank: usize,
}

impl Reader {
    /// An error is left to the verb, which says where it was.
    #[inline(always)]
    pub fn read(self, y: &Noun) -> Option<Noun> {
        (y.rank() <= self.rank && !y.is_sparse()).then(|| (self.function)(y).ok())?
    }
}

/// What a verb gives by a rewrite that defines its rounding, if it has one that applies.
pub fn rounded(
    runtime: &mut Runtime,
    verb: &Verb,
    x: Option<&Noun>,
    y: &Noun,
) -> Result<Option<Noun>> {
    let is_fit = |noun: &Noun| !noun.is_sparse() && !noun.is_empty();
    if !verb.cache(x.is_some()).is_eager || !is_fit(y) || !x.is_none_or(is_fit) {
        return Ok(None);
    }
    runtime.unwatched(|runtime| {
        let code = code_of(runtime, verb, x.is_some());
        match code.as_deref().and_then(Code::only_instruction).map(|only| &only.operation) {
            Some(Operation::Insert(f)) => f.insert(y, 0),
            Some(Operation::Kernel(kernel)) if kernel.defines_rounding => {
                (kernel.function)(runtime, x.map(Cells::whole), Cells::whole(y))
            }
            _ => Ok(None),
        }
    })
}

/// Whether a verb has much to do, and none of it in a line at which a debugger could stop.
pub fn has_no_lines(runtime: &mut Runtime, verb: &Verb, x: Option<&Noun>, y: &Noun) -> bool {
    y.len().max(x.map_or(0, Noun::len)) >= HOT_VERB
        && verb.primitive().is_none()
        && code_of(runtime, verb, x.is_some())
            .is_some_and(|code| code.effects < Effects::Names && !code.has_lines)
}

/// The code of a body, made now if need be.
pub(super) fn code_of_body(runtime: &mut Runtime, body: &Rc<Body>) -> Option<Rc<Code>> {
    let cache = &body.cache;
    match cache.code() {
        Some(code) if code.assumptions.hold(runtime) => return Some(code),
        _ if cache.is_idle() || limits::descend().is_err() => return None,
        _ if cache.is_being_made.replace(true) => return None,
        _ => {}
    }
    let code = lower::body(runtime, body).map(Rc::new);
    cache.is_being_made.set(false);
    Dependents::add(runtime, &(body.clone() as Rc<dyn Holder>), cache);
    if code.is_none() {
        cache.set_idle();
    }
    cache.keep(code.clone());
    code
}

/// Runs a body whose frame has just been made, if it has code that is good.
#[inline(always)]
pub fn start(runtime: &mut Runtime, body: &Body) -> Option<Result<Noun, Box<Stop>>> {
    let code = body.cache.code().filter(|code| code.assumptions.hold(runtime))?;
    if runtime.is_optimising() { Some(execute(runtime, &code, body, 0)) } else { None }
}

/// Goes on with a body from one of its instructions, if it is hot and its code can start there.
pub fn join(
    runtime: &mut Runtime,
    body: &Rc<Body>,
    address: usize,
) -> Option<Result<Noun, Box<Stop>>> {
    let length = body.instructions.len();
    if address >= length || !runtime.is_optimising() {
        return None;
    }
    let code = match body.cache.code() {
        Some(code) => code,
        None if body.cache.is_hot_after(1, HOT_BODY * length) => code_of_body(runtime, body)?,
        None => return None,
    };
    let (start, _) = code.entries[address]?;
    admits(runtime, &code, body, address).then(|| execute(runtime, &code, body, start))
}
