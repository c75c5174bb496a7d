//! Deleting the blanks of a list, for `deb` and its kin.

use crate::array::build;
use crate::error::Result;
use crate::machine::primitives::verbs::comparison::EQUAL;
use crate::machine::primitives::verbs::copy::copy;
use crate::noun::Noun;

/// The items from the first that is not a blank, or as far as the last, or both.
pub fn trim(y: &Noun, trims_start: bool, trims_end: bool) -> Result<Noun> {
    let blanks = EQUAL.dyad(Noun::atom(b' '), y.clone())?;
    let blanks = blanks.atoms::<bool>()?;
    let end =
        blanks.len() - blanks.iter().rev().take_while(|&&is_blank| is_blank && trims_end).count();
    let start = blanks[..end].iter().take_while(|&&is_blank| is_blank && trims_start).count();
    y.part(start, &[end - start])
}

/// The same at both ends, and with one blank of each run between.
pub fn squeeze(y: &Noun) -> Result<Noun> {
    let y = trim(y, true, true)?;
    let blanks = EQUAL.dyad(Noun::atom(b' '), y.clone())?;
    let blanks = blanks.atoms::<bool>()?;
    let kept = build(&[y.len()], |kept| {
        kept.extend(blanks.first().map(|_| true));
        kept.extend(blanks.windows(2).map(|pair| !(pair[0] & pair[1])));
        Ok(())
    })?;
    copy(&kept, &y)
}
