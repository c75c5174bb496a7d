//! Labs in J's own format, taken through their prompt.

use crate::course::{file, take, with_file};
use crate::session::Console;

const TOUR: &str = include_str!("../labs/tour.ijt");
const CHAPTERS: &str = include_str!("../labs/chapters.ijt");

fn take_lab(console: &mut Console, typed: &str) -> String {
    take(console, Some("lab.ijt"), typed)
}

fn assert_in_order(printed: &str, parts: &[&str]) {
    parts.iter().fold(printed, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in\n{printed}")).1
    });
}

#[test]
fn a_lab_is_given_a_section_at_a_time() {
    let printed = take_lab(&mut with_file("lab.ijt", TOUR), "|. marks\n\n\n\nweights\n\n");
    let parts = [
        "A short tour",
        "Chapter 1: Lists",
        "Sums (1 of 4)",
        "   marks=: 7 9 4\n   +/ marks\n20\n4 9 7\n",
        "Sums (2 of 4)",
        "|length error",
        "   # marks\n3\n",
        "Hidden work (3 of 4)",
        "   0!:0 SCRIPT\n   mean weights # marks\n7.25\n",
        "needs no parenthesis.",
        "1 2 1\n",
        "the end of the lesson",
    ];
    assert_in_order(&printed, &parts);
    assert!(!printed.contains("weights=:") && !printed.contains("NB. =="), "{printed}");
}

#[test]
fn a_lab_is_the_same_however_it_was_saved() {
    let taken = |text: &str| take_lab(&mut with_file("lab.ijt", text), "\n\n\n\n");
    for saved in [TOUR.replace('\n', "\r\n"), format!("\u{feff}{}", TOUR.trim_end())] {
        assert_eq!(taken(&saved), taken(TOUR));
    }
}

#[test]
fn a_lab_goes_on_from_where_it_was_left_with_its_names() {
    let mut first = with_file("lab.ijt", TOUR);
    take_lab(&mut first, "\n\n)quit\n");
    let mut second = with_file("lab.ijt", TOUR);
    second.world.borrow_mut().files.insert("progress".into(), file(&first, "progress").into());
    let printed = take_lab(&mut second, "\n\n");
    assert_in_order(&printed, &["Hidden work (3 of 4)", "7.25", "the end of the lesson"]);
    assert!(!printed.contains("Sums") && !printed.contains("error"), "{printed}");
    assert!(take_lab(&mut second, "").contains("Sums (1 of 4)"));
}

#[test]
fn chapters_can_be_jumped_to_and_what_is_lacking_is_named() {
    let typed = ")chapters\n)chapter 2\n)back\n)chapter 9\n)chapter second\n";
    let parts = [
        "It's in chapters",
        "gl2",
        "Text with *stars*, <tags> and `marks` stays as it is.",
        "42",
        "  1  First\n  2  Second\n",
        "Chapter 2: Second",
        "shown=: 'in the prose'",
        "|nonce error",
        "│in the prose│1│2│",
        "Names (1 of 2)",
        "  2  Second\n",
        "Needs (2 of 2)",
    ];
    assert_in_order(&take_lab(&mut with_file("lab.ijt", CHAPTERS), typed), &parts);
}
