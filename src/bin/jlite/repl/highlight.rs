//! Colouring a line by parts of speech.

use anstyle::{AnsiColor, Style};
use jlite::{Assistant, Role, Token};

pub const DIM: Style = Style::new().dimmed();
const PARTNER: Style = Style::new().bold().underline();

/// The text with colours. A parenthesis at the cursor is marked, together with its partner.
pub fn highlight(text: &str, cursor: Option<usize>, assistant: &Assistant) -> String {
    let tokens = assistant.highlight(text);
    let pair = cursor.and_then(|cursor| pair_at(&tokens, cursor));
    let (mut coloured, mut copied) = (String::new(), 0);
    for Token { range, role, .. } in tokens {
        let is_paired = pair.is_some_and(|pair| pair.contains(&range.start));
        let style = if is_paired { PARTNER } else { style_of(role) };
        let (gap, word) = (&text[copied..range.start], &text[range.clone()]);
        coloured += &format!("{gap}{style}{word}{style:#}");
        copied = range.end;
    }
    coloured + &text[copied..]
}

/// Where the parenthesis under or just before the cursor is, and where its partner is.
fn pair_at(tokens: &[Token], cursor: usize) -> Option<[usize; 2]> {
    let pair =
        |place| Some([tokens.iter().find(|token| token.range.start == place)?.partner?, place]);
    pair(cursor).or_else(|| pair(cursor.checked_sub(1)?))
}

fn style_of(role: Role) -> Style {
    match role {
        Role::Noun => AnsiColor::Cyan.on_default(),
        Role::Verb => AnsiColor::Green.on_default(),
        Role::Adverb => AnsiColor::Yellow.on_default(),
        Role::Conjunction => AnsiColor::Magenta.on_default(),
        Role::Fault => AnsiColor::Red.on_default(),
        Role::Control => Style::new().bold(),
        Role::Comment => DIM,
        _ => Style::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_take_the_colours_of_their_parts_of_speech() {
        let coloured = highlight("sum =: +\nsum/@x 1 é", None, &Assistant::default());
        assert_eq!(
            coloured.lines().last().unwrap(),
            "\x1b[32msum\x1b[0m\x1b[33m/\x1b[0m\x1b[35m@\x1b[0mx \x1b[36m1\x1b[0m \x1b[31mé\x1b[0m"
        );
    }

    #[test]
    fn a_quoted_parenthesis_is_no_partner() {
        let tokens = Assistant::default().highlight("(a , '(') , b");
        assert_eq!(pair_at(&tokens, 9), Some([0, 8]));
        assert_eq!(pair_at(&tokens, 6), None);
    }
}
