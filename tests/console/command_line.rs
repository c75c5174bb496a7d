//! Scripts, sentences and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::shell::Shell;

const LESSON: &str = "a =: 1 2 3\n+/ a\necho 'said'\n";

#[test]
fn a_script_prints_each_value_that_is_not_assigned() {
    let shell = Shell::new().with("a.ijs", LESSON);
    assert_eq!(shell.run(&["a.ijs"]).success(), "6\nsaid\n");
    assert_eq!(shell.run(&["--quiet", "a.ijs"]).success(), "said\n");
    let echoed = "   a =: 1 2 3\n   +/ a\n6\n   echo 'said'\nsaid\n";
    assert_eq!(shell.run(&["--echo", "a.ijs"]).success(), echoed);
}

#[test]
fn a_script_stops_at_its_first_error_and_names_the_place() {
    let run = Shell::new().with("a.ijs", "1\n1 2 + 1 2 3\n2\n").run(&["a.ijs"]);
    assert!(run.errors.starts_with("|length error"));
    assert_eq!(run.failure(1, "a.ijs:2:5"), "1\n");
}

#[test]
fn an_error_comes_after_the_output_before_it() {
    let shell = Shell::new();
    let both = std::fs::File::create(shell.path("both")).unwrap();
    let mut command = shell.command(&["-e", "1", "-e", "1 + 'a'"]);
    command.stdout(both.try_clone().unwrap()).stderr(both).status().unwrap();
    assert!(shell.read("both").starts_with("1\n|domain error"));
}

#[test]
fn the_words_after_a_script_are_its_own() {
    let run = Shell::new().with("a.ijs", "> }. ARGV").run(&["a.ijs", "check", "-3", "--help"]);
    assert_eq!(run.success(), "a.ijs \ncheck \n-3    \n--help\n");
}

#[test]
fn sentences_share_names_and_may_start_with_a_minus() {
    let arguments = ["-e", "f =: 3 : 0", "-e", "y + 1", "-e", ")", "-e", "- f 1"];
    assert_eq!(Shell::new().run(&arguments).success(), "_2\n");
}

#[test]
fn interactive_goes_on_to_the_console() {
    let shell = Shell::new().with("a.ijs", "a =: 21");
    assert_eq!(shell.pipe(&["-i", "a.ijs"], "2 * a").success(), "42\n");
    assert_eq!(shell.pipe(&["a.ijs"], "2 * a").success(), "");
}

#[test]
fn exit_gives_its_status() {
    assert_eq!(Shell::new().pipe(&[], "1\nexit 7\n2\n").failure(7, ""), "1\n");
}

#[test]
fn misuse_is_named() {
    let shell = Shell::new();
    shell.run(&["absent.ijs"]).failure(2, "cannot read absent.ijs");
    shell.run(&["."]).failure(2, "cannot read .");
    shell.run(&["--frobnicate"]).failure(2, "--frobnicate");
    shell.run(&["--max-memory", "lots"]).failure(2, "500M");
    shell.run(&["--timeout", "0"]).failure(2, "seconds");
    shell.run(&["example", "absent"]).failure(2, "torus");
}

#[test]
fn the_command_describes_itself() {
    let shell = Shell::new();
    assert!(shell.run(&["--help"]).success().contains("Examples:"));
    assert!(shell.run(&["--version"]).success().contains(env!("CARGO_PKG_VERSION")));
    assert!(shell.run(&["completions", "bash"]).success().contains("--max-memory"));
    assert!(shell.run(&["man"]).success().contains(".TH jlite"));
}

#[test]
fn piped_input_goes_on_after_an_error() {
    assert_eq!(Shell::new().pipe(&[], "1\n1 + 'a'\n2").failure(1, "|domain error"), "1\n2\n");
}

#[test]
fn each_piped_line_is_answered_before_the_next_comes() {
    let shell = Shell::new();
    let mut child =
        shell.command(&[]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("1\n", "1"), ("2\r", "2"), ("\n3\r\n", "3")] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn piped_input_may_be_saved_in_any_way() {
    let clean = "t =: 0 : 0\né\n)\n# t\n";
    let marked = format!("\u{feff}{clean}");
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let inputs: [Vec<u8>; 5] = [
        marked.clone().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ];
    for input in inputs {
        assert_eq!(Shell::new().pipe(&[], input).success(), "3\n");
    }
}

#[test]
fn a_script_reads_answers_from_standard_input() {
    let shell = Shell::new().with("a.ijs", "|. 1!:1 ] 1\n# 1!:1 ] 3\n");
    assert_eq!(shell.pipe(&["a.ijs"], "abc\r\nrest\n").success(), "cba\n5\n");
}

#[test]
fn the_memory_budget_covers_one_array_and_many() {
    for glutton in ["i. 1e7", "i.&.> 1e5 $ 100"] {
        let input = format!("kept =: 7\na =: {glutton}\nkept\n");
        let run = Shell::new().pipe(&["--max-memory", "20M"], input);
        assert_eq!(run.failure(1, "|out of memory"), "7\n");
    }
}

#[test]
fn the_time_limit_cannot_be_caught() {
    for endless in ["{{ while. 1 do. try. y catch. end. end. }} 0", "6!:3 ] 1e6"] {
        Shell::new().run(&["--timeout", "0.1", "-e", endless]).failure(124, "|time limit");
    }
}

#[test]
fn explain_loads_definitions_and_fails_with_its_sentence() {
    let shell = Shell::new().with("a.ijs", "mean =: +/ % #\n'unwanted'\n");
    let steps = shell.run(&["explain", "- mean 2 4 9", "--load", "a.ijs"]).success();
    assert!(steps.contains("Tally") && steps.contains("_5") && !steps.contains("unwanted"));
    shell.run(&["explain", "1 2 + 1 2 3"]).failure(1, "|length error");
    shell.run(&["explain", "--load", "absent.ijs", "1"]).failure(2, "absent.ijs");
}

#[test]
fn doc_takes_any_word_and_fails_if_it_finds_none() {
    let shell = Shell::new();
    assert!(shell.run(&["doc", "-:"]).success().contains("Halve"));
    assert!(shell.run(&["doc", "while"]).success().starts_with("while."));
    assert!(shell.run(&["doc", "sum"]).success().contains("`+/ y`"));
    let overview = shell.run(&["doc"]).success();
    assert!(overview.contains("<: Less Or Equal") && overview.lines().count() < 30, "{overview}");
    shell.run(&["doc", "xyzzyq"]).failure(1, "");
}

#[test]
fn an_immediate_sentence_runs_once_on_return_to_the_top() {
    let input = "a =: 9!:27 '6 * 7'\n1 [ 9!:29 ] 1\n2\n";
    assert_eq!(Shell::new().pipe(&[], input).success(), "1\n42\n2\n");
}

#[test]
fn learn_keeps_progress_in_the_state_folder() {
    let shell = Shell::new();
    let before = shell.run(&["learn", "--list"]).success();
    assert!(shell.pipe(&["learn"], "skip\n").success().contains("Exercise 2 of"));
    assert!(shell.path("state/jlite/progress").is_file());
    assert_ne!(shell.run(&["learn", "--list"]).success(), before);
    shell.run(&["learn", "absent"]).failure(2, "no such lesson");
}

#[test]
fn an_explanation_in_another_format_has_standard_output_to_itself() {
    let run = Shell::new().run(&["explain", "--format", "json", "1 2 + 1 2 3 [ echo 'aside'"]);
    assert!(run.errors.starts_with("aside\n"), "{run:#?}");
    let tree: serde_json::Value = serde_json::from_str(&run.failure(1, "|length error")).unwrap();
    assert_eq!(tree["error"]["class"], "length error");
    let page = Shell::new().run(&["explain", "--format", "html", "+/ i. 5"]).success();
    assert!(
        page.starts_with("<!doctype html>") && page.contains("<title>+/ i. 5</title>"),
        "{page}"
    );
}
