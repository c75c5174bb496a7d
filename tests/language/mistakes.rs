//! Learners' mistakes, and what jlite must say of each. `tests/mistakes.txt` lists them.

use crate::session::{Console, project_file, unwrapped};

#[test]
fn each_mistake_gets_its_facts_and_no_wrong_hint() {
    let text = std::fs::read_to_string(project_file("tests/mistakes.txt")).unwrap();
    let mut report = String::new();
    for case in text.split("\n\n").skip(1) {
        let lines =
            |mark: &'static str| case.lines().filter_map(move |line| line.strip_prefix(mark));
        let printed = Console::new().answer(&lines("   ").collect::<Vec<_>>().join("\n"));
        let said = unwrapped(&printed);
        let mut faults: Vec<&str> = lines("+ ").filter(|fact| !said.contains(fact)).collect();
        faults.extend(lines("- ").filter(|wrong| said.contains(wrong)));
        faults.extend(lines("|").filter(|class| !printed.starts_with(&format!("|{class}"))));
        if !faults.is_empty() || lines("+ ").chain(lines("- ")).next().is_none() {
            report += &format!("{case}\n-- printed\n{printed}-- which fails on {faults:?}\n\n");
        }
    }
    assert!(report.is_empty(), "\n{report}");
}
