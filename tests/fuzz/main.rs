//! Feeds the interpreter random and damaged input. It must not panic, abort, ignore an interrupt,
//! spoil a name in a sentence that fails, or give a message that is long or unsafe to print.
//!
//! `FUZZ_SECONDS=600 FUZZ_SEED=1000000 cargo test --test fuzz` makes a long run. Each case follows
//! from its own seed, and the seeds count up from `FUZZ_SEED`. After an abort, the case that caused
//! it is in `target/tmp/fuzz-case.txt`.

#[path = "../../src/bin/jlite/system/allocator.rs"]
mod allocator;
#[path = "../../src/bin/jlite/system/counted.rs"]
mod counted;
mod damage;
mod sentences;
mod watch;
mod world;

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;
use std::{env, fs, panic, thread};

use fastrand::Rng;
use jlite::internal::{Analysis, format_file};
use jlite::{Assistant, Check, Echo, Ending, Session};

use allocator::MONITOR;
use damage::Examples;
use sentences::Sentences;
use world::World;

const QUICK_CASES: u64 = 100;
const BUDGET: usize = 24 << 20;
const PRELUDE: &str = "a =: i. 2 3\nb =: 1 ; 'two'\nf =: +/ % #\n";

/// The ways in which text reaches the interpreter.
#[derive(Clone, Copy, Debug)]
enum Route {
    Console,
    Script,
    Load,
    /// With the name of the file, which gives its format.
    Check(&'static str),
    /// Pairs of lines: one sets `kept`, and the other assigns it anew, unless it fails.
    Reassignment,
    /// As a script in an editor, and as questions for the help.
    Editor,
    /// With the name of the file. Its lines are the learner's answers too, and its progress.
    Learn(&'static str),
    /// A definition, with the debugger's commands and other lines after it.
    Debugger,
}

const COMMANDS: [&str; 14] = [
    ")inspect",
    ")debug g a",
    ")break g 2",
    ")break g 1 if y",
    ")watch a",
    ")step",
    ")next",
    ")continue",
    ")up",
    ")where",
    ")explain",
    ")save file",
    "g a",
    "a =. 0",
];

fn invent(sentences: &mut Sentences, examples: &Examples) -> (Route, Vec<u8>) {
    let excerpt = examples.excerpt(sentences.random);
    let kind = sentences.random.u8(..32);
    let mut lines = |line: fn(&mut Sentences) -> String| -> Vec<u8> {
        (0..12).flat_map(|_| (line(sentences) + "\n").into_bytes()).collect()
    };
    match kind {
        0..=3 => (Route::Console, lines(|sentences| sentences.sentence())),
        24..27 => {
            let script: Vec<&str> = excerpt.iter().map(|line| line.trim_start()).collect();
            (Route::Editor, damage::change_bytes(&script.join("\n"), sentences.random))
        }
        27..30 => {
            let (name, start) = match kind {
                27 => ("file.ijt", "Lab Section One\nText\n)\n"),
                _ => ("file.md", "## Exercise\n\nWithout: loops, `+`\n\n```j\n"),
            };
            let text = format!("{start}{}\n```\n", excerpt.join("\n"));
            (Route::Learn(name), damage::change_bytes(&text, sentences.random))
        }
        30.. => {
            let body = lines(|sentences| format!("a =. {}", sentences.likely_application()));
            let commands = lines(|sentences| sentences.random.choice(COMMANDS).unwrap().into());
            (
                Route::Debugger,
                [b"g =: 3 : 0\n", &body[..], b")\ng a\n", &commands, &commands].concat(),
            )
        }
        20..24 => (Route::Console, lines(|sentences| sentences.structured_application())),
        4 | 5 | 16..20 => (Route::Console, lines(|sentences| sentences.likely_application())),
        6 => (Route::Console, lines(|sentences| damage::numeral(sentences.random))),
        7 => (Route::Reassignment, lines(reassignment)),
        8..=12 => {
            let typed = excerpt.iter().filter_map(|line| line.strip_prefix("   "));
            let both = |line| format!("{line}\n{}\n", damage::swap_words(line, sentences));
            (Route::Console, typed.map(both).collect::<String>().into())
        }
        _ => {
            let checks = ["file.ijt", "file.md"].map(Route::Check);
            let routes = [Route::Console, Route::Script, Route::Load, checks[0], checks[1]];
            let route = sentences.random.choice(routes).unwrap();
            (route, damage::change_bytes(&excerpt.join("\n"), sentences.random))
        }
    }
}

fn reassignment(sentences: &mut Sentences) -> String {
    let [first, x, y] = [(); 3].map(|()| sentences.noun(0));
    let verb = sentences.verb(0);
    let change = match sentences.random.u8(..4) {
        0 => format!("kept , {y}"),
        1 => format!("{x} {y} }} kept"),
        2 => format!("kept {verb} {y}"),
        _ => format!("{x} {verb} kept , {y}"),
    };
    format!("kept =: 40 $ , {first}\nkept =: {change}")
}

fn play(route: Route, text: &[u8]) {
    let world = World { file: text.into(), ..World::default() };
    let mut session = Session::new(world.clone());
    watch::begin_step(text);
    session.run(None, PRELUDE.as_bytes(), Echo::Nothing);
    let lines = || text.split(|&byte| byte == b'\n').map(Vec::from);
    match route {
        Route::Editor => edit(text),
        Route::Learn(name) => {
            _ = session.handout(name.as_ref(), text, true).map(|report| report.to_page());
            world.console.borrow_mut().input.extend(lines());
            session.learn(Some(name.as_ref()), Some("progress".as_ref()));
            while session.answer(Echo::Results).is_some() {}
        }
        Route::Console | Route::Debugger => {
            world.console.borrow_mut().input.extend(lines());
            while session.answer(Echo::Results).is_some() {}
        }
        Route::Script => drop(session.run(Some("file.ijs".as_ref()), text, Echo::Results)),
        Route::Load => drop(session.run(None, b"0!:11 <'file.ijs'", Echo::Results)),
        Route::Check(name) => {
            let mut check = Check::default();
            check.updates = true;
            check.run(&[name.into()], world);
        }
        Route::Reassignment => {
            for pair in lines().collect::<Vec<_>>().chunks_exact(2) {
                watch::begin_step(&pair.join(&b'\n'));
                let mut run = |line: &[u8]| session.run(None, line, Echo::Results);
                // The copy is made afresh, since a shared buffer is never changed in place.
                let copy = [b"copy", &pair[0][b"kept".len()..]].concat();
                if [run(&pair[0]), run(&copy), run(b"assert kept -: copy")] == [Ending::Done; 3]
                    && run(&pair[1]) != Ending::Done
                    && run(b"kept -: copy") == Ending::Done
                    && world.console.borrow().output != b"1\n"
                {
                    watch::report("a failed sentence changes a name");
                }
            }
        }
    }
}

fn edit(text: &[u8]) {
    let analysis = Analysis::new(text);
    for place in (0..=text.len()).step_by(7) {
        _ = (analysis.hover(place), analysis.complete(place));
    }
    _ = (analysis.colours(), analysis.outline(), format_file(text));
    let question = String::from_utf8_lossy(text);
    Assistant::default().help(question.lines().next().unwrap_or_default()).to_html();
}

fn fuzz() {
    let setting = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let (first, seconds) = (setting("FUZZ_SEED").unwrap_or(0), setting("FUZZ_SECONDS"));
    let examples = Examples::gather();
    let completions = |letter: char| Assistant::default().complete(&letter.to_string(), 1).1;
    let words: Vec<String> = ('A'..='Z').chain('a'..='z').flat_map(completions).collect();
    let (controls, library): (Vec<_>, Vec<_>) =
        words.iter().map(String::as_str).partition(|word| word.ends_with('.'));
    let (start, trace) = (Instant::now(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let goes_on =
        |&case: &u64| seconds.map_or(case < QUICK_CASES, |end| start.elapsed().as_secs() < end);
    for seed in (0..).take_while(goes_on).map(|case| first + case) {
        let random = &mut Rng::with_seed(seed);
        let (route, text) =
            invent(&mut Sentences { random, library: &library, controls: &controls }, &examples);
        let heading = format!("NB. seed {seed}, {route:?}, after {} inputs\n", watch::steps());
        fs::write(trace.join("fuzz-case.txt"), [heading.as_bytes(), &text].concat()).unwrap();
        play(route, &text);
    }
    _ = writeln!(io::stderr(), "{} inputs in {:.0?}", watch::steps(), start.elapsed());
}

#[test]
fn no_input_does_harm() {
    MONITOR.set_budget(BUDGET);
    allocator::tune(BUDGET, None);
    // The hook sees even a panic that the interpreter goes on to hide.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| watch::report(&panic.to_string().replace('\n', " "))));
    let findings = watch::oversee(&thread::spawn(fuzz));
    panic::set_hook(usual_hook);
    assert!(findings.is_empty(), "{findings:#?}");
}
