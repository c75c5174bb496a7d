//! Building the tree, a line at a time, as a script would be read.

use std::ops::Range;

use super::{Fault, Node, NodeKind};
use crate::name::Name;
use crate::source::{Origin, Span};
use crate::syntax::text::odd_space;
use crate::syntax::{Lexeme, lex, split_lines};
use crate::vocabulary::{Control, Part, Primitive};

pub fn parse(text: &[u8]) -> (Vec<Node>, Vec<Fault>) {
    let mut parser = Parser { text, ..Parser::default() };
    parser.open(NodeKind::File);
    for line in split_lines(text) {
        let end = parser.place + line.len();
        parser.line(end);
        parser.end_line(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 });
    }
    parser.unwind(0);
    (parser.nodes, parser.faults)
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a [u8],
    /// How much of the text is in leaves.
    place: usize,
    nodes: Vec<Node>,
    faults: Vec<Fault>,
    /// The branches that have not ended, outermost first.
    open: Vec<usize>,
    /// The `{{` that are among them.
    directs: usize,
    is_in_direct_noun: bool,
    /// The words of the outermost sentence, but for those inside its definitions.
    words: Vec<(NodeKind, &'a [u8])>,
    /// What each body that this sentence has yet to read makes. The last is read first.
    bodies: Vec<Option<Part>>,
}

/// How many branches are open around a body: the file and a sentence.
const AROUND_BODY: usize = 2;

impl<'a> Parser<'a> {
    fn line(&mut self, end: usize) {
        let line = &self.text[self.place..end];
        let is_closer = || Span::line(line.into(), Origin::Text, 1).is_only(b")");
        match self.open.get(AROUND_BODY).map(|&index| self.nodes[index].kind) {
            _ if self.place == 0 && line.starts_with(b"#!/") => self.leaf(NodeKind::Comment, end),
            Some(NodeKind::Body(_)) if line.contains(&b')') && is_closer() => {
                self.unwind(AROUND_BODY + 1);
                let closer = self.place + line.iter().take_while(|&&byte| byte != b')').count();
                self.leaf(NodeKind::Blank, closer);
                self.leaf(NodeKind::Delimiter, closer + 1);
                self.close();
                self.leaf(NodeKind::Blank, end);
            }
            Some(NodeKind::Body(Some(Part::Noun))) => self.leaf(NodeKind::Text, end),
            _ if self.is_in_direct_noun && !line.starts_with(b"}}") => {
                self.leaf(NodeKind::Text, end)
            }
            _ => while self.code(end) {},
        }
    }

    /// Reads words up to `end`, or says that it stopped at text which must not be read as words.
    fn code(&mut self, end: usize) -> bool {
        let start = self.place;
        if self.is_in_direct_noun {
            self.end_direct(start + 2);
            return true;
        }
        for (lexeme, range) in lex(&self.text[start..end]) {
            let word = (start + range.start).max(self.place)..start + range.end;
            if word.is_empty() {
                continue;
            }
            self.leaf(NodeKind::Blank, word.start);
            if let Some((odd, _)) = odd_space(&self.text[word.start..end]) {
                self.leaf(NodeKind::Blank, word.start + odd.len());
            } else if lexeme == Lexeme::Begin {
                self.begin_direct(end);
                return !self.is_in_direct_noun;
            } else {
                self.word(lexeme, word);
            }
        }
        self.leaf(NodeKind::Blank, end);
        false
    }

    fn word(&mut self, lexeme: Lexeme, range: Range<usize>) {
        let text = &self.text[range.clone()];
        let kind = classify(lexeme, text);
        if lexeme == Lexeme::End && self.directs > 0 {
            return self.end_direct(range.end);
        } else if kind != NodeKind::Comment {
            self.note_word(kind, text);
        }
        match text {
            b"(" => self.open(NodeKind::Parenthesised),
            b")" | b"}}" if self.innermost() != NodeKind::Parenthesised || text == b"}}" => {
                self.faults.push(Fault::Unmatched(range.start))
            }
            b")" => {
                self.leaf(kind, range.end);
                return self.close();
            }
            _ if kind == NodeKind::Faulty => {
                // Each byte of a wide character is a word to the lexer.
                let rest = self.text[range.end..].iter().take_while(|&&byte| byte & 0xC0 == 0x80);
                let end = range.end + rest.count();
                self.faults.push(Fault::Spelling(range.start..end));
                return self.leaf(kind, end);
            }
            _ => {}
        }
        self.leaf(kind, range.end);
    }

    /// Starts a sentence if none has started, and keeps track of the outermost one's words.
    fn note_word(&mut self, kind: NodeKind, text: &'a [u8]) {
        if !matches!(self.innermost(), NodeKind::Sentence | NodeKind::Parenthesised) {
            self.open(NodeKind::Sentence);
        }
        let around = self.open.get(AROUND_BODY).map(|&index| self.nodes[index].kind);
        if self.directs == 0 && !matches!(around, Some(NodeKind::Body(_))) {
            self.words.push((kind, text));
        }
    }

    fn begin_direct(&mut self, end: usize) {
        self.note_word(NodeKind::Direct, b"");
        self.open(NodeKind::Direct);
        self.directs += 1;
        let letter = match self.text[self.place + 2..end] {
            [b')', letter @ (b'a'..=b'z' | b'*'), ..] => Some(letter),
            _ => None,
        };
        self.leaf(NodeKind::Delimiter, self.place + if letter.is_some() { 4 } else { 2 });
        if letter == Some(b'n') {
            let length = memchr::memmem::find(&self.text[self.place..end], b"}}");
            self.leaf(NodeKind::Text, length.map_or(end, |length| self.place + length));
            match length {
                Some(_) => self.end_direct(self.place + 2),
                None => self.is_in_direct_noun = true,
            }
        }
    }

    fn end_direct(&mut self, end: usize) {
        while self.innermost() != NodeKind::Direct {
            self.unwind(self.open.len() - 1);
        }
        self.leaf(NodeKind::Delimiter, end);
        self.close();
    }

    /// Ends the innermost sentence, unless it has a body to read.
    fn end_line(&mut self, end: usize) {
        while self.innermost() == NodeKind::Parenthesised {
            self.unwind(self.open.len() - 1);
        }
        let end = end.min(self.text.len());
        if self.open.len() == AROUND_BODY {
            self.bodies.extend(bodies(&std::mem::take(&mut self.words)));
            if let Some(part) = self.bodies.pop() {
                self.leaf(NodeKind::LineEnd, end);
                return self.open(NodeKind::Body(part));
            }
        }
        if self.innermost() == NodeKind::Sentence {
            self.close();
        }
        self.leaf(NodeKind::LineEnd, end);
    }

    /// Ends all but so many branches, and notes those that lack their ends.
    fn unwind(&mut self, depth: usize) {
        while let Some(&index) = self.open.last().filter(|_| self.open.len() > depth) {
            let Node { kind, ref range, .. } = self.nodes[index];
            self.faults.extend(match kind {
                NodeKind::Parenthesised => Some(Fault::Unmatched(range.start)),
                NodeKind::Direct | NodeKind::Body(_) => Some(Fault::Unclosed(range.start)),
                _ => None,
            });
            self.close();
        }
    }

    fn innermost(&self) -> NodeKind {
        self.open.last().map_or(NodeKind::File, |&index| self.nodes[index].kind)
    }

    fn open(&mut self, kind: NodeKind) {
        self.open.push(self.nodes.len());
        self.nodes.push(Node { kind, range: self.place..self.place, descendants: 0 });
    }

    fn close(&mut self) {
        let Some(index) = self.open.pop() else { return };
        let descendants = self.nodes.len() - index - 1;
        let node = &mut self.nodes[index];
        (node.range.end, node.descendants) = (self.place, descendants);
        if node.kind == NodeKind::Direct {
            (self.directs, self.is_in_direct_noun) = (self.directs - 1, false);
        }
    }

    /// Makes the text up to `end` a leaf, if there is any.
    fn leaf(&mut self, kind: NodeKind, end: usize) {
        if end > self.place {
            self.nodes.push(Node { kind, range: self.place..end, descendants: 0 });
            self.place = end;
        }
    }
}

fn classify(lexeme: Lexeme, text: &[u8]) -> NodeKind {
    match (lexeme, text) {
        (Lexeme::Comment, _) => NodeKind::Comment,
        (Lexeme::Numbers, _) => NodeKind::Numbers,
        (Lexeme::Quoted, _) => NodeKind::Quoted,
        (Lexeme::Name, _) => NodeKind::Name,
        (Lexeme::End, _) => NodeKind::Delimiter,
        (_, b"(" | b")") => NodeKind::Parenthesis,
        (_, b"=." | b"=:") => NodeKind::Copula,
        (Lexeme::Inflected, [name @ .., b'_', b':']) if Name::new(name).is_some() => NodeKind::Name,
        _ if let Some(primitive) = Primitive::from_spelling(text) => NodeKind::Primitive(primitive),
        _ if Control::from_spelling(text).is_some() => NodeKind::Control,
        _ => NodeKind::Faulty,
    }
}

/// What each `m : 0` among some words makes, from left to right.
fn bodies(words: &[(NodeKind, &[u8])]) -> Vec<Option<Part>> {
    use NodeKind::{Copula, Name, Numbers, Quoted};
    if let [(Name, b"Note"), (Quoted | Numbers, _)] = words {
        return vec![Some(Part::Noun)];
    }
    let reads_body = |place: &usize| match &words[*place..] {
        [_, (_, b"define"), (Copula, _), ..] => false,
        [(Numbers | Name, _) | (_, b")"), after @ ..] => {
            matches!(after, [(_, b"define"), ..] | [(_, b":" | b"def"), (_, b"0"), ..])
        }
        _ => false,
    };
    (0..words.len()).filter(reads_body).map(|place| defined_part(words[place].1)).collect()
}

/// What `m : n` makes, given the word `m`.
pub fn defined_part(kind: &[u8]) -> Option<Part> {
    match kind {
        b"0" | b"noun" => Some(Part::Noun),
        b"1" | b"adverb" => Some(Part::Adverb),
        b"2" | b"conjunction" => Some(Part::Conjunction),
        b"3" | b"4" | b"13" | b"verb" | b"monad" | b"dyad" => Some(Part::Verb),
        _ => None,
    }
}
