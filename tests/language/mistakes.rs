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

/// `jlite check` compares only the class of an error.
#[test]
fn the_manual_shows_messages_as_they_are() {
    for page in ["README.md", "docs/learning.md"] {
        let text = std::fs::read_to_string(project_file(page)).unwrap();
        let fences = text.split("```j\n").skip(1).filter_map(|rest| rest.split("```").next());
        let messages: Vec<&str> = fences.filter(|fence| fence.contains("\n|   ")).collect();
        assert!(!messages.is_empty(), "{page}");
        for fence in messages {
            let (sentences, message) = fence.split_at(fence.find("\n|").unwrap() + 1);
            let printed = Console::new().answer(sentences);
            assert!(message.starts_with(&printed) && !printed.is_empty(), "{page}:\n{printed}");
        }
    }
}

#[test]
fn looking_for_a_hint_changes_nothing() {
    let setting = "count =: 0\nnext =: {{ count =: count + 1 }}\nlater =: {{ count + y }} M.\n\
        noisy =: {{ (echo 'ran') ] ('x' fappend 'log') ] (later next 0) ] ? 1000 }}";
    let after = "count\nfread 'log'\nlater 2\n? 1000 1000 1000";
    let run = |sentence| Console::new().answer(&format!("{setting}\n{sentence}\n{after}"));
    let (failed, caught) = (run("(noisy 0) + 1;2"), run("0 0 $ (noisy 0) + :: 0: 1;2"));
    assert!(failed.contains("Open the boxes"), "{failed}");
    let printed: Vec<&str> = failed.lines().filter(|line| !line.starts_with('|')).collect();
    assert_eq!(printed, caught.lines().collect::<Vec<_>>());
    assert_eq!(printed[..4], ["ran", "1", "x", "3"]);
}

#[test]
fn a_correction_that_needs_much_memory_is_not_offered() {
    let said = |size| unwrapped(&Console::new().answer(&format!("i. <{size}")));
    assert!(said("10").contains("`i. > <10`"), "{}", said("10"));
    assert!(!said("1e8").contains("Hint"), "{}", said("1e8"));
}
