//! Running `jlite` on a pseudo-terminal. A test waits for what it expects to see, never for a time.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::{Pid, setsid};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// What the line editor writes when it has taken the keyboard.
const EDITING: &str = "\x1b[?2004h";

pub struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    pub fn new(command: Command) -> Terminal {
        Terminal::sized(command, 24, 80)
    }

    pub fn sized(mut command: Command, rows: u16, columns: u16) -> Terminal {
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        let ends = openpty(&size, None).unwrap();
        // Unlike the originals, copies are not left open in every child.
        let [keyboard, device] = [ends.master, ends.slave].map(|end| end.try_clone().unwrap());
        let device = || device.try_clone().unwrap();
        command.stdin(device()).stdout(device()).stderr(device());
        #[allow(unsafe_code, reason = "only the child can make the terminal its own")]
        // SAFETY: both are plain system calls, which may be made between fork and exec.
        unsafe {
            command.pre_exec(|| {
                setsid()?;
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let child = command.spawn().unwrap();
        let keyboard = File::from(keyboard);
        let (mut display, (sender, screen)) = (keyboard.try_clone().unwrap(), channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = display.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        Terminal { child, keyboard, screen, unread: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the line editor, then types.
    #[track_caller]
    pub fn enter(&mut self, keys: &str) {
        self.expect(EDITING);
        self.press(keys);
    }

    /// Waits for some text, and gives what came before it.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = memchr::memmem::find(&self.unread, text.as_bytes()) {
                let seen: Vec<u8> = self.unread.drain(..start + text.len()).take(start).collect();
                return String::from_utf8_lossy(&seen).into_owned();
            }
            let Ok(bytes) = self.screen.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread));
            };
            self.unread.extend(bytes);
        }
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    /// Waits for the end, at which the keyboard must be as a shell needs it.
    #[track_caller]
    pub fn finish(mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        let modes = tcgetattr(&self.keyboard).unwrap().local_flags;
        assert!(modes.contains(LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG));
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
