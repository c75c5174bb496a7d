//! J's own command line. What is wanted here is what J 9.7.1 prints.

use crate::shell::{Run, Shell};

const TYPED: &str = "3 + 4\n";

fn shell() -> Shell {
    Shell::new()
        .with("words.ijs", "2 + 2\nlocal =. 1\necho ' ' joinstring }. ARGV\n")
        .with("it's faulty.ijs", "echo 1\n1 2 + 1 2 3\necho 2\n")
}

#[test]
fn a_script_and_sentences_run_and_the_session_goes_on() {
    for (arguments, output, status) in [
        (&["--jconsole"][..], "7\n", 0),
        (&["--jconsole", "words.ijs", "-q", "--help", "--"], "words.ijs -q --help --\n7\n", 0),
        (&["--jconsole", "it's faulty.ijs"], "1\n7\n", 0),
        (&["--jconsole", "missing.ijs"], "7\n", 0),
        (&["--jconsole", "words.ijs", "-js", "echo 9"], "words.ijs -js echo 9\n9\n7\n", 0),
        (&["--jconsole", "-noel", "words.ijs", "-prompt"], "words.ijs\n   7\n   \n", 0),
        (&["--jconsole", "-jprofile", "it's faulty.ijs"], "1\n7\n", 0),
        (&["-js"], "7\n", 0),
        (&["-js", "2 + 2", "a =. 5", "echo a", "exit 3"], "5\n", 3),
        (&["-js", "for_i. i. 2 do.", "echo i", "end."], "0\n1\n7\n", 0),
        (&["-js", "echo 1", "1 + 'a'", "exit 3"], "1\n7\n", 0),
        (&["--timeout", "0.1", "-js", "while. 1 do. end."], "", 124),
    ] {
        let run = shell().pipe(arguments, TYPED);
        assert_eq!((&*run.output, run.status), (output, Some(status)), "{arguments:?} {run:#?}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_with_its_name_is_jconsole() {
    for name in ["jconsole", "ijconsole"] {
        let shell = shell();
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_jlite"), shell.path(name)).unwrap();
        let mut command = std::process::Command::new(shell.path(name));
        command.current_dir(shell.path("")).args(["words.ijs", "--version"]);
        assert_eq!(Run::of(&mut command).success(), "words.ijs --version\n");
    }
}

#[test]
fn an_exercise_fails_and_then_passes() {
    let tests = "load 'leap.ijs'\n\
        test_leap_1 =: {{ assert 1 -: leap 1996 }}\n\
        leap_2_ignore =: 0\ntest_leap_2 =: {{ assert 0 -: leap 1900 }}\n\
        leap_3_ignore =: 1\ntest_leap_3 =: {{ assert 1 -: leap 2000 }}\n";
    let verdicts = |answer: &str| {
        let shell = Shell::new()
            .with("leap.ijs", format!("require 'general/unittest'\nleap =: {answer}\n"))
            .with("test.ijs", tests);
        let run = shell.run(&["-js", "load 'leap.ijs'", "echo unittest 'test.ijs'", "exit 0"]);
        let verdict = |line: &str| Some(line.split_once(". ")?.1.to_owned());
        let report = run.success();
        report
            .lines()
            .filter(|line| line.starts_with("leap_"))
            .filter_map(verdict)
            .collect::<Vec<_>>()
    };
    assert_eq!(verdicts("0 = 4 | ]"), ["OK", "Fail", "Ignored"]);
    assert_eq!(verdicts("[: ~:/ 0 = 4 100 400 | ]"), ["OK", "OK", "Ignored"]);
}

#[test]
fn a_script_finds_its_own_path() {
    let shell = Shell::new().with("folder/own.ijs", "echo fexist > {: 4!:3 '' [ 1!:44 'folder'");
    for arguments in [&["folder/own.ijs"][..], &["--jconsole", "folder/own.ijs"]] {
        assert_eq!(shell.run(arguments).success(), "1\n");
    }
}

#[test]
fn limits_may_come_before_a_subcommand_unless_a_script_has_its_name() {
    let arguments = ["--timeout", "600", "--max-memory=1G", "check", "notes.md"];
    let shell = Shell::new().with("notes.md", "```j\n   1 + 1\n3\n```\n");
    assert_eq!(shell.run(&arguments).status, Some(1));
    assert_eq!(shell.with("check", "> {: ARGV").run(&arguments).success(), "notes.md\n");
}
