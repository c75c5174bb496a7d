//! What can be told of a script by reading it, for editors. None of the script is run.
//!
//! Places are counted in bytes. In prose, J stands between backquotes.

// Each module uses only those above it.
mod script;

mod names;

mod grammar;

mod inference;

mod cures;
mod faults;
mod mistakes;
mod problems;

mod listing;
mod trains;

mod hover;

mod project;

pub use cures::{Edit, Fix};
pub use hover::Hover;
pub use listing::{Completion, Heading};
pub use problems::Problem;
pub use project::{Disk, Place, Project};

use std::io;

use rustc_hash::FxHashMap;

use super::messages;
use crate::limits;
use crate::machine::runtime::{Host, Runtime, Stream};
use crate::vocabulary::Part;
use names::Names;
use script::Script;

/// The names that a script has from elsewhere, each with its part of speech if that is known.
pub type Imports = FxHashMap<String, Option<Part>>;

/// One script, read.
pub struct Analysis {
    script: Script,
    names: Names,
    imports: Imports,
    problems: Vec<Problem>,
}

/// The host of the interpreter that is asked about the library and for messages. It has no files.
struct Mute;

impl Host for Mute {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

impl Analysis {
    /// That of a script which stands alone.
    pub fn new(text: &[u8]) -> Analysis {
        Analysis::among(text, |_| Imports::default())
    }

    /// `imports` is told what the script loads.
    pub(super) fn among(text: &[u8], imports: impl FnOnce(&[&str]) -> Imports) -> Analysis {
        let mut script = Script::read(text);
        let mut names = Names::find(&mut script);
        let imports = imports(&names.loaded(&script));
        let runtime = &mut Runtime::new(Box::new(Mute), messages::diagnose);
        let problems = limits::supervise(Mute.monitor(), || {
            let failures = inference::infer(&mut script, &mut names, &imports, runtime);
            problems::find(&script, &names, failures, runtime)
        });
        Analysis { script, names, imports, problems }
    }

    /// The script.
    pub fn text(&self) -> &[u8] {
        &self.script.text
    }

    /// What is wrong with it, from the top down. A line has at most one problem.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}
