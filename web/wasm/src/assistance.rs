//! What the editor asks about a text. It counts places in UTF-16, and jlite in bytes.

use jlite::Assistant;
use jlite::internal::{Edit, Problem, analyse};
use serde_json::{Value, json};

/// An assistant that knows the names which the worker last told of.
#[derive(Default)]
pub struct Assistance(Assistant);

impl Assistance {
    pub fn answer(&mut self, question: &Value) -> Value {
        let text = question["text"].as_str().unwrap_or_default();
        let units = units_before(text);
        let wanted = question["cursor"].as_u64().unwrap_or(0) as usize;
        let cursor = units.partition_point(|&count| count < wanted).min(text.len());
        let cursor = text.ceil_char_boundary(cursor);
        match question["do"].as_str().unwrap_or_default() {
            "names" => {
                self.0 = Assistant::from_json(text).unwrap_or_default();
                Value::Null
            }
            "highlight" => (self.0.highlight(text).into_iter())
                .map(|token| {
                    json!({
                        "from": units[token.range.start],
                        "to": units[token.range.end],
                        "role": token.role.name(),
                        "partner": token.partner.map(|place| units[place]),
                        "isFaulty": token.is_faulty,
                    })
                })
                .collect(),
            "complete" => {
                let (start, words) = self.0.complete(text, cursor);
                json!({ "from": units[start], "words": words })
            }
            "inspect" => self.0.inspect(text, cursor).map_or(Value::Null, |found| {
                let (from, to) = (units[found.range.start], units[found.range.end]);
                json!({ "from": from, "to": to, "caption": found.caption, "value": found.value })
            }),
            "problems" => {
                analyse(&self.0, text).problems().iter().map(|it| problem(it, &units)).collect()
            }
            "notes" => (analyse(&self.0, text).hover(cursor))
                .filter(|hover| !hover.notes.is_empty())
                .map_or(Value::Null, |hover| hover.notes_to_html().into()),
            "pieces" => (self.0.pieces(text).into_iter())
                .map(|piece| {
                    let (from, to) = (units[piece.range.start], units[piece.range.end]);
                    json!({ "from": from, "to": to, "isFinished": piece.is_finished })
                })
                .collect(),
            "help" => {
                let report = self.0.help(text);
                json!({ "html": report.to_html(), "facts": report.to_json() })
            }
            _ => Value::Null,
        }
    }
}

fn problem(problem: &Problem, units: &[usize]) -> Value {
    let change = |Edit { range, text }: &Edit| json!({ "from": units[range.start], "to": units[range.end], "insert": text });
    let fix = problem.fix.as_ref().map(|fix| {
        json!({ "title": fix.title, "changes": fix.edits.iter().map(change).collect::<Value>() })
    });
    json!({
        "from": units[problem.range.start],
        "to": units[problem.range.end],
        "isError": problem.class.is_some(),
        "message": problem.message,
        "fix": fix,
    })
}

/// For each byte of a text, and for its end, how many UTF-16 units come before its character.
fn units_before(text: &str) -> Vec<usize> {
    let (mut counts, mut count) = (Vec::with_capacity(text.len() + 1), 0);
    for character in text.chars() {
        counts.resize(counts.len() + character.len_utf8(), count);
        count += character.len_utf16();
    }
    counts.push(count);
    counts
}
