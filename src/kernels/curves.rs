//! Lenstra's way to find a factor, on Montgomery's elliptic curves with Suyama's parameters.
//!
//! A point is multiplied by every small prime power. If the curve's order modulo some factor has
//! only such primes, and at most one larger, the point reaches infinity there, and a gcd shows it.

use dashu_base::Gcd;
use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::modular::Reduced;

use super::sieve;
use crate::error::Result;
use crate::limits;

/// The second stage writes each larger prime as a multiple of this, plus or minus a little.
const STRIDE: u64 = 210;
/// How much further the second stage looks than the first.
const REACH: u64 = 60;

/// A point, by the fraction that is its first coordinate.
#[derive(Clone)]
struct Point<'a> {
    x: Reduced<'a>,
    z: Reduced<'a>,
}

/// A curve, by the fraction `(A + 2) / 4`.
struct Curve<'a> {
    numerator: Reduced<'a>,
    denominator: Reduced<'a>,
}

/// A proper divisor of an odd composite number.
pub fn divisor(number: &UBig) -> Result<UBig> {
    let ring = ConstDivisor::new(number.clone());
    let mut attempt = 0;
    loop {
        attempt += 1;
        let bound = (STRIDE + attempt * (40 + attempt)).min(sieve::KEPT / REACH - 1);
        let divisor = try_curve(&ring, number, attempt + 5, bound)?;
        if !divisor.is_one() && divisor != *number {
            return Ok(divisor);
        }
    }
}

fn try_curve(ring: &ConstDivisor, number: &UBig, seed: u64, bound: u64) -> Result<UBig> {
    let (u, v) = (ring.reduce(seed * seed - 5), ring.reduce(4 * seed));
    let mut point = Point { x: u.sqr() * &u, z: v.sqr() * &v };
    let curve = Curve {
        numerator: (&v - &u).sqr() * (&v - &u) * (ring.reduce(3_u8) * &u + &v),
        denominator: ring.reduce(16_u8) * &point.x * &v,
    };
    let primes = sieve::primes_through(bound * REACH)?;
    let mut primes = primes.iter().map(|&prime| u64::from(prime)).peekable();
    // Looking after every small prime keeps small factors from all being found at once.
    while let Some(prime) = primes.next_if(|&prime| prime <= bound) {
        limits::poll()?;
        point = curve.multiple(&point, prime.pow(bound.ilog(prime)));
        if prime < 2 * STRIDE || primes.peek().is_none_or(|&next| next > bound) {
            let divisor = point.z.residue().gcd(number);
            if !divisor.is_one() {
                return Ok(divisor);
            }
        }
    }
    let twice = curve.double(&point);
    let mut odd_multiples = vec![point.clone(), sum(&twice, &point, &point)];
    for last in 1..STRIDE as usize / 4 {
        odd_multiples.push(sum(&odd_multiples[last], &twice, &odd_multiples[last - 1]));
    }
    let (stride, mut centre) = (curve.multiple(&point, STRIDE), bound / STRIDE * STRIDE);
    let mut here = curve.multiple(&point, centre);
    let mut next = curve.multiple(&point, centre + STRIDE);
    let mut product = ring.reduce(1_u8);
    for prime in primes.take_while(|&prime| prime <= bound * REACH) {
        limits::poll()?;
        while prime > centre + STRIDE / 2 {
            (next, here) = (sum(&next, &stride, &here), next);
            centre += STRIDE;
        }
        let near = &odd_multiples[prime.abs_diff(centre) as usize / 2];
        product *= &here.x * &near.z - &near.x * &here.z;
    }
    Ok(product.residue().gcd(number))
}

impl<'a> Curve<'a> {
    fn double(&self, point: &Point<'a>) -> Point<'a> {
        let (plus, minus) = ((&point.x + &point.z).sqr(), (&point.x - &point.z).sqr());
        let (gap, scaled) = (&plus - &minus, minus * &self.denominator);
        Point { x: plus * &scaled, z: (scaled + &gap * &self.numerator) * gap }
    }

    /// Montgomery's ladder, whose two rungs always differ by the point itself.
    fn multiple(&self, point: &Point<'a>, times: u64) -> Point<'a> {
        let (mut low, mut high) = (point.clone(), self.double(point));
        for bit in (0..times.ilog2()).rev() {
            let middle = sum(&low, &high, point);
            (low, high) = match times >> bit & 1 {
                0 => (self.double(&low), middle),
                _ => (middle, self.double(&high)),
            };
        }
        low
    }
}

/// The sum of two points whose difference is known.
fn sum<'a>(one: &Point<'a>, other: &Point<'a>, difference: &Point<'a>) -> Point<'a> {
    let first = (&one.x - &one.z) * (&other.x + &other.z);
    let second = (&one.x + &one.z) * (&other.x - &other.z);
    Point { x: (&first + &second).sqr() * &difference.z, z: (first - second).sqr() * &difference.x }
}
