//! Random numbers: `?`, `?.` and the foreigns that control them.
//!
//! J turns random words into numbers in several ways, according to the argument. Following each of
//! them makes a program give the same numbers here as there.

use dashu_base::BitTest;
use dashu_int::UBig;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::array::{allocate, collect, map_cells, try_collect};
use crate::error::{Argument, Error, Result};
use crate::kernels::generators::{Generator, Method};
use crate::limits;
use crate::machine::primitives::signature::{no_dyad, verb};
use crate::machine::runtime::{Action, Runtime};
use crate::noun::{Extended, Kind, Noun};
use crate::vocabulary::Ranks;

const FIRST_SEED: u64 = 16807;

/// The generator behind `?`.
#[derive(Clone)]
pub struct Random {
    seed: Noun,
    generator: Generator,
    /// The other generator, which keeps its place while it is not chosen.
    resting: Generator,
}

impl Default for Random {
    fn default() -> Random {
        Random {
            seed: Noun::atom(FIRST_SEED as i64),
            generator: Generator::new(Method::Twister, FIRST_SEED),
            resting: fixed_generator(),
        }
    }
}

fn generator(runtime: &mut Runtime) -> &mut Generator {
    &mut runtime.stores.random.generator
}

fn fixed_generator() -> Generator {
    Generator::new(Method::Subtractive, FIRST_SEED)
}

/// A way to draw a number below a limit.
trait Draw: Fn(&mut Generator, u64) -> u64 + Copy {}
impl<F: Fn(&mut Generator, u64) -> u64 + Copy> Draw for F {}

/// `? y`
pub fn roll(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let generator = generator(runtime);
    match y.slice::<i64>() {
        Some(&[limit @ 3..=i64::MAX]) if y.rank() == 0 => {
            Ok(Noun::atom(generator.scaled(limit as u64) as i64))
        }
        Some([limit @ 3..=i64::MAX, rest @ ..]) if rest.iter().all(|other| other == limit) => {
            Ok(Noun::new(y.shape(), alike(generator, *limit as u64, y.len(), Generator::scaled)?))
        }
        _ => roll_each(generator, y, Generator::scaled),
    }
}

/// `?. y`
pub fn fixed_roll(y: &Noun) -> Result<Noun> {
    let generator = &mut fixed_generator();
    match y.atoms::<i64>().ok().filter(|_| !y.kind().is_exact()).as_deref() {
        Some([limit @ 3..=i64::MAX, rest @ ..]) if rest.iter().all(|other| other == limit) => {
            let numbers = alike(generator, *limit as u64, y.len(), Generator::remainder)?;
            Ok(Noun::new(y.shape(), numbers))
        }
        _ => roll_each(generator, y, Generator::remainder),
    }
}

/// Numbers below one limit. For a power of two, each word is cut into as many as it holds.
fn alike(generator: &mut Generator, limit: u64, count: usize, draw: impl Draw) -> Result<Vec<i64>> {
    let mut numbers = allocate(count)?;
    let bits = limit.trailing_zeros() as usize;
    if limit.is_power_of_two() && (1..50).contains(&bits) {
        for _ in 0..count / (64 / bits) {
            let word = generator.word();
            numbers.extend((0..64 / bits).map(|part| (word >> (part * bits) & (limit - 1)) as i64));
        }
    }
    numbers.extend((numbers.len()..count).map(|_| draw(generator, limit) as i64));
    Ok(numbers)
}

/// Random bits, eight at a time from the same place in each byte of a word.
fn coins(generator: &mut Generator, count: usize) -> Result<Vec<bool>> {
    let mut coins = allocate(count)?;
    for block in 0..=count / 64 {
        let word = generator.word();
        for shift in 0..((count - 64 * block) / 8).min(8) {
            coins.extend((word >> shift).to_le_bytes().map(|byte| byte & 1 == 1));
        }
    }
    let word = generator.word();
    coins.extend((0..count % 8).map(|bit| word >> bit & 1 == 1));
    Ok(coins)
}

fn bad_limit() -> Error {
    Error::domain(Argument::Right, "whole numbers that are not negative")
}

/// `draw` serves where all the limits are the same.
fn roll_each(generator: &mut Generator, y: &Noun, draw: impl Draw) -> Result<Noun> {
    if y.kind().is_exact() && !y.is_empty() {
        return map_cells(y, 0, &mut |limit| match limit.scalar::<Extended>()?.as_ubig() {
            None => Err(bad_limit()),
            Some(limit) if limit.is_zero() => Ok(Noun::atom(generator.fraction())),
            Some(limit) => Ok(Noun::atom(extended_below(generator, limit))),
        });
    }
    if let Some(bits) = y.slice::<bool>().filter(|bits| !bits.contains(&true) && !bits.is_empty()) {
        return Ok(Noun::new(y.shape(), collect(bits.iter().map(|_| generator.fraction()))?));
    }
    let limits = y.atoms::<i64>().map_err(|_| bad_limit())?;
    let least = limits.iter().copied().min().unwrap_or(2);
    let is_uniform = limits.iter().all(|&limit| limit == least);
    let is_boolean = y.kind() == Kind::Boolean;
    let mut below = |limit: i64| match limit {
        _ if is_boolean => 0,
        _ if is_uniform => draw(generator, limit as u64) as i64,
        _ => generator.remainder(limit as u64) as i64,
    };
    Ok(match least {
        ..0 => return Err(bad_limit()),
        0 => {
            // J draws integers until it meets the first 0, and then starts again.
            for &limit in limits.iter().take_while(|&&limit| limit > 0) {
                below(limit);
            }
            let roll = |&limit: &i64| match limit {
                0 => generator.fraction(),
                _ if is_boolean => 0.0,
                _ => generator.remainder(limit as u64) as f64,
            };
            Noun::new(y.shape(), collect(limits.iter().map(roll))?)
        }
        2 if is_uniform && !y.is_empty() => Noun::new(y.shape(), coins(generator, y.len())?),
        _ if y.rank() == 0 => Noun::atom(below(least)),
        _ => Noun::new(y.shape(), collect(limits.iter().map(|&limit| below(limit)))?),
    })
}

fn extended_below(generator: &mut Generator, limit: &UBig) -> Extended {
    if let Ok(limit) = i64::try_from(limit) {
        return generator.scaled(limit as u64).into();
    }
    let words = limit.bit_len().div_ceil(64);
    loop {
        let bytes: Vec<u8> = (0..words).flat_map(|_| generator.word().to_le_bytes()).collect();
        let candidate = UBig::from_le_bytes(&bytes) >> (64 * words - limit.bit_len());
        if candidate < *limit {
            return candidate.into();
        }
    }
}

/// `x ? y`: `x` different numbers below `y`.
pub fn deal(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let generator = generator(runtime);
    deal_by(generator, x, y, |generator, count, limit| match count.saturating_mul(3) < limit {
        true => distinct(generator, count, limit),
        false => shuffled(generator, count, limit),
    })
}

/// `x ?. y`
pub fn fixed_deal(x: &Noun, y: &Noun) -> Result<Noun> {
    deal_by(&mut fixed_generator(), x, y, |generator, count, limit| {
        // A shuffle that records only the places that it has changed.
        limits::afford(count.saturating_mul(48))?;
        let mut moved = FxHashMap::default();
        try_collect((0..count).map(|place| {
            let chosen = place + generator.remainder((limit - place) as u64) as usize;
            let displaced = moved.remove(&place).unwrap_or(place);
            let card =
                if chosen == place { Some(displaced) } else { moved.insert(chosen, displaced) };
            Ok(card.unwrap_or(chosen) as i64)
        }))
    })
}

fn deal_by(
    generator: &mut Generator,
    x: &Noun,
    y: &Noun,
    deal: impl Fn(&mut Generator, usize, usize) -> Result<Vec<i64>>,
) -> Result<Noun> {
    let limit = y.scalar::<Extended>()?;
    let limit = limit.as_ubig().ok_or_else(bad_limit)?;
    let count = usize::try_from(x.integer()?).ok().filter(|&count| UBig::from(count) <= *limit);
    let count = count.ok_or_else(|| {
        Error::domain(
            Argument::Left,
            "a count from 0 up to the right argument, as no number repeats",
        )
    })?;
    if let Ok(limit) = i64::try_from(limit) {
        let hand = Noun::list(deal(generator, count, limit as usize)?);
        let is_exact = x.kind().is_exact() || y.kind().is_exact();
        return if is_exact { hand.to_kind(Kind::Extended) } else { Ok(hand) };
    }
    let (mut hand, mut seen) = (allocate(count)?, FxHashSet::default());
    while hand.len() < count {
        limits::poll()?;
        let number = extended_below(generator, limit);
        hand.extend(seen.insert(number.clone()).then_some(number));
    }
    Ok(Noun::list(hand))
}

/// The start of a Fisher-Yates shuffle.
fn shuffled(generator: &mut Generator, count: usize, limit: usize) -> Result<Vec<i64>> {
    let mut deck = collect((0..limit).map(|card| card as i64))?;
    for place in 0..count {
        limits::poll()?;
        deck.swap(place, place + generator.scaled((limit - place) as u64) as usize);
    }
    deck.truncate(count);
    deck.shrink_to_fit();
    Ok(deck)
}

/// The first different numbers in batches of rolls, each with room for the repeats to be expected.
fn distinct(generator: &mut Generator, count: usize, limit: usize) -> Result<Vec<i64>> {
    let repeats = count as f64 + limit as f64 * (-(count as f64) / limit as f64).exp_m1();
    let batch = count + 4 + (2.2 * repeats) as usize;
    limits::afford(count.saturating_mul(32))?;
    let mut hand = allocate(count)?;
    let mut seen = FxHashSet::with_capacity_and_hasher(count, Default::default());
    while hand.len() < count {
        for number in alike(generator, limit as u64, batch, Generator::scaled)? {
            limits::poll()?;
            if hand.len() < count && seen.insert(number) {
                hand.push(number);
            }
        }
    }
    Ok(hand)
}

/// The foreigns that read and set the random generator: `9!:0`, `9!:1` and `9!:42` to `9!:45`.
pub fn foreign(number: i64) -> Option<Action> {
    let monad: fn(&mut Random, &Noun) -> Result<Noun> = match number {
        0 => |random, _| Ok(random.seed.clone()),
        1 => set_seed,
        42 => |random, _| Ok(method_number(random.generator.parts().0)),
        43 => |random, y| Ok(choose(random, method(y)?)),
        44 => |random, _| Ok(state(&random.generator)),
        45 => set_state,
        _ => return None,
    };
    let monad = move |runtime: &mut Runtime, y: &Noun| monad(&mut runtime.stores.random, y);
    Some(verb(Ranks::WHOLE, monad, no_dyad))
}

fn method(number: &Noun) -> Result<Method> {
    match number.integer()? {
        1 => Ok(Method::Subtractive),
        2 => Ok(Method::Twister),
        0 | 3 | 4 => Err(Error::nonce("random generators other than 1 and 2")),
        _ => Err(Error::domain(Argument::Right, "the number of a random generator, from 0 to 4")),
    }
}

fn method_number(method: Method) -> Noun {
    Noun::count(if method == Method::Subtractive { 1 } else { 2 })
}

fn choose(random: &mut Random, method: Method) -> Noun {
    if random.generator.parts().0 != method {
        std::mem::swap(&mut random.generator, &mut random.resting);
    }
    Noun::empty()
}

fn words(noun: &Noun) -> Result<Vec<u64>> {
    collect(noun.atoms::<i64>()?.iter().map(|&word| word as u64))
}

fn set_seed(random: &mut Random, y: &Noun) -> Result<Noun> {
    let (method, key) = (random.generator.parts().0, words(y)?);
    random.generator = match (y.rank(), method) {
        (0, _) => Generator::new(method, key[0]),
        (1, Method::Twister) if key.is_empty() => Generator::twister_of_key(&[0]),
        (1, Method::Twister) => Generator::twister_of_key(&key),
        _ => return Err(Error::rank(Argument::Right, "a whole number")),
    };
    random.seed = y.to_kind(Kind::Integer)?;
    Ok(Noun::empty())
}

fn state(generator: &Generator) -> Noun {
    let (method, used, words) = generator.parts();
    let words = Noun::list(words.iter().map(|&word| word as i64).collect());
    Noun::list(vec![method_number(method), Noun::count(used), words])
}

fn set_state(random: &mut Random, y: &Noun) -> Result<Noun> {
    let unsuitable = || Error::domain(Argument::Right, "a state that 9!:44 gave");
    let Some([number, used, state]) = y.slice::<Noun>() else { return Err(unsuitable()) };
    let method = method(number)?;
    let generator = Generator::restore(method, used.integer()? as usize, words(state)?);
    let generator = generator.ok_or_else(unsuitable)?;
    let empty = choose(random, method);
    random.generator = generator;
    Ok(empty)
}
