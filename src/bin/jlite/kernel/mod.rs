//! `jlite kernel`: a session behind Jupyter's messaging protocol.

// Each module uses only those above it.
mod zmtp;

mod connection;
mod message;

mod broadcast;
mod bundle;
mod history;
mod install;

mod assistance;
mod channels;

mod host;

mod shell;

use std::path::Path;

use jlite::Ending;

use crate::arguments::Kernel;
use crate::system::{files, output, status, watchdog};
use channels::Channels;
use connection::Connection;

pub fn kernel(options: &Kernel, max_memory: Option<usize>) -> Ending {
    match &options.connection {
        Some(path) => serve(path),
        None => install::install(options.prefix.as_deref(), max_memory),
    }
}

fn serve(path: &Path) -> Ending {
    let connection = match files::read_all(path).and_then(|text| Connection::parse(&text)) {
        Ok(connection) => connection,
        Err(problem) => return status::unreadable(path, &problem),
    };
    watchdog::leave_to_manager();
    match Channels::open(&connection) {
        Ok(channels) => {
            shell::serve(channels);
            Ending::Done
        }
        Err(problem) => {
            output::complain(&format!("cannot start the kernel: {problem}"));
            Ending::Failed
        }
    }
}
