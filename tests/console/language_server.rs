//! `jlite lsp`, as messages on a pipe.

use lsp_server::Message;
use serde_json::{Value, json};

use crate::shell::Shell;

const URI: &str = "untitled:one";

fn framed(messages: &[Value]) -> String {
    let frame = |body: String| format!("Content-Length: {}\r\n\r\n{body}", body.len());
    messages.iter().map(Value::to_string).map(frame).collect()
}

/// The diagnostics of a text, and then the response to each request.
fn ask(shell: &Shell, text: &str, requests: &[(&str, Value)]) -> Vec<Value> {
    let document = json!({ "uri": URI, "version": 1, "text": text });
    let mut messages = vec![
        json!({ "id": 0, "method": "initialize", "params": {} }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
    ];
    for (method, parameters) in requests {
        let mut params = parameters.clone();
        params["textDocument"] = json!({ "uri": URI });
        messages
            .push(json!({ "id": 1, "method": format!("textDocument/{method}"), "params": params }));
    }
    messages.extend([json!({ "id": 2, "method": "shutdown" }), json!({ "method": "exit" })]);
    let output = shell.pipe(&["lsp"], framed(&messages)).success();
    let mut unread = output.as_bytes();
    let answers = std::iter::from_fn(|| Message::read(&mut unread).unwrap());
    answers.skip(1).map(|answer| serde_json::to_value(answer).unwrap()).collect()
}

fn at(line: usize, character: usize) -> Value {
    json!({ "line": line, "character": character })
}

#[test]
fn positions_are_right_after_wide_characters_and_with_any_line_ends() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["'é😀' ; a =: 1", "'漢😀' ; (a", ""].join(ending);
        let requests =
            [("definition", json!({ "position": at(1, 9) })), ("semanticTokens/full", json!({}))];
        let answers = ask(&Shell::new(), &text, &requests);
        assert_eq!(
            answers[0]["params"]["diagnostics"][0]["range"],
            json!({ "start": at(1, 8), "end": at(1, 9) })
        );
        assert_eq!(answers[1]["result"][0]["range"], json!({ "start": at(0, 8), "end": at(0, 9) }));
        assert_eq!(
            answers[2]["result"]["data"].as_array().unwrap()[..10],
            [0, 0, 5, 0, 0, 0, 6, 1, 1, 0]
        );
    }
}

#[test]
fn nothing_is_run() {
    let shell = Shell::new();
    let text = "'a' fwrite 'made'\nf =: {{ 'a' fwrite 'made' label_a. u }}\n+ f\nexit 3\n(1) 2";
    let answers = ask(&shell, text, &[("hover", json!({ "position": at(2, 2) }))]);
    assert_eq!(answers[0]["params"]["diagnostics"][0]["code"], "syntax error");
    assert!(answers[1]["result"]["contents"]["value"].as_str().unwrap().contains("an adverb"));
    assert!(!shell.path("made").exists());
}

#[test]
fn a_bad_request_gets_an_error_and_the_next_an_answer() {
    let requests = [
        ("nonsense", json!({})),
        ("hover", json!({ "position": "here" })),
        ("hover", json!({ "position": at(99, 99) })),
        ("completion", json!({ "position": at(0, usize::MAX) })),
    ];
    let answers = ask(&Shell::new(), "ech", &requests);
    assert_eq!([&answers[1]["error"]["code"], &answers[2]["error"]["code"]], [-32601, -32602]);
    assert_eq!(answers[3].get("result"), Some(&Value::Null));
    assert_eq!(answers[4]["result"][0]["label"], "echo");
}

#[test]
fn what_is_not_the_protocol_is_named() {
    Shell::new().pipe(&["lsp"], "2 + 2\n").failure(1, "malformed header");
}
