//! What families of primitives, and parts of the library, keep from one call to the next.

use crate::machine::eval::{RecentAssignments, RecentSentences};
use crate::machine::library::{Drawing, Latest, Loaded, LostNames, Patterns, Supplied};
use crate::machine::optimise::Dependents;
use crate::machine::primitives::foreigns::files::OpenFiles;
use crate::machine::primitives::foreigns::scripts::ScriptHistory;
use crate::machine::primitives::foreigns::settings::{ArrayLimit, Immediate};
use crate::machine::primitives::modifiers::fold::Innermost;
use crate::machine::primitives::phrases::Parsed;
use crate::machine::primitives::verbs::random::Random;
use crate::machine::primitives::verbs::symbols::Numbering;

/// Each is its owner's business, and belongs to one interpreter, never to a thread.
#[derive(Default)]
pub struct Stores {
    pub array_limit: ArrayLimit,
    pub dependents: Dependents,
    pub drawing: Drawing,
    pub immediate: Immediate,
    pub innermost_fold: Innermost,
    pub latest_image: Latest,
    pub loaded: Loaded,
    pub lost_names: LostNames,
    pub open_files: OpenFiles,
    pub patterns: Patterns,
    pub phrases: Parsed,
    pub random: Random,
    pub recent_assignments: RecentAssignments,
    pub recent_sentences: RecentSentences,
    pub script_history: ScriptHistory,
    pub supplied: Supplied,
    pub symbol_numbers: Numbering,
}
