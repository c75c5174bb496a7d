//! Notes on sentences that J accepts, but that seldom mean what their writer thought.

use super::record::{Node, ParseStep, Recorder, What};
use super::values::written;
use super::{Detail, surprises};
use crate::machine::eval;
use crate::machine::runtime::{Form, Rule, Runtime, Value, Verb};
use crate::source::Span;
use crate::syntax::Lexeme;
use crate::tools::messages::definitions::{made_a_modifier, operand_mentioned};
use crate::tools::messages::phrases::{code, quoted};
use crate::tools::messages::trial::Trial;
use crate::tools::messages::{Word, failed_read, keywords, members, misread, notation, words_of};
use crate::vocabulary::Primitive;

pub fn find(
    runtime: &mut Runtime,
    words: &[Word],
    sentence: &Node,
    result: Option<&Value>,
) -> Vec<String> {
    let Some(result) = result else { return Vec::new() };
    let reductions = &sentence.reductions;
    let is_unfinished = result.as_noun().is_none()
        && reductions.last().is_none_or(|last| last.rule != Rule::Assignment);
    let unfinished = || swallowed_argument(words).or_else(|| undefined(words));
    let member = is_unfinished
        .then(|| {
            let trial = Trial::new(runtime);
            members::hint(runtime, words, &[], &trial)
        })
        .flatten();
    let notes = [
        reductions.iter().find_map(minus_sign),
        reductions.iter().find_map(|reduction| precedence(reduction, reductions)),
        (1..words.len())
            .find_map(|place| notation::operator(words, place))
            .map(|note| format!("{note}{}", two_verbs(reductions))),
        sentence.children.windows(3).find_map(unbracketed_fork),
        sentence.all().into_iter().find_map(atop_on_atoms),
        reductions
            .iter()
            .flat_map(|reduction| &reduction.fragments)
            .find_map(|fragment| accidental_modifier(runtime, fragment)),
        member
            .or_else(|| misread(words, result.as_noun().is_some()))
            .or_else(|| is_unfinished.then(unfinished)?),
    ];
    notes.into_iter().flatten().collect()
}

/// The notes that turn on values. They are sought inside definitions whatever the depth asked for,
/// by a second run in the speculation of `trial`, which has the names as they were before the first.
pub fn about_data(
    runtime: &mut Runtime,
    trial: &Trial,
    words: &[Word],
    record: &Node,
) -> Vec<String> {
    const DEPTH: usize = 4;
    let What::Sentence(sentence) = &record.what else { return Vec::new() };
    let look_inside = |runtime: &mut Runtime| {
        let recorder = Recorder::new(Detail::new(Some(DEPTH), false));
        let _ =
            runtime.watched(Box::new(recorder.clone()), |runtime| eval::execute(runtime, sentence));
        recorder.finish()
    };
    let is_closed = record.all().iter().any(|step| step.is_closed_definition());
    let deeper = is_closed
        .then(|| trial.speculation.run_reading(&mut *runtime.host, look_inside)?)
        .flatten();
    let record = deeper.as_ref().unwrap_or(record);
    let unreached = keywords::value_after_return(words).or_else(|| {
        let lines = surprises::definitions(record);
        lines.iter().find_map(|line| keywords::value_after_return(&words_of(runtime, line)))
    });
    let unread = failed_read(runtime, trial, sentence);
    unread.into_iter().chain(unreached).chain(surprises::find(trial, record)).collect()
}

fn text(span: &Span) -> String {
    String::from_utf8_lossy(span.text()).into_owned()
}

fn primitive(reduction: &ParseStep, rule: Rule) -> Option<Primitive> {
    let (verb, _) = reduction
        .fragments
        .get(usize::from(rule == Rule::Dyad))
        .filter(|_| reduction.rule == rule)?;
    verb.as_ref()?.primitive()
}

/// `-3 + 5`
fn minus_sign(reduction: &ParseStep) -> Option<String> {
    primitive(reduction, Rule::Monad).filter(|&verb| verb == Primitive::Minus)?;
    let (minus, y) = (&reduction.fragments[0].1, &reduction.fragments[1].1);
    let argument = text(y);
    let number =
        argument.split(|letter: char| !letter.is_alphanumeric() && letter != '.').next()?;
    let is_sign = minus.range().end == y.range().start
        && number.starts_with(|first: char| first.is_ascii_digit())
        && number != argument;
    is_sign.then(|| {
        format!(
            "`-` is a verb, and negates all of {}. The negative number is written `_{number}`.",
            quoted(y.text())
        )
    })
}

/// `2 * 3 + 4`
fn precedence(outer: &ParseStep, all: &[ParseStep]) -> Option<String> {
    use Primitive::{Divide, Exponent, Minus, Plus, Times};
    let first = primitive(outer, Rule::Dyad)?;
    let inner = all.iter().find(|inner| inner.span().range() == outer.fragments[2].1.range())?;
    let second = primitive(inner, Rule::Dyad)?;
    matches!(
        (first, second),
        (Times | Divide | Minus | Exponent, Plus | Minus) | (Divide | Exponent, Times | Divide)
    )
    .then(|| {
        let left = text(&outer.fragments[0].1.through(&inner.fragments[0].1));
        let rest = text(&inner.fragments[1].1.through(&inner.fragments[2].1));
        format!(
            "Verbs have no precedence, and run from the right: {} ran \
             first. For the order taught at school, write {}.",
            quoted(inner.span().text()),
            quoted(format!("({left}) {rest}").as_bytes())
        )
    })
}

/// How `3 <= 4` was read.
fn two_verbs(reductions: &[ParseStep]) -> String {
    let reading = reductions.windows(2).find_map(|pair| {
        let ([(_, second), (_, y)], [(_, x), (_, first), _]) =
            (&pair[0].fragments[..], &pair[1].fragments[..])
        else {
            return None;
        };
        (first.range().end == second.range().start)
            .then(|| format!("{} {} ({} {})", text(x), text(first), text(second), text(y)))
    });
    reading
        .map(|reading| format!(", and this was read as {}.", quoted(reading.as_bytes())))
        .unwrap_or_default()
}

/// Whether a verb sums up a list, which is pointless on an atom.
fn summarises(verb: &Verb) -> bool {
    matches!(verb.form().derivation(), Some((Primitive::Insert, ..)))
        || matches!(verb.primitive(), Some(Primitive::Tally | Primitive::Take | Primitive::Tail))
}

/// `+/ % # y`
fn unbracketed_fork(steps: &[Node]) -> Option<String> {
    let [h, g, f] = [steps[0].verb()?, steps[1].verb()?, steps[2].verb()?];
    let is_chain = steps.iter().all(|step| step.x.is_none())
        && steps[0].y.as_ref()?.rank() > 0
        && steps[1].y.as_ref()?.rank() == 0;
    let is_joiner = matches!(
        g.primitive()?,
        Primitive::Divide
            | Primitive::Minus
            | Primitive::Plus
            | Primitive::Times
            | Primitive::Append
            | Primitive::Link
            | Primitive::Equal
    );
    let [f_text, g_text, h_text] = [f, g, h].map(|verb| written(&verb.clone().into()));
    (is_chain && is_joiner && summarises(f)).then(|| {
        format!(
            "These verbs ran one after another: `{h_text}`, then \
             `{g_text}`, then `{f_text}`. They make a fork only in \
             parentheses, or under a name: \
             `({f_text} {g_text} {h_text}) y`."
        )
    })
}

/// `+/@*: y`
fn atop_on_atoms(step: &Node) -> Option<String> {
    let (Primitive::Atop, u, Some(v)) = step.verb()?.form().derivation()? else { return None };
    let cell = step.children.first().filter(|cell| cell.verb().is_none())?;
    let is_wasted = summarises(u.as_verb()?)
        && cell.children.first()?.noun()?.rank() == 0
        && cell.y.as_ref()?.rank() == 0
        && !cell.y.as_ref()?.has_boxes();
    let whole = written(&step.verb()?.clone().into());
    let (u, v) = (written(u), written(v));
    is_wasted.then(|| {
        format!(
            "{} has rank 0, so `@` applied {} to each of its results \
             alone. `@:` applies it to all of them together: {}",
            code(&v),
            code(&u),
            code(&format!("{u}@:{}", whole.get(u.len() + 1..).unwrap_or(&v)))
        )
    })
}

/// `*:^:2 3`
fn swallowed_argument(words: &[Word]) -> Option<String> {
    let [.., conjunction, list] = words else { return None };
    let (operand, argument) =
        list.text.split_once(' ').filter(|_| list.lexeme == Lexeme::Numbers)?;
    let is_suspect = matches!(&conjunction.text[..], "^:" | "&" | ";." | "!." | "L:" | "S:")
        || conjunction.text == "\"" && argument.contains(' ');
    let verb = text(&words[0].span.through(&conjunction.span));
    is_suspect.then(|| {
        format!(
            "`{}` is one list, taken whole by `{}`, so the result is a verb with \
             no argument. To part them, write `{verb}{operand} ] {}`.",
            list.text,
            conjunction.text,
            argument.trim()
        )
    })
}

fn undefined(words: &[Word]) -> Option<String> {
    let is_plain = words.iter().all(|word| word.lexeme != Lexeme::Begin);
    let name = &words.iter().find(|word| word.is_unknown_name() && is_plain)?.text;
    Some(format!("`{name}` has no value, so it was taken for a verb that will be defined later."))
}

/// `{{ n + y }}`
fn accidental_modifier(
    runtime: &mut Runtime,
    (value, span): &(Option<Value>, Span),
) -> Option<String> {
    let value = &match value.as_ref()? {
        Value::Modifier(modifier) if let &Form::Name(name) = modifier.form() => {
            runtime.lookup(name).ok()??
        }
        value => value.clone(),
    };
    let (operand, _) = operand_mentioned(value).filter(|&(_, is_sure)| is_sure)?;
    let subject =
        if span.text().starts_with(b"{") { "this definition".into() } else { quoted(span.text()) };
    Some(made_a_modifier(operand, &subject, value))
}
