//! The debugger, beyond what `docs/debugger.md` shows.

use std::path::Path;

use jlite::Echo;

use crate::session::Console;

const PROGRAM: &str = "\
pick =: {{ x { y }}
total =: {{
  sum =. 0
  NB. A line with nothing to run.
  for_k. y do.
    sum =. sum + k pick 10 20 30
  end.
  sum
}}";

fn console() -> Console {
    let mut console = Console::new();
    assert_eq!(console.answer(PROGRAM), "");
    console
}

/// What is printed after the message for an error.
fn after_failure(console: &mut Console, failing: &str, lines: &str) -> String {
    assert!(console.answer(failing).contains(" error"));
    console.answer(lines)
}

#[test]
fn a_call_that_failed_in_a_hot_loop_has_all_its_names() {
    for is_optimised in [true, false] {
        let mut console = console();
        console.session.set_optimised(is_optimised);
        let lines = ")inspect\nx\n)up\nk_index , sum , # y\n)up\n)abort\n4!:0 < 'sum'";
        assert_eq!(
            after_failure(&mut console, "total (400 # 0) , 7", lines),
            "Failed at line 1 of pick:\n  x { y\n7\n\
             Waiting at line 4 of total:\n  sum =. sum + k pick 10 20 30\n400 4000 401\n\
             This is the outermost call.\n_1\n"
        );
    }
}

#[test]
fn to_inspect_repeats_no_effect() {
    let mut console = console();
    console.answer("count =: 0\nnoisy =: {{\necho 'once'\n'a' 1!:3 < 'log'\ndrawn =. ? 1000\ncount =: count + 1\nsaved =: drawn\ntotal 500 $ 0 , y\n}}");
    assert!(console.answer("noisy 9").contains("index error"));
    console.world.borrow_mut().files.clear();
    let shown = console
        .answer("later =: 5\n)inspect\n)up\n)up\n(drawn = saved) , count , later\n)abort\ncount");
    assert!(shown.ends_with("1 1 5\n1\n") && !shown.contains("once"), "{shown}");
    assert!(console.world.borrow().files.is_empty());
}

#[test]
fn an_answer_from_the_keyboard_is_not_asked_for_again() {
    let mut console = console();
    console.answer("ask =: {{ total (500 # 0) , \". 1!:1 ] 1 }}");
    assert!(after_failure(&mut console, "ask 0\n8", ")inspect\nx").ends_with("\n8\n"));
}

#[test]
fn a_failure_that_cannot_be_repeated_shows_no_wrong_names() {
    let mut console = console();
    console.world.borrow_mut().files.insert("state".into(), b"7".into());
    console
        .answer("once =: {{\nk =. \". 1!:1 < 'state'\n'8' 1!:2 < 'state'\ntotal (500 # 0) , k\n}}");
    assert!(after_failure(&mut console, "once 0", ")inspect").contains("`)debug`"));
    assert!(console.answer(")debug once 0\n)continue\n)inspect\nx").ends_with("\n8\n"));
}

#[test]
fn a_breakpoint_stops_on_the_400th_turn_and_a_local_can_be_changed() {
    let mut console = console();
    assert_eq!(console.answer("total 500 $ 0 1"), "7500\n");
    assert_eq!(
        console
            .answer(")break total 4 if k_index = 399\ntotal 500 $ 0 1\nsum\nsum =. 0\n)continue"),
        "Will stop before line 4 of total, if `k_index = 399`.\n\
         Stopped before line 4 of total:\n  sum =. sum + k pick 10 20 30\n5980\n1520\n"
    );
}

#[test]
fn a_breakpoint_outlasts_its_definition_and_may_be_in_a_file() {
    let mut console = console();
    assert_eq!(console.answer(")break total 2"), "Will stop before line 3 of total.\n");
    console.answer(PROGRAM);
    assert!(console.answer("total 1\n)abort").starts_with("Stopped before line 3"));
    console.answer(")unbreak\n)break work.ijs:8");
    let script = format!("{PROGRAM}\ntotal 2 2");
    let run = |it: &mut jlite::Session| {
        it.run(Some(Path::new("work.ijs")), script.as_bytes(), Echo::Results)
    };
    assert_eq!(
        console.during(")continue", run),
        "Stopped before line 6 of total (work.ijs:8):\n  sum\n60\n"
    );
}

#[test]
fn a_breakpoint_is_met_in_a_verb_that_a_rewrite_would_take_in() {
    let mut console = Console::new();
    console.answer("sum =: {{ +/ y }}\n)break sum 1 if 70 = # y");
    assert!(console.answer("{: sum\\ 0.5 + i. 100\n{: y\n)continue").ends_with("69.5\n5000\n"));
}

#[test]
fn the_debugger_changes_no_result() {
    let sentences =
        "9!:11 ] 17\n{: {{ +/ y }}\\ % 1 + i. 300\n{: +/\\ i. 100000\ntotal ? 100 # 3\n13!:11 ''";
    let plain = console().answer(sentences);
    let mut console = console();
    console.answer(")break total 4 if k = 5");
    assert_eq!(console.answer(sentences), plain);
}

#[test]
fn to_explain_the_next_line_does_not_run_it() {
    let mut console = Console::new();
    console.answer("bump =: {{\ng =: g + y =. y + ? 1000\ng , y\n}}\ng =: 0");
    let shown = console.answer(")debug bump 1\n)explain\ng , y\n)continue");
    let expected = Console::new().answer("2 # 1 + ? 1000");
    assert!(shown.contains("Roll") && shown.ends_with(&format!("0 1\n{expected}")), "{shown}");
}

#[test]
fn no_catch_stops_an_abort_and_a_mistake_at_a_stop_does_not_end_it() {
    let mut console = console();
    console.answer("safe =: {{ try. total y catch. 'caught' end. }}\n)break pick");
    let shown = console.answer("safe 1\n1 2 + 1 2 3\nx\n)abort\n2 + 2");
    assert!(shown.contains("|length error") && shown.ends_with("\n1\n4\n"), "{shown}");
}

#[test]
fn a_line_that_broke_off_tells_what_it_had_changed() {
    let mut console = Console::new();
    console.answer("f =: {{ a =. 1 2 + b =. y + i. 3 2 }}");
    let shown = after_failure(&mut console, "f 1", ")inspect");
    assert!(shown.ends_with("b is now a table of numbers, of shape 3 2.\n"), "{shown}");
}

#[test]
fn a_deep_recursion_can_be_inspected() {
    let mut console = Console::new();
    console.answer("down =: {{ if. y = 300 do. y + 'a' else. 1 + down y + 1 end. }}");
    let shown = after_failure(&mut console, "down 0", ")inspect\n)up\ny\n)where");
    assert!(shown.contains("\n299\n") && shown.ends_with(" more\n"), "{shown}");
}

#[test]
fn what_is_saved_defines_the_same_names() {
    let mut console = console();
    console.answer(
        "require 'stats'\nz =: +/\"1\na =: <@z\nt =: (% 3) ; 'it''s' ; 2r3 ; i. 2 0\n\
         q =: 3 : 0\n'a' , y NB. quoted\n)\nf_shape_ =: {{ *: y }}\"0\nadverb =: {{ x u/ y }}\n# cutLF 'a'",
    );
    assert_eq!(console.answer(")save work.ijs"), "Saved 8 names in work.ijs.\n");
    let probe =
        "a i. 2 2\n(% 3) -:!.0 > {. t\nt\nq 'b'\nf_shape_ 3\n1 2 + adverb 3\ntotal 1\nmean 1 2";
    let mut fresh = Console::new();
    fresh.world.borrow_mut().files = console.world.borrow().files.clone();
    assert_eq!(fresh.answer(&format!("load 'work.ijs'\n{probe}")), console.answer(probe));
}

#[test]
fn a_file_is_replaced_only_with_consent() {
    let mut console = console();
    console.world.borrow_mut().files.insert("work.ijs".into(), b"mine".into());
    for (answer, is_kept) in [("", true), ("\nn", true), ("\ny", false)] {
        console.answer(&format!(")save work.ijs{answer}"));
        assert_eq!(console.world.borrow().files[Path::new("work.ijs")] == b"mine", is_kept);
    }
}

#[test]
fn a_watch_stops_only_when_its_name_changes() {
    let mut console = console();
    console.answer(")watch sum");
    let shown = console.answer("total 1 2\n)continue\n)unbreak sum\n)continue");
    assert_eq!(
        shown,
        "A change to sum, at line 1 of total.\n\
         Stopped before line 3 of total:\n  for_k. y do.\nsum is `0`, a number.\n\
         A change to sum, at line 4 of total.\n\
         Stopped before line 4 of total:\n  sum =. sum + k pick 10 20 30\nsum is `20`, a number.\n\
         Removed 1 stop.\n50\n"
    );
}
