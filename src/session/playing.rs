//! Playing a transcript to a new interpreter.

use std::cell::RefCell;
use std::rc::Rc;

use super::driver::{Ending, Session};
use crate::error::Cause;
use crate::machine::eval::Echo;
use crate::machine::runtime::Host;
use crate::tools::transcripts::{Difference, Document, Failure, Playback, Player, Spacing};

/// How a check was stopped from outside.
pub struct Stop {
    pub ending: Ending,
    /// The number of the line that was running, and its text.
    pub sentence: Option<(usize, String)>,
}

/// Where the interpreter disagrees with a document. Each place is also reported as it is found.
pub fn play(
    document: &Rc<Document>,
    spacing: Spacing,
    is_optimised: bool,
    world: Rc<RefCell<dyn Host>>,
    report: &mut dyn FnMut(&Difference),
) -> Result<Vec<Difference>, Stop> {
    let playback = Rc::new(RefCell::new(Playback::new(document.clone(), spacing)));
    let mut session = Session::new(Player { playback: playback.clone(), world });
    session.set_optimised(is_optimised);
    session.set_arguments([b"jlite".to_vec()]);
    let stop = |ending| Stop { ending, sentence: playback.borrow().running() };
    let mut differences = Vec::new();
    loop {
        let line = session.read_sentence();
        let found = std::mem::take(&mut playback.borrow_mut().differences);
        differences.extend(found.into_iter().inspect(|difference| report(difference)));
        let Ok(Some(line)) = line else { return Ok(differences) };
        let failure = match session.run_sentence(&line, Echo::Results) {
            Ok(()) => None,
            Err(error) => match error.cause() {
                Cause::Interrupted => return Err(stop(Ending::Interrupted)),
                Cause::TimedOut => return Err(stop(Ending::TimedOut)),
                // The examples after one that shows `exit` still need checking.
                Cause::Exit(_) => None,
                _ => Some(Failure { class: error.class(), message: session.describe(error) }),
            },
        };
        playback.borrow_mut().judge(failure);
    }
}
