//! Windows. `unix.rs` says what each function is for.

use std::borrow::Cow;
use std::fs::{File, OpenOptions};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, ENABLE_PROCESSED_INPUT, GetConsoleMode, SetConsoleCtrlHandler,
    SetConsoleMode,
};
use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

use super::Direction;

pub fn physical_memory() -> Option<usize> {
    let mut status =
        MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: the pointer is to a live structure that has been told its own length.
    let is_known = unsafe { GlobalMemoryStatusEx(&raw mut status) } != 0;
    usize::try_from(status.ullTotalPhys).ok().filter(|_| is_known)
}

pub fn address_space_limit() -> Option<usize> {
    None
}

pub fn survive_file_size_limit() {}

pub fn open_without_waiting(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
    options.open(path).map(Some)
}

pub fn is_ready<T>(_: &T, _: Direction, _: Duration) -> bool {
    true
}

fn keyboard_modes() -> Option<u32> {
    let mut modes = 0;
    // SAFETY: the pointer is to a live number, and a handle that is no console makes the call fail.
    (unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &raw mut modes) } != 0).then_some(modes)
}

fn set_keyboard_modes(modes: u32) {
    // SAFETY: the call takes no pointer, and a handle that is no console makes it fail.
    unsafe { SetConsoleMode(io::stdin().as_raw_handle(), modes) };
}

pub fn soften_raw_mode() {
    keyboard_modes()
        .into_iter()
        .for_each(|modes| set_keyboard_modes(modes | ENABLE_PROCESSED_INPUT));
}

pub fn remember_terminal() -> Box<dyn Fn() + Send + Sync> {
    let modes = keyboard_modes();
    Box::new(move || modes.into_iter().for_each(set_keyboard_modes))
}

pub fn on_interrupt(handler: fn()) {
    static HANDLER: OnceLock<fn()> = OnceLock::new();
    /// The system calls this on a thread of its own.
    extern "system" fn receive(event: u32) -> i32 {
        let handler = HANDLER.get().filter(|_| matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT));
        handler.map(|handler| handler()).is_some().into()
    }
    HANDLER.get_or_init(|| handler);
    // SAFETY: the function has the type that is asked for, and lasts as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(receive), 1) };
}

pub fn terminal_size() -> io::Result<(u16, u16)> {
    crossterm::terminal::size().map(|(columns, rows)| (rows, columns))
}

/// To ask this turns them on.
pub fn obeys_escapes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// The console refuses bytes that are not UTF-8.
pub fn for_terminal(bytes: &[u8]) -> Cow<'_, [u8]> {
    String::from_utf8_lossy(bytes).into_owned().into_bytes().into()
}

/// Only the closing of its console ends a process with any warning, and that needs no tidying.
pub fn before_termination(_: fn()) {}
