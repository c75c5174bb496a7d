//! The ways to state what an operation does with atoms of one type. A rule is `Copy`, so that it
//! can be part of a static.

use std::marker::PhantomData;
use std::mem::needs_drop;

use super::fault::{AtomResult, Fault};
use super::folds::{Axis, Folder, Reduction, SHORT_LIST, Steps, longest_in_order};
use super::loops::{OverflowFlag, careful_pairs, each, pairs, poll_if_large};
use super::pairing::{Block, Pairing};
use crate::array::{Convert, Tolerance, extend, product};
use crate::noun::{Kind, Noun, Scalar, append};

/// An atomic function on one type, with its loops compiled for that type.
pub trait AtomRule: Sync {
    /// The type that it reads.
    fn kind(&self) -> Kind;

    fn apply(&self, pairing: &mut Pairing) -> AtomResult<Noun>;

    /// The result, of this shape, for arguments that each have that shape or a single atom. There
    /// is none if anything goes wrong. A monad is given its argument twice.
    fn at_once(&self, x: &Noun, y: &Noun, shape: &[usize]) -> Option<Noun>;

    /// The same for two unboxed atoms, if the rule reads a type that they can have.
    fn on_scalars(&self, x: Scalar, y: Scalar) -> Option<Noun>;

    /// The insert of a short list of this rule's own type.
    fn insert_at_once(&self, _y: &Noun) -> Option<Noun> {
        None
    }

    /// The inserts of the prefixes of such a list, if the rule regroups.
    fn prefixes_at_once(&self, _y: &Noun) -> Option<Noun> {
        None
    }

    /// A rule whose results are of another type leaves this to the next.
    fn reduce(&self, _job: &Job) -> AtomResult<Noun> {
        Err(Fault::Wider)
    }
}

/// A reduction to be done.
pub struct Job<'a> {
    pub reduction: Reduction,
    pub y: &'a Noun,
    pub axis: Axis,
    pub regroups: bool,
    pub shape: &'a [usize],
}

/// A dyad that is applied to one pair at a time.
pub const fn careful<A: Convert>(rule: fn(&A, &A) -> AtomResult<A>) -> impl AtomRule + Copy {
    quick_blocks(rule, |_: &[A], _: &[A], _: &mut Vec<A>| false)
}

/// A dyad with a form that vectorises. A block for which that raises its flag is done carefully.
pub const fn quick<A: Convert + Copy>(
    careful: impl Fn(&A, &A) -> AtomResult<A> + Copy + Sync,
    quick: impl Fn(A, A) -> (A, OverflowFlag) + Copy + Sync,
) -> impl AtomRule + Copy {
    quick_blocks(careful, move |x: &[A], y: &[A], output: &mut Vec<A>| pairs(x, y, output, quick))
}

/// A dyad with its own way to do a block, which says whether it could.
pub const fn quick_blocks<A: Convert>(
    careful: impl Fn(&A, &A) -> AtomResult<A> + Copy + Sync,
    quick: impl Fn(&[A], &[A], &mut Vec<A>) -> bool + Copy + Sync,
) -> impl AtomRule + Copy {
    Closed { careful, quick, is_total: false, signature: PhantomData::<fn(A)> }
}

/// A dyad that vectorises and cannot fail.
pub const fn total<A: Convert + Copy>(
    rule: impl Fn(A, A) -> A + Copy + Sync,
) -> impl AtomRule + Copy {
    Closed {
        careful: move |&x: &A, &y: &A| AtomResult::Ok(rule(x, y)),
        quick: move |x: &[A], y: &[A], output: &mut Vec<A>| {
            pairs(x, y, output, move |x, y| (rule(x, y), 0))
        },
        is_total: true,
        signature: PhantomData::<fn(A)>,
    }
}

/// A dyad whose results are of another type.
pub const fn mixed<A: Convert, R: Convert>(
    rule: fn(&A, &A) -> AtomResult<R>,
) -> impl AtomRule + Copy {
    open(rule, move |x: &[A], y: &[A], output: &mut Vec<R>| careful_pairs(x, y, output, rule))
}

/// A comparison that vectorises.
pub const fn quick_test<A: Convert + Copy>(
    rule: impl Fn(Tolerance, A, A) -> bool + Copy + Sync,
) -> impl AtomRule + Copy {
    let careful = move |&x: &A, &y: &A| Ok(rule(Tolerance::current(), x, y));
    open(careful, move |x: &[A], y: &[A], output: &mut Vec<bool>| {
        let tolerance = Tolerance::current();
        pairs(x, y, output, move |x, y| (rule(tolerance, x, y), 0));
        Ok(())
    })
}

/// A monad that is applied to one atom at a time.
pub const fn careful_monad<A: Convert, R: Convert>(
    rule: fn(&A) -> AtomResult<R>,
) -> impl AtomRule + Copy {
    let careful = move |_: &A, y: &A| rule(y);
    open(careful, move |_: &[A], y: &[A], output: &mut Vec<R>| careful_pairs(y, y, output, careful))
}

/// A monad that vectorises. If it raises its flag, the next rule is tried.
pub const fn quick_monad<A: Convert + Copy, R: Convert + Copy>(
    rule: impl Fn(Tolerance, A) -> (R, OverflowFlag) + Copy + Sync,
) -> impl AtomRule + Copy {
    let careful = move |_: &A, &y: &A| match rule(Tolerance::current(), y) {
        (result, 0) => Ok(result),
        _ => Err(Fault::Wider),
    };
    open(careful, move |_: &[A], y: &[A], output: &mut Vec<R>| {
        let tolerance = Tolerance::current();
        each(y, output, move |y| rule(tolerance, y)).then_some(()).ok_or(Fault::Wider)
    })
}

const fn open<A: Convert, R: Convert>(
    careful: impl Fn(&A, &A) -> AtomResult<R> + Copy + Sync,
    block: impl Fn(&[A], &[A], &mut Vec<R>) -> AtomResult<()> + Copy + Sync,
) -> impl AtomRule + Copy {
    Open { careful, block, signature: PhantomData::<fn(A) -> R> }
}

/// A rule from one type to any.
#[derive(Clone, Copy)]
struct Open<Signature, C, B> {
    careful: C,
    block: B,
    signature: PhantomData<Signature>,
}

impl<A: Convert, R: Convert, C, B> AtomRule for Open<fn(A) -> R, C, B>
where
    C: Fn(&A, &A) -> AtomResult<R> + Sync,
    B: Fn(&[A], &[A], &mut Vec<R>) -> AtomResult<()> + Sync,
{
    fn kind(&self) -> Kind {
        A::KIND
    }

    fn apply(&self, pairing: &mut Pairing) -> AtomResult<Noun> {
        pairing.walk(&self.block)
    }

    fn at_once(&self, x: &Noun, y: &Noun, shape: &[usize]) -> Option<Noun> {
        match shape {
            [] => on_atoms(x, y, &self.careful),
            _ => in_one_block(x, y, shape, &self.block),
        }
    }

    fn on_scalars(&self, x: Scalar, y: Scalar) -> Option<Noun> {
        (self.careful)(&read(x)?, &read(y)?).ok().map(Noun::atom)
    }
}

#[inline(always)]
fn read<A: Convert>(scalar: Scalar) -> Option<A> {
    let atom = match (A::KIND, scalar.as_integer()) {
        (kind, _) if !kind.is_common() => return None,
        (Kind::Integer, Some(integer)) => Noun::atom(integer),
        (Kind::Float, Some(integer)) => Noun::atom(integer as f64),
        _ => scalar.into(),
    };
    atom.slice()?.first().cloned()
}

#[inline(never)]
fn on_atoms<A: Convert, R: Convert>(
    x: &Noun,
    y: &Noun,
    rule: &dyn Fn(&A, &A) -> AtomResult<R>,
) -> Option<Noun> {
    let (mut left, mut right) = (None, None);
    let (x, y) = (x.read(&mut left)?, y.read(&mut right)?);
    rule(x.first()?, y.first()?).ok().map(Noun::atom)
}

#[inline(never)]
fn in_one_block<A: Convert, R: Convert>(
    x: &Noun,
    y: &Noun,
    shape: &[usize],
    block: Block<A, R>,
) -> Option<Noun> {
    let (mut left, mut right) = (None, None);
    let (x, y) = (x.read(&mut left)?, y.read(&mut right)?);
    Noun::build(shape, x.len().max(y.len()), |results| block(x, y, results)).ok()
}

/// A rule whose results can be its arguments.
#[derive(Clone, Copy)]
struct Closed<Signature, C, Q> {
    careful: C,
    quick: Q,
    /// Whether it cannot fail, so that no grouping of the atoms overflows where another would not.
    is_total: bool,
    signature: PhantomData<Signature>,
}

impl<A: Convert, C, Q> AtomRule for Closed<fn(A), C, Q>
where
    C: Fn(&A, &A) -> AtomResult<A> + Sync,
    Q: Fn(&[A], &[A], &mut Vec<A>) -> bool + Sync,
{
    fn kind(&self) -> Kind {
        A::KIND
    }

    fn apply(&self, pairing: &mut Pairing) -> AtomResult<Noun> {
        pairing.walk(&|x, y, output| self.pairs(x, y, output))
    }

    fn at_once(&self, x: &Noun, y: &Noun, shape: &[usize]) -> Option<Noun> {
        match shape {
            [] => on_atoms(x, y, &self.careful),
            _ => in_one_block(x, y, shape, &|x, y, output| self.pairs(x, y, output)),
        }
    }

    fn on_scalars(&self, x: Scalar, y: Scalar) -> Option<Noun> {
        (self.careful)(&read(x)?, &read(y)?).ok().map(Noun::atom)
    }

    fn insert_at_once(&self, y: &Noun) -> Option<Noun> {
        let atoms = y.slice::<A>().filter(|atoms| atoms.len() <= longest_in_order::<A>())?;
        let (last, others) = atoms.split_last()?;
        let step = |so_far, atom| poll_if_large::<A>().and_then(|()| (self.careful)(atom, &so_far));
        others.iter().try_rfold(last.clone(), step).ok().map(Noun::atom)
    }

    fn prefixes_at_once(&self, y: &Noun) -> Option<Noun> {
        let atoms =
            y.slice::<A>().filter(|atoms| atoms.len() <= SHORT_LIST && !needs_drop::<A>())?;
        let (first, others) = atoms.split_first()?;
        let scan = |output: &mut Vec<A>| {
            let mut so_far = first.clone();
            output.push(so_far.clone());
            append(output, others.iter(), |atom| {
                so_far = (self.careful)(&so_far, atom)?;
                AtomResult::Ok(so_far.clone())
            })
        };
        Noun::build(y.shape(), atoms.len(), scan).ok()
    }

    fn reduce(&self, job: &Job) -> AtomResult<Noun> {
        reduce(self, job)
    }
}

#[inline(never)]
fn reduce<A: Convert>(steps: &dyn Steps<A>, job: &Job) -> AtomResult<Noun> {
    let mut folder = Folder::new(steps, job.regroups);
    let atoms = folder.reduce(job.reduction, &job.y.atoms()?, job.axis, product(job.shape))?;
    Ok(Noun::new(job.shape, atoms))
}

impl<A: Clone, C, Q> Steps<A> for Closed<fn(A), C, Q>
where
    C: Fn(&A, &A) -> AtomResult<A>,
    Q: Fn(&[A], &[A], &mut Vec<A>) -> bool,
{
    fn pairs(&self, x: &[A], y: &[A], output: &mut Vec<A>) -> AtomResult<()> {
        let is_few = x.len().max(y.len()) < 4;
        if !is_few && (self.quick)(x, y, output) {
            return Ok(());
        }
        careful_pairs(x, y, output, &self.careful)
    }

    fn inserts(&self, atoms: &[A], length: usize, output: &mut Vec<A>) -> AtomResult<()> {
        for (last, others) in atoms.chunks(length).filter_map(<[A]>::split_last) {
            let mut so_far = last.clone();
            for atom in others.iter().rev() {
                poll_if_large::<A>()?;
                so_far = (self.careful)(atom, &so_far)?;
            }
            output.push(so_far);
        }
        Ok(())
    }

    fn forward(&self, mut so_far: A, atoms: &[A], output: &mut Vec<A>) -> AtomResult<()> {
        // Two atoms at a time halve the wait for the result so far, and keep `<.` free of branches.
        let (paired, rest) = atoms.split_at(if self.is_total { atoms.len() / 2 * 2 } else { 0 });
        let start = output.len();
        extend(output, paired);
        for [first, second] in output[start..].as_chunks_mut().0 {
            let both = (self.careful)(first, second)?;
            *first = (self.careful)(&so_far, first)?;
            so_far = (self.careful)(&so_far, &both)?;
            second.clone_from(&so_far);
        }
        append(output, rest.iter(), |atom| {
            poll_if_large::<A>()?;
            so_far = (self.careful)(&so_far, atom)?;
            Ok(so_far.clone())
        })
    }

    fn forward_in_cells(&self, atoms: &mut [A], axis: Axis) -> AtomResult<()> {
        for cell in atoms.chunks_exact_mut(axis.cell()) {
            if let ([first, rest @ ..], 1) = (&mut *cell, axis.width) {
                let mut so_far = first.clone();
                for atom in rest {
                    poll_if_large::<A>()?;
                    so_far = (self.careful)(&so_far, atom)?;
                    atom.clone_from(&so_far);
                }
                continue;
            }
            for place in axis.width..cell.len() {
                poll_if_large::<A>()?;
                cell[place] = (self.careful)(&cell[place - axis.width], &cell[place])?;
            }
        }
        Ok(())
    }

    fn backward(&self, atoms: &mut [A]) -> AtomResult<()> {
        let Some((last, others)) = atoms.split_last_mut() else { return Ok(()) };
        let mut so_far = last.clone();
        for atom in others.iter_mut().rev() {
            poll_if_large::<A>()?;
            so_far = (self.careful)(atom, &so_far)?;
            atom.clone_from(&so_far);
        }
        Ok(())
    }
}
