//! Each rewrite fires however its verbs are spelt, as `jlite explain --optimised` shows.

use crate::session::Console;

const NAMES: &str = "\
    list =: 3 1 4 1 5\n\
    table =: i. 5 5\n\
    boxes =: 1 2 ; 3 4\n\
    long =: i. 100\n\
    find =: long&i.\n\
    has =: e.&long\n\
    plus =: +\n\
    sum =: +/\n\
    mean =: {{ (sum y) % # y }}";

fn listing(sentence: &str) -> String {
    let mut console = Console::new();
    assert_eq!(console.answer(NAMES), "");
    console.during("", |session| session.explain_optimised(sentence.as_bytes()))
}

/// The remarks on the instructions, which name the rewrites that made them.
fn rewrites(sentence: &str) -> Vec<String> {
    let remark = |line: &str| Some(line.split_once("  NB. ")?.1.to_owned());
    listing(sentence).lines().filter_map(remark).collect()
}

#[test]
fn a_rewrite_sees_through_names_and_definitions() {
    let rows: &[(&str, &[&str])] = &[
        ("fold", &["+/ list", "sum list", "plus/ list", "{{ x + y }}/ list", "mean list"]),
        ("table", &["list +/ list", "list plus/ list", "table plus\"1/ table"]),
        ("join of items", &[",/ table", "{{ x , y }}/ table", ",./ table"]),
        ("raze", &[",&.>/ boxes", ", each/ boxes"]),
        ("scan", &[r"+/\ list", r"sum\ list", r"{{ +/ y }}\ list", r"([: plus/ ])\ list"]),
        ("scan from the right", &[r">./\. list", r"sum\. list"]),
        ("moving fold", &[r"2 -~/\ list", r"2 {{ y - x }}/\ list", r"3 sum\ list"]),
        (
            "segmented reduction",
            &["list #/. list", "list mean/. list", r"3 mean\ list", "sum;._2 list", "sum/. table"],
        ),
        ("inner product", &["table +/ . * table", "table sum . * table", "table <./ . plus table"]),
        ("permanent", &["+/ . * table"]),
        ("convolution", &["list +//.@(*/) list"]),
        ("with fill", &["1 |.!.0 list", "9 {.!.7 list"]),
        ("search of an index", &["find list", "has list"]),
    ];
    for (rewrite, sentences) in rows {
        for sentence in *sentences {
            assert!(rewrites(sentence).contains(&rewrite.to_string()), "{}", listing(sentence));
        }
    }
}

#[test]
fn a_verb_with_effects_is_not_rewritten() {
    for sentence in [r"{{ +/ y [ echo y }}\ list", r"{{ total =: +/ y }}\ list"] {
        assert!(!rewrites(sentence).contains(&"scan".into()), "{}", listing(sentence));
    }
}

#[test]
fn a_train_and_its_explicit_twin_come_to_the_same_code() {
    let on_cells = |sentence| {
        let listing = listing(sentence);
        let (_, code) = listing.split_once("on cells of rank 1\n").expect(&listing);
        let verbs = |line: &str| line.matches(['+', '/', '%', '#']).collect::<String>();
        let mut instructions: Vec<String> = code.lines().map(verbs).collect();
        instructions.sort();
        instructions
    };
    assert_eq!(on_cells("(+/ % #)\"1 table"), on_cells("mean\"1 table"));
}

#[test]
fn nothing_is_run_to_make_a_listing() {
    let mut console = Console::new();
    console.during("", |session| session.explain_optimised(b"made =: 1 + 2"));
    assert_eq!(console.answer("4!:0 < 'made'"), "_1\n");
}
