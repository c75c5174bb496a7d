//! What is too large, too deep or too long is an error, after which the names are as they were.

use crate::shell::Shell;

#[track_caller]
fn refused(sentence: &str, error: &str) {
    let input = format!("kept =: i. 1000\n{sentence}\nkept -: i. 1000\n");
    let run = Shell::new().pipe(&["--max-memory", "20M"], input);
    assert!(run.errors.starts_with(error) && run.errors.len() < 2000, "{sentence}: {run:#?}");
    assert_eq!(run.failure(1, error), "1\n", "{sentence}");
}

#[test]
fn huge_results_are_out_of_memory() {
    for sentence in [
        "1e5 1e5 $ 1.5 2",
        "1e11 {. 1 2",
        "1e11 # 1 2",
        "*/~ i. 1e4",
        "> (i. 1e5) ; <\"0 i. 1e3",
        "1e11 \": 1",
        "<\"0 i. 1e6",
        "3 : (1e9 0 $ 'a')",
        "0!:100 ] 5e6 $ LF",
        "\". 5e6 $ '+'",
        "2 ^ 10 ^ 12x",
        "! 10000000000x",
        "<^:1000 ] i. 9000",
    ] {
        refused(sentence, "|out of memory");
    }
}

/// Each would take many gigabytes, though the array of atoms is within the budget.
#[test]
fn copies_of_an_exact_number_count_against_the_budget() {
    for copies in [
        "4e5 $ n",
        "4e5 $ n , 1",
        "4e5 1 # n , 1",
        "2e5 # ,: n , 1",
        "4e5 {.!.n 1x",
        "(4e5 $ 0) { n , 1",
        "n , 1 2e5 $ 0",
        "n (i. 2e5)} 2e5 $ 0x",
        "n + i. 2e5",
    ] {
        refused(&format!("n =: 2 ^ 2000000x\n{copies}"), "|out of memory");
    }
}

#[test]
fn small_sentences_run_when_names_fill_the_budget() {
    let input = "{{ while. 1 do. deep =: (< deep) , < i. 400 end. }} deep =: 0\n\
        # deep\nerase 'deep'\n# i. 5e5\n";
    let run = Shell::new().pipe(&["--max-memory", "8M"], input);
    assert_eq!(run.failure(1, "|out of memory"), "2\n1\n500000\n");
}

#[test]
fn shapes_that_overflow_are_limit_errors() {
    for sentence in [
        "4294967296 4294967296 $ 1",
        "i. 3037000500 3037000500",
        "(64 $ 1) $ 1",
        "_9223372036854775808 {. 1 2",
        "9223372036854775807 9223372036854775807 2 # 1 2 3",
    ] {
        refused(sentence, "|limit error");
    }
}

#[test]
fn runaway_recursion_is_a_stack_error_with_a_short_message() {
    for sentence in ["f =: {{ g y }}\ng =: {{ f y }}\nf 0", "(1 + $:@>:) 0", "f =: f\nf 0"] {
        let run = Shell::new().pipe(&[], format!("{sentence}\n6 * 7\n"));
        assert!(run.errors.len() < 2000, "{run:#?}");
        assert_eq!(run.failure(1, "|stack error"), "42\n");
    }
}

#[test]
fn deep_nesting_works() {
    let script = "\". (5000 # '(') , '1' , 5000 # ')'\n\
        \". '(' , (4000 $ '] + ') , ']) 1'\n\
        (3 : ((1000 # < 'if. 1 do.') , (< '7') , 1000 # < 'end.')) 0\n\
        (<^:20000 ] 1) -: <^:20000 ] 1\n";
    assert_eq!(Shell::new().pipe(&[], script).success(), "1\n1001\n7\n1\n");
}

#[test]
fn work_in_place_that_fails_changes_nothing() {
    refused("kept =: 9 (1 + i. 1000)} kept", "|index error");
    refused("kept =: 'x' 0} kept", "|domain error");
    refused("kept =: kept , 'x'", "|domain error");
    refused("kept =: kept , 1e4 1e3 0 $ 0", "|out of memory");
    refused("kept =: 1 2 + 9 (0)} kept", "|length error");
    refused("kept =: (_ ,~ 999 $ 1) - _ * 1 + kept", "|NaN error");
}
