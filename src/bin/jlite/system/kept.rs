//! The one report that standard output is kept for, when a program or a browser will read it.

use std::cell::RefCell;
use std::rc::Rc;

use jlite::Report;

/// The explanation, or else the message of the error that left none.
#[derive(Clone, Default)]
pub struct Kept(Rc<RefCell<Option<Report>>>);

impl Kept {
    /// Keeps a report if it is the one to print, and says whether it needs no other showing.
    pub fn offer(&self, report: &Report) -> bool {
        let is_explanation = report.kind() == "explanation";
        let mut kept = self.0.borrow_mut();
        if is_explanation || report.kind() == "diagnostic" && kept.is_none() {
            *kept = Some(report.clone());
        }
        is_explanation
    }

    pub fn take(&self) -> Option<Report> {
        self.0.take()
    }
}
