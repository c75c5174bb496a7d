//! Running a failed sentence again in a speculation, to find what its error does not hold: the local
//! names, the user's own call, and where its arguments came from.

use rustc_hash::FxHashMap;

use super::definitions::targets;
use super::origins::Origin;
use super::scene::is_users;
use super::tracker::{Failure, Track, Tracker};
use super::trial::{Context, Trial};
use crate::array::matches;
use crate::error::{Cause, Class, Crumb, Facts, Result};
use crate::machine::eval;
use crate::machine::runtime::{Runtime, Value};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;

/// A value is followed back through this many earlier lines at most.
const MOST_LINES: usize = 6;

pub struct Replay {
    pub trial: Trial,
    /// `None` if the same error did not come again.
    pub failure: Option<Failure>,
    names: FxHashMap<String, (Span, Vec<Origin>)>,
    /// The lines that assigned nouns before, the latest first.
    earlier: Vec<Span>,
}

impl Replay {
    pub fn new(runtime: &mut Runtime, facts: &Facts) -> Replay {
        let earlier = runtime.stores.recent_assignments.0.iter().cloned().collect();
        let mut replay = Replay {
            trial: Trial::new(runtime),
            failure: None,
            names: FxHashMap::default(),
            earlier,
        };
        let Some((outermost, innermost)) = ends_of_trail(facts) else { return replay };
        let again = is_worth_replaying(facts)
            .then(|| track(runtime, &replay.trial, outermost, None))
            .flatten();
        // If it ends otherwise now, the names are not as they were.
        let is_as_before = again.as_ref().is_none_or(|(outcome, _)| {
            outcome.as_ref().is_err_and(|error| is_same(error.facts(), facts))
        });
        if let Some((_, track)) = again.filter(|_| is_as_before) {
            let is_at_fault = |failure: &Failure| {
                failure.sentence.text() == innermost.text() || failure.passed.executed.is_some()
            };
            (replay.failure, replay.names) = (track.failure.filter(is_at_fault), track.names);
        }
        if let Some(mut failure) = replay.failure.take() {
            let mut lines = MOST_LINES;
            if let Some(application) = &mut failure.application {
                for given in application.x.iter_mut().chain([&mut application.y]) {
                    given.origins.retain(|origin| match origin {
                        Origin::Name(name) => !failure.context.is_local(name),
                        _ => true,
                    });
                    given.origins = replay.resolved(runtime, &given.origins, 0, &mut lines);
                    given.origins.retain(|origin| origin.shows_in(&given.noun));
                }
            }
            (replay.trial.context, replay.failure) = (Some(failure.context.clone()), Some(failure));
        } else if !is_as_before || !std::ptr::eq(outermost, innermost) {
            replay.trial.context = None;
        }
        replay
    }

    /// The sentence that gave a name its noun.
    pub fn assignment(&self, name: &str) -> Option<&Span> {
        self.names.get(name).map(|(phrase, _)| phrase).or_else(|| self.earlier_assignment(name))
    }

    /// The last line before this one that did so.
    pub fn earlier_assignment(&self, name: &str) -> Option<&Span> {
        self.earlier.iter().find(|line| assigns(line, name))
    }

    /// Some origins, with each name replaced by what the line that assigned it shows.
    fn resolved(
        &self,
        runtime: &mut Runtime,
        origins: &[Origin],
        skipped: usize,
        lines: &mut usize,
    ) -> Vec<Origin> {
        let mut found = Vec::new();
        for origin in origins {
            match origin {
                Origin::Name(name) => {
                    found.extend(self.of_name(runtime, name, skipped, lines).unwrap_or_default())
                }
                known => found.push(known.clone()),
            }
        }
        found
    }

    fn of_name(
        &self,
        runtime: &mut Runtime,
        name: &str,
        skipped: usize,
        lines: &mut usize,
    ) -> Option<Vec<Origin>> {
        let (place, line) =
            self.earlier.iter().enumerate().skip(skipped).find(|(_, line)| assigns(line, name))?;
        *lines = lines.checked_sub(1)?;
        let own = Name::new(name.as_bytes())?;
        let (Ok(Some(Value::Noun(again))), mut track) =
            track(runtime, &self.trial, line, Some(own))?
        else {
            return None;
        };
        // The line may not be what gave the name its present value.
        is_same_noun(&again, runtime.find_global(own)?.as_noun()?).then_some(())?;
        Some(self.resolved(runtime, &track.names.remove(name)?.1, place + 1, lines))
    }
}

/// Runs a sentence under a tracker, and gives the value that a name then has.
pub fn track(
    runtime: &mut Runtime,
    trial: &Trial,
    sentence: &Span,
    name: Option<Name>,
) -> Option<(Result<Option<Value>>, Track)> {
    let context = Context::of(runtime);
    trial.speculation.run_reading(&mut *runtime.host, |runtime| {
        let tracker = Tracker::default();
        let outcome = context.enter(runtime, &[], |runtime| {
            runtime
                .watched(Box::new(tracker.clone()), |runtime| eval::execute(runtime, sentence))?;
            name.map_or(Ok(None), |name| runtime.lookup(name))
        });
        (outcome, tracker.finish())
    })
}

fn assigns(line: &Span, name: &str) -> bool {
    [b"=:", b"=."]
        .iter()
        .any(|copula| targets(line.text(), *copula).iter().any(|target| target == name))
}

/// The user's sentence that started it all, short of loading a script, and the one that failed.
fn ends_of_trail(facts: &Facts) -> Option<(&Span, &Span)> {
    let is_loading = |crumb: &Crumb| match crumb {
        Crumb::Call { name, .. } => matches!(name.text(), "load" | "require"),
        Crumb::Sentence(_) => false,
    };
    let mut sentences =
        facts.trail.iter().take_while(|crumb| !is_loading(crumb)).filter_map(|crumb| match crumb {
            Crumb::Sentence(span) => Some(span).filter(|span| is_users(span)),
            Crumb::Call { .. } => None,
        });
    let innermost = sentences.next()?;
    Some((sentences.last().unwrap_or(innermost), innermost))
}

fn is_worth_replaying(facts: &Facts) -> bool {
    use Class::*;
    let is_about_values = matches!(
        facts.cause.class(),
        Domain
            | Index
            | Length
            | Rank
            | Valence
            | Value
            | Syntax
            | Spelling
            | IllFormedNumber
            | IllFormedName
            | OpenQuote
    );
    is_about_values && !matches!(facts.cause, Cause::Signalled { .. })
}

/// Whether two errors are one, as they may not be if the first run changed a name or used chance.
fn is_same(one: &Facts, other: &Facts) -> bool {
    let place = |facts: &Facts| {
        let span = facts.site.as_ref()?.span.as_ref()?;
        Some((span.line.number, span.range()))
    };
    let have_same_arguments =
        one.arguments.as_ref().zip(other.arguments.as_ref()).is_none_or(|(one, other)| {
            is_same_noun(&one.right, &other.right)
                && one
                    .left
                    .as_ref()
                    .zip(other.left.as_ref())
                    .is_none_or(|(one, other)| is_same_noun(one, other))
        });
    one.cause.class() == other.cause.class() && place(one) == place(other) && have_same_arguments
}

fn is_same_noun(one: &Noun, other: &Noun) -> bool {
    one.is(other) || matches(one, other).unwrap_or(false)
}
