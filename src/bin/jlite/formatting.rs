//! `jlite fmt`

use std::path::Path;

use jlite::internal::{Refusal, format_file};
use jlite::{Ending, printable};

use crate::arguments::Fmt;
use crate::system::{files, output, status};

/// Goes through all the files, and ends as the worst of them did.
pub fn format(options: &Fmt) -> Ending {
    let mut worst = Ending::Done;
    for path in &options.files {
        match format_one(path, options.check) {
            stop @ (Ending::Interrupted | Ending::TimedOut | Ending::Abandoned) => return stop,
            ending if status::code(ending) > status::code(worst) => worst = ending,
            _ => {}
        }
    }
    worst
}

fn format_one(path: &Path, only_checks: bool) -> Ending {
    let file = match files::read_all(path) {
        Ok(file) => file,
        Err(problem) => return status::unreadable(path, &problem),
    };
    let name = printable(path.as_os_str().as_encoded_bytes());
    match format_file(&file) {
        Ok(formatted) if formatted == file => Ending::Done,
        Ok(_) if only_checks => match status::print(format!("{name}\n").as_bytes()) {
            Ending::Done => Ending::Failed,
            failure => failure,
        },
        Ok(formatted) => status::save(path, &formatted),
        Err(Refusal { line, reason }) => {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            let reason = printable(reason.replace('\n', " ").as_bytes());
            output::complain(&format!("cannot format {name}{line}: {reason}"));
            Ending::Failed
        }
    }
}
