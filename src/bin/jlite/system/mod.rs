//! The real world, as the interpreter's host: memory, streams, files, the terminal and signals.

mod allocator;
mod aside;
mod clock;
mod console;
pub mod copying;
mod counted;
mod editing;
pub mod files;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod kept;
pub mod memory;
pub mod output;
pub mod pipes;
mod platform;
pub mod screen;
pub mod state;
pub mod status;
pub mod watchdog;
mod writing;

pub use allocator::MONITOR;
pub use aside::{settle, spawn_aside};
pub use console::Console;
pub use input::{Keyboard, StandardInput};
pub use kept::Kept;
