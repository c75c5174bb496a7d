//! An explanation is short, fits the screen, and never changes what a sentence does.
//! `tests/transcripts/teach` holds whole explanations.

use crate::session::{Console, project_files, result_and_class};

/// Each line of the conformance transcripts that starts a sentence, with the lines of its definition.
fn sentences(transcript: &str) -> Vec<String> {
    let (mut sentences, mut lines, mut plain) =
        (Vec::new(), transcript.lines().peekable(), Console::new());
    while let Some(line) = lines.next() {
        let Some(sentence) = line.strip_prefix("   ") else { continue };
        let ahead: Vec<&str> = lines.clone().take(40).collect();
        let printed = plain.during(&[&[sentence], &ahead[..]].concat().join("\n"), |session| {
            session.answer(jlite::Echo::Results)
        });
        let body = ahead.len() - plain.world.borrow().input.len().min(ahead.len());
        sentences.push(
            [sentence].into_iter().chain(lines.by_ref().take(body)).collect::<Vec<_>>().join("\n"),
        );
        for output in printed.lines() {
            lines.next_if_eq(&output);
        }
    }
    sentences
}

#[test]
fn an_explained_sentence_comes_to_the_same_as_a_plain_one() {
    let mut compared = 0;
    for (path, text) in
        [project_files("tests/transcripts/core"), project_files("tests/transcripts/full")].concat()
    {
        let (mut plain, mut explained) = (Console::new(), Console::new());
        for sentence in sentences(&text)
            .into_iter()
            .filter(|sentence| !sentence.trim_start().starts_with("NB."))
        {
            let kept = format!("outcome_z_ =: {sentence}");
            let (directly, explanation) =
                (plain.answer(&kept), explained.answer(&format!(")explain --depth 2 {kept}")));
            assert_eq!(
                result_and_class(&directly).1,
                result_and_class(&explanation).1,
                "{}: {sentence}",
                path.display()
            );
            assert_eq!(
                plain.answer("outcome_z_"),
                explained.answer("outcome_z_"),
                "{}: {sentence}",
                path.display()
            );
            compared += 1;
        }
    }
    assert!(compared > 3000, "only {compared} sentences were found");
}

#[test]
fn effects_happen_once() {
    let printed = Console::new().answer("count =: 0\nbump =: {{ count =: count + y }}\n)explain --depth 1 bump\"0 ] 1 2 3 4 5 6\ncount");
    assert!(printed.ends_with("\n21\n"), "{printed}");
}

#[test]
fn a_large_computation_takes_about_a_screen() {
    for sentence in [
        "(+/ % #)\"1 i. 20000 3",
        ">:^:1000 ] 0",
        "+/\\ i. 100000",
        "<\"0 i. 300 300",
        "{{ x + y }}/ i. 5000",
    ] {
        let printed = Console::new().answer(&format!(")explain {sentence}"));
        assert!((10..60).contains(&printed.lines().count()), "{printed}");
        assert!(printed.lines().all(|line| line.chars().count() < 80), "{printed}");
    }
}

#[test]
fn deep_steps_are_left_out_of_a_long_explanation_unless_they_are_asked_for() {
    let life = "step =: (3&= +. 4&=)@:(+/)@:((<: 3 3 #: i. 9)&|.) *. (+./@:((i: 1)&(|.\"0 _)))";
    let explained =
        |option| Console::new().answer(&format!("{life}\n)explain {option} step^:3 = i. 5"));
    let (short, long) = (explained(""), explained("--depth 1"));
    assert!(short.contains("Deeper steps are left out") && short.lines().count() < 100, "{short}");
    assert!(!long.contains("left out") && long.len() > short.len(), "{long}");
}

#[test]
fn all_leaves_nothing_out() {
    let explained = |sentence| Console::new().answer(&format!(")explain --all {sentence}"));
    for (sentence, step, times) in [
        (">:^:300 ] 0", "Increment", 300),
        ("(+/ % #)\"1 i. 70 2", "Divide ", 70),
        ("{{ for_k. i. y do. *: k end. }} 40", "*: k →", 40),
        ("down 30 [ (down =: {{ if. y do. down y - 1 else. 0 end. }}) 0", "if. y →", 32),
        ("#\"1 i. 50 1", "cell ", 50),
    ] {
        let printed = explained(sentence);
        let steps = printed.split_once("\nSteps").unwrap().1;
        assert!(!steps.contains('…') && !steps.contains("left out"), "{printed}");
        assert_eq!(steps.matches(step).count(), times, "{printed}");
    }
    let table = explained("i. 300 100");
    assert!(table.contains(" 29999\n") && !table.contains("..."), "{table}");
}

#[test]
fn all_says_where_it_must_stop() {
    let printed = Console::new().answer(")explain --all ]`($:@<:)@.* 500");
    assert!(printed.contains("Even `--all` leaves out"), "{printed}");
}
