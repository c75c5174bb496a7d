//! The `jlite` command.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use jlite::{Host, Interpreter, Reading, Stream};

struct Console;

impl Host for Console {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Output => io::stdout().write_all(bytes),
            Stream::Error => io::stderr().write_all(bytes),
        }
    }

    fn read_line(&mut self, _: Reading) -> io::Result<Option<Vec<u8>>> {
        io::stdin().lock().split(b'\n').next().transpose()
    }
}

fn main() -> ExitCode {
    if Interpreter::new(Console).converse() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
