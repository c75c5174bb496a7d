//! What the formatter changes, and what it must not.

use jlite::Assistant;
use jlite::internal::format_file;
use proptest::prelude::*;

use crate::editing::{jumble, own_files};
use crate::session::Console;

fn formatted(text: &str) -> Option<String> {
    format_file(text.as_bytes()).ok().map(|file| String::from_utf8(file).unwrap())
}

/// The words, the comments and the lines of text.
fn words(text: &str) -> Vec<&str> {
    Assistant::default().highlight(text).into_iter().map(|token| &text[token.range]).collect()
}

#[test]
fn definitions_and_structures_are_indented() {
    let wanted = "\
f =: 3 : 0
  1 f y
:
  NB. A comment.
  select. x
  NB. The usual case.
  case. 0 do.
    for_a. y do. if. a do.
      g =. {{
        try.
          y  +  1   NB. One,
                    NB. two.
        catch.
        end.
      }}
    end. end.
  end.
)

f 1
";
    let flat = wanted.lines().map(|line| match line.trim_start() {
        line @ "NB. two." => format!("{:11}{line}\n", ""),
        line if line.contains("NB.") => format!("\t{line}\n"),
        line => format!("\t{line} \n"),
    });
    assert_eq!(formatted(&flat.collect::<String>()).unwrap(), wanted);
}

#[test]
fn text_is_left_as_it_is() {
    for text in [
        "t =: 0 : 0\n   one  \n\t\n if.\n)\n",
        "f =: {{\n  t =. {{)n one \n two \n\n}} , y\n  t\n}}\n",
        "t =: kind : 0\n   one  \n )\n",
        "Note 'a'\n  one \n)\n",
        "'a  ' NB. b  \n",
    ] {
        assert_eq!(formatted(text).as_deref(), Some(text));
    }
}

#[test]
fn what_cannot_be_parsed_is_refused() {
    for text in [" (1", " 'a", " {{ y", " 3 : 0", " {{ if. y do. }}", " 1.2.3", " if. 1 do. end."] {
        assert_eq!(format_file(format!("\n{text}").as_bytes()).expect_err(text).line, Some(2));
    }
}

#[test]
fn the_words_after_a_definitions_last_are_no_part_of_it() {
    assert_eq!(formatted("3 : '{{(3 : 'for_a.\n:"), None);
    assert_eq!(formatted("3 : 'a b' [ 3 : 'c :'\n").as_deref(), Some("3 : 'a b' [ 3 : 'c :'\n"));
}

#[test]
fn our_own_scripts_are_formatted() {
    for (path, text) in own_files(&["scripts", "src", "benches"], "ijs") {
        assert!(formatted(&text) == Some(text), "{path:?}");
    }
}

/// The lines of a definition that prints each thing in it.
fn body() -> impl Strategy<Value = Vec<String>> {
    let line = prop::sample::select(
        &["echo ' a  ''b'' ' NB. c ", "NB. {{ if.", "", "echo < {{)n a \n  b \n \n}}"][..],
    );
    line.prop_map(|line| vec![line.to_owned()]).prop_recursive(4, 24, 3, |inner| {
        let ends = [
            ("if. 1 do.", "end."),
            ("if. 0\ndo.\nelse.", "end. 1"),
            ("for. 1 2 do.", "end."),
            ("{{)m y", "}} 0"),
        ];
        (prop::sample::select(ends.to_vec()), prop::collection::vec(inner, 0..3)).prop_map(
            |((start, end), inside)| {
                [vec![start.into()], inside.concat(), vec![end.into()]].concat()
            },
        )
    })
}

fn script() -> impl Strategy<Value = String> {
    let blanks = prop::collection::vec("[ \t]{0,3}", 7);
    (body(), blanks, prop::sample::select(&["\n", "\r\n"][..])).prop_map(
        |(body, blanks, ending)| {
            let lines = [
                vec!["f =: 3 : 0".into()],
                body,
                ["0", ")", "< 0 : 0", "text", ")", "f 0"].map(String::from).into(),
            ];
            let mut blanks = blanks.iter().cycle().map(String::as_str);
            let mut blank = || blanks.next().unwrap_or_default();
            let padded: String =
                lines.concat().iter().map(|line| [blank(), line, blank(), "\n"].concat()).collect();
            padded.replace('\n', ending)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_script_keeps_its_words_and_prints_the_same(text in script()) {
        let once = formatted(&text).unwrap();
        prop_assert_eq!(words(&once), words(&text));
        prop_assert_eq!(formatted(&once), Some(once.clone()));
        let printed = |text: &str| Console::new().answer(text);
        prop_assert!(printed(&text).contains("text"));
        prop_assert_eq!(printed(&once), printed(&text));
    }

    #[test]
    fn any_text_is_refused_or_keeps_its_words(texts in prop::collection::vec(jumble(), 8)) {
        for (text, once) in texts.iter().filter_map(|text| Some((text, formatted(text)?))) {
            prop_assert_eq!(words(&once), words(text));
            prop_assert_eq!(formatted(&once), Some(once.clone()));
        }
    }
}
