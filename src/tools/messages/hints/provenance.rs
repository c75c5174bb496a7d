//! Hints that come from where a value came from.

use std::io::ErrorKind;

use super::matching;
use crate::error::Cause;
use crate::machine::runtime::Runtime;
use crate::source::Span;
use crate::syntax::lex;
use crate::tools::messages::application::{Application, Given};
use crate::tools::messages::causes::system;
use crate::tools::messages::origins::{Origin, Quality};
use crate::tools::messages::phrases::{code, glimpse, quoted};
use crate::tools::messages::replay::track;
use crate::tools::messages::scene::Scene;
use crate::tools::messages::trial::Trial;

/// A value that stands for a failure was used as if it were data.
pub fn hint(scene: &Scene) -> Option<String> {
    let failure = scene.replay.failure.as_ref().filter(|_| scene.is_about_data())?;
    let arguments = failure.application.as_ref()?.arguments();
    let origins: Vec<&Origin> =
        arguments.flat_map(|(_, given)| &given.origins).chain(&failure.origins).collect();
    origins
        .iter()
        .find_map(|origin| unread(origin))
        .or_else(|| origins.iter().find_map(|origin| unfound(scene, origin)))
}

/// For a sentence that J accepts, a file that it could not read.
pub fn failed_read(runtime: &mut Runtime, trial: &Trial, sentence: &Span) -> Option<String> {
    runtime.last_error.as_ref().filter(|error| matches!(error.cause(), Cause::File { .. }))?;
    unread(&track(runtime, trial, sentence, None)?.1.failed_read?)
}

fn unread(origin: &Origin) -> Option<String> {
    let Origin::FailedRead { phrase, file } = origin else { return None };
    let (path, problem) = (quoted(file.0.as_os_str().as_encoded_bytes()), &file.1);
    let name = file.0.as_os_str().as_encoded_bytes();
    let reason = match problem.kind() {
        ErrorKind::NotFound if name.trim_ascii() != name => {
            format!("the file is not there: its name has a blank or a line's end as well as {path}")
        }
        ErrorKind::NotFound => format!(
            "the file {path} is not there. Check its name, and the current folder, \
             which `1!:43 ''` gives"
        ),
        _ => format!("the file {path} could not be read: {}", system(problem)),
    };
    Some(format!("{} gave `_1`, because {reason}.", quoted(phrase.text())))
}

fn unfound(scene: &Scene, origin: &Origin) -> Option<String> {
    let (Origin::NotFound { verb, among, all, sought }, &Cause::OutOfRange { index, .. }) =
        (origin, &scene.facts.cause)
    else {
        return None;
    };
    (index == among.tally() as i64).then(|| {
        let mismatch = matching::mismatch(among, all);
        let what = glimpse(if mismatch.is_some() { all } else { sought });
        let advice = mismatch.map_or_else(
            || "Test with `e.` first, or put a default after the last item.".into(),
            |mismatch| mismatch.explanation(),
        );
        format!(
            "`{verb}` did not find {}, and gave the length of its left argument, \
             {index}, which means not found. {advice}",
            what.map_or("what it sought".into(), |what| code(&what))
        )
    })
}

/// A sentence, with a space after it, on what gave an argument a quality. It may be empty.
pub fn whence(scene: &Scene, given: &Given, wanted: Quality) -> String {
    let made = given.origins.iter().find_map(|origin| match origin {
        Origin::Made { phrase, quality } if *quality == wanted => {
            Some(format!("{} gave {}. ", quoted(phrase.text()), wanted.english()))
        }
        _ => None,
    });
    let looped = || {
        let word = format!("for_{}.", given.text.as_ref().filter(|_| wanted == Quality::Box)?);
        let has_it =
            |line: &Span| lex(line.text()).any(|(_, range)| line.text()[range] == *word.as_bytes());
        scene
            .definition
            .iter()
            .any(has_it)
            .then(|| format!("`{word}` takes each box, and does not open it. "))
    };
    made.or_else(looped).unwrap_or_default()
}

/// An item was wanted of a list that some phrase left empty.
pub fn emptiness(scene: &Scene, application: &Application) -> Option<String> {
    matches!(scene.facts.cause, Cause::OutOfRange { length: 0, .. }).then_some(())?;
    let mut phrases =
        application.arguments().map(|(_, given)| whence(scene, given, Quality::Empty));
    let whence = phrases.find(|whence| !whence.is_empty())?;
    Some(format!("{whence}Test the count, `#`, before taking one."))
}
