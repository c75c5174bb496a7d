//! Finding where items stand in a table.
//!
//! If either side is very short, the table is scanned. Otherwise one side is indexed: by value if its
//! range is narrow, and else by hash. That is the table, unless far fewer items are sought.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::batch::BATCH;
use super::classify::condensed;
use super::fingerprint::{Searchable, is_inexact};
use super::hash_table::{End, HashTable, in_batches};
use super::items::{Floats, Items, Words, check_count, first_where, narrow_range, with_items};
use super::short::{Word, answer_into, locate_in_list};
use crate::array::{
    Tolerance, allocate, array_of, atom_count, collect, filled, for_rows, try_collect,
};
use crate::error::Result;
use crate::limits;
use crate::noun::{BYTES, Element, Kind, Noun};

/// What is told of each item sought: its index, or only whether it is there.
pub trait Answer: Element + Copy {
    /// An item that is missing is at `tally`.
    fn at(index: usize, tally: usize) -> Self;
}

impl Answer for i64 {
    #[inline(always)]
    fn at(index: usize, _: usize) -> i64 {
        index as i64
    }
}

impl Answer for bool {
    #[inline(always)]
    fn at(index: usize, tally: usize) -> bool {
        index < tally
    }
}

/// What is kept from one search of a table for the next.
#[derive(Default)]
pub struct Prepared {
    is_inexact: Option<bool>,
    /// The index, with the type and the tolerance that it was built for.
    index: Option<((Kind, Option<Tolerance>), Index)>,
}

/// So few comparisons for each item cost less than building an index.
const FEW: usize = 6;

/// An answer for each cell of `sought` that has the rank of an item of `table`.
pub fn locate<A: Answer>(
    table: &Noun,
    sought: &Noun,
    end: End,
    prepared: Option<&mut Prepared>,
) -> Result<Noun> {
    let found = match (table.slice::<u8>(), table.slice::<i64>()) {
        _ if table.rank() > 1 || end == End::Last => None,
        (Some(bytes), _) if let Some(text) = sought.slice::<u8>() => match *bytes == BYTES {
            true => {
                Some(array_of(sought.shape(), text.iter().map(|&byte| A::at(byte.into(), 256))))
            }
            false => locate_in_list::<A, u8>(bytes, sought, text),
        },
        (_, Some(integers))
            if prepared.is_none()
                && let Some(integer) = sought.as_integer() =>
        {
            locate_in_list::<A, i64>(integers, sought, &[integer])
        }
        (_, Some(integers))
            if prepared.is_none()
                && let Some(atoms) = sought.slice() =>
        {
            locate_in_list::<A, i64>(integers, sought, atoms)
        }
        _ if let (Some(bits), Some(bit @ (0 | 1))) =
            (table.slice::<bool>(), sought.as_integer()) =>
        {
            locate_in_list::<A, u8>(bytemuck::cast_slice(bits), sought, &[bit as u8])
        }
        _ => None,
    };
    found.unwrap_or_else(|| locate_items::<A>(table, sought, end, prepared))
}

#[inline(never)]
fn locate_items<A: Answer>(
    table: &Noun,
    sought: &Noun,
    end: End,
    prepared: Option<&mut Prepared>,
) -> Result<Noun> {
    let (frame, cell) = sought.split_shape(table.item_shape().len());
    let (tally, count) = (table.tally(), atom_count(frame)?);
    let all_at = |index| Ok(Noun::new(frame, filled(count, A::at(index, tally))?));
    if tally == 0 || count == 0 || !cell.iter().eq(table.item_shape()) {
        return all_at(tally);
    }
    if table.is_empty() {
        return all_at(if end == End::First { 0 } else { tally - 1 });
    }
    let Some(kind) = table.kind().join(sought.kind()) else { return all_at(tally) };
    check_count(tally.max(count))?;
    let size = table.item_size();
    if let Some(Prepared { is_inexact: known, index }) = prepared.filter(|_| tally > FEW) {
        let inexact = *known.insert(known.map_or_else(|| is_inexact(table), Ok)?);
        let scheme = (kind, (inexact || is_inexact(sought)?).then(Tolerance::current));
        return with_items!(kind, size, scheme.1, [table, sought] => {
            let (_, index) = match index {
                Some(index) if index.0 == scheme => index,
                stale => stale.insert((scheme, Index::new(table, end, 2 * tally)?)),
            };
            Ok(Noun::new(frame, index.answers::<A, _>(table, sought)?))
        });
    }
    // Most boxes are told from another sooner than they are hashed.
    let scans =
        tally * count <= FEW * (tally + count) && count < 256 || tally <= 2 && kind == Kind::Boxed;
    if !scans && let Some(words) = condensed(&[table, sought], kind, size)? {
        return locate::<A>(&words.items(0..tally)?, &words.run(tally, frame)?, end, None);
    }
    // A scan may stop early, so it does not look through all the boxes for a float first.
    let inexact = scans || is_inexact(table)? || is_inexact(sought)?;
    with_items!(kind, size, inexact.then(Tolerance::current), [table, sought] => {
        if frame.is_empty() {
            return Ok(Noun::atom(A::at(scan(table, sought, 0, end)?, tally)));
        }
        Ok(Noun::new(frame, answers::<A, _>(table, sought, end, scans)?))
    })
}

/// Lists no longer than this are searched by [`without`].
pub const SHORT_LIST: usize = 48;

/// A bit for each number that is not among the unwanted. The loops have no branches to guess wrongly.
#[multiversion(targets("x86_64+avx2"))]
pub fn without(numbers: &[i64], unwanted: &[i64]) -> u64 {
    let count = |number| unwanted.iter().map(|&other| u64::from(other == number)).sum::<u64>();
    numbers.iter().rfold(0, |bits, &number| bits << 1 | u64::from(count(number) == 0))
}

/// For each row of `table`, an answer for each of its share of `sought`, or for all of `sought`.
/// There is none unless both are short rows of real numbers, bytes or boxes.
pub fn locate_in_rows<A: Answer>(
    table: &Noun,
    sought: &Noun,
    is_shared: bool,
    end: End,
) -> Result<Option<Vec<A>>> {
    let (Some(&width), false) = (table.shape().last(), table.is_empty() || sought.is_empty())
    else {
        return Ok(None);
    };
    let each = if is_shared { sought.len() } else { sought.len() / (table.len() / width) };
    let shares = Shares { width, each, step: if is_shared { 0 } else { each }, end };
    match table.kind().join(sought.kind()) {
        Some(Kind::Integer) if shares.suits_index::<i64>() => {
            shares.by_index::<A, i64>(&table.atoms()?, &sought.atoms()?)
        }
        Some(Kind::Character) if shares.suits_index::<u8>() => {
            shares.by_index::<A, u8>(&table.atoms()?, &sought.atoms()?)
        }
        _ if width.min(each) > 2 * FEW => return Ok(None),
        Some(Kind::Boolean) => shares.answers(&table.atoms::<bool>()?, &sought.atoms()?, Words),
        Some(Kind::Character) => shares.answers(&table.atoms::<u8>()?, &sought.atoms()?, Words),
        Some(Kind::Integer) => shares.answers(&table.atoms::<i64>()?, &sought.atoms()?, Words),
        Some(Kind::Float) => {
            let tolerance = Tolerance::current();
            shares.answers(&table.atoms()?, &sought.atoms()?, |atoms| Floats(atoms, tolerance))
        }
        Some(Kind::Boxed) if end == End::First => {
            shares.among_boxes(&table.atoms()?, &sought.atoms()?)
        }
        _ => return Ok(None),
    }
    .map(Some)
}

struct Shares {
    width: usize,
    each: usize,
    step: usize,
    end: End,
}

impl Shares {
    fn suits_index<T: Word>(&self) -> bool {
        self.end == End::First
            && self.width > 2 * FEW
            && (self.width <= T::MOST || self.each <= FEW)
    }

    fn by_index<A: Answer, T: Word>(&self, table: &[T], sought: &[T]) -> Result<Vec<A>> {
        let mut answers = allocate((table.len() / self.width).saturating_mul(self.each))?;
        for (number, row) in table.chunks_exact(self.width).enumerate() {
            answer_into(&mut answers, row, &sought[number * self.step..][..self.each]);
        }
        Ok(answers)
    }

    fn among_boxes<A: Answer>(&self, table: &[Noun], sought: &[Noun]) -> Result<Vec<A>> {
        let mut answers = allocate((table.len() / self.width).saturating_mul(self.each))?;
        for (number, row) in table.chunks_exact(self.width).enumerate() {
            limits::poll()?;
            for contents in &sought[number * self.step..][..self.each] {
                let place = contents.first_in(row, Tolerance::current())?;
                answers.push(A::at(place.unwrap_or(self.width), self.width));
            }
        }
        Ok(answers)
    }

    fn answers<'a, A: Answer, T: Element, I: Items>(
        &self,
        table: &'a [T],
        sought: &'a [T],
        view: impl Fn(&'a [T]) -> I,
    ) -> Result<Vec<A>> {
        let mut answers = allocate((table.len() / self.width).saturating_mul(self.each))?;
        let Shares { width, each, step, end } = *self;
        if each == 1 && width <= 2 * FEW && end == End::First {
            for_rows!(T, table, width, rows => answers.extend(rows.enumerate().map(|(number, row)| {
                let share = view(&sought[number * step..][..1]);
                A::at(scan_short(&view(row), &share, 0, End::First), width)
            })));
            return Ok(answers);
        }
        for (number, row) in table.chunks_exact(width).enumerate() {
            let (row, share) = (view(row), view(&sought[number * step..][..each]));
            if width > 2 * FEW {
                for index in 0..each {
                    answers.push(A::at(scan(&row, &share, index, end)?, width));
                }
                continue;
            }
            answers
                .extend((0..each).map(|index| A::at(scan_short(&row, &share, index, end), width)));
        }
        Ok(answers)
    }
}

/// To read all of a short row costs less than to guess wrongly where to stop.
#[inline(always)]
fn scan_short<I: Items>(row: &I, sought: &I, index: usize, end: End) -> usize {
    let is_at = |place| matches!(row.equal(place, sought, index), Ok(true));
    let note = |found, place| select_unpredictable(is_at(place), place, found);
    match end {
        End::First => (0..row.count()).rfold(row.count(), note),
        End::Last => (0..row.count()).fold(row.count(), note),
    }
}

#[inline(always)]
fn scan<I: Items>(table: &I, sought: &I, index: usize, end: End) -> Result<usize> {
    let tally = table.count();
    let found = match end {
        End::First => table.scan(sought, index)?,
        End::Last => first_where((0..tally).rev(), |place| table.equal(place, sought, index))?,
    };
    Ok(found.unwrap_or(tally))
}

fn answers<A: Answer, I: Items>(table: &I, sought: &I, end: End, scans: bool) -> Result<Vec<A>> {
    let (tally, count) = (table.count(), sought.count());
    if scans {
        return try_collect((0..count).map(|at| Ok(A::at(scan(table, sought, at, end)?, tally))));
    }
    if count > tally / 4 || table.is_tolerant() {
        return Index::new(table, end, tally + count)?.answers(table, sought);
    }
    // It is cheaper to index the few that are sought, and to read the table once.
    let index = Index::new(sought, End::First, tally)?;
    let mut places = filled(count, tally)?;
    index.visit(sought, table, &mut |start, firsts| {
        for (place, &first) in (start..).zip(firsts).filter(|(_, first)| (**first as usize) < count)
        {
            if end == End::Last || places[first as usize] == tally {
                places[first as usize] = place;
            }
        }
    })?;
    let mut answers = allocate(count)?;
    index.visit(sought, sought, &mut |_, firsts| {
        answers.extend(firsts.iter().map(|&first| A::at(places[first as usize], tally)))
    })?;
    Ok(answers)
}

enum Index {
    /// The place of each value from the least on, and then a place for all that are missing.
    Direct {
        least: i64,
        places: Vec<u32>,
    },
    Hashed(HashTable),
}

impl Index {
    fn new(table: &impl Items, end: End, uses: usize) -> Result<Index> {
        let tally = table.count();
        if let Some((least, span)) = narrow_range(table, uses) {
            let mut places = filled(span + 1, tally as u32)?;
            let note =
                |(place, value): (usize, i64)| places[(value - least) as usize] = place as u32;
            match end {
                End::First => table.values().enumerate().rev().for_each(note),
                End::Last => table.values().enumerate().for_each(note),
            }
            return Ok(Index::Direct { least, places });
        }
        HashTable::of(table, end).map(Index::Hashed)
    }

    fn answers<A: Answer, I: Items>(&self, table: &I, sought: &I) -> Result<Vec<A>> {
        let tally = table.count();
        if let Index::Direct { least, places } = self {
            return collect(
                direct(*least, places, sought).map(|place| A::at(place as usize, tally)),
            );
        }
        let mut answers = allocate(sought.count())?;
        self.visit(table, sought, &mut |_, places| {
            answers
                .extend(places.iter().map(|&place| A::at(place.min(tally as u32) as usize, tally)))
        })?;
        Ok(answers)
    }

    /// Tells the index of each run of the items sought, and their places in the table. One that is
    /// missing has a place beyond the last.
    fn visit<I: Items>(
        &self,
        table: &I,
        sought: &I,
        tell: &mut dyn FnMut(usize, &[u32]),
    ) -> Result<()> {
        match self {
            Index::Hashed(hash_table) => in_batches(sought, End::First, &mut |batch| {
                hash_table.find(table, sought, batch)?;
                tell(batch.start, &batch.found[..batch.count]);
                Ok(())
            }),
            Index::Direct { least, places } => {
                let (mut all, mut run) = (direct(*least, places, sought), [0; BATCH]);
                for start in (0..sought.count()).step_by(BATCH) {
                    let count = run.iter_mut().zip(&mut all).map(|(to, place)| *to = place).count();
                    tell(start, &run[..count]);
                }
                Ok(())
            }
        }
    }
}

#[inline(always)]
fn direct(least: i64, places: &[u32], sought: &impl Items) -> impl ExactSizeIterator<Item = u32> {
    let missing = places.len() - 1;
    let slot = move |value: i64| (value.wrapping_sub(least) as u64).min(missing as u64) as usize;
    sought.values().map(move |value| places[slot(value)])
}
