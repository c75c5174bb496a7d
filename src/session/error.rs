//! Errors as other programs see them.

use std::fmt;

use crate::error::Class;

/// A J error. It displays as the whole message that a learner would be shown.
#[derive(Clone, Debug)]
pub struct Error {
    class: Class,
    message: String,
    exit_status: Option<i32>,
}

impl Error {
    pub(super) fn new(class: Class, message: &str, exit_status: Option<i32>) -> Error {
        Error { class, message: message.trim_end().to_owned(), exit_status }
    }

    /// An error that arose outside any sentence.
    pub(super) fn outside(class: Class, reason: &str) -> Error {
        Error::new(class, &format!("|{}: {reason}", class.text()), None)
    }

    /// J's name for this kind of error, such as `length error`.
    pub fn class(&self) -> &'static str {
        self.class.text()
    }

    /// The status that the J program gave, if it stopped by calling `exit`.
    pub fn exit_status(&self) -> Option<i32> {
        self.exit_status
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
