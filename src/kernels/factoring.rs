//! Testing for primes, and finding factors.
//!
//! Small factors are found by trial. What is left of a machine word is split by Pollard's rho, and
//! a larger number by elliptic curves, whose time grows with the factor rather than the number.

use dashu_base::{BitTest, Gcd, SquareRoot};
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

use super::{curves, sieve};
use crate::array::reserve;
use crate::error::Result;
use crate::limits;

/// An odd prime, with what it takes to divide by it in one multiplication.
#[derive(Clone, Copy)]
struct Divisor {
    prime: u64,
    inverse: u64,
    largest_quotient: u64,
}

/// The odd primes below 1024.
static DIVISORS: [Divisor; 171] = {
    let mut divisors = [Divisor { prime: 0, inverse: 0, largest_quotient: 0 }; 171];
    let (mut found, mut prime) = (0, 3);
    while found < divisors.len() {
        if machine_prime::is_prime(prime) {
            let largest_quotient = u64::MAX / prime;
            divisors[found] = Divisor { prime, inverse: word_inverse(prime), largest_quotient };
            found += 1;
        }
        prime += 2;
    }
    divisors
};

/// The inverse of an odd number modulo `2 ^ 64`, by Newton's method.
const fn word_inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}

/// Appends the prime factors of a positive number, in ascending order.
pub fn factor_word(number: u64, factors: &mut Vec<u64>) {
    factors.extend((0..number.trailing_zeros()).map(|_| 2));
    let mut rest = number >> number.trailing_zeros();
    for &Divisor { prime, inverse, largest_quotient } in &DIVISORS {
        if prime * prime > rest {
            return factors.extend((rest > 1).then_some(rest));
        }
        while rest.wrapping_mul(inverse) <= largest_quotient {
            rest = rest.wrapping_mul(inverse);
            factors.push(prime);
        }
    }
    let start = factors.len();
    split_word(rest, factors);
    factors[start..].sort_unstable();
}

fn split_word(odd: u64, factors: &mut Vec<u64>) {
    if machine_prime::is_prime(odd) {
        factors.push(odd);
    } else if odd > 1
        && let Some(factor) = (1..).map(|shift| rho(odd, shift)).find(|&factor| factor != odd)
    {
        split_word(factor, factors);
        split_word(odd / factor, factors);
    }
}

/// A factor of an odd composite number, or with bad luck the number itself. This is Brent's form of
/// the rho method, with Montgomery's multiplication.
fn rho(number: u64, shift: u64) -> u64 {
    let inverse = word_inverse(number);
    let reduce = |wide: u128| {
        let excess = u128::from((wide as u64).wrapping_mul(inverse)) * u128::from(number);
        let (difference, is_negative) =
            ((wide >> 64) as u64).overflowing_sub((excess >> 64) as u64);
        if is_negative { difference.wrapping_add(number) } else { difference }
    };
    let (mut tortoise, mut hare, mut product) = (0, 0, 1);
    // In a small number, long batches would usually find every factor at once.
    let batch_mask = if number >> 40 == 0 || shift > 2 { 7 } else { 127 };
    for step in 1_u64.. {
        hare = reduce(u128::from(hare) * u128::from(hare) + u128::from(shift));
        product = reduce(u128::from(product) * u128::from(hare.abs_diff(tortoise)));
        if step & batch_mask == 0 && product.gcd(number) > 1 {
            break;
        }
        if step.is_power_of_two() {
            tortoise = hare;
        }
    }
    product.gcd(number)
}

/// The prime factors of a positive number, in ascending order.
pub fn factor(number: &UBig) -> Result<Vec<UBig>> {
    let (mut factors, mut rest) = (Vec::new(), number.clone());
    if rest.bit_len() > 64 {
        let reach = (number.bit_len() as u64 * 16).min(sieve::KEPT / 2);
        for &prime in
            sieve::primes_through(reach)?.iter().take_while(|&&prime| reach > prime.into())
        {
            limits::poll()?;
            if &rest % prime == 0 {
                let times = rest.remove(&prime.into()).unwrap_or(0);
                reserve(&mut factors, times)?;
                factors.extend(std::iter::repeat_n(UBig::from(prime), times));
            }
        }
    }
    let mut pending = vec![rest];
    while let Some(part) = pending.pop() {
        if let Ok(word) = u64::try_from(&part) {
            let mut words = Vec::new();
            factor_word(word, &mut words);
            factors.extend(words.into_iter().map(UBig::from));
        } else if is_prime(&part)? {
            factors.push(part);
        } else {
            let root = part.sqrt();
            let divisor = if root.sqr() == part { root } else { curves::divisor(&part)? };
            pending.extend([part / &divisor, divisor]);
        }
    }
    factors.sort_unstable();
    Ok(factors)
}

/// Miller and Rabin's test. Its bases make it certain below `3e24`; beyond that, only a number
/// built for the purpose could deceive it.
pub fn is_prime(number: &UBig) -> Result<bool> {
    if let Ok(word) = u64::try_from(number) {
        return Ok(machine_prime::is_prime(word));
    }
    if !number.bit(0) || DIVISORS.iter().any(|divisor| number % divisor.prime == 0) {
        return Ok(false);
    }
    let (ring, even) = (ConstDivisor::new(number.clone()), number - 1_u8);
    let (one, minus_one) = (ring.reduce(1_u8), ring.reduce(even.clone()));
    let twos = even.trailing_zeros().unwrap_or(0);
    let bases = DIVISORS[..12].iter().map(|divisor| divisor.prime);
    for base in [2, 450_775, 9_780_504, 1_795_265_022].into_iter().chain(bases) {
        let (base, mut power, mut has_passed) = (ring.reduce(base), one.clone(), false);
        for bit in (1..even.bit_len()).rev() {
            limits::poll()?;
            power = if even.bit(bit) { power.sqr() * &base } else { power.sqr() };
            has_passed |= bit == twos && power == one || bit <= twos && power == minus_one;
        }
        if !has_passed {
            return Ok(false);
        }
    }
    Ok(true)
}
