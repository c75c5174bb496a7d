//! The interpreter as other programs see it.

use super::driver::Session;
use super::error::Error;
use super::noun::Noun;
use crate::error::{self, Cause, Class, Crumb};
use crate::machine::eval::{self, Echo, Outcome};
use crate::machine::runtime::{Host, Runtime, Value};
use crate::name::Name;
use crate::source::{Origin, Span};
use crate::syntax::Scope;

/// A J interpreter. Its names last from one call to the next, and survive any error.
pub struct Interpreter(Session);

impl Interpreter {
    /// An interpreter that reaches the world only through this host.
    pub fn new(host: impl Host + 'static) -> Interpreter {
        Interpreter(Session::new(host))
    }

    /// Runs a script of any number of lines, as far as its first error. Results are not printed.
    pub fn run(&mut self, script: &str) -> Result<(), Error> {
        self.attempt(|runtime| {
            let text = script.as_bytes();
            eval::run_script(runtime, text, Origin::Console, Echo::Nothing, |_, error| Err(error))
        })
    }

    /// The value of one sentence, which must be a noun.
    pub fn evaluate(&mut self, sentence: &str) -> Result<Noun, Error> {
        let line = Span::line(sentence.into(), Origin::Console, 1);
        self.attempt(|runtime| {
            let cause = match eval::execute(runtime, &line)? {
                Outcome::Value(Value::Noun(noun)) | Outcome::Assigned(Value::Noun(noun)) => {
                    return Ok(Noun(noun));
                }
                Outcome::Value(value) | Outcome::Assigned(value) => match value.form() {
                    Some(&crate::machine::runtime::Form::Name(name))
                        if runtime.lookup(name)?.is_none() =>
                    {
                        Cause::Undefined(name)
                    }
                    _ => Cause::NounRequired { found: value.part() },
                },
                Outcome::Nothing => return Ok(Noun(crate::noun::Noun::nothing())),
            };
            Err(error::Error::from(cause).leaving(Crumb::Sentence(line.clone())))
        })
    }

    /// Gives a name a value, as `=:` does.
    pub fn set(&mut self, name: &str, noun: impl Into<Noun>) -> Result<(), Error> {
        let name =
            Name::new(name.as_bytes()).ok_or_else(|| Error::outside(Class::IllFormedName, name))?;
        let noun = noun.into().0;
        self.attempt(|runtime| {
            crate::array::atom_count(noun.shape())?;
            runtime.assign(name, Scope::Global, noun.into())
        })
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Runtime) -> error::Result<T>,
    ) -> Result<T, Error> {
        self.0.guard(work).map_err(|error| {
            let status = if let Cause::Exit(status) = error.cause() { Some(*status) } else { None };
            Error::new(error.class(), &self.0.describe(error), status)
        })
    }
}
