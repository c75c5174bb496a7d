//! The command lines of 0.1.0, and their exit statuses.

use crate::shell::Shell;

const ENDLESS: &str = "{{ while. 1 do. y end. }} 1";
const SUBCOMMANDS: [&str; 8] =
    ["learn", "explain", "doc", "check", "example", "completions", "man", "help"];

fn shell() -> Shell {
    Shell::new()
        .with("a.ijs", "a =: 6\na * 7\necho 'said'\n")
        .with("words.ijs", "echo ' ' joinstring }. ARGV")
        .with("faulty.ijs", "1\n1 + 'a'\n2\n")
        .with("right.ijt", "   1 + 1\n2\n")
        .with("padded.ijt", "   1 + 1\n2 \n")
        .with("wrong.ijt", "   1 + 1\n3\n")
        .with("endless.ijt", format!("   {ENDLESS}\n"))
}

#[test]
fn programs_print_what_they_did() {
    for (arguments, input, output, status) in [
        (&[][..], "1 + 1\n", "2\n", 0),
        (&[], "1 + 'a'\n2\n", "2\n", 1),
        (&["a.ijs"], "", "42\nsaid\n", 0),
        (&["-q", "a.ijs"], "", "said\n", 0),
        (&["a.ijs", "--quiet"], "", "said\n", 0),
        (&["--echo", "-e", "1 + 1"], "", "   1 + 1\n2\n", 0),
        (&["-e", "-1", "--execute", "2", "--execute=3", "-q"], "", "", 0),
        (&["-e", "f =: {{", "-e", "- y }}", "-e", "f 1", "a.ijs"], "", "_1\n42\nsaid\n", 0),
        (&["-qi", "a.ijs"], "echo a\n", "said\n6\n", 0),
        (&["--interactive", "faulty.ijs"], "3\n", "1\n3\n", 1),
        (&["words.ijs", "a", "-q", "check"], "", "words.ijs a -q check\n", 0),
        (&["words.ijs", "--", "--echo"], "", "words.ijs --echo\n", 0),
        (&["faulty.ijs"], "", "1\n", 1),
        (&["-e", "exit 7"], "", "", 7),
        (&["--timeout", "600.5", "--max-memory", "500M", "-e", "1"], "", "1\n", 0),
        (&["--max-memory=0.05gib", "-e", "a =: 1 + i. 1e8"], "", "", 1),
        (&["--timeout", "0.1", "-e", ENDLESS], "", "", 124),
        (&["check", "right.ijt", "padded.ijt"], "", "", 0),
        (&["check", "--literal", "--exact", "right.ijt"], "", "", 0),
    ] {
        let run = shell().pipe(arguments, input);
        assert_eq!((&*run.output, run.status), (output, Some(status)), "{arguments:?} {run:#?}");
    }
}

#[test]
fn subcommands_do_what_they_did() {
    for (arguments, part, status) in [
        (&["--version"][..], "jlite ", 0),
        (&["-V"], "jlite ", 0),
        (&["--help"], "Usage", 0),
        (&["-h"], "Usage", 0),
        (&["help"], "Usage", 0),
        (&["help", "check"], "--update", 0),
        (&["check", "--help"], "--update", 0),
        (&["learn"], "Exercise", 0),
        (&["learn", "2"], "Exercise", 0),
        (&["learn", "rank"], "Exercise", 0),
        (&["learn", "--list"], "nouns", 0),
        (&["explain", "- 6 * 7"], "_42", 0),
        (&["explain", "--load", "a.ijs", "--load", "a.ijs", "a * 9"], "54", 0),
        (&["explain", "--depth", "1", "{{ 1 + y * y }} 9"], "81", 0),
        (&["explain", "1 + 'a'"], "", 1),
        (&["doc"], "|.", 0),
        (&["doc", "-."], "-.", 0),
        (&["doc", "square", "root"], "%:", 0),
        (&["doc", "--max-memory", "1G", "--timeout", "600", "reverse"], "|.", 0),
        (&["doc", "xyzzyq"], "", 1),
        (&["check", "wrong.ijt"], "wrong.ijt:1", 1),
        (&["check", "--exact", "padded.ijt"], "padded.ijt:1", 1),
        (&["check", "--update", "wrong.ijt"], "updated", 0),
        (&["check", "--timeout", "0.1", "endless.ijt"], "", 124),
        (&["example"], "torus", 0),
        (&["example", "torus", "3"], "72 moves", 0),
        (&["completions", "bash"], "jlite", 0),
        (&["completions", "elvish"], "jlite", 0),
        (&["completions", "fish"], "jlite", 0),
        (&["completions", "powershell"], "jlite", 0),
        (&["completions", "zsh"], "jlite", 0),
        (&["man"], ".TH jlite", 0),
    ] {
        let run = shell().run(arguments);
        assert!(run.output.contains(part) && run.status == Some(status), "{arguments:?} {run:#?}");
    }
    for name in "torus hanoi towers brahma life queens primes mandelbrot puzzle usage".split(' ') {
        assert!(shell().run(&["example", "--source", name]).success().starts_with("NB."));
    }
}

#[test]
fn mistakes_have_status_2() {
    for arguments in [
        &["absent.ijs"][..],
        &["--no-such-option"],
        &["--echo", "--quiet", "a.ijs"],
        &["--timeout", "0"],
        &["--max-memory", "lots"],
        &["learn", "absent"],
        &["learn", "--list", "1"],
        &["explain"],
        &["explain", "--load", "absent.ijs", "1"],
        &["check"],
        &["check", "wrong.ijt", "absent.ijt"],
        &["example", "absent"],
        &["example", "--source"],
        &["completions", "absent"],
    ] {
        let run = shell().run(arguments);
        assert!(run.status == Some(2) && !run.errors.is_empty(), "{arguments:?} {run:#?}");
    }
}

#[test]
fn a_script_may_be_named_like_a_subcommand() {
    for name in SUBCOMMANDS {
        let shell = Shell::new().with(name, "echo 'from the script'");
        for arguments in [&[&*format!("./{name}")][..], &["--", name], &["-q", name]] {
            assert_eq!(shell.run(arguments).success(), "from the script\n", "{arguments:?}");
        }
        assert!(!shell.run(&[name]).output.contains("from the script"), "{name}");
    }
}

#[test]
fn any_other_word_is_a_script() {
    for name in ["run", "test", "format", "serve", "kernel", "repl", "version", "lsp"] {
        assert_eq!(Shell::new().with(name, "6 * 7").run(&[name]).success(), "42\n");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_has_status_130() {
    let shell = Shell::new();
    let mut terminal =
        crate::terminal::Terminal::new(shell.command(&["-e", "6 * 7", "-e", ENDLESS]));
    terminal.expect("42");
    terminal.press("\x03");
    terminal.expect("|break");
    assert_eq!(terminal.finish().code(), Some(130));
}

#[test]
fn a_reader_that_leaves_has_status_141() {
    let shell = Shell::new();
    let mut command = shell.command(&["-e", "{{ while. 1 do. echo y end. }} 1"]);
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(141));
}
