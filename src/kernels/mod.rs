//! Loops over slices. They know nothing of J's syntax.
