//! `jlite check`.

use std::env;
use std::path::Path;
use std::rc::Rc;

use jlite::internal::{Difference, Document, Ending, Format, Spacing, Strategy, printable};

use crate::arguments::Check;
use crate::system::{Console, StandardInput, files, output, status};

pub fn check(options: &Check) -> Ending {
    let mut worst = Ending::Done;
    for path in &options.files {
        match check_file(path, options) {
            Ending::Done => {}
            Ending::Failed if worst == Ending::MISUSE => {}
            ending @ (Ending::Failed | Ending::MISUSE) => worst = ending,
            stopped => return stopped,
        }
    }
    worst
}

fn check_file(path: &Path, options: &Check) -> Ending {
    let name = printable(path.as_os_str().as_encoded_bytes());
    let document = match files::read_all(path) {
        Ok(text) => Rc::new(Document::new(&text, format_of(path))),
        Err(problem) => return status::unreadable(path, &problem),
    };
    let mut differences = match play(&document, options) {
        Ok(differences) => differences,
        Err(ending) => {
            let why = if ending == Ending::TimedOut { "time ran out" } else { "interrupted" };
            output::complain(&format!("{why} while checking {name}"));
            return ending;
        }
    };
    let mut report: String =
        differences.iter().map(|difference| difference.describe(&document, &name) + "\n").collect();
    if options.update && differences.iter().any(|difference| difference.is_mendable(&document)) {
        if let Err(problem) = files::replace(path, &Difference::mend(&differences, &document)) {
            output::complain(&format!("cannot update {name}: {problem}"));
            return Ending::MISUSE;
        }
        differences.retain(|difference| !difference.is_mendable(&document));
        report += &format!("{name}: updated\n");
    }
    match differences.len() {
        0 => {}
        1 => report += &format!("{name}: 1 difference\n"),
        count => report += &format!("{name}: {count} differences\n"),
    }
    match status::print(report.as_bytes()) {
        Ending::Done if !differences.is_empty() => Ending::Failed,
        ending => ending,
    }
}

fn format_of(path: &Path) -> Format {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "md" || extension == "markdown" { Format::Markdown } else { Format::Plain }
}

fn play(document: &Rc<Document>, options: &Check) -> Result<Vec<Difference>, Ending> {
    let spacing = if options.exact { Spacing::Exact } else { Spacing::Loose };
    let strategy = if options.literal { Strategy::Literal } else { Strategy::Quick };
    let home = env::current_dir();
    let world = Console::new(StandardInput::default());
    let differences = jlite::internal::check(document, spacing, strategy, world);
    // A transcript may change folder, and the names on the command line start from this one.
    if let Err(problem) = home.and_then(env::set_current_dir) {
        output::complain(&format!("cannot return to the folder: {problem}"));
    }
    differences
}
