//! Trying a corrected sentence before it is offered.

use crate::error::{Cause, Result};
use crate::machine::eval::{self, Outcome};
use crate::machine::library;
use crate::machine::runtime::{Layout, Runtime, Speculation, Value};
use crate::name::Name;
use crate::source::{Origin, Span};
use crate::syntax::Scope;

/// A speculation, and the place in it where the mistake was made.
pub struct Trial {
    pub speculation: Speculation,
    /// `None` in a definition whose local names could not be found again.
    pub context: Option<Context>,
}

/// What a sentence sees, besides the global names.
#[derive(Clone)]
pub struct Context {
    /// `None` outside any definition.
    locals: Option<Vec<(Name, Value)>>,
    locale: String,
}

pub enum Verdict {
    Works(Value),
    Fails,
    /// It has effects, runs too long, or needs names that are gone.
    Unknown,
}

impl Context {
    pub fn of(runtime: &Runtime) -> Context {
        let locale = runtime.locales[runtime.locales.current()].name.to_string();
        Context { locals: runtime.has_frame().then(|| runtime.locals()), locale }
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.locals.iter().flatten().any(|(local, _)| local.text() == name)
    }

    /// Does some work here, with some more local names.
    pub fn enter<T>(
        &self,
        runtime: &mut Runtime,
        more: &[(Name, Value)],
        work: impl FnOnce(&mut Runtime) -> Result<T>,
    ) -> Result<T> {
        let locale = runtime.locales.open(&self.locale)?;
        runtime.locales.switch_to(locale);
        if self.locals.is_none() && more.is_empty() {
            return work(runtime);
        }
        runtime.in_call_frame(&Layout::default(), 0, |runtime| {
            for (name, value) in self.locals.iter().flatten().chain(more) {
                runtime.assign(*name, Scope::Local, value.clone())?;
            }
            work(runtime)
        })
    }
}

impl Trial {
    pub fn new(runtime: &Runtime) -> Trial {
        Trial { speculation: Speculation::of(runtime), context: Some(Context::of(runtime)) }
    }

    /// Runs some sentences, one after another, where the mistake was made.
    pub fn run(&self, sentences: &[&str]) -> Verdict {
        if self.context.is_some() { self.run_with(&[], sentences) } else { Verdict::Unknown }
    }

    /// Whether a sentence may be offered: it is not known to fail.
    pub fn allows(&self, sentence: &str) -> bool {
        !matches!(self.run(&[sentence]), Verdict::Fails)
    }

    /// The value of a phrase, if it has one.
    pub fn value(&self, phrase: &str) -> Option<Value> {
        if let Verdict::Works(value) = self.run(&[phrase]) { Some(value) } else { None }
    }

    /// Runs sentences that need only these local names.
    pub fn run_with(&self, names: &[(Name, Value)], sentences: &[&str]) -> Verdict {
        let run_all = |runtime: &mut Runtime| {
            sentences.iter().try_fold(Outcome::Nothing, |_, sentence| {
                eval::execute(runtime, &Span::line(sentence.as_bytes().into(), Origin::Text, 1))
            })
        };
        let outcome = self.speculation.run(|runtime| {
            let context = self.context.clone().unwrap_or_else(|| Context::of(runtime));
            context.enter(runtime, names, run_all)
        });
        match outcome.map(|outcome| outcome.map(Outcome::into_value)) {
            Some(Ok(Some(value))) => Verdict::Works(value),
            Some(Err(error)) => match error.cause() {
                // A speculation does not know which add-ons have been loaded.
                Cause::Undefined(name) if library::named(name.text()).next().is_some() => {
                    Verdict::Unknown
                }
                _ if error.is_catchable() => Verdict::Fails,
                _ => Verdict::Unknown,
            },
            _ => Verdict::Unknown,
        }
    }
}
