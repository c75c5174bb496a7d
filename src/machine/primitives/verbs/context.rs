//! Verbs that compute nothing themselves: they pass an argument on, or reach into the program.

use bstr::ByteSlice;

use crate::error::{Argument, Cause, Error, Result};
use crate::limits;
use crate::machine::eval;
use crate::machine::runtime::{Action, Runtime, Value, Verb};
use crate::name::Name;
use crate::noun::Noun;
use crate::syntax::parse_numbers;
use crate::vocabulary::{Part, Primitive};

/// `[ y` and `] y`
pub fn same(y: Noun) -> Result<Noun> {
    Ok(y)
}

/// `x [ y`
pub fn left(x: Noun, _: Noun) -> Result<Noun> {
    Ok(x)
}

/// `x ] y`
pub fn right(_: Noun, y: Noun) -> Result<Noun> {
    Ok(y)
}

/// `__:`, `_9:` to `9:`, and `_:`
pub fn constant(value: i8) -> Action {
    Action::new(constant_of(value), |noun, _, _| Ok(noun.clone()), |noun, _, _, _| Ok(noun.clone()))
}

/// What such a verb gives.
pub fn constant_of(value: i8) -> Noun {
    match value {
        0 | 1 => Noun::atom(value == 1),
        -10 | 10 => Noun::atom(f64::INFINITY.copysign(value.into())),
        _ => Noun::atom(i64::from(value)),
    }
}

/// `". y`: the value of a sentence, or an empty list if that is not a noun.
pub fn execute(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let text =
        y.atoms::<u8>().map_err(|_| Error::domain(Argument::Right, "the text of a sentence"))?;
    // Most text that is run is only numbers, which need no sentence.
    let is_numeral = |word: &[u8]| {
        let digits = word.strip_prefix(b"_").filter(|rest| !rest.is_empty()).unwrap_or(word);
        digits.iter().all(u8::is_ascii_digit)
    };
    let is_numbers = |part: &[u8]| {
        part.split(|&byte| byte == b' ').all(is_numeral) && !part.trim_ascii().is_empty()
    };
    // To append lists of numbers gives the one list that has them all.
    if runtime.is_optimising() && text.split(|&byte| byte == b',').all(is_numbers) {
        return if text.contains(&b',') {
            parse_numbers(&text.replace(",", " "))
        } else {
            parse_numbers(&text)
        };
    }
    match eval::execute_text(runtime, &text)?.into_value() {
        Some(Value::Noun(noun)) => Ok(noun),
        _ => Ok(Noun::empty()),
    }
}

/// `$: y`
pub fn recur(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    running(runtime)?.monad(runtime, y.clone())
}

/// `x $: y`
pub fn recur_dyad(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    running(runtime)?.dyad(runtime, x.clone(), y.clone())
}

fn running(runtime: &Runtime) -> Result<Verb> {
    limits::poll()?;
    runtime.running.clone().ok_or_else(|| Cause::TooDeep.into())
}

/// `u.` and `v.`: an operand, applied with the names of the definition that supplied it.
pub fn callers_operand(word: Primitive) -> Action {
    fn apply(word: Primitive, runtime: &mut Runtime, x: Option<Noun>, y: Noun) -> Result<Noun> {
        let operand = operand(runtime, word)?;
        runtime.as_caller(|runtime| operand.run(runtime, x, y))
    }
    Action::new(
        word,
        |&word, runtime, y| apply(word, runtime, None, y),
        |&word, runtime, x, y| apply(word, runtime, Some(x), y),
    )
}

/// The operand of the running modifier that `u.` or `v.` stands for.
pub fn operand(runtime: &mut Runtime, word: Primitive) -> Result<Verb> {
    let name = Name::new(&word.spelling().as_bytes()[..1]).expect("u and v are names");
    match runtime.lookup(name)?.ok_or(Cause::Undefined(name))? {
        Value::Verb(verb) => Ok(verb),
        other => Err(Cause::PartChanged { name, was: Part::Verb, now: other.part() }.into()),
    }
}
