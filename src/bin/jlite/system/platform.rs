//! The few things that only the C library can say or do.

#![allow(unsafe_code, reason = "the standard library does not offer these calls")]

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::mem::MaybeUninit;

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
}

#[cfg(not(unix))]
mod elsewhere {
    pub fn physical_memory() -> Option<usize> {
        None
    }

    pub fn address_space_limit() -> Option<usize> {
        None
    }

    pub fn soften_raw_mode() {}

    pub fn remember_terminal() -> Box<dyn Fn() + Send + Sync> {
        Box::new(|| ())
    }

    pub fn before_termination(_: fn()) {}
}
