//! Inverses: what `u^:_1` applies, and `&.` ends with.

mod dyads;
mod rules;
mod table;

use std::cell::OnceCell;

use crate::error::Result;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::Noun;
use rules::Search;
pub use rules::is_matrix_product;

/// The inverse of a verb. It is worked out once, unless it rests on what a name stands for.
pub struct Inverse {
    verb: Verb,
    monad: OnceCell<Verb>,
    dyad: OnceCell<Verb>,
}

impl Inverse {
    /// An inverse that is not sought until it is needed.
    pub fn of(verb: Verb) -> Inverse {
        Inverse { verb, monad: OnceCell::new(), dyad: OnceCell::new() }
    }

    /// Fails at once if the verb has no inverse, and no change to a name could give it one.
    pub fn required(runtime: &mut Runtime, verb: Verb) -> Result<Inverse> {
        let mut search = Search::new(runtime);
        match search.invert(&verb) {
            _ if search.met_name => Ok(Inverse::of(verb)),
            monad => Ok(Inverse { verb, monad: monad?.into(), dyad: OnceCell::new() }),
        }
    }

    /// The verb that undoes the monad.
    pub fn monad(&self, runtime: &mut Runtime) -> Result<Verb> {
        if let Some(known) = self.monad.get() {
            return Ok(known.clone());
        }
        let mut search = Search::new(runtime);
        let found = search.invert(&self.verb)?;
        Ok(if search.met_name { found } else { self.monad.get_or_init(|| found).clone() })
    }

    /// The verb that undoes the monad, or the dyad with this `x`, and the left argument to give it.
    pub fn given(&self, runtime: &mut Runtime, x: Option<Noun>) -> Result<(Verb, Option<Noun>)> {
        let Some(x) = x else { return Ok((self.monad(runtime)?, None)) };
        if let Some(known) = self.dyad.get() {
            return Ok((known.clone(), Some(x)));
        }
        let mut search = Search::new(runtime);
        match search.invert_dyad(&self.verb)? {
            Some(found) if search.met_name => Ok((found, Some(x))),
            Some(found) => Ok((self.dyad.get_or_init(|| found).clone(), Some(x))),
            None => Ok((search.invert_bond(&x, table::Bound::Left, &self.verb)?, None)),
        }
    }
}
