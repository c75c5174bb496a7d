//! What an editor is told of a text.

use jlite::Role;

use crate::session::Console;

#[test]
fn names_take_their_roles_from_the_text_or_else_from_the_session() {
    let mut console = Console::new();
    console.answer("total =: 1 2 3\nf =: 7");
    let text = "f =: {{ y }}\nf total (other";
    let tokens = console.session.assistant().highlight(text);
    let last: Vec<_> = tokens[5..].iter().map(|token| (token.role, token.is_faulty)).collect();
    let expected =
        [(Role::Verb, false), (Role::Noun, false), (Role::Punctuation, true), (Role::Name, false)];
    assert_eq!(last, expected);
}

#[test]
fn completion_and_inspection_know_the_session_and_the_file() {
    let mut console = Console::new();
    console.answer("toll =: 1 2 3");
    let (assistant, text) = (console.session.assistant(), "told =: 1\n'é' , tol");
    assert_eq!(
        assistant.complete(text, text.len()),
        (17, ["told", "tolist", "toll", "tolower"].map(String::from).into())
    );
    assert_eq!(assistant.inspect("1 + toll", 6).unwrap().value.unwrap(), "a list of 3 numbers");
    assert_eq!(assistant.complete("é", 1), (0, Vec::new()));
}

#[test]
fn a_piece_runs_to_the_end_of_its_definition() {
    let text = "a =: 1\n\nf =: 3 : 0\ny\n)\ng =: 3 : 0";
    let pieces = Console::new().session.assistant().pieces(text);
    let pieces: Vec<_> =
        pieces.into_iter().map(|piece| (&text[piece.range], piece.is_finished)).collect();
    assert_eq!(pieces, [("a =: 1", true), ("f =: 3 : 0\ny\n)", true), ("g =: 3 : 0", false)]);
}
