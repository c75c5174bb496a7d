//! Each renderer, held to the files in `tests/snapshots`. `UPDATE_SNAPSHOTS=1` rewrites them.

use std::cell::RefCell;
use std::rc::Rc;
use std::{env, fs, io};

use jlite::{Echo, Host, Reading, Report, Session, Stream};
use serde_json::{Value, json};

use crate::session::project_file;

/// It keeps what it is shown.
#[derive(Clone, Default)]
struct Gallery {
    lines: Rc<RefCell<Vec<String>>>,
    reports: Rc<RefCell<Vec<Report>>>,
}

impl Host for Gallery {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn show(&mut self, report: &Report) -> io::Result<()> {
        self.reports.borrow_mut().push(report.clone());
        Ok(())
    }

    fn read_line(&mut self, _: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(self.lines.borrow_mut().pop().map(String::into_bytes))
    }

    fn read_file(&mut self, path: &std::path::Path, _: u64, _: u64) -> io::Result<Vec<u8>> {
        if path.ends_with("lesson.md") {
            Ok(LESSON.into())
        } else {
            Err(io::ErrorKind::NotFound.into())
        }
    }
}

type Render = fn(&Report) -> String;

const MARKUP: &str = "<script>alert(1)</script>";
const LESSON: &str = "# A <script>alert(1)</script> title\n\n<script>alert(1)</script>\n\n\
    [one](javascript:alert(1)) ![two](https://example.org/a.png) [three](https://example.org/\"onclick=)\n\n\
    ## Exercise\n\nAdd *up* `<script>`.\n\nHint: insert.\n\n```j\n   +/ 1 2 3\n6\n```\n";

fn shown(lines: &str, start: impl FnOnce(&mut Session)) -> Vec<Report> {
    let gallery = Gallery::default();
    gallery.lines.replace(lines.lines().rev().map(String::from).collect());
    let mut session = Session::new(gallery.clone());
    start(&mut session);
    session.converse(Echo::Results);
    gallery.reports.take()
}

fn answers(lines: &str) -> Vec<Report> {
    shown(lines, |_| {})
}

fn lesson(lines: &str) -> Vec<Report> {
    shown(lines, |session| _ = session.learn(Some("lesson.md".as_ref()), None))
}

fn parsed(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap()
}

/// A picture's bytes are the encoder's business, so only its format is kept.
fn without_pictures(html: &str) -> String {
    html.split_once("base64,").map_or(html.into(), |(start, _)| format!("{start}…"))
}

#[test]
fn each_renderer_matches_its_snapshots() {
    for (name, reports) in [
        ("diagnostic", answers("add =: {{ x + y }}\n(i. 2 3) add 1 2 3")),
        ("fork", answers(")explain (+/ % #) 2 4 9")),
        ("rank", answers(")explain <\"1 i. 2 2")),
        ("failure", answers(")explain 1 2 + - 1 2 3")),
        ("outline", answers(")explain (* -)")),
        ("help", answers(")doc +/")),
        ("lesson", lesson(")hint\n1 2\n1 + 2 + 3")),
        ("chart", answers("require 'plot'\n'title Two' plot 1 3")),
        ("image", answers("require 'viewmat'\nviewmat 1 2 $ 0 1")),
    ] {
        let renderers: [(_, Render); 3] = [
            ("txt", Report::to_text),
            ("html", |report| without_pictures(&report.to_html()).replace("><", ">\n<") + "\n"),
            ("json", |report| report.to_json().replace("},{", "},\n{") + "\n"),
        ];
        for (extension, render) in renderers {
            let path = project_file(&format!("tests/snapshots/{name}.{extension}"));
            let rendered: String = reports.iter().map(render).collect();
            if env::var_os("UPDATE_SNAPSHOTS").is_some() {
                fs::write(&path, &rendered).unwrap();
            }
            assert_eq!(rendered, fs::read_to_string(&path).unwrap(), "{name}.{extension}");
        }
    }
}

#[test]
fn a_users_text_stays_text() {
    let lines = format!(
        "text =: '{MARKUP}' , 27 {{ a.\n1 + '{MARKUP}'\ntext 13!:8 ] 3\n)explain '{MARKUP}' ; < text\n\
         )explain ('{MARKUP}' , ]) s: < text\n)explain '{MARKUP}'&, @ ]\n)explain '{MARKUP}é' , ,: 'a'\n\
         )doc \"{MARKUP}\nrequire 'plot viewmat'\n('title ' , text) plot 1 2\nviewmat (i. 2 2) ; '\"' , text"
    );
    let reports = [answers(&lines), lesson("'<script>'")].concat();
    assert!(reports.len() > 12);
    for report in reports {
        let (page, text) = (report.to_page(), report.to_text());
        for markup in ["<script", "javascript:", "\"onclick", "src=\"http", "\x1b"] {
            assert!(!page.contains(markup), "{markup} in {page}");
        }
        assert!(!text.contains('\x1b'), "{text}");
        assert_eq!(parsed(&report)["kind"], report.kind());
    }
}

#[test]
fn a_step_has_its_words_and_its_frames() {
    let tree = parsed(&answers(")explain 1 + +/\"1 i. 2 3")[0]);
    let step = &tree["steps"][1];
    assert_eq!((&step["verb"], &step["words"]), (&json!("(+/\"1)"), &json!([2, 6])));
    assert_eq!((&step["y"]["frame"], &step["result"]["atoms"]), (&json!([2]), &json!([3, 12])));
}

#[test]
fn huge_and_deep_nouns_make_short_reports() {
    for noun in [
        "i. 300 300",
        "<^:3000 ] 1",
        "<\"1 <\"1 i. 30 30 30",
        "1e5 $ 'é'",
        "i. 0 1e18",
        "$. i. 99 99",
    ] {
        let report = &answers(&format!(")explain ] {noun}"))[0];
        assert!(report.to_html().len() + report.to_json().len() < 400_000, "{noun}");
    }
}
