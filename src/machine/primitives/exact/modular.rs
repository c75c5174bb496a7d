//! `m&|@^` and `m&|@(n&^)`, which reduce as they go, and so are exact however large the power.

use dashu_base::Signed;

use super::{Exact, monad};
use crate::error::Result;
use crate::kernels::atomic::{Fault, pair_atoms};
use crate::kernels::scalar::modular;
use crate::machine::runtime::{Form, Value};
use crate::noun::{Extended, Kind, Noun};
use crate::vocabulary::Primitive::{self, Atop, Compose, Exponent, Residue};

pub fn recognise(form: &Form) -> Option<Exact> {
    let (Atop, u, Some(v)) = form.derivation()? else { return None };
    let modulus = bound_to(Residue, u).filter(|modulus| modulus.rank() == 0)?;
    if v.primitive() == Some(Exponent) {
        return Some(Box::new(move |x, y| x.map_or(Ok(None), |x| power(&modulus, x, y))));
    }
    let base = bound_to(Exponent, v).filter(|base| base.rank() == 0)?;
    Some(monad(move |y| power(&modulus, &base, y)))
}

/// The `m` of `m&f`.
fn bound_to(f: Primitive, bond: &Value) -> Option<Noun> {
    let (Compose, m, Some(v)) = bond.form()?.derivation()? else { return None };
    m.as_noun().filter(|_| v.primitive() == Some(f)).cloned()
}

/// All must be whole, the modulus not zero and the exponents not negative.
fn power(modulus: &Noun, x: &Noun, y: &Noun) -> Result<Option<Noun>> {
    let whole = modulus.scalar::<Extended>()?;
    if whole.is_zero() || x.is_empty() || y.is_empty() {
        return Ok(None);
    }
    let is_exact = [modulus, x, y].iter().any(|noun| noun.kind().is_exact());
    if !is_exact
        && let (Ok(modulus), Ok(x), Ok(y)) =
            (modulus.integer(), x.to_kind(Kind::Integer), y.to_kind(Kind::Integer))
    {
        let powers = pair_atoms(x, y, &|&x: &i64, &y| {
            Ok(modular::integer_power(modulus, x, y.try_into().map_err(|_| Fault::Wider)?))
        });
        return powers.map(Some);
    }
    let powers = pair_atoms(x.clone(), y.clone(), &|x: &Extended, y| match y.is_negative() {
        true => Err(Fault::Wider),
        false => Ok(modular::power(&whole, x, y)?),
    })?;
    let fits = !is_exact && modulus.integer().is_ok();
    Ok(Some(if fits { powers.to_kind(Kind::Integer)? } else { powers }))
}
