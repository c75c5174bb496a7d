//! The user's own add-ons, suites of tests, and a script that asks where it is.

use crate::shell::{Run, Shell};

fn run(shell: &Shell, sentences: &str) -> Run {
    Run::of(shell.command(&["-e", sentences]).env("JLITE_ADDONS", shell.path("mine")))
}

#[test]
fn an_addon_in_the_users_folder_is_loaded_once_by_any_of_its_names() {
    let shell = Shell::new()
        .with("mine/games/dice/dice.ijs", "require 'games/dice/faces'\necho 'loading'\n")
        .with("mine/games/dice/faces.ijs", "faces_z_ =: >: i. 6\n");
    for name in ["games/dice", "games/dice/dice", "~addons/games/dice/dice.ijs"] {
        let sentences = format!("require '{name}'\nrequire 'games/dice'\n+/ faces");
        assert_eq!(run(&shell, &sentences).success(), "loading\n21\n");
    }
}

#[test]
fn a_built_in_addon_comes_before_the_users() {
    let shell = Shell::new().with("mine/convert/json/json.ijs", "enc_json_z_ =: 0:\n");
    for name in ["convert/json", "~addons/convert/json/json.ijs"] {
        assert_eq!(run(&shell, &format!("require '{name}'\nenc_json 1 2")).success(), "[1,2]\n");
    }
}

#[test]
fn a_missing_addon_is_found_once_it_is_put_where_the_message_says() {
    for (name, script, class) in [
        ("games/dice", "mine/games/dice/dice.ijs", "file name error"),
        ("graphics/hues", "mine/graphics/hues/hues.ijs", "nonce error"),
    ] {
        let (shell, sentence) = (Shell::new(), format!("require '{name}'"));
        let missing = run(&shell, &sentence);
        assert!(missing.errors.contains(class), "{missing:#?}");
        missing.failure(1, script);
        assert_eq!(run(&shell.with(script, "echo 'here'"), &sentence).success(), "here\n");
    }
}

#[test]
fn the_folder_is_the_first_that_the_environment_names() {
    let shell = Shell::new();
    let variables = ["JLITE_ADDONS", "XDG_DATA_HOME", "LOCALAPPDATA", "HOME"];
    let folders = ["/0", "/1/jlite/addons", "/2/jlite/addons", "/3/.local/share/jlite/addons"];
    for (first, folder) in folders.into_iter().enumerate() {
        let mut command = shell.command(&["-e", "jpath '~addons'"]);
        for (place, variable) in variables.into_iter().enumerate() {
            command.env(variable, if place < first { String::new() } else { format!("/{place}") });
        }
        assert_eq!(Run::of(&mut command).success(), format!("{folder}\n"));
    }
}

const SUITE: &str = "load 'vowels.ijs'

vowels_test_01_ignore =: 0
test_vowels_test_01 =: monad define
  assert 2 -: vowels 'array'
)

vowels_test_02_ignore =: 1 NB. Change this to 0 once the first test passes.
test_vowels_test_02 =: monad define
  assert 4 -: vowels 'Iterate'
)
";

#[test]
fn an_exercise_fails_until_it_is_answered() {
    let report = |suite: &str, answer: &str| {
        let answer = format!("require 'general/unittest'\n\nvowels =: {answer}\n");
        let shell = Shell::new().with("test.ijs", suite).with("vowels.ijs", answer);
        run(&shell, "require 'general/unittest'\necho unittest 'test.ijs'").success()
    };
    let verdicts = |report: String| -> Vec<String> {
        report.lines().filter_map(|line| Some(line.split_once(".. ")?.1.into())).collect()
    };
    let whole_suite = SUITE.replace("_ignore =: 1", "_ignore =: 0");

    let stub = report(SUITE, "'Write this verb.' 13!:8 ] 55");
    assert!(stub.starts_with("Test: test.ijs\n\nSuite Error:\n|Write this verb.\n"), "{stub}");
    let unwritten = report(SUITE, "{{ 'Write this verb.' 13!:8 ] 55 }}");
    assert!(unwritten.contains(" Fail\n|Write this verb.\n"), "{unwritten}");
    assert_eq!(verdicts(unwritten), ["Fail", "Ignored"]);
    assert_eq!(verdicts(report(SUITE, "+/@e.&'aeiou'")), ["OK", "Ignored"]);
    assert_eq!(verdicts(report(&whole_suite, "+/@e.&'aeiou'")), ["OK", "Fail"]);
    assert_eq!(verdicts(report(&whole_suite, "+/@e.&'aeiouAEIOU'")), ["OK", "OK"]);
}

#[cfg(unix)]
#[test]
fn a_script_on_the_command_line_finds_its_own_path() {
    let shell = Shell::new().with("tools/where.ijs", "echo > {: 4!:3 ''\n");
    let path = shell.path("tools/where.ijs").canonicalize().unwrap();
    let output = shell.run(&["./tools/../tools/where.ijs"]).success();
    assert_eq!(output, format!("{}\n", path.display()));
}
