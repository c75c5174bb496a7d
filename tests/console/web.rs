//! `jlite web`. The playground's own tests open what it writes.

use crate::shell::Shell;

const HAS_PAGE: bool = !include_bytes!(concat!(env!("OUT_DIR"), "/playground.html")).is_empty();

#[test]
fn the_page_is_exported_or_the_way_to_build_it_is_given() {
    let shell = Shell::new().with("week.md", "# Week one");
    let run = shell.run(&["web", "--export", "class.html", "week.md"]);
    if HAS_PAGE {
        run.success();
        assert!(shell.read("class.html").contains(r#""name":"week.md""#));
    } else {
        run.failure(1, "web/build");
        assert!(!shell.path("class.html").exists());
    }
}

#[test]
fn a_lesson_is_not_taken_for_the_name_of_the_page() {
    let shell = Shell::new().with("week.md", "# Week one");
    let (status, complaint) = if HAS_PAGE { (2, "ends in .html") } else { (1, "web/build") };
    shell.run(&["web", "--export", "week.md"]).failure(status, complaint);
    assert_eq!(shell.read("week.md"), "# Week one");
}

#[test]
fn a_script_called_web_still_runs() {
    assert_eq!(Shell::new().with("web", "6 * 7").run(&["web"]).success(), "42\n");
}
