//! The host that the `jlite` command gives its interpreter.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io};

use jlite::{Entry, Host, Monitor, Reading, Report, Stream};

use super::allocator::MONITOR;
use super::input::Keyboard;
use super::kept::Kept;
use super::{clock, editing, files, output, screen, watchdog};

/// The real world: the process's streams, files and clocks.
pub struct Console<K> {
    keyboard: K,
    start: Instant,
    /// If standard output is kept for a report, all other output goes to standard error.
    kept: Option<Kept>,
}

impl<K> Console<K> {
    pub fn new(keyboard: K) -> Console<K> {
        Console { keyboard, start: Instant::now(), kept: None }
    }

    pub fn keeping(self, kept: Option<Kept>) -> Console<K> {
        Console { kept, ..self }
    }
}

impl<K: Keyboard> Host for Console<K> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Output if self.kept.is_some() => output::write_error(bytes),
            Stream::Output => output::write(bytes),
            Stream::Error => {
                // A message on the borrowed screen would vanish with it.
                screen::release();
                if watchdog::is_interrupted() && output::is_terminal() {
                    // The terminal has shown `^C`, and its line needs ending.
                    output::write(b"\n")?;
                }
                output::write_error(bytes)
            }
        }
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        let is_kept = self.kept.as_ref().is_some_and(|kept| kept.offer(report));
        if is_kept { Ok(()) } else { report.write_to(self) }
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        screen::lend_keyboard(|| self.keyboard.read_line(reading))
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        screen::lend_keyboard(|| self.keyboard.read_rest())
    }

    fn edit(&mut self, name: &str, text: &[u8]) -> io::Result<Vec<u8>> {
        screen::release();
        editing::edit(name, text)
    }

    fn monitor(&self) -> &'static Monitor {
        &MONITOR
    }

    fn read_file(&mut self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        // The file may be where the output goes, or a pipe whose writer waits for that output.
        output::flush();
        files::read(path, start, length)
    }

    fn write_file(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        // The file may be where the output goes, under another name.
        output::flush();
        match start {
            Some(start) => files::write_at(path, start, bytes),
            None => files::replace(path, bytes),
        }
    }

    fn inspect(&mut self, path: &Path) -> io::Result<Entry> {
        files::inspect(path)
    }

    fn list_folder_os(&mut self, path: &Path) -> io::Result<Vec<(OsString, Entry)>> {
        files::list(path)
    }

    fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        fs::create_dir(path)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        files::remove(path)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        std::fs::rename(from, to)
    }

    fn current_folder(&mut self) -> io::Result<PathBuf> {
        env::current_dir()
    }

    fn change_folder(&mut self, path: &Path) -> io::Result<()> {
        env::set_current_dir(path)
    }

    fn environment_os(&mut self, name: &OsStr) -> Option<OsString> {
        env::var_os(name)
    }

    fn local_time(&mut self) -> f64 {
        clock::local_seconds(SystemTime::now())
    }

    fn elapsed(&mut self) -> Duration {
        self.start.elapsed()
    }

    fn sleep(&mut self, time: Duration) {
        output::flush();
        watchdog::sleep(time);
    }

    fn terminal_size(&mut self) -> Option<(usize, usize)> {
        screen::size()
    }

    fn has_colour(&mut self) -> bool {
        output::has_colour()
    }

    fn set_full_screen(&mut self, is_on: bool) -> io::Result<()> {
        if is_on {
            return screen::take();
        }
        screen::release();
        Ok(())
    }

    fn read_key(&mut self, patience: Duration) -> io::Result<Option<String>> {
        output::flush();
        watchdog::await_key(patience)
    }
}
