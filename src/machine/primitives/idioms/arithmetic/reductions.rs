//! Inserts, scans, windows, means and tables of atomic verbs, at any rank.

use crate::array::{Assembly, collect, product};
use crate::error::Result;
use crate::kernels::atomic::Pairing;
use crate::machine::primitives::modifiers::rank::three_numbers;
use crate::machine::primitives::verbs::arithmetic::{DIVIDE, PLUS, divide};
use crate::machine::primitives::verbs::atomic::{Atomic, atomic_monad};
use crate::machine::primitives::verbs::join::append;
use crate::machine::runtime::{Form, Shortcut, Value, short_insert};
use crate::noun::{Noun, Shape};
use crate::vocabulary::INFINITE;
use crate::vocabulary::Primitive::*;

/// A verb that makes one item of many.
#[derive(Clone, Copy)]
enum Summary {
    /// `f/`
    Insert(Atomic),
    /// `+/ % #`
    Mean,
}

#[derive(Clone)]
enum Idiom {
    /// `f`, which may have an atomic monad, an atomic dyad or both.
    Atoms(Option<fn(Noun) -> Result<Noun>>, Option<Atomic>),
    /// `m&f`
    LeftBond(Noun, Atomic),
    /// `f&n`
    RightBond(Atomic, Noun),
    Summary(Summary),
    /// `s\`
    Prefix(Summary),
    /// `f/\.`
    Suffix(Atomic),
    /// `s@:g` and `[: s g`
    SummaryOf(Summary, Atomic),
}

pub fn recognise(form: &Form) -> Option<Shortcut> {
    let (idiom, [monad, left, right]) = match form.derivation() {
        Some((Rank, u, n)) => (Idiom::of(u)?, three_numbers(n?.as_noun()?).ok()?),
        _ => (Idiom::whole(form)?, [i64::MAX; 3]),
    };
    let mut shortcut = Shortcut::default();
    if !matches!(idiom, Idiom::Atoms(None, _) | Idiom::SummaryOf(..)) {
        let idiom = idiom.clone();
        let inserted =
            if let Some((Insert, u, _)) = form.derivation() { u.primitive() } else { None };
        shortcut = shortcut.monad(move |y| match y.is_empty() {
            true => Ok(None),
            false if let Some(result) = inserted.and_then(|u| short_insert(u, y)) => {
                Ok(Some(result))
            }
            false => idiom.monad(y, cell_rank(monad, y)),
        });
    }
    if !matches!(idiom, Idiom::Atoms(_, None)) {
        shortcut = shortcut.dyad(move |x, y| match x.is_empty() || y.is_empty() {
            true => Ok(None),
            false => idiom.dyad(x, cell_rank(left, x), y, cell_rank(right, y)),
        });
    }
    let is_ranked = matches!(form.derivation(), Some((Rank, ..)));
    Some(if is_ranked { shortcut } else { shortcut.defining_rounding() })
}

/// A negative rank counts the axes of the frame.
fn cell_rank(written: i64, noun: &Noun) -> usize {
    let axes = noun.rank().min(written.unsigned_abs() as usize);
    if written < 0 { noun.rank() - axes } else { axes }
}

fn atomic(value: &Value) -> Option<Atomic> {
    Atomic::of(value.as_verb()?)
}

impl Summary {
    fn of(form: &Form) -> Option<Summary> {
        if let Form::Train(parts) = form
            && let [sum, over, count] = &**parts
            && (over.primitive(), count.primitive()) == (Some(Divide), Some(Tally))
            && let (Insert, plus, _) = sum.form()?.derivation()?
        {
            return (plus.primitive()? == Plus).then_some(Summary::Mean);
        }
        let (Insert, f, _) = form.derivation()? else { return None };
        atomic(f).map(Summary::Insert)
    }

    fn function(self) -> Atomic {
        if let Summary::Insert(f) = self { f } else { Atomic::new(&PLUS) }
    }

    /// The summary, given the insert of this many items.
    fn finish(self, inserted: Option<Noun>, items: usize) -> Result<Option<Noun>> {
        match (self, inserted) {
            (Summary::Mean, Some(sums)) => divide(sums, Noun::count(items)).map(Some),
            (_, inserted) => Ok(inserted),
        }
    }

    fn along(self, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let Some(&items) = y.shape().get(axis) else { return Ok(None) };
        self.finish(self.function().insert(y, axis)?, items)
    }

    /// `length s\` along an axis. A negative length takes pieces that do not overlap.
    fn infixes(self, length: i64, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let (size, items) = (length.unsigned_abs() as usize, y.shape().get(axis));
        let Some(&items) = items.filter(|&&items| (2..=items).contains(&size)) else {
            return Ok(None);
        };
        if length > 0 {
            return self.finish(self.function().windows(size, y, axis)?, size);
        }
        let (pieces, rest) = (items / size, items % size);
        let mut shape = Shape::from_slice(y.shape());
        shape[axis] = size;
        shape.insert(axis, pieces);
        match (rest, axis) {
            (0, _) => self.along(&y.run(0, &shape)?, axis + 1),
            (_, 0) => {
                let whole = self.along(&y.run(0, &shape)?, 1)?;
                let last = self.along(&y.items(items - rest..items)?, 0)?;
                whole.zip(last).map(|(whole, last)| append(&whole, &last)).transpose()
            }
            _ => Ok(None),
        }
    }
}

/// Lists are paired and summarised this many atoms at a time, which stay in the cache.
const STRETCH: usize = 1 << 13;

impl Idiom {
    /// The idioms that gain from a shortcut when they are not under a rank.
    fn whole(form: &Form) -> Option<Idiom> {
        let summary = |value: &Value| Summary::of(value.form()?);
        Some(match (form.derivation(), form) {
            (Some((Insert, ..)), _) => Idiom::Summary(Summary::of(form)?),
            (Some((Prefix, u, _)), _) => Idiom::Prefix(summary(u)?),
            (Some((Suffix, u, _)), _) if let Summary::Insert(f) = summary(u)? => Idiom::Suffix(f),
            (Some((At, u, v)), _) => Idiom::SummaryOf(summary(u)?, atomic(v?)?),
            (_, Form::Train(parts)) if parts.len() == 3 && parts[0].primitive() == Some(Cap) => {
                Idiom::SummaryOf(summary(&parts[1])?, atomic(&parts[2])?)
            }
            _ => return None,
        })
    }

    fn of(u: &Value) -> Option<Idiom> {
        let form = u.as_verb()?.form();
        match (form.derivation(), form.primitive().and_then(atomic_monad), atomic(u)) {
            (Some((Compose, Value::Noun(m), v)), ..) => {
                Some(Idiom::LeftBond(m.clone(), atomic(v?)?)).filter(|_| is_plain(m))
            }
            (Some((Compose, u, Some(Value::Noun(n)))), ..) => {
                Some(Idiom::RightBond(atomic(u)?, n.clone())).filter(|_| is_plain(n))
            }
            (_, None, None) => Summary::of(form).map(Idiom::Summary).or_else(|| Idiom::whole(form)),
            (_, monad, dyad) => Some(Idiom::Atoms(monad, dyad)),
        }
    }

    fn monad(&self, y: &Noun, rank: usize) -> Result<Option<Noun>> {
        let axis = y.rank() - rank;
        match self {
            Idiom::Atoms(monad, _) => monad.map(|monad| monad(y.clone())).transpose(),
            Idiom::LeftBond(m, f) => f.ranked(m, INFINITE, y, rank),
            Idiom::RightBond(f, n) => f.ranked(y, rank, n, INFINITE),
            Idiom::Summary(summary) => summary.along(y, axis),
            Idiom::Prefix(Summary::Insert(f)) => f.prefixes(y, axis),
            Idiom::Prefix(Summary::Mean) => running_means(y, axis),
            Idiom::Suffix(f) => f.suffixes(y, axis),
            Idiom::SummaryOf(..) => Ok(None),
        }
    }

    fn dyad(&self, x: &Noun, left: usize, y: &Noun, right: usize) -> Result<Option<Noun>> {
        let is_whole = left == x.rank() && right == y.rank();
        let frames = (x.rank() - left).cmp(&(y.rank() - right));
        let is_outer = frames.is_ne() && frames == right.cmp(&left);
        match *self {
            Idiom::Atoms(_, Some(f)) => f.ranked(x, left, y, right),
            Idiom::Summary(Summary::Insert(f)) if is_whole => f.ranked(x, 0, y, right),
            Idiom::Prefix(summary) if let Some(length) = x.as_integer() => {
                summary.infixes(length, y, y.rank() - right)
            }
            Idiom::SummaryOf(Summary::Insert(f), g)
                if is_whole && x.shape() == y.shape() && left == 1 && f.regroups() =>
            {
                insert_pairs(f, g, x, y)
            }
            // An outer product of cells would take far more room than its summaries.
            // Long cells are rounded as `insert_pairs` rounds them.
            Idiom::SummaryOf(summary, g)
                if !is_whole && !is_outer && product(y.split_shape(right).1) <= STRETCH =>
            {
                let Some(pairs) = g.ranked(x, left, y, right)? else { return Ok(None) };
                summary.along(&pairs, pairs.rank() - left.max(right))
            }
            _ => Ok(None),
        }
    }
}

fn is_plain(operand: &Noun) -> bool {
    !operand.is_sparse() && !operand.is_empty()
}

fn running_means(y: &Noun, axis: usize) -> Result<Option<Noun>> {
    let Some(sums) = Atomic::new(&PLUS).prefixes(y, axis)? else { return Ok(None) };
    let counts = Noun::list(collect((0..y.shape()[axis]).map(|index| index as i64 + 1))?);
    DIVIDE.apply(Pairing::ranked(sums, y.rank() - axis, counts, 1)?).map(Some)
}

/// `f/ x g y` on lists, without the list between.
fn insert_pairs(f: Atomic, g: Atomic, x: &Noun, y: &Noun) -> Result<Option<Noun>> {
    if y.len() <= STRETCH {
        return f.insert(&g.dyad(x.clone(), y.clone())?, 0);
    }
    let count = y.len().div_ceil(STRETCH);
    let mut parts = Assembly::new(count);
    for index in 0..count {
        let stretch = index * y.len() / count..(index + 1) * y.len() / count;
        let pairs = g.dyad(x.items(stretch.clone())?, y.items(stretch)?)?;
        let Some(part) = f.insert(&pairs, 0)? else { return Ok(None) };
        parts.push(part)?;
    }
    f.insert(&parts.finish_list()?, 0)
}
