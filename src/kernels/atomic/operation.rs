//! An atomic function, and the choice among its rules.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::fault::{AtomResult, Fault};
use super::folds::{Axis, Reduction};
use super::loops::careful_pairs;
use super::pairing::Pairing;
use super::rule::{AtomRule, Job};
use crate::array::{Convert, agree, filled, product, repeat_runs};
use crate::error::Result;
use crate::noun::{Kind, Noun, Shape, joined};

/// An atomic function such as `+`, as a rule for each type that it computes in.
pub struct Operation {
    /// Those that can read the arguments are tried in order, until one's type holds the result.
    /// If none can, the arguments must convert to the type of the last.
    rules: &'static [&'static dyn AtomRule],
    regroups: bool,
    /// Whether floats give what integers do, but for rounding.
    is_continuous: bool,
    /// The type to start from, where that is not simply the wider of the arguments' types.
    start: Option<Start>,
    /// The result for atoms whose types do not mix, if that is no error.
    unlike: Option<bool>,
    /// For each type, one more than the place of the first rule that reads it, once that is known.
    first_rules: [AtomicU8; Kind::COUNT],
}

/// Up to this many atoms, to plan a walk through blocks would cost more than it saves.
const MOST_AT_ONCE: usize = 4096;

const MOST_SPREAD: usize = 128;

type Start = fn(&Noun, &Noun) -> Option<Kind>;

impl Operation {
    pub const fn new(rules: &'static [&'static dyn AtomRule]) -> Operation {
        Operation {
            rules,
            regroups: false,
            is_continuous: false,
            start: None,
            unlike: None,
            first_rules: [const { AtomicU8::new(0) }; Kind::COUNT],
        }
    }

    /// Says that the operation is associative and commutative.
    pub const fn regrouping(self) -> Operation {
        Operation { regroups: true, ..self }
    }

    /// Says that a small change in the arguments makes only a small change in the result.
    pub const fn continuous(self) -> Operation {
        Operation { is_continuous: true, ..self }
    }

    /// The same operation, to be inserted strictly from the right.
    pub fn in_order(&self) -> Operation {
        Operation { regroups: false, first_rules: Default::default(), ..*self }
    }

    pub const fn starting(self, start: Start) -> Operation {
        Operation { start: Some(start), ..self }
    }

    pub const fn for_unlike(self, answer: bool) -> Operation {
        Operation { unlike: Some(answer), ..self }
    }

    pub fn regroups(&self) -> bool {
        self.regroups
    }

    #[inline]
    pub fn monad(&self, y: Noun) -> Result<Noun> {
        match y.as_scalar().and_then(|atom| self.first_rule(atom.kind())?.on_scalars(atom, atom)) {
            Some(result) => Ok(result),
            None => self.monad_in_general(y),
        }
    }

    #[inline(never)]
    fn monad_in_general(&self, y: Noun) -> Result<Noun> {
        let rule = self.first_rule(y.kind()).filter(|_| (1..=MOST_AT_ONCE).contains(&y.len()));
        match rule.and_then(|rule| rule.at_once(&y, &y, y.shape())) {
            Some(result) => Ok(result),
            None => self.apply(Pairing::monad(y)),
        }
    }

    pub fn dyad(&self, x: Noun, y: Noun) -> Result<Noun> {
        match self.at_once(&x, &y) {
            Some(result) => Ok(result),
            None if let Some(result) = self.spread_at_once((&x, 0), (&y, 0)) => Ok(result),
            None => self.apply(Pairing::dyad(x, y)?),
        }
    }

    /// The dyad in the usual case: few atoms, which pair off or of which one side has a single
    /// one, and a first rule that holds every result.
    #[inline]
    pub fn at_once(&self, x: &Noun, y: &Noun) -> Option<Noun> {
        if let (Some(left), Some(right)) = (x.as_scalar(), y.as_scalar())
            && let Some(kind) = left.kind().join(right.kind())
            && self.start.is_none_or(|start| start(x, y).is_none())
            && let Some(result) = self.first_rule(kind)?.on_scalars(left, right)
        {
            return Some(result);
        }
        self.arrays_at_once(x, y)
    }

    #[inline(never)]
    fn arrays_at_once(&self, x: &Noun, y: &Noun) -> Option<Noun> {
        let longer = match (x.shape(), y.shape()) {
            ([], _) => y,
            (_, []) => x,
            (left, right) if left.iter().eq(right) => y,
            _ => return None,
        };
        let (left, right) = (x.kind(), y.kind());
        let kind = match self.start.and_then(|start| start(x, y)) {
            Some(kind) => kind,
            None if left == right => left,
            None => left.join(right)?,
        };
        let rule = self.first_rule(kind).filter(|_| (1..=MOST_AT_ONCE).contains(&longer.len()))?;
        rule.at_once(x, y, longer.shape())
    }

    /// The same for cells of these ranks, with the atoms that recur written out.
    pub fn spread_at_once(
        &self,
        (x, left): (&Noun, usize),
        (y, right): (&Noun, usize),
    ) -> Option<Noun> {
        let (left, right) = (x.split_shape(left), y.split_shape(right));
        let (frame, cell) = (agree(left.0, right.0).ok()?, agree(left.1, right.1).ok()?);
        let (shape, size) = (joined([frame, cell]), product(cell));
        let count = Some(product(&shape)).filter(|count| (1..=MOST_SPREAD).contains(count))?;
        let spread = |noun: &Noun, (own_frame, own_cell): (&[usize], &[usize])| match noun.rank() {
            rank if rank == 0 || rank == shape.len() => Some(noun.clone()),
            _ if own_cell.len() == cell.len() => {
                repeat_runs(noun, size, count / noun.len(), &shape).ok()
            }
            _ if own_frame.len() == frame.len() || own_cell.is_empty() => {
                repeat_runs(noun, 1, count / noun.len(), &shape).ok()
            }
            _ => None,
        };
        let is_spread = x.rank() != y.rank() || x.rank() != shape.len();
        self.at_once(&spread(x, left).filter(|_| is_spread)?, &spread(y, right)?)
    }

    /// The insert of a list that is too short to be regrouped, if the first rule holds it.
    #[inline]
    pub fn insert_at_once(&self, y: &Noun) -> Option<Noun> {
        self.first_rule(y.kind()).filter(|_| self.start.is_none())?.insert_at_once(y)
    }

    /// The same for the inserts of its prefixes.
    #[inline]
    pub fn prefixes_at_once(&self, y: &Noun) -> Option<Noun> {
        self.first_rule(y.kind())
            .filter(|_| self.start.is_none() && self.regroups)?
            .prefixes_at_once(y)
    }

    #[inline(always)]
    fn first_rule(&self, kind: Kind) -> Option<&'static dyn AtomRule> {
        let place = match self.first_rules[kind as usize].load(Relaxed) {
            0 => self.find_first_rule(kind),
            known => known,
        };
        self.rules.get(usize::from(place) - 1).copied()
    }

    #[cold]
    fn find_first_rule(&self, kind: Kind) -> u8 {
        let place = 1 + self.rules.iter().take_while(|rule| !reads(rule.kind(), kind)).count();
        self.first_rules[kind as usize].store(place as u8, Relaxed);
        place as u8
    }

    pub fn apply(&self, mut pairing: Pairing) -> Result<Noun> {
        // Where there is nothing to compute, any argument will do for numbers.
        let kind_of = |noun: &Noun| match noun.kind() {
            kind if pairing.is_empty() && !kind.is_numeric() => Kind::Boolean,
            kind => kind,
        };
        let kind = match &pairing.x {
            Some(x) => self
                .start
                .and_then(|start| start(x, &pairing.y))
                .or_else(|| kind_of(x).join(kind_of(&pairing.y))),
            None => Some(kind_of(&pairing.y)),
        };
        if let (None, Some(answer)) = (kind, self.unlike) {
            return Ok(Noun::new(pairing.shape(), filled(product(pairing.shape()), answer)?));
        }
        let outcome = match self.try_rules(kind, |rule| rule.apply(&mut pairing)) {
            Some(outcome) => outcome,
            None => self.rules[self.rules.len() - 1].apply(&mut pairing),
        };
        outcome.map_err(|fault| pairing.blame(fault.into()))
    }

    /// Reduces along an axis, if that has two items or more, the array has atoms, and the results
    /// of some rule can be its own arguments.
    pub fn reduce(&self, reduction: Reduction, y: &Noun, axis: usize) -> Result<Option<Noun>> {
        let mut shape = Shape::from_slice(y.shape());
        match (reduction, shape.get(axis)) {
            (_, None | Some(..2)) => return Ok(None),
            _ if y.is_empty() => return Ok(None),
            (Reduction::Prefixes, _) if !self.regroups => return Ok(None),
            (Reduction::Prefixes | Reduction::Suffixes, _) => {}
            (Reduction::Insert, _) => _ = shape.remove(axis),
            (Reduction::Windows(length), _) => shape[axis] -= length - 1,
        }
        let (axis, regroups) = (Axis::of(y, axis), self.regroups);
        let job = Job { reduction, y, axis, regroups, shape: &shape };
        let kind = self.start.and_then(|start| start(y, y)).unwrap_or(y.kind());
        // Integers are exact up to the step that overflows, which to start again in floats would
        // lose. Only prefixes and windows do that, as they have no other way in linear time.
        let is_running = matches!(reduction, Reduction::Prefixes | Reduction::Windows(_));
        let mut has_overflowed = false;
        let attempt = |rule: &dyn AtomRule| {
            if has_overflowed {
                return Err(Fault::Wider);
            }
            has_overflowed = rule.kind() == Kind::Integer && !(is_running && self.is_continuous);
            rule.reduce(&job)
        };
        match self.try_rules(Some(kind), attempt) {
            None | Some(Err(Fault::Wider)) => Ok(None),
            Some(outcome) => Ok(Some(outcome?)),
        }
    }

    /// The outcome of the last rule that is tried, if any can read this type.
    #[inline(always)]
    fn try_rules(
        &self,
        kind: Option<Kind>,
        mut attempt: impl FnMut(&dyn AtomRule) -> AtomResult<Noun>,
    ) -> Option<AtomResult<Noun>> {
        let kind = kind?;
        let mut wanting = None;
        for &rule in self.rules.iter().filter(|rule| reads(rule.kind(), kind)) {
            match attempt(rule) {
                Err(Fault::Wider) => wanting = Some(Err(Fault::Wider)),
                outcome => return Some(outcome),
            }
        }
        wanting
    }
}

/// Pairs atoms by a rule that is not known until the program runs.
pub fn pair_atoms<A: Convert>(
    x: Noun,
    y: Noun,
    rule: &dyn Fn(&A, &A) -> AtomResult<A>,
) -> Result<Noun> {
    Ok(Pairing::dyad(x, y)?.walk(&|x, y, output| careful_pairs(x, y, output, rule))?)
}

/// Machine integers overflow to floats, never to exact numbers.
#[inline(always)]
fn reads(rule: Kind, kind: Kind) -> bool {
    rule == kind || rule.join(kind) == Some(rule) && (kind.is_exact() || !rule.is_exact())
}
