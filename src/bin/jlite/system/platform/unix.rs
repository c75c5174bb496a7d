//! Linux, macOS and their kin.

use std::borrow::Cow;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;

use super::Direction;

pub fn physical_memory() -> Option<usize> {
    // SAFETY: `sysconf` takes no pointer, and answers -1 for what it does not know.
    let ask = |name| usize::try_from(unsafe { libc::sysconf(name) }).ok();
    Some(ask(libc::_SC_PHYS_PAGES)?.saturating_mul(ask(libc::_SC_PAGESIZE)?))
}

/// The lower of what `ulimit -v` and `ulimit -d` allow.
pub fn address_space_limit() -> Option<usize> {
    let ask = |resource| {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: the pointer is to a live `rlimit`, which a failed call leaves alone.
        unsafe { libc::getrlimit(resource, &raw mut limit) };
        usize::try_from(limit.rlim_cur).ok().filter(|_| limit.rlim_cur != libc::RLIM_INFINITY)
    };
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(ask).min()
}

/// Makes a write beyond `ulimit -f` fail, where it would end the process.
pub fn survive_file_size_limit() {
    // SAFETY: no handler is installed, so no code runs on the signal.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Opens a file on which no call will block, unless it is a named pipe that has no reader yet.
pub fn open_without_waiting(path: &Path, options: &mut OpenOptions) -> io::Result<Option<File>> {
    let is_named_pipe = || fs::metadata(path).is_ok_and(|found| found.file_type().is_fifo());
    match options.custom_flags(libc::O_NONBLOCK).open(path) {
        Err(problem) if problem.raw_os_error() == Some(libc::ENXIO) && is_named_pipe() => Ok(None),
        opened => opened.map(Some),
    }
}

/// Waits at most so long until a transfer would succeed or fail at once.
pub fn is_ready(file: &impl AsFd, direction: Direction, patience: Duration) -> bool {
    let events = match direction {
        Direction::In => libc::POLLIN,
        Direction::Out => libc::POLLOUT,
    };
    let mut request = libc::pollfd { fd: file.as_fd().as_raw_fd(), events, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`, and the count says one.
    unsafe { libc::poll(&raw mut request, 1, patience.as_millis() as libc::c_int) > 0 }
}

fn terminal_modes() -> Option<libc::termios> {
    let mut modes = MaybeUninit::uninit();
    // SAFETY: `tcgetattr` fills the structure when it succeeds, and only then is it read.
    unsafe {
        let is_filled = libc::tcgetattr(libc::STDIN_FILENO, modes.as_mut_ptr()) == 0;
        is_filled.then(|| modes.assume_init())
    }
}

fn set_terminal_modes(modes: &libc::termios) {
    // SAFETY: the pointer is to a whole `termios`, which is only read.
    unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, modes) };
}

/// Gives a terminal in raw mode back its Ctrl-C and its ordinary line feeds, but not Ctrl-Z,
/// which would leave the shell with the screen taken.
pub fn soften_raw_mode() {
    if let Some(mut modes) = terminal_modes() {
        modes.c_lflag |= libc::ISIG;
        modes.c_oflag |= libc::OPOST;
        modes.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
        set_terminal_modes(&modes);
    }
}

/// A way to put the terminal's modes back as they are now, whoever has changed them.
pub fn remember_terminal() -> Box<dyn Fn() + Send + Sync> {
    let modes = terminal_modes();
    Box::new(move || modes.iter().for_each(set_terminal_modes))
}

/// Has another thread call a function at each Ctrl-C.
pub fn on_interrupt(handler: fn()) {
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGINT]) {
        let _ =
            std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handler()));
    }
}

/// The rows and columns of the terminal.
pub fn terminal_size() -> io::Result<(u16, u16)> {
    crossterm::terminal::window_size().map(|size| (size.rows, size.columns))
}

pub fn obeys_escapes() -> bool {
    true
}

/// Some output as a terminal can take it.
pub fn for_terminal(bytes: &[u8]) -> Cow<'_, [u8]> {
    bytes.into()
}

/// Arranges for something to be done before a signal ends the process.
pub fn before_termination(tidy: fn()) {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGQUIT, SIGTERM]) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                tidy();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}
