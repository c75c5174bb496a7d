//! `jlite web`: the playground, if it was built before this program was.

use std::io;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jlite::{Ending, printable};
use serde_json::{Value, json};

use crate::arguments::Web;
use crate::system::{files, output, state, status};

/// It is empty if there was no page. `build.rs` puts it there.
const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/playground.html"));
/// What the page has in the place of a teacher's lessons.
const NO_LESSONS: &str = r#"<script type="application/json" id="lessons-of-teacher">[]</script>"#;

pub fn web(options: &Web) -> Ending {
    if PAGE.is_empty() {
        output::complain(
            "this jlite was built without the playground; in its source folder, run `web/build` \
             and then build jlite again, or open web/dist/jlite.html",
        );
        return Ending::Failed;
    }
    let is_page = |path: &Path| {
        path.extension().is_some_and(|found| {
            ["html", "htm"].iter().any(|name| found.eq_ignore_ascii_case(name))
        })
    };
    // The first name after `--export` is easily taken for a lesson, which must not be written over.
    if let Some(path) = options.export.as_deref().filter(|path| !is_page(path)) {
        output::complain(&format!(
            "the page needs a name that ends in .html, not {}",
            name_of(path)
        ));
        return Ending::MISUSE;
    }
    let page = match with_lessons(&options.lessons) {
        Ok(page) => page,
        Err(ending) => return ending,
    };
    let written = match &options.export {
        Some(path) => files::replace(path, page.as_bytes()).map(|()| None),
        None => keep(&page).map(Some),
    };
    match written {
        Ok(None) => Ending::Done,
        Ok(Some(path)) => {
            if let Err(problem) = open::that_detached(&path) {
                output::complain(&format!(
                    "cannot start a browser ({problem}); open the file in one"
                ));
            }
            status::print(format!("The playground is {}\n", name_of(&path)).as_bytes())
        }
        Err(problem) => {
            output::complain(&format!("cannot write the page: {problem}"));
            Ending::MISUSE
        }
    }
}

fn with_lessons(paths: &[PathBuf]) -> Result<String, Ending> {
    let mut lessons: Vec<Value> = Vec::new();
    for path in paths {
        let text = files::read_all(path).map_err(|problem| status::unreadable(path, &problem))?;
        // Progress is kept under this name, so two lessons must not share one.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if lessons.iter().any(|lesson| lesson["name"] == *name) {
            output::complain(&format!(
                "two lessons are called {}; rename one",
                printable(name.as_bytes())
            ));
            return Err(Ending::MISUSE);
        }
        lessons.push(json!({ "name": name, "bytes": BASE64_STANDARD.encode(text) }));
    }
    let list = Value::from(lessons).to_string().replace('<', "\\u003c");
    Ok(PAGE.replacen(NO_LESSONS, &NO_LESSONS.replace("[]", &list), 1))
}

/// A browser may file what a page saves under the page's path, so that stays the same.
fn keep(page: &str) -> io::Result<PathBuf> {
    let folder =
        state::folder().ok_or_else(|| io::Error::other("there is no home folder; try --export"))?;
    state::make(&folder)?;
    let path = folder.join("playground.html");
    files::replace(&path, page.as_bytes()).map(|()| path)
}

fn name_of(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}
