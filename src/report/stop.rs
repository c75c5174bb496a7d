//! Where the debugger is waiting, for a front end that shows this beside the session.

use crate::source::Span;

#[derive(Clone)]
pub struct Stop {
    pub headline: String,
    /// The sentence that is about to run, or that has failed.
    pub span: Span,
    /// Each local name, and a phrase for its value.
    pub locals: Vec<(&'static str, String)>,
    pub has_failed: bool,
}
