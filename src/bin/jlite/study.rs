//! The subcommands that teach.

use jlite::{Echo, Ending, Report, Session};

use crate::arguments::{Check, Explain, Format, Handout, Learn};
use crate::repl::{self, Names};
use crate::system::{Console, Kept, StandardInput, files, output, state, status};

fn session() -> Session {
    session_keeping(None)
}

fn session_keeping(kept: Option<Kept>) -> Session {
    let mut session = Session::new(Console::new(StandardInput::default()).keeping(kept));
    session.set_arguments([b"jlite".to_vec()]);
    session
}

pub fn explain(options: &Explain) -> Ending {
    let render = match options.format {
        Format::Text => return explain_in(session(), options),
        Format::Html => Report::to_page,
        Format::Json => |report: &Report| report.to_json() + "\n",
    };
    let kept = Kept::default();
    let ending = explain_in(session_keeping(Some(kept.clone())), options);
    match kept.take().map(|report| status::print(render(&report).as_bytes())) {
        None | Some(Ending::Done) => ending,
        Some(unprinted) => unprinted,
    }
}

fn explain_in(mut session: Session, options: &Explain) -> Ending {
    for path in &options.load {
        let ending = match files::read_all(path) {
            Ok(text) => session.run(Some(path), &text, Echo::Nothing),
            Err(problem) => status::unreadable(path, &problem),
        };
        if ending != Ending::Done {
            return ending;
        }
    }
    let sentence = options.sentence.as_encoded_bytes();
    match options.optimised {
        true => session.explain_optimised(sentence),
        false if options.all => session.explain_all(sentence, options.depth),
        false => session.explain(sentence, options.depth.unwrap_or(0)),
    }
}

pub fn doc(words: &[String]) -> Ending {
    session().help(&words.join(" "))
}

pub fn learn(options: &Learn) -> Ending {
    let folder = state::folder();
    let progress = folder.as_ref().map(|folder| folder.join("progress"));
    let is_practice = options.lesson.as_deref() == Some("practice".as_ref());
    let wanted = match &options.choice {
        Some(choice) if is_practice => Some(format!("practice/{choice}").into()),
        _ => options.lesson.clone(),
    };
    if wanted.is_some() && !is_practice && (options.list || options.choice.is_some()) {
        output::complain("only `practice` can be followed by a choice, or by --list");
        return Ending::MISUSE;
    } else if options.list {
        return session().list_lessons(wanted.as_slice(), progress.as_deref());
    }
    // If there is still no folder, the course says so when it comes to save.
    let _ = folder.as_deref().map(state::make);
    let mut session = repl::open(&Names::default()).unwrap_or_else(session);
    let mut ending = session.learn(wanted.as_deref(), progress.as_deref());
    while session.is_learning() {
        ending = session.answer(Echo::Results).unwrap_or(ending);
    }
    ending
}

pub fn check(options: &Check) -> Ending {
    let mut check = jlite::Check::default();
    (check.is_exact, check.is_literal) = (options.exact, options.literal);
    check.updates = options.update;
    check.run(&options.files, Console::new(StandardInput::default()))
}

pub fn handout(options: &Handout) -> Ending {
    let page = files::read_all(&options.lesson)
        .map_err(|problem| status::unreadable(&options.lesson, &problem))
        .and_then(|lesson| session().handout(&options.lesson, &lesson, !options.student));
    match (page.map(|report| report.to_page()), &options.output) {
        (Err(ending), _) => ending,
        (Ok(page), None) => status::print(page.as_bytes()),
        (Ok(_), Some(path)) if files::is_same(path, &options.lesson) => {
            output::complain("the page would replace the lesson; give it another name");
            Ending::MISUSE
        }
        (Ok(page), Some(path)) => status::save(path, page.as_bytes()),
    }
}
