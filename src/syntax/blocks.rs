//! The control structures of a definition. Their sentences stay flat lists of words.

use super::Token;
use crate::name::Name;
use crate::source::Span;
use crate::vocabulary::Control;

/// What stands between two control words.
pub type Statements = Vec<Statement>;

/// A control word, and where it stands.
pub type Keyword = (Control, Span);

/// A sentence, or a control structure.
pub enum Statement {
    Sentence(Vec<Token>),
    Assert(Vec<Token>),
    /// `if.` and each `elseif.`, then the block after `else.`
    If {
        clauses: Vec<Clause>,
        otherwise: Option<Statements>,
    },
    While {
        clause: Clause,
        tests_first: bool,
    },
    /// The clause's test gives the items.
    For {
        name: Option<Name>,
        clause: Clause,
        keyword: Keyword,
    },
    Select {
        subject: Statements,
        cases: Vec<Case>,
        keyword: Keyword,
    },
    Try {
        body: Statements,
        handlers: Vec<Handler>,
    },
    /// `break.`, `continue.`, `return.`, `throw.`, `goto_name.` or `label_name.`
    Simple(Keyword),
}

/// What stands either side of a `do.`
pub struct Clause {
    pub test: Statements,
    pub body: Statements,
}

/// A `case.` or an `fcase.`
pub struct Case {
    pub clause: Clause,
    pub falls_through: bool,
}

/// A `catch.`, `catchd.` or `catcht.`
pub struct Handler {
    pub keyword: Keyword,
    pub body: Statements,
}

/// A terminal of the grammar. A control word keeps its place only if its structure needs it.
#[derive(Clone, Debug)]
pub enum Piece {
    Sentence(Vec<Token>),
    Simple(Keyword),
    Catch(Keyword),
    For(Keyword),
    Select(Keyword),
    Plain(Control),
}

impl From<Keyword> for Piece {
    fn from(keyword: Keyword) -> Piece {
        use Control::*;
        match keyword.0 {
            Break | Continue | Return | Throw | Goto(_) | Label(_) => Piece::Simple(keyword),
            Catch | CatchDebug | CatchThrow => Piece::Catch(keyword),
            For(_) => Piece::For(keyword),
            Select => Piece::Select(keyword),
            plain => Piece::Plain(plain),
        }
    }
}
