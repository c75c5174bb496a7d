//! The inverses of verbs.
