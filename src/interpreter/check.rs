//! Playing a transcript to a new interpreter.

use std::cell::RefCell;
use std::rc::Rc;

use super::session::{Ending, Session};
use crate::error::Cause;
use crate::eval::Echo;
use crate::runtime::{Host, Strategy};
use crate::teach::transcripts::{Difference, Document, Failure, Playback, Player, Spacing};

/// Where the interpreter disagrees with a document, unless it was stopped from outside.
pub fn check(
    document: &Rc<Document>,
    spacing: Spacing,
    strategy: Strategy,
    world: impl Host + 'static,
) -> Result<Vec<Difference>, Ending> {
    let playback = Rc::new(RefCell::new(Playback::new(document.clone(), spacing)));
    let mut session = Session::new(Player { playback: playback.clone(), world });
    session.set_strategy(strategy);
    session.set_arguments([b"jlite".to_vec()]);
    while let Ok(Some(line)) = session.read_sentence() {
        let failure = match session.run_sentence(&line, Echo::Results) {
            Ok(()) => None,
            Err(error) => match error.cause() {
                Cause::Interrupted => return Err(Ending::Interrupted),
                Cause::TimedOut => return Err(Ending::TimedOut),
                // The examples after one that shows `exit` still need checking.
                Cause::Exit(_) => None,
                _ => {
                    Some(Failure { class: error.class(), message: session.describe(error, false) })
                }
            },
        };
        playback.borrow_mut().judge(failure);
    }
    Ok(std::mem::take(&mut playback.borrow_mut().differences))
}
