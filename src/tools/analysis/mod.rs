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
use crate::name::Name;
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
        runtime.may_speculate = false;
        let problems = limits::supervise(Mute.monitor(), || {
            let mut standard = |name: &str| runtime.part_of(Name::new(name.as_bytes())?.into());
            let failures = inference::infer(&mut script, &mut names, &imports, &mut standard);
            problems::find(&script, &names, failures, runtime)
        });
        Analysis { script, names, imports, problems }
    }

    /// One that knows the names, but neither the library's parts of speech nor any problem. It
    /// needs no interpreter, so it can serve while one waits for a line.
    pub(super) fn skimmed(text: &[u8], imports: Imports) -> Analysis {
        let mut script = Script::read(text);
        let mut names = Names::find(&mut script);
        inference::infer(&mut script, &mut names, &imports, &mut |_| None);
        Analysis { script, names, imports, problems: Vec::new() }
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
