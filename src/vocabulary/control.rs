//! The control words of explicit definitions.

use crate::name::Name;

/// A control word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Assert,
    Break,
    Case,
    Catch,
    CatchDebug,
    CatchThrow,
    Continue,
    Do,
    Else,
    ElseIf,
    End,
    FallingCase,
    /// `for.`, or `for_name.`
    For(Option<Name>),
    Goto(Name),
    If,
    Label(Name),
    Return,
    Select,
    Throw,
    Try,
    While,
    Whilst,
}

impl Control {
    /// The control words that carry no name.
    pub const PLAIN: [(&str, Control); 20] = [
        ("assert.", Control::Assert),
        ("break.", Control::Break),
        ("case.", Control::Case),
        ("catch.", Control::Catch),
        ("catchd.", Control::CatchDebug),
        ("catcht.", Control::CatchThrow),
        ("continue.", Control::Continue),
        ("do.", Control::Do),
        ("else.", Control::Else),
        ("elseif.", Control::ElseIf),
        ("end.", Control::End),
        ("fcase.", Control::FallingCase),
        ("for.", Control::For(None)),
        ("if.", Control::If),
        ("return.", Control::Return),
        ("select.", Control::Select),
        ("throw.", Control::Throw),
        ("try.", Control::Try),
        ("while.", Control::While),
        ("whilst.", Control::Whilst),
    ];

    pub fn from_spelling(word: &[u8]) -> Option<Control> {
        let plain = Control::PLAIN.iter().find(|(spelling, _)| spelling.as_bytes() == word);
        let name_after = |prefix: &[u8]| {
            let name = Name::new(word.strip_prefix(prefix)?.strip_suffix(b".")?)?;
            name.locative().is_none().then_some(name)
        };
        plain
            .map(|&(_, control)| control)
            .or_else(|| name_after(b"for_").map(|name| Control::For(Some(name))))
            .or_else(|| name_after(b"goto_").map(Control::Goto))
            .or_else(|| name_after(b"label_").map(Control::Label))
    }
}
