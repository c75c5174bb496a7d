//! Trying an answer with one sentence, and saying why it fails.

use super::likeness::slip;
use super::model::Try;
use crate::array::matches;
use crate::display::Settings;
use crate::error::Result;
use crate::limits;
use crate::machine::eval;
use crate::machine::primitives::phrases as j;
use crate::machine::runtime::{Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::report::Passage;
use crate::syntax::Scope;
use crate::text::axes;
use crate::tools::messages::phrases::atoms;
use crate::tools::rehearsal::{Script, rehearse};
use crate::vocabulary::Primitive;

impl Try {
    /// What the sentence gives with the names as they are, if that is a noun.
    pub fn run(&self, runtime: &mut Runtime) -> Result<Option<Noun>> {
        runtime.scripts.push((self.sentence.line.origin.clone(), self.body.clone().into_iter()));
        let outcome = eval::evaluate_line(runtime, &self.sentence);
        runtime.scripts.pop();
        Ok(outcome?.into_value().as_ref().and_then(Value::as_noun).cloned())
    }

    pub fn accepts(&self, given: Option<&Noun>) -> Result<bool> {
        given.map_or(Ok(false), |given| matches(given, &self.wanted))
    }

    /// Why the verb of this name, or a noun, may have given what it did.
    pub fn reason(
        &self,
        runtime: &mut Runtime,
        name: Option<Name>,
        given: &Noun,
    ) -> Option<String> {
        let by_rank = name.and_then(|name| self.missing_rank(runtime, name));
        by_rank.or_else(|| slip(runtime, given, &self.wanted).map(String::from))
    }

    fn missing_rank(&self, runtime: &mut Runtime, name: Name) -> Option<String> {
        let verb = runtime.find_global(name).filter(|value| value.as_verb().is_some())?.clone();
        let ranks: [(&[i64], &str); 5] = [
            (&[1], "each row by itself: `\"1`"),
            (&[0], "each atom by itself: `\"0`"),
            (&[2], "each table by itself: `\"2`"),
            (&[0, 1], "each atom on the left with a list on the right: `\"0 1`"),
            (&[1, 0], "a list on the left with each atom on the right: `\"1 0`"),
        ];
        let mends = |(rank, _): &&(&[i64], &str)| {
            let work = |runtime: &mut Runtime| {
                let rank = Noun::list(rank.to_vec()).into();
                let ranked = j::derive(runtime, verb.clone(), Primitive::Rank, Some(rank))?;
                runtime.assign(name, Scope::Global, ranked.into())?;
                self.accepts(self.run(runtime)?.as_ref())
            };
            let now = runtime.snapshot();
            matches!(
                limits::rationed(|| rehearse(runtime, now, Script::default(), work).0),
                Some(Ok(true))
            )
        };
        let (_, cure) = ranks.iter().find(mends)?;
        Some(format!("A rank is missing. Your verb is right here if it takes {cure}."))
    }
}

/// What was given beside what was wanted, each under its shape.
pub fn comparison(given: &Noun, wanted: &Noun, settings: Settings) -> Passage {
    let side = |label: &str, noun: &Noun| {
        let size = match noun.rank() {
            0 => "an atom".into(),
            _ => format!("shape {}", axes(noun.shape())),
        };
        let is_alike = atoms(given.kind()) == atoms(wanted.kind());
        let kind = if is_alike { String::new() } else { format!(", {}", atoms(noun.kind())) };
        (format!("{label} ({size}{kind})"), noun.clone())
    };
    Passage::Comparison([side("yours", given), side("wanted", wanted)], settings)
}
