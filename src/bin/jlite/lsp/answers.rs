//! The answer to each request.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use jlite::Role;
use jlite::internal::{Analysis, Edit, Place, formatting};
use lsp_server::ErrorCode;
use serde_json::{Value, json};

use super::addresses;
use super::positions::Positions;
use super::server::{Server, diagnostic};

type Answer = Result<Value, (ErrorCode, String)>;

/// The protocol has no words for parts of speech, so each borrows a type that themes colour.
const TOKEN_TYPES: [(Role, &str); 7] = [
    (Role::Noun, "number"),
    (Role::Verb, "function"),
    (Role::Adverb, "macro"),
    (Role::Conjunction, "type"),
    (Role::Name, "variable"),
    (Role::Control, "keyword"),
    (Role::Comment, "comment"),
];

pub fn capabilities() -> Value {
    const WHOLE_TEXT: u8 = 1;
    let legend = json!({ "tokenTypes": TOKEN_TYPES.map(|(_, name)| name), "tokenModifiers": [] });
    json!({
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": {},
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "referencesProvider": true,
        "renameProvider": true,
        "semanticTokensProvider": { "legend": legend, "full": true, "range": true },
    })
}

/// A request about an open document.
struct Question<'a> {
    server: &'a mut Server,
    parameters: &'a Value,
    path: PathBuf,
    analysis: &'a Analysis,
    positions: Positions,
}

pub fn answer(server: &mut Server, method: &str, parameters: &Value) -> Answer {
    let handler: fn(&mut Question) -> Answer = match method.strip_prefix("textDocument/") {
        Some("codeAction") => fixes,
        Some("completion") => completions,
        Some("definition") => definitions,
        Some("documentSymbol") => outline,
        Some("formatting") => format,
        Some("hover") => hover,
        Some("references") => references,
        Some("rename") => rename,
        Some("semanticTokens/full") => |question| colours(question, 0..usize::MAX),
        Some("semanticTokens/range") => |question| colours(question, question.range()?),
        _ => return Err((ErrorCode::MethodNotFound, format!("jlite does not answer {method}"))),
    };
    let path = addresses::path(parameters["textDocument"]["uri"].as_str().unwrap_or_default());
    let analysis = server.project.analysis(&path).ok_or_else(|| lacks("an open document"))?;
    let positions = Positions::of(analysis.text());
    handler(&mut Question { server, parameters, path, analysis: &analysis, positions })
}

fn lacks(what: &str) -> (ErrorCode, String) {
    (ErrorCode::InvalidParams, format!("the request needs {what}"))
}

impl Question<'_> {
    fn cursor(&self) -> Result<usize, (ErrorCode, String)> {
        self.positions.place(&self.parameters["position"]).ok_or_else(|| lacks("a position"))
    }

    fn range(&self) -> Result<Range<usize>, (ErrorCode, String)> {
        let place = |end: &str| self.positions.place(&self.parameters["range"][end]);
        place("start")
            .zip(place("end"))
            .map(|(start, end)| start..end)
            .ok_or_else(|| lacks("a range"))
    }

    fn edits(&self, edits: &[Edit]) -> Value {
        edits.iter().map(|edit| text_edit(self.positions.range(&edit.range), &edit.text)).collect()
    }

    /// The URI and the range of each place.
    fn locate(&self, places: &[Place]) -> Vec<(String, Value)> {
        let mut located = Vec::new();
        for file in places.chunk_by(|one, next| one.path == next.path) {
            let (uri, positions) =
                (self.server.uri(&file[0].path), Positions::of(file[0].analysis.text()));
            located.extend(file.iter().map(|place| (uri.clone(), positions.range(&place.range))));
        }
        located
    }

    fn locations(&self, places: &[Place]) -> Value {
        let location = |(uri, range): (String, Value)| {
            Value::from_iter([("uri", uri.into()), ("range", range)])
        };
        self.locate(places).into_iter().map(location).collect()
    }
}

fn text_edit(range: Value, text: &str) -> Value {
    Value::from_iter([("range", range), ("newText", text.into())])
}

/// Those of the lines that the range touches, so that the cursor need not be on the very word.
fn fixes(question: &mut Question) -> Answer {
    let (range, line_of) = (question.range()?, |place| question.positions.locate(place).0);
    let lines = line_of(range.start)..=line_of(range.end);
    let near =
        question.analysis.problems().iter().filter(|it| lines.contains(&line_of(it.range.start)));
    let actions = near.filter_map(|problem| {
        let fix = problem.fix.as_ref()?;
        Some(json!({
            "title": fix.title,
            "kind": "quickfix",
            "isPreferred": true,
            "diagnostics": [diagnostic(problem, &question.positions)],
            "edit": { "changes": { question.server.uri(&question.path): question.edits(&fix.edits) } },
        }))
    });
    Ok(actions.collect())
}

fn completions(question: &mut Question) -> Answer {
    const FUNCTION: u8 = 3;
    const VARIABLE: u8 = 6;
    const KEYWORD: u8 = 14;
    const OPERATOR: u8 = 24;
    let cursor = question.cursor()?;
    let (start, words) = question.analysis.complete(cursor);
    let range = question.positions.range(&(start..cursor));
    let items = words.into_iter().map(|found| {
        let kind = match found.role {
            Role::Verb => FUNCTION,
            Role::Adverb | Role::Conjunction => OPERATOR,
            Role::Control => KEYWORD,
            _ => VARIABLE,
        };
        Value::from_iter([
            ("textEdit", text_edit(range.clone(), &found.word)),
            ("label", found.word.into()),
            ("kind", kind.into()),
            ("detail", found.summary.unwrap_or_else(|| found.role.name().into()).into()),
        ])
    });
    Ok(items.collect())
}

fn definitions(question: &mut Question) -> Answer {
    let cursor = question.cursor()?;
    let places = question.server.project.definitions(&question.path, cursor);
    Ok(question.locations(&places))
}

fn references(question: &mut Question) -> Answer {
    let cursor = question.cursor()?;
    let mut places = question.server.project.references(&question.path, cursor);
    places.retain(|place| {
        !place.is_target || question.parameters["context"]["includeDeclaration"] != false
    });
    Ok(question.locations(&places))
}

fn rename(question: &mut Question) -> Answer {
    let cursor = question.cursor()?;
    let name = question.parameters["newName"].as_str().ok_or_else(|| lacks("a new name"))?;
    let places = question.server.project.rename(&question.path, cursor, name);
    let mut changes: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for (uri, range) in
        question.locate(&places.map_err(|reason| (ErrorCode::RequestFailed, reason))?)
    {
        changes.entry(uri).or_default().push(text_edit(range, name));
    }
    Ok(Value::from_iter([("changes", Value::from_iter(changes))]))
}

fn outline(question: &mut Question) -> Answer {
    const FUNCTION: u8 = 12;
    const VARIABLE: u8 = 13;
    const OPERATOR: u8 = 25;
    let symbols = question.analysis.outline().into_iter().map(|heading| {
        let kind = match heading.role {
            Role::Verb => FUNCTION,
            Role::Adverb | Role::Conjunction => OPERATOR,
            _ => VARIABLE,
        };
        Value::from_iter([
            (
                "name",
                String::from_utf8_lossy(&question.analysis.text()[heading.name.clone()]).into(),
            ),
            ("detail", heading.role.name().into()),
            ("kind", kind.into()),
            ("range", question.positions.range(&heading.range)),
            ("selectionRange", question.positions.range(&heading.name)),
        ])
    });
    Ok(symbols.collect())
}

/// A document that cannot be parsed has its diagnostic to say so.
fn format(question: &mut Question) -> Answer {
    Ok(formatting(question.analysis).map_or(Value::Null, |edits| question.edits(&edits)))
}

fn hover(question: &mut Question) -> Answer {
    let cursor = question.cursor()?;
    Ok(question.server.project.hover(&question.path, cursor).map_or(Value::Null, |hover| {
        let text = hover.notes.into_iter().chain(hover.manual).collect::<Vec<_>>().join("\n\n");
        let range = question.positions.range(&hover.range);
        json!({ "contents": { "kind": "markdown", "value": text }, "range": range })
    }))
}

fn colours(question: &Question, wanted: Range<usize>) -> Answer {
    let (mut data, mut last) = (Vec::<Value>::new(), (0, 0));
    for (range, role) in question.analysis.colours() {
        if range.end <= wanted.start || range.start >= wanted.end {
            continue;
        }
        let Some(kind) = TOKEN_TYPES.iter().position(|(known, _)| *known == role) else { continue };
        let (line, start) = question.positions.locate(range.start);
        let length = question.positions.units(range.end) - question.positions.units(range.start);
        let shift = if line == last.0 { start - last.1 } else { start };
        data.extend([line - last.0, shift, length, kind, 0].map(Value::from));
        last = (line, start);
    }
    Ok(Value::from_iter([("data", Value::Array(data))]))
}
