//! The `jlite` command.

// Each module uses only those above it.
mod examples;

mod system;

mod repl;

mod arguments;

mod formatting;
mod jconsole;
mod kernel;
mod lsp;
mod marking;
mod run;
mod study;
mod web;

use std::process::ExitCode;

use clap::CommandFactory;
use jlite::{Ending, Session};

use arguments::{Arguments, Subcommand};
use system::{memory, output, status, watchdog};

fn main() -> ExitCode {
    let arguments = Arguments::read();
    memory::set_budget(arguments.max_memory);
    // In marking, the time limit is for each try.
    watchdog::start(
        arguments.timeout.filter(|_| !matches!(arguments.subcommand, Some(Subcommand::Mark(_)))),
    );
    Session::silence_panics();
    let ending = std::panic::catch_unwind(|| dispatch(arguments)).unwrap_or_else(|_| {
        output::complain("this is a bug in jlite, not in your program");
        Ending::Failed
    });
    ExitCode::from(status::finish(ending))
}

fn dispatch(arguments: Arguments) -> Ending {
    match arguments.subcommand {
        None => match arguments.jconsole {
            Some(words) => jconsole::run(words),
            None => run::run(arguments.program),
        },
        Some(Subcommand::Explain(options)) => study::explain(&options),
        Some(Subcommand::Doc { words }) => study::doc(&words),
        Some(Subcommand::Learn(options)) => study::learn(&options),
        Some(Subcommand::Check(options)) => study::check(&options),
        Some(Subcommand::Mark(options)) => {
            marking::mark(&options, arguments.timeout, arguments.max_memory)
        }
        Some(Subcommand::Handout(options)) => study::handout(&options),
        Some(Subcommand::Example(sample)) => run::example(sample),
        Some(Subcommand::Web(options)) => web::web(&options),
        Some(Subcommand::Kernel(options)) => kernel::kernel(&options, arguments.max_memory),
        Some(Subcommand::Fmt(options)) => formatting::format(&options),
        Some(Subcommand::Lsp { .. }) => lsp::serve(),
        Some(Subcommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "jlite", &mut script);
            status::print(&script)
        }
        Some(Subcommand::Man) => {
            let mut page = Vec::new();
            let manual = clap_mangen::Man::new(Arguments::command());
            manual.render(&mut page).expect("a vector takes whatever is written");
            status::print(&page)
        }
    }
}
