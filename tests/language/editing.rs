//! What an editor is told of a script that has not been run.

use std::path::{Path, PathBuf};

use jlite::Role;
use jlite::internal::{Analysis, Disk, Edit, Place, Project};
use proptest::prelude::*;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use walkdir::WalkDir;

use crate::session::project_file;

fn edited(text: &str, edits: &[Edit]) -> String {
    let mut text = text.to_owned();
    edits.iter().rev().for_each(|edit| text.replace_range(edit.range.clone(), &edit.text));
    text
}

fn complaints(text: &str) -> Vec<String> {
    let analysis = Analysis::new(text.as_bytes());
    let problems = analysis.problems().iter();
    problems
        .map(|problem| format!("{}: {}", &text[problem.range.clone()], problem.message))
        .collect()
}

pub fn own_files(folders: &[&str], extension: &str) -> Vec<(PathBuf, String)> {
    let entries = folders.iter().flat_map(|folder| WalkDir::new(project_file(folder)));
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn our_scripts_library_and_benchmarks_have_no_problems() {
    let scripts = own_files(&["scripts", "src", "benches"], "ijs");
    assert!(scripts.len() > 100);
    for (path, text) in scripts {
        assert_eq!(complaints(&text), [""; 0], "{path:?}");
    }
}

/// What is typed in the transcripts of a page, but for commands and for what is shown to fail.
fn typed(page: &str) -> String {
    let (mut script, mut is_j) = (String::new(), false);
    let mut transcripts = String::new();
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => is_j = &*info == "j",
            Event::Text(text) if is_j => transcripts += &text,
            _ => is_j = false,
        }
    }
    let mut lines = transcripts.lines().peekable();
    while let Some(line) = lines.next() {
        let Some(mut sentence) = line.strip_prefix("   ").map(|line| format!("{line}\n")) else {
            continue;
        };
        let is_open =
            |text: &str| jlite::Assistant::default().pieces(text).iter().any(|it| !it.is_finished);
        while is_open(&sentence)
            && let Some(line) = lines.next()
        {
            sentence += &format!("{line}\n");
        }
        if !sentence.starts_with(')') && !lines.peek().is_some_and(|next| next.starts_with('|')) {
            script += &sentence;
        }
    }
    script
}

#[test]
fn our_lessons_have_no_problems() {
    let pages = own_files(&["docs/lessons", "docs/practice", "docs/phrasebook"], "md");
    let mut found = Vec::new();
    for (path, page) in &pages {
        let script = typed(page);
        assert!(script.lines().count() > 3, "{path:?}");
        found.extend(complaints(&script).into_iter().map(|it| format!("{path:?} {it}")));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn each_mistake_is_found_and_cured() {
    for (text, word, phrase, cured) in [
        ("a =: (1 + 2 NB. é", "(", "has no `)`", "a =: (1 + 2) NB. é"),
        ("1 + 2)", ")", "has no `(`", "1 + 2"),
        ("echo 'hi ", "'hi ", "never closed", "echo 'hi' "),
        ("echo 'it's'", "'", "doubled", "echo 'it''s'"),
        ("echo ‘hi’", "‘", "curly", "echo 'hi'"),
        ("2 × 3", "×", "J writes `*`", "2 * 3"),
        ("0xFF", "0xFF", "Hexadecimal", "16bff"),
        (".5 * 4", ".", "cannot start with `.`", "0.5 * 4"),
        ("a := 1", ":=", "colon second", "a =: 1"),
        ("a =: 1\nb =: 2\na b", "b", "both nouns", "a =: 1\nb =: 2\na , b"),
        (
            "f =: 3 : 'y. + 1'\nf =: {{ y. }}",
            "y.",
            "old spelling",
            "f =: 3 : 'y. + 1'\nf =: {{ y }}",
        ),
        (
            "{{ if. y do. 1 elif. 1 do. 2 end. }}",
            "elif.",
            "`elseif.`",
            "{{ if. y do. 1 elseif. 1 do. 2 end. }}",
        ),
        ("{{ if. y do. 1 }}", "if.", "no `end.`", "{{ if. y do. 1 end. }}"),
        (
            "{{\n  while. y do.\n    y =. 0\n  y\n}}",
            "while.",
            "no `end.`",
            "{{\n  while. y do.\n    y =. 0\n  end.\n  y\n}}",
        ),
        (
            "f =: 3 : 0\r\n  y\r\n\r\nf 1\r\n",
            "f =: 3 : 0",
            "never closed",
            "f =: 3 : 0\r\n  y\r\n)\r\n\r\nf 1\r\n",
        ),
        (
            "f =: 3 : 0\ny\ng =: 3 : 0\ny\n)",
            "f =: 3 : 0",
            "never closed",
            "f =: 3 : 0\ny\n)\ng =: 3 : 0\ny\n)",
        ),
        ("f =: {{\n  y\ng =: 1", "{{", "never closed", "f =: {{\n  y\n}}\ng =: 1"),
        ("total = 5", "total", "compares", "total =: 5"),
        ("echo \"hi there\"", "\"hi there\"", "single quotes", "echo 'hi there'"),
        ("# add them up", "#", "`NB.`", "NB. add them up"),
        ("total =: 1\n1 + totla", "totla", "Did you mean `total`", "total =: 1\n1 + total"),
        ("f =: 3 : 0\nx + y\n)", "x", "left argument", "f =: 4 : 0\nx + y\n)"),
        ("{{ n =. # y\nn + 1 }}", "n", "a conjunction", "{{ n1 =. # y\nn1 + 1 }}"),
        ("{{ a =. 1\na =: 2 }}", "=:", "local name", "{{ a =. 1\na =. 2 }}"),
    ] {
        let analysis = Analysis::new(text.as_bytes());
        let [problem] = analysis.problems() else { panic!("{text}: {:?}", complaints(text)) };
        assert_eq!(&text[problem.range.clone()], word, "{text}");
        assert!(problem.message.contains(phrase), "{text}: {}", problem.message);
        assert_eq!(edited(text, &problem.fix.as_ref().expect(text).edits), cured);
        assert_eq!(complaints(cured), [""; 0], "{cured}");
    }
}

#[test]
fn mistakes_with_no_one_cure_are_found() {
    for (text, complaint) in [
        ("if. 1 do. 2 end.", "if.: `if.` is spelt correctly"),
        ("{{ break. }}", "break.: `break.` works only inside"),
        ("{{ goto_top. }}", "goto_top.: There is no `label_top.`"),
        ("3 : 0\nif. y do.\n:\nx\n)", "if.: This `if.` has no `end.`"),
        ("{{)q y }}", "{{)q: `{{)` must be followed"),
        ("a_ =: 1", "a_: `a_` is not a name"),
        ("add =: {{ x + y }}\necho add 1", "add: `add` needs a left argument"),
        ("2 ~. 3", "~.: `~.` takes only a right argument"),
        ("{{ y + }}", "+: `y` is a noun and `+` is a verb"),
        ("whatever 'a' 'b'", "'b': `whatever 'a'` and `'b'` are both nouns"),
    ] {
        let found = complaints(text);
        assert!(matches!(&found[..], [only] if only.starts_with(complaint)), "{text}: {found:?}");
    }
}

#[test]
fn what_may_be_right_is_left_alone() {
    for text in [
        "#! /usr/bin/env jlite (\n1",
        "+ unknown 1 (2)",
        "text =: 0 : 0\nit's ( if.\n)",
        "Note 'a'\nit's\n)",
        "kind : 0\nit's\n)",
        "{{)n\nit's }}\n}}",
        "a =: 1\na =: +\na 2\na =: 3",
        "f =: {{ g y }}\ng =: 1\nh =: {{ g =: - }}",
        "load 'other.ijs'\ntotal = 5",
        "f =: {{ total = y }}",
        "f =: 3 : 0\n1 f y\n:\nx + y\n)\n1 f f 2",
        "f =: {{ if. y do. a =. 1 else. a =: 2 end. }}",
        "twice =: {{ n =. 2 * n\nu^:n }}",
        "part1 =: 1\npart2 0",
    ] {
        assert_eq!(complaints(text), [""; 0], "{text}");
    }
}

/// The text without its `§`, and where that was.
fn marked(text: &str) -> (String, usize) {
    (text.replace('§', ""), text.find('§').unwrap())
}

fn hover(text: &str) -> String {
    let (text, place) = marked(text);
    let hover = Analysis::new(text.as_bytes()).hover(place).expect(&text);
    hover.notes.into_iter().chain(hover.manual).collect::<Vec<_>>().join("\n")
}

#[test]
fn hover_gives_the_valence_in_use() {
    for (text, is_dyad) in [
        ("§- 3", false),
        ("2 §- 3", true),
        ("§-/ 1 2", true),
        ("1 §-@+ 2", false),
        ("1 (+ §-) 2", false),
        ("f =: + §- *", true),
        ("f =: [: §- *", false),
        ("{{ a =. 1\na §- y }}", true),
        ("echo §- 1", false),
    ] {
        let said = hover(text);
        assert_eq!(
            (said.contains("subtracts"), said.contains("negates")),
            (is_dyad, !is_dyad),
            "{text}"
        );
    }
    assert!(["subtracts", "negates"].iter().all(|word| hover("f =: §-").contains(word)));
    assert!(hover("1§!:1 y").contains("## `1!:1`"));
}

#[test]
fn hover_gives_definitions_and_trains() {
    let said = hover("a =: 1\nNB. The average.\nmean =: +/ % #\n§mean 1 2");
    assert_eq!(said, "`mean` is a verb.\n\n```\nNB. The average.\nmean =: +/ % #\n```");
    assert_eq!(hover("{{ 1 + §y }}"), "`y` is the right argument.");
    assert!(hover("(+/ §% #) 1").contains("is a fork. On `y` it is `(+/ y) % (# y)`.\n"));
    assert!(
        hover("1 (§, [: - 2 * ]) 3")
            .contains("is a hook. On `x` and `y` it is `x , (- (2 * (] y)))`")
    );
    assert!(hover("§f =: <. , >.").contains("`(x <. y) , (x >. y)`"));
}

#[test]
fn names_are_listed_by_part_of_speech() {
    let text =
        "mean =: +/ % #\n'a b' =: 1 2\ntwice =: 1 : 0\n  count =. 2\n  u^:co\n)\nc =: mean a\n";
    let analysis = Analysis::new(text.as_bytes());
    let outline: Vec<_> =
        analysis.outline().into_iter().map(|it| (&text[it.name], it.role)).collect();
    let (noun, verb) = (Role::Noun, Role::Verb);
    assert_eq!(
        outline,
        [("mean", verb), ("a", noun), ("b", noun), ("twice", Role::Adverb), ("c", noun)]
    );
    assert!(text[analysis.outline()[3].range.clone()].ends_with("co\n)"));
    let offered =
        |cursor| analysis.complete(cursor).1.into_iter().map(|it| it.word).collect::<Vec<_>>();
    let inside = offered(text.find("co\n").unwrap() + 2);
    assert!(["count", "continue.", "conew"].iter().all(|word| inside.iter().any(|it| it == word)));
    assert!(!offered(text.find("c =:").unwrap() + 1).contains(&"count".into()));
    let roles: Vec<Role> = analysis.colours().iter().rev().take(2).map(|(_, role)| *role).collect();
    assert_eq!(roles, [noun, verb]);
}

#[test]
fn definitions_have_the_parts_of_speech_that_can_be_read() {
    let text = "f =: verb define\ninner =. 1\n)\ng =: {{ n =. + {{ u y }} y }}\nh =: {{ u. y }}\n\
        k =: 2 : 0\nu\n)\nr =: verb define 3\ny\n)\n'`p q' =: +`-";
    let roles: Vec<_> =
        Analysis::new(text.as_bytes()).outline().iter().map(|it| it.role.name()).collect();
    assert_eq!(roles, ["verb", "verb", "adverb", "conjunction", "noun", "verb", "verb"]);
}

#[test]
fn no_depth_overflows_the_stack() {
    for (start, end) in [("(", ")"), ("{{ ", " }}"), ("(+ ", ")")] {
        let text = ["f =: ", &start.repeat(20_000), "-", &end.repeat(20_000)].concat();
        let analysis = Analysis::new(text.as_bytes());
        assert!(analysis.problems().is_empty() && analysis.hover(0).is_some());
    }
    let text = ["{{ ", &"if. y do. ".repeat(3000), &"end. ".repeat(3000), "}}"].concat();
    assert!(complaints(&text)[0].contains("too deep"));
}

struct Folder(&'static [(&'static str, &'static str)]);

impl Disk for Folder {
    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        self.0
            .iter()
            .find(|(name, _)| Path::new(name) == path)
            .map(|(_, text)| text.as_bytes().into())
    }

    fn roots(&self) -> &[PathBuf] {
        &[]
    }

    fn files(&self, _: &str) -> Vec<PathBuf> {
        self.0.iter().map(|(name, _)| name.into()).collect()
    }
}

const MAIN: &str = "/work/main.ijs";

fn project(text: &str) -> (Project<Folder>, usize) {
    let (text, place) = marked(text);
    let mut project = Project::new(Folder(&[
        ("/work/parts/middle.ijs", "load '../base.ijs'"),
        ("/work/base.ijs", "load 'parts/middle.ijs'\nNB. Twice.\ndouble =: +:"),
        ("/work/user.ijs", "require 'base.ijs'\ndouble 1"),
        ("/work/stranger.ijs", "double =: 0"),
    ]));
    project.set(Path::new(MAIN), Some(text));
    (project, place)
}

fn renamed(text: &str, name: &str) -> Result<String, String> {
    let (mut project, place) = project(text);
    let places = project.rename(Path::new(MAIN), place, name)?;
    let mut edits: Vec<_> =
        places.into_iter().map(|it| Edit { range: it.range, text: name.into() }).collect();
    edits.sort_by_key(|edit| edit.range.start);
    Ok(edited(&marked(text).0, &edits))
}

#[test]
fn names_are_followed_through_load() {
    let (mut project, place) = project("load 'parts/middle.ijs'\n§double 2");
    let paths = |places: Vec<Place>| {
        places
            .into_iter()
            .map(|it| it.path.display().to_string().replace('\\', "/"))
            .collect::<Vec<_>>()
    };
    let main = Path::new(MAIN);
    assert_eq!(paths(project.definitions(main, place)), ["/work/base.ijs"]);
    assert_eq!(paths(project.definitions(main, 8)), ["/work/parts/middle.ijs"]);
    assert_eq!(paths(project.references(main, place)), ["/work/base.ijs", MAIN, "/work/user.ijs"]);
    assert!(project.hover(main, place).unwrap().notes[0].contains("NB. Twice.\ndouble =: +:"));
}

#[test]
fn renaming_keeps_what_a_script_means() {
    for (text, wanted) in [
        (
            "§a =: 1\nf =: {{ a =. 2\na }}\ng =: {{ a }} NB. a\n'a'",
            "k =: 1\nf =: {{ a =. 2\na }}\ng =: {{ k }} NB. a\n'a'",
        ),
        ("a =: 1\n{{ 'a b' =. y\n§a }}", "a =: 1\n{{ 'k b' =. y\nk }}"),
        ("{{ for_a. y do. §a , a_index end. }}", "{{ for_k. y do. k , k_index end. }}"),
        ("§a =: 1\nf =: 3 : '''a'' ; a + y'", "k =: 1\nf =: 3 : '''a'' ; k + y'"),
        (
            "a =: 1\ncocurrent 'b'\n§a =: 2\na_base_ + a_b_",
            "a =: 1\ncocurrent 'b'\nk =: 2\na_base_ + k_b_",
        ),
        ("§a =: <'z'\nb__a", "k =: <'z'\nb__k"),
    ] {
        assert_eq!(renamed(text, "k").as_deref(), Ok(wanted));
    }
    for (text, name, reason) in [
        ("§a =: 1", "2b", "starts with a letter"),
        ("§a =: 1", "y", "names an argument"),
        ("{{ §y }}", "k", "J itself"),
        ("§echo 1", "k", "library"),
        ("§a =: 1\nk =: 2", "k", "in use"),
        ("§a =: 1\n{{ k =. a }}", "k", "in use"),
        ("§a_p_ =: 1\na_q_ =: 2\na__object", "k", "Several locales"),
    ] {
        assert!(renamed(text, name).expect_err(text).contains(reason), "{text}");
    }
}

/// Text that is rich in what starts and ends things.
pub fn jumble() -> impl Strategy<Value = String> {
    const PIECES: &str = "{{|}}|{{)n|{{)v|3 : 0|0 : 0|verb define|3 : '|\n)\n|\n|\n|\r\n|\r|(|)|'|''|NB. é|:| | |\t|\u{a0}|\
        if.|do.|end.|for_a.|else.|a|a_b_|a__b|a_:|f|x|y|n|=:|=.|=|+|/|@|\"|`|.|!:|1|2x|😀|‘|#|load|echo";
    let piece = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec((piece, prop::sample::select(&["", " "][..])), 0..16)
        .prop_map(|pieces| pieces.into_iter().flat_map(|(piece, gap)| [piece, gap]).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gets_answers_that_lie_within_it(text in jumble()) {
        let (mut project, main) = (Project::new(Folder(&[])), Path::new(MAIN));
        project.set(main, Some(text.clone()));
        let analysis = project.analysis(main).unwrap();
        let mut ranges: Vec<_> = analysis.colours().into_iter().map(|(range, _)| range).collect();
        prop_assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start));
        ranges.extend(analysis.outline().into_iter().flat_map(|heading| [heading.name, heading.range]));
        for problem in analysis.problems() {
            ranges.push(problem.range.clone());
            ranges.extend(problem.fix.iter().flat_map(|fix| &fix.edits).map(|edit| edit.range.clone()));
        }
        for place in (0..=text.len()).filter(|&place| text.is_char_boundary(place)) {
            ranges.extend(project.hover(main, place).map(|hover| hover.range));
            ranges.extend(project.rename(main, place, "k").into_iter().flatten().map(|it| it.range));
            ranges.push(analysis.complete(place).0..place);
        }
        prop_assert!(ranges.into_iter().all(|range| text.get(range).is_some()));
    }
}
