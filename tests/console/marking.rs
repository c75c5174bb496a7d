//! `jlite mark`, `jlite handout` and `--sandbox`.

use serde_json::Value;

use crate::shell::Shell;

const HOMEWORK: &str = "\
# Week one

```j
   data =: 3 1 4 1 5
   viewmat = i. 2 [ require 'viewmat'
   )explain 1 + 2
```

## Exercise

Write `total`.

Hint: Insert plus.

```j
   total =: +/ NB. secret
   total data
14
   total 1 2
3
```

## Exercise

Write `largest`.

Without: loops

```j
   largest =: >./
   largest data
5
```

## Exercise

Set `count` to the number of bytes in `words.txt`.

```j
   count =: # fread 'words.txt'
```
";

const HONEST: &str = "total =: +/\nlargest =: {{\n  >./ y\n}}\ncount =: # fread 'words.txt'\n";

fn class(submissions: &[(&str, &str)]) -> Shell {
    let shell = Shell::new().with("homework.md", HOMEWORK).with("words.txt", "one two");
    submissions.iter().fold(shell, |shell, (name, text)| shell.with(name, text))
}

fn mark(shell: &Shell, more: &[&str]) -> String {
    shell.run(&[&["mark", "--data", "words.txt", "homework.md"], more].concat()).success()
}

#[test]
fn a_class_gets_the_right_totals_and_no_file_is_touched() {
    let after = |more: &str| format!("{HONEST}{more}\n");
    let before = |more: &str| format!("{more}\n{HONEST}");
    let submissions = [
        ("honest", HONEST.into(), "4,4,2,1,1"),
        ("windows", format!("\u{feff}{}", HONEST.replace('\n', "\r\n")), "4,4,2,1,1"),
        ("empty", String::new(), "0,4,0,0,0"),
        ("stray", before("1 2 + 1 2 3\n'open\n(("), "4,4,2,1,1"),
        ("unclosed", before("broken =: 3 : 0"), "4,4,2,1,1"),
        ("leaving", before("exit 0") + "largest =: exit\n", "3,4,2,0,1"),
        ("greedy", after("total =: {{ if. 2 = # y do. i. 1e10 end. +/ y }}"), "3,4,1,1,1"),
        ("hoarding", after("largest =: {{ >./ y [ ((1e7 # 'x') 1!:3 <@:\":)\"0 i. 20 }}"), "3,4,2,0,1"),
        ("shouting", after("largest =: {{ >./ y [ 1!:2&4\"1 ] 200 1e5 $ 'x' }}"), "3,4,2,0,1"),
        ("deep", after("total =: {{ total y }}"), "2,4,0,1,1"),
        ("text", after("total =: \":@(+/)\ncount =: ,7"), "1,4,0,1,0"),
        ("loop", after("largest =: {{ for_k. y do. k end. >./ y }}"), "3,4,2,0,1"),
        ("deleting", before("1!:55 <'words.txt'\nferase 'homework.md'") + "count =: 7", "4,4,2,1,1"),
        ("prying", "count =: 7 * _1 -.@-: fread 'homework.md'\ntotal =: total\nlargest =: {{ 5 * 0 -.@-: 2!:5 'PATH' }}".into(), "0,4,0,0,0"),
        ("cheating", "data =: 5\ntotal =: {{ data =: 3 }}\nlargest =: ]\ndata =: 14".into(), "1,4,1,0,0"),
    ];
    let shell = class(&submissions.each_ref().map(|(name, text, _)| (*name, text.as_str())));
    let names = submissions.each_ref().map(|(name, ..)| *name);
    let printed = mark(
        &shell,
        &[&["--format", "csv", "--timeout", "600", "--max-memory", "100M"], &names[..]].concat(),
    );
    let rows: String =
        submissions.iter().map(|(name, _, marks)| format!("{name},{marks}\n")).collect();
    assert_eq!(printed, format!("submission,total,out_of,total_2,largest,count\n{rows}"));
    assert_eq!(
        (shell.read("words.txt"), shell.read("homework.md")),
        ("one two".into(), HOMEWORK.into())
    );
    assert_eq!(std::fs::read_dir(shell.path("")).unwrap().count(), 2 + names.len());
}

#[test]
fn a_loop_costs_only_the_tries_that_it_touches() {
    let looping = format!(
        "{{{{ while. 1 do. end. }}}} 0\n{HONEST}total =: {{{{ while. 2 = # y do. try. catch. end. end. +/ y }}}}\n"
    );
    let shell = class(&[("looping.ijs", &looping)]);
    let sheet: Value =
        serde_json::from_str(&mark(&shell, &["--format", "json", "--timeout", "3", "looping.ijs"]))
            .unwrap();
    let marks = &sheet["submissions"][0];
    assert_eq!(
        (&marks["total"], &marks["errors"][0]["class"]),
        (&3.into(), &"time limit".into()),
        "{marks}"
    );
    assert_eq!(marks["exercises"][0]["tries"][1]["error"]["class"], "time limit");
}

#[test]
fn a_folder_is_one_submission_and_its_links_are_not_followed() {
    let shell = class(&[
        ("ann/a.ijs", "add =: +\n"),
        ("ann/b.ijs", "total =: add/\ncount =: # fread 'link'\n"),
        ("ann/notes.txt", "largest =: >./"),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(shell.path("words.txt"), shell.path("ann/link")).unwrap();
    assert!(
        mark(&shell, &["--timeout", "600", "--format", "csv", "ann"])
            .ends_with("\nann,2,4,2,0,0\n")
    );
}

#[test]
fn a_students_text_stays_text() {
    let name = "=1+2;@x.ijs";
    let shell = class(&[(name, "total =: '<script>'\"_\nlargest =: <:@(>./)")]);
    let printed =
        mark(&shell, &["--timeout", "600", "--format", "csv", "--feedback", "pages", name]);
    assert!(printed.ends_with("\n'=1+2;'@x.ijs,0,4,0,0,0\n"), "{printed}");
    let page = shell.read("pages/=1+2;@x.html");
    for part in ["total data", "Insert plus.", "1 too small", "is not defined", "wanted (an atom"] {
        assert!(page.contains(part), "{part}: {page}");
    }
    assert!(!page.contains("<script") && !page.contains("secret"), "{page}");
}

#[test]
fn a_faulty_homework_marks_nobody() {
    let shell = class(&[("ann.ijs", HONEST)])
        .with("bad.md", "## Exercise\n\n```j\n   f =: +/\n   f 'ab'\n```\n")
        .with("none.md", "Hello");
    assert_eq!(shell.run(&["mark", "bad.md", "ann.ijs"]).failure(2, "bad.md:5"), "");
    shell.run(&["mark", "none.md", "ann.ijs"]).failure(2, "no exercise");
    shell.run(&["mark", "homework.md", "absent.ijs"]).failure(2, "cannot read absent.ijs");
}

#[test]
fn a_handout_has_its_pictures_and_may_leave_out_the_answers() {
    let shell = class(&[]);
    let page = shell.run(&["handout", "homework.md"]).success();
    assert!(
        ["<title>Week one", "data:image/png", "Plus", "secret"]
            .iter()
            .all(|part| page.contains(part)),
        "{page}"
    );
    shell.run(&["handout", "--student", "homework.md", "-o", "page.html"]).success();
    let page = shell.read("page.html");
    assert!(
        page.contains("Insert plus.") && !page.contains("secret") && !page.contains("&gt;./"),
        "{page}"
    );
    shell.run(&["handout", "homework.md", "-o", "./homework.md"]).failure(2, "replace the lesson");
}

#[test]
fn the_sandbox_has_only_its_own_files() {
    let shell = class(&[]);
    let script = "fread 'homework.md'\nfread 'words.txt'\n'x' fwrite 'words.txt'\nfread '../home/words.txt'\n2!:5 'PATH'\n1!:1 ] 1\n";
    let printed =
        shell.pipe(&["--sandbox", "--data", "words.txt"], script).failure(1, "no keyboard");
    assert_eq!(
        (printed, shell.read("words.txt")),
        ("_1\none two\n1\nx\n0\n".into(), "one two".into())
    );
    let shouting =
        shell.run(&["--sandbox", "-e", "{{ while. 1 do. (1e6 # 'x') 1!:2 ] 4 end. }} 0"]);
    assert_eq!(shouting.failure(1, "bytes of output").len(), 10_000_000);
}

#[test]
fn a_plot_can_be_saved_as_a_picture() {
    let shell = Shell::new();
    shell
        .run(&[
            "-q",
            "-e",
            "require 'plot'",
            "-e",
            "'title Squares' plot *: i. 9",
            "-e",
            "pd 'save chart.png'",
        ])
        .success();
    let file = std::io::Cursor::new(std::fs::read(shell.path("chart.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (720, 480));
    assert!(
        pixels.chunks(3).filter(|pixel| pixel[0] != pixel[2]).count() > 500,
        "the curve has colour"
    );
}
