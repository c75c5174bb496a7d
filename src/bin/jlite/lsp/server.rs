//! The documents that the editor has open, and what it has yet to be told of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jlite::internal::{Problem, Project};
use lsp_server::Notification;
use serde_json::{Value, json};

use super::addresses;
use super::folders::Folders;
use super::positions::Positions;

pub struct Server {
    pub project: Project<Folders>,
    /// Each open document's URI as the editor spells it, and its version.
    documents: BTreeMap<PathBuf, (String, Value)>,
    /// Those whose diagnostics are out of date, with their URIs.
    stale: BTreeSet<(PathBuf, String)>,
}

impl Server {
    pub fn new(initialize: &Value) -> Server {
        let folders = initialize["workspaceFolders"].as_array().into_iter().flatten();
        let uris = folders.map(|folder| &folder["uri"]).chain([&initialize["rootUri"]]);
        let roots: BTreeSet<PathBuf> =
            uris.filter_map(Value::as_str).map(addresses::path).collect();
        let project = Project::new(Folders(roots.into_iter().collect()));
        Server { project, documents: BTreeMap::new(), stale: BTreeSet::new() }
    }

    pub fn uri(&self, path: &Path) -> String {
        self.documents.get(path).map_or_else(|| addresses::uri(path), |(uri, _)| uri.clone())
    }

    pub fn notice(&mut self, method: &str, parameters: Value) {
        let document = &parameters["textDocument"];
        let Some(uri) = document["uri"].as_str() else { return };
        let latest = parameters["contentChanges"].as_array().and_then(|changes| changes.last());
        let text = match (method, latest.unwrap_or(document)["text"].as_str()) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(text)) => Some(text.into()),
            ("textDocument/didClose", _) => None,
            _ => return,
        };
        let path = addresses::path(uri);
        match text {
            Some(_) => {
                self.documents.insert(path.clone(), (uri.into(), document["version"].clone()))
            }
            None => self.documents.remove(&path),
        };
        for other in self.project.set(&path, text) {
            self.stale.insert((other.clone(), self.uri(&other)));
        }
        self.stale.insert((path, uri.into()));
    }

    /// The diagnostics that may have changed. A document that has been closed has none.
    pub fn news(&mut self) -> Vec<Notification> {
        let stale = std::mem::take(&mut self.stale);
        let publish = |(path, uri): (PathBuf, String)| {
            let mut params = json!({ "uri": uri, "diagnostics": [] });
            if let (Some(analysis), Some((_, version))) =
                (self.project.analysis(&path), self.documents.get(&path))
            {
                let positions = Positions::of(analysis.text());
                params["diagnostics"] =
                    analysis.problems().iter().map(|it| diagnostic(it, &positions)).collect();
                params["version"] = version.clone();
            }
            Notification { method: "textDocument/publishDiagnostics".into(), params }
        };
        stale.into_iter().map(publish).collect()
    }
}

pub fn diagnostic(problem: &Problem, positions: &Positions) -> Value {
    const ERROR: u8 = 1;
    const WARNING: u8 = 2;
    json!({
        "range": positions.range(&problem.range),
        "severity": if problem.class.is_some() { ERROR } else { WARNING },
        "code": problem.class.unwrap_or("likely mistake"),
        "source": "jlite",
        "message": problem.message,
    })
}
