//! Running code on many cells at once. `(f g h)"1 y` is `(f"1 y) g"1 (h"1 y)` if `f` and `h` give one
//! shape and one type for every row, and then each instruction can take all the rows in one step.
//!
//! The same walk serves the parts that key, cut and windows make, where a step may also summarise them.

use std::rc::Rc;

use super::batches::Batches;
use super::code::{Code, Instruction, Operand, Operation, Source};
use super::entry::code_of;
use super::parts::Parts;
use crate::array::{Cells, agree, product, repeat_runs, repeated};
use crate::error::Result;
use crate::limits;
use crate::machine::eval::assignment::share;
use crate::machine::primitives::cells::{search, structure};
use crate::machine::primitives::record::Lifting;
use crate::machine::primitives::records;
use crate::machine::primitives::verbs::arithmetic::PLUS;
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::runtime::{Effects, Runtime, Value, Verb, taken};
use crate::noun::{Kind, Noun, Shape, joined};
use crate::vocabulary::Primitive::*;
use crate::vocabulary::monads::*;

/// The cells of a batch make arrays of about so many atoms, which stay in the cache.
const BATCH: usize = 1 << 13;
/// The first batch has so many cells, and shows how large those arrays are.
const TRIAL: usize = 64;
/// Where a cell makes more atoms than this, the cells are better done one at a time.
const LARGEST_CELL: usize = 512;

/// What a register holds for all the cells.
#[derive(Clone, Default)]
pub struct Lifted {
    pub noun: Noun,
    /// How many of its axes are a frame. With none, it is the same for every cell.
    pub frame: usize,
    /// Whether it has an item for each of the items that the parts are made of, and so no frame.
    pub is_parted: bool,
    /// Whether its cells have been filled to one shape.
    is_ragged: bool,
}

impl Lifted {
    pub fn new(noun: Noun, frame: usize) -> Lifted {
        Lifted { noun, frame, ..Lifted::default() }
    }

    fn cells(&self) -> Cells<'_> {
        Cells { noun: &self.noun, frame: self.frame }
    }

    /// The array of all its cells.
    fn in_frame(self, frame: &[usize]) -> Result<Noun> {
        match self.frame {
            0 => repeated(frame, &self.noun),
            axes => {
                let shape = joined([frame, &self.noun.shape()[axes..]]);
                self.noun.reshaped(&shape)
            }
        }
    }
}

/// Whether arguments are more than the cells that some code is for.
#[inline(always)]
pub fn is_framed(code: &Code, x: Option<&Noun>, y: &Noun) -> bool {
    let Some([right, left]) = code.ranks else { return false };
    y.frame_rank(right) > 0 || x.is_some_and(|x| x.frame_rank(left) > 0)
}

/// The results of code for all the cells of arguments that have atoms, if they can be had at once.
pub fn on_cells(
    runtime: &mut Runtime,
    code: &Code,
    x: Option<&Noun>,
    y: &Noun,
) -> Option<Result<Noun>> {
    const MOST_DECLINES: u8 = 4;
    /// So few cells are sooner done one by one than lifted through several instructions.
    const FEW_CELLS: usize = 4;
    let [right, left] = code.ranks.unwrap_or([i64::MAX; 2]);
    let cells = |noun: &Noun, rank| product(&noun.shape()[..noun.frame_rank(rank)]);
    if code.declines.get() >= MOST_DECLINES && y.len().max(x.map_or(0, Noun::len)) < BATCH
        || code.only_instruction().is_none()
            && cells(y, right).max(x.map_or(0, |x| cells(x, left))) <= FEW_CELLS
            && !cfg!(debug_assertions)
    {
        return None;
    }
    let whole = |noun: &Noun| Lifted::new(noun.clone(), 0);
    let mut lifter = Lifter { runtime, parts: None, largest: 0 };
    let result = taken(match code.only_instruction() {
        Some(only) => lifter.in_one_step(code, only, x, y),
        None => lifter.within(code, x.map(whole), whole(y)).map(|all| all.map(|all| all.noun)),
    });
    code.declines.set(if result.is_some() { 0 } else { code.declines.get().saturating_add(1) });
    result
}

/// The results of code for the items of arguments, unless they differ in shape or type.
pub fn on_items(
    runtime: &mut Runtime,
    code: &Code,
    x: Option<Cells>,
    y: Cells,
) -> Result<Option<Noun>> {
    let lifted = |side: Cells| Lifted::new(side.noun.clone(), side.frame);
    let result =
        Lifter { runtime, parts: None, largest: 0 }.within(code, x.map(lifted), lifted(y))?;
    Ok(result.filter(|result| !result.is_ragged).map(|result| result.noun))
}

/// The results of a monad's code for all the parts of an array.
pub fn on_parts(
    runtime: &mut Runtime,
    code: &Code,
    parts: &Parts,
    y: &Noun,
) -> Result<Option<Noun>> {
    match code.only_instruction().filter(|only| only.operands[0].is(0)).map(|only| &only.operation)
    {
        Some(Operation::Tally)
            if !y.kind().is_exact() && !matches!(parts, Parts::Windows { .. }) =>
        {
            return parts.sizes().map(Some);
        }
        Some(Operation::Insert(f)) => return parts.insert(*f, y),
        _ => {}
    }
    let y = Lifted { is_parted: true, ..Lifted::new(y.clone(), 0) };
    let result = Lifter { runtime, parts: Some(parts), largest: 0 }.run(code, None, y)?;
    result
        .filter(|result| !result.is_parted)
        .map(|result| result.in_frame(&[parts.count()]))
        .transpose()
}

struct Lifter<'a> {
    runtime: &'a mut Runtime,
    parts: Option<&'a Parts>,
    /// The most atoms that a step has made.
    largest: usize,
}

impl Lifter<'_> {
    /// One instruction takes the arguments as they are, with no batches and nothing spread.
    fn in_one_step(
        &mut self,
        code: &Code,
        only: &Instruction,
        x: Option<&Noun>,
        y: &Noun,
    ) -> Result<Option<Noun>> {
        let [right, left] = code.ranks.unwrap_or([i64::MAX; 2]);
        let framed = |noun, rank| Cells { noun, frame: Noun::frame_rank(noun, rank) };
        let (x, y) = (x.map(|x| framed(x, left)), framed(y, right));
        let frame = agree(x.unwrap_or(y).outer(), y.outer())?;
        let read = |operand: Operand| match operand.as_register() {
            Some(register) => [Some(y), x]
                .get(usize::from(register))?
                .map(|side| Lifted::new(side.noun.clone(), side.frame)),
            None => constant(code, operand),
        };
        let Some(right) = read(only.operands[0]) else { return Ok(None) };
        let left = only.origin.is_dyad.then(|| read(only.operands[1])).flatten();
        match self.step(only, left, right)? {
            Some(result) if result.frame == frame.len() => Ok(Some(result.noun)),
            Some(result) if result.frame == 0 => result.in_frame(frame).map(Some),
            _ => Ok(None),
        }
    }

    /// Runs code on its own cells, which lie within the cells of these.
    fn within(&mut self, code: &Code, x: Option<Lifted>, y: Lifted) -> Result<Option<Lifted>> {
        limits::descend()?;
        let [right, left] = code.ranks.unwrap_or([i64::MAX; 2]);
        let inner = |side: &Lifted, rank: i64| {
            let axes = side.cells().rank();
            let frame = if rank < 0 {
                rank.unsigned_abs() as usize
            } else {
                axes.saturating_sub(rank as usize)
            };
            Shape::from_slice(&side.cells().cell()[..frame.min(axes)])
        };
        let (inner_x, inner_y) =
            (x.as_ref().map(|x| inner(x, left)).unwrap_or_default(), inner(&y, right));
        let outer =
            x.iter().chain([&y]).map(|side| side.cells().outer()).max_by_key(|frame| frame.len());
        let (outer, common) =
            (Shape::from_slice(outer.unwrap_or_default()), agree(&inner_x, &inner_y)?);
        let frame = joined([&outer, common]);
        let result = if outer.is_empty() && code.only_instruction().is_some() {
            let framed = |side: Lifted, inner: &Shape| Lifted { frame: inner.len(), ..side };
            let result = self.run(code, x.map(|x| framed(x, &inner_x)), framed(y, &inner_y))?;
            // A result that ignores the argument with the longer frame would have to be spread.
            result.filter(|result| result.frame == 0 || result.frame == frame.len())
        } else {
            let Some(y) = spread(y, &outer, &inner_y, common)? else { return Ok(None) };
            let x = x.map(|x| spread(x, &outer, &inner_x, common)).transpose()?;
            let Some(x) = x.map_or(Some(None), |x| x.map(Some)) else { return Ok(None) };
            self.in_batches(code, x, y, product(&frame))?
        };
        let Some(result) = result else { return Ok(None) };
        let is_ragged = result.is_ragged;
        Ok(Some(Lifted { is_ragged, ..Lifted::new(result.in_frame(&frame)?, outer.len()) }))
    }

    /// Each argument is a list of `count` cells, or the same for all.
    fn in_batches(
        &mut self,
        code: &Code,
        x: Option<Lifted>,
        y: Lifted,
        count: usize,
    ) -> Result<Option<Lifted>> {
        if count <= TRIAL {
            return self.run(code, x, y);
        }
        let (mut results, mut done, mut size) = (Batches::default(), 0, TRIAL);
        let (mut is_ragged, outer) = (false, self.largest);
        while done < count {
            let cells = done..count.min(done + size);
            let batch = |side: &Lifted| match side.frame {
                0 => Ok(side.clone()),
                _ => side.noun.items(cells.clone()).map(|noun| Lifted::new(noun, 1)),
            };
            let (x, y) = (x.as_ref().map(batch).transpose()?, batch(&y)?);
            self.largest =
                x.iter().chain([&y]).map(|side| side.noun.len() * side.frame).fold(1, usize::max);
            let Some(result) = self.run(code, x, y)? else { return Ok(None) };
            let per_cell = self.largest.div_ceil(cells.len());
            is_ragged |= result.is_ragged;
            if per_cell > LARGEST_CELL {
                return Ok(None);
            }
            results.add(result.in_frame(&[cells.len()])?, count)?;
            (done, size) = (cells.end, BATCH / per_cell);
        }
        self.largest = outer;
        is_ragged |= !results.are_alike();
        Ok(Some(Lifted { is_ragged, ..Lifted::new(results.finish()?, 1) }))
    }

    fn run(&mut self, code: &Code, x: Option<Lifted>, y: Lifted) -> Result<Option<Lifted>> {
        let mut registers: Vec<_> =
            std::iter::repeat_with(Lifted::default).take(code.registers).collect();
        (registers[0], registers[1]) = (y, x.unwrap_or_default());
        let mut place = 0;
        loop {
            let instruction = &code.instructions[place];
            place += 1;
            let mut read = |operand: Operand| match (operand.source, usize::from(operand.index)) {
                (Source::Absent, _) => None,
                (Source::Register, register) => Some(registers[register].clone()),
                (Source::Last, register) => Some(std::mem::take(&mut registers[register])),
                (Source::Constant, _) => constant(code, operand),
            };
            let (y, x) = (read(instruction.operands[0]), read(instruction.operands[1]));
            let result = match (&instruction.operation, y) {
                (Operation::Release, _) => continue,
                (Operation::Return, y) => return Ok(y),
                (Operation::Copy, y) => y,
                (Operation::Fetch(name), _) => self
                    .runtime
                    .find_global(*name)
                    .and_then(Value::as_noun)
                    .map(|noun| Lifted::new(noun.clone(), 0)),
                (Operation::Jump, _) if instruction.target >= place => {
                    place = instruction.target;
                    continue;
                }
                (_, Some(y)) if let Some([right, left]) = instruction.tested_ranks() => {
                    if y.cells().rank() <= right && x.is_none_or(|x| x.cells().rank() <= left) {
                        place = instruction.target;
                    }
                    continue;
                }
                (_, Some(y))
                    if instruction.applies(Nub, false)
                        && code.instructions[place].counts_only(instruction.to)
                        && let Some(counts) = distinct_counts(&y)? =>
                {
                    place += 1;
                    registers[usize::from(code.instructions[place - 1].to)] = counts;
                    continue;
                }
                (_, Some(y)) if instruction.gives() && !instruction.jumps() => {
                    self.step(instruction, x.filter(|_| instruction.origin.is_dyad), y)?
                }
                _ => None,
            };
            let Some(result) = result else { return Ok(None) };
            self.largest = self.largest.max(result.noun.len() * result.frame.min(1));
            registers[usize::from(instruction.to)] = result;
        }
    }

    /// The results of an instruction for all the cells, unless they might not be what each gives alone.
    fn step(
        &mut self,
        instruction: &Instruction,
        x: Option<Lifted>,
        y: Lifted,
    ) -> Result<Option<Lifted>> {
        let sides = || x.iter().chain([&y]);
        if !instruction.origin.fused.is_empty()
            || sides().any(|side| side.is_ragged || side.noun.is_empty() || side.noun.is_sparse())
        {
            return Ok(None);
        }
        let frame = sides().map(|side| side.frame).fold(0, usize::max);
        let kinds = [x.as_ref().unwrap_or(&y).noun.kind(), y.noun.kind()];
        let (left, right, verb) =
            (x.as_ref().map(Lifted::cells), y.cells(), instruction.origin.verb.as_ref());
        let (noun, is_ragged) = match (&instruction.operation, verb) {
            _ if sides().any(|side| side.is_parted) => return self.on_parted(instruction, x, y),
            (&Operation::Share { place, names }, _) => {
                (shared(right, place.into(), names.into())?, false)
            }
            (Operation::Amend(_) | Operation::Call(_) | Operation::Count, _) | (_, None) => {
                (None, false)
            }
            (Operation::Apply, Some(verb)) if frame > 0 => {
                let code = code_of(self.runtime, verb, x.is_some())
                    .filter(|code| code.effects == Effects::None);
                return code.map_or(Ok(None), |code: Rc<Code>| self.within(&code, x, y));
            }
            (_, Some(verb)) if frame == 0 => {
                let is_pure = verb.is_pure()
                    || matches!(instruction.operation, Operation::Insert(_) | Operation::Kernel(_));
                let result = is_pure.then(|| verb.apply(self.runtime, x.map(|x| x.noun), y.noun));
                return Ok(result.transpose()?.map(|noun| Lifted::new(noun, 0)));
            }
            (Operation::Tally, _) if !y.noun.kind().is_exact() => {
                return Ok(Some(Lifted::new(
                    Noun::count(right.cell().first().copied().unwrap_or(1)),
                    0,
                )));
            }
            (Operation::Insert(f), _) => (f.insert(&y.noun, frame)?, false),
            (Operation::Kernel(kernel), _) if kernel.takes_frames => {
                ((kernel.function)(self.runtime, left, right)?, false)
            }
            (Operation::Plain, Some(verb))
                if let (Some((Amend, Value::Noun(m), _)), Some(left)) =
                    (verb.form().derivation(), left) =>
            {
                (structure::amend(m, left, right)?, false)
            }
            (_, Some(verb)) if instruction.is_atomwise() => {
                (self.atomwise(instruction, verb, x, y)?, false)
            }
            (_, Some(verb)) => match (verb.primitive(), left) {
                (Some(primitive), None) => {
                    by_record(records::monad(primitive).lifting, |on_cells| on_cells(right))?
                }
                (Some(primitive), Some(left)) => {
                    by_record(records::dyad(primitive).lifting, |on_cells| on_cells(left, right))?
                }
                _ => (None, false),
            },
        };
        let noun = noun.filter(|noun| is_of_one_kind(instruction, kinds, noun.kind()));
        Ok(noun.map(|noun| Lifted { is_ragged, ..Lifted::new(noun, frame) }))
    }

    fn atomwise(
        &mut self,
        instruction: &Instruction,
        verb: &Verb,
        x: Option<Lifted>,
        y: Lifted,
    ) -> Result<Option<Noun>> {
        let Some(x) = x else { return verb.plain(self.runtime, None, y.noun).map(Some) };
        let is_lone = |side: &Lifted| side.noun.rank() == 0;
        if x.frame == y.frame || is_lone(&x) || is_lone(&y) {
            // An exact number to the power of the atom 0.5 is a case of its own.
            let is_special = verb.primitive() == Some(Exponent) && x.noun.kind().is_exact();
            return (!is_special)
                .then(|| verb.plain(self.runtime, Some(x.noun), y.noun))
                .transpose();
        }
        let (left, right) = (x.cells(), y.cells());
        let is_vast =
            product(left.cell()).max(product(right.cell())) > LARGEST_CELL && self.largest > 0;
        let f = instruction.atomic().filter(|_| !is_vast);
        f.map_or(Ok(None), |f| f.ranked(left.noun, left.rank(), right.noun, right.rank()))
    }

    /// A step on what has yet to be divided into parts.
    fn on_parted(
        &mut self,
        instruction: &Instruction,
        x: Option<Lifted>,
        y: Lifted,
    ) -> Result<Option<Lifted>> {
        let (Some(parts), Some(verb)) = (self.parts, &instruction.origin.verb) else {
            return Ok(None);
        };
        let kinds = [x.as_ref().unwrap_or(&y).noun.kind(), y.noun.kind()];
        match &instruction.operation {
            Operation::Insert(f) => Ok(parts.insert(*f, &y.noun)?.map(|noun| Lifted::new(noun, 1))),
            Operation::Tally if !y.noun.kind().is_exact() => {
                parts.sizes().map(|sizes| Some(Lifted::new(sizes.clone(), sizes.rank())))
            }
            _ if instruction.applies(Take, false) => {
                Ok(parts.firsts(&y.noun)?.map(|noun| Lifted::new(noun, 1)))
            }
            _ if instruction.applies(Tail, false) => {
                Ok(parts.lasts(&y.noun)?.map(|noun| Lifted::new(noun, 1)))
            }
            _ if instruction.is_atomwise()
                && x.iter().chain([&y]).all(|side| side.is_parted || side.noun.rank() == 0) =>
            {
                let noun = self.atomwise(instruction, verb, x, y)?;
                let noun = noun.filter(|noun| is_of_one_kind(instruction, kinds, noun.kind()));
                Ok(noun.map(|noun| Lifted { is_parted: true, ..Lifted::new(noun, 0) }))
            }
            _ => Ok(None),
        }
    }
}

/// `# ~. y` is `+/ ~: y`, which has one shape for all the cells.
fn distinct_counts(y: &Lifted) -> Result<Option<Lifted>> {
    let is_plain = y.frame > 0 && !y.is_ragged && !y.noun.is_empty() && !y.noun.is_sparse();
    let sieve = is_plain.then(|| search::nub_sieve(y.cells())).transpose()?.flatten();
    let counts = sieve.map(|sieve| Atomic::new(&PLUS).insert(&sieve, y.frame)).transpose()?;
    counts
        .flatten()
        .map(|counts| Ok(Lifted::new(counts.to_kind(Kind::Integer)?, y.frame)))
        .transpose()
}

fn constant(code: &Code, operand: Operand) -> Option<Lifted> {
    let value = code
        .constants
        .get(usize::from(operand.index))
        .filter(|_| operand.source == Source::Constant);
    Some(Lifted::new(value?.as_ref()?.as_noun()?.clone(), 0))
}

/// Whether code does no more with its argument than the parts of an array allow.
pub fn summarises(code: &Code) -> bool {
    let mut is_parted = vec![false; code.registers];
    is_parted[0] = true;
    code.ranks.is_none()
        && code.instructions.iter().all(|instruction| {
            let registers = instruction.operands.iter().filter_map(|operand| operand.as_register());
            let reads_parts =
                registers.into_iter().any(|register| is_parted[usize::from(register)]);
            let keeps_parts =
                instruction.is_atomwise() || matches!(instruction.operation, Operation::Copy);
            if instruction.gives() {
                is_parted[usize::from(instruction.to)] = reads_parts && keeps_parts;
            }
            let is_summary = matches!(
                instruction.operation,
                Operation::Insert(_) | Operation::Tally | Operation::Release
            );
            !reads_parts
                || keeps_parts
                || is_summary
                || [Take, Tail].iter().any(|&end| instruction.applies(end, false))
        })
}

/// The results by a primitive's record, and whether they are ragged.
fn by_record<F>(
    lifting: Lifting<F>,
    apply: impl FnOnce(F) -> Result<Option<Noun>>,
) -> Result<(Option<Noun>, bool)> {
    Ok(match lifting {
        Lifting::Alike(on_cells) => (apply(on_cells)?, false),
        Lifting::Ragged(on_cells) => (apply(on_cells)?, true),
        _ => (None, false),
    })
}

/// What one name gets from each cell, in a multiple assignment.
fn shared(y: Cells, place: usize, names: usize) -> Result<Option<Noun>> {
    match y.cell() {
        _ if y.frame == 0 => share(y.noun, place, names).map(Some),
        [items, ..] if *items == names && !y.noun.has_boxes() => {
            structure::from(Cells::whole(&Noun::count(place)), y)
        }
        _ => Ok(None),
    }
}

/// Whether each cell alone would give this type too. An overflow in one makes floats of them all.
fn is_of_one_kind(instruction: &Instruction, arguments: [Kind; 2], result: Kind) -> bool {
    let (primitive, is_dyad) =
        (instruction.origin.verb.as_ref().and_then(Verb::primitive), instruction.origin.is_dyad);
    match (result, primitive) {
        (Kind::Float, _) if arguments.into_iter().any(Kind::is_exact) => false,
        (Kind::Float, Some(FLOOR | CEILING)) if !is_dyad => false,
        (Kind::Float, Some(Residue)) if is_dyad => arguments[0] == Kind::Float,
        (Kind::Float, Some(Divide | Root | Exponent | Logarithm | Circle | HALVE)) => true,
        (Kind::Float, Some(Factorial)) if !is_dyad => true,
        (Kind::Float, None) if matches!(instruction.operation, Operation::Quotient) => false,
        (Kind::Float, _) => arguments.into_iter().any(|kind| kind >= Kind::Float),
        (Kind::Complex, Some(Imaginary)) => true,
        (Kind::Complex, Some(Circle)) => false,
        (Kind::Complex | Kind::Rational, _) => arguments.contains(&result),
        _ => true,
    }
}

/// An argument as a list with a cell for each place in `outer` and `common`, unless it is the same for
/// all of them. Its own frame within a cell is `inner`. There is none if it would be much too large.
fn spread(
    side: Lifted,
    outer: &[usize],
    inner: &[usize],
    common: &[usize],
) -> Result<Option<Lifted>> {
    if side.frame == 0 && inner.is_empty() {
        return Ok(Some(side));
    }
    let cell = Shape::from_slice(&side.cells().cell()[inner.len()..]);
    let (rounds, repeats) =
        (if side.frame == 0 { product(outer) } else { 1 }, product(&common[inner.len()..]));
    let shape = joined([&[product(outer).saturating_mul(product(common))], &cell]);
    let noun = match rounds.saturating_mul(repeats) {
        1 => side.noun.reshaped(&shape)?,
        _ if product(&shape) > 64 * BATCH => return Ok(None),
        _ => {
            let round =
                repeat_runs(&side.noun, product(&cell), repeats, &[side.noun.len() * repeats])?;
            if rounds == 1 {
                round.reshaped(&shape)?
            } else {
                repeat_runs(&round, round.len(), rounds, &shape)?
            }
        }
    };
    Ok(Some(Lifted::new(noun, 1)))
}
