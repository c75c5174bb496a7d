use super::*;

/// The title of the page that is shown, or else of the first that is listed.
fn first(query: &str) -> String {
    let help = find(query);
    help.pages.iter().chain(&help.listing).next().map(|page| page.title.clone()).unwrap_or_default()
}

fn titles(pages: &[HelpPage]) -> Vec<&str> {
    pages.iter().map(|page| &page.title[..]).collect()
}

/// Each question with this arrow, and its task.
fn questions(arrow: &str) -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("../../../tests/questions.txt").lines();
    lines.filter_map(|line| line.split_once(arrow)).collect()
}

#[test]
fn questions_find_their_tasks() {
    let questions = questions(" → ");
    let miss = |&(question, task): &(&str, &str)| {
        let found = first(question);
        (found != task).then(|| format!("{question} → {found}, and not {task}\n"))
    };
    let misses: String = questions.iter().filter_map(miss).collect();
    assert!(questions.len() >= 100 && misses.is_empty(), "\n{misses}");
}

#[test]
fn harder_questions_list_their_tasks() {
    let questions = questions(" ⇢ ");
    assert!(!questions.is_empty());
    for (question, task) in questions {
        let help = find(question);
        assert!(
            help.pages.iter().chain(&help.listing).any(|page| page.title == task),
            "{question}"
        );
    }
}

/// A listing names a task by its title alone.
#[test]
fn a_title_finds_its_own_task() {
    let titles = tasks().map(|task| &task.page.title);
    let lost: Vec<_> = titles.filter(|title| first(&title.to_lowercase()) != **title).collect();
    assert_eq!(lost, [""; 0]);
}

#[test]
fn every_other_name_leads_to_its_task() {
    let mut lost = Vec::new();
    for task in tasks() {
        for name in task.english.iter().chain(task.foreign.iter().map(|(_, name)| name)) {
            let help = find(name);
            let mut near = help.pages.iter().chain(help.listing.iter().take(3));
            if !near.any(|page| page.title == task.page.title) {
                lost.push(name);
            }
        }
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn a_word_of_j_keeps_its_own_page() {
    for word in pages().iter().flat_map(|page| &page.words) {
        assert!(find(word).pages.first().is_some_and(|page| page.words.contains(word)), "{word}");
    }
    for (query, word) in
        [("while", "while."), ("nub", "~."), ("box", "<"), ("grade up", "/:"), ("agenda", "@.")]
    {
        assert_eq!(find(query).pages[0].words[0], word);
    }
}

#[test]
fn a_word_of_j_points_to_what_it_means_elsewhere() {
    let advice = &find("split").advice[0].markdown;
    assert!(
        advice.contains("Python's `str.split`, see `doc split text at a separator`"),
        "{advice}"
    );
    assert!(advice.contains("NumPy's `np.split`, see `doc cut a list into chunks`"), "{advice}");
    assert!(find("toupper").advice.is_empty());
    assert_eq!(titles(&find("%").listing), ["Divide with a remainder"]);
}

#[test]
fn a_glyph_with_two_meanings_finds_both() {
    assert_eq!(first("⍴"), "Make a table");
    assert_eq!(titles(&find("⍴").listing), ["Get the shape of an array"]);
}

#[test]
fn a_phrase_of_j_is_taken_apart() {
    for phrase in ["+/", "+/ % #", "[: +/ *:", "toupper&.>", "mean =: +/ % #", "i. 5", "[:+/]"] {
        assert!(find(phrase).heading.starts_with("That is several words"), "{phrase}");
    }
}

#[test]
fn the_overview_leads_to_every_task() {
    assert!(find("").advice[0].markdown.contains("`doc phrasebook`"));
    let topics = find("phrasebook").listing;
    let listed: Vec<_> = topics.iter().flat_map(|topic| find(&topic.words[0]).listing).collect();
    assert_eq!(titles(&listed), tasks().map(|task| &task.page.title).collect::<Vec<_>>());
    assert_eq!(first("phrasebook sort"), "Sort a list");
}

#[test]
fn what_fits_nothing_is_no_answer() {
    for query in
        ["xyzzyq", "how do I", "“”", "numpy", "phrasebook zzz", "İİİ[ß", &"z ".repeat(9999)]
    {
        assert!(find(query).pages.is_empty(), "{query}");
    }
    assert!(find("send an email to my aunt in Peru").pages.is_empty());
}

#[test]
fn a_misspelt_library_name_lists_its_page() {
    assert_eq!(first("toupperr"), "Change case");
}
