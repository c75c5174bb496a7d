//! The cells that have been run, for a console to recall.

use std::collections::HashSet;

use serde_json::{Value, json};
use wildcard::Wildcard;

use super::message::Message;

/// Nothing outlasts the kernel, so there is only one session.
const SESSION: i64 = 1;

/// Each cell's code, and its result if it had one.
#[derive(Default)]
pub struct History(pub Vec<(String, Option<String>)>);

impl History {
    pub fn recall(&self, request: &Message) -> Value {
        let number = |field: &str| request.content[field].as_i64();
        let mut cells: Vec<_> = (1..).zip(&self.0).collect();
        match request.text("hist_access_type") {
            "range" => {
                // Session 0 is the current one.
                let is_ours = matches!(number("session"), None | Some(0 | SESSION));
                let lines = number("start").unwrap_or(0)..number("stop").unwrap_or(i64::MAX);
                cells.retain(|(line, _)| is_ours && lines.contains(line));
            }
            "search" => {
                let pattern = request.content["pattern"].as_str().unwrap_or("*");
                let (pattern, mut seen) = (Wildcard::new(pattern.as_bytes()), HashSet::new());
                cells.reverse();
                cells.retain(|(_, (code, _))| {
                    pattern.as_ref().is_ok_and(|pattern| pattern.is_match(code.as_bytes()))
                        && (seen.insert(code) || !request.flag("unique", false))
                });
                cells.reverse();
            }
            _ => {}
        }
        let wanted = number("n").and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX);
        let entry = |(line, cell): &(i64, &(String, _))| match request.flag("output", false) {
            true => json!([SESSION, line, cell]),
            false => json!([SESSION, line, cell.0]),
        };
        let latest = &cells[cells.len().saturating_sub(wanted)..];
        json!({ "status": "ok", "history": latest.iter().map(entry).collect::<Value>() })
    }
}
