//! Reports in the forms that a notebook stores and shows.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use jlite::Report;
use jlite::internal::{STYLE, to_png, to_svg};
use serde_json::{Value, json};

/// The class is repeated to outweigh the notebook's own rules for tables, lists and code.
const SCOPE: &str = ".jlite.jlite.jlite";
/// It undoes those rules, and follows the notebook's theme where a page would follow the system's.
const ADAPTATION: &str = "\
color-scheme: inherit;
[data-jp-theme-light=true] &, .vscode-light & { color-scheme: light; }
[data-jp-theme-light=false] &, .vscode-dark & { color-scheme: dark; }
:where(h1, h2, h3, p, ul, li, pre, code, blockquote, figure, table, thead, tbody, tr, th, td) { all: revert; }
";

/// The report under each of its media types. Plain text is always one.
pub fn bundle(report: &Report) -> Value {
    let mut data = json!({ "text/plain": report.to_text().trim_end_matches('\n') });
    match to_png(report) {
        Some(png) => data["image/png"] = BASE64_STANDARD.encode(png).into(),
        None => data["text/html"] = styled(&report.to_html()).into(),
    }
    if let Some(svg) = to_svg(report) {
        data["image/svg+xml"] = svg.into();
    }
    data
}

/// Each output brings its own style, since any other may be cleared. J's `$` is not to start a formula.
fn styled(html: &str) -> String {
    let style = STYLE.replace(":root", "&");
    format!(
        "<div class=\"jlite tex2jax_ignore mathjax_ignore\">\
         <style>{SCOPE} {{\n{style}& {{\n{ADAPTATION}}}}}</style>{html}</div>"
    )
}

/// The facts of a report, as `docs/reports.md` describes them.
pub fn facts(report: &Report) -> Value {
    serde_json::from_str(&report.to_json()).unwrap_or_default()
}

/// An error, from its name and its whole message.
pub fn error(name: &str, summary: &str, message: &str) -> Value {
    json!({ "ename": name, "evalue": summary, "traceback": message.lines().collect::<Vec<_>>() })
}

/// A diagnostic as an error.
pub fn failure(diagnostic: &Report) -> Value {
    let facts = facts(diagnostic);
    let field = |name: &str| facts[name].as_str().filter(|text| !text.is_empty());
    let summary = field("cause").or(field("headline")).unwrap_or_default();
    error(field("class").unwrap_or_default(), summary, &diagnostic.to_text())
}
