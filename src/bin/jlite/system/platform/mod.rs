//! The few things that only the system's own library can say or do. Each system has the same functions.

#![allow(unsafe_code, reason = "the standard library does not offer these calls")]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::*;

/// Whether a file is waited on for reading or for writing.
#[derive(Clone, Copy)]
pub enum Direction {
    In,
    Out,
}
