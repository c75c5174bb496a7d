//! What a client asks about code without running it. It counts places in characters, and jlite in bytes.

use jlite::Assistant;
use serde_json::{Value, json};

use super::bundle::{bundle, facts};
use super::message::Message;

fn code_and_cursor(request: &Message) -> (&str, usize) {
    let code = request.text("code");
    let cursor = request.content["cursor_pos"].as_u64();
    let character = cursor.and_then(|cursor| code.char_indices().nth(cursor.try_into().ok()?));
    (code, character.map_or(code.len(), |(place, _)| place))
}

pub fn complete(assistant: &Assistant, request: &Message) -> Value {
    let (code, cursor) = code_and_cursor(request);
    let (start, words) = assistant.complete(code, cursor);
    let [start, end] = [start, cursor].map(|place| code[..place].chars().count());
    json!({ "status": "ok", "matches": words, "cursor_start": start, "cursor_end": end, "metadata": {} })
}

pub fn inspect(assistant: &Assistant, request: &Message) -> Value {
    let (code, cursor) = code_and_cursor(request);
    let data = assistant.inspect(code, cursor).and_then(|found| {
        let word = &code[found.range];
        let help = assistant.help(word);
        // A page that only mentions a user's name, as English, is not about it.
        let is_about_it =
            |page: &Value| page["words"].as_array().is_some_and(|it| it.contains(&word.into()));
        if facts(&help)["pages"].as_array().is_some_and(|pages| pages.iter().any(is_about_it)) {
            return Some(bundle(&help));
        }
        let value = found.value.map(|value| format!("{word} is {value}."));
        Some(json!({ "text/plain": value.or(found.caption)? }))
    });
    json!({ "status": "ok", "found": data.is_some(), "data": data.unwrap_or(json!({})), "metadata": {} })
}

/// A faulty sentence is complete: running it is the way to its cure.
pub fn is_complete(request: &Message) -> Value {
    if Assistant::default().pieces(request.text("code")).iter().any(|piece| !piece.is_finished) {
        json!({ "status": "incomplete", "indent": "" })
    } else {
        json!({ "status": "complete" })
    }
}
