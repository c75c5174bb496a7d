//! `jlite check`.

use std::env;
use std::path::Path;
use std::rc::Rc;

use jlite::internal::{Difference, Document, Ending, Format, Spacing, Strategy, mend, printable};

use crate::arguments::Check;
use crate::system::{Console, StandardInput, files, output, status};

pub fn check(options: &Check) -> Ending {
    let mut worst = Ending::Done;
    for (place, path) in options.files.iter().enumerate() {
        match check_file(path, options) {
            Ok(()) => {}
            Err(Ending::Failed) if worst == Ending::MISUSE => {}
            Err(ending @ (Ending::Failed | Ending::MISUSE)) => worst = ending,
            Err(stopped) => {
                let rest: Vec<_> =
                    options.files[place + 1..].iter().map(|path| name_of(path)).collect();
                if !rest.is_empty() && matches!(stopped, Ending::TimedOut | Ending::Interrupted) {
                    output::complain(&format!("not checked: {}", rest.join(", ")));
                }
                return stopped;
            }
        }
    }
    worst
}

fn check_file(path: &Path, options: &Check) -> Result<(), Ending> {
    let name = name_of(path);
    let file = files::read_all(path).map_err(|problem| status::unreadable(path, &problem))?;
    let document = Rc::new(Document::new(&file, format_of(path)));
    for flaw in &document.flaws {
        output::complain(&format!("{name}:{}: {}", flaw.line, flaw.problem));
    }
    if options.update && document.flaws.iter().any(|flaw| flaw.endangers_prose) {
        return Err(refuse(&name, "close the fence first", Ending::MISUSE));
    }
    if document.is_empty() {
        let wanted =
            if document.format == Format::Markdown { " in a fence marked `j`" } else { "" };
        output::complain(&format!("{name} has no transcript{wanted}, so nothing was checked"));
    }
    // Each is shown at once, since a later sentence may never end.
    let mut shown = Ok(());
    let differences = play(&document, &name, options, |difference| {
        shown = shown.and_then(|()| print(&(difference.describe(&document, &name) + "\n")));
    })?;
    shown?;
    let count = match differences.len() {
        0 => return Ok(()),
        1 => "1 difference".into(),
        count => format!("{count} differences"),
    };
    let updated = if options.update {
        update(path, &document, &differences, options)
    } else {
        Err(Ending::Failed)
    };
    print(&format!("{name}: {}\n", if updated.is_ok() { "updated" } else { &count }))?;
    updated
}

/// Mends every difference, or else leaves the file as it is and says why.
fn update(
    path: &Path,
    document: &Document,
    differences: &[Difference],
    options: &Check,
) -> Result<(), Ending> {
    let name = name_of(path);
    let doubts: Vec<_> = differences.iter().filter_map(|found| found.doubt(document)).collect();
    for doubt in &doubts {
        output::complain(&format!("{name}:{}: {}", doubt.line, doubt.reason));
    }
    if !doubts.is_empty() {
        return Err(refuse(&name, "what was typed might be lost", Ending::Failed));
    }
    let unencodable = || refuse(&name, "it or its output is not valid UTF-16", Ending::MISUSE);
    let mended = mend(document, differences).ok_or_else(unencodable)?;
    let unwritable = |problem: std::io::Error| refuse(&name, &problem.to_string(), Ending::MISUSE);
    let ensure_unchanged = || match files::read_all(path).map_err(unwritable)? {
        now if now == document.file => Ok(()),
        _ => Err(refuse(&name, "it changed while it was being checked", Ending::MISUSE)),
    };
    ensure_unchanged()?;
    let draft = Rc::new(Document::new(&mended, document.format));
    if let Some(difference) = play(&draft, &name, options, |_| {})?.first() {
        let sentence = difference.quote(&draft);
        let reason =
            format!("it would still fail its check, since a second run differs at `{sentence}`");
        return Err(refuse(&name, &reason, Ending::Failed));
    }
    ensure_unchanged()?;
    files::replace(path, &mended).map_err(unwritable)
}

fn refuse(name: &str, reason: &str, ending: Ending) -> Ending {
    output::complain(&format!("cannot update {name}: {reason}"));
    ending
}

fn print(text: &str) -> Result<(), Ending> {
    match status::print(text.as_bytes()) {
        Ending::Done => Ok(()),
        ending => Err(ending),
    }
}

fn name_of(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

fn format_of(path: &Path) -> Format {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "md" || extension == "markdown" { Format::Markdown } else { Format::Plain }
}

fn play(
    document: &Rc<Document>,
    name: &str,
    options: &Check,
    report: impl FnMut(&Difference),
) -> Result<Vec<Difference>, Ending> {
    let spacing = if options.exact { Spacing::Exact } else { Spacing::Loose };
    let strategy = if options.literal { Strategy::Literal } else { Strategy::Quick };
    let home = env::current_dir();
    let world = Console::new(StandardInput::default());
    let differences = jlite::internal::check(document, spacing, strategy, world, report);
    // A transcript may change folder, and the names on the command line start from this one.
    if let Err(problem) = home.and_then(env::set_current_dir) {
        output::complain(&format!("cannot return to the folder: {problem}"));
    }
    differences.map_err(|stop| {
        let why = if stop.ending == Ending::TimedOut { "time ran out" } else { "interrupted" };
        let place = stop.sentence.map(|(line, sentence)| format!(":{line}: {sentence}"));
        output::complain(&format!("{why} while checking {name}{}", place.unwrap_or_default()));
        stop.ending
    })
}
